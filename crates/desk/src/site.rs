//! The site around the desk, and the browser's services.

use js_sys::{Array, Promise, Reflect};
use serde::Deserialize;
use tinygames_archive::links::Link;
use tinygames_core::{Game, with_game};
use tinygames_web::{dom, keeping};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, CustomEvent, CustomEventInit, Event, ShareData, StorageManager, Url};

/// An entry of `games.json`.
#[derive(Deserialize)]
pub struct Listed {
    pub slug: String,
    #[serde(default)]
    pub draft: bool,
}

/// The games, in the hub's order.
pub fn catalogue() -> Vec<Listed> {
    serde_json::from_str(include_str!("../../../games.json").trim_start_matches('\u{feff}'))
        .unwrap_or_default()
}

/// A game's name for people.
pub fn title(slug: &str) -> &'static str {
    with_game!(slug, G => G::TITLE).unwrap_or_default()
}

/// The game that is played on this page.
pub fn own_game() -> Option<String> {
    dom::root().get_attribute("data-game")
}

/// The site's address, which ends with a slash.
pub fn address() -> String {
    let loader = dom::document().query_selector("script[src*='loader.js']").ok().flatten();
    let source = loader.and_then(|script| Reflect::get(&script, &"src".into()).ok()?.as_string());
    source.and_then(|source| Url::new_with_base(".", &source).ok()).map(|url| url.href()).unwrap_or_default()
}

pub fn is_on_disk() -> bool {
    address().starts_with("file:")
}

/// Whether each page has storage of its own, which no other page sees.
pub fn keeps_pages_apart() -> bool {
    is_on_disk() && dom::window().navigator().user_agent().is_ok_and(|agent| agent.contains("Firefox/"))
}

/// Follows a link. On its own page that loads nothing, so a game that could not be saved is not lost.
pub fn go(link: &Link) {
    let location = dom::window().location();
    if own_game().as_ref() != Some(&link.game) {
        let _ = location.assign(&link.address(&address()));
    } else if let Some(save) = link.new_game(keeping::now()) {
        hand_to_page(&save);
    } else {
        let _ = location.set_hash(&link.rest);
    }
}

/// Has this page play a whole save.
pub fn hand_to_page(save: &str) {
    let init = CustomEventInit::new();
    init.set_detail(&save.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict(keeping::RESUME, &init) {
        let _ = dom::window().dispatch_event(&event);
    }
}

/// Tells this page that storage has changed, as the browser tells every other.
pub fn storage_changed() {
    if let Ok(event) = Event::new("storage") {
        let _ = dom::window().dispatch_event(&event);
    }
}

/// Lets the page draw and take input.
pub async fn breathe() {
    let pause = Promise::new(&mut |resolve, _| drop(dom::window().set_timeout_with_callback(&resolve)));
    let _ = JsFuture::from(pause).await;
}

/// Saves JSON as a file.
pub fn download(name: &str, text: &str) {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options);
    // The address is never revoked: no event tells when the browser has finished with it.
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        let link = dom::add(&dom::get("desk"), "a", "");
        dom::set(&link, "href", &url);
        dom::set(&link, "download", name);
        link.click();
        link.remove();
    }
}

/// Whether the navigator has this member. Many exist only on secure pages, or in some browsers.
pub fn navigator_has(member: &str) -> bool {
    Reflect::get(&dom::window().navigator(), &member.into()).is_ok_and(|value| value.is_truthy())
}

/// Puts text on the clipboard. False if the browser will not.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(dom::window().navigator().clipboard().write_text(text)).await.is_ok()
}

/// Offers text to the system's share sheet.
pub async fn send(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    // It fails when the player thinks better of it.
    let _ = JsFuture::from(dom::window().navigator().share_with_data(&data)).await;
}

pub async fn is_persistent() -> bool {
    ask_storage(StorageManager::persisted).await
}

pub async fn persist() -> bool {
    ask_storage(StorageManager::persist).await
}

async fn ask_storage(question: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    let asked = navigator_has("storage").then(|| question(&dom::window().navigator().storage()));
    let Some(Ok(answer)) = asked else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}
