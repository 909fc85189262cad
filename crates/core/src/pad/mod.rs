//! A score pad for Yahtzee with real dice. Like paper it holds points, in any order, and needs no dice.

mod column;
mod text;

use std::ops::{Range, RangeInclusive};

pub use column::{Cell, Column};
pub use text::{MARK, end_of};

use crate::{
    Game, History, Options, Seed, Yahtzee,
    table::{Name, Player, Standing, Standings},
    yahtzee::{Card, Category, Event, Move, Rules},
};

/// How many players a pad can have.
pub const PLAYERS: RangeInclusive<usize> = 1..=8;

/// Everyone's cards.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pad {
    rules: Rules,
    /// It deals nothing. It tells this pad from others, on any device.
    seed: Seed,
    columns: Vec<Column>,
    /// The place after that of whoever last filled a box.
    next: usize,
    /// The place of the player whose dice are being entered.
    rolling: Option<usize>,
}

impl Pad {
    /// Whether this is the game that has one.
    pub fn is_for<G: Game>() -> bool {
        G::SLUG == Yahtzee::SLUG
    }

    /// A blank one, for as many of these as it can have.
    pub fn new(rules: Rules, seed: Seed, names: impl IntoIterator<Item = Name>) -> Self {
        let mut columns = Vec::from_iter(names.into_iter().take(*PLAYERS.end()).map(Column::of));
        columns.resize_with(columns.len().max(*PLAYERS.start()), Column::default);
        Self { rules, seed, columns, next: 0, rolling: None }
    }

    /// A blank one for those who are still here, which the next of them starts.
    pub fn rematch(&self, seed: Seed) -> Self {
        let pad = Self::new(self.rules, seed, self.present().map(|place| self.columns[place].name.clone()));
        Self { next: (self.next + 1) % pad.columns.len(), ..pad }
    }

    /// The rules that it is kept under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The same, as a game's options.
    pub fn options(&self) -> Options<Yahtzee> {
        self.rules.into()
    }

    /// What tells it from other pads.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The players, from the left.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// One player's card, with its bonuses worked out.
    pub fn card(&self, place: usize) -> Card {
        self.columns[place].card(self.rules, usize::MAX)
    }

    /// How many boxes are filled, on all the cards.
    pub fn written(&self) -> usize {
        self.columns.iter().map(|column| column.turns.len()).sum()
    }

