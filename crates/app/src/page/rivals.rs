//! What the coach is told of the other seats, in a game of turns, and each seat's chance of winning.

use tinygames_core::{Game, table::Table};
use tinygames_ui::Screen;

use super::{app::App, effect::Effect};
use crate::protocol::{Answer, Question, Rivals, Ticket};

/// How many of a seat's latest rounds the coach is told about. It plays to win only in the last three of a game.
const ROUNDS: usize = 3;

/// Each seat's chance of winning, which is worked out again after each turn.
#[derive(Debug, Default)]
pub(super) struct Chances {
    /// From 0 to 1. There are none until the coach has answered.
    pub seats: Vec<f64>,
    /// The rounds and the scores that were last asked about.
    asked: Vec<(usize, u64)>,
    awaited: Option<Ticket>,
}

fn rivals_of<G: Game>(table: &Table<G>, place: usize) -> Rivals<G::View> {
    let round = table.seats()[place].round();
    (round.saturating_sub(ROUNDS)..=round).map(|round| (round, table.rivals_in(round, place))).collect()
}

impl<S: Screen> App<S> {
    /// Adds the rivals to each question that the last input has led to, if it is about a seat.
    pub(super) fn tell_of_rivals(&mut self) {
        let seat = match (&self.comparison, &self.game.seating) {
            (Some(comparison), _) => {
                Some((&comparison.table, comparison.reviewed.unwrap_or(comparison.reports.len())))
            }
            (_, Some(seating)) if self.mode.is_own_game() => Some((&seating.table, seating.on_board)),
            _ => None,
        };
        let Some((table, place)) =
            seat.filter(|(table, place)| S::Game::TAKES_TURNS && *place < table.seats().len())
        else {
            return;
        };
        for effect in &mut self.context.effects {
            if let Effect::Ask(_, question) = effect
                && question.heeds_rivals()
            {
                *question = Question::Against(
                    rivals_of(table, place),
                    Box::new(std::mem::replace(question, Question::More)),
                );
            }
        }
    }

    pub(super) fn keep_chances(&mut self) {
        let is_open =
            |table: &Table<S::Game>| S::Game::TAKES_TURNS && !table.is_over() && !table.awaits_rival();
        let Some(seating) = self.game.seating.as_mut().filter(|seating| is_open(&seating.table)) else {
            return;
        };
        let seats = seating.table.seats();
        let state = Vec::from_iter(seats.iter().map(|seat| (seat.round(), seat.history.game().score())));
        if seating.chances.asked != state {
            let question = Question::Chances(seats.iter().map(|seat| seat.history.view()).collect());
            (seating.chances.asked, seating.chances.awaited) = (state, Some(self.context.ask(question)));
        }
    }

    pub(super) fn chances_await(&self, ticket: Ticket) -> bool {
        self.game.seating.as_ref().is_some_and(|seating| seating.chances.awaited == Some(ticket))
    }

    /// Nobody has asked for them, so if they cannot be had they are left out with no notice.
    pub(super) fn answered_chances(&mut self, answer: Option<Answer>) {
        let Some(seating) = &mut self.game.seating else { return };
        match answer {
            Some(Answer::Working(_)) => seating.chances.asked.clear(),
            Some(Answer::Chances(chances)) => seating.chances.seats = chances,
            _ => seating.chances.seats.clear(),
        }
    }
}
