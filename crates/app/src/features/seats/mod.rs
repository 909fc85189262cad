//! The choice of players for a new table or a new pad.

mod view;

use std::ops::RangeInclusive;

use tinygames_core::{
    Game, Options, Seed,
    pad::{self, Pad},
    table::{Level, Name, Player, SEATS, Table},
};
use tinygames_text::{Message, name_taken, together};
use tinygames_ui::Screen;

use crate::kit::{Context, Feature, NewGame, OwnGame, Route, Seats, Transition, options_of, rules_of};

/// The fields of a new table.
pub struct SeatsForm<S: Screen> {
    /// Each seat's name as it is typed, and its level if it is a computer's.
    seats: Vec<(String, Option<Level>)>,
    kind: Seats,
    options: Options<S::Game>,
    has_real_dice: bool,
    /// Why the table could not be started.
    fault: Message,
}

/// What can be done in that dialog.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// The field for the name of the seat at this place holds this.
    Name(usize, String),
    /// Gives that seat to a computer, or to a person.
    Level(usize, Option<Level>),
    /// Adds a seat.
    AddSeat,
    /// Takes one away.
    RemoveSeat(usize),
    /// Chooses real dice, or ours.
    RealDice(bool),
    /// Takes the options in this query.
    Options(String),
    /// Starts the table that the fields describe.
    Start,
}

impl<S: Screen> SeatsForm<S> {
    /// With the seats of last time.
    pub(crate) fn new(kind: Seats, game: &OwnGame<S>, cx: &Context) -> Self {
        let known =
            cx.settings.players().into_iter().map(|player| (player.name.as_str().to_owned(), player.level));
        let mut seats = if cx.last_seats.is_empty() { known.collect() } else { cx.last_seats.clone() };
        seats.retain(|(_, level)| kind != Seats::Pad || level.is_none());
        let has_real_dice = game.is_followed() && game.seating.is_some();
        let mut form =
            Self { seats, kind, options: game.history().options(), has_real_dice, fault: Message::default() };
        form.seats.resize(form.seats.len().clamp(*SEATS.start(), *form.counts().end()), Default::default());
        form
    }

    /// How many players there may be.
    fn counts(&self) -> RangeInclusive<usize> {
        if self.kind == Seats::Pad { pad::PLAYERS } else { SEATS }
    }

    /// People alone keep real dice on a pad. Beside a computer they enter them.
    fn offers_real_dice(&self) -> bool {
        self.kind == Seats::OneDevice
            && S::ENTRY.is_some()
            && self.seats.iter().any(|(_, level)| level.is_some())
    }

    fn game(&self, players: Vec<Player>, seed: Seed) -> NewGame {
        let table = |players| Table::in_turns(self.options, seed, players, 0).to_text();
        match self.kind {
            Seats::Pad => NewGame::Pad(Pad::new(
                rules_of(self.options),
                seed,
                players.into_iter().map(|player| player.name),
            )),
            Seats::OneDevice => NewGame::Table(table(players), self.has_real_dice && self.offers_real_dice()),
            Seats::ByLink => NewGame::ByLink(table(players)),
        }
    }

    fn players(&self) -> Result<Vec<Player>, Message> {
        let mut players: Vec<Player> = Vec::new();
        for (typed, level) in &self.seats {
            let too_long = || together::name_too_long(players.len() + 1, Name::LONGEST);
            let player = match level {
                Some(level) => Player::computer(*level),
                None => Player::person(Name::new(typed).ok_or_else(too_long)?),
            };
            players.push(player);
        }
        name_taken(&players).map_or(Ok(players), Err)
    }
}

impl<S: Screen, P> Feature<P> for SeatsForm<S> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        let (count, counts) = (self.seats.len(), self.counts());
        match msg {
            Msg::Name(place, text) if place < count => self.seats[place].0 = text,
            Msg::Level(place, level) if place < count => self.seats[place].1 = level,
            Msg::AddSeat if count < *counts.end() => self.seats.push(Default::default()),
            Msg::RemoveSeat(place) if count > place.max(*counts.start()) => drop(self.seats.remove(place)),
            Msg::RealDice(is_real) => self.has_real_dice = is_real,
            Msg::Options(query) => self.options = options_of(&query),
            Msg::Start if S::Game::TAKES_TURNS => match self.players() {
                Ok(players) => {
                    cx.settings.keep_players(&*cx.device, &players);
                    return Transition::Go(Route::Play(self.game(players, cx.device.random())));
                }
                Err(fault) => self.fault = fault,
            },
            Msg::Name(..) | Msg::Level(..) | Msg::AddSeat | Msg::RemoveSeat(_) | Msg::Start => {}
        }
        cx.last_seats.clone_from(&self.seats);
        Transition::Stay
    }
}
