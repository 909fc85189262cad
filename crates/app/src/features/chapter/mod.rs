//! A chapter of the course: its idea on a board that plays itself, and then its stages.

mod board;
mod view;

use board::RuledBoard;
use tinygames_core::Game;
use tinygames_saves::learning::Entry;
use tinygames_text::{Message, learn, practice};
use tinygames_ui::{Key, Marks, Screen, input::Shortcut};

use crate::{
    kit::{
        Action, Board, BoardInput, Context, Event, Feature, Keystroke, Request, Route, Transition,
        course::{self, Outline},
        learning::Learning,
        settings::Once,
    },
    protocol::{Answer, Question, Rivals, Ruling, Task, Ticket},
};

/// The milliseconds before each move that comes by itself, and for which the end of an example or a wrong line stays in sight.
const BETWEEN_MOVES: u32 = 1300;
const AT_THE_END: u32 = 2000;

/// What can be done in a chapter, besides making a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    /// Goes back to the idea.
    Idea,
    /// Asks for a right move, which costs a star.
    Hint,
    /// Starts the example or the stage over.
    Again,
    /// Takes a wrong move back without waiting.
    TakeBack,
    /// Goes on to the next stage, or to the end.
    Next,
}

/// What the board is doing.
#[derive(Debug)]
pub enum Phase {
    /// The coach is setting it up.
    Setting(Request),
    /// The example plays its next move, or comes to rest, when this timer runs out.
    Showing(Ticket),
    /// It has been shown.
    Shown,
    /// The board waits for a move.
    Trying,
    /// The coach is ruling on one, or finding a hint.
    Asking(Request),
    /// A wrong move is played out by this timer, and then the stage goes back to this position.
    Refuting(Ticket, usize),
    /// The goal is reached.
    Solved,
}

/// A chapter, and how far the player has got in it.
pub struct Chapter {
    outline: Outline,
    learning: Learning,
    /// The place of the stage on the board. With none, the idea is.
    place: Option<usize>,
    /// The stage from which the player went back to the idea.
    left_at: Option<usize>,
    open: board::Open,
    board: Option<Box<dyn RuledBoard>>,
    task: Task,
    phase: Phase,
    /// The wrong moves and the hints so far.
    slips: u8,
    /// What was wrong with the last move, or the words of a hint.
    advice: Message,
    /// The move to point out: a hint, or the next of the example.
    mark: Option<String>,
}

impl Chapter {
    /// `None`, with a notice, if the game has no chapter of that id.
    pub(crate) fn open<S: Screen>(id: &str, place: Option<usize>, cx: &mut Context) -> Option<Self> {
        Self::open_with(S::Game::SLUG, board::open::<S>, id, place, cx)
    }

    fn open_with(
        slug: &'static str,
        open: board::Open,
        id: &str,
        place: Option<usize>,
        cx: &mut Context,
    ) -> Option<Self> {
        let Some(outline) = course::chapters(slug).into_iter().find(|chapter| chapter.id == id) else {
            cx.notify(learn::no_such_chapter(id));
            return None;
        };
        // One who has found the course is not offered it.
        cx.is_first(Once::OfferCourse(slug));
        let (learning, phase) = (Learning::start(slug, cx.device.now().day, cx), Phase::Trying);
        let (left_at, board, task, slips, advice, mark) = Default::default();
        let mut chapter =
            Self { outline, learning, place, left_at, open, board, task, phase, slips, advice, mark };
        chapter.set(place, cx);
        Some(chapter)
    }

