//! The other seats of the player's game, when it is at a table or in a duel.

use serde::Serialize;
use tinygames_core::{
    Game, History,
    table::{Level, Seat, Table},
};
use tinygames_text::{Message, Roster, together};

use super::rivals::Chances;
use crate::protocol::Ticket;

/// A table, and which of its seats is on the board.
pub(super) struct Seating<G: Game> {
    /// The seat on the board is as it was last saved.
    pub table: Table<G>,
    pub on_board: usize,
    /// In a duel, the rival's score as each round was reached.
    pace: Vec<u64>,
    /// Whether the computers' moves are made unseen, until a person has the board.
    pub is_skipping: bool,
    pub rival_game: RivalGame,
    pub chances: Chances,
}

/// How the computer's game in a duel is coming on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum RivalGame {
    Idle,
    Asked(Ticket),
    /// The coach has failed, when the player had made so many moves. It is asked again after another.
    Failed(usize),
}

/// What `window.tinygames.table()` gives.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct TableView {
    /// The place of the seat on the board, from 0.
    pub turn: usize,
    /// Every seat.
    pub seats: Vec<SeatView>,
}

/// One seat, as the page shows it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[allow(missing_docs)]
pub struct SeatView {
    pub name: String,
    pub level: Option<Level>,
    pub score: u64,
    pub over: bool,
}

impl<G: Game> Seating<G> {
    pub fn new(table: Table<G>) -> Self {
        let pace = if table.is_duel() { table.seats()[Table::<G>::RIVAL].pace() } else { Vec::new() };
        Self {
            on_board: table.turn(),
            table,
            pace,
            is_skipping: false,
            rival_game: RivalGame::Idle,
            chances: Chances::default(),
        }
    }

    /// The seat on the board.
    pub fn seat(&self) -> &Seat<G> {
        &self.table.seats()[self.on_board]
    }

    /// Each seat's chance of winning, in words, while the game is on and the coach has given them.
    pub fn chances(&self) -> Vec<Message> {
        self.chances
            .seats
            .iter()
            .filter(|_| !self.table.is_over())
            .map(|&chance| tinygames_text::brief_chance(chance))
            .collect()
    }

    pub fn roster(&self) -> Roster {
        Roster::own(self.table.standings())
    }

    pub fn name_on_board(&self) -> Message {
        self.roster().names.swap_remove(self.on_board)
    }

    /// What to say in place of the screen's prompt, where a duel or a turn begins.
    pub fn prompt(&self, prompt: Message) -> Message {
        let rival = Table::<G>::RIVAL;
        match self.table.is_duel() {
            false if self.seat().player.level.is_some() => {
                together::computer_is_playing(self.name_on_board())
            }
            false if self.seat().is_in_mid_round() => prompt,
            false => self.roster().turn(self.on_board).then(prompt),
            true if !self.seat().history.line().is_empty() => prompt,
            true => {
                let Roster { mut names, standings, .. } = self.roster();
                match &standings.seats[rival] {
                    seat if seat.player.level.is_some() => together::computer_dares(names.swap_remove(rival)),
                    seat => together::dare(names.swap_remove(rival), seat.score, seat.assisted),
                }
            }
        }
    }

    /// Gives a duel's rival the game that the computer has played.
    pub fn set_rival_game(&mut self, history: History<G>) {
        let rival = self.table.seat_mut(Table::<G>::RIVAL);
        rival.history = history;
        self.pace = rival.pace();
    }

    /// A seat's score, and whether its game is over. A duel's rival is shown only as far as the player has got.
    pub fn shown(&self, place: usize) -> (u64, bool) {
        let game = self.table.seats()[place].history.game();
        let is_paced = place != self.on_board && !self.table.is_over();
        match self.pace.get(self.seat().round()).filter(|_| is_paced) {
            Some(&score) => (score, false),
            None => (game.score(), game.is_over()),
        }
    }

    pub fn view(&self) -> TableView {
        let names = self.roster().names;
        let seat = |(place, seat): (usize, &Seat<G>)| {
            let (score, over) = self.shown(place);
            SeatView { name: names[place].to_string(), level: seat.player.level, score, over }
        };
        TableView { turn: self.on_board, seats: self.table.seats().iter().enumerate().map(seat).collect() }
    }
}
