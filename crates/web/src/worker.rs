//! The page's end of the talk with the coach. `tinygames-worker` describes the messages.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

/// A question for the coach.
#[derive(Clone)]
pub struct Request(pub Object);

impl Request {
    pub fn new(ask: &str, number: u32) -> Self {
        Self(Object::new()).with("ask", ask).with("number", number)
    }

    pub fn with(self, name: &str, value: impl Into<JsValue>) -> Self {
        let _ = Reflect::set(&self.0, &name.into(), &value.into());
        self
    }
}

/// The coach's answer.
pub struct Reply(pub JsValue);

impl Reply {
    pub fn field(&self, name: &str) -> JsValue {
        Reflect::get(&self.0, &name.into()).unwrap_or_default()
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.field(name).as_string()
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        self.field(name).as_f64()
    }
}
