//! `window.tinygames`, which also tells scripts that the page is playable.

use js_sys::{JSON, Object, Reflect};
use tinygames_app::page::App;
use wasm_bindgen::JsValue;

use super::state::with;
use crate::dom;

pub fn publish() {
    let api = Object::new();
    let add = |name: &str, read: fn(&App) -> Option<JsValue>| {
        let function = dom::function(Box::new(move |_| {
            with(|shell| read(&shell.app)).flatten().unwrap_or(JsValue::NULL)
        }));
        let _ = Reflect::set(&api, &name.into(), &function);
    };
    add("table", |app| JSON::parse(&serde_json::to_string(&app.table()?).ok()?).ok());
    add("share", |app| JSON::parse(&serde_json::to_string(&app.shared()?).ok()?).ok());
    add("view", |app| JSON::parse(&app.board()?.session.view_as_json()).ok());
    add("record", |app| Some(app.board()?.session.record().into()));
    let _ = Reflect::set(&dom::window(), &"tinygames".into(), &api);
}
