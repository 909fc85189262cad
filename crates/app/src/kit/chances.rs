//! Each seat's chance of winning, in a game of turns. It is worked out again after each turn.

use tinygames_core::{Game, table::Table};
use tinygames_text::{Message, brief_chance};

use super::{context::Context, event::Event, request::Request};
use crate::protocol::{Answer, Question, Rivals};

/// Nobody has asked for them, so if they cannot be had they are left out with no notice.
#[derive(Debug, Default)]
pub struct Chances {
    /// There are none until the coach has answered, or once the game is over.
    pub seats: Vec<Message>,
    /// The rounds and the scores that were last asked about.
    asked: Vec<(usize, u64)>,
    request: Option<Request>,
}

impl Chances {
    /// With figures to show until the coach has answered.
    pub fn starting_with(seats: Vec<Message>) -> Self {
        Self { seats, ..Self::default() }
    }

    pub fn on_event<G: Game>(&mut self, event: &Event, table: &Table<G>, cx: &mut Context) {
        if !G::TAKES_TURNS
            || !tinygames_coach::has_coach(G::SLUG)
            || table.is_over()
            || table.is_rival_playing()
        {
            return *self = Self::default();
        }
        match self.request.as_mut().and_then(|request| request.on_event(event, cx)) {
            Some(Ok(Answer::Chances(chances))) => {
                self.seats = chances.into_iter().map(brief_chance).collect()
            }
            Some(_) => self.seats.clear(),
            None => {}
        }
        let seats = table.seats();
        let standing = Vec::from_iter(seats.iter().map(|seat| (seat.round(), seat.history.game().score())));
        if self.asked != standing {
            let question = Question::Chances(seats.iter().map(|seat| seat.history.view()).collect());
            (self.asked, self.request) = (standing, Some(Request::ask(&question, &Rivals::default(), cx)));
        }
    }
}
