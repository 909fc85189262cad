//! The choice of a new game.

mod view;

use tinygames_core::Options;
use tinygames_saves::{Setup, link::plain_digits};
use tinygames_text::Message;
use tinygames_ui::Screen;

use crate::kit::{Context, Feature, NewGame, OwnGame, Route, Transition, options_of};

/// The fields for a game with the player's own options.
pub struct NewGameForm<S: Screen> {
    options: Options<S::Game>,
    seed: String,
    /// Why the game could not be started.
    fault: Message,
}

/// What can be done with those fields.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Takes the options in this query.
    Options(String),
    /// The seed's field holds this.
    Seed(String),
    /// Starts the game that they describe.
    Start,
}

impl<S: Screen> NewGameForm<S> {
    pub(crate) fn new(game: &OwnGame<S>) -> Self {
        Self { options: game.setup.options, seed: String::new(), fault: Message::default() }
    }
}

impl<S: Screen> Feature<OwnGame<S>> for NewGameForm<S> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut OwnGame<S>, _: &mut Context) -> Transition {
        match msg {
            Msg::Options(query) => self.options = options_of(&query),
            Msg::Seed(text) => self.seed = text,
            Msg::Start => {
                let typed = Some(self.seed.trim()).filter(|seed| !seed.is_empty());
                match typed.map(|seed| plain_digits(seed).parse()).transpose() {
                    Ok(seed) => {
                        return Transition::Go(Route::Play(NewGame::With(
                            Setup { options: self.options, seed }.query(),
                        )));
                    }
                    Err(fault) => self.fault = Message::from(&fault),
                }
            }
        }
        Transition::Stay
    }
}
