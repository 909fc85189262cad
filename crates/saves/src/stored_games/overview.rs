//! What the hub and a result show. It is quick to read among any number of games.

use super::StoredGames;
use crate::{
    Batch, Database, Day, Device, GameKind, Puzzle, Query, Save, Stores,
    current::{self, LATEST},
    snapshot::{GAME, Snapshot, tag},
};

/// How many earlier results a result is set beside.
const RIVALS: usize = 10;
/// How many games are read to find those, and the ones that make a level.
const BESIDE_A_RESULT: u32 = 60;

/// How a finished game ranks among the player's results with the same options.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Placing {
    /// The best score that they reached without help.
    pub best: u64,
    /// Whether this game has passed that without help.
    pub is_best: bool,
    /// How many of the latest results it is set beside.
    pub rivals: usize,
    /// How many of those it beat.
    pub beaten: usize,
    /// Their mean score.
    pub mean: u64,
}

impl StoredGames {
    /// Reads what [`StoredGames::dailies`], [`StoredGames::in_play`] and the puzzles that are due need, and files nothing.
    pub async fn load_overview(stores: &Stores<'_, impl Database>) -> Self {
        let (mut queries, today) =
            (vec![Query { prefix: GAME.to_owned(), limit: 1 }], stores.device.now().day);
        for GameKind { slug, .. } in GameKind::all() {
            queries.push(Query { prefix: tag::latest(slug), limit: LATEST });
            queries.extend(Puzzle::queries(slug, today));
        }
        Self::load_part(stores, queries).await
    }

    /// The same, for [`StoredGames::dailies`] and the [`StoredGames::placing`] of this game.
    pub async fn load_rivals_of(stores: &Stores<'_, impl Database>, save: &Save) -> Self {
        let limit = BESIDE_A_RESULT;
        let queries =
            [tag::with_options, tag::best].map(|tag| Query { prefix: tag(&save.game, &save.options), limit });
        Self::load_part(stores, queries.into()).await
    }

    async fn load_part(stores: &Stores<'_, impl Database>, mut queries: Vec<Query>) -> Self {
        queries.push(Query::all(tag::DAILY));
        let mut stored =
            Self { snapshot: Snapshot::take(stores, &GameKind::all(), queries).await, ..Self::default() };
        for row in std::mem::take(&mut stored.snapshot.others) {
            stored.add_row(stores.device, row, &mut Batch::default());
        }
        stored.add_local(stores.device);
        stored
    }

    /// The game that a page with this slug opens on, if it has a move.
    pub fn to_continue(&self, slug: &str) -> Option<&Save> {
        current::latest(&self.snapshot, slug).filter(|save| save.has_moves())
    }

    /// The current game of each set of options that was played lately, the last played first.
    pub fn in_play(&self, slug: &str) -> Vec<&Save> {
        let mut saves = self.of_game(slug);
        saves.retain(|save| current::is_current(&self.snapshot, save));
        saves
    }

    /// How many of one game's puzzles are due.
    pub fn puzzles_due(&self, slug: &str, today: Day) -> usize {
        self.puzzles().filter(|puzzle| puzzle.game == slug && puzzle.is_due(today)).count()
    }

    /// How a finished game ranks among the player's results.
    pub fn placing(&self, device: &dyn Device, save: &Save) -> Placing {
        let mut others = self.of_game(&save.game);
        others.retain(|other| other.id != save.id && other.options == save.options && other.counts());
        let best = current::best(device, others.iter().copied(), &save.game, &save.options);
        let scores: Vec<_> = others
            .iter()
            .filter(|other| other.over && !other.is_assisted())
            .take(RIVALS)
            .map(|other| other.score)
            .collect();
        Placing {
            best,
            is_best: best > 0 && save.counts() && !save.is_assisted() && save.score > best,
            rivals: scores.len(),
            beaten: scores.iter().filter(|&&score| score < save.score).count(),
            mean: (scores.iter().sum::<u64>() + scores.len() as u64 / 2)
                .checked_div(scores.len() as u64)
                .unwrap_or(0),
        }
    }
}
