//! How a game with others begins: from the dialog, from a link, or as a rematch.

use tinygames_core::{
    Game, History, Options, Record, RecordError,
    table::{Level, Name, Player, SEATS, Table},
};
use tinygames_saves::{
    Setup, Start,
    link::{Address, Opponents},
};
use tinygames_text::{Message, together};
use tinygames_ui::{Outcome, Screen, first_use::LateBox};

use super::{
    app::App,
    command::Together,
    dialog::{self, Dialog},
};
use crate::settings::Settings;

/// The fields of a new table.
#[derive(Debug, PartialEq)]
pub struct TableForm<G: Game> {
    /// Each seat's name as it is typed, and its level if it is a computer's.
    pub(super) seats: Vec<(String, Option<Level>)>,
    pub(super) options: Options<G>,
    pub(super) has_real_dice: bool,
    /// Why the table could not be started.
    pub(super) fault: Message,
}

impl<G: Game> TableForm<G> {
    /// The seats of last time.
    fn new(settings: &Settings, options: Options<G>, has_real_dice: bool) -> Self {
        let players = settings.players().into_iter();
        let mut seats: Vec<_> =
            players.map(|player| (player.name.as_str().to_owned(), player.level)).collect();
        seats.resize(seats.len().clamp(*SEATS.start(), *SEATS.end()), Default::default());
        Self { seats, options, has_real_dice, fault: Message::default() }
    }

    fn fill(&mut self, command: Together) {
        match command {
            Together::Name(place, text) if place < self.seats.len() => self.seats[place].0 = text,
            Together::Level(place, level) if place < self.seats.len() => self.seats[place].1 = level,
            Together::AddSeat if self.seats.len() < *SEATS.end() => self.seats.push(Default::default()),
            Together::RemoveSeat(place) if self.seats.len() > place.max(*SEATS.start()) => {
                drop(self.seats.remove(place))
            }
            Together::RealDice(is_real) => self.has_real_dice = is_real,
            Together::Option(place, value) => dialog::choose(&mut self.options, place, value),
            _ => {}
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
            if !player.name.as_str().is_empty()
                && players.iter().any(|other| other.name.is_like(&player.name))
            {
                return Err(together::name_taken(player.name.as_str()));
            }
            players.push(player);
        }
        Ok(players)
    }
}

/// The options and the seed of the game that an address with opponents asks for.
fn setup_of<G: Game>(address: &Address<G>, opponents: &Opponents) -> Setup<G> {
    let named = address.setup.unwrap_or(Setup::of(Options::default()));
    match opponents {
        Opponents::Rival(_) if named.options == Options::default() => {
            Setup { options: Options::preset(G::DAILY), ..named }
        }
        Opponents::Duel(challenge) => setup_in(&challenge.record).unwrap_or(named),
        Opponents::Code(record) => setup_in(record).unwrap_or(named),
        _ => named,
    }
}

fn setup_in<G: Game>(record: &str) -> Option<Setup<G>> {
    Record::<G>::read(record).ok().map(|record| Setup { options: record.options, seed: Some(record.seed) })
}

/// Where to look for a game with this opponents that is already under way. A link that is refused looks for none.
pub(super) fn search_for<G: Game>(address: &Address<G>, opponents: &Opponents) -> Option<Setup<G>> {
    let setup = setup_of(address, opponents);
    match opponents {
        Opponents::Players(_) | Opponents::Rival(_) => Some(Setup::of(setup.options)),
        _ if opponents.check::<G>().is_err() => None,
        Opponents::Duel(_) => Some(setup),
        Opponents::Code(_) => Some(Setup::of(setup.options)),
        Opponents::Table(_) => address.setup,
    }
}

impl<G: Game, S: Screen<Game = G>> App<S> {
    pub(super) fn open_together(&mut self) {
        let has_real_dice = self.game.is_followed() && self.game.seating.is_some();
        let form = TableForm::new(&self.context.settings, self.game.setup.options, has_real_dice);
        self.dialog = Some(Dialog::Together(LateBox::new(form)));
    }