    /// What the board is doing.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    fn set(&mut self, place: Option<usize>, cx: &mut Context) {
        let question = Question::<()>::Stage { chapter: self.outline.id.clone(), place };
        (self.place, self.slips, self.advice, self.mark) = (place, 0, Message::default(), None);
        self.phase = Phase::Setting(Request::ask(&question, &Rivals::default(), cx));
    }

    /// The stars that the stage earns if nothing more goes wrong.
    fn stars(&self) -> u8 {
        Entry::MOST_STARS.saturating_sub(self.slips).max(1)
    }

    /// How many right moves stand.
    fn position(&self) -> usize {
        match self.phase {
            Phase::Refuting(_, position) => position,
            _ => self.board.as_ref().map_or(0, |board| board.position()),
        }
    }

    fn goal(&self) -> Message {
        self.task.goal.clone().then(self.moves_left())
    }

    fn moves_left(&self) -> Message {
        self.task.moves.map(|moves| learn::moves_left(moves - self.position())).unwrap_or_default()
    }

    fn ask(&mut self, mv: Option<String>, cx: &mut Context) {
        let Some((board, place)) = self.board.as_ref().zip(self.place) else { return };
        let question =
            Question::<()>::Attempt { chapter: self.outline.id.clone(), place, record: board.record(), mv };
        self.phase = Phase::Asking(Request::ask(&question, &Rivals::default(), cx));
    }

    fn take_task(&mut self, task: Task, cx: &mut Context) {
        (self.board, self.task, cx.needs_paint) = ((self.open)(&task.record), task, true);
        let words = self.outline.words.clone();
        if let Some(place) = self.place {
            self.phase = Phase::Trying;
            cx.announce(practice::named(learn::stage(place + 1, self.outline.stages)).then(self.goal()));
        } else {
            self.wait_to_show(cx);
            cx.announce(practice::named(words.title).then(words.idea).then(words.example));
        }
    }

    fn wait_to_show(&mut self, cx: &mut Context) {
        self.mark = self.board.as_ref().and_then(|board| board.next_move());
        self.phase = Phase::Showing(cx.wait(if self.mark.is_some() { BETWEEN_MOVES } else { AT_THE_END }));
    }

    fn show_next(&mut self, cx: &mut Context) {
        let Some(board) = &mut self.board else { return };
        if self.mark.is_some() {
            cx.respond(board.step(cx.now).unspoken());
            return self.wait_to_show(cx);
        }
        self.task.rest.into_iter().for_each(|position| board.go_to(position));
        (self.mark, self.phase) = (board.next_move(), Phase::Shown);
    }

    fn take_ruling(&mut self, ruling: Ruling, cx: &mut Context) {
        let (position, Some(board)) = (self.position(), &mut self.board) else { return };
        cx.needs_paint = true;
        match ruling {
            Ruling::Hint(mv, said) => {
                board.ready_for(&mv);
                cx.announce(said.clone());
                (self.phase, self.mark, self.advice) = (Phase::Trying, Some(mv), said);
                self.slips = self.slips.saturating_add(1);
            }
            Ruling::Right(record, is_done) => {
                board.continue_as(&record);
                cx.respond(board.step(cx.now));
                (self.phase, self.mark, self.advice) = (Phase::Trying, None, Message::default());
                if let Some(place) = self.place.filter(|_| is_done) {
                    self.phase = Phase::Solved;
                    self.learning.add(Entry::Stage(self.outline.id.clone(), place, self.stars()), cx);
                }
                cx.announce_after_move(if is_done {
                    learn::stage_done(self.stars())
                } else {
                    self.moves_left()
                });
            }
            Ruling::Wrong(record, why) => {
                board.continue_as(&record);
                (self.mark, self.advice, self.slips) = (None, why.clone(), self.slips.saturating_add(1));
                self.refute(position, cx);
                cx.announce(why.then(learn::taken_back()));
            }
        }
    }

    /// Plays the next move of a wrong line, or after its last takes it back. The reason is being read out, so the moves are not.
    fn refute(&mut self, position: usize, cx: &mut Context) {
        let Some(board) = &mut self.board else { return };
        if board.next_move().is_none() {
            return self.take_back();
        }
        cx.respond(board.step(cx.now).unspoken());
        let pause = if board.next_move().is_some() { BETWEEN_MOVES } else { AT_THE_END };
        self.phase = Phase::Refuting(cx.wait(pause), position);
    }

    fn take_back(&mut self) {
        if let (Phase::Refuting(_, position), Some(board)) = (&self.phase, &mut self.board) {
            board.go_to(*position);
            self.phase = Phase::Trying;
        }
    }

    fn can_hint(&self) -> bool {
        match self.phase {
            Phase::Trying => {
                self.mark.is_none() && self.board.as_ref().is_some_and(|board| board.has_choice())
            }
            Phase::Refuting(..) => true,
            _ => false,
        }
    }

    /// From the idea, that is the stage that was left, or else the first that is not solved.
    fn go_on(&mut self, cx: &mut Context) -> Transition {
        let stars = self.learning.progress.stars(&self.outline.id, self.outline.stages);
        let first = self.left_at.or(stars.iter().position(|&stars| stars == 0)).unwrap_or(0);
        match self.place.map_or(first, |place| place + 1) {
            place if place < stars.len() => self.set(Some(place), cx),
            _ => return Transition::Push(Route::ChapterEnd(self.outline.id.clone(), stars)),
        }
        Transition::Stay
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) -> Transition {
        self.learning.on_event(event, cx);
        let is_setting = matches!(self.phase, Phase::Setting(_));
        match &mut self.phase {
            Phase::Setting(request) | Phase::Asking(request) => match request.answer(event, cx) {
                Some(Answer::Stage(task)) => self.take_task(task, cx),
                Some(Answer::Ruling(ruling)) => self.take_ruling(ruling, cx),
                _ if request.has_failed() && is_setting => return Transition::Close,
                _ if request.has_failed() => self.phase = Phase::Trying,
                _ => {}
            },
            Phase::Showing(timer) if event.ends(*timer) => self.show_next(cx),
            &mut Phase::Refuting(timer, position) if event.ends(timer) => self.refute(position, cx),
            _ => {}
        }
        Transition::Stay
    }
}

