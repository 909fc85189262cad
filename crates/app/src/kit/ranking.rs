//! How a ranking reads, wherever it is shown or sent.

use tinygames_core::{History, record, table::Name, with_game};
use tinygames_saves::{Ranked, Ranking, Setup};
use tinygames_text::{Message, Worded, mark_of, ranking, together, your_games};

use super::words::title;

/// What a result is listed under.
pub fn name(result: &Ranked) -> Message {
    match (result.game.name.as_str(), result.is_own) {
        ("", true) => together::you(),
        ("", false) => ranking::nobody(),
        (name, true) => ranking::own(name),
        (name, false) => Message::verbatim(name),
    }
}

/// Which game a record is of: a date's daily, a code, or its options.
pub fn heading(record: &str) -> Message {
    let slug = record::start_of(record).slug;
    let heading = with_game!(slug, G => History::<G>::from_record(record).ok().map(|history| match Setup::repeating(&history).day() {
        _ if history.is_entered() => your_games::shared_entered(title(slug), together::friends_code()),
        Some(day) => your_games::shared_daily(title(slug), day.number(), false),
        None => your_games::shared_entered(title(slug), G::options_name(history.options())),
    }));
    heading.flatten().unwrap_or_default()
}

/// A line for each result, as a chat is sent them. The player's own has this name, if there is one.
pub fn lines(all: &Ranking, own: &Name) -> Vec<String> {
    let line = |result: &Ranked| {
        let name =
            match if result.is_own && *own != Name::default() { own } else { &result.game.name }.as_str() {
                "" if result.is_own => ranking::me(),
                "" => ranking::nobody(),
                name => Message::verbatim(name),
            };
        ranking::line(result.rank, together::scored(name, result.standing.score, mark_of(&result.standing)))
            .into()
    };
    all.0.iter().map(line).collect()
}
