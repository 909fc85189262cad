//! The desk: stored games, dailies, statistics, sharing, export and import, in one dialog.
//!
//! Any page loads it on first use. Its logic is in `tinygames-archive`; this is the browser's side.

mod actions;
mod database;
mod dialog;
mod html;
mod library;
mod site;
mod state;
mod transfer;
mod views;

use js_sys::Array;
use tinygames_archive::{Entry, fingerprint};
use tinygames_web::keeping::Local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::database::{Change, Database, Shelf};

/// Runs an errand: `games`, `daily`, `statistics`, `data` or `share` to show that; `paste` to open `text`;
/// or `tidy` to move old saves to the archive, unseen.
///
/// A game's page also gives, as whole saves, its `current` game and those that it could not save. The desk
/// takes the latter out of their array.
#[wasm_bindgen]
pub fn attend(errand: String, text: Option<String>, current: Option<String>, unsaved: Option<Array>) {
    let read = |save: String| Entry::from_save(&site::own_game()?, &save, &Local);
    state::with(|desk| {
        desk.current = current.and_then(read);
        if let Some(unsaved) = unsaved {
            desk.unsaved.extend(unsaved.iter().filter_map(|save| read(save.as_string()?)));
            unsaved.set_length(0);
        }
    });
    spawn_local(async move { actions::attend(&errand, text.unwrap_or_default()).await });
}

/// Stores a review, and its accuracy unless that is NaN. If storage fails, it will be worked out again.
#[wasm_bindgen(js_name = rememberReview)]
pub async fn remember_review(record: String, accuracy: f64, data: JsValue) {
    let key = fingerprint(&record);
    let Ok(database) = Database::open().await else { return };
    // Apart, so that a review too large to fit does not take the accuracy with it.
    if (0.0..=100.0).contains(&accuracy) {
        let _ = database.write(&[Change::Put(Shelf::Accuracies, key.clone(), accuracy.into())]).await;
    }
    let _ = database.write(&[Change::Put(Shelf::Reviews, key, data)]).await;
}

/// The review stored for a record, if there is one.
#[wasm_bindgen(js_name = recallReview)]
pub async fn recall_review(record: String) -> JsValue {
    let Ok(database) = Database::open().await else { return JsValue::UNDEFINED };
    database.get(Shelf::Reviews, &fingerprint(&record)).await.unwrap_or(JsValue::UNDEFINED)
}
