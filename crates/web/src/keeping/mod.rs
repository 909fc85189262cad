//! The browser's side of keeping: its storage, its clock, and what a tab remembers.

use js_sys::{Date, Object};
use tinygames_keep::{Day, Now, Refused, Store};
use wasm_bindgen::JsCast;
use web_sys::Storage;

use crate::dom;

/// The event by which the desk hands a game to the page. Its `detail` is the whole save.
pub const RESUME: &str = "tinygames-resume";

/// Local storage. Where the browser blocks it, it is empty and refuses every write.
pub struct Local;

impl Store for Local {
    fn get(&self, key: &str) -> Option<String> {
        dom::storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        dom::storage().and_then(|storage| storage.set_item(key, text).ok()).ok_or(Refused)
    }

    fn remove(&self, key: &str) {
        dom::storage().and_then(|storage| storage.remove_item(key).ok());
    }

    fn names(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = dom::storage() else { return Vec::new() };
        let keys = Object::keys::<wasm_bindgen::JsValue>(storage.unchecked_ref());
        keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(prefix)?.to_owned())).collect()
    }
}

/// The player's clock.
pub fn now() -> Now {
    let date = Date::new_0();
    let number = date.get_full_year() * 10_000 + (date.get_month() + 1) * 100 + date.get_date();
    Now { time: date.get_time() as u64, day: Day::new(number).unwrap_or(Day::FIRST) }
}

/// The tab's own storage, and the key under which it notes this page's game.
fn tab() -> Option<(Storage, String)> {
    let window = dom::window();
    Some((window.session_storage().ok()??, "tinygames:tab:".to_owned() + &window.location().pathname().ok()?))
}

fn query() -> String {
    dom::window().location().search().unwrap_or_default() + " "
}

/// Notes the game that this tab shows at its present address.
pub(crate) fn remember(id: &str) {
    tab().and_then(|(storage, key)| storage.set_item(&key, &(query() + id)).ok());
}

/// The game that this tab last showed, if that was at the present address.
pub(crate) fn remembered() -> Option<String> {
    let (storage, key) = tab()?;
    Some(storage.get_item(&key).ok()??.strip_prefix(&query())?.to_owned())
}
