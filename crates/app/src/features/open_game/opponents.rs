//! How a game with others begins: from a link, or as a rematch.

use tinygames_core::{
    Game, History, Options, Record, RecordError,
    table::{Player, Table},
};
use tinygames_saves::{
    Setup, Start,
    link::{Address, Opponents},
};
use tinygames_text::together;
use tinygames_ui::{Outcome, Screen};

use crate::kit::{Context, OwnGame};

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

/// Where to look for a game with these opponents that is already under way. A link that is refused looks for none.
pub fn search_for<G: Game>(address: &Address<G>, opponents: &Opponents) -> Option<Setup<G>> {
    let setup = setup_of(address, opponents);
    match opponents {
        Opponents::Players(_) | Opponents::Rival(_) => Some(Setup::of(setup.options)),
        _ if opponents.check::<G>().is_err() => None,
        Opponents::Duel(_) => Some(setup),
        Opponents::Code(_) => Some(Setup::of(setup.options)),
        Opponents::Table(_) => address.setup,
    }
}

pub fn start_table<S: Screen>(
    table: Table<S::Game>,
    has_real_dice: bool,
    game: &mut OwnGame<S>,
    cx: &mut Context,
) {
    let start = if has_real_dice && !table.is_duel() { Start::Followed } else { Start::New };
    game.start(table.seats()[table.last()].history.clone(), start, Setup::of(table.options()), cx);
    game.seat(table, cx);
    cx.announce_move(game.prompt());
}

/// Starts a game with the same players. False if there were none, or a friend whose game cannot be played afresh.
pub fn rematch<S: Screen>(game: &mut OwnGame<S>, cx: &mut Context) -> bool {
    let table = game.seating.as_ref().and_then(|seating| seating.table.rematch(cx.device.random()));
    table.map(|table| start_table(table, game.is_followed(), game, cx)).is_some()
}

/// Starts over with the same players. A second go at a friend's game has the help of the first.
pub fn start_over<G: Game, S: Screen<Game = G>>(game: &mut OwnGame<S>, cx: &mut Context) {
    if rematch(game, cx) {
        return;
    }
    let Some(seating) = &game.seating else { return };
    let (own, rival) = (seating.seat(), seating.table.seats()[Table::<G>::RIVAL].clone());
    let Some(mut table) = Table::duel(own.player.clone(), rival) else { return };
    table.seat_mut(Table::<G>::CHALLENGED).assisted = own.assisted || !own.history.line().is_empty();
    start_table(table, false, game, cx);
}

/// Seats the players or the computer named in an address, unless the game on the board is that very game, still in play.
pub fn join<G: Game, S: Screen<Game = G>>(
    address: &Address<G>,
    game: &mut OwnGame<S>,
    cx: &mut Context,
) -> Result<(), RecordError> {
    let Some(opponents) = &address.opponents else { return Ok(()) };
    let setup = setup_of(address, opponents);
    let seed = setup.seed.unwrap_or_else(|| cx.device.random());
    let at_table = |players| Table::in_turns(setup.options, seed, players, 0);
    let table = match opponents {
        Opponents::Table(text) => Table::parse(text)?,
        Opponents::Code(record) => return History::from_record(record).map(|code| crack(code, game, cx)),
        Opponents::Duel(challenge) => challenge.duel(Player::default())?,
        Opponents::Rival(level) if G::TAKES_TURNS => {
            at_table(vec![Player::default(), Player::computer(*level)])
        }
        Opponents::Rival(level) => Table::against(*level, Player::default(), setup.options, seed),
        Opponents::Players(count) => {
            let known = cx.settings.players().into_iter().filter(|player| player.level.is_none());
            at_table(known.chain(std::iter::repeat_with(Player::default)).take(*count).collect())
        }
    };
    let has_real_dice = address.followed && !table.is_duel();
    let is_in_play = game.seating.as_ref().is_some_and(|seating| {
        let has_seed = setup.seed.is_none_or(|seed| seed == seating.table.seats()[0].history.seed());
        has_seed && seating.table.is_like(&table) && !seating.table.is_over()
    });
    if !is_in_play || game.is_followed() != has_real_dice {
        start_table(table, has_real_dice, game, cx);
    }
    Ok(())
}

/// Starts on a code that a friend has set, unless that is in play.
pub fn crack<S: Screen>(code: History<S::Game>, game: &mut OwnGame<S>, cx: &mut Context) {
    if game.is_over() || game.history().part(0..0) != code.part(0..0) {
        let setup = Setup::repeating(&code);
        game.start(code, Start::New, setup, cx);
        cx.respond(Outcome::told(together::code_is_set()));
    }
}
