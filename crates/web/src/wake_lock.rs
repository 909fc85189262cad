//! Keeps the screen awake, where the browser allows it.

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::dom;

/// The request for a lock, while one is wanted. A browser takes the lock from a hidden page, so ask again after that.
#[derive(Default)]
pub struct WakeLock(Option<JsValue>);

impl WakeLock {
    /// Asks for the lock, or gives it up. A browser that has none, or refuses, only lets the screen sleep.
    pub fn hold(&mut self, is_wanted: bool) {
        if is_wanted && self.0.is_none() {
            let request =
                dom::call(&dom::member(&dom::window().navigator(), "wakeLock"), "request", &"screen".into());
            let granted = JsFuture::from(Promise::resolve(self.0.insert(request) as &JsValue));
            spawn_local(async { drop(granted.await) });
        }
        if let Some(request) = self.0.take_if(|_| !is_wanted) {
            spawn_local(async move {
                if let Ok(lock) = JsFuture::from(Promise::resolve(&request)).await {
                    dom::call(&lock, "release", &JsValue::UNDEFINED);
                }
            });
        }
    }
}
