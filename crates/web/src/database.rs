//! The store of record, in IndexedDB. `docs/formats.md` describes it.

use std::{
    cell::RefCell,
    future::{IntoFuture, poll_fn},
    pin::pin,
    rc::Rc,
    task::Poll,
};

use idb::{
    DatabaseEvent, Factory, IndexParams, KeyPath, KeyRange, ObjectStore, ObjectStoreParams, Transaction,
    TransactionMode, event::VersionChangeEvent,
};
use js_sys::{Array, Function, Object, Reflect};
use tinygames_saves::{
    Batch, Database, Query, Refused, Row,
    first_release::{ARCHIVE_WAITS, Archive},
};
use wasm_bindgen::prelude::*;
use web_sys::BroadcastChannel;

use crate::dom;

const NAME: &str = "tinygames";
/// A database from a later release has a higher one, and then refuses to open, so it stays untouched.
const VERSION: u32 = 2;
const ROWS: &str = "rows";
const TAGS: &str = "tags";
/// The first release's stores.
const ARCHIVE: [&str; 3] = ["games", "accuracies", "reviews"];
/// How long opening may take, in milliseconds. Some browsers never answer, and play must not wait for ever.
const PATIENCE: u32 = 4000;

thread_local! {
    /// It stays open, so that a write can start in the last moment of a closing tab.
    static CONNECTION: RefCell<Option<Rc<idb::Database>>> = const { RefCell::new(None) };
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new(NAME).ok();
}

/// The browser's database.
pub struct IndexedDb;

/// Calls `listener` whenever another tab or module has written. Local storage has an event of its own.
pub fn on_change(listener: &Function) {
    CHANNEL.with(|channel| channel.iter().for_each(|channel| channel.set_onmessage(Some(listener))));
}

fn stored(row: &Row) -> JsValue {
    let (object, tags) = (Object::new(), row.tags.iter().map(JsValue::from).collect::<Array>());
    for (name, value) in
        [("key", JsValue::from(&row.key)), ("text", JsValue::from(&row.text)), (TAGS, tags.into())]
    {
        let _ = Reflect::set(&object, &name.into(), &value);
    }
    object.into()
}

fn text_of(value: &JsValue, name: &str) -> String {
    dom::member(value, name).as_string().unwrap_or_default()
}

fn create_rows(event: &VersionChangeEvent) -> Result<(), idb::Error> {
    let (mut store, mut index) = (ObjectStoreParams::new(), IndexParams::new());
    store.key_path(Some(KeyPath::new_single("key")));
    index.multi_entry(true);
    let rows = event.database()?.create_object_store(ROWS, store)?;
    rows.create_index(TAGS, KeyPath::new_single(TAGS), Some(index))?;
    if event.old_version()? > 0 {
        rows.put(&stored(&Row::new(ARCHIVE_WAITS.to_owned(), String::new())), None)?;
    }
    Ok(())
}

async fn connect() -> Option<Rc<idb::Database>> {
    let mut request = Factory::new().ok()?.open(NAME, Some(VERSION)).ok()?;
    request.on_upgrade_needed(|event| drop(create_rows(&event)));
    let (mut opening, mut timeout) = (pin!(request.into_future()), pin!(dom::sleep(PATIENCE)));
    let mut database = poll_fn(|context| match opening.as_mut().poll(context) {
        Poll::Pending => timeout.as_mut().poll(context).map(|()| None),
        Poll::Ready(opened) => Poll::Ready(opened.ok()),
    })
    .await?;
    // A later release must not have to wait for this tab to close.
    database.on_version_change(|event| drop(event.database().map(|database| database.close())));
    Some(Rc::new(database))
}

async fn begin(stores: &[&str], mode: TransactionMode) -> Result<Transaction, Refused> {
    // The browser closes a connection when storage is cleared, and a new one then does.
    if let Some(transaction) = CONNECTION.with_borrow(|open| open.as_ref()?.transaction(stores, mode).ok()) {
        return Ok(transaction);
    }
    let database = connect().await.ok_or(Refused)?;
    let database = CONNECTION.with_borrow_mut(|open| match open {
        Some(open) if open.transaction(&[ROWS], TransactionMode::ReadOnly).is_ok() => {
            database.close();
            open.clone()
        }
        _ => open.insert(database).clone(),
    });
    database.transaction(stores, mode).map_err(refused)
}

