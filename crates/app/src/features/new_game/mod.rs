//! The door to every way of playing alone.

mod view;

use tinygames_core::{
    Game, Options,
    table::{Level, Player, Table},
    ungrouped,
};
use tinygames_saves::{Setup, link::plain_digits};
use tinygames_text::Message;
use tinygames_ui::Screen;

use crate::kit::{Context, Draft, Feature, NewGame, OwnGame, Route, Transition, options_of};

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
    /// Starts something with the options and the seed that they hold.
    Start(Way),
}

/// What the fields can start.
#[derive(Debug, Clone, PartialEq)]
pub enum Way {
    /// A game.
    Alone,
    /// A game with the options of a preset, in this query, in place of theirs.
    Preset(String),
    /// A duel with the computer.
    Duel(Level),
    /// The editor of positions.
    Position,
    /// A game that is played elsewhere.
    Followed,
}

impl<S: Screen> NewGameForm<S> {
    pub(crate) fn new(game: &OwnGame<S>) -> Self {
        Self { options: game.history().options(), seed: String::new(), fault: Message::default() }
    }
}

impl<S: Screen> Feature<OwnGame<S>> for NewGameForm<S> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match msg {
            Msg::Options(query) => self.options = options_of(&query),
            Msg::Seed(text) => self.seed = text,
            Msg::Start(way) => {
                let typed = Some(self.seed.trim()).filter(|seed| !seed.is_empty());
                match typed.map(|seed| ungrouped(&plain_digits(seed)).parse()).transpose() {
                    Ok(seed) => {
                        return Transition::Go(route(way, Setup { options: self.options, seed }, game, cx));
                    }
                    Err(fault) => self.fault = Message::from(&fault),
                }
            }
        }
        Transition::Stay
    }
}

fn route<S: Screen>(way: Way, setup: Setup<S::Game>, game: &OwnGame<S>, cx: &Context) -> Route {
    let options = Setup::of(setup.options).query();
    match way {
        Way::Alone => Route::Play(NewGame::With(setup.query())),
        Way::Preset(query) => {
            Route::Play(NewGame::With(Setup::<S::Game> { options: options_of(&query), ..setup }.query()))
        }
        Way::Duel(level) => {
            let seed = setup.seed.unwrap_or_else(|| cx.device.random());
            Route::Play(NewGame::Table(
                Table::against(level, Player::default(), duel_options(setup.options), seed).to_text(),
                false,
            ))
        }
        // What was typed there keeps its own options, unless others have been chosen here.
        Way::Position if setup.options == game.history().options() => Route::Editor(None),
        Way::Position => Route::Editor(Some(Draft { options, ..cx.last_draft.clone().unwrap_or_default() })),
        Way::Followed => Route::Play(NewGame::Follow(options)),
    }
}

/// The defaults can make a very long game, so in their place a duel has the daily's.
fn duel_options<G: Game>(options: Options<G>) -> Options<G> {
    if options == Options::default() { Options::preset(G::DAILY) } else { options }
}
