//! Keeps the screen awake, where the browser allows it.

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::dom;

/// The request for a lock, while one is wanted. A browser takes the lock from a hidden page, so ask again after that.
#[derive(Default)]
pub struct WakeLock(Option<JsValue>);

impl WakeLock {
    pub fn is_wanted(&self) -> bool {
        self.0.is_some()
    }

    /// Asks for the lock, or gives it up. A browser that has none, or refuses, only lets the screen sleep.
    pub fn toggle(&mut self) {
        let (request, is_release) = match self.0.take() {
            Some(request) => (request, true),
            None => (
                self.0
                    .insert(dom::call(
                        &dom::member(&dom::window().navigator(), "wakeLock"),
                        "request",
                        &"screen".into(),
                    ))
                    .clone(),
                false,
            ),
        };
        spawn_local(async move {
            if let (Ok(lock), true) = (JsFuture::from(Promise::resolve(&request)).await, is_release) {
                dom::call(&lock, "release", &JsValue::UNDEFINED);
            }
        });
    }
}
