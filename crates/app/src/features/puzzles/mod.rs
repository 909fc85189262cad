//! Puzzles, one after another: today's, the player's own that are due, and then fresh ones.

use std::collections::VecDeque;

use tinygames_core::{Game, History};
use tinygames_saves::{Day, Puzzle, Puzzles};
use tinygames_text::{Message, practice};
use tinygames_ui::Screen;

use crate::{
    kit::{
        Action, Board, BoardInput, Context, Controls, Draw, Event, Feature, Job, Keystroke, Parts, Request,
        Route, Stored, Transition,
        exercise::{self, Exercise, Msg},
    },
    protocol::{Answer, Question, Rivals, Ticket},
};

/// What the next puzzle is waiting for.
enum Coming {
    /// The stored ones.
    Stored(Ticket),
    /// The coach, which is making a fresh one.
    Fresh(Request),
}

/// A run of puzzles.
pub struct Practice<S: Screen> {
    wanted: Puzzles,
    /// The date on which it began.
    today: Day,
    due: VecDeque<Puzzle>,
    /// How many were due at the start.
    total: usize,
    coming: Option<Coming>,
    /// The record of a fresh puzzle that has yet to be tried, and so is stored nowhere.
    untried: Option<String>,
    /// What the header calls the puzzle on the board.
    name: Message,
    shown: Option<(Puzzle, Exercise<S>)>,
    /// The storing of how it went.
    job: Option<Ticket>,
}

impl<S: Screen> Practice<S> {
    pub(crate) fn start(wanted: Puzzles, untried: Option<String>, cx: &mut Context) -> Self {
        let (today, name) = (cx.device.now().day, practice::puzzles());
        let coming = Some(Coming::Stored(cx.store(Job::RecallPuzzles(S::Game::SLUG, wanted, today))));
        Self { wanted, today, due: VecDeque::new(), total: 0, coming, untried, name, shown: None, job: None }
    }

    /// The puzzle on the board, unless the next is on its way.
    pub fn exercise(&self) -> Option<&Exercise<S>> {
        self.shown.as_ref().map(|(_, exercise)| exercise).filter(|_| self.coming.is_none())
    }

    fn bring_next(&mut self, cx: &mut Context) {
        while let Some(puzzle) = self.due.pop_front() {
            let name = practice::own_puzzle(self.total - self.due.len(), self.total);
            let lead =
                if puzzle.mistake.is_some() { practice::from_your_game() } else { practice::seen_before() };
            // One that a later release has stored is left for that release.
            if self.show(puzzle, [name, lead], cx) {
                return;
            }
        }
        if self.untried.take().is_some_and(|record| self.show_fresh(record, cx)) {
            return;
        }
        let seed = if self.wanted == Puzzles::Daily { self.today.number() } else { cx.device.random().get() };
        self.coming =
            Some(Coming::Fresh(Request::ask(&Question::<()>::Puzzle { seed }, &Rivals::default(), cx)));
    }

    fn show_fresh(&mut self, record: String, cx: &mut Context) -> bool {
        let lead = match (std::mem::take(&mut self.total), self.shown.is_some()) {
            (0, false) => practice::none_due(),
            (0, true) => Message::default(),
            _ => practice::no_more_due(),
        };
        let daily = Some(self.today).filter(|_| self.wanted == Puzzles::Daily);
        // Today's puzzle is made again from its date.
        self.untried = daily.is_none().then(|| record.clone());
        self.show(
            Puzzle { daily, ..Puzzle::new::<S::Game>(record, self.today) },
            [practice::fresh_puzzle(), lead],
            cx,
        )
    }

