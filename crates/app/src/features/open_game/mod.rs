//! How a game comes onto the board: from the page's address, from storage, or new.

mod address;
mod opponents;
mod search;
mod start;
mod turn;

pub(crate) use address::{address, layers_note, tab_note};
use search::{Next, Search};
use tinygames_core::{
    Game, History, Options,
    table::{Name, Table},
};
use tinygames_saves::{
    Origin, Setup,
    current::Found,
    link::{Address, LANGUAGE},
};
use tinygames_text::together;
use tinygames_ui::Screen;

use crate::kit::{
    Change, Context, Draw, Event, Feature, Focus, Help, NewGame, Offer, OwnGame, Route, Stored, Transition,
    course, options_of, settings::Once, setup_of,
};

/// What is known while one game gives way to another.
#[derive(Default)]
pub struct OpenGame {
    search: Option<Search>,
    /// The address of the game that was started over, until the new one has a move.
    way_back: Option<String>,
}

impl<S: Screen> Feature<OwnGame<S>> for OpenGame {
    type Msg = NewGame;

    fn update(&mut self, msg: NewGame, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let way_back = self.way_back.take();
        self.search = None;
        match msg {
            NewGame::Restart => self.restart(way_back, game, cx),
            NewGame::Again if start::rematch(game, cx) => Transition::Stay,
            NewGame::Again if game.is_followed() => follow(game.history().options(), game, cx),
            NewGame::Again => begin(Setup::of(game.history().options()), game, cx),
            NewGame::Follow(query) => follow(options_of(&query), game, cx),
            NewGame::With(query) => begin(setup_of(&query), game, cx),
            NewGame::Address(text) => self.open(Address::read(&text), game, cx),
            NewGame::TakeOver(record) => {
                from_record(&record, |history| Origin::Replay(history.moves().len()), game, cx)
            }
            NewGame::Position(record, true) => from_record(&record, |_| Origin::Followed, game, cx),
            NewGame::Position(record, false) => from_record(&record, |_| Origin::Position, game, cx),
            NewGame::Advice(record) => {
                let _ = from_record(&record, |_| Origin::Position, game, cx);
                Transition::Go(Route::Ask(Help::Hint))
            }
            NewGame::Code(record) => from_record(&record, |_| Origin::Code(Name::default()), game, cx),
            NewGame::OwnCode(record) => {
                let _ = from_record(&record, |_| Origin::OwnCode, game, cx);
                Transition::Go(Route::Share(None))
            }
            NewGame::Table(text, has_real_dice) => {
                opened(Table::parse(&text).map(|table| start::table(table, has_real_dice, game, cx)), cx)
            }
            NewGame::ByLink(text) => {
                opened(Table::parse(&text).map(|table| start::by_link(table, game, cx)), cx)
            }
            NewGame::Pad(pad) => {
                start::pad(pad, game, cx);
                Transition::Stay
            }
            NewGame::Join(text) => opened(opponents::join(&Address::read(&text), game, cx), cx),
        }
    }

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match event {
            Event::Loaded { address, note, layers } => self.arrive(address, note, layers, game, cx),
            Event::Navigated(fragment) => {
                (cx.status, cx.focus) = (None, Some(Focus::Board));
                let address = Address::read(fragment);
                let is_link = address.replay.is_some() || address.opponents.is_some();
                return if is_link { self.open(address, game, cx) } else { Transition::Stack(Vec::new()) };
            }
            Event::Stored(ticket, Stored::Found(found)) => {
                if let Some(search) = self.search.take_if(|search| search.ticket == *ticket) {
                    return self.found(search, found, game, cx);
                }
            }
            Event::Game(Change::Chosen | Change::Coached | Change::Stepped) => self.way_back = None,
            _ => {}
        }
        Transition::Stay
    }
}

impl<S: Screen> Draw<OwnGame<S>> for OpenGame {}

impl OpenGame {
    /// Opens what the page's own address asks for, or after a reload what the tab had.
    fn arrive<S: Screen>(
        &mut self,
        text: &str,
        note: &str,
        layers: &str,
        game: &OwnGame<S>,
        cx: &mut Context,
    ) {
        let mut address = Address::<S::Game>::read(text);
        cx.site.is_embedded = address.embedded;
        cx.site.language_in_address = address.language.take().map(|code| format!("{LANGUAGE}={code}"));
        // After a reload the tab has its own pad, even one that has ended.
        address.pad &= note.is_empty();
        let asked = Vec::from_iter(address::take_layer(&mut address, cx));
        let layers = address::noted_layers(layers, text).filter(|_| !note.is_empty()).unwrap_or(asked);
        self.search = Some(Search::start(address, layers, note, game, cx));
    }

