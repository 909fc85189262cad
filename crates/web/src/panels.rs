//! Puts panels on the page, and finds the command of an event in one.
//!
//! Elements are changed in place, so the focus, a scroll position and a screen reader's place all survive.

use std::collections::HashMap;

use js_sys::Reflect;
use tinygames_app::page::{Command, Panel, View};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Event, HtmlDialogElement, HtmlElement, Node};

use crate::dom;

/// The events that [`Panels::command`] reads.
pub const EVENTS: [&str; 4] = ["click", "change", "input", "submit"];

#[derive(Default)]
pub struct Panels {
    shown: View,
    /// What the static page had in each slot that is filled.
    written: HashMap<String, String>,
}

impl Panels {
    /// Brings the page up to date. True if the focus was in what went.
    pub fn show(&mut self, view: View) -> bool {
        let mut has_lost_focus = false;
        for Panel { id, html } in view.panels.iter().filter(|panel| !self.shown.panels.contains(panel)) {
            has_lost_focus |= patch(&dom::get(id), html);
        }
        for (id, html) in self.written.extract_if(|id, _| view.slots.iter().all(|slot| slot.id != *id)) {
            dom::get(&id).set_inner_html(&html);
        }
        for Panel { id, html } in view.slots.iter().filter(|slot| !self.shown.slots.contains(slot)) {
            if let Some(slot) = dom::document().get_element_by_id(id) {
                self.written.entry(id.clone()).or_insert_with(|| slot.inner_html());
                slot.set_inner_html(html);
            }
        }
        self.shown = view;
        has_lost_focus
    }

    /// The command that an event gives. A button acts when it is pressed, a form when it is sent, a field at each key,
    /// a slot also as it gets the focus, and any other control when it changes.
    pub fn command(&self, event: &Event) -> Option<Command> {
        let (target, kind) = (dom::target(event), event.type_());
        let control = match kind.as_str() {
            "click" => dom::closest(&target, "button[data-do],a[data-do],circle[data-do]"),
            "submit" => Some(target),
            "input" => dom::closest(&target, "input:not([type]),[type=range],textarea"),
            "focusin" => dom::closest(&target, "input.slot"),
            "change" => dom::find(&target, "option:checked")
                .or_else(|| dom::closest(&target, "[type=checkbox],[type=file]")),
            _ => None,
        }?;
        let command =
            self.command_with(&control, dom::member(&control, "value").as_string().unwrap_or_default())?;
        if kind == "submit" {
            event.prevent_default();
        }
        Some(command)
    }

    /// The command of a control, if it held this text.
    pub fn command_with(&self, control: &HtmlElement, text: String) -> Option<Command> {
        self.shown.command(&control.get_attribute("data-do")?, text)
    }
}

fn patch(element: &HtmlElement, html: &str) -> bool {
    let focused = dom::focused().filter(|focused| element.contains(Some(focused)));
    let holder: HtmlElement = dom::document().create_element("div").unwrap_throw().unchecked_into();
    holder.set_inner_html(html);
    morph(element, &holder.first_child().unwrap_throw());
    set_properties(element);
    if let Some(dialog) = dom::find(element, "dialog:not([open])") {
        let _ = dialog.unchecked_ref::<HtmlDialogElement>().show_modal();
        return false;
    }
    focused.is_some_and(|focused| {
        !focused.is_connected() || dom::closest(&focused, "[hidden],:disabled").is_some()
    })
}

/// Sets what markup cannot. Once a field has been used, its attributes no longer say what it holds. And the page's
/// policy allows a style only from a script.
fn set_properties(within: &HtmlElement) {
    let set = |selector, property: &str, wanted: fn(&HtmlElement) -> JsValue| {
        for element in dom::find_all(within, selector) {
            let wanted = wanted(&element);
            if dom::member(&element, property) != wanted {
                let _ = Reflect::set(&element, &property.into(), &wanted);
            }
        }
    };
    set("input:not([type=file],[type=checkbox]),textarea", "value", |field| {
        dom::member(field, "defaultValue")
    });
    set("[type=checkbox]", "checked", |field| dom::member(field, "defaultChecked"));
    set("option", "selected", |option| dom::member(option, "defaultSelected"));
    set("[data-style]", "style", |element| element.get_attribute("data-style").into());
}

/// Makes `old` like `new`, whose parts it may take.
fn morph(old: &Node, new: &Node) {
    if old.is_equal_node(Some(new)) {
        return;
    }
    if old.node_type() != Node::ELEMENT_NODE {
        return old.set_node_value(new.node_value().as_deref());
    }
    let (element, model): (&HtmlElement, &HtmlElement) = (old.unchecked_ref(), new.unchecked_ref());
    for name in element
        .get_attribute_names()
        .concat(&model.get_attribute_names())
        .iter()
        .filter_map(|name| name.as_string())
    {
        // These two are the browser's and the script's to set.
        if name != "open" && name != "style" {
            dom::set_or_remove(element, &name, model.get_attribute(&name).as_deref());
        }
    }
    let (mut here, mut wanted) = (old.first_child(), new.first_child());
    while here.is_some() || wanted.is_some() {
        let next = [&here, &wanted].map(|node| node.as_ref().and_then(Node::next_sibling));
        match (here, wanted) {
            (Some(here), Some(wanted)) if identity(&here) == identity(&wanted) => morph(&here, &wanted),
            (here, wanted) => {
                wanted.iter().for_each(|wanted| drop(old.insert_before(wanted, here.as_ref())));
                if let Some(here) = here {
                    // A dialog is closed before it goes, so that the focus returns to what opened it.
                    here.dyn_ref().into_iter().for_each(HtmlDialogElement::close);
                    let _ = old.remove_child(&here);
                }
            }
        }
        [here, wanted] = next;
    }
}

/// Two nodes in one place are the same thing if they agree in this.
fn identity(node: &Node) -> (String, Option<String>) {
    let element =
        Some(node.unchecked_ref::<HtmlElement>()).filter(|_| node.node_type() == Node::ELEMENT_NODE);
    (
        node.node_name(),
        element.and_then(|element| element.get_attribute("data-key").or_else(|| element.get_attribute("id"))),
    )
}
