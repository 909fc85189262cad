//! What the seats at a table are called, and what is said of them.

use tinygames_core::table::{Name, Player, Standing, Standings};

use crate::{Message, together};

/// A table's standings, with a name for every seat.
pub struct Roster {
    /// The scores and the winners.
    pub standings: Standings,
    /// What each is called.
    pub names: Vec<Message>,
    /// The seat that is spoken to as "you".
    you: Option<usize>,
}

/// What a player is called apart from any table. A person with no name has none.
pub fn name_of(player: &Player) -> Message {
    player
        .level
        .map_or_else(|| Message::verbatim(player.name.as_str()), |level| together::computer(level.name()))
}

/// The key, for [`together::mark`], of what a reader of this score must know of it. It is empty if there is nothing.
pub fn mark_of(standing: &Standing) -> &'static str {
    match standing {
        Standing { has_left: true, .. } => "left",
        Standing { practice: true, .. } => "practice",
        Standing { assisted: true, .. } => "assisted",
        Standing { is_still_going: true, .. } => "going",
        _ => "",
    }
}

/// The same at a place at a table, where such a person has their number.
fn name_at(place: usize, player: &Player) -> Message {
    Some(name_of(player)).filter(|name| !name.is_empty()).unwrap_or_else(|| together::player(place + 1))
}

fn are_alike(one: &Message, other: &Message) -> bool {
    Name::shortened(&one.to_string()).is_like(&Name::shortened(&other.to_string()))
}

/// Why these players cannot share a table, if a person would go by another's name.
pub fn name_taken(players: &[Player]) -> Option<Message> {
    let names = Vec::from_iter(players.iter().enumerate().map(|(place, player)| name_at(place, player)));
    let is_taken = |place: &usize| {
        players[*place].level.is_none()
            && names.iter().filter(|other| are_alike(other, &names[*place])).count() > 1
    };
    (0..names.len()).rfind(is_taken).map(|place| together::name_taken(&names[place].to_string()))
}

impl Roster {
    /// For those who play at the table.
    pub fn own(standings: Standings) -> Self {
        let is_person = |place: &usize| standings.seats[*place].player.level.is_none();
        let you = match Vec::from_iter((0..standings.seats.len()).filter(is_person))[..] {
            _ if standings.is_duel => Some(0),
            [only] if standings.seats[only].player == Player::default() => Some(only),
            _ => None,
        };
        Self::new(standings, you)
    }

    /// For those who are sent it.
    pub fn shared(standings: Standings) -> Self {
        Self::new(standings, None)
    }

    fn new(standings: Standings, you: Option<usize>) -> Self {
        let name = |(place, Standing { player, .. }): (usize, &Standing)| match place {
            _ if you == Some(place) => together::you(),
            0 if standings.is_duel && *player == Player::default() => together::friend(),
            _ if standings.is_duel && *player == Player::default() => together::challenger(),
            _ => name_at(place, player),
        };
        let plain = Vec::from_iter(standings.seats.iter().enumerate().map(name));
        let told_apart = |(place, name): (usize, &Message)| {
            let is_shared =
                you != Some(place) && plain.iter().filter(|other| are_alike(other, name)).count() > 1;
            if is_shared { together::numbered(name.clone(), place + 1) } else { name.clone() }
        };
        Self { names: plain.iter().enumerate().map(told_apart).collect(), standings, you }
    }

    /// A sentence that has one form for a name and another for "you".
    fn say(&self, sentence: fn(Message, bool) -> Message, place: usize) -> Message {
        sentence(self.names[place].clone(), self.you == Some(place))
    }

    /// A seat's name where there is little room. A computer has only its level, unless another has the same.
    pub fn short_name(&self, place: usize) -> Message {
        let level = |seat: &Standing| seat.player.level;
        match level(&self.standings.seats[place]) {
            Some(own) if self.standings.seats.iter().filter(|seat| level(seat) == Some(own)).count() > 1 => {
                together::numbered(together::level(own.name()), place + 1)
            }
            Some(own) => together::level(own.name()),
            None => self.names[place].clone(),
        }
    }

    /// Who has won, or else whose turn it is.
    pub fn verdict(&self) -> Message {
        match self.standings.winners[..] {
            [] => self
                .standings
                .turn
                .map_or_else(together::in_play, |turn| self.say(together::whose_turn, turn)),
            [_] if self.names.len() == 1 => together::card_is_full(),
            [winner] => self.say(together::wins, winner),
            ref winners => together::tie(
                winners.iter().map(|&place| self.names[place].clone()).collect(),
                winners.len() == self.names.len(),
            ),
        }
    }

    /// The seats' places, the highest score first.
    pub fn ranking(&self) -> Vec<usize> {
        let mut places = Vec::from_iter(0..self.names.len());
        places.sort_by_key(|&place| {
            (self.standings.seats[place].has_left, std::cmp::Reverse(self.standings.seats[place].score))
        });
        places
    }

    /// Whose turn it is, said to them.
    pub fn turn(&self, place: usize) -> Message {
        self.say(together::turn, place)
    }

    /// Who played best, and who had most luck. `merits` has each seat's accuracy and luck, where they are known.
    pub fn findings(&self, merits: &[(Option<f64>, Option<f64>)]) -> Message {
        let best = leader(merits.iter().map(|merit| merit.0.map(f64::round)));
        let luckiest = leader(merits.iter().map(|merit| merit.1));
        let is_lucky = merits.iter().any(|merit| merit.1 > Some(0.0));
        let luck = if is_lucky { together::luckiest } else { together::least_unlucky };
        best.map_or_else(together::played_alike, |place| self.say(together::played_best, place))
            .then(luckiest.map(|place| self.say(luck, place)).unwrap_or_default())
    }
}

/// The place of the highest figure, if all are known and no other is as high.
fn leader(figures: impl Iterator<Item = Option<f64>>) -> Option<usize> {
    let figures: Vec<_> = figures.collect::<Option<_>>()?;
    let most = figures.iter().copied().fold(f64::MIN, f64::max);
    let mut leaders = (0..figures.len()).filter(|&place| figures[place] == most);
    leaders.next().filter(|_| leaders.next().is_none())
}