    /// Opens what an address asks for, on a page that has a game already.
    fn open<S: Screen>(
        &mut self,
        mut address: Address<S::Game>,
        game: &OwnGame<S>,
        cx: &mut Context,
    ) -> Transition {
        let layer = address::take_layer(&mut address, cx);
        let names_a_game = address.setup.is_some()
            || address.daily
            || address.followed
            || address.resume.is_some()
            || opponents::wanted::<S>(&address).is_some();
        // A replay, a puzzle or a table to look at leaves the player's game as it is.
        if let Some(layer) = layer.clone().filter(|_| !names_a_game) {
            return Transition::Stack(vec![layer]);
        }
        // The defaults have no query, and only on arrival does that mean the game last played.
        address.setup.get_or_insert(Setup::of(Options::default()));
        self.search = Some(Search::start(address, Vec::from_iter(layer), "", game, cx));
        Transition::Stay
    }

    fn found<S: Screen>(
        &mut self,
        search: Search,
        found: &Found,
        game: &mut OwnGame<S>,
        cx: &mut Context,
    ) -> Transition {
        let was_open = game.is_open;
        let layers = match search.finish(found.clone(), game, cx) {
            Next::Again(search) => {
                self.search = Some(search);
                return Transition::Stay;
            }
            Next::Opened(layers) => layers,
        };
        if was_open {
            cx.announce(game.prompt());
        } else if found.order == 0 {
            cx.raise(Event::FirstVisit);
        }
        if !layers.is_empty() {
            Transition::Stack(layers)
        } else if !was_open && found.order == 0 {
            offer_the_course(game, cx)
        } else {
            warn_of_eviction(found.has_result, game, cx)
        }
    }

    /// Starts over. One key does that, so the way back is offered until the new game has a move.
    fn restart<S: Screen>(
        &mut self,
        earlier: Option<String>,
        game: &mut OwnGame<S>,
        cx: &mut Context,
    ) -> Transition {
        let has_moves = game.to_save().has_moves();
        self.way_back =
            (has_moves && !game.is_over()).then(|| format!("?resume={}", game.autosave().id())).or(earlier);
        let mut next = Transition::Stay;
        match game.origin().clone() {
            _ if game.seating.is_some() || game.pad().is_some() => start::over_with_others(game, cx),
            Origin::Fresh => next = begin(game.setup(), game, cx),
            // It is stored from its start, and so would be listed twice.
            _ if !has_moves && game.history().is_from_a_position() => {}
            origin => {
                let mut history = game.history().standing();
                history.seek(if let Origin::Replay(moves) = origin { moves } else { 0 });
                start::alone(history.standing(), origin, game, cx);
            }
        }
        self.way_back.clone().map_or(next, |address| Transition::Go(Route::Offer(Offer::GoBack(address))))
    }
}

fn begin<S: Screen>(setup: Setup<S::Game>, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
    let has_result = game.is_over();
    start::alone(setup.begin(&*cx.device), Origin::of(setup), game, cx);
    warn_of_eviction(has_result, game, cx)
}

/// Starts the game's way of being followed from its start, or else an ordinary game.
fn follow<S: Screen>(options: Options<S::Game>, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
    let can_follow = S::ENTRY.is_some_and(|entry| entry.followed_from_the_start().is_some());
    let (origin, options) = if can_follow { start::followed::<S>(options) } else { (Origin::Fresh, options) };
    start::alone(Setup::of(options).begin(&*cx.device), origin, game, cx);
    Transition::Stay
}

fn from_record<S: Screen>(
    record: &str,
    origin: impl FnOnce(&History<S::Game>) -> Origin,
    game: &mut OwnGame<S>,
    cx: &mut Context,
) -> Transition {
    let started = History::from_record(record).map(|history| {
        let origin = origin(&history);
        start::alone(history, origin, game, cx);
    });
    opened(started, cx)
}

/// Says why a game could not be started, if it could not.
fn opened(outcome: Result<(), tinygames_core::RecordError>, cx: &mut Context) -> Transition {
    if let Err(error) = outcome {
        cx.notify(together::link_not_opened().then((&error).into()));
    }
    Transition::Stay
}

/// A newcomer to an ordinary game is offered its first chapter, once.
fn offer_the_course<G: Game, S: Screen<Game = G>>(game: &OwnGame<S>, cx: &mut Context) -> Transition {
    let first = course::chapters(G::SLUG).into_iter().next();
    let is_ordinary = game.origin().can_count() && game.seating.is_none() && !cx.site.is_embedded;
    match first.filter(|_| is_ordinary && cx.is_first(Once::OfferCourse(G::SLUG))) {
        Some(chapter) => Transition::Go(Route::Offer(Offer::Chapter(chapter.id))),
        None => Transition::Stay,
    }
}

/// Once there is a result to lose, says once what a browser may do with it.
fn warn_of_eviction<G: Game, S: Screen<Game = G>>(
    has_result: bool,
    game: &OwnGame<S>,
    cx: &mut Context,
) -> Transition {
    let is_due = has_result && !game.is_over() && game.seating.is_none() && cx.is_first(Once::WarnOfEviction);
    if is_due { Transition::Go(Route::Offer(Offer::KeepSafe)) } else { Transition::Stay }
}
