//! Puts the parts that the features have filled in into a page's panels.

use std::cell::RefCell;

use maud::{Markup, html};
use tinygames_text::{page, shared};

use super::{
    arrows,
    command::{Command, Dismiss},
    routes::Page,
    stack::{self, Stack},
};
use crate::kit::{Context, Controls, Handler, Parts, Route, Tab, Talk, icon};

/// An element of the page, by its id.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Panel {
    pub id: String,
    pub html: String,
}

/// Every part of a page that changes, but for the board.
#[derive(Default)]
pub struct View {
    /// What stands beside the board, as the style sheets name it.
    pub layout: &'static str,
    /// Whole elements.
    pub panels: Vec<Panel>,
    /// The contents of elements of a static page. Any other stays as it was written.
    pub slots: Vec<Panel>,
    handlers: Vec<Handler<Command>>,
}

impl View {
    /// The command of the control whose `data-do` this is, and which holds this text.
    pub fn command(&self, data_do: &str, text: String) -> Option<Command> {
        Some(self.handlers.get(data_do.parse::<usize>().ok()?)?(text))
    }
}

pub fn draw(stack: &Stack, page: &dyn Page, cx: &Context) -> View {
    let (handlers, mut parts) = (RefCell::default(), Parts::default());
    stack.in_sight().for_each(|feature| feature.draw(page, cx, &handlers, &mut parts));
    let Parts {
        layout,
        header,
        talk: said,
        entry,
        viewer,
        result,
        aside,
        toolbar: (name, tools),
        dialog,
        slots,
        ..
    } = parts;
    let board = stack
        .board(page, cx)
        .map(|(_, board)| board)
        .filter(|_| !matches!(layout, "replay" | "review") && entry.0.is_empty());
    let arrows = board.map(|board| arrows::draw(&board, cx, &stack::controls(&handlers))).unwrap_or_default();
    let mut panels = Vec::new();
    if cx.site.own_game.is_some() {
        let hub = html! { a.button.icon href="../index.html" aria-label=(page::all_games()) { (icon::drawing(icon::LEFT)) } };
        panels.extend([
            ("notice", notices(page.is_losing(), cx, &stack::controls(&handlers))),
            ("top", html! { header #top { @if !cx.site.is_embedded { (hub) } (header) } }),
            ("talk", talk(said, html! { (entry) (arrows) }, result.is_some(), cx)),
            ("viewer", viewer.unwrap_or_else(|| html! { section #viewer hidden {} })),
            ("result", result.unwrap_or_else(|| html! { section #result hidden {} })),
            ("aside", html! { div #aside { (aside) } }),
            ("toolbar", html! { div #toolbar .toolbar role="group" aria-label=(name) { (tools) } }),
        ]);
    }
    panels.push(("dialogs", html! { div #dialogs { (dialog) } }));
    View {
        layout,
        panels: panels.into_iter().map(|(id, markup)| Panel { id: id.to_owned(), html: markup.0 }).collect(),
        slots: slots.into_iter().map(|(id, markup)| Panel { id, html: markup.0 }).collect(),
        handlers: handlers.into_inner(),
    }
}

/// That moves are not being saved is no notice to dismiss: it stands for as long as it is true.
fn notices(is_losing: bool, cx: &Context, controls: &Controls<Dismiss>) -> Markup {
    html! {
        div #notice hidden[cx.notices.is_empty() && !is_losing] {
            div #notice-text role="alert" {
                @if is_losing { p { (page::not_being_saved()) " " (controls.link(shared::export(), Route::YourGames(Tab::Data))) } }
                @for notice in &cx.notices { p { (notice) } }
            }
            @if !cx.notices.is_empty() { (controls.button(page::dismiss(), Dismiss).icon(icon::CLOSE)) }
        }
    }
}

fn talk(
    Talk { grade, prompt, is_offer, controls, progress }: Talk,
    entry: Markup,
    is_hidden: bool,
    cx: &Context,
) -> Markup {
    let status = cx.status.as_ref();
    html! {
        div #talk .offering[is_offer] hidden[is_hidden] {
            (grade)
            p #prompt .warning[status.is_some_and(|status| status.is_warning)] { (status.map_or(&prompt, |status| &status.said)) }
            (controls)
            (entry)
            @if let Some(percent) = progress { progress #progress max="100" value=(percent) aria-label=(page::progress()) {} }
        }
    }
}

/// What a page says when it has stopped for good. It needs no state, and its one button reloads.
pub fn failure() -> String {
    html! {
        h2 #failure-title { (shared::stopped()) }
        p role="alert" { (shared::stopped_advice()) }
        form method="dialog" { button.primary { (shared::reload()) } }
    }
    .into_string()
}
