//! How a game that is not stored yet is put on the board.

use tinygames_core::{Game, History, Options, pad::Pad, table::Table};
use tinygames_saves::Origin;
use tinygames_text::{entry, page, together};
use tinygames_ui::{Outcome, Screen};

use crate::kit::{Context, OwnGame};

/// Starts a game that has one seat, and says so.
pub fn alone<S: Screen>(history: History<S::Game>, origin: Origin, game: &mut OwnGame<S>, cx: &mut Context) {
    game.start(history, origin, cx);
    match game.origin() {
        Origin::Code(_) => cx.respond(Outcome::told(together::code_is_set())),
        Origin::OwnCode => {}
        Origin::Replay(_) => cx.announce(page::taken_over()),
        Origin::Followed | Origin::CoachGuesses => cx.announce(entry::following_started()),
        Origin::Position => cx.announce(entry::position_started().then(game.prompt())),
        _ => cx.announce(page::new_game_started().then(game.prompt())),
    }
}

/// The origin and the options of a game that is followed from its start.
pub fn followed<S: Screen>(mut options: Options<S::Game>) -> (Origin, Options<S::Game>) {
    let start = S::ENTRY.and_then(|entry| entry.followed_from_the_start());
    for (name, value) in start.iter().flat_map(|start| start.options) {
        options.set(name, value).expect("a game is followed with options that it has");
    }
    (
        if start.is_some_and(|start| start.coach_plays) { Origin::CoachGuesses } else { Origin::Followed },
        options,
    )
}

/// The origin of a game with several seats.
pub fn origin_of_seats(is_duel: bool, has_real_dice: bool) -> Origin {
    match (is_duel, has_real_dice) {
        (true, _) => Origin::Duel,
        (false, true) => Origin::Followed,
        (false, false) => Origin::Table,
    }
}

pub fn table<S: Screen>(table: Table<S::Game>, has_real_dice: bool, game: &mut OwnGame<S>, cx: &mut Context) {
    game.start(
        table.seats()[table.last()].history.clone(),
        origin_of_seats(table.is_duel(), has_real_dice),
        cx,
    );
    game.seat(table, cx);
    cx.announce_move(game.prompt());
}

/// Puts a table on the board that this device plays one turn of at a time, beginning with the next.
pub fn by_link<S: Screen>(sent: Table<S::Game>, game: &mut OwnGame<S>, cx: &mut Context) {
    let (turns, has_real_dice) = (sent.peoples_turns(), sent.people().any(|seat| seat.history.is_entered()));
    table(sent, has_real_dice, game, cx);
    game.set_turn_here(turns, cx);
}

pub fn pad<S: Screen>(pad: Pad, game: &mut OwnGame<S>, cx: &mut Context) {
    game.start_pad(pad, cx);
    cx.announce(game.prompt());
}

/// Starts a game with the same players. False if there were none, or a friend whose game cannot be played afresh.
pub fn rematch<S: Screen>(game: &mut OwnGame<S>, cx: &mut Context) -> bool {
    if let Some(again) = game.pad().map(|pad| pad.rematch(cx.device.random())) {
        pad(again, game, cx);
        return true;
    }
    let again = game.seating.as_ref().and_then(|seating| seating.table.rematch(cx.device.random()));
    let Some(again) = again else { return false };
    if game.details().turn_here.is_some() {
        by_link(again, game, cx);
    } else {
        table(again, game.is_followed(), game, cx);
    }
    true
}

/// Starts over with the same players. Against a friend that is a further go at their seed.
pub fn over_with_others<G: Game, S: Screen<Game = G>>(game: &mut OwnGame<S>, cx: &mut Context) {
    if !rematch(game, cx)
        && let Some(seating) = &game.seating
        && let Some(duel) =
            Table::duel(seating.seat().player.clone(), seating.table.seats()[Table::<G>::RIVAL].clone())
    {
        table(duel, false, game, cx);
    }
}
