//! The other seats of the player's game, when it is at a table or in a duel.

use serde::Serialize;
use tinygames_core::{
    Game, History,
    table::{Level, Seat, Table},
};
use tinygames_text::{Message, Roster, mark_of, together};

/// A table, and which of its seats is on the board.
pub struct Seating<G: Game> {
    /// The seat on the board is as it was last saved.
    pub(crate) table: Table<G>,
    pub(crate) on_board: usize,
    /// In a duel, the rival's score as each round was reached.
    pace: Vec<u64>,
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

impl SeatView {
    /// A person's.
    pub(crate) fn of(name: &Message, score: u64, over: bool) -> Self {
        Self { name: name.to_string(), level: None, score, over }
    }
}

impl<G: Game> Seating<G> {
    pub(crate) fn new(table: Table<G>) -> Self {
        let pace = if table.is_duel() { table.seats()[Table::<G>::RIVAL].pace() } else { Vec::new() };
        Self { on_board: table.turn(), table, pace }
    }

    /// The seat on the board.
    pub(crate) fn seat(&self) -> &Seat<G> {
        &self.table.seats()[self.on_board]
    }

    /// Whether the board is with a person, and it is their turn.
    pub(crate) fn is_persons_turn(&self) -> bool {
        self.table.is_over() || self.on_board == self.table.turn() && self.seat().player.level.is_none()
    }

    pub(crate) fn roster(&self) -> Roster {
        Roster::own(self.table.standings())
    }

    pub(crate) fn name_on_board(&self) -> Message {
        self.roster().names.swap_remove(self.on_board)
    }

    /// What to say in place of the screen's prompt, where a duel or a turn begins.
    pub(crate) fn prompt(&self, prompt: Message) -> Message {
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
                    seat => together::dare(names.swap_remove(rival), seat.score, mark_of(seat)),
                }
            }
        }
    }

    /// Gives a duel's rival the game that the computer has played.
    pub(crate) fn set_rival_game(&mut self, history: History<G>) {
        let rival = self.table.seat_mut(Table::<G>::RIVAL);
        rival.history = history;
        self.pace = rival.pace();
    }

    /// A seat's score, and whether its game is over. A duel's rival is shown only as far as the player has got.
    pub(crate) fn shown(&self, place: usize) -> (u64, bool) {
        let game = self.table.seats()[place].history.game();
        let is_paced = place != self.on_board && !self.table.is_over();
        match self.pace.get(self.seat().round()).filter(|_| is_paced) {
            Some(&score) => (score, false),
            None => (game.score(), game.is_over()),
        }
    }

    pub(crate) fn view(&self) -> TableView {
        let names = self.roster().names;
        let seat = |(place, seat): (usize, &Seat<G>)| {
            let (score, over) = self.shown(place);
            SeatView { name: names[place].to_string(), level: seat.player.level, score, over }
        };
        TableView { turn: self.on_board, seats: self.table.seats().iter().enumerate().map(seat).collect() }
    }
}
