//! The messages for what the `saves` crate gives.

use tinygames_core::{Game, with_game};
use tinygames_saves::{
    Day, Imported, Merged, Save,
    daily::{Dailies, Standing},
    export::{GameFault, ImportError},
    link::{Address, LinkError},
};
use tinygames_text::{Message, Worded, library, shared};

pub(super) fn title(slug: &str) -> &'static str {
    with_game!(slug, G => G::TITLE).unwrap_or_default()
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

/// Two lines on how a game went, which give away no tile, roll or code.
pub(super) fn shared_result(save: &Save) -> String {
    let which = match save.daily {
        Some(day) => library::shared_daily(title(&save.game), day.number(), save.details.practice),
        None if save.is_entered() => library::shared_entered(title(&save.game), kind(save)),
        None => library::shared_game(title(&save.game), kind(save), save.seed),
    };
    format!(
        "{which}\n{}",
        library::shared_score(save.score, save.over, save.details.assisted).then(summary(save))
    )
}

/// How today's daily and the streak stand, for the hub; and whether today's is done.
pub fn daily_line(dailies: &Dailies, today: Day) -> (Message, bool) {
    let (state, is_done) = match dailies.standing(today) {
        Standing::Unplayed => (Message::default(), false),
        Standing::UnderWay => (library::hub_under_way(), false),
        Standing::Done => (library::hub_done(), true),
        Standing::Scored(score) => (library::hub_scored(score), true),
    };
    let line = match dailies.streak(today) {
        0 => state,
        days if state.is_empty() => library::hub_streak(days),
        days => library::side_by_side(state, library::hub_streak(days)),
    };
    (line, is_done)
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
