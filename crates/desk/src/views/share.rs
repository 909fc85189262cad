//! A game's result and links, to copy.

use tinygames_archive::links::{self, Link};
use tinygames_core::record::LINK_MARK;
use tinygames_web::dom;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::{
    html::{self, add, button},
    site,
    state::Desk,
};

pub fn draw(desk: &Desk, view: &HtmlElement) {
    let Some(entry) = desk.sharing.as_ref().or(desk.current.as_ref()) else { return };
    let (site, on_disk) = (site::address(), site::is_on_disk());
    let challenge = Link::challenge(entry).address(&site);
    // A link into someone's disk is of no use to others, and names their folders.
    let result =
        if on_disk { links::result(entry) } else { format!("{}\n{challenge}", links::result(entry)) };

    field(view, "textarea", "Result", "It spoils nothing.", &result);
    field(view, "input", "Challenge link", "The same seed and options, from the start.", &challenge);
    if let Some(replay) = Link::replay(entry, LINK_MARK).filter(|_| entry.kept.place > 0) {
        field(view, "input", "Replay link", "Every move, to watch or take over.", &replay.address(&site));
        if on_disk {
            field(
                view,
                "input",
                "Record",
                "The replay alone, with no address.",
                &replay.rest[LINK_MARK.len()..],
            );
        }
    }
    if on_disk {
        let note = "These links point to your own disk. On another copy, paste them onto any game's page.";
        add(view, "p.quiet", note);
    }
    if desk.sharing.is_some() {
        button(&add(view, "div.row", ""), "Back to your games", "view:games");
    }
}

fn field(view: &HtmlElement, tag: &str, name: &str, note: &str, text: &str) {
    let id = format!("desk-{}", name.to_ascii_lowercase().replace(' ', "-"));
    let section = add(view, "section", "");
    let label = add(&section, "label", name);
    dom::set(&label, "for", &id);
    add(&section, "p.quiet", note);
    let row = add(&section, "div.row", "");
    let field = add(&row, tag, "");
    for (attribute, value) in [("id", id.as_str()), ("readonly", ""), ("data-name", name)] {
        dom::set(&field, attribute, value);
    }
    field.unchecked_ref::<HtmlInputElement>().set_value(text);
    let is_main = tag == "textarea";
    let copy = if is_main { html::primary } else { button }(&row, "Copy", &format!("copy:{id}"));
    dom::set(&copy, "aria-label", &format!("Copy the {}", name.to_ascii_lowercase()));
    if is_main && site::navigator_has("share") {
        button(&row, "Send", &format!("send:{id}"));
    }
}
