//! The messages for what comes of an import or a link.

use tinygames_saves::{
    Imported, Merged,
    export::{GameFault, ImportError, MOST_FORKS},
};
use tinygames_text::{Message, your_games};

use crate::kit::words::title;

/// What an import did. `slugs` are the games, in the order to name them.
pub fn imported(imported: &Imported, slugs: &[String]) -> Message {
    let count = |kind, slug: Option<&String>| {
        imported
            .games
            .iter()
            .filter(|(merged, game)| *merged == kind && slug.is_none_or(|slug| slug == game))
            .count()
    };
    let by_game =
        slugs.iter().map(|slug| (count(Merged::Added, Some(slug)), slug)).filter(|(added, _)| *added > 0);
    let added = your_games::added(
        count(Merged::Added, None),
        by_game.map(|(added, slug)| your_games::of_game(added, title(slug))).collect(),
    );
    let others = [
        (count(Merged::Advanced, None), your_games::brought_up_to_date as fn(usize) -> Message),
        (count(Merged::Known, None), your_games::already_here),
        (imported.unknown, your_games::of_unknown_kind),
        (imported.puzzles, your_games::puzzles_imported),
        (imported.learning, your_games::learning_imported),
        (imported.settings, your_games::settings_imported),
    ];
    others
        .into_iter()
        .filter(|(count, _)| *count > 0)
        .fold(added, |said, (count, more)| said.then(more(count)))
}

pub fn import_error(error: &ImportError) -> Message {
    match error {
        ImportError::TooLarge => your_games::file_too_large(),
        ImportError::Unread => your_games::file_unread(),
        ImportError::Empty => your_games::file_empty(),

        ImportError::Cut => your_games::file_cut(),
        ImportError::NotJson(line, column) => your_games::file_not_json(*line, *column),
        ImportError::Foreign | ImportError::Link(_) => your_games::file_foreign(),
        ImportError::Newer(format) => your_games::file_newer(*format),
        ImportError::Altered(detail) => your_games::file_altered(detail),
        ImportError::NoRoom => your_games::no_room(),
        ImportError::Game(number, fault) => your_games::game_unusable(*number).then(game_fault(fault)),
        ImportError::Learning(number) => your_games::learning_unusable(*number),
        ImportError::Friend(number, fault) => your_games::friend_unusable(*number).then(game_fault(fault)),
        ImportError::Puzzle(number, fault) => your_games::puzzle_unusable(*number).then(game_fault(fault)),
    }
}

fn game_fault(fault: &GameFault) -> Message {
    match fault {
        GameFault::Altered(detail) => your_games::game_altered(detail),
        GameFault::Id(id) => your_games::game_id(id.as_str()),
        GameFault::OutOfRange(field) => your_games::game_field(field),
        GameFault::TooManyForks => your_games::game_forks(MOST_FORKS),
        GameFault::Record(error) => error.into(),
    }
}
