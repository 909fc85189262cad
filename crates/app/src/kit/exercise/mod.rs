//! One position, at which the player tries until they find a good move or ask for the answer.
//! A review's lessons and the puzzles are both this. It has a copy of the position, and so can alter no game.

mod view;

use tinygames_core::{Game, History, Seed};
use tinygames_text::{Message, page, practice};
use tinygames_ui::{
    Change, Key, Marks, Outcome, Screen, Session, View,
    input::{Shortcut, Side},
    motion::Millis,
};
pub(crate) use view::view;

use super::{
    board::{self, Board},
    context::Context,
    controls::Action,
    event::{BoardInput, Event},
    feature::Keystroke,
    request::Request,
    route::{Route, Transition},
};
use crate::protocol::{Answer, Note, Question, Rivals, Ticket};

/// The milliseconds for which a poor try stays on the board, and for which the answer is marked before it is played.
const PAUSE: u32 = 1200;

/// What can be done with it, besides making a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Msg {
    /// Gives up, and asks for the best move.
    Answer,
    /// Puts the position back on the board.
    Before,
    /// Plays the good move on it.
    After,
    /// Goes on to the next, which is for whoever set it to do.
    Next,
}

/// How far the player has got.
#[derive(Debug)]
pub enum Phase {
    /// The board waits for a move.
    Trying,
    /// The coach is judging a try.
    Judging(Request),
    /// The coach is finding the answer.
    Solving(Request),
    /// A poor try stands on the board until this timer runs out.
    Missed(Ticket),
    /// The player has found a good move.
    Solved,
    /// The coach has given the answer, which it plays when this timer runs out.
    Answered(Option<Ticket>),
}

/// A position to solve.
pub struct Exercise<S: Screen> {
    session: Session<S>,
    /// How many moves lead to the position.
    position: usize,
    view: View<S>,
    rivals: Rivals,
    /// What the player is asked to do.
    task: Message,
    /// The move that was made here in a game.
    mistake: Option<String>,
    /// The poor move that the answer is explained against: that mistake, or else the last try, or else one that tempts.
    pub(crate) contrast: Option<String>,
    phase: Phase,
    /// The coach's last word.
    note: Note,
    /// Whether the first try was good, once there has been one or the answer has been given.
    pub(crate) first_try: Option<bool>,
}

impl<S: Screen> Exercise<S> {
    /// Sets the position at which the history stands.
    pub(crate) fn new(
        history: &History<S::Game>,
        mistake: Option<String>,
        rivals: Rivals,
        task: Message,
    ) -> Self {
        let view = history.view();
        // The game that a mistake comes from may still be in play, so a try must not show its next tile, dice or clue.
        let other_seed =
            Seed::new(history.seed().get() ^ 1).ok().filter(|_| mistake.is_some() && !has_ended(history));
        let has_secret = S::ENTRY.is_some_and(|entry| entry.secret_slots(history.options()).is_some());
        let task =
            if has_secret && other_seed.is_some() { task.then(practice::other_secret()) } else { task };
        let history = other_seed
            .and_then(|seed| History::from_view(&view, seed).ok())
            .unwrap_or_else(|| history.standing());
        Self {
            position: history.moves().len(),
            session: Session::for_exercise(history),
            view,
            rivals,
            task,
            contrast: mistake.clone(),
            mistake,
            phase: Phase::Trying,
            note: Note::default(),
            first_try: None,
        }
    }