    /// The places of those who have not left.
    pub fn present(&self) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(|&place| !self.columns[place].has_left)
    }

    /// Who is likely to write next. It is nobody once every card that is still in play is full.
    pub fn turn(&self) -> Option<usize> {
        let waiting = self.present().filter(|&place| !self.card(place).is_full());
        self.rolling.or(waiting.min_by_key(|&place| place < self.next))
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// The scores, and in the end the winners.
    pub fn standings(&self) -> Standings {
        let standing = |(place, column): (usize, &Column)| Standing {
            player: Player::person(column.name.clone()),
            score: self.card(place).total().into(),
            has_left: column.has_left,
            ..Standing::default()
        };
        let seats = Vec::from_iter(self.columns.iter().enumerate().map(standing));
        let best = self.present().map(|place| seats[place].score).max().filter(|_| self.is_over());
        let winners = self.present().filter(|&place| Some(seats[place].score) == best).collect();
        Standings { seats, winners, turn: self.turn(), is_duel: false }
    }

    /// Writes a cell, in place of any that its box holds. One that the box cannot hold changes nothing.
    pub fn write(&mut self, place: usize, cell: Cell) {
        let Some(column) = self.columns.get_mut(place).filter(|_| cell.is_possible(self.rules)) else {
            return;
        };
        match column.turn_of(cell.category) {
            Some(turn) if column.turns[turn].0 == cell => {}
            Some(turn) => column.turns[turn] = (cell, Vec::new()),
            None => {
                column.turns.push((cell, Vec::new()));
                self.next = place + 1;
            }
        }
        self.rolling = None;
    }

    /// Opens a box again. If it was the last to be filled, the turn is its player's once more.
    pub fn clear(&mut self, place: usize, category: Category) {
        let Some(column) = self.columns.get_mut(place) else { return };
        if self.next == place + 1 && column.cells().last().is_some_and(|cell| cell.category == category) {
            self.next = place;
        }
        column.turns.retain(|turn| turn.0.category != category);
        self.rolling = None;
    }

    /// Adds a player at the right, if there is room.
    pub fn join(&mut self, name: Name) {
        self.columns.extend((self.columns.len() < *PLAYERS.end()).then(|| Column::of(name)));
    }

    /// Gives a player another name.
    pub fn rename(&mut self, place: usize, name: Name) {
        if let Some(column) = self.columns.get_mut(place) {
            column.name = name;
        }
    }

    /// Has a player leave or come back. The last one stays.
    pub fn set_left(&mut self, place: usize, has_left: bool) {
        if place < self.columns.len() && (!has_left || self.present().any(|other| other != place)) {
            (self.columns[place].has_left, self.rolling) = (has_left, None);
        }
    }

    /// Takes a column away with all that is in it, unless it is that of the last player.
    pub fn remove(&mut self, place: usize) {
        if place < self.columns.len() && self.present().any(|other| other != place) {
            self.columns.remove(place);
            (self.next, self.rolling) = (self.next - usize::from(place < self.next), None);
        }
    }

    /// Has a player change places with the one on their left. The turn stays with whoever has it, once play has begun.
    pub fn move_left(&mut self, place: usize) {
        if (1..self.columns.len()).contains(&place) {
            let moved = |turn| if turn == place { place - 1 } else { turn + usize::from(turn + 1 == place) };
            (self.next, self.rolling) =
                (self.turn().filter(|_| self.written() > 0).map_or(self.next, moved), None);
            self.columns.swap(place - 1, place);
        }
    }

    /// The place of the player whose dice are being entered.
    pub fn rolling(&self) -> Option<usize> {
        self.rolling
    }

    /// Begins on the dice of a player who has a turn to take, or goes back to the cards.
    pub fn set_rolling(&mut self, place: Option<usize>) {
        self.rolling = place.filter(|&place| self.can_roll(place));
    }

    /// Whether a player has a turn to take.
    pub fn can_roll(&self, place: usize) -> bool {
        self.present().any(|other| other == place) && !self.card(place).is_full()
    }

    /// Some of a player's turns as a game, to review. `None` unless their dice were entered.
    pub fn history(&self, place: usize, turns: Range<usize>) -> Option<History<Yahtzee>> {
        self.columns.get(place)?.history(self.options(), self.seed, turns)
    }

    /// The game of the player whose turn it is, as it stands before that turn: whole, if all its dice are known.
    pub fn board(&self) -> History<Yahtzee> {
        let place = self.turn().unwrap_or(0);
        let turns = self.columns[place].turns.len();
        let history = self.history(place, 0..turns).or_else(|| self.history(place, turns..turns));
        history.expect("every card of a pad is a possible one")
    }

    /// Writes the turn that has been played on the [board](Pad::board), once that has ended.
    pub fn take_turn(&mut self, board: &History<Yahtzee>) {
        let (Some(place), Some((_, events, _))) = (self.rolling, board.latest(1).pop()) else { return };
        let Some(&Event::Scored { category, points }) = events.first() else { return };
        if self.card(place).is_open(category) {
            let start = board.moves().iter().rposition(|&mv| mv == Move::Roll).unwrap_or(0);
            let mut before = board.clone();
            before.undo();
            let is_joker = before.view().rolled().is_some_and(|dice| self.card(place).is_joker(&dice));
            self.columns[place]
                .turns
                .push((Cell { category, points, is_joker }, board.part(start..board.moves().len()).steps));
            (self.next, self.rolling) = (place + 1, None);
        }
    }

    /// Whether it is the same game as another, with every player and every cell of that.
    pub fn includes(&self, other: &Self) -> bool {
        let holds = |(own, its): (&Column, &Column)| {
            (own.name == its.name || its.name == Name::default())
                && its.cells().all(|cell| own.cell(cell.category) == Some(cell))
        };
        (self.rules, self.seed) == (other.rules, other.seed)
            && self.columns.len() >= other.columns.len()
            && self.columns.iter().zip(&other.columns).all(holds)
    }

    /// Becomes a later copy of itself, and keeps the dice that only this one has.
    pub fn advance_to(&mut self, mut later: Self) {
        for (own, its) in self.columns.iter().zip(&mut later.columns) {
            for turn in its.turns.iter_mut().filter(|turn| turn.1.is_empty()) {
                own.turns
                    .iter()
                    .filter(|known| known.0 == turn.0)
                    .for_each(|known| turn.1.clone_from(&known.1));
            }
        }
        *self = later;
    }

    /// The cards alone, which are short enough for a link.
    pub fn without_dice(&self) -> Self {
        let mut pad = Self { rolling: None, ..self.clone() };
        pad.columns.iter_mut().flat_map(|column| &mut column.turns).for_each(|turn| turn.1.clear());
        pad
    }
}
