//! A game's result, and what is found out about it while it is on show.

use tinygames_saves::Setup;
use tinygames_text::page;
use tinygames_ui::{Screen, first_use::LateBox};

use super::{
    app::App,
    context::Context,
    effect::{Effect, Focus},
    mode::Mode,
    playing::Playing,
    review_request::ReviewRequest,
};
use crate::{
    library::protocol::{Assessment, LibraryTask},
    protocol::{Answer, Question, Ticket},
};

/// How often a finished daily looks at the date, in milliseconds.
const DATE_EVERY: u32 = 30_000;

/// Nobody has asked for these figures, so one that cannot be had is left out with no notice.
#[derive(Debug, Default)]
pub struct Finish {
    /// Whether the player has asked the coach for a move, though there is none.
    pub(super) asked_coach: bool,
    review: Option<ReviewRequest>,
    pub(super) accuracy: Option<f64>,
    /// The slice of work on what perfect play scores.
    awaited: Option<Ticket>,
    pub(super) perfect: Option<u64>,
    pub(super) awaits_library: bool,
    pub(super) assessment: Option<Assessment>,
    /// The result offers the new day's daily, so it is drawn again from time to time.
    date_timer: Option<Ticket>,
}

impl Finish {
    /// Whether the accuracy is still to come.
    pub(super) fn is_reviewing(&self) -> bool {
        self.review.as_ref().is_some_and(ReviewRequest::is_working)
    }

    pub(super) fn recalled<V>(&mut self, ticket: Ticket, stored: Option<String>, context: &mut Context<V>) {
        self.review.iter_mut().for_each(|review| review.recalled(ticket, stored.clone(), context));
    }

    pub(super) fn answered<V>(&mut self, ticket: Ticket, answer: Answer, context: &mut Context<V>) {
        match (self.review.as_mut().filter(|review| review.awaits(ticket)), answer) {
            (Some(_), Answer::Failed(_)) => self.without_coach(),
            // Mistakes become puzzles only once the player has opened the review.
            (Some(review), answer) => {
                let report = review.answered(answer, |_| Vec::new(), context);
                if let Some(report) = report.filter(|report| report.progress.is_none()) {
                    self.accuracy = report.accuracy;
                    self.awaited = report.exact.then(|| context.ask(Question::PerfectScore));
                }
            }
            _ if self.awaited != Some(ticket) => {}
            (_, Answer::Working(_)) => self.awaited = Some(context.ask(Question::PerfectScore)),
            (_, Answer::PerfectScore(score)) => (self.awaited, self.perfect) = (None, score),
            _ => self.without_coach(),
        }
    }

    pub(super) fn without_coach(&mut self) {
        (self.review, self.awaited) = (None, None);
    }

    pub(super) fn timer<V>(&mut self, ticket: Ticket, context: &mut Context<V>) {
        if self.date_timer == Some(ticket) {
            self.date_timer = Some(context.wait(DATE_EVERY));
        }
    }
}

impl<S: Screen> App<S> {
    /// The result that is on show.
    pub(super) fn finish(&mut self) -> Option<&mut Finish> {
        if let Mode::Playing(Playing::Result(finish)) = &mut self.mode { Some(finish) } else { None }
    }

    /// The result waits for the last move to play out.
    pub(super) fn settle(&mut self) {
        if self.game.is_over() && matches!(self.mode, Mode::Playing(Playing::Plain)) {
            self.show_result();
            if self.dialog.is_none() {
                self.context.emit(Effect::Focus(Focus::Result));
            }
        }
    }

    /// Answers a request for a move, in a game that has none left.
    pub(super) fn refuse_coach(&mut self) {
        if self.finish().is_none() {
            self.show_result();
        }
        self.finish().into_iter().for_each(|finish| finish.asked_coach = true);
        self.context.refuse(page::no_move_to_coach());
    }

    fn show_result(&mut self) {
        // Seats have reviews of their own, and the coach holds one at a time.
        let is_alone = self.game.seating.is_none() && self.comparison.is_none();
        let (history, context) = (self.game.history(), &mut self.context);
        let finish = Finish {
            review: is_alone.then(|| ReviewRequest::start(history.record(), context)),
            awaits_library: is_alone && !self.game.is_entered(),
            date_timer: Setup::repeating(history).day().map(|_| context.wait(DATE_EVERY)),
            ..Finish::default()
        };
        if finish.awaits_library {
            self.send_to_library(LibraryTask::Assess);
        }
        self.mode = Mode::Playing(Playing::Result(LateBox::new(finish)));
    }
}
