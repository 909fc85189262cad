//! What an address that names other players opens: a game that is stored for it, or else a new one.

use tinygames_core::{
    Game, Options, RecordError,
    table::{Name, Player, Seat, Table},
};
use tinygames_saves::{
    Origin, SentGame, Setup,
    current::{Choice, Wanted},
    link::{Address, Opponents},
};
use tinygames_text::together;
use tinygames_ui::Screen;

use super::start;
use crate::kit::{Context, Job, OwnGame};

/// The options and any seed of a table, or of a game against the computer.
fn setup_of<G: Game>(address: &Address<G>) -> Setup<G> {
    let named = address.setup.unwrap_or(Setup::of(Options::default()));
    let is_short =
        matches!(address.opponents, Some(Opponents::Rival(_))) && named.options == Options::default();
    Setup { options: if is_short { Options::preset(G::DAILY) } else { named.options }, ..named }
}

/// What to look for in the stores. A link that is refused, or only shows a table, looks for nothing of its own.
pub fn wanted<S: Screen>(address: &Address<S::Game>) -> Option<Wanted> {
    let like = |is_duel| {
        let options = Setup::of(setup_of(address).options);
        Some(Wanted::Like(start::origin_of_seats(is_duel, address.followed), Some(options.into())))
    };
    match address.opponents.as_ref().filter(|opponents| opponents.check::<S::Game>().is_ok())? {
        Opponents::Players(_) => like(false),
        Opponents::Rival(_) => like(!S::Game::TAKES_TURNS),
        Opponents::Duel(sent) | Opponents::Code(sent) => {
            let Seat { history, .. } = sent.seat::<S::Game>().ok()?;
            Some(Wanted::Sent(Choice::of(&history), history.record()))
        }
        Opponents::Table(_) => None,
    }
}

/// Starts the game with the players named in an address, unless the search for it has put it on the board.
pub fn join<G: Game, S: Screen<Game = G>>(
    address: &Address<G>,
    game: &mut OwnGame<S>,
    cx: &mut Context,
) -> Result<(), RecordError> {
    match &address.opponents {
        Some(Opponents::Duel(sent)) => take_up_duel(sent.duel(Player::default())?, game, cx),
        Some(Opponents::Code(sent)) => take_up_code(sent.seat()?, game, cx),
        Some(Opponents::Rival(level)) => {
            sit_down(address, vec![Player::default(), Player::computer(*level)], game, cx)
        }
        Some(Opponents::Players(count)) => {
            let known = cx.settings.players().into_iter().filter(|player| player.level.is_none());
            sit_down(
                address,
                known.chain(std::iter::repeat_with(Player::default)).take(*count).collect(),
                game,
                cx,
            );
        }
        Some(Opponents::Table(_)) | None => {}
    }
    Ok(())
}

fn sit_down<G: Game, S: Screen<Game = G>>(
    address: &Address<G>,
    players: Vec<Player>,
    game: &mut OwnGame<S>,
    cx: &mut Context,
) {
    let Setup { options, seed: chosen } = setup_of(address);
    let seed = chosen.unwrap_or_else(|| cx.device.random());
    let table = match players[1].level {
        Some(level) if !G::TAKES_TURNS => Table::against(level, Player::default(), options, seed),
        _ => Table::in_turns(options, seed, players, 0),
    };
    let is_in_play = game.seating.as_ref().is_some_and(|seating| {
        let has_seed = chosen.is_none_or(|seed| seed == seating.table.seats()[0].history.seed());
        has_seed && seating.table.is_like(&table) && !seating.table.is_over()
    });
    if !is_in_play {
        start::table(table, address.followed, game, cx);
    }
}

/// A seed that the player has finished is not played again: the friend's result joins their own.
fn take_up_duel<G: Game, S: Screen<Game = G>>(duel: Table<G>, game: &mut OwnGame<S>, cx: &mut Context) {
    let (rival, own) = (&duel.seats()[Table::<G>::RIVAL], game.history());
    let stored = game.seating.as_ref().map(|seating| &seating.table).filter(|table| table.is_duel());
    if stored.is_some_and(|table| table.seats()[Table::<G>::RIVAL].history == rival.history) {
        return;
    }
    if !game.is_over() || Choice::of(own) != Choice::of(&rival.history) {
        start::table(duel, false, game, cx);
    } else if own.record() == rival.history.record() {
        cx.notify(together::own_link());
    } else {
        cx.notify(together::played_already());
        cx.store(Job::KeepAnswer(G::SLUG, own.record(), SentGame::of(rival)));
    }
}

/// A link with moves is someone's answer. It bears their name, and not the name of the one who set the code.
fn take_up_code<G: Game, S: Screen<Game = G>>(sent: Seat<G>, game: &mut OwnGame<S>, cx: &mut Context) {
    let (is_answer, own) = (!sent.history.moves().is_empty(), game.history().record());
    if Choice::of(game.history()) != Choice::of(&sent.history) {
        let mut code = sent.history;
        code.seek(0);
        start::alone(
            code.standing(),
            Origin::Code(if is_answer { Name::default() } else { sent.player.name }),
            game,
            cx,
        );
    } else if is_answer && sent.history.record() != own {
        cx.store(Job::KeepAnswer(G::SLUG, own, SentGame::of(&sent)));
    }
}
