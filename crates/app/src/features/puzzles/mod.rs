//! Puzzles, one after another: a date's, the player's own that are due, or rated ones that suit them.

mod run;

use run::{Next, Run};
use tinygames_core::{Game, History};
use tinygames_saves::Puzzles;
use tinygames_text::practice;
use tinygames_ui::Screen;

use crate::{
    kit::{
        Action, Board, BoardInput, Context, Controls, Draw, Event, Feature, Keystroke, Parts, Route, Shared,
        Site, Transition,
        exercise::{self, Exercise, Msg},
    },
    protocol::{FreshPuzzle, Rivals},
};

/// A run of puzzles, with the one on the board.
pub struct Practice<S: Screen> {
    run: Run,
    /// It stays on the board, at rest, while the next is on its way.
    shown: Option<Exercise<S>>,
}

impl<S: Screen> Practice<S> {
    pub(crate) fn start(wanted: Puzzles, untried: Option<FreshPuzzle>, cx: &mut Context) -> Self {
        Self { run: Run::start(S::Game::SLUG, wanted, untried, cx), shown: None }
    }

    /// The puzzle on the board, unless the next is on its way.
    pub fn exercise(&self) -> Option<&Exercise<S>> {
        self.shown.as_ref().filter(|_| !self.run.is_waiting())
    }

    fn show(&mut self, next: Next, cx: &mut Context) -> Transition {
        let Next::Puzzle(task) = next else {
            return if next == Next::Failed { Transition::Close } else { Transition::Stay };
        };
        let Some((puzzle, tempting)) = self.run.current() else { return Transition::Stay };
        // One that a later release has stored is left for that release.
        let Ok(history) = History::from_record(&puzzle.record) else {
            let next = self.run.advance(cx);
            return self.show(next, cx);
        };
        let mut exercise = Exercise::new(&history, puzzle.mistake.clone(), Rivals::default(), task);
        exercise.contrast = exercise.contrast.or(tempting);
        cx.announce(practice::named(self.run.name.clone()).then(exercise.prompt()));
        self.shown = Some(exercise);
        Transition::Stay
    }
}

impl<S: Screen, P> Feature<P> for Practice<S> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        let Some(exercise) = self.shown.as_mut().filter(|_| !self.run.is_waiting()) else {
            return Transition::Stay;
        };
        if msg == Msg::Next {
            let next = self.run.advance(cx);
            return self.show(next, cx);
        }
        exercise.update(msg, cx);
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, _: &mut P, cx: &mut Context) -> Transition {
        if let Some(exercise) = self.shown.as_mut().filter(|_| !self.run.is_waiting()) {
            let (is_first_try, was_done) = (exercise.first_try.is_none(), exercise.is_done());
            exercise.on_event(event, cx);
            if let Some(is_solved) = exercise.first_try.filter(|_| is_first_try) {
                self.run.count(is_solved, cx);
            }
            if exercise.is_done() && !was_done {
                cx.announce(exercise.spoken().then(self.run.outlook()));
            }
        }
        let next = self.run.on_event(event, cx);
        self.show(next, cx)
    }

    fn on_board(&mut self, input: BoardInput, _: &mut P, cx: &mut Context) -> Transition {
        self.shown.as_mut().map_or(Transition::Stay, |exercise| exercise.on_board(input, cx))
    }

    fn on_key(&self, key: Keystroke, _: &P) -> Option<Action<Msg>> {
        exercise::on_key(self.exercise(), key)
    }

    fn board<'a>(&'a self, _: &'a P) -> Option<Board<'a>> {
        let board = self.shown.as_ref()?.board();
        Some(if self.run.is_waiting() { Board::new(board.session, false) } else { board })
    }

    fn shared(&self, site: &Site) -> Option<Shared> {
        self.run.shared(site)
    }

    fn route(&self) -> Option<Route> {
        Some(self.run.route())
    }
}

impl<S: Screen, P> Draw<P> for Practice<S> {
    fn draw(&self, _: &P, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        let words = [self.run.name.clone(), self.run.outlook(), practice::next()];
        exercise::view(self.exercise(), words, self.run.shared(&cx.site), controls, parts);
    }
}
