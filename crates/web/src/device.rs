//! The browser's clock and local storage.

use js_sys::{Date, Object, Promise};
use tinygames_core::Seed;
use tinygames_saves::{Day, Device, Now, Refused};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Storage;

use crate::dom;

/// Where the browser blocks local storage, it is empty and refuses every write.
pub struct Browser;

fn storage() -> Option<Storage> {
    dom::window().local_storage().ok().flatten()
}

impl Device for Browser {
    fn now(&self) -> Now {
        let date = Date::new_0();
        let number = date.get_full_year() * 10_000 + (date.get_month() + 1) * 100 + date.get_date();
        Now { time: date.get_time() as u64, day: Day::new(number).unwrap_or(Day::FIRST) }
    }

    fn minutes_to_midnight(&self) -> u32 {
        let now = Date::new_0();
        let midnight = Date::new_with_year_month_day(
            now.get_full_year(),
            now.get_month() as i32,
            now.get_date() as i32 + 1,
        );
        ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u32
    }

    fn random(&self) -> Seed {
        Seed::random()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        storage().and_then(|storage| storage.set_item(key, text).ok()).ok_or(Refused)
    }

    fn remove(&self, key: &str) {
        storage().and_then(|storage| storage.remove_item(key).ok());
    }

    fn names(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        let keys = Object::keys::<JsValue>(storage.unchecked_ref()).sort();
        keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(prefix)?.to_owned())).collect()
    }
}

/// The answer of `persist` or `persisted`, which is false in a browser that lacks them.
pub async fn ask_storage(question: &str) -> bool {
    let answer =
        dom::call(&dom::member(&dom::window().navigator(), "storage"), question, &JsValue::UNDEFINED);
    JsFuture::from(Promise::resolve(&answer)).await.is_ok_and(|answer| answer.is_truthy())
}
