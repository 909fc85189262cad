//! Short ways to do what the shell does often.
//!
//! Text enters the page through [`set_text`] and [`add`] alone, so it is never read as markup.

use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, Document, HtmlElement, HtmlInputElement, Storage, Window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = CssStyleDeclaration)]
    type Style;

    /// JavaScript spells the number, which keeps Rust's large float formatter out of the page.
    #[wasm_bindgen(method, js_name = setProperty)]
    fn set_number(this: &Style, name: &str, value: f32);
}

/// The page's window.
pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

/// The page's document.
pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The `html` element.
pub fn root() -> HtmlElement {
    document().document_element().unwrap_throw().unchecked_into()
}

/// The element with this id, which must exist.
pub fn get(id: &str) -> HtmlElement {
    document().get_element_by_id(id).unwrap_throw().unchecked_into()
}

/// The `input`, `select` or `textarea` with this id. All three have the `value` that the shell uses.
pub fn field(id: &str) -> HtmlInputElement {
    get(id).unchecked_into()
}

/// Local storage, unless the browser blocks it.
pub fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

/// Milliseconds on the page's clock.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Whether a media query holds.
pub fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Adds a last child with this text.
pub fn add(parent: &HtmlElement, tag: &str, text: &str) -> HtmlElement {
    let child: HtmlElement = document().create_element(tag).unwrap_throw().unchecked_into();
    child.set_text_content(Some(text));
    let _ = parent.append_child(&child);
    child
}

/// Adds a button that gives this command. An argument follows a colon, as in `preset:1`.
pub fn add_button(parent: &HtmlElement, text: &str, command: &str) -> HtmlElement {
    let button = add(parent, "button", text);
    set(&button, "type", "button");
    set(&button, "data-do", command);
    button
}

/// The element with this id, whose contents are about to go. If they have the focus, the board takes it, so
/// that a keyboard or a screen reader is not sent back to the top of the page.
pub fn vacated(id: &str) -> HtmlElement {
    let element = get(id);
    if element.contains(focused().as_ref().map(AsRef::as_ref))
        && let Some(stage) = document().get_element_by_id("stage")
    {
        let _ = stage.unchecked_ref::<HtmlElement>().focus();
    }
    element
}

/// The element with this id, emptied.
pub fn emptied(id: &str) -> HtmlElement {
    let element = vacated(id);
    element.set_text_content(None);
    element
}

/// Replaces the text of the element with this id, if it differs.
pub fn set_text(id: &str, text: &str) {
    let element = get(id);
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Sets an attribute.
pub fn set(element: &HtmlElement, name: &str, value: &str) {
    let _ = element.set_attribute(name, value);
}

/// Sets an attribute, or removes it.
pub fn set_or_remove(element: &HtmlElement, name: &str, value: Option<&str>) {
    let _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// Sets an attribute to `true` or `false`.
pub fn set_flag(element: &HtmlElement, name: &str, on: bool) {
    set(element, name, if on { "true" } else { "false" });
}

/// Sets a style property to a bare number.
pub fn set_style(element: &HtmlElement, name: &str, value: f32) {
    element.style().unchecked_ref::<Style>().set_number(name, value);
}

/// Shows or hides the element with this id.
pub fn show(id: &str, shown: bool) {
    set_or_remove(&if shown { get(id) } else { vacated(id) }, "hidden", (!shown).then_some(""));
}

/// The nearest element that matches `selector`, from this one up.
pub fn closest(element: &HtmlElement, selector: &str) -> Option<HtmlElement> {
    element.closest(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// The element that has the focus.
pub fn focused() -> Option<HtmlElement> {
    document().active_element().map(JsCast::unchecked_into)
}

/// Has a screen reader say this, politely.
pub fn announce(text: &str) {
    // Always a new text node, so that the same words twice are said twice.
    get("live").set_text_content(Some(text));
}

/// Shows a message above the game until it is dismissed, and gives its element. Messages add up.
pub fn notify(text: &str) -> HtmlElement {
    show("notice", true);
    add(&get("notice-text"), "p", text)
}