    /// False if its record cannot be read.
    fn show(&mut self, puzzle: Puzzle, [name, lead]: [Message; 2], cx: &mut Context) -> bool {
        let Ok(history) = History::from_record(&puzzle.record) else { return false };
        let (name, lead) = match self.wanted {
            Puzzles::Daily => {
                (practice::daily_puzzle(self.today.number()), practice::daily_lead(puzzle.goes > 0))
            }
            Puzzles::Practice => (name, lead),
        };
        let task = lead.then(practice::find(puzzle.mistake.is_some()));
        let exercise = Exercise::new(&history, puzzle.mistake.clone(), Rivals::default(), task);
        cx.announce(practice::named(name.clone()).then(exercise.prompt()));
        (self.name, self.shown, self.coming) = (name, Some((puzzle, exercise)), None);
        true
    }

    /// Passes an event on to the puzzle on the board, and stores how its first try went.
    fn solve(&mut self, event: &Event, cx: &mut Context) {
        let Some((puzzle, exercise)) = &mut self.shown else { return };
        let is_first_try = exercise.first_try.is_none();
        exercise.on_event(event, cx);
        if let Some(is_solved) = exercise.first_try.filter(|_| is_first_try) {
            self.untried.take_if(|record| *record == puzzle.record);
            if puzzle.count_go(is_solved, cx.device.now().day) && !puzzle.is_spent() {
                self.job = Some(cx.store(Job::StorePuzzle(puzzle.clone())));
            }
        }
    }

    /// When the puzzle on the board will be back.
    fn outlook(&self) -> Message {
        match &self.shown {
            Some((puzzle, _)) if !puzzle.is_learnt() => practice::comes_back(puzzle.wait()),
            Some((puzzle, _)) if puzzle.goes > 1 => practice::learnt(),
            _ => Message::default(),
        }
    }
}

impl<S: Screen, P> Feature<P> for Practice<S> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        let Some((puzzle, exercise)) = self.shown.as_mut().filter(|_| self.coming.is_none()) else {
            return Transition::Stay;
        };
        match (msg, self.wanted) {
            (Msg::Next, Puzzles::Daily) => {
                *self = Self {
                    shown: self.shown.take(),
                    job: self.job,
                    ..Self::start(Puzzles::Practice, None, cx)
                };
            }
            (Msg::Next, Puzzles::Practice) => {
                self.untried.take_if(|record| *record == puzzle.record);
                self.bring_next(cx);
            }
            _ => exercise.update(msg, cx),
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, _: &mut P, cx: &mut Context) -> Transition {
        if let Some(Stored::Written(Err(_))) = event.stored(self.job) {
            cx.notify(practice::not_saved());
        }
        match &mut self.coming {
            Some(Coming::Stored(job)) => {
                if let Some(Stored::Puzzles(stored)) = event.stored(*job) {
                    self.due = stored
                        .clone()
                        .inspect_err(|_| cx.notify(practice::not_read()))
                        .unwrap_or_default()
                        .into();
                    self.total = self.due.len();
                    self.bring_next(cx);
                }
            }
            Some(Coming::Fresh(request)) => match request.answer(event, cx) {
                Some(Answer::Puzzle(record)) => drop(self.show_fresh(record, cx)),
                _ if request.has_failed() => return Transition::Close,
                _ => {}
            },
            None => self.solve(event, cx),
        }
        Transition::Stay
    }

    fn on_board(&mut self, input: BoardInput, _: &mut P, cx: &mut Context) -> Transition {
        self.shown.as_mut().map_or(Transition::Stay, |(_, exercise)| exercise.on_board(input, cx))
    }

    fn on_key(&self, key: Keystroke, _: &P) -> Option<Action<Msg>> {
        exercise::on_key(self.exercise(), key)
    }

    fn board<'a>(&'a self, _: &'a P) -> Option<Board<'a>> {
        let board = self.shown.as_ref()?.1.board();
        Some(if self.coming.is_some() { Board::new(board.session, false) } else { board })
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Puzzles(self.wanted, self.untried.clone()))
    }
}

impl<S: Screen, P> Draw<P> for Practice<S> {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        exercise::view(
            self.exercise(),
            [self.name.clone(), self.outlook(), practice::next()],
            controls,
            parts,
        );
        if let Some(Coming::Fresh(request)) = &self.coming {
            parts.talk.progress = request.progress();
        }
    }
}
