//! The player's game when it has other seats: which of them is on the board, and how they are saved.

use tinygames_core::{
    Game,
    table::{Player, Seat, Table},
};
use tinygames_saves::{Edit, Ranked, SentGame, Start};
use tinygames_text::{Roster, together};
use tinygames_ui::{Roles, Screen, Session};

use super::OwnGame;
use crate::{
    kit::{
        context::Context,
        event::{Change, Event},
        ranking,
        route::{Route, Viewed},
        seating::{SeatView, Seating, TableView},
    },
    protocol::Rivals,
};

impl<S: Screen> OwnGame<S> {
    /// Gives other seats to a game that has just been started from the table's last.
    pub(crate) fn seat(&mut self, table: Table<S::Game>, cx: &mut Context) {
        let edit = if table.seats()[table.turn()].assisted { Edit::Help } else { Edit::Details };
        self.take_seats(table, "");
        self.save(edit, cx);
    }

    pub(super) fn take_stored_seats(&mut self, draft: &str) {
        self.seating = None;
        if let Some(table) = self.details().table(self.history()) {
            self.take_seats(table, draft);
        }
    }

    pub(super) fn take_seats(&mut self, table: Table<S::Game>, draft: &str) {
        let turn = table.turn();
        self.seating = Some(Seating::new(table));
        self.put_on_board(turn, draft);
    }

    /// A computer's dice are always the seed's.
    pub(super) fn put_on_board(&mut self, place: usize, draft: &str) {
        let roles = self.roles();
        let Some(seating) = &mut self.seating else { return };
        seating.on_board = place;
        let seat = seating.seat();
        let roles = if seat.player.level.is_none() { roles } else { Roles::Seeded };
        self.session = Session::with_roles(seat.history.clone(), draft, roles);
    }

    /// Gives the board to the seat whose turn it is. False if that has it already.
    pub(crate) fn hand_over(&mut self, cx: &mut Context) -> bool {
        let seating = self.seating.as_ref().filter(|seating| seating.on_board != seating.table.turn());
        let Some(turn) = seating.map(|seating| seating.table.turn()) else { return false };
        self.put_on_board(turn, "");
        cx.raise(Event::Game(Change::HandedOver));
        true
    }

    /// What `window.tinygames.table()` gives: a pad's players, a table's seats, or the player and every rival with their seed.
    pub(crate) fn table_view(&self) -> Option<TableView> {
        if let Some(pad) = self.pad() {
            let Roster { names, standings, .. } = Roster::own(pad.standings());
            let seat = |place: usize| {
                SeatView::of(&names[place], standings.seats[place].score, !pad.can_roll(place))
            };
            return Some(TableView {
                turn: pad.turn().unwrap_or(0),
                seats: (0..names.len()).map(seat).collect(),
            });
        }
        let own = Seat::new(Player::default(), self.history().clone());
        let alone = TableView {
            turn: 0,
            seats: vec![SeatView::of(&together::you(), own.history.game().score(), self.is_over())],
        };
        let mut view = self.seating.as_ref().map_or(alone, Seating::view);
        for rival in self.other_rivals() {
            let so_far = rival
                .game
                .seat::<S::Game>()
                .ok()
                .filter(|_| !self.is_over())
                .and_then(|seat| seat.pace().get(own.round()).copied());
            view.seats.push(SeatView::of(
                &ranking::name(rival),
                so_far.unwrap_or(rival.standing.score),
                so_far.is_none(),
            ));
        }
        Some(view).filter(|view| view.seats.len() > 1)
    }

    /// The friends in its ranking, but for one who has a seat in its duel.
    pub(crate) fn other_rivals(&self) -> impl Iterator<Item = &Ranked> {
        let seated =
            self.seating.as_ref().and_then(|seating| seating.table.people().nth(1)).map(SentGame::of);
        self.ranking
            .others()
            .filter(move |rival| !seated.as_ref().is_some_and(|seated| seated.is_one_with(&rival.game)))
    }

    /// What the coach is told of the other seats.
    pub(crate) fn rivals(&self) -> Rivals {
        self.seating.as_ref().map(|seating| Rivals::of(&seating.table, seating.on_board)).unwrap_or_default()
    }

    /// The way to the review of every seat, or else of the player's game so far. A rival's moves are kept for the end.
    pub(crate) fn review_route(&self) -> Route {
        match self.seating.as_ref().map(|seating| &seating.table) {
            Some(table) if !table.is_duel() || table.is_decided() => {
                Route::Comparison(table.to_text(), false)
            }
            _ => Route::Review(Viewed::default()),
        }
    }

    /// Brings the table up to date with the board.
    pub(super) fn note_seats(&mut self, edit: Edit) {
        let Some(seating) = &mut self.seating else { return };
        let place = seating.on_board;
        let seat = seating.table.seat_mut(place);
        seat.history.clone_from(self.session.history());
        seat.assisted |= matches!(edit, Edit::Help | Edit::Retake);
        seat.practice = self.autosave.details().practice;
        // A move in a duel leaves the rival's game as it was written, however long that is.
        if !seating.table.is_duel() || edit != Edit::Move {
            self.autosave.seat(&seating.table);
        }
    }

    /// Goes back to the person who moved last, in a copy of the game if need be.
    pub(super) fn ready_seats_for_undo(&mut self, needs_copy: bool, cx: &mut Context) {
        let Some(seating) = self.seating.as_ref().filter(|_| !self.session.screen().can_take_back()) else {
            return;
        };
        let mut table = seating.table.clone();
        let Some(place) = table.back_to_a_person() else { return };
        let has_moved = place != seating.on_board || table != seating.table;
        if needs_copy {
            self.switch(self.kept().clone(), Start::AfterTheEnd, None, cx);
        }
        if needs_copy || has_moved {
            self.seating = Some(Seating::new(table));
            self.put_on_board(place, "");
        }
    }
}
