//! Who has won at the tables that a browser holds.

use std::{cmp::Reverse, collections::BTreeMap};

use tinygames_core::table::{Player, Standing, Standings};

use crate::Save;

/// How one player has fared.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Wins {
    /// A person who gave a name, or a level of the computer.
    pub player: Player,
    /// The tables that they won, or shared the win at.
    pub won: usize,
    /// The finished tables that they sat at.
    pub played: usize,
}

impl Wins {
    /// Tallies games that are listed with the last played first. The most wins come first.
    pub fn of(saves: &[&Save]) -> Vec<Self> {
        // A table whose last box was put right afterwards ends twice, and counts as it ended last.
        let mut tables = BTreeMap::new();
        for save in saves.iter().filter(|save| save.over && save.details.is_at_table()) {
            let first = if save.details.copy_of.is_empty() { &save.id } else { &save.details.copy_of };
            tables.entry(first).or_insert(save);
        }
        let mut tally: Vec<Self> = Vec::new();
        for Standings { seats, winners, .. } in tables.values().filter_map(|save| save.standings()) {
            for (seat, Standing { player, .. }) in seats.into_iter().enumerate() {
                let (won, played) = (usize::from(winners.contains(&seat)), 1);
                let is_theirs = |wins: &&mut Self| {
                    wins.player.level == player.level && wins.player.name.is_like(&player.name)
                };
                match tally.iter_mut().find(is_theirs) {
                    Some(wins) => (wins.won, wins.played) = (wins.won + won, wins.played + played),
                    None if player == Player::default() => {}
                    None => tally.push(Self { player, won, played }),
                }
            }
        }
        tally.sort_by_key(|wins| (Reverse(wins.won), wins.played));
        tally
    }
}
