//! The coach as a page's worker.
//!
//! It writes the markup of hints and reviews as well, which keeps that code out of what a page loads
//! before play.

mod graph;
mod html;
mod message;
mod report;
mod study;
#[cfg(test)]
mod tests;
mod tutor;

use std::cell::RefCell;

pub use message::{Ask, Reply, Request};
use serde::Serialize;
use tinygames_coach::{Coached, weights};
pub use tutor::Tutor;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(message: JsValue);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// The loader gives each worker its game's weights.
    #[wasm_bindgen(js_name = tinygamesWeights)]
    fn loaded_weights(name: &str) -> Vec<u8>;
}

type Handler = Box<dyn FnMut(JsValue) -> Reply>;

thread_local! {
    static HANDLER: RefCell<Option<Handler>> = const { RefCell::new(None) };
}

/// Makes this module the coach of a game.
pub fn run<G: Coached>() {
    weights::read_from(|name| loaded_weights(name).into());
    let mut tutor = Tutor::<G::Coach>::new(now);
    HANDLER.set(Some(Box::new(move |message| {
        let id = js_sys::Reflect::get(&message, &"id".into()).ok().and_then(|id| id.as_f64());
        match serde_wasm_bindgen::from_value(message) {
            Ok(request) => tutor.answer(request),
            Err(error) => Reply::failure(id.unwrap_or_default() as u32, &error),
        }
    })));
}

/// Answers one [`Request`] with one [`Reply`]. The loader calls it for each message.
#[wasm_bindgen]
pub fn receive(message: JsValue) {
    let reply = HANDLER.with_borrow_mut(|handler| handler.as_mut().map(|handler| handler(message)));
    post(reply.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw());
}
