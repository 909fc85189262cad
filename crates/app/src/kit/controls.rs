//! Markup with typed actions. Every view is a `maud` template, which escapes all that is put in it.

use std::rc::Rc;

use maud::{Markup, PreEscaped, html};
use tinygames_text::{Message, shared};

use super::{icon, route::Route};

/// The most characters in a field for a name or a number. Any value that a field takes is far shorter, so a text
/// that is cut to this is refused.
pub const LONGEST_FIELD: usize = 1000;

/// What a control or a key does. `M` is the message of the feature that it belongs to.
#[derive(Debug, Clone, PartialEq)]
pub enum Action<M> {
    /// Sends that feature a message.
    Own(M),
    /// Goes elsewhere.
    Go(Route),
}

impl<M> Action<M> {
    pub(crate) fn map<N>(self, wrap: impl FnOnce(M) -> N) -> Action<N> {
        match self {
            Self::Own(msg) => Action::Own(wrap(msg)),
            Self::Go(route) => Action::Go(route),
        }
    }
}

/// Gives what a control does, from the text that it holds.
pub type Handler<T> = Rc<dyn Fn(String) -> T>;

/// Collects the handlers of a view as it is drawn. A control's `data-do` is its handler's place among them, so
/// a page translator that rewrites labels cannot change what it does.
pub struct Controls<'a, M>(Box<dyn Fn(Handler<Action<M>>) -> usize + 'a>);

impl<'a, M: Clone + 'static> Controls<'a, M> {
    pub(crate) fn new(add: impl Fn(Handler<Action<M>>) -> usize + 'a) -> Self {
        Self(Box::new(add))
    }

    /// The controls for a shared view, whose messages this feature wraps in its own.
    pub(crate) fn nested<N: Clone + 'static>(&self, wrap: fn(N) -> M) -> Controls<'_, N> {
        Controls::new(move |handler| self.0(Rc::new(move |text| handler(text).map(wrap))))
    }

    fn add(&self, action: Action<M>) -> usize {
        self.0(Rc::new(move |_| action.clone()))
    }

    /// The `data-do` of a control that sends this message.
    pub(crate) fn on(&self, msg: M) -> usize {
        self.add(Action::Own(msg))
    }

    /// The `data-do` of a field, which sends its text whenever that changes.
    pub(crate) fn on_text(&self, msg: impl Fn(String) -> M + 'static) -> usize {
        self.0(Rc::new(move |text| Action::Own(msg(text))))
    }

    pub(crate) fn button(&self, label: Message, msg: M) -> Button {
        Button { action: self.on(msg), label, ..Button::default() }
    }

    /// A button that goes elsewhere.
    pub(crate) fn link(&self, label: Message, route: Route) -> Button {
        Button { action: self.add(Action::Go(route)), label, ..Button::default() }
    }

    /// An ordinary link to this query, so that it can be opened apart or sent on. A plain click sends the message instead.
    pub(crate) fn anchor(&self, query: &str, msg: M, class: &str, inside: Markup) -> Markup {
        html! { a class=(class) href={ "?" (query) } data-do=(self.on(msg)) { (inside) } }
    }

    /// One choice of a `select`.
    pub(crate) fn option(&self, label: Message, value: &str, is_chosen: bool, msg: M) -> Markup {
        html! { option value=(value) selected[is_chosen] data-do=(self.on(msg)) { (label) } }
    }

    /// A dialog's heading, with the button that closes it.
    pub(crate) fn header(&self, title: Message) -> Markup {
        html! { header { h2 #dialog-title { (title) } (self.link(shared::close(), Route::Back).icon(icon::CLOSE)) } }
    }

    pub(crate) fn dialog(&self, id: &str, title: Message, body: Markup) -> Markup {
        html! { dialog id=(id) aria-labelledby="dialog-title" { (self.header(title)) (body) } }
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
            @if !self.path.is_empty() { (icon::drawing(self.path)) }
            @if !self.is_icon { (self.label) }
            @if !self.note.is_empty() { " " small { (self.note) } }
            (PreEscaped("</button>"))
        }
        .render_to(html);
    }
}
