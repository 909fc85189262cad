//! Markup with typed commands. Every panel is a `maud` template, which escapes all that is put in it.

use std::cell::RefCell;

use maud::{Markup, PreEscaped, html};
use tinygames_text::Message;

/// One element of a page, and what its controls do. A control's `data-do` is its place in `commands`.
#[derive(Debug, Clone, PartialEq)]
pub struct Panel<C> {
    /// The id of the element.
    pub id: &'static str,
    /// The whole element.
    pub html: String,
    /// What can be asked for in it.
    pub commands: Vec<C>,
}

impl<C> Panel<C> {
    pub(crate) fn draw(id: &'static str, template: &dyn Fn(&Controls<C>) -> Markup) -> Self {
        let controls = Controls(RefCell::default());
        Self { id, html: template(&controls).into_string(), commands: controls.0.into_inner() }
    }
}

/// Collects the commands of a panel as it is drawn.
pub(crate) struct Controls<C>(RefCell<Vec<C>>);

impl<C> Controls<C> {
    /// The `data-do` of a control that gives this command.
    pub fn on(&self, command: C) -> usize {
        let mut commands = self.0.borrow_mut();
        commands.push(command);
        commands.len() - 1
    }

    pub fn button(&self, label: Message, command: C) -> Button {
        Button { action: self.on(command), label, ..Button::default() }
    }

    /// A dialog's heading, with the button that closes it.
    pub fn header(&self, id: &str, title: Message, close: C) -> Markup {
        let close = self.button(tinygames_text::shared::close(), close).icon(icon::CLOSE);
        html! { header { h2 id=(id) { (title) } (close) } }
    }

    /// One choice of a `select`. What it does never depends on its text, which a translator may rewrite.
    pub fn option(&self, label: Message, value: &str, is_chosen: bool, command: C) -> Markup {
        html! { option value=(value) selected[is_chosen] data-do=(self.on(command)) { (label) } }
    }
}

/// A button that is being described.
#[derive(Default)]
pub(crate) struct Button {
    action: usize,
    label: Message,
    note: Message,
    /// A drawing above the label, or in its place.
    path: &'static str,
    is_icon: bool,
    attributes: Vec<(&'static str, String)>,
}

impl Button {
    pub fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    /// Gives it a state such as `aria-pressed`.
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.with(name, if on { "true" } else { "false" })
    }

    /// Gives it an attribute that has no value, or not.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        if on { self.with(name, "") } else { self }
    }

    /// The button that most players will want.
    pub fn primary(self) -> Self {
        self.with("class", "primary")
    }

    /// The second tap of a pair must not press it.
    pub fn once(self, once: bool) -> Self {
        self.flag("data-once", once)
    }

    /// A fuller name for a screen reader.
    pub fn named(self, name: Message) -> Self {
        self.with("aria-label", name)
    }

    pub fn note(self, note: Message) -> Self {
        Self { note, ..self }
    }

    pub fn glyph(self, path: &'static str) -> Self {
        Self { path, ..self }
    }

    /// Only a drawing, whose name is the label.
    pub fn icon(mut self, path: &'static str) -> Self {
        let name = std::mem::take(&mut self.label);
        Self { path, is_icon: true, ..self }.with("class", "icon").named(name)
    }
}

impl maud::Render for Button {
    fn render_to(&self, html: &mut String) {
        // A template cannot hold a list of attributes, so the opening tag is written here, with the same escaping.
        html.push_str("<button type=\"button\"");
        for (name, value) in [("data-do", self.action.to_string())].iter().chain(&self.attributes) {
            html! { " " (name) (PreEscaped("=\"")) (value) (PreEscaped("\"")) }.render_to(html);
        }
        html! {
            (PreEscaped(">"))
            @if !self.path.is_empty() { (drawing(self.path)) }
            @if !self.is_icon { (self.label) }
            @if !self.note.is_empty() { " " small { (self.note) } }
            (PreEscaped("</button>"))
        }
        .render_to(html);
    }
}

pub(crate) fn drawing(path: &str) -> Markup {
    html! { svg.glyph viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

/// Drawings in a box of 24 by 24.
pub(crate) mod icon {
    pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
    pub const LEFT: &str = "M15 5l-7 7 7 7";
    pub const RIGHT: &str = "m9 5 7 7-7 7";
    pub const DOWN: &str = "m7 10 5 5 5-5";
    pub const UNDO: &str = "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4";
    pub const REDO: &str = "m16 5 4 4-4 4m4-4H10a5.5 5.5 0 0 0 0 11h4";
    pub const HINT: &str = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4";
    pub const NEW: &str = "M12 5v14M5 12h14";
    pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
    pub const STEP_BACK: &str = "M6 5v14M18 5l-8 7 8 7z";
    pub const STEP: &str = "M18 5v14M6 5l8 7-8 7z";
    pub const ONWARD: &str = "M4 12h15m-6-7 7 7-7 7";
    pub const ERASE: &str = "M9 5h11v14H9l-6-7zm3 4 5 6m0-6-5 6";
    pub const PLAY: &str = "M7 4l13 8-13 8z";
    pub const PAUSE: &str = "M8 5v14m8-14v14";
    pub const FLAG: &str = "M6 21V4h12l-3 4 3 4H6";
    pub const DONE: &str = "m5 13 5 5 9-11";
    pub const GAMES: &str = "M4 4h7v7H4zm9 0h7v7h-7zM4 13h7v7H4zm12.5 0v7M13 16.5h7";
    pub const CHART: &str = "M4 4v16h16M9 16v-4m4 4V8m4 8v-6";
    pub const SHARE: &str = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
    pub const DELETE: &str = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";
}
