//! What a page does when its own code fails: it says so, and offers a reload, which resumes the game.

use js_sys::WebAssembly::RuntimeError;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::dom;

/// A panic is a trap. An exception that passes through the module is none, but leaves its state `is_stuck`.
pub fn watch(is_stuck: impl Fn() -> bool + 'static) {
    let listener = dom::callback(move |event| {
        let is_trap =
            ["error", "reason"].iter().any(|name| dom::member(&event, name).is_instance_of::<RuntimeError>());
        let is_script_error = dom::target(event.unchecked_ref()) == dom::root();
        if is_script_error && (is_trap || is_stuck()) && dom::find(&dom::root(), "#failure").is_none() {
            show();
        }
    });
    dom::listen(&dom::window(), &["error", "unhandledrejection"], &listener);
}

fn show() {
    let Some(body) = dom::document().body() else { return };
    let dialog = dom::add(&body, "dialog", "");
    dialog.set_id("failure");
    dom::set(&dialog, "aria-labelledby", "failure-title");
    dialog.set_inner_html(&tinygames_app::page::failure());
    // There is no going on, so closing it in any way reloads.
    dom::listen(&dialog, &["close"], &dom::callback(|_| drop(dom::window().location().reload())));
    let _ = dialog.unchecked_ref::<HtmlDialogElement>().show_modal();
}
