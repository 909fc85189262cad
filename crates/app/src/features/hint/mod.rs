//! The coach's hint: its best move on the board, why, and the other moves in their order.

mod view;

use tinygames_ui::Screen;

use crate::{
    kit::{Board, Change, Context, Event, Feature, OwnGame, Request, Transition},
    protocol::{self, Answer, Question},
};

/// A hint for the position on the board. Any move ends it.
pub enum Hint {
    /// The coach is working on it.
    Thinking(Request),
    /// It has been given.
    Given(protocol::Hint),
}

/// The dialog with all the moves of a hint, for which a phone has no room beside the board.
pub struct Ranking(pub(crate) protocol::Hint);

/// Makes one of the hint's moves.
#[derive(Debug, Clone, PartialEq)]
pub struct PlayMove(pub String);

impl Hint {
    pub(crate) fn ask<S: Screen>(game: &OwnGame<S>, cx: &mut Context) -> Self {
        let question = Question::Hint { view: game.session().view() };
        Self::Thinking(Request::ask(&question, &game.rivals(), cx))
    }
}

impl<S: Screen> Feature<OwnGame<S>> for Hint {
    type Msg = PlayMove;

    fn update(&mut self, mv: PlayMove, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        play(&mv, game, cx);
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        if matches!(event, Event::Game(_)) {
            return Transition::Close;
        }
        let Self::Thinking(request) = self else { return Transition::Stay };
        match request.answer(event, cx) {
            Some(Answer::Hint(hint)) => {
                // Only help that was given counts.
                if let Some(best) = hint.moves.first() {
                    game.suggest(&best.mv, cx);
                    game.mark_assisted(cx);
                }
                cx.status = None;
                cx.announce(hint.reason.clone());
                *self = Self::Given(hint);
            }
            _ if !request.is_waiting() => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }

    fn annotate<'a>(&'a self, _: &OwnGame<S>, _: &Context, board: &mut Board<'a>) {
        if let Self::Given(hint) = self {
            board.marks.best = hint.moves.first().map(|best| best.mv.as_str());
            board.spots = &hint.spots;
        }
    }
}

impl<S: Screen> Feature<OwnGame<S>> for Ranking {
    type Msg = PlayMove;

    fn update(&mut self, mv: PlayMove, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        play(&mv, game, cx);
        Transition::Close
    }

    fn on_event(&mut self, event: &Event, _: &mut OwnGame<S>, _: &mut Context) -> Transition {
        if matches!(event, Event::Game(_)) { Transition::Close } else { Transition::Stay }
    }
}

fn play<S: Screen>(PlayMove(mv): &PlayMove, game: &mut OwnGame<S>, cx: &mut Context) {
    if let Ok(mv) = mv.parse() {
        let outcome = game.edit(Change::Stepped, cx, |session, cx| session.offer(mv, cx.now));
        cx.respond(outcome);
    }
}
