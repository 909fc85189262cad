//! Fills and opens the dialogs.

use tinygames_core::{Game, OptionError, Options};
use tinygames_keep::Setup;
use tinygames_ui::{Screen, Sheet};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use crate::dom;

/// The keys of every game.
const SHORTCUTS: &[(&str, &str)] = &[
    ("Z or Ctrl+Z", "Undo"),
    ("Y or Ctrl+Y", "Redo"),
    ("?", "Hint"),
    ("R", "Start over"),
    ("Esc or P", "Pause"),
];

/// The dialog that is open.
pub fn current() -> Option<HtmlDialogElement> {
    dom::document().query_selector("dialog[open]").ok().flatten().map(JsCast::unchecked_into)
}

/// Closes the dialog that is open.
pub fn close() {
    if let Some(dialog) = current() {
        dialog.close();
    }
}

/// Opens a dialog in place of any other.
pub fn open(id: &str) {
    close();
    let _ = dom::get(id).unchecked_ref::<HtmlDialogElement>().show_modal();
}

/// Opens the rules and keys.
pub fn help<S: Screen>() {
    let rules = dom::emptied("help-rules");
    for rule in S::RULES {
        dom::add(&rules, "li", rule);
    }
    list_keys::<S>("help-keys");
    open("help");
}

/// Fills the list with this id with the game's keys, and then those of every game.
pub fn list_keys<S: Screen>(id: &str) {
    let keys = dom::emptied(id);
    for (key, meaning) in S::KEYS.iter().chain(SHORTCUTS) {
        dom::add(&dom::add(&keys, "dt", ""), "kbd", key);
        dom::add(&keys, "dd", meaning);
    }
}

/// Opens a screen's list.
pub fn sheet(sheet: &Sheet) {
    dom::set_text("sheet-title", &sheet.title);
    dom::set_text("sheet-note", &sheet.note);
    let list = dom::emptied("sheet-items");
    for item in &sheet.items {
        dom::add(&list, "li", item);
    }
    open("sheet");
}

/// Fills the element with this id with a button for each preset, the current one pressed.
pub fn preset_buttons<G: Game>(id: &str, current: Options<G>, with_notes: bool) {
    let parent = dom::emptied(id);
    for (place, preset) in G::PRESETS.iter().enumerate() {
        let button = dom::add_button(&parent, preset.name, &format!("preset:{place}"));
        dom::set_flag(&button, "aria-current", Options::preset(preset.options) == current);
        if with_notes {
            dom::add(&button, "small", preset.note);
        }
    }
}

/// Opens the choice of a new game, starting from these options.
pub fn new_game<G: Game>(current: Options<G>) {
    preset_buttons("presets", current, true);
    let fields = dom::emptied("options");
    for (spec, value) in current.entries() {
        let select = dom::add(&dom::add(&fields, "label", spec.label), "select", "");
        dom::set(&select, "id", &field_id(spec.name));
        for allowed in spec.values() {
            dom::set_or_remove(
                &dom::add(&select, "option", &spec.text(allowed)),
                "selected",
                (allowed == value).then_some(""),
            );
        }
    }
    dom::field("seed").set_value("");
    dom::set_text("new-error", "");
    open("new");
}

/// What the New game form asks for.
pub fn chosen<G: Game>() -> Result<Setup<G>, OptionError> {
    let mut setup = Setup::of(Options::default());
    for spec in G::OPTIONS {
        setup.options.set(spec.name, &dom::field(&field_id(spec.name)).value())?;
    }
    let seed = dom::field("seed").value();
    if !seed.trim_ascii().is_empty() {
        setup.seed = Some(seed.trim_ascii().parse()?);
    }
    Ok(setup)
}

fn field_id(option: &str) -> String {
    format!("option-{option}")
}
