//! Grades the player's moves as they are made, for those who have asked for that.

use maud::html;
use tinygames_coach::Grade;
use tinygames_core::Game;
use tinygames_ui::Screen;

use crate::{
    kit::{
        Change, Context, Controls, Draw, Event, Feature, NoMsg, OwnGame, Parts, Request, Transition,
        settings::Switch,
    },
    protocol::{Answer, Note, Question},
};

/// What is known of the last move.
#[derive(Default)]
pub struct Grading {
    request: Option<Request>,
    note: Option<Note>,
}

/// Asks about the last move, once it has been made. The one that ends a game is left to the review.
fn ask<S: Screen>(game: &OwnGame<S>, cx: &mut Context) -> Option<Request> {
    let session = game.session();
    let mv = game.history().moves().last().filter(|_| !session.is_over() && session.waiting().is_none())?;
    let mut before = game.history().clone();
    before.undo();
    let question = Question::Judge { view: before.view(), mv: mv.to_string(), mistake: None };
    Some(Request::ask(&question, &game.rivals(), cx))
}

impl<S: Screen> Feature<OwnGame<S>> for Grading {
    type Msg = NoMsg;

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        if let Event::Game(change) = event {
            let is_on = cx.settings.is_on(Switch::Grading) && tinygames_coach::has_coach(S::Game::SLUG);
            let request = if is_on && *change == Change::Chosen { ask(game, cx) } else { None };
            *self = Self { request, note: None };
        }
        // A move that was no choice has no grade. Only a grade that is shown makes the game assisted.
        if let Some(Answer::Note(note)) = self.request.as_mut().and_then(|request| request.answer(event, cx))
            && note.grade.is_some()
            && !cx.is_covered
        {
            game.mark_assisted(cx);
            cx.announce_after_move(note.said.clone());
            cx.raise(Event::Graded);
            self.note = Some(note);
        }
        Transition::Stay
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Grading {
    fn draw(&self, _: &OwnGame<S>, cx: &Context, _: &Controls<NoMsg>, parts: &mut Parts) {
        if let Some(note) = self.note.as_ref().filter(|_| cx.status.is_none()) {
            parts.talk.grade = html! { p #grade class=[note.grade.map(Grade::name)] { (note.said) } };
        }
    }
}
