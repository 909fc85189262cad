//! A game being looked at, and its review. Nothing here is given the player's own game, so nothing can alter it.

use tinygames_core::History;
use tinygames_saves::Puzzle;
use tinygames_text::{page, practice, review};
use tinygames_ui::{Screen, Session, View, first_use::LateBox};

use super::{
    context::Context,
    effect::{CoachingJob, Effect},
    exercise::Exercise,
};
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
#[derive(Debug, Default)]
pub struct Review {
    /// The next slice of work, until the review is whole.
    working: Option<Ticket>,
    /// How many percent are done.
    pub(super) progress: u8,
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
    /// Starts by looking for a stored one. Whatever goes wrong with that, the review is simply worked out.
    pub(super) fn start<S: Screen>(replay: &Replay<S>, context: &mut Context<View<S>>) -> Self {
        let ticket = context.ticket();
        context.emit(Effect::store(CoachingJob::Recall(ticket, replay.record.clone())));
        Self { working: Some(ticket), ..Self::default() }
    }

    /// Whether it has yet to be whole.
    pub fn is_working(&self) -> bool {
        self.working.is_some()
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        [self.working, self.awaited_note].contains(&Some(ticket))
    }

    pub(super) fn recalled<S: Screen>(
        &mut self,
        ticket: Ticket,
        stored: Option<String>,
        replay: &Replay<S>,
        context: &mut Context<View<S>>,
    ) {
        if self.working == Some(ticket) {
            self.working = Some(context.ask(Question::Review { record: replay.record.clone(), stored }));
        }
    }

    pub(super) fn answered<S: Screen>(
        &mut self,
        ticket: Ticket,
        answer: Answer,
        replay: &Replay<S>,
        context: &mut Context<View<S>>,
    ) {
        match answer {
            Answer::Note(note) if self.awaited_note == Some(ticket) => {
                if replay.running.is_none() && !self.is_working() {
                    context.announce(note.said.clone().then(note.why.clone()));
                }
                self.note = note;
            }
            _ if self.working != Some(ticket) => {}
            Answer::Working(percent) => self.go_on(percent, context),
            Answer::Review(mut report) => {
                if let Some(percent) = report.progress {
                    self.go_on(percent, context);
                } else {
                    let (mut history, today) = (replay.session.history().clone(), context.device.now().day);
                    let puzzles =
                        report.puzzles.iter().map(|&index| Puzzle::of_mistake(&mut history, index, today));
                    let puzzles = puzzles.collect();
                    context.emit(Effect::store(CoachingJob::Remember(
                        report.take_stored(replay.record.clone()),
                        puzzles,
                    )));
                    context
                        .announce(review::ready().then(report.verdict.clone()).then(report.account.clone()));
                    self.working = None;
                }
                self.report = Some(LateBox::new(*report));
                if !self.is_working() {
                    self.ask_for_note(replay, context);
                }
            }
            _ => {}
        }
    }

    fn go_on<V>(&mut self, percent: u8, context: &mut Context<V>) {
        (self.progress, self.working) = (percent, Some(context.ask(Question::More)));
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
