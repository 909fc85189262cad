//! Export, import, opening a link, and how safe storage is.

use tinygames_core::counted;
use tinygames_web::dom;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::{
    html::{self, add, button},
    site,
    state::Desk,
};

pub fn draw(desk: &Desk, view: &HtmlElement) {
    let library = &desk.library;
    let section = |heading: &str, text: &str| {
        let section = add(view, "section", "");
        add(&section, "h3", heading);
        add(&section, "p.quiet", text);
        section
    };

    let count = counted(library.games.iter().count() as u64, "game", "games");
    let text =
        format!("One file holds everything: {count}, with their statistics. Importing adds to what is here.");
    let row = add(&section("Back up or move", &text), "div.row", "");
    html::primary(&row, "Export", "export");
    button(&row, "Import", "choose");
    let file = add(&row, "input", "");
    for (name, value) in [("id", "desk-file"), ("type", "file"), ("data-desk", "import"), ("hidden", "")] {
        dom::set(&file, name, value);
    }

    let form = add(
        &section("Open a link or record", "A challenge or replay from any copy of the site."),
        "form.row",
        "",
    );
    dom::set(&form, "data-desk", "follow");
    let field = add(&form, "input", "");
    for (name, value) in [
        ("id", "desk-link"),
        ("aria-label", "Link or record"),
        ("placeholder", "Paste it here"),
        ("autocomplete", "off"),
    ] {
        dom::set(&field, name, value);
    }
    field.unchecked_ref::<HtmlInputElement>().set_value(&desk.pasted);
    add(&form, "button", "Open");

    let safety = match (library.has_archive, library.is_persistent) {
        (false, _) => {
            "This browser is blocking storage, so older games cannot be read. Export what you want to keep."
        }
        (true, true) => "Your games are on this device alone, and the browser has agreed to keep them.",
        (true, false) => {
            "Your games are on this device alone. The browser may clear them if it runs short of space."
        }
    };
    let storage = section("Storage", safety);
    if library.has_archive && !library.is_persistent && site::navigator_has("storage") {
        button(&add(&storage, "div.row", ""), "Ask it to keep them", "persist");
    }
    if library.unreadable_count > 0 {
        let saves = counted(library.unreadable_count as u64, "save is", "saves are");
        add(
            &storage,
            "p",
            &format!("{saves} damaged or from a newer release. Nothing is erased: exports include it all."),
        );
    }
}
