//! Whose a record is, and the friends' games that are kept beside the player's own.

use super::StoredGames;
use crate::{
    Database, GameKind, Ranking, Save, SentGame, Stores,
    daily::attempt_to_open,
    snapshot::{Snapshot, with_seed},
};
use tinygames_core::{record, table::Name, with_game};

impl StoredGames {
    /// Reads the games with this record's seed.
    async fn with_seed_of(stores: &Stores<'_, impl Database>, kind: GameKind, record: &str) -> Snapshot {
        let seed = record::start_of(record).seed.parse().ok();
        Snapshot::take(stores, &[kind], Vec::from_iter(seed.map(|seed| with_seed(kind.slug, seed)))).await
    }

    /// Whether these moves were played on this device, so that their mistakes are the player's.
    pub async fn is_own(stores: &Stores<'_, impl Database>, kind: GameKind, record: &str) -> bool {
        let snapshot = Self::with_seed_of(stores, kind, record).await;
        let has_them =
            |save: &Save| save.details.origin.is_players_own() && (kind.extends)(&save.record, record);
        snapshot.saves.iter().any(has_them)
    }

    /// The ranking of the games that start as the one with this record does. The player's own bears this name.
    pub async fn ranking(
        stores: &Stores<'_, impl Database>,
        kind: GameKind,
        record: &str,
        name: Name,
    ) -> Ranking {
        let snapshot = Self::with_seed_of(stores, kind, record).await;
        let goes = snapshot
            .saves
            .iter()
            .filter(|save| save.is_attempt() && record::start_of(&save.record) == record::start_of(record));
        let own = attempt_to_open(goes.clone().filter(|save| save.over))
            .and_then(|save| SentGame::of_save(save, name));
        let mut others = SentGame::recall(stores.database, record).await;
        let rival =
            |save: &Save| with_game!(kind.slug, G => save.table::<G>()?.people().nth(1).map(SentGame::of))?;
        others.extend(goes.filter_map(rival));
        Ranking::of(kind.slug, own, others)
    }
}
