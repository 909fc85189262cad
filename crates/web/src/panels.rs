//! Puts panels on the page, and finds the command of an event in one.
//!
//! Elements are changed in place, so the focus, a scroll position and a screen reader's place all survive.

use js_sys::Reflect;
use tinygames_app::panel::Panel;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Event, HtmlDialogElement, HtmlElement, Node};

use crate::dom;

/// The events that [`Panels::command`] reads.
pub const EVENTS: [&str; 4] = ["click", "change", "input", "submit"];

/// The panels as they were last shown.
pub struct Panels<C>(Vec<Panel<C>>);

impl<C: Clone> Panels<C> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Brings the page up to date. Each panel's element must be there. True if the focus was in what went.
    pub fn show(&mut self, panels: Vec<Panel<C>>) -> bool {
        let mut has_lost_focus = false;
        for (place, panel) in panels.iter().enumerate() {
            if self.0.get(place).is_none_or(|shown| shown.html != panel.html) {
                has_lost_focus |= patch(&dom::get(panel.id), &panel.html);
            }
        }
        self.0 = panels;
        has_lost_focus
    }

    /// The command that an event gives, and the text of its field. A button acts when it is pressed, a form
    /// when it is sent, a field at each key, a slot also as it gets the focus, and any other control when it changes.
    pub fn command(&self, event: &Event) -> Option<(C, String)> {
        let (target, kind) = (dom::target(event), event.type_());
        let control = match kind.as_str() {
            "click" => dom::closest(&target, "button[data-do],circle[data-do]"),
            "submit" => Some(target),
            "input" => dom::closest(&target, "input:not([type]),[type=range]"),
            "focusin" => dom::closest(&target, "input.slot"),
            "change" => dom::find(&target, "option:checked")
                .or_else(|| dom::closest(&target, "[type=checkbox],[type=file]")),
            _ => None,
        }?;
        let panel = self.0.iter().find(|panel| dom::get(panel.id).contains(Some(&control)))?;
        let command =
            panel.commands.get(tinygames_core::whole_number(&control.get_attribute("data-do")?)? as usize)?;
        if kind == "submit" {
            event.prevent_default();
        }
        Some((command.clone(), dom::member(&control, "value").as_string().unwrap_or_default()))
    }
}

fn patch(element: &HtmlElement, html: &str) -> bool {
    let focused = dom::focused().filter(|focused| element.contains(Some(focused)));
    let holder: HtmlElement = dom::document().create_element("div").unwrap_throw().unchecked_into();
    holder.set_inner_html(html);
    morph(element, &holder.first_child().unwrap_throw());
    // What a field holds is no attribute, and the page's policy allows a style only from a script.
    for field in dom::find_all(element, "[data-style],option,input:not([type=file]),textarea") {
        let (name, value): (_, JsValue) = match field.get_attribute("data-style") {
            Some(style) => ("style", style.into()),
            None if field.tag_name() == "OPTION" => ("selected", field.has_attribute("selected").into()),
            None if dom::closest(&field, "[type=checkbox]").is_some() => {
                ("checked", field.has_attribute("checked").into())
            }
            None => ("value", dom::member(&field, "defaultValue")),
        };
        if dom::member(&field, name) != value {
            let _ = Reflect::set(&field, &name.into(), &value);
        }
    }
    if let Some(dialog) = dom::find(element, "dialog:not([open])") {
        let _ = dialog.unchecked_ref::<HtmlDialogElement>().show_modal();
        return false;
    }
    focused.is_some_and(|focused| {
        !focused.is_connected() || dom::closest(&focused, "[hidden],:disabled").is_some()
    })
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
        let value = model.get_attribute(&name);
        // These two are the browser's and the script's to set.
        if name != "open" && name != "style" && element.get_attribute(&name) != value {
            dom::set_or_remove(element, &name, value.as_deref());
        }
    }
    let (mut here, mut wanted) = (old.first_child(), new.first_child());
    while here.is_some() || wanted.is_some() {
        let next = [&here, &wanted].map(|node| node.as_ref().and_then(Node::next_sibling));
        match (here, wanted) {
            (Some(here), Some(wanted)) if identity(&here) == identity(&wanted) => morph(&here, &wanted),
            (here, wanted) => {
                wanted.iter().for_each(|wanted| drop(old.insert_before(wanted, here.as_ref())));
                here.iter().for_each(|here| drop(old.remove_child(here)));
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
