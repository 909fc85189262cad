//! What stored games are called, wherever they are listed.

use tinygames_core::with_game;
use tinygames_saves::Save;
use tinygames_text::{Message, Worded, shared, your_games};

use super::route::options_of;

pub fn title(slug: &str) -> Message {
    with_game!(slug, G => G::title()).unwrap_or_default()
}

/// The name of a set of options, given as a query.
pub fn options_name(slug: &str, options: &str) -> Message {
    with_game!(slug, G => G::options_name(options_of::<G>(options))).unwrap_or_default()
}

/// Which game a save is: a daily's date, or else its options.
pub fn kind(save: &Save) -> Message {
    let options = options_name(&save.game, &save.options);
    match save.daily {
        _ if save.details.is_at_table() && save.details.followed => your_games::entered(options, true),
        Some(day) => shared::daily_name(save.details.practice, day.number()),
        None if save.is_entered() => your_games::entered(options, save.details.followed),
        None => options,
    }
}

pub fn summary(save: &Save) -> Message {
    save.summary
        .and_then(|summary| with_game!(save.game.as_str(), G => <G as Worded>::summary(summary)))
        .unwrap_or_default()
}
