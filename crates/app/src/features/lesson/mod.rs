//! One of a review's decisions, which the player tries again.

use tinygames_core::History;
use tinygames_text::{Message, practice};
use tinygames_ui::Screen;

use crate::kit::{
    Action, Board, BoardInput, Context, Controls, Draw, Event, Feature, Keystroke, LessonPlan, Parts, Route,
    Transition,
    exercise::{self, Exercise, Msg},
};

/// The position to solve, and its place among the review's lessons.
pub struct Lesson<S: Screen> {
    /// The position, and how far the player has got.
    pub exercise: Exercise<S>,
    place: usize,
    count: usize,
}

impl<S: Screen> Lesson<S> {
    pub(crate) fn open(
        LessonPlan { game, played, place, count }: LessonPlan,
        cx: &mut Context,
    ) -> Option<Self> {
        let (mut history, index) = (History::from_record(&game.record).ok()?, game.position?);
        history.seek(index);
        let mistake = history.line().get(index).map(ToString::to_string);
        let exercise =
            Exercise::new(&history, mistake, game.rivals, practice::lesson_task(index + 1, played));
        let lesson = Self { exercise, place, count };
        cx.announce(practice::named(lesson.name()).then(lesson.exercise.prompt()));
        Some(lesson)
    }

    fn name(&self) -> Message {
        practice::lesson(self.place + 1, self.count)
    }
}

impl<S: Screen, P> Feature<P> for Lesson<S> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        self.exercise.update(msg, cx);
        if msg == Msg::Next { Transition::Replace(Route::Lesson(self.place + 1)) } else { Transition::Stay }
    }

    fn on_event(&mut self, event: &Event, _: &mut P, cx: &mut Context) -> Transition {
        let was_done = self.exercise.is_done();
        self.exercise.on_event(event, cx);
        if self.exercise.is_done() && !was_done {
            cx.raise(Event::LessonDone(self.place));
        }
        Transition::Stay
    }

    fn on_board(&mut self, input: BoardInput, _: &mut P, cx: &mut Context) -> Transition {
        self.exercise.on_board(input, cx)
    }

    fn on_key(&self, key: Keystroke, _: &P) -> Option<Action<Msg>> {
        exercise::on_key(Some(&self.exercise), key)
    }

    fn board<'a>(&'a self, _: &'a P) -> Option<Board<'a>> {
        Some(self.exercise.board())
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Lesson(self.place))
    }
}

impl<S: Screen, P> Draw<P> for Lesson<S> {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        let way_on = if self.place + 1 < self.count { practice::next() } else { practice::finish() };
        exercise::view(
            Some(&self.exercise),
            [self.name(), Message::default(), way_on],
            None,
            controls,
            parts,
        );
    }
}
