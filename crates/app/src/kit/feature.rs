//! What every feature is to the page.

use std::any::Any;

use tinygames_saves::{Ranking, Save};
use tinygames_ui::{Key, input::Shortcut};

use super::{
    board::Board,
    context::Context,
    controls::{Action, Controls},
    event::{BoardInput, Event},
    parts::Parts,
    route::{Route, Shared, Transition},
    site::Site,
};

/// One thing that a player can do. Its value is its whole state.
///
/// `P` is what the page holds, which on a game's page is the [player's game](super::OwnGame). A feature that is
/// written for every `P`, as a replay or a puzzle is, has no way to alter that game.
#[allow(unused_variables)]
pub trait Feature<P>: 'static {
    /// What its own controls and keys send it.
    type Msg: Clone + 'static;

    /// Takes one of its messages.
    fn update(&mut self, msg: Self::Msg, game: &mut P, cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Takes an event. Every feature that is open hears each one, and passes over those that it is not waiting for.
    fn on_event(&mut self, event: &Event, game: &mut P, cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Takes input on its [board](Feature::board), while that is live.
    fn on_board(&mut self, input: BoardInput, game: &mut P, cx: &mut Context) -> Transition {
        Transition::Stay
    }

    /// What a key does, if it is one of this feature's.
    fn on_key(&self, key: Keystroke, game: &P) -> Option<Action<Self::Msg>> {
        None
    }

    /// The game that it puts on the board, if it does.
    fn board<'a>(&'a self, game: &'a P) -> Option<Board<'a>> {
        None
    }

    /// Adds to the board of a feature under it.
    fn annotate<'a>(&'a self, game: &P, cx: &Context, board: &mut Board<'a>) {}

    /// What Share would send of it, if not the player's game.
    fn shared(&self, site: &Site) -> Option<Shared> {
        None
    }

    /// The route that opens it again as it stands, if it should outlast a reload.
    fn route(&self) -> Option<Route> {
        None
    }
}

/// How a feature looks. It is a trait of its own, so that a feature's view can be a file that its logic does not import.
#[allow(unused_variables)]
pub trait Draw<P>: Feature<P> {
    /// Fills in its parts of the page, over what the features under it have put there.
    fn draw(&self, game: &P, cx: &Context, controls: &Controls<Self::Msg>, parts: &mut Parts) {}
}

/// What a page has of a game of its own. The hub and the guides have nothing.
pub trait Host: Any {
    /// The player's game as it would be stored.
    fn current(&self) -> Option<Save> {
        None
    }

    /// The results that are known for its seed.
    fn ranking(&self) -> Ranking {
        Ranking::default()
    }

    /// The copies of games that perhaps only this page has.
    fn held(&self) -> Vec<Save> {
        Vec::new()
    }

    /// Sends the database what it lacks, without delay.
    fn send(&mut self, _: &mut Context) {}
}

/// The message of a feature that has none.
#[derive(Debug, Clone, PartialEq)]
pub enum NoMsg {}

/// A key that is neither the browser's nor the board's.
#[derive(Debug, Clone, Copy)]
pub struct Keystroke {
    /// What it is to a game.
    pub key: Option<Key>,
    /// What it does in every game.
    pub shortcut: Option<Shortcut>,
    /// Whether it is Escape, which is also [`Shortcut::Pause`].
    pub is_escape: bool,
    /// Whether it is being held down.
    pub is_repeat: bool,
    /// Whether a slot has the focus, and so takes it unless it is used.
    pub is_in_slot: bool,
}
