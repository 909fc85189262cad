//! A page's panels, drawn from its state. `www/game.css` lays them out.

mod aside;
mod bars;
mod dialogs;
mod exercise;
mod form;
mod result;
mod review;
mod seats;
mod talk;
mod together;

use maud::{Markup, html};
use tinygames_text::{page, shared};
use tinygames_ui::{Screen, first_use};

use super::{app::App, command::Command, mode::Mode, playing::Playing};
use crate::panel::{Controls, Panel};

/// The elements that never change, with an empty one in the place of each of the [`panels`].
pub fn frame() -> String {
    html! {
        main #app data-layout="loading" {
            div #notice {}
            header #top {}
            div #stage tabindex="-1" {
                canvas #canvas aria-hidden="true" {}
                div.unseen { table #table {} }
                div #controls role="group" aria-label=(page::game_controls()) {}
            }
            div #panel {
                div #talk {}
                section #viewer {}
                section #result {}
                div #aside {}
            }
            div #toolbar {}
            div #live .unseen role="status" aria-live="polite" {}
        }
        div #dialogs {}
    }
    .into_string()
}

/// What stands beside the board, as the style sheet names it.
pub fn layout<S: Screen>(app: &App<S>) -> &'static str {
    match &app.mode {
        // A page that cannot finish loading must still show why.
        _ if !app.is_ready() && !app.context.notices.contains(&page::part_not_loaded()) => "loading",
        Mode::Playing(Playing::Hinted(_)) => "hint",
        Mode::Playing(Playing::Result(_)) => "result",
        Mode::Playing(_) => "play",
        Mode::Watching(_) => "watch",
        Mode::Replaying(_) => "replay",
        Mode::Reviewing(..) => "review",
        Mode::Retrying(..) | Mode::Practising(_) => "exercise",
    }
}

type Template<S> = fn(&App<S>, &Controls<Command>) -> Markup;

/// Every part of the page that changes, but for the board.
pub fn panels<S: Screen>(app: &App<S>) -> Vec<Panel<Command>> {
    let templates: [(_, Template<S>); 8] = [
        ("notice", bars::notices),
        ("top", bars::header),
        ("talk", talk::talk),
        ("viewer", review::viewer),
        ("result", result::result),
        ("aside", aside::aside),
        ("toolbar", bars::toolbar),
        ("dialogs", dialogs::dialogs),
    ];
    first_use::checked(app.needs_first_part_alone(), || {
        templates.iter().map(|(id, template)| Panel::draw(id, &|controls| template(app, controls))).collect()
    })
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
