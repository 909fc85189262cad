//! The dialog that lies over a page.

use tinygames_core::{Game, Options};
use tinygames_saves::{Setup, link::plain_digits};
use tinygames_text::Message;
use tinygames_ui::{Sheet, first_use::LateBox};

use super::together::TableForm;

/// The dialog that is open. Any of them pauses the moves that come by themselves.
#[derive(Debug, PartialEq)]
pub enum Dialog<G: Game> {
    /// The menu, with the settings.
    Menu,
    /// The choice of a new game.
    NewGame(NewGameForm<G>),
    /// The rules and keys.
    Help,
    /// All the moves of a hint, for which a phone has no room beside the board.
    Ranking,
    /// The editor of positions.
    Editor,
    /// The same, for a secret that a friend is to find.
    Secret,
    /// The ways to play with others.
    Together(LateBox<TableForm<G>>),
    /// A table's whole sheet.
    ScoreSheet,
    /// Its seats' reviews.
    Comparison,
    /// A screen's own list.
    Sheet(Sheet),
    /// The library's, which it draws itself.
    StoredGames,
}

/// The fields of a new game.
#[derive(Debug, PartialEq)]
pub struct NewGameForm<G: Game> {
    pub(super) options: Options<G>,
    pub(super) seed: String,
    /// Why the game could not be started.
    pub(super) fault: Message,
}

impl<G: Game> NewGameForm<G> {
    pub(super) fn new(options: Options<G>) -> Self {
        Self { options, seed: String::new(), fault: Message::default() }
    }

    /// The game that the fields describe. If there is none, the form says why.
    pub(super) fn setup(&mut self) -> Option<Setup<G>> {
        let seed =
            Some(self.seed.trim()).filter(|seed| !seed.is_empty()).map(|seed| plain_digits(seed).parse());
        let seed = seed.transpose().map_err(|fault| self.fault = Message::from(&fault)).ok()?;
        Some(Setup { options: self.options, seed })
    }
}

/// Gives the option at a place a value. One that it cannot have changes nothing.
pub(super) fn choose<G: Game>(options: &mut Options<G>, place: usize, value: u32) {
    if let Some(spec) = G::OPTIONS.get(place) {
        let _ = options.set(spec.name, &spec.text(value));
    }
}
