//! How a finished game ranks among the player's results.

use tinygames_saves::{Device, Placing, Save, StoredGames, daily::Standing};

use crate::kit::listed;

pub struct Ranking {
    /// Among the games with its options.
    pub placing: Placing,
    /// The days in the streak, if it is today's daily.
    pub streak: u64,
    /// If it is that, the slug of the next game whose daily is still open.
    pub next_daily: Option<String>,
}

impl Ranking {
    pub fn of(save: &Save, games: &StoredGames, device: &dyn Device) -> Self {
        let (placing, today) = (games.placing(device, save), device.now().day);
        if save.daily != Some(today) {
            return Self { placing, streak: 0, next_daily: None };
        }
        let mut slugs = listed(|slug| slug == save.game);
        let own = slugs.iter().position(|slug| *slug == save.game).unwrap_or(0);
        slugs.rotate_left(own);
        let is_open = |slug: &String| {
            matches!(games.dailies(slug).standing(today), Standing::Unplayed | Standing::UnderWay)
        };
        Self {
            placing,
            streak: games.streak().length(today),
            next_daily: slugs.into_iter().skip(1).find(is_open),
        }
    }
}
