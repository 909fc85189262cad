//! Every seat's review, side by side. It has a copy of its table, and so can alter no game.

mod parting;
mod view;

use parting::Parting;
use tinygames_core::table::Table;
use tinygames_saves::{SentGame, link::Opponents};
use tinygames_text::{Roster, together};
use tinygames_ui::Screen;

use crate::{
    kit::{Context, Event, Feature, Job, NewGame, Request, Route, Transition, Viewed},
    protocol::{Answer, Question, Report, Rivals},
};

/// A table's reviews, as far as they have got.
pub struct Comparison<S: Screen> {
    table: Table<S::Game>,
    text: String,
    /// Whether the table came by a link.
    is_shared: bool,
    roster: Roster,
    /// Those of the first seats.
    reports: Vec<Report>,
    /// That of the next seat, until they are all done.
    request: Option<Request>,
    parting: Option<Parting>,
}

/// What can be done with a comparison.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Opens the review of the seat at this place.
    Review(usize),
    /// Opens the first seat's review where the games parted.
    Parting,
    /// Goes on with a table that was shared before its end.
    PlayOn,
    /// Asks the coach again, after it has failed.
    Retry,
}

impl<S: Screen> Comparison<S> {
    pub(crate) fn open(text: String, is_shared: bool, cx: &mut Context) -> Option<Self> {
        let table = Table::parse(&text)
            .map_err(|error| cx.notify(together::link_not_opened().then((&error).into())))
            .ok()?;
        if is_shared && table.is_over() && table.standings().is_with_a_friend() {
            cx.store(Job::KeepResults(table.people().map(SentGame::of).collect()));
        }
        let roster = if is_shared { Roster::shared } else { Roster::own }(table.standings());
        let parting = Parting::of(&table, cx);
        let mut comparison =
            Self { table, text, is_shared, roster, reports: Vec::new(), request: None, parting };
        // Nobody's play is judged while the game goes on.
        if comparison.table.is_over() {
            comparison.review_next_seat(cx);
        }
        Some(comparison)
    }

    fn review_next_seat(&mut self, cx: &mut Context) {
        let place = self.reports.len();
        self.request = self.table.seats().get(place).map(|seat| {
            let question = Question::<()>::Review { record: seat.history.record(), stored: None };
            Request::ask(&question, &Rivals::of(&self.table, place), cx)
        });
    }

    fn seat(&self, place: usize) -> Option<Viewed> {
        let seat = self.table.seats().get(place)?;
        let is_rival = self.table.is_duel() && place == Table::<S::Game>::RIVAL;
        Some(Viewed {
            rivals: Rivals::of(&self.table, place),
            is_own: !self.is_shared && !is_rival && seat.player.level.is_none(),
            ..Viewed::of(seat.history.standing().record())
        })
    }

    fn can_play_on(&self) -> bool {
        self.is_shared && !self.table.is_duel() && !self.table.is_over()
    }
}

impl<S: Screen, P> Feature<P> for Comparison<S> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        match msg {
            Msg::Review(place) => {
                return self
                    .seat(place)
                    .map_or(Transition::Stay, |seat| Transition::Push(Route::Review(seat)));
            }
            Msg::PlayOn if self.can_play_on() => {
                return Transition::Go(Route::Play(NewGame::Address(
                    Opponents::Turn(self.text.clone()).after(String::new()),
                )));
            }
            Msg::PlayOn => {}
            Msg::Parting => {
                let position = self.parting.as_ref().map(|parting| parting.position);
                return self.seat(0).map_or(Transition::Stay, |seat| {
                    Transition::Push(Route::Review(Viewed { position, ..seat }))
                });
            }
            Msg::Retry => self
                .request
                .iter_mut()
                .chain(self.parting.as_mut().map(|parting| &mut parting.request))
                .filter(|request| request.has_failed())
                .for_each(|request| request.retry(cx)),
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, _: &mut P, cx: &mut Context) -> Transition {
        self.parting.iter_mut().for_each(|parting| parting.on_event(event, cx));
        if let Some(Answer::Review(report)) =
            self.request.as_mut().and_then(|request| request.answer(event, cx))
            && report.progress.is_none()
        {
            self.reports.push(*report);
            self.review_next_seat(cx);
        }
        Transition::Stay
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Comparison(self.text.clone(), self.is_shared))
    }
}
