//! A question to the coach, from its asking to its answer or its failure.

use maud::{Markup, html};
use serde::Serialize;
use tinygames_text::{Message, page, together};

use super::{context::Context, controls::Controls, effect::Effect, event::Event};
use crate::protocol::{Answer, Asked, Question, Rivals, Ticket};

/// A question that asks again for as long as the coach has more to do. To cancel it, drop it.
#[derive(Debug)]
pub struct Request {
    asked: Asked,
    state: State,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum State {
    /// The answer will bear this ticket. The coach may have said how many percent it has done.
    Waiting(Ticket, Option<u8>),
    Answered,
    Failed,
}

impl Request {
    pub(crate) fn ask<V: Serialize>(question: &Question<V>, rivals: &Rivals, cx: &mut Context) -> Self {
        Self::start(Asked::new(question, rivals), cx)
    }

    /// Asks the coach of the game with this slug, on any page.
    pub(crate) fn ask_of<V: Serialize>(slug: &str, question: &Question<V>, cx: &mut Context) -> Self {
        Self::start(Asked { game: slug.to_owned(), ..Asked::new(question, &Rivals::default()) }, cx)
    }

    fn start(asked: Asked, cx: &mut Context) -> Self {
        let mut request = Self { asked, state: State::Failed };
        request.retry(cx);
        request
    }

    /// Asks again, if it has failed.
    pub(crate) fn retry(&mut self, cx: &mut Context) {
        if self.has_failed() {
            self.send(None, cx);
        }
    }

    fn send(&mut self, progress: Option<u8>, cx: &mut Context) {
        self.state = State::Waiting(cx.request(|ticket| Effect::Ask(ticket, self.asked.clone())), progress);
    }

    /// The answer, if this event brings one, or else the notice that says why there will be none. A review gives
    /// several answers, of which only the last leaves the request no longer [waiting](Request::is_waiting).
    pub(crate) fn on_event(&mut self, event: &Event, cx: &mut Context) -> Option<Result<Answer, Message>> {
        let State::Waiting(awaited, _) = self.state else { return None };
        let outcome = match event {
            Event::CoachFailed => Err(page::coach_not_loaded()),
            Event::Answer(ticket, answer) if *ticket == awaited => match answer {
                Answer::Failed(cause) => Err(page::coach_could_not_answer().then(cause.clone())),
                answer => Ok(answer.clone()),
            },
            _ => return None,
        };
        if outcome.is_ok() {
            cx.notices.retain(|notice| *notice != page::coach_not_loaded());
        }
        match outcome.as_ref().map(Answer::progress) {
            Ok(None) => self.state = State::Answered,
            Ok(progress) => self.send(progress, cx),
            Err(_) => self.state = State::Failed,
        }
        Some(outcome).filter(|outcome| !matches!(outcome, Ok(Answer::Working(_))))
    }

    /// As [`Request::on_event`], for an answer that the player is waiting for, who must therefore hear of a failure.
    pub(crate) fn answer(&mut self, event: &Event, cx: &mut Context) -> Option<Answer> {
        self.on_event(event, cx)?.map_err(|notice| cx.notify(notice)).ok()
    }

    pub(crate) fn is_waiting(&self) -> bool {
        matches!(self.state, State::Waiting(..))
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.state == State::Failed
    }

    /// How many percent are done, while the coach has a long task.
    pub(crate) fn progress(&self) -> Option<u8> {
        if let State::Waiting(_, progress) = self.state { progress } else { None }
    }

    /// The button that asks again, if it has failed.
    pub(crate) fn retry_button<M: Clone + 'static>(&self, controls: &Controls<M>, retry: M) -> Markup {
        html! { @if self.has_failed() { (controls.button(together::try_again(), retry).with("class", "retry")) } }
    }
}
