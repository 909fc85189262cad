//! What the player's other games add to a result.

use tinygames_saves::{Database, Save, StoredGames, Stores, daily::Standing};

use super::{
    protocol::{Assessment, Report},
    state::listed,
    words,
};

/// Says how a finished game stands.
pub async fn assess(stores: &Stores<'_, impl Database>, save: &Save) -> Report {
    let (library, today) = (StoredGames::load_rivals_of(stores, save).await, stores.device.now().day);
    let mut assessment =
        Assessment { placing: library.placing(stores.device, save), streak: 0, next_daily: None };
    if save.daily == Some(today) {
        let mut slugs = listed(|slug| slug == save.game);
        let own = slugs.iter().position(|slug| *slug == save.game).unwrap_or(0);
        slugs.rotate_left(own);
        let is_open = |slug: &String| {
            matches!(library.dailies(slug).standing(today), Standing::Unplayed | Standing::UnderWay)
        };
        assessment.next_daily = slugs.into_iter().skip(1).find(is_open).map(|slug| {
            let title = words::title(&slug).into();
            (slug, title)
        });
        assessment.streak = library.dailies(&save.game).streak(today);
    }
    Report::Assessed(save.id.clone(), assessment)
}