    pub(super) fn obey_together(&mut self, command: Together) {
        match (command, &mut self.dialog) {
            (Together::Skip, _) => self.skip(),
            (Together::ReviewSeat(place), _) => self.review_seat(place),
            (Together::PlayOn, _) => self.play_on_at_shared_table(),
            (Together::Duel(level), Some(Dialog::Together(_))) => {
                let (options, seed) = (Options::preset(G::DAILY), self.context.device.random());
                self.start_table(Table::against(level, Player::default(), options, seed), false);
            }
            (Together::Start, Some(Dialog::Together(form))) if G::TAKES_TURNS => match form.players() {
                Ok(players) => {
                    self.context.settings.keep_players(&*self.context.device, &players);
                    let table = Table::in_turns(form.options, self.context.device.random(), players, 0);
                    let has_real_dice = form.has_real_dice;
                    self.start_table(table, has_real_dice);
                }
                Err(fault) => form.fault = fault,
            },
            (command, Some(Dialog::Together(form))) => form.fill(command),
            _ => {}
        }
    }

    pub(super) fn start_table(&mut self, table: Table<G>, has_real_dice: bool) {
        let start = if has_real_dice && !table.is_duel() { Start::Followed } else { Start::New };
        self.start(table.seats()[table.last()].history.clone(), start, Setup::of(table.options()));
        self.game.seat(table, &mut self.context);
        self.context.announce_move(self.game.prompt());
    }

    /// Starts a game with the same players. False if the rival was a friend, whose game cannot be played afresh.
    pub(super) fn rematch(&mut self) -> bool {
        let seating = self.game.seating.as_ref();
        let Some(table) = seating.and_then(|seating| seating.table.rematch(self.context.device.random()))
        else {
            return false;
        };
        self.start_table(table, self.game.is_followed());
        true
    }

    /// Starts over with the same players. A second go at a friend's game has the help of the first.
    pub(super) fn start_over_together(&mut self) {
        if self.rematch() {
            return;
        }
        let Some(seating) = &self.game.seating else { return };
        let (own, rival) = (seating.seat(), seating.table.seats()[Table::<G>::RIVAL].clone());
        let Some(mut table) = Table::duel(own.player.clone(), rival) else { return };
        table.seat_mut(Table::<G>::CHALLENGED).assisted = own.assisted || !own.history.line().is_empty();
        self.start_table(table, false);
    }

    /// Brings the opponents that an address asks for, unless the game on the board is that very game, still in play.
    pub(super) fn join(&mut self, address: &Address<G>) -> Result<(), RecordError> {
        let Some(opponents) = &address.opponents else { return Ok(()) };
        let setup = setup_of(address, opponents);
        let seed = setup.seed.unwrap_or_else(|| self.context.device.random());
        let at_table = |players| Table::in_turns(setup.options, seed, players, 0);
        let table = match opponents {
            Opponents::Table(text) => {
                return Table::parse(text).map(|table| self.compare(table, Some(text.clone())));
            }
            Opponents::Code(record) => {
                return History::from_record(record).map(|history| self.crack(history));
            }
            Opponents::Duel(challenge) => challenge.duel(Player::default())?,
            Opponents::Rival(level) if G::TAKES_TURNS => {
                at_table(vec![Player::default(), Player::computer(*level)])
            }
            Opponents::Rival(level) => Table::against(*level, Player::default(), setup.options, seed),
            Opponents::Players(count) => {
                let known =
                    self.context.settings.players().into_iter().filter(|player| player.level.is_none());
                at_table(known.chain(std::iter::repeat_with(Player::default)).take(*count).collect())
            }
        };
        let has_real_dice = address.followed && !table.is_duel();
        let is_in_play = self.game.seating.as_ref().is_some_and(|seating| {
            let has_seed = setup.seed.is_none_or(|seed| seed == seating.table.seats()[0].history.seed());
            has_seed && seating.table.is_like(&table) && !seating.table.is_over()
        });
        if !is_in_play || self.game.is_followed() != has_real_dice {
            self.start_table(table, has_real_dice);
        }
        Ok(())
    }

    /// Starts on a code that a friend has set, unless that is in play.
    pub(super) fn crack(&mut self, history: History<G>) {
        if self.game.is_over() || self.game.history().part(0..0) != history.part(0..0) {
            self.start(history.clone(), Start::New, Setup::repeating(&history));
            self.context.respond(Outcome::told(together::code_is_set()));
        }
    }
}
