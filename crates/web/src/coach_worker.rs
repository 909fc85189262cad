//! Both ends of the talk with the coach's worker.
//!
//! A question travels as plain JavaScript data, the form that views already have. An answer travels as bytes,
//! whose reader is far smaller, and it is the page that has to carry the reader.

use std::cell::RefCell;

use js_sys::{Function, Reflect, Uint8Array};
use serde::Serialize;
use tinygames_app::{
    protocol::{Answer, Question, Ticket},
    worker::CoachWorker,
};
use tinygames_text::Explained;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use crate::dom;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post(message: Uint8Array);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// The loader gives each worker its game's weights.
    #[wasm_bindgen(js_name = tinygamesWeights)]
    fn loaded_weights(name: &str) -> Vec<u8>;
}

/// Plain JavaScript data: objects for maps, `null` for none.
pub fn to_js(data: &impl Serialize) -> JsValue {
    data.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}

/// Makes this module, in a worker, the coach of a game.
pub fn run_coach<G: Explained>() {
    tinygames_coach::weights::read_from(|name| loaded_weights(name).into());
    let worker = RefCell::new(CoachWorker::<G>::new(now));
    let listener = dom::callback(move |event| {
        // A question that cannot be read throws, which the page hears of as it would of any failure here.
        let (ticket, question): (Ticket, _) =
            serde_wasm_bindgen::from_value(dom::member(&event, "data")).unwrap_throw();
        let reply = (ticket, worker.borrow_mut().answer(question));
        post(postcard::to_allocvec(&reply).unwrap_throw().as_slice().into());
    });
    let _ = Reflect::set(&js_sys::global(), &"onmessage".into(), &listener);
}

/// The page's end.
#[derive(Default)]
pub enum CoachLink {
    #[default]
    Closed,
    /// The worker is on its way, and these questions wait for it.
    Loading(Vec<JsValue>),
    Open(Worker),
}

impl CoachLink {
    /// Sends a question. True if the worker has to be loaded for it.
    pub fn ask<V: Serialize>(&mut self, ticket: Ticket, question: &Question<V>) -> bool {
        let message = to_js(&(ticket, question));
        match self {
            Self::Open(worker) => drop(worker.post_message(&message)),
            Self::Loading(waiting) => waiting.push(message),
            Self::Closed => {
                *self = Self::Loading(vec![message]);
                return true;
            }
        }
        false
    }

    pub fn is_loading(&self) -> bool {
        matches!(self, Self::Loading(_))
    }

    pub fn open(&mut self, worker: Worker, on_message: &Function, on_error: &Function) {
        worker.set_onmessage(Some(on_message));
        worker.set_onerror(Some(on_error));
        if let Self::Loading(waiting) = self {
            waiting.iter().for_each(|message| drop(worker.post_message(message)));
        }
        *self = Self::Open(worker);
    }

    /// The next question starts a fresh worker.
    pub fn close(&mut self) {
        if let Self::Open(worker) = std::mem::take(self) {
            worker.terminate();
        }
    }

    pub fn read(event: &JsValue) -> Option<(Ticket, Answer)> {
        postcard::from_bytes(&dom::member(event, "data").dyn_into::<Uint8Array>().ok()?.to_vec()).ok()
    }
}
