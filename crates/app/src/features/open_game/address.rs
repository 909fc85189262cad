//! What a page's address says of it, and what its tab notes so that a reload comes back to the same place.

use tinygames_core::Game;
use tinygames_saves::{
    Setup,
    link::{
        Address, EDITOR, EMBEDDED, FOLLOWED, LONGEST_IN_ADDRESS, MOST_PARTS, Opponents, PAD, ReplayLink,
        learn_query, with_flag,
    },
};
use tinygames_text::page;
use tinygames_ui::Screen;

use crate::kit::{Context, NewGame, OwnGame, Route, Site, Viewed};

/// The query and the fragment of a page that has these routes open over its game.
pub(crate) fn address<S: Screen>(game: &OwnGame<S>, routes: &[Route], site: &Site) -> String {
    let own = [
        site.is_embedded.then_some(EMBEDDED),
        site.language_in_address.as_deref(),
        game.is_followed().then_some(if game.pad().is_some() { PAD } else { FOLLOWED }),
    ];
    let of_layer = routes.iter().rev().find_map(|route| match route {
        Route::Learn => Some(learn_query("")),
        Route::Chapter(id, _) => Some(learn_query(id)),
        Route::Puzzles(wanted, _) => Some(wanted.query()),
        Route::Editor(_) => Some(EDITOR.to_owned()),
        _ => None,
    });
    let query = own.into_iter().chain([of_layer.as_deref()]).flatten().fold(game.setup().query(), with_flag);
    let fragment = routes.iter().rev().find_map(|route| match route {
        Route::Replay(viewed) => replay_fragment(viewed, false, game),
        Route::Review(viewed) => replay_fragment(viewed, true, game),
        Route::Comparison(table, true) => Some(Opponents::Table(table.clone()).after(String::new())),
        _ => None,
    });
    query + &fragment.unwrap_or_default()
}

fn replay_fragment<S: Screen>(
    Viewed { record, .. }: &Viewed,
    review: bool,
    game: &OwnGame<S>,
) -> Option<String> {
    let fits = record.len() <= LONGEST_IN_ADDRESS;
    let record =
        if fits { Some(record.clone()) } else { (*record == game.record_so_far()).then(String::new) };
    Some(ReplayLink { record: record?, review }.fragment())
}

/// Takes from an address what it opens over the player's game. Each bad part is reported and left out.
pub(super) fn take_layer<G: Game>(address: &mut Address<G>, cx: &mut Context) -> Option<Route> {
    for fault in &address.faults {
        cx.notify(page::address_ignored().then(fault.into()));
    }
    if address.is_too_long {
        cx.notify(page::address_ignored().then(page::too_many_parts(MOST_PARTS)));
    }
    if let Some(others) = &address.opponents {
        if let Opponents::Table(table) = others {
            return Some(Route::Comparison(table.clone(), true));
        }
        return Some(Route::Play(NewGame::Join(address.text())));
    }
    if address.pad
        && address.resume.is_none()
        && address.replay.is_none()
        && address.learn.is_none()
        && address.puzzles.is_none()
    {
        return Some(Route::Play(NewGame::Join(address.text())));
    }
    match address.replay.take() {
        Some(ReplayLink { record, review: true }) => Some(Route::Review(Viewed::of(record))),
        Some(ReplayLink { record, .. }) => Some(Route::Replay(Viewed::of(record))),
        None => {
            let learn = address
                .learn
                .take()
                .map(|id| if id.is_empty() { Route::Learn } else { Route::Chapter(id, None) });
            let puzzles = address.puzzles.take().map(|wanted| Route::Puzzles(wanted, None));
            learn
                .or(puzzles)
                .or(address.editor.then_some(Route::Editor(None)))
                .or(address.friends.then_some(Route::Friends))
        }
    }
}

/// What a tab notes in its history, so that a reload comes back to its game and a fresh visit does not.
pub(crate) fn tab_note<S: Screen>(game: &OwnGame<S>) -> String {
    let flags = [game.details().assisted, game.is_todays].map(u8::from);
    let setup = Setup::repeating(game.history()).query();
    format!("{} {setup} {}{}", game.autosave().bookmark(), flags[0], flags[1])
}

/// What a tab notes of the routes that are open at an address.
pub(crate) fn layers_note(address: &str, routes: &[Route]) -> String {
    serde_json::to_string(&(address, routes)).unwrap_or_default()
}

/// Reads a [`layers_note`], if it was made at this address.
pub(super) fn noted_layers(note: &str, address: &str) -> Option<Vec<Route>> {
    let (noted_at, routes): (String, _) = serde_json::from_str(note).ok()?;
    (noted_at == address).then_some(routes)
}
