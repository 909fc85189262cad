//! The first position in which two games with one seed went different ways.

use tinygames_core::{Game, table::Table};
use tinygames_text::Message;

use crate::{
    kit::{Context, Event, Request},
    protocol::{Answer, Question, Rivals},
};

pub(super) struct Parting {
    /// How many moves the games share.
    pub position: usize,
    pub request: Request,
    /// The names of the two moves and the place of the better, once the coach has answered.
    pub moves: Option<([Message; 2], Option<usize>)>,
}

impl Parting {
    /// `None` unless it is a finished duel whose games differ in some move.
    pub fn of<G: Game>(table: &Table<G>, cx: &mut Context) -> Option<Self> {
        let [own, rival] = table.seats() else { return None };
        let mut pairs = own.history.moves().iter().zip(rival.history.moves()).enumerate();
        let (position, (first, second)) =
            pairs.find(|(_, (a, b))| a != b).filter(|_| table.is_duel() && table.is_over())?;
        let mut history = own.history.clone();
        history.seek(position);
        let question =
            Question::Compare { view: history.view(), moves: [first.to_string(), second.to_string()] };
        Some(Self { position, request: Request::ask(&question, &Rivals::default(), cx), moves: None })
    }

    pub fn on_event(&mut self, event: &Event, cx: &mut Context) {
        if let Some(Answer::Compared(names, better)) = self.request.answer(event, cx) {
            self.moves = Some((names, better));
        }
    }
}