impl<P> Feature<P> for Chapter {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        match msg {
            Msg::Idea => {
                self.left_at = self.place.or(self.left_at);
                self.set(None, cx);
            }
            Msg::Hint if self.can_hint() => {
                self.take_back();
                self.ask(None, cx);
            }
            Msg::Hint => {}
            Msg::Again => self.set(self.place, cx),
            Msg::TakeBack => self.take_back(),
            Msg::Next => return self.go_on(cx),
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, _: &mut P, cx: &mut Context) -> Transition {
        self.hear(event, cx)
    }

    fn on_board(&mut self, input: BoardInput, _: &mut P, cx: &mut Context) -> Transition {
        let Some((mv, next)) = self.board.as_mut().map(|board| board.choose(input, cx)) else {
            return Transition::Stay;
        };
        if mv.is_some() {
            self.ask(mv, cx);
        }
        next
    }

    fn on_key(&self, key: Keystroke, _: &P) -> Option<Action<Msg>> {
        Some(Action::Own(match (key.key, key.shortcut) {
            (Some(Key::Enter), _)
                if matches!(self.phase, Phase::Showing(_) | Phase::Shown | Phase::Solved) =>
            {
                Msg::Next
            }
            (_, Some(Shortcut::Hint)) => Msg::Hint,
            (_, Some(Shortcut::Undo)) => Msg::TakeBack,
            (_, Some(Shortcut::Restart)) => Msg::Again,
            (_, Some(Shortcut::Pause)) => return Some(Action::Go(Route::Back)),
            _ => return None,
        }))
    }

    fn board<'a>(&'a self, _: &'a P) -> Option<Board<'a>> {
        let mark = self.mark.as_deref();
        let marks = if self.place.is_some() {
            Marks { best: mark, played: None }
        } else {
            Marks { best: None, played: mark }
        };
        Some(Board { marks, ..Board::new(self.board.as_deref()?, matches!(self.phase, Phase::Trying)) })
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Chapter(self.outline.id.clone(), self.place))
    }
}
