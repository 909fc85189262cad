//! A chapter's board. This is all of a chapter that depends on the game.

use tinygames_core::{Game, History};
use tinygames_text::Message;
use tinygames_ui::{Outcome, Screen, Session, motion::Millis};

use crate::kit::{AnySession, BoardInput, Context, Transition, action_of, follow_up};

/// A session whose moves are made only once the coach has ruled on them.
pub trait RuledBoard: AnySession {
    /// Takes input, and gives the move if it makes one whole.
    fn choose(&mut self, input: BoardInput, cx: &mut Context) -> (Option<String>, Transition);

    /// Takes a record that goes on from the position shown, for [`RuledBoard::step`] to play.
    fn continue_as(&mut self, record: &str);

    /// The move that [`RuledBoard::step`] would make.
    fn next_move(&self) -> Option<String>;

    fn step(&mut self, now: Millis) -> Outcome;

    fn go_to(&mut self, position: usize);

    /// Readies the board for a hint.
    fn ready_for(&mut self, mv: &str);

    /// Whether there is more than one move.
    fn has_choice(&self) -> bool;

    /// How to make the next move. Unless the player `is_new`, that is only how to finish one that is half made.
    fn instruction(&self, is_new: bool) -> Message;
}

/// Gives the board of a record, at its first position.
pub type Open = fn(&str) -> Option<Box<dyn RuledBoard>>;

pub fn open<S: Screen>(record: &str) -> Option<Box<dyn RuledBoard>> {
    let mut history = History::from_record(record).ok()?;
    history.seek(0);
    Some(Box::new(Session::<S>::for_exercise(history)))
}

impl<S: Screen> RuledBoard for Session<S> {
    fn choose(&mut self, input: BoardInput, cx: &mut Context) -> (Option<String>, Transition) {
        let Some((action, via)) = action_of(self, input, cx) else { return (None, Transition::Stay) };
        let prompt = self.prompt();
        let (mv, outcome) = match Session::choose(self, action, via, cx.now) {
            Ok(mv) => (Some(mv.to_string()), Outcome::default()),
            Err(outcome) => (None, *outcome),
        };
        (mv, follow_up(input, via, outcome, self.prompt() != prompt, cx))
    }

    fn continue_as(&mut self, record: &str) {
        History::from_record(record).into_iter().for_each(|history| Session::continue_as(self, history));
    }

    fn next_move(&self) -> Option<String> {
        self.history().line().get(self.position()).map(ToString::to_string)
    }

    fn step(&mut self, now: Millis) -> Outcome {
        self.redo(now)
    }

    fn go_to(&mut self, position: usize) {
        self.seek(position);
    }

    fn ready_for(&mut self, mv: &str) {
        mv.parse().into_iter().for_each(|mv| self.suggest(mv));
    }

    fn has_choice(&self) -> bool {
        self.history().game().legal_moves().len() > 1
    }

    fn instruction(&self, is_new: bool) -> Message {
        let usual = S::for_exercise(self.view()).prompt(self.view());
        Some(self.prompt()).filter(|prompt| is_new || *prompt != usual).unwrap_or_default()
    }
}
