//! Playing one's own game: the board, Undo and Redo, and the warning before a first help.

mod view;

use tinygames_core::Game;
use tinygames_text::{entry, page};
use tinygames_ui::{Screen, input::Shortcut};

use crate::kit::{
    self, Action, Board, BoardInput, Change, Context, Event, Feature, Help, Keystroke, NewGame, Offer,
    OwnGame, Route, Transition, settings::Once,
};

/// What stands beside the player's game in plain play.
#[derive(Default)]
pub struct Play {
    offer: Option<Offer>,
}

/// What can be done besides making a move.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Takes back a move, or turns to the coach.
    Ask(Help),
    /// Makes the move last undone.
    Redo,
    /// Says something until the next move.
    Offer(Offer),
}

impl<S: Screen> Feature<OwnGame<S>> for Play {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match msg {
            _ if cx.is_covered => {}
            Msg::Offer(offer) => self.offer = Some(offer),
            Msg::Ask(Help::Undo) => self.undo(game, cx),
            _ if !game.is_persons_turn() => {}
            Msg::Ask(help) => return self.ask_coach(help, game, cx),
            Msg::Redo => {
                let outcome = game.edit(Change::Stepped, cx, |session, cx| session.redo(cx.now));
                cx.respond(outcome);
                // A copy that has come back to its original's end is that game, and nothing has changed.
                if game.has_result() && !game.details().copy_of.is_empty() && !game.details().assisted {
                    return Transition::Go(Route::Play(NewGame::Address(format!(
                        "?resume={}",
                        game.details().copy_of
                    ))));
                }
            }
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, _: &mut OwnGame<S>, _: &mut Context) -> Transition {
        self.offer.take_if(|_| matches!(event, Event::Game(_)));
        Transition::Stay
    }

    fn on_board(&mut self, input: BoardInput, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let Some((action, via)) = kit::action_of(game.session(), input, cx) else { return Transition::Stay };
        let prompt = game.session().prompt();
        let outcome = game.edit(Change::Chosen, cx, |session, cx| session.act(action, via, cx.now));
        kit::follow_up(input, via, outcome, game.session().prompt() != prompt, cx)
    }

    fn on_key(&self, key: Keystroke, _: &OwnGame<S>) -> Option<Action<Msg>> {
        Some(match key.shortcut? {
            // A held key must not take up the offer that its first press brought.
            Shortcut::Undo if key.is_repeat && self.warns_of(Help::Undo) => return None,
            Shortcut::Undo => Action::Own(Msg::Ask(Help::Undo)),
            Shortcut::Redo => Action::Own(Msg::Redo),
            Shortcut::Hint => Action::Own(Msg::Ask(Help::Hint)),
            Shortcut::New => Action::Go(Route::NewGame),
            Shortcut::Pause => Action::Go(Route::Menu),
            Shortcut::Restart => Action::Go(Route::Play(NewGame::Restart)),
        })
    }

    fn board<'a>(&'a self, game: &'a OwnGame<S>) -> Option<Board<'a>> {
        Some(Board::new(game.session(), game.is_live()))
    }
}

impl Play {
    fn warns_of(&self, help: Help) -> bool {
        self.offer == Some(Offer::Help(help))
    }

    fn undo<S: Screen>(&mut self, game: &mut OwnGame<S>, cx: &mut Context) {
        let session = game.session();
        let is_help = session.can_undo() && !session.screen().can_take_back() && !session.is_over();
        if !(is_help && self.warn(Help::Undo, game, cx)) {
            let outcome = game.undo(cx);
            cx.respond(outcome);
        }
    }

    fn ask_coach<S: Screen>(&mut self, help: Help, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        if !tinygames_coach::has_coach(S::Game::SLUG) {
            return Transition::Stay;
        }
        if game.is_over() {
            return Transition::Go(Route::NoMoveLeft);
        }
        if !game.session().entered().is_empty() {
            cx.refuse(entry::finish_first());
            return Transition::Stay;
        }
        if !game.has_choice() || self.warn(help, game, cx) {
            return Transition::Stay;
        }
        self.offer = None;
        game.cancel_waiting_move(cx);
        Transition::Go(if help == Help::Hint { Route::Hint } else { Route::Watch })
    }

    /// The first time that a device would make a game assisted, it says so and waits to be asked again.
    fn warn<S: Screen>(&mut self, help: Help, game: &OwnGame<S>, cx: &mut Context) -> bool {
        let warns = game.counts() && !game.is_assisted() && cx.is_first(Once::WarnOfHelp);
        if warns {
            cx.announce(page::help_warning().then(page::ask_again()));
            self.offer = Some(Offer::Help(help));
        }
        warns
    }
}
