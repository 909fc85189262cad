//! Who has won at the tables and on the pads that a browser holds.

use std::{cmp::Reverse, collections::BTreeMap};

use tinygames_core::table::{Player, Standings};

use crate::Save;

/// How one player has fared.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Wins {
    /// A person, or a level of the computer.
    pub player: Player,
    /// The place by which a person with no name is known, unless they played only computers.
    pub place: Option<usize>,
    /// The tables that they won, or shared the win at.
    pub won: usize,
    /// The finished tables that they sat at.
    pub played: usize,
}

impl Wins {
    /// Tallies games that are listed with the last played first. The most wins come first.
    pub fn of(saves: &[&Save]) -> Vec<Self> {
        Self::tally(Self::tables(saves))
    }

    /// The same, over the games that had just the players of this one.
    pub fn among(players: &Standings, saves: &[&Save]) -> Vec<Self> {
        let own = Self::at(players);
        let are_among =
            |some: &[Self], all: &[Self]| some.iter().all(|one| all.iter().any(|other| one.is_like(other)));
        Self::tally(Self::tables(saves).filter(|table| are_among(table, &own) && are_among(&own, table)))
    }

    fn tables<'a>(saves: &[&'a Save]) -> impl Iterator<Item = Vec<Self>> + use<'a> {
        // A table whose last box was put right afterwards ends twice, and counts as it ended last.
        let mut tables = BTreeMap::new();
        for &save in saves.iter().filter(|save| save.over && save.details.is_at_table()) {
            let first = if save.details.copy_of.is_empty() { &save.id } else { &save.details.copy_of };
            tables.entry(first).or_insert(save);
        }
        tables
            .into_values()
            .filter_map(Save::standings)
            .map(|standings| Self::at(&standings))
            .filter(|table| table.len() > 1)
    }

    /// Those who finished one table.
    fn at(Standings { seats, winners, .. }: &Standings) -> Vec<Self> {
        let people = seats.iter().filter(|seat| seat.player.level.is_none()).count();
        let stayed = seats.iter().enumerate().filter(|(_, seat)| !seat.has_left);
        Vec::from_iter(stayed.map(|(place, seat)| Self {
            player: seat.player.clone(),
            place: (people > 1 && seat.player == Player::default()).then_some(place),
            won: winners.contains(&place).into(),
            played: 1,
        }))
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.player.level, self.place) == (other.player.level, other.place)
            && self.player.name.is_like(&other.player.name)
    }

    fn tally(tables: impl Iterator<Item = Vec<Self>>) -> Vec<Self> {
        let mut tally: Vec<Self> = Vec::new();
        for one in tables.flatten() {
            match tally.iter_mut().find(|wins| wins.is_like(&one)) {
                Some(wins) => (wins.won, wins.played) = (wins.won + one.won, wins.played + 1),
                None => tally.push(one),
            }
        }
        tally.sort_by_key(|wins| (Reverse(wins.won), wins.played));
        tally
    }
}
