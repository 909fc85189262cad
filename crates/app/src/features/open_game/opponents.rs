//! What an address that names other players opens: a game that is stored for it, or else a new one.

use tinygames_core::{
    Game, Options, RecordError,
    pad::Pad,
    table::{Name, Player, Seat, Table},
};
use tinygames_saves::{
    Origin, SentGame, Setup,
    current::{Choice, Wanted},
    link::{Address, Opponents, SentTable},
};
use tinygames_text::together;
use tinygames_ui::{Outcome, Screen};

use super::{start, turn};
use crate::kit::{Context, Job, OwnGame, rules_of};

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
    let sent = |sent: &SentGame| {
        sent.seat::<S::Game>()
            .ok()
            .map(|Seat { history, .. }| Wanted::Sent(Choice::of(&history), history.record()))
    };
    let pad = || Wanted::Like(Origin::Pad, address.setup.map(|setup| Setup::of(setup.options).into()));
    match address.opponents.as_ref().filter(|opponents| opponents.check::<S::Game>().is_ok()) {
        None | Some(Opponents::Players(_)) if address.pad && address.resume.is_none() => Some(pad()),
        Some(Opponents::Players(_)) => like(false),
        Some(Opponents::Rival(_)) => like(!S::Game::TAKES_TURNS),
        Some(Opponents::Duel(games)) => sent(&games[0]),
        Some(Opponents::Code(game)) => sent(game),
        Some(Opponents::Turn(text)) => {
            let (options, seed) = SentTable::<S::Game>::parse(text).ok()?.start();
            Some(Wanted::Turn(Choice { options, seed: Some(seed.get()), ..Choice::default() }, text.clone()))
        }
        None | Some(Opponents::Table(_)) => None,
    }
}

/// Starts the game with the players named in an address, unless the search for it has put it on the board.
pub fn join<G: Game, S: Screen<Game = G>>(
    address: &Address<G>,
    game: &mut OwnGame<S>,
    cx: &mut Context,
) -> Result<(), RecordError> {
    address.opponents.iter().try_for_each(Opponents::check::<G>)?;
    match &address.opponents {
        None if address.pad => open_pad(address, None, game, cx),
        Some(Opponents::Players(count)) if address.pad => open_pad(address, Some(*count), game, cx),
        Some(Opponents::Turn(text)) => turn::arrive(SentTable::parse(text)?, game, cx),
        Some(Opponents::Duel(games)) => take_up_duel(games[0].duel(Player::default())?, games, game, cx),
        Some(Opponents::Code(sent)) => take_up_code(sent.seat()?, game, cx),
        Some(Opponents::Rival(level)) => {
            sit_down(address, vec![Player::default(), Player::computer(*level)], game, cx)
        }
        Some(Opponents::Players(count)) => sit_down(address, known_people(Some(*count), cx), game, cx),
        Some(Opponents::Table(_)) | None => {}
    }
    Ok(())
}

/// So many people, with the names of last time. With no count, it is one.
fn known_people(count: Option<usize>, cx: &Context) -> Vec<Player> {
    let known = cx.settings.players().into_iter().filter(|player| player.level.is_none() && count.is_some());
    known.chain(std::iter::repeat_with(Player::default)).take(count.unwrap_or(1)).collect()
}

fn open_pad<S: Screen>(
    address: &Address<S::Game>,
    count: Option<usize>,
    game: &mut OwnGame<S>,
    cx: &mut Context,
) {
    if !game.pad().is_some_and(|pad| !pad.is_over() && count.is_none_or(|count| count == pad.columns().len()))
    {
        let names = known_people(count, cx).into_iter().map(|player| player.name);
        start::pad(Pad::new(rules_of(setup_of(address).options), cx.device.random(), names), game, cx);
    }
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

/// A seed that the player has begun is not begun again: the friends' results join its ranking.
fn take_up_duel<G: Game, S: Screen<Game = G>>(
    duel: Table<G>,
    games: &[SentGame],
    game: &mut OwnGame<S>,
    cx: &mut Context,
) {
    let own = SentGame::of_save(&game.to_save(), cx.settings.own_name());
    let others = Vec::from_iter(
        games.iter().filter(|sent| !own.as_ref().is_some_and(|own| own.is_one_with(sent))).cloned(),
    );
    let is_begun = game.origin().can_count() && (game.seating.is_some() || !game.history().line().is_empty());
    let is_known = game.seating.as_ref().is_some_and(|seating| {
        seating.table.seats()[Table::<G>::RIVAL].history == duel.seats()[Table::<G>::RIVAL].history
    });
    if !is_begun || Choice::of(game.history()) != Choice::of(&duel.seats()[Table::<G>::RIVAL].history) {
        start::table(duel, false, game, cx);
    } else if others.is_empty() {
        cx.notify(together::own_link());
    } else if !game.is_over() && !is_known {
        cx.respond(Outcome::told(together::result_kept()));
    }
    cx.store(Job::KeepResults(others));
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
        cx.store(Job::KeepResults(vec![SentGame::of(&sent)]));
    }
}
