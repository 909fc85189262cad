//! Both ends of the talk with the coach's worker.

use std::cell::RefCell;

use js_sys::{Function, Reflect, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use tinygames_app::{
    protocol::{Answer, Asked, Ticket},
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

/// What either end has posted, with its ticket.
fn posted<T: DeserializeOwned>(event: &JsValue) -> Option<(Ticket, T)> {
    postcard::from_bytes(&dom::member(event, "data").dyn_into::<Uint8Array>().ok()?.to_vec()).ok()
}

fn to_post(ticket: Ticket, message: &impl Serialize) -> Uint8Array {
    postcard::to_allocvec(&(ticket, message)).unwrap_throw().as_slice().into()
}

/// Makes this module, in a worker, the coach of a game.
pub fn run_coach<G: Explained>() {
    tinygames_coach::weights::read_from(loaded_weights);
    let worker = RefCell::new(CoachWorker::<G>::new(Default::default(), now));
    let listener = dom::callback(move |event| {
        // A question that cannot be read throws, which the page hears of as it would of any failure here.
        let (ticket, asked) = posted(&event).unwrap_throw();
        post(to_post(ticket, &worker.borrow_mut().answer(&asked)));
    });
    let _ = Reflect::set(&js_sys::global(), &"onmessage".into(), &listener);
}

/// The page's end.
#[derive(Default)]
pub enum CoachLink {
    #[default]
    Closed,
    /// The worker is on its way, and these questions wait for it.
    Loading(Vec<Uint8Array>),
    Open(Worker),
}

impl CoachLink {
    /// Sends a question. True if the worker has to be loaded for it.
    pub fn ask(&mut self, ticket: Ticket, asked: &Asked) -> bool {
        let message = to_post(ticket, asked);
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

    /// `listener` hears its answers and its errors.
    pub fn open(&mut self, worker: Worker, listener: &Function) {
        worker.set_onmessage(Some(listener));
        worker.set_onerror(Some(listener));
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
        posted(event)
    }
}
