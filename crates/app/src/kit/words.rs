//! What games are called, in the header and wherever they are listed.

use tinygames_core::{record, with_game};
use tinygames_saves::{
    Day, Details, Origin, Save, Wins,
    link::{LinkError, MOST_PARTS, MOST_RESULTS},
};
use tinygames_text::{Message, Worded, entry, name_of, pad, page, ranking, shared, together, your_games};
use tinygames_ui::{Screen, screens::OnScreen};

use super::route::options_of;

pub fn title(slug: &str) -> Message {
    with_game!(slug, G => G::title()).unwrap_or_default()
}

/// The name of a set of options, given as a query.
pub fn options_name(slug: &str, options: &str) -> Message {
    with_game!(slug, G => G::options_name(options_of::<G>(options))).unwrap_or_default()
}

/// Which game this is, by where it came from. `options` is their name, and `daily` the date whose daily it is.
pub fn name<S: Screen>(
    details: &Details,
    options: Message,
    daily: Option<Day>,
    has_position: bool,
) -> Message {
    let followed = S::ENTRY.and_then(|entry| entry.followed_from_the_start()).filter(|_| !has_position);
    let with_options = |name| your_games::side_by_side(name, options.clone());
    let name = match (&details.origin, daily) {
        (_, Some(day)) => return shared::daily_name(details.practice, day.number()),
        (Origin::Replay(_), _) => page::from_a_replay(),
        (Origin::Code(setter), _) if setter.as_str().is_empty() => together::friends_code(),
        (Origin::Code(setter), _) => together::code_of(setter.as_str()),
        (Origin::OwnCode, _) => together::own_code(),
        (Origin::CoachGuesses, _) => followed.map(|start| start.name).unwrap_or_default(),
        (Origin::Followed, _) => with_options(followed.map_or_else(entry::following, |start| start.name)),
        (Origin::Pad, _) => with_options(pad::title()),
        (Origin::Position, _) => with_options(entry::from_a_position()),
        (Origin::Fresh | Origin::Seed | Origin::Daily | Origin::Duel | Origin::Table, _) => options,
    };
    if details.practice { your_games::side_by_side(page::practice(), name) } else { name }
}

/// The same, for a stored game.
pub fn kind(save: &Save) -> Message {
    let (options, has_position) =
        (options_name(&save.game, &save.options), !record::start_of(&save.record).position.is_empty());
    with_game!(save.game.as_str(), G => name::<<G as OnScreen>::Screen>(&save.details, options, save.daily, has_position)).unwrap_or_default()
}

/// A sentence on how a stored game has gone.
pub fn summary(save: &Save) -> Message {
    let summary = with_game!(save.game.as_str(), G => match save.details.origin {
        Origin::OwnCode => None,
        Origin::CoachGuesses => {
            let ended = save.history::<G>().filter(|_| save.over).zip(<G as OnScreen>::Screen::ENTRY);
            ended.map(|(history, entry)| tinygames_text::rules::verdict_sentence(entry.coachs_verdict(&history.view())))
        }
        _ => save.summary.map(<G as Worded>::summary),
    });
    summary.flatten().unwrap_or_default()
}

pub fn link_error(error: &LinkError) -> Message {
    match error {
        LinkError::Empty => your_games::link_empty(),
        LinkError::Export => your_games::link_is_export(),
        LinkError::Several => your_games::link_several(),
        LinkError::TooManyParts => page::too_many_parts(MOST_PARTS),
        LinkError::TooManyResults => ranking::too_many(MOST_RESULTS),
        LinkError::Record(error) => error.into(),
        LinkError::Option(error) => error.into(),
        LinkError::UnknownGame(slug) => your_games::unknown_game(slug.as_str()),
    }
}

/// Whose wins these are.
pub fn winner(wins: &Wins) -> Message {
    let name = Some(name_of(&wins.player)).filter(|name| !name.is_empty());
    name.or(wins.place.map(|place| together::player(place + 1))).unwrap_or_else(together::you)
}
