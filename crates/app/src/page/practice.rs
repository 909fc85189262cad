//! Puzzles, one after another: today's, the player's own that are due, and then fresh ones.

use std::collections::VecDeque;

use tinygames_core::History;
use tinygames_saves::{Day, Puzzle, Puzzles, Refused};
use tinygames_text::{Message, practice};
use tinygames_ui::{Screen, View};

use super::{
    context::Context,
    effect::{CoachingJob, Effect},
    exercise::Exercise,
};
use crate::protocol::{Answer, Question, Ticket};

/// What the next puzzle is waiting for.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Coming {
    /// The stored ones.
    Recalled(Ticket),
    /// The coach, which is making one from this seed.
    Made(Ticket, u32),
}

/// A run of puzzles.
pub struct Practice<S: Screen> {
    pub(super) wanted: Puzzles,
    /// The date on which it began.
    today: Day,
    due: VecDeque<Puzzle>,
    /// How many were due at the start.
    total: usize,
    coming: Option<Coming>,
    /// How many percent of the making are done.
    pub(super) progress: Option<u8>,
    /// What the header calls the puzzle on the board.
    pub(super) name: Message,
    pub(super) shown: Option<(Puzzle, Exercise<S>)>,
}

impl<S: Screen> Practice<S> {
    pub(super) fn start(wanted: Puzzles, context: &mut Context<View<S>>) -> Self {
        let (ticket, today) = (context.ticket(), context.device.now().day);
        context.emit(Effect::store(CoachingJob::RecallPuzzles(ticket, wanted, today)));
        let (due, coming, name) = (VecDeque::new(), Some(Coming::Recalled(ticket)), practice::puzzles());
        Self { wanted, today, due, total: 0, coming, progress: None, name, shown: None }
    }

    /// The puzzle on the board, unless the next is on its way.
    pub fn exercise(&self) -> Option<&Exercise<S>> {
        self.shown.as_ref().map(|(_, exercise)| exercise).filter(|_| self.coming.is_none())
    }

    pub(super) fn exercise_mut(&mut self) -> Option<&mut Exercise<S>> {
        self.shown.as_mut().map(|(_, exercise)| exercise).filter(|_| self.coming.is_none())
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self.coming, Some(Coming::Made(awaited, _)) if awaited == ticket)
    }

    pub(super) fn recalled(
        &mut self,
        ticket: Ticket,
        stored: Result<Vec<Puzzle>, Refused>,
        context: &mut Context<View<S>>,
    ) {
        if self.coming == Some(Coming::Recalled(ticket)) {
            self.due =
                stored.inspect_err(|_| context.notify(practice::not_read())).unwrap_or_default().into();
            self.total = self.due.len();
            self.bring_one(context);
        }
    }

    /// Leaves the puzzle on the board for the next.
    pub(super) fn go_on(&mut self, context: &mut Context<View<S>>) {
        match self.wanted {
            _ if self.coming.is_some() => {}
            Puzzles::Daily => {
                *self = Self { shown: self.shown.take(), ..Self::start(Puzzles::Practice, context) }
            }
            Puzzles::Practice => self.bring_one(context),
        }
    }

    fn bring_one(&mut self, context: &mut Context<View<S>>) {
        while let Some(puzzle) = self.due.pop_front() {
            // One that a later release has stored is left for that release.
            if let Ok(history) = History::from_record(&puzzle.record) {
                let name = practice::own_puzzle(self.total - self.due.len(), self.total);
                let task = if puzzle.mistake.is_some() {
                    practice::from_your_game()
                } else {
                    practice::seen_before()
                };
                return self.show(puzzle, &history, [name, task], context);
            }
        }
        let seed =
            if self.wanted == Puzzles::Daily { self.today.number() } else { context.device.random().get() };
        self.make(seed, context);
    }

    fn make(&mut self, seed: u32, context: &mut Context<View<S>>) {
        self.coming = Some(Coming::Made(context.ask(Question::Puzzle { seed }), seed));
    }

    fn show(
        &mut self,
        puzzle: Puzzle,
        history: &History<S::Game>,
        [name, lead]: [Message; 2],
        context: &mut Context<View<S>>,
    ) {
        let (name, lead) = match self.wanted {
            Puzzles::Daily => {
                (practice::daily_puzzle(self.today.number()), practice::daily_lead(puzzle.goes > 0))
            }
            Puzzles::Practice => (name, lead),
        };
        let exercise = Exercise::new(
            history,
            puzzle.mistake.clone(),
            lead.then(practice::find(puzzle.mistake.is_some())),
        );
        context.announce(practice::named(name.clone()).then(exercise.prompt()));
        (self.name, self.shown, self.coming, self.progress) = (name, Some((puzzle, exercise)), None, None);
    }

    pub(super) fn answered(&mut self, ticket: Ticket, answer: Answer, context: &mut Context<View<S>>) {
        match (self.coming, answer, &mut self.shown) {
            (Some(Coming::Made(awaited, _)), ..) if awaited != ticket => {}
            (Some(Coming::Made(_, seed)), Answer::Working(percent), _) => {
                self.progress = Some(percent);
                self.make(seed, context);
            }
            (Some(Coming::Made(..)), Answer::Puzzle(record), shown) => {
                let Ok(history) = History::from_record(&record) else { return };
                let lead = match (std::mem::take(&mut self.total), shown.is_some()) {
                    (0, false) => practice::none_due(),
                    (0, true) => Message::default(),
                    _ => practice::no_more_due(),
                };
                let daily = Some(self.today).filter(|_| self.wanted == Puzzles::Daily);
                let puzzle = Puzzle { daily, ..Puzzle::new::<S::Game>(record, self.today) };
                self.show(puzzle, &history, [practice::fresh_puzzle(), lead], context);
            }
            (None, answer, Some((puzzle, exercise))) => {
                let is_first_try = exercise.first_try.is_none();
                exercise.answered(ticket, answer, context);
                let is_solved = exercise.first_try.filter(|_| is_first_try);
                let counts =
                    is_solved.is_some_and(|is_solved| puzzle.count_go(is_solved, context.device.now().day));
                if counts && !puzzle.is_spent() {
                    context.emit(Effect::store(CoachingJob::StorePuzzle(puzzle.clone())));
                }
            }
            _ => {}
        }
    }

    /// When the puzzle on the board will be back.
    pub(super) fn outlook(&self) -> Message {
        match &self.shown {
            Some((puzzle, _)) if !puzzle.is_learnt() => practice::comes_back(puzzle.wait()),
            Some((puzzle, _)) if puzzle.goes > 1 => practice::learnt(),
            _ => Message::default(),
        }
    }
}
