//! Games played together. A table is seats, and each seat is an ordinary history with a name.
//!
//! Seats that take turns each have chance of their own. In a duel two seats share a seed, and one has played
//! its whole game before the other begins.

mod name;
mod seat;
mod text;

use std::ops::RangeInclusive;

pub use name::Name;
pub use seat::{Level, Player, Seat, Standing};
pub use text::{MARKS, end_of, records_in, slug_of};

use crate::{Game, History, Options, Seed};

/// How many seats a table can have.
pub const SEATS: RangeInclusive<usize> = 2..=6;

/// The index of the first draw for the seats' seeds. It is beyond every draw that a game makes.
const FIRST_DRAW: u64 = 1 << 41;

/// Several players' games of one kind, with the same options.
#[derive(Debug, Clone, PartialEq)]
pub struct Table<G: Game> {
    seats: Vec<Seat<G>>,
    first: usize,
    is_duel: bool,
}

/// The scores and the winners of a table, whatever its game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standings {
    /// The seats, as they are listed.
    pub seats: Vec<Standing>,
    /// The seats that won, which are several in a tie. There are none until the game is over.
    pub winners: Vec<usize>,
    /// Whose turn it is, where seats take turns and the game goes on.
    pub turn: Option<usize>,
    /// Whether it is a duel.
    pub is_duel: bool,
}

impl Standings {
    /// Whether it is a duel with a person, and not with the computer.
    pub fn is_with_a_friend(&self) -> bool {
        self.is_duel && self.seats.iter().all(|seat| seat.player.level.is_none())
    }
}

impl<G: Game> Table<G> {
    /// The place of the one who takes up a duel. The rival has the other.
    pub const CHALLENGED: usize = 0;
    /// The rival's place in a duel.
    pub const RIVAL: usize = 1;

    /// Seats that take turns, beginning with `first`. The first in the list has the seed, and the others seeds that
    /// follow from it.
    ///
    /// # Panics
    /// If the game has no turns, or there are too few players or too many.
    pub fn in_turns(options: Options<G>, seed: Seed, players: Vec<Player>, first: usize) -> Self {
        assert!(G::TAKES_TURNS && SEATS.contains(&players.len()) && first < players.len());
        let seat = |(place, player)| {
            let own = Seed::new(seed.draw_among(FIRST_DRAW + place, Seed::MAX)).ok().filter(|_| place > 0);
            Seat::new(player, History::new(options, own.unwrap_or(seed)))
        };
        Self { seats: (0..).zip(players).map(seat).collect(), first, is_duel: false }
    }

    /// A new game with the chance of the rival's. `None` if no seed gives that chance.
    pub fn duel(player: Player, rival: Seat<G>) -> Option<Self> {
        let own = Seat::new(player, History::new(rival.history.options(), rival.history.seed()));
        Some(Self { seats: vec![own, rival], first: Self::RIVAL, is_duel: true }).filter(Self::is_sound)
    }

    /// A duel with the computer, which has yet to play its game.
    pub fn against(level: Level, player: Player, options: Options<G>, seed: Seed) -> Self {
        let seats =
            [player, Player::computer(level)].map(|each| Seat::new(each, History::new(options, seed)));
        Self { seats: seats.into(), first: Self::RIVAL, is_duel: true }
    }

    /// The same players again. At a table the next seat starts. A person's duel cannot be played afresh.
    pub fn rematch(&self, seed: Seed) -> Option<Self> {
        let mut players = self.seats.iter().map(|seat| seat.player.clone());
        if self.is_duel {
            let (player, level) = (players.next()?, players.next()?.level?);
            return Some(Self::against(level, player, self.options(), seed));
        }
        Some(Self::in_turns(self.options(), seed, players.collect(), (self.first + 1) % self.seats.len()))
    }

    /// The seats, as they are listed.
    pub fn seats(&self) -> &[Seat<G>] {
        &self.seats
    }

    /// One seat, to play its moves. Only the seat whose turn it is may make one.
    pub fn seat_mut(&mut self, place: usize) -> &mut Seat<G> {
        &mut self.seats[place]
    }

    /// Whether the seats share a seed, and do not take turns.
    pub fn is_duel(&self) -> bool {
        self.is_duel
    }

    /// The options that every seat has.
    pub fn options(&self) -> Options<G> {
        self.seats[0].history.options()
    }

    /// The place of the seat that plays last. The table is over when its game is.
    pub fn last(&self) -> usize {
        (self.first + self.seats.len() - 1) % self.seats.len()
    }

    fn in_order(&self) -> impl Iterator<Item = usize> + use<G> {
        (self.first..self.seats.len()).chain(0..self.first)
    }

    /// What the other seats showed while this one played a round. A duel's rival is known only once it has finished.
    pub fn rivals_in(&self, round: usize, place: usize) -> Vec<G::View> {
        if self.is_duel {
            let rival = self.seats[Self::RIVAL].history.game();
            return Vec::from_iter((place != Self::RIVAL && rival.is_over()).then(|| rival.view()));
        }
        let earlier = self.in_order().take_while(|&other| other != place).map(|other| (other, round + 1));
        let later = self.in_order().skip_while(|&other| other != place).skip(1).map(|other| (other, round));
        earlier.chain(later).map(|(other, rounds)| self.seats[other].view_after(rounds)).collect()
    }

    /// Whose turn it is. At the end that is the seat that played last.
    pub fn turn(&self) -> usize {
        let waiting = self.in_order().filter(|_| !self.is_duel && !self.is_over());
        waiting.min_by_key(|&place| self.seats[place].round()).unwrap_or(self.last())
    }

