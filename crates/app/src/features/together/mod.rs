//! The dialog that starts a game with others: a table, a duel with the computer, or a code for a friend.

mod view;

use tinygames_core::{
    Game, Options,
    table::{Level, Name, Player, SEATS, Table},
};
use tinygames_saves::Setup;
use tinygames_text::{Message, name_taken, together};
use tinygames_ui::Screen;

use crate::kit::{Context, Feature, NewGame, OwnGame, Route, Transition, options_of, setup_of};

/// The fields of a new table.
pub struct Together<S: Screen> {
    /// Each seat's name as it is typed, and its level if it is a computer's.
    seats: Vec<(String, Option<Level>)>,
    /// The options, and any seed that was chosen.
    setup: Setup<S::Game>,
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
    /// Starts a duel with the computer.
    Duel(Level),
}

impl<S: Screen> Together<S> {
    /// With the seats of last time.
    pub(crate) fn new(setup: &str, game: &OwnGame<S>, cx: &Context) -> Self {
        let players = cx.settings.players().into_iter();
        let mut seats = Vec::from_iter(players.map(|player| (player.name.as_str().to_owned(), player.level)));
        seats.resize(seats.len().clamp(*SEATS.start(), *SEATS.end()), Default::default());
        let has_real_dice = game.is_followed() && game.seating.is_some();
        Self { seats, setup: setup_of(setup), has_real_dice, fault: Message::default() }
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

    /// The defaults can make a very long game, so in their place a duel has the daily's.
    fn duel_options(&self) -> Options<S::Game> {
        if self.setup.options == Options::default() {
            Options::preset(S::Game::DAILY)
        } else {
            self.setup.options
        }
    }
}

impl<S: Screen, P> Feature<P> for Together<S> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        let start = |table: Table<S::Game>, has_real_dice| {
            Transition::Go(Route::Play(NewGame::Table(table.to_text(), has_real_dice)))
        };
        let (count, seed) = (self.seats.len(), || self.setup.seed.unwrap_or_else(|| cx.device.random()));
        match msg {
            Msg::Name(place, text) if place < count => self.seats[place].0 = text,
            Msg::Level(place, level) if place < count => self.seats[place].1 = level,
            Msg::AddSeat if count < *SEATS.end() => self.seats.push(Default::default()),
            Msg::RemoveSeat(place) if count > place.max(*SEATS.start()) => drop(self.seats.remove(place)),
            Msg::RealDice(is_real) => self.has_real_dice = is_real,
            Msg::Options(query) => self.setup.options = options_of(&query),
            Msg::Duel(level) => {
                return start(Table::against(level, Player::default(), self.duel_options(), seed()), false);
            }
            Msg::Start if S::Game::TAKES_TURNS => match self.players() {
                Ok(players) => {
                    let table = Table::in_turns(self.setup.options, seed(), players.clone(), 0);
                    cx.settings.keep_players(&*cx.device, &players);
                    return start(table, self.has_real_dice);
                }
                Err(fault) => self.fault = fault,
            },
            Msg::Name(..) | Msg::Level(..) | Msg::AddSeat | Msg::RemoveSeat(_) | Msg::Start => {}
        }
        Transition::Stay
    }
}
