//! The messages for what the `saves` crate gives.

use tinygames_core::with_game;
use tinygames_saves::{
    Imported, Merged, Save,
    export::{GameFault, ImportError},
    link::{Address, LinkError},
};
use tinygames_text::{Message, Roster, Worded, shared, together, your_games as library};
use tinygames_ui::{Screen, screens::OnScreen};

pub(super) fn title(slug: &str) -> Message {
    with_game!(slug, G => G::title()).unwrap_or_default()
}

/// The name of a set of options, given as a query.
pub(super) fn options_name(slug: &str, options: &str) -> Message {
    let name = with_game!(slug, G => G::options_name(Address::<G>::read(options).setup.map(|setup| setup.options).unwrap_or_default()));
    name.unwrap_or_default()
}

/// Which game a save is: a daily's date, or else its options.
pub(super) fn kind(save: &Save) -> Message {
    let options = options_name(&save.game, &save.options);
    match save.daily {
        _ if save.details.is_at_table() && save.details.followed => library::entered(options, true),
        Some(day) => shared::daily_name(save.details.practice, day.number()),
        None if save.is_entered() => library::entered(options, save.details.followed),
        None => options,
    }
}

pub(super) fn summary(save: &Save) -> Message {
    save.summary
        .and_then(|summary| with_game!(save.game.as_str(), G => <G as Worded>::summary(summary)))
        .unwrap_or_default()
}

/// How a table or a duel stands, with a line for each seat.
pub(super) fn shared_standings(save: &Save, roster: &Roster) -> String {
    let mut text = library::shared_entered(title(&save.game), roster.verdict()).to_string();
    for place in roster.ranking() {
        let seat = &roster.standings.seats[place];
        text += &format!("\n{}", together::scored(roster.names[place].clone(), seat.score, seat.assisted));
    }
    text
}

/// Two lines on how a game went and a grid of emoji, which give away no tile, roll or code.
pub(super) fn shared_result(save: &Save) -> String {
    let which = match save.daily {
        Some(day) => library::shared_daily(title(&save.game), day.number(), save.details.practice),
        None if save.is_entered() => library::shared_entered(title(&save.game), kind(save)),
        None => library::shared_game(title(&save.game), kind(save), save.seed),
    };
    let score = library::shared_score(save.score, save.over, save.details.assisted).then(summary(save));
    let grid = with_game!(save.game.as_str(), G => save.history::<G>().map(|history| <G as OnScreen>::Screen::emoji(&history)));
    [vec![which.into(), score.into()], grid.flatten().unwrap_or_default()].concat().join("\n")
}

/// What an import did. `slugs` are its games, in the order to name them.
pub(super) fn imported(imported: &Imported, slugs: &[String]) -> Message {
    let count = |kind, slug: Option<&String>| {
        imported
            .games
            .iter()
            .filter(|(merged, game)| *merged == kind && slug.is_none_or(|slug| slug == game))
            .count()
    };
    let by_game =
        slugs.iter().map(|slug| (count(Merged::Added, Some(slug)), slug)).filter(|(added, _)| *added > 0);
    let added = library::added(
        count(Merged::Added, None),
        by_game.map(|(added, slug)| library::of_game(added, title(slug))).collect(),
    );
    let others = [
        (count(Merged::Advanced, None), library::brought_up_to_date as fn(usize) -> Message),
        (count(Merged::Known, None), library::already_here),
        (imported.unknown, library::of_unknown_kind),
        (imported.puzzles, library::puzzles_imported),
    ];
    others
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .fold(added, |said, (count, more)| said.then(more(count)))
}

pub(super) fn import_error(error: &ImportError) -> Message {
    match error {
        ImportError::TooLarge => library::file_too_large(),
        ImportError::Unread => library::file_unread(),
        ImportError::Empty => library::file_empty(),
        ImportError::NotText => library::file_not_text(),
        ImportError::Cut => library::file_cut(),
        ImportError::NotJson(line, column) => library::file_not_json(*line, *column),
        ImportError::Foreign => library::file_foreign(),
        ImportError::Newer(format) => library::file_newer(*format),
        ImportError::Altered(detail) => library::file_altered(detail),
        ImportError::NoRoom => library::no_room(),
        ImportError::Game(number, fault) => library::game_unusable(*number).then(game_fault(fault)),
        ImportError::Puzzle(number, fault) => library::puzzle_unusable(*number).then(game_fault(fault)),
    }
}

fn game_fault(fault: &GameFault) -> Message {
    match fault {
        GameFault::Altered(detail) => library::game_altered(detail),
        GameFault::Id(id) => library::game_id(id.as_str()),
        GameFault::OutOfRange(field) => library::game_field(field),
        GameFault::Record(error) => error.into(),
    }
}

pub(super) fn link_error(error: &LinkError) -> Message {
    match error {
        LinkError::Empty => library::link_empty(),
        LinkError::Record(error) => error.into(),
        LinkError::Option(error) => error.into(),
        LinkError::UnknownGame(slug) => library::unknown_game(slug.as_str()),
    }
}