fn refused(_: idb::Error) -> Refused {
    Refused
}

fn change(rows: &ObjectStore, batch: &Batch) -> Result<(), idb::Error> {
    batch.delete.iter().try_for_each(|key| rows.delete(JsValue::from(key)).map(drop))?;
    batch.put.iter().try_for_each(|row| rows.put(&stored(row), None).map(drop))
}

impl Database for IndexedDb {
    async fn read(&self, queries: &[Query]) -> Result<Vec<Row>, Refused> {
        let transaction = begin(&[ROWS], TransactionMode::ReadOnly).await?;
        let index = transaction.object_store(ROWS).and_then(|rows| rows.index(TAGS)).map_err(refused)?;
        let mut requests = Vec::new();
        for Query { prefix, limit } in queries {
            let range = KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None);
            requests.push(
                range
                    .and_then(|range| index.get_all(Some(range.into()), Some(*limit)))
                    .map_err(refused)?
                    .into_future(),
            );
        }
        let (mut rows, mut outcome) = (Vec::new(), Ok(()));
        // Each is waited for even after a failure, since the browser would call on one that was dropped.
        for request in requests {
            let row = |value: &JsValue| Row {
                key: text_of(value, "key"),
                text: text_of(value, "text"),
                tags: Vec::new(),
            };
            outcome =
                request.await.map(|values| rows.extend(values.iter().map(row))).map_err(refused).and(outcome);
        }
        outcome.map(|()| rows)
    }

    async fn write(&self, batch: &Batch) -> Result<bool, Refused> {
        let transaction = begin(&[ROWS], TransactionMode::ReadWrite).await?;
        let rows = transaction.object_store(ROWS).map_err(refused)?;
        if let Some((key, text)) = &batch.guard {
            let row = rows.get(JsValue::from(key)).map_err(refused)?.await.map_err(refused)?;
            if text_of(&row.unwrap_or_default(), "text") != *text {
                return Ok(false);
            }
        }
        if change(&rows, batch).is_err() {
            let _ = transaction.abort();
            return Err(Refused);
        }
        // Committing outright lets the write go through even if the tab is gone before its answers come.
        if !transaction.commit().map_err(refused)?.await.map_err(refused)?.is_committed() {
            return Err(Refused);
        }
        CHANNEL.with(|channel| channel.iter().for_each(|channel| drop(channel.post_message(&JsValue::NULL))));
        Ok(true)
    }
}

/// What the first release's stores hold.
pub async fn read_archive() -> Result<Archive, Refused> {
    let transaction = begin(&ARCHIVE, TransactionMode::ReadOnly).await?;
    let entries = async |name| {
        let store = transaction.object_store(name)?;
        let keys =
            store.get_all_keys(None, None)?.await?.into_iter().map(|key| key.as_string().unwrap_or_default());
        Ok(keys.zip(store.get_all(None, None)?.await?))
    };
    let text = |value: JsValue| {
        value.as_string().or_else(|| js_sys::JSON::stringify(&value).ok()?.as_string()).unwrap_or_default()
    };
    let games = entries(ARCHIVE[0]).await.map_err(refused)?.map(|(id, value)| (id, text(value))).collect();
    let accuracies =
        entries(ARCHIVE[1]).await.map_err(refused)?.filter_map(|(key, value)| Some((key, value.as_f64()?)));
    Ok(Archive { games, accuracies: accuracies.collect() })
}

/// Empties those stores, once all that they held is filed.
pub async fn clear_archive() {
    let Ok(transaction) = begin(&ARCHIVE, TransactionMode::ReadWrite).await else { return };
    for name in ARCHIVE {
        let _ = transaction.object_store(name).and_then(|store| store.clear());
    }
}
