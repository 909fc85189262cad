//! The scene as real elements: a button over each control, and the board as a table.

use tinygames_ui::{Control, scene::AccessibleBoard};
use web_sys::HtmlElement;

use crate::dom;

/// The elements that stand for the current scene. Only what has changed is touched.
#[derive(Default)]
pub struct AccessibleOverlay {
    buttons: Vec<(Control<()>, HtmlElement)>,
    table: AccessibleBoard,
}

impl AccessibleOverlay {
    /// The control that this element stands for.
    pub fn control(&self, element: &HtmlElement) -> Option<u16> {
        self.buttons.iter().find(|(_, button)| button == element).map(|(control, _)| control.id)
    }

    /// The element that stands for a control.
    pub fn button(&self, id: u16) -> Option<&HtmlElement> {
        self.buttons.iter().find(|(control, _)| control.id == id).map(|(_, button)| button)
    }

    /// Makes the buttons match the controls. One that stays keeps its element, and so the focus.
    pub fn set_controls(&mut self, controls: &[Control<()>]) {
        if self.buttons.iter().map(|(control, _)| control).eq(controls) {
            return;
        }
        let (parent, focused) = (dom::get("controls"), dom::focused());
        let mut old = std::mem::take(&mut self.buttons);
        old.retain(|(before, button)| {
            let stays = controls.iter().any(|control| control.id == before.id);
            if !stays {
                if focused.as_ref() == Some(button) {
                    dom::focus(&dom::get("stage"));
                }
                button.remove();
            }
            stays
        });
        let mut next = parent.first_element_child();
        for control in controls {
            let (before, button) = match old.iter().position(|(before, _)| before.id == control.id) {
                Some(place) => {
                    let (before, button) = old.swap_remove(place);
                    (Some(before), button)
                }
                None => (None, dom::add(&parent, "button", "")),
            };
            if before.as_ref().is_none_or(|before| before.rect != control.rect) {
                let rect = control.rect;
                for (name, value) in [("--x", rect.x), ("--y", rect.y), ("--w", rect.w), ("--h", rect.h)] {
                    dom::set_style(&button, name, value);
                }
            }
            if before.as_ref() != Some(control) {
                describe(&button, control);
            }
            if next.as_ref() == Some(&button) {
                next = button.next_element_sibling();
            } else {
                let _ = parent.insert_before(&button, next.as_deref());
                if focused.as_ref() == Some(&button) {
                    dom::focus(&button);
                }
            }
            self.buttons.push((control.clone(), button));
        }
    }

    /// Makes the table match. Cells are rewritten in place, so a reader keeps their place in it.
    pub fn set_accessible_board(&mut self, table: AccessibleBoard) {
        let same_shape = table.headings == self.table.headings && table.rows.len() == self.table.rows.len();
        if !same_shape {
            let element = dom::get("table");
            element.set_text_content(None);
            dom::set(&dom::add(&element, "caption", ""), "id", "caption");
            let head = dom::add(&element, "tr", "");
            table
                .headings
                .iter()
                .for_each(|heading| dom::set(&dom::add(&head, "th", &String::from(heading)), "scope", "col"));
            for (row, cells) in table.rows.iter().enumerate() {
                let line = dom::add(&element, "tr", "");
                for column in 0..cells.len().max(table.headings.len()) {
                    let cell = dom::add(&line, if column == 0 { "th" } else { "td" }, "");
                    dom::set(&cell, "id", &cell_id(row, column));
                    dom::set_or_remove(&cell, "scope", (column == 0).then_some("row"));
                }
            }
        }
        if !same_shape || table.caption != self.table.caption {
            dom::set_text("caption", &String::from(&table.caption));
        }
        for (row, cells) in table.rows.iter().enumerate() {
            for column in 0..table.headings.len() {
                if !same_shape || self.table.rows[row].get(column) != cells.get(column) {
                    dom::set_text(
                        &cell_id(row, column),
                        &cells.get(column).map(String::from).unwrap_or_default(),
                    );
                }
            }
        }
        self.table = table;
    }
}

fn cell_id(row: usize, column: usize) -> String {
    format!("cell-{row}-{column}")
}

fn describe(button: &HtmlElement, control: &Control<()>) {
    dom::set(button, "aria-label", &String::from(&control.label));
    dom::set(button, "data-key", &control.id.to_string());
    dom::set_or_remove(button, "data-once", control.once.then_some(""));
    dom::set_or_remove(button, "aria-disabled", (!control.enabled).then_some("true"));
    dom::set_or_remove(button, "aria-pressed", control.pressed.map(|on| if on { "true" } else { "false" }));
}
