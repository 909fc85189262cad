//! One position, at which the player tries until they find a good move or ask for the answer.
//! A review's lessons and the puzzles are both this. It has a copy of the position, and so can alter no game.

use tinygames_core::{History, Seed};
use tinygames_text::{Message, page, practice};
use tinygames_ui::{Change, Marks, Move, Outcome, Screen, Session, View, motion::Millis};

use super::{command::Solving, context::Context};
use crate::protocol::{Answer, Note, Question, Ticket};

/// The milliseconds for which a poor try stays on the board, and for which the answer is marked before it is played.
const PAUSE: u32 = 1200;

/// How far the player has got. `V` is the game's view.
#[derive(Debug, Clone, PartialEq)]
pub enum Phase<V> {
    /// The board waits for a move.
    Trying,
    /// The coach has this question, and may have said how far it has got.
    Waiting(Ticket, Question<V>, Option<u8>),
    /// A poor try stands on the board until this timer runs out.
    Missed(Ticket),
    /// The player has found a good move.
    Solved,
    /// The coach has given the answer, which it plays when this timer runs out.
    Answered(Option<Ticket>),
}

/// A position to solve.
pub struct Exercise<S: Screen> {
    pub(super) session: Session<S>,
    /// How many moves lead to the position.
    position: usize,
    view: View<S>,
    /// What the player is asked to do.
    task: Message,
    /// The move that was made here in a game.
    mistake: Option<String>,
    phase: Phase<View<S>>,
    /// The coach's last word.
    pub(super) note: Note,
    /// Whether the first try was good, once there has been one or the answer has been given.
    pub(super) first_try: Option<bool>,
}

impl<S: Screen> Exercise<S> {
    /// Sets the position at which the history stands.
    pub(super) fn new(history: &History<S::Game>, mistake: Option<String>, task: Message) -> Self {
        let view = history.view();
        // The game that a mistake comes from may still be in play, so a try must not show its next tile, dice or clue.
        let other_seed = Seed::new(history.seed().get() ^ 1).ok().filter(|_| mistake.is_some());
        let history = other_seed
            .and_then(|seed| History::from_view(&view, seed).ok())
            .unwrap_or_else(|| history.standing());
        Self {
            position: history.moves().len(),
            session: Session::new(history, ""),
            view,
            task,
            mistake,
            phase: Phase::Trying,
            note: Note::default(),
            first_try: None,
        }
    }

    /// How far the player has got.
    pub fn phase(&self) -> &Phase<View<S>> {
        &self.phase
    }

    /// Whether a good move is known.
    pub fn is_done(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Answered(_))
    }

    /// Whether the board shows what came of a move, and not the position.
    pub(super) fn is_played(&self) -> bool {
        self.session.history().moves().len() > self.position
    }

    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        matches!(self.phase, Phase::Waiting(awaited, ..) if awaited == ticket)
    }

    /// What stands above the reason.
    pub(super) fn prompt(&self) -> Message {
        let said = self.note.said.clone();
        match self.phase {
            Phase::Waiting(.., Some(_)) => page::coach_is_thinking(),
            Phase::Solved => practice::well_found().then(said),
            Phase::Answered(_) => said,
            _ if said.is_empty() => self.task.clone(),
            _ => said.then(practice::try_another()),
        }
    }

    pub(super) fn marks(&self) -> Marks<Move<S>> {
        if !self.is_done() || self.is_played() {
            return Marks::NONE;
        }
        Marks {
            best: self.note.best.parse().ok(),
            played: self.mistake.as_ref().and_then(|mv| mv.parse().ok()),
        }
    }

    /// Follows up an input on the board. A whole move goes to the coach.
    pub(super) fn tried(&mut self, outcome: Outcome, context: &mut Context<View<S>>) {
        let made = self.session.history().moves().last().filter(|_| outcome.change == Change::Move);
        if let Some(mv) = made.map(ToString::to_string) {
            self.ask(
                Question::Judge { view: self.view.clone(), mv, mistake: self.mistake.clone() },
                None,
                context,
            );
        }
        context.respond(outcome);
    }

    pub(super) fn obey(&mut self, command: Solving, context: &mut Context<View<S>>) {
        match command {
            Solving::Answer => self.ask_for_answer(context),
            Solving::Before => {
                context.announce(if self.is_played() {
                    practice::position_again()
                } else {
                    Message::default()
                });
                self.show_position();
            }
            Solving::After => context.respond(self.play_move(context.now)),
            Solving::Next => {}
        }
    }

    fn ask_for_answer(&mut self, context: &mut Context<View<S>>) {
        if matches!(self.phase, Phase::Trying | Phase::Missed(_)) {
            self.session.seek(self.position);
            self.ask(
                Question::Solve { view: self.view.clone(), mistake: self.mistake.clone() },
                None,
                context,
            );
        }
    }

    fn ask(&mut self, question: Question<View<S>>, progress: Option<u8>, context: &mut Context<View<S>>) {
        self.phase = Phase::Waiting(context.ask(question.clone()), question, progress);
    }

    pub(super) fn answered(&mut self, ticket: Ticket, answer: Answer, context: &mut Context<View<S>>) {
        let Phase::Waiting(awaited, question, _) = &self.phase else { return };
        match answer {
            _ if *awaited != ticket => {}
            Answer::Working(percent) => self.ask(question.clone(), Some(percent), context),
            Answer::Note(note) => {
                self.phase = match question {
                    Question::Judge { .. } if note.passes() => Phase::Solved,
                    Question::Judge { .. } => Phase::Missed(context.wait(PAUSE)),
                    _ => Phase::Answered(Some(context.wait(PAUSE))),
                };
                self.first_try.get_or_insert(matches!(self.phase, Phase::Solved));
                self.note = note;
                context.announce(self.prompt().then(self.note.why.clone()));
            }
            _ => {}
        }
    }

    pub(super) fn timer(&mut self, ticket: Ticket, context: &mut Context<View<S>>) {
        match self.phase {
            Phase::Missed(awaited) if awaited == ticket => self.show_position(),
            // The reason may still be being read out, so the move is not.
            Phase::Answered(Some(awaited)) if awaited == ticket => {
                context.respond(self.play_move(context.now).unspoken())
            }
            _ => {}
        }
    }

    /// Puts the position back on the board.
    fn show_position(&mut self) {
        match &mut self.phase {
            Phase::Waiting(..) => return,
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
