//! The coach plays the player's game, until they stop it or make a move of their own.

use tinygames_text::page;
use tinygames_ui::Screen;

use crate::{
    kit::{
        Change, Context, Controls, Draw, Event, Feature, OwnGame, Parts, Request, Speed, Talk, Transition,
        widgets,
    },
    protocol::{Answer, Question, Ticket},
};

/// Where the coach has got to with its next move.
pub enum Watch {
    /// It is choosing it.
    Thinking(Request),
    /// It will start on it when this timer runs out.
    Pausing(Ticket),
}

/// What can be done while watching.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Msg {
    /// Sets how fast the moves come.
    Speed(Speed),
    /// Takes the game back.
    Stop,
}

impl Watch {
    pub(crate) fn start<S: Screen>(game: &OwnGame<S>, cx: &mut Context) -> Self {
        cx.announce(page::coach_is_playing());
        Self::think(game, cx)
    }

    fn think<S: Screen>(game: &OwnGame<S>, cx: &mut Context) -> Self {
        let question = Question::Move { view: game.session().view(), millis: 3 + cx.speed.pause() / 20 };
        Self::Thinking(Request::ask(&question, &game.rivals(), cx))
    }

    fn pause(cx: &mut Context) -> Self {
        Self::Pausing(cx.wait(cx.speed.pause()))
    }

    /// While a dialog is open it only waits.
    fn play<S: Screen>(&mut self, mv: &str, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        if !cx.has_dialog {
            if game.origin().is_players_own() {
                game.mark_assisted(cx);
            }
            let outcome = game.play_coached(mv, cx);
            cx.respond_at_speed(outcome);
            if game.is_over() || game.waiting_move().is_some() || !game.is_persons_turn() {
                return Transition::Close;
            }
        }
        *self = Self::pause(cx);
        Transition::Stay
    }
}

impl<S: Screen> Feature<OwnGame<S>> for Watch {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let Msg::Speed(speed) = msg else { return Transition::Close };
        (cx.speed, cx.focus) = (speed, None);
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match self {
            _ if matches!(event, Event::Game(change) if *change != Change::Coached) => {
                return Transition::Close;
            }
            Self::Pausing(timer) if event.ends(*timer) => {
                *self = if cx.has_dialog { Self::pause(cx) } else { Self::think(game, cx) };
            }
            Self::Pausing(_) => {}
            Self::Thinking(request) => match request.answer(event, cx) {
                Some(Answer::Move(mv)) => return self.play(&mv, game, cx),
                _ if !request.is_waiting() => return Transition::Close,
                _ => {}
            },
        }
        Transition::Stay
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Watch {
    fn draw(&self, _: &OwnGame<S>, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.layout = "watch";
        parts.talk = Talk {
            controls: widgets::running(cx.speed, controls, Msg::Speed, Msg::Stop),
            progress: if let Self::Thinking(request) = self { request.progress() } else { None },
            ..Talk::saying(page::coach_is_playing())
        };
    }
}
