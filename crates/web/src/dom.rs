//! Short ways to do what the shell does often.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Document, Event, EventTarget, FocusOptions, HtmlElement, Window};

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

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

/// The first element inside this one that matches `selector`.
pub fn find(within: &HtmlElement, selector: &str) -> Option<HtmlElement> {
    within.query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// All of those.
pub fn find_all(within: &HtmlElement, selector: &str) -> impl Iterator<Item = HtmlElement> + use<> {
    let list = within.query_selector_all(selector).unwrap_throw();
    (0..).map_while(move |place| list.get(place)).map(JsCast::unchecked_into)
}

/// The nearest element that matches `selector`, from this one up.
pub fn closest(element: &HtmlElement, selector: &str) -> Option<HtmlElement> {
    element.closest(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// The element that an event came to, or the root for one that came to the window or the document.
pub fn target(event: &Event) -> HtmlElement {
    event
        .target()
        .filter(|target| target.has_type::<web_sys::Element>())
        .map_or_else(root, JsCast::unchecked_into)
}

/// A property of anything, which is `undefined` if there is none or if reading it throws.
pub fn member(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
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

/// Replaces the text of the element with this id. It is always a new node, so a live region says it again.
pub fn set_text(id: &str, text: &str) {
    get(id).set_text_content(Some(text));
}

pub fn set(element: &HtmlElement, name: &str, value: &str) {
    set_or_remove(element, name, Some(value));
}

/// One that is right already is left alone, so that nothing is styled again.
pub fn set_or_remove(element: &HtmlElement, name: &str, value: Option<&str>) {
    let _ = match value {
        _ if element.get_attribute(name).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

/// Sets a style property to a bare number.
pub fn set_style(element: &HtmlElement, name: &str, value: f32) {
    let _ = element.style().set_property(name, &value.to_string());
}

/// The element that has the focus.
pub fn focused() -> Option<HtmlElement> {
    document().active_element().map(JsCast::unchecked_into)
}

/// Moves the focus, and scrolls nothing: the page may be in another's frame.
pub fn focus(element: &HtmlElement) {
    if focused().as_ref() != Some(element) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.focus_with_options(&options);
    }
}

/// A JavaScript function that lives for as long as something holds it.
pub fn function(body: Box<dyn Fn(JsValue) -> JsValue>) -> Function {
    Closure::wrap(body).into_js_value().unchecked_into()
}

/// As [`function`], for one that gives nothing.
pub fn callback(body: impl Fn(JsValue) + 'static) -> Function {
    function(Box::new(move |argument| {
        body(argument);
        JsValue::UNDEFINED
    }))
}

/// Listens as events go down the tree, which also catches those that do not come back up.
pub fn listen(target: &EventTarget, kinds: &[&str], listener: &Function) {
    for kind in kinds {
        let _ = target.add_event_listener_with_callback_and_bool(kind, listener, true);
    }
}

pub fn after(millis: u32, then: &Function) {
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(then, millis as i32);
}

/// Waits, and lets the page draw and take input meanwhile.
pub async fn sleep(millis: u32) {
    let _ = JsFuture::from(Promise::new(&mut |resolve, _| after(millis, &resolve))).await;
}

/// Calls a method that a browser may lack. It gives `undefined` if so, or if the method throws.
pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> JsValue {
    member(object, method).unchecked_into::<Function>().call1(object, argument).unwrap_or_default()
}