    /// How far the player has got.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Whether a good move is known.
    pub(crate) fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Answered(_))
    }

    /// Whether the player can still ask for the answer.
    fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Trying | Phase::Missed(_))
    }

    /// Whether the board shows what came of a move, and not the position.
    fn is_played(&self) -> bool {
        self.session.history().moves().len() > self.position
    }

    fn progress(&self) -> Option<u8> {
        if let Phase::Judging(request) | Phase::Solving(request) = &self.phase {
            request.progress()
        } else {
            None
        }
    }

    /// What stands above the reason.
    pub(crate) fn prompt(&self) -> Message {
        let said = self.note.said.clone();
        match self.phase {
            _ if self.progress().is_some() => page::coach_is_thinking(),
            Phase::Solved => practice::well_found().then(said),
            Phase::Answered(_) => said,
            _ if said.is_empty() => self.task.clone(),
            _ => said.then(practice::try_another()),
        }
    }

    pub(crate) fn board(&self) -> Board<'_> {
        let mut board = Board::new(&self.session, matches!(self.phase, Phase::Trying));
        if self.is_done() && !self.is_played() {
            board.marks = Marks { best: Some(&self.note.best), played: self.mistake.as_deref() };
        }
        board
    }

    /// A whole move goes to the coach.
    pub(crate) fn on_board(&mut self, input: BoardInput, cx: &mut Context) -> Transition {
        let Some((action, via)) = board::action_of(&self.session, input, cx) else { return Transition::Stay };
        let prompt = self.session.prompt();
        let outcome = self.session.act(action, via, cx.now);
        if let Some(mv) = self.session.history().moves().last().filter(|_| outcome.change == Change::Move) {
            let question =
                Question::Judge { view: &self.view, mv: mv.to_string(), mistake: self.contrast.clone() };
            self.phase = Phase::Judging(Request::ask(&question, &self.rivals, cx));
        }
        board::follow_up(input, via, outcome, self.session.prompt() != prompt, cx)
    }

    pub(crate) fn update(&mut self, msg: Msg, cx: &mut Context) {
        match msg {
            Msg::Answer if self.is_open() => {
                self.session.seek(self.position);
                let question = Question::Solve { view: &self.view, mistake: self.contrast.clone() };
                self.phase = Phase::Solving(Request::ask(&question, &self.rivals, cx));
            }
            Msg::Before => {
                if self.is_played() {
                    cx.announce(practice::position_again());
                }
                self.show_position();
            }
            Msg::After => cx.respond(self.play_move(cx.now)),
            Msg::Answer | Msg::Next => {}
        }
        // Before and After are pressed in turn, so they keep the focus.
        cx.focus.take_if(|_| matches!(msg, Msg::Before | Msg::After));
    }

    pub(crate) fn on_event(&mut self, event: &Event, cx: &mut Context) {
        match &mut self.phase {
            Phase::Judging(request) | Phase::Solving(request) => {
                if let Some(Answer::Note(note)) = request.answer(event, cx) {
                    self.take_note(note, cx);
                } else if request.has_failed() {
                    self.phase = Phase::Trying;
                    self.show_position();
                }
            }
            Phase::Missed(timer) if event.ends(*timer) => self.show_position(),
            // The reason may still be being read out, so the move is not.
            Phase::Answered(timer) if event.ends(*timer) => cx.respond(self.play_move(cx.now).unspoken()),
            _ => {}
        }
    }

    fn take_note(&mut self, note: Note, cx: &mut Context) {
        self.phase = match self.phase {
            Phase::Judging(_) if note.passes() => Phase::Solved,
            Phase::Judging(_) => Phase::Missed(cx.wait(PAUSE)),
            _ => Phase::Answered(Some(cx.wait(PAUSE))),
        };
        if matches!(self.phase, Phase::Missed(_)) && self.mistake.is_none() {
            self.contrast = Some(note.played.clone());
        }
        self.first_try.get_or_insert(matches!(self.phase, Phase::Solved));
        self.note = note;
        cx.announce(self.spoken());
    }

    /// The prompt with the reason.
    pub(crate) fn spoken(&self) -> Message {
        self.prompt().then(self.note.why.clone())
    }

    /// Puts the position back on the board.
    fn show_position(&mut self) {
        match &mut self.phase {
            Phase::Judging(_) | Phase::Solving(_) => return,
            Phase::Missed(_) => self.phase = Phase::Trying,
            Phase::Answered(timer) => *timer = None,
            Phase::Trying | Phase::Solved => {}
        }
        self.session.seek(self.position);
    }

    /// Plays the good move, once it is known.
    fn play_move(&mut self, now: Millis) -> Outcome {
        match (self.is_played(), &mut self.phase, self.note.best.parse()) {
            (false, Phase::Solved, _) => self.session.redo(now),
            (false, Phase::Answered(timer), Ok(best)) => {
                *timer = None;
                self.session.play(best, now)
            }
            _ => Outcome::default(),
        }
    }
}

/// Whether the game's line of moves goes on to its end.
fn has_ended<G: Game>(history: &History<G>) -> bool {
    let mut whole = history.clone();
    whole.seek(usize::MAX);
    whole.game().is_over()
}

/// What a key does. There is no exercise while the next is on its way.
pub(crate) fn on_key<S: Screen>(exercise: Option<&Exercise<S>>, key: Keystroke) -> Option<Action<Msg>> {
    Some(Action::Own(match (key.key, key.shortcut) {
        (Some(Key::Arrow(Side::Left)), _) | (_, Some(Shortcut::Undo | Shortcut::Restart)) => Msg::Before,
        (Some(Key::Arrow(Side::Right)), _) | (_, Some(Shortcut::Redo)) => Msg::After,
        (Some(Key::Enter), _) if exercise.is_some_and(Exercise::is_done) => Msg::Next,
        (_, Some(Shortcut::Hint)) => Msg::Answer,
        (_, Some(Shortcut::Pause)) => return Some(Action::Go(Route::Back)),
        (_, Some(Shortcut::New)) => return Some(Action::Go(Route::NewGame)),
        _ => return None,
    }))
}