    /// Whether the last move has been made.
    pub fn is_over(&self) -> bool {
        self.seats[self.last()].history.game().is_over()
    }

    /// Whether it is a duel in which the computer has yet to finish its game.
    pub fn is_rival_playing(&self) -> bool {
        let Seat { player, history, .. } = &self.seats[Self::RIVAL];
        self.is_duel && player.level.is_some() && !history.game().is_over()
    }

    /// Whether that computer has yet to get past the player, in points and in rounds.
    pub fn is_rival_behind(&self) -> bool {
        let [own, rival] = [Self::CHALLENGED, Self::RIVAL].map(|place| &self.seats[place]);
        let has_pace = self.is_over() || rival.round() > own.round();
        self.is_rival_playing() && !(has_pace && rival.history.game().score() > own.history.game().score())
    }

    /// Whether it is known who has won. A computer's game may have no end, and it has won once it is ahead.
    pub fn is_decided(&self) -> bool {
        self.is_over() && !self.is_rival_behind()
    }

    /// The place of the seat that moved last, if any has.
    fn last_mover(&self) -> Option<usize> {
        let turn = self.turn();
        let has_turn_still = self.is_duel || self.is_over() || self.seats[turn].is_in_mid_round();
        let place = if has_turn_still { turn } else { (turn + self.seats.len() - 1) % self.seats.len() };
        Some(place).filter(|&place| !self.seats[place].history.moves().is_empty())
    }

    /// Takes back the computers' moves since a person last moved, and gives that person's place. The move
    /// itself is the caller's to undo. If no person has moved, nothing changes.
    pub fn back_to_a_person(&mut self) -> Option<usize> {
        let has_moved = |seat: &Seat<G>| seat.player.level.is_none() && !seat.history.moves().is_empty();
        self.seats.iter().find(|seat| has_moved(seat))?;
        loop {
            let place = self.last_mover()?;
            if self.seats[place].player.level.is_none() {
                return Some(place);
            }
            self.seats[place].history.undo();
        }
    }

    /// Takes back every move since the seat at this place had made so many.
    pub fn go_back(&mut self, place: usize, played: usize) {
        while self.seats[place].history.moves().len() > played
            && let Some(mover) = self.last_mover()
        {
            self.seats[mover].history.step_back();
        }
    }

    /// Plays every seat's kept entries again, each in its turn, up to the first that cannot be played.
    pub fn catch_up(&mut self) {
        while self.seat_mut(self.turn()).history.step_on().is_some() {}
    }

    /// The standings, with the whole of a duel's rival's game.
    pub fn standings(&self) -> Standings {
        let standing = |seat: &Seat<G>| Standing {
            is_still_going: seat.player.level.is_some() && self.is_decided() && self.is_rival_playing(),
            ..seat.standing()
        };
        let seats: Vec<_> = self.seats.iter().map(standing).collect();
        let best = seats.iter().map(|seat| seat.score).max().filter(|_| self.is_decided());
        let winners = (0..seats.len()).filter(|&place| Some(seats[place].score) == best).collect();
        let turn = Some(self.turn()).filter(|_| !self.is_duel && !self.is_over());
        Standings { seats, winners, turn, is_duel: self.is_duel }
    }

    /// Whether it has the options and the kinds of player that another has.
    pub fn is_like(&self, other: &Self) -> bool {
        let levels = |table: &Self| Vec::from_iter(table.seats.iter().map(|seat| seat.player.level));
        (self.is_duel, self.options(), levels(self)) == (other.is_duel, other.options(), levels(other))
    }

    /// The seats that people have.
    pub fn people(&self) -> impl Iterator<Item = &Seat<G>> {
        self.seats.iter().filter(|seat| seat.player.level.is_none())
    }

    /// How many turns people have finished.
    pub fn peoples_turns(&self) -> usize {
        self.people().map(Seat::round).sum()
    }

    /// Whether the two began as one game.
    pub fn starts_as(&self, other: &Self) -> bool {
        let start = |seat: &Seat<G>| (seat.player.clone(), seat.history.seed());
        self.is_like(other)
            && self.first == other.first
            && self.seats.iter().map(start).eq(other.seats.iter().map(start))
    }

    /// Whether it is the same game as another, with all the moves of that.
    pub fn includes(&self, other: &Self) -> bool {
        self.starts_as(other) && self.seats.iter().zip(&other.seats).all(|(own, its)| own.includes(its))
    }

    /// Becomes a later copy of itself. Help that either knows of stays marked.
    pub fn advance_to(&mut self, mut later: Self) {
        self.seats.iter().zip(&mut later.seats).for_each(|(own, its)| its.assisted |= own.assisted);
        *self = later;
    }

    /// Whether legal play could have led to this table.
    fn is_sound(&self) -> bool {
        let histories = || self.seats.iter().map(|seat| &seat.history);
        if !SEATS.contains(&self.seats.len())
            || self.first >= self.seats.len()
            || histories().any(|history| history.options() != self.options())
        {
            return false;
        }
        if self.is_duel {
            let own = &self.seats[Self::CHALLENGED];
            return (self.seats.len(), self.first, own.player.level) == (2, Self::RIVAL, None)
                && histories().all(|history| !history.is_entered() && history.seed() == own.history.seed());
        }
        let rounds: Vec<_> = self.in_order().map(|place| self.seats[place].round()).collect();
        let is_in_turn = |place: usize| place == self.turn() || !self.seats[place].is_in_mid_round();
        G::TAKES_TURNS
            && histories().all(|history| !history.is_from_a_position())
            && rounds.is_sorted_by(|a, b| a >= b)
            && rounds[0] <= rounds[rounds.len() - 1] + 1
            && self.in_order().all(is_in_turn)
    }
}
