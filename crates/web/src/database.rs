//! The store of record, through `www/database.js`.

use js_sys::{Array, Function, Promise};
use tinygames_app::kit::OldArchive;
use tinygames_saves::{Batch, Database, Query, Refused, Row, first_release::Archive};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::dom;

#[wasm_bindgen(js_namespace = tinygamesDatabase)]
extern "C" {
    fn read(queries: Array) -> Promise;

    fn write(guard: Array, deleted: Array, put: Array) -> Promise;

    #[wasm_bindgen(js_name = readArchive)]
    fn read_archive_store(store: &str) -> Promise;

    #[wasm_bindgen(js_name = clearArchive)]
    fn clear_archive_stores() -> Promise;

    /// Calls `listener` whenever another tab has written. Local storage has an event of its own.
    #[wasm_bindgen(js_name = onChange)]
    pub fn on_change(listener: &Function);
}

/// The browser's database.
pub struct IndexedDb;

fn texts(texts: &[String]) -> Array {
    texts.iter().map(JsValue::from).collect()
}

async fn answer(request: Promise) -> Result<JsValue, Refused> {
    JsFuture::from(request).await.map_err(|_| Refused)
}

async fn rows(request: Promise) -> Result<Vec<Row>, Refused> {
    let text = |row: &JsValue, name| dom::member(row, name).as_string().unwrap_or_default();
    let row = |row| Row { key: text(&row, "key"), text: text(&row, "text"), tags: Vec::new() };
    Ok(answer(request).await?.unchecked_into::<Array>().iter().map(row).collect())
}

impl Database for IndexedDb {
    async fn read(&self, queries: &[Query]) -> Result<Vec<Row>, Refused> {
        let query = |Query { prefix, limit }: &Query| Array::of2(&prefix.into(), &(*limit).into());
        rows(read(queries.iter().map(query).collect())).await
    }

    async fn write(&self, Batch { guard, delete, put }: &Batch) -> Result<bool, Refused> {
        let guard =
            guard.as_ref().map_or_else(Array::new, |(key, text)| Array::of2(&key.into(), &text.into()));
        let row = |Row { key, text, tags }: &Row| Array::of3(&key.into(), &text.into(), &texts(tags));
        Ok(answer(write(guard, texts(delete), put.iter().map(row).collect())).await?.is_truthy())
    }
}

impl OldArchive for IndexedDb {
    async fn read(&self) -> Result<Archive, Refused> {
        let games = rows(read_archive_store("games")).await?.into_iter().map(|row| (row.key, row.text));
        let accuracies = rows(read_archive_store("accuracies")).await?.into_iter();
        let accuracies = accuracies.filter_map(|row| Some((row.key, row.text.parse().ok()?)));
        Ok(Archive { games: games.collect(), accuracies: accuracies.collect() })
    }

    /// If that fails, the stores only take up room.
    async fn clear(&self) {
        let _ = answer(clear_archive_stores()).await;
    }
}
