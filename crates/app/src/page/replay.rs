//! A game being looked at, and its review. Nothing here is given the player's own game, so nothing can alter it.

use tinygames_core::History;
use tinygames_saves::Puzzle;
use tinygames_text::{page, practice, review};
use tinygames_ui::{Screen, Session, View, first_use::LateBox};

use super::{context::Context, exercise::Exercise, review_request::ReviewRequest};
use crate::protocol::{Answer, Note, Question, Report, Ticket};

/// A game being stepped through.
pub struct Replay<S: Screen> {
    pub(super) session: Session<S>,
    /// The whole game, wherever the session has got to.
    pub(super) record: String,
    /// The pause before the next move, while it plays by itself.
    pub(super) running: Option<Ticket>,
}

impl<S: Screen> Replay<S> {
    pub(super) fn new(mut history: History<S::Game>, context: &mut Context<View<S>>) -> Self {
        let record = history.record();
        context.announce(page::replay_opened(history.moves().len()));
        history.seek(0);
        Self { session: Session::new(history, ""), record, running: None }
    }

    /// How many moves stand.
    pub fn position(&self) -> usize {
        self.session.history().moves().len()
    }

    /// How many there are.
    pub fn length(&self) -> usize {
        self.session.history().line().len()
    }

    pub(super) fn seek(&mut self, position: usize) {
        self.running = None;
        self.session.seek(position);
    }

    pub(super) fn back(&mut self, context: &mut Context<View<S>>) {
        self.seek(self.position().saturating_sub(1));
        context.announce(page::back_to_move(self.position()));
    }

    pub(super) fn step(&mut self, context: &mut Context<View<S>>) {
        self.running = None;
        if self.session.can_redo() {
            let outcome = self.session.redo(context.now);
            context.respond(outcome);
        }
    }

    /// Plays or pauses. At the end it plays from the start.
    pub(super) fn toggle(&mut self, context: &mut Context<View<S>>) {
        if self.running.take().is_none() {
            if !self.session.can_redo() {
                self.seek(0);
            }
            self.play_on(context);
        }
    }

    pub(super) fn play_on(&mut self, context: &mut Context<View<S>>) {
        if self.session.can_redo() {
            let outcome = self.session.redo(context.now);
            context.respond_at_speed(outcome);
        }
        self.running = self.session.can_redo().then(|| context.wait(context.speed.pause()));
    }
}

/// A replay's review, as far as it has got.
#[derive(Debug)]
pub struct Review {
    pub(super) request: ReviewRequest,
    pub(super) report: Option<LateBox<Report>>,
    /// What the coach says of the position shown.
    pub(super) note: Note,
    awaited_note: Option<Ticket>,
    /// The places of the lessons that have been gone through.
    pub(super) lessons_done: Vec<usize>,
}

/// One of a review's lessons.
pub struct Lesson<S: Screen> {
    /// Its place among them.
    pub(super) place: usize,
    pub(super) exercise: Exercise<S>,
}

impl Review {
    pub(super) fn start<S: Screen>(replay: &Replay<S>, context: &mut Context<View<S>>) -> Self {
        let (report, note, awaited_note, lessons_done) = Default::default();
        Self {
            request: ReviewRequest::start(replay.record.clone(), context),
            report,
            note,
            awaited_note,
            lessons_done,
        }
    }

    /// Whether it has yet to be whole.
    pub fn is_working(&self) -> bool {
        self.request.is_working()
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        self.request.awaits(ticket) || self.awaited_note == Some(ticket)
    }

    /// Only a game that `is_own` leaves puzzles.
    pub(super) fn answered<S: Screen>(
        &mut self,
        ticket: Ticket,
        answer: Answer,
        replay: &Replay<S>,
        is_own: bool,
        context: &mut Context<View<S>>,
    ) {
        match answer {
            Answer::Note(note) if self.awaited_note == Some(ticket) => {
                if replay.running.is_none() && !self.is_working() {
                    context.announce(note.said.clone().then(note.why.clone()));
                }
                self.note = note;
            }
            answer if self.request.awaits(ticket) => {
                let today = context.device.now().day;
                let puzzles = |report: &mut Report| {
                    report.puzzles.retain(|_| is_own);
                    let mut history = replay.session.history().clone();
                    report
                        .puzzles
                        .iter()
                        .map(|&index| Puzzle::of_mistake(&mut history, index, today))
                        .collect()
                };
                let Some(report) = self.request.answered(answer, puzzles, context) else { return };
                let said = review::ready().then(report.verdict.clone()).then(report.account.clone());
                self.report = Some(LateBox::new(report));
                if !self.is_working() {
                    context.announce(said);
                    self.ask_for_note(replay, context);
                }
            }
            _ => {}
        }
    }

    /// Asks about the position shown, once the worker has the game. At the end the summary speaks instead.
    pub(super) fn ask_for_note<S: Screen>(&mut self, replay: &Replay<S>, context: &mut Context<View<S>>) {
        let (position, is_wanted) = (replay.position(), self.report.is_some() && replay.session.can_redo());
        (self.note, self.awaited_note) =
            (Note::default(), is_wanted.then(|| context.ask(Question::Note { position })));
    }

    /// How many lessons there are.
    pub(super) fn lessons(&self) -> usize {
        self.report.as_ref().map_or(0, |report| report.lessons.len())
    }

    pub(super) fn has_lesson(&self, place: usize) -> bool {
        place < self.lessons()
    }

    /// Sets the lesson at this place, if there is one.
    pub(super) fn lesson<S: Screen>(
        &mut self,
        place: usize,
        replay: &Replay<S>,
        context: &mut Context<View<S>>,
    ) -> Option<Lesson<S>> {
        let decision = self.report.as_ref()?.lessons.get(place)?;
        let mut history = replay.session.history().clone();
        history.seek(decision.index);
        let mistake = history.line().get(decision.index).map(ToString::to_string);
        let exercise = Exercise::new(
            &history,
            mistake,
            practice::lesson_task(decision.index + 1, decision.label.clone()),
        );
        context
            .announce(practice::named(practice::lesson(place + 1, self.lessons())).then(exercise.prompt()));
        self.awaited_note = None;
        Some(Lesson { place, exercise })
    }
}
