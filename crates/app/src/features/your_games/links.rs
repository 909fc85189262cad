//! Where the dialog's ways to a game lead.

use tinygames_core::with_game;
use tinygames_saves::{
    Day, Puzzles, Save, Setup, StoredGames,
    link::{Link, Results, with_flag},
};
use tinygames_text::{Message, page, your_games};

use crate::kit::{
    Route, Site,
    links::go,
    words::{self, title},
};

/// A way to a game. A `String` is a stored game's id.
#[derive(Debug, Clone, PartialEq)]
pub enum Open {
    /// Goes on with it, or shows its result.
    Resume(String),
    /// Opens its replay, with its review or not.
    Replay(String, bool),
    /// Today's daily of the game with this slug.
    Today(String),
    /// A date's daily.
    Daily(Day),
    /// The board of the game that is chosen.
    Board,
    /// Its puzzles.
    Puzzles,
    /// What the field for a link holds.
    Typed,
}

/// Where it leads, or why it cannot be taken. `slug` is the game that is chosen, and `typed` is in the field for a link.
pub fn route(
    open: Open,
    games: &StoredGames,
    slug: &str,
    typed: &str,
    site: &Site,
) -> Result<Route, Message> {
    let save = |id: &str| games.get(id).ok_or_else(page::no_such_game);
    let rest = match open {
        Open::Resume(id) => return resume(save(&id)?, site),
        Open::Replay(id, review) => return go(replay(save(&id)?, review, site), site),
        Open::Typed if Results::is_chat(&Results::find(typed)) => return Ok(Route::Paste(typed.to_owned())),
        Open::Typed => return follow(typed, site),
        Open::Today(game) => return go(Link { game, rest: "?daily".to_owned() }, site),
        Open::Board if site.is_page_of(slug) => return Ok(Route::Back),
        Open::Board => String::new(),
        Open::Daily(day) => with_game!(slug, G => Setup::<G>::daily(day).query()).unwrap_or_default(),
        Open::Puzzles => with_flag(String::new(), &Puzzles::Practice.query()),
    };
    go(Link { game: slug.to_owned(), rest }, site)
}

pub fn follow(text: &str, site: &Site) -> Result<Route, Message> {
    go(Link::find(text).map_err(|error| your_games::not_opened().then(words::link_error(&error)))?, site)
}

/// The page reads the game afresh by its id, so a list that has gone stale costs no move.
fn resume(save: &Save, site: &Site) -> Result<Route, Message> {
    if site.keeps_pages_apart() && !site.is_page_of(&save.game) {
        return Err(your_games::import_on_its_page(title(&save.game)));
    }
    go(Link::resume(save), site)
}

fn replay(save: &Save, review: bool, site: &Site) -> Link {
    let is_of_seats = save.details.is_at_table() || review && save.over;
    Link::table(save)
        .filter(|_| is_of_seats)
        .or_else(|| Link::replay(save, review))
        .filter(|link| link.fits_an_address() || site.is_page_of(&link.game))
        .unwrap_or_else(|| Link::stored_replay(save, review))
}
