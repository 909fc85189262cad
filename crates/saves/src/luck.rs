//! What fixes a game's luck. Of all the goes at one luck, only one counts.

use tinygames_core::{Game, record, with_game};

use crate::Save;

/// Two games with the same are dealt the same tiles, dice or codes.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Luck<'a> {
    game: &'a str,
    seed: u32,
    position: &'a str,
    /// Those options that bear on it.
    options: Vec<&'a str>,
}

impl<'a> Luck<'a> {
    /// `options` are a query, and `position` is as a record has it.
    pub fn new(game: &'a str, options: &'a str, seed: u32, position: &'a str) -> Self {
        let ignored = with_game!(game, G => G::LUCK_IGNORES).unwrap_or_default();
        let matters = |pair: &&str| pair.split_once('=').is_some_and(|(name, _)| !ignored.contains(&name));
        Self { game, seed, position, options: options.split(['?', '&']).filter(matters).collect() }
    }

    pub fn of(save: &'a Save) -> Self {
        Self::new(&save.game, &save.options, save.seed, record::start_of(&save.record).position)
    }
}
