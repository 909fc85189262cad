//! Whose a record is, and the friends' games that are kept beside the player's own.

use super::StoredGames;
use crate::{
    Batch, Database, GameKind, Refused, Save, SentGame, Stores,
    snapshot::{Snapshot, with_seed},
};
use tinygames_core::record;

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

    /// Keeps a friend's answer to the game with the record `own`, if that was played or set on this device.
    pub async fn keep_answer(
        stores: &Stores<'_, impl Database>,
        kind: GameKind,
        own: &str,
        answer: &SentGame,
    ) -> Result<(), Refused> {
        let snapshot = Self::with_seed_of(stores, kind, own).await;
        if snapshot.saves.iter().any(|save| save.record == own && !save.is_duel_with(own)) {
            stores.database.write(&Batch { put: vec![answer.row()], ..Batch::default() }).await?;
        }
        Ok(())
    }
}
