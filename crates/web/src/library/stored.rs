//! The browser's stores, as the library reads them.

use tinygames_saves::{Save, StoredGames, Stores};

use crate::{
    database::{self, IndexedDb},
    device::Browser,
};

pub fn stores(held: &[Save]) -> Stores<'_, IndexedDb> {
    Stores { device: &Browser, database: &IndexedDb, held }
}

/// Files the first release's archive. If that fails it stays as it is, for the next try.
pub async fn upgrade(stores: &Stores<'_, IndexedDb>) {
    if let Ok(archive) = database::read_archive().await
        && StoredGames::upgrade(stores, &archive).await.is_ok()
    {
        database::clear_archive().await;
    }
}

/// What `read` gives, once the first release's archive is filed.
pub async fn upgraded(stores: &Stores<'_, IndexedDb>, read: impl AsyncFn() -> StoredGames) -> StoredGames {
    let library = read().await;
    if !library.archive_waits() {
        return library;
    }
    upgrade(stores).await;
    read().await
}

pub async fn load(stores: &Stores<'_, IndexedDb>) -> StoredGames {
    upgraded(stores, async || StoredGames::load(stores).await).await
}
