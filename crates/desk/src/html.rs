//! Short ways to build the views. Text stays text: nothing here parses markup.

use js_sys::{Date, JSON};
use tinygames_web::dom;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

/// Adds a last child. Classes may follow the tag after a dot, as in `p.quiet`.
pub fn add(parent: &HtmlElement, tag: &str, text: &str) -> HtmlElement {
    let (tag, classes) = tag.split_once('.').unwrap_or((tag, ""));
    let child = dom::add(parent, tag, text);
    dom::set_or_remove(&child, "class", Some(classes).filter(|classes| !classes.is_empty()));
    child
}

/// Adds a button for one of the desk's actions. An argument follows a colon, as in `page:2`.
pub fn button(parent: &HtmlElement, text: &str, action: &str) -> HtmlElement {
    let button = add(parent, "button", text);
    dom::set(&button, "type", "button");
    dom::set(&button, "data-desk", action);
    button
}

/// Adds the button that most players will want.
pub fn primary(parent: &HtmlElement, text: &str, action: &str) -> HtmlElement {
    let button = button(parent, text, action);
    button.set_class_name("primary");
    button
}

/// Adds a button that is only a drawing, disabled if it has no action.
pub fn icon(parent: &HtmlElement, label: &str, path: &str, action: Option<String>) {
    let button = button(parent, "", action.as_deref().unwrap_or_default());
    button.set_class_name("icon");
    dom::set(&button, "aria-label", label);
    dom::set_or_remove(&button, "disabled", action.is_none().then_some(""));
    dom::set(&drawn(&drawn(&button, "svg"), "path"), "d", path);
}

/// Adds an SVG element.
pub fn drawn(parent: &HtmlElement, tag: &str) -> HtmlElement {
    let child = dom::document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).unwrap_throw();
    let _ = parent.append_child(&child);
    child.unchecked_into()
}

/// Adds a label between buttons that lead back and on.
pub fn stepper(parent: &HtmlElement, label: &str, back: (&str, Option<String>), on: (&str, Option<String>)) {
    let row = add(parent, "div.stepper", "");
    icon(&row, back.0, "M15 5l-7 7 7 7", back.1);
    add(&row, "b", label);
    icon(&row, on.0, "m9 5 7 7-7 7", on.1);
}

/// Adds a row of figures, each with its name.
pub fn figures(parent: &HtmlElement, figures: &[(&str, String)]) {
    let list = add(parent, "dl.figures", "");
    for (name, value) in figures {
        let figure = add(&list, "div", "");
        add(&figure, "dt", name);
        add(&figure, "dd", value);
    }
}

/// Adds a table with a row of headings.
pub fn table<const N: usize>(
    parent: &HtmlElement,
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) {
    let table = add(parent, "table", "");
    let head = add(&add(&table, "thead", ""), "tr", "");
    for heading in headings {
        add(&head, "th", heading);
    }
    let body = add(&table, "tbody", "");
    for cells in rows {
        let row = add(&body, "tr", "");
        for cell in cells {
            add(&row, "td", &cell);
        }
    }
}

/// A time in milliseconds since 1970, as the player's locale writes it.
pub fn when(time: u64) -> String {
    let options = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    Date::new(&(time as f64).into()).to_locale_string("default", &options).into()
}

/// A figure with as many decimals as tell something, or a dash for none.
pub fn number(value: Option<f64>) -> String {
    match value {
        None => "–".to_owned(),
        Some(value) if value.fract() == 0.0 || value >= 1000.0 => format!("{value:.0}"),
        Some(value) if value >= 10.0 => format!("{value:.1}"),
        Some(value) => format!("{value:.2}"),
    }
}
