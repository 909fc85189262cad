//! What a roomy window shows beside the board in play: the latest moves, and the keys.

use maud::{Markup, html};
use tinygames_text::{page, rules};
use tinygames_ui::{Screen, first_use::on_first_use};

use super::dialogs;
use crate::{
    page::{app::App, command::Command, extras::Logged},
    panel::Controls,
};

pub fn aside<S: Screen>(app: &App<S>, _: &Controls<Command>) -> Markup {
    let extras = app.extras.as_ref().filter(|_| app.stage.has_panel_beside());
    html! { div #aside { @if let Some(extras) = extras { (on_first_use(|| contents(app, &extras.log))) } } }
}

fn contents<S: Screen>(app: &App<S>, log: &[Logged]) -> Markup {
    html! {
        @if !app.game.autosave().details().is_at_table() {
            section #log aria-labelledby="log-title" {
                h2 #log-title { (page::latest_moves()) }
                @if log.is_empty() { p { (page::no_moves_yet()) } }
                ol {
                    @for Logged { number, name, points } in log {
                        li { small { (number) } " " span { (name) } @if *points > 0 { " " b { (rules::gain(*points)) } } }
                    }
                }
            }
        }
        details #keys { summary { (page::keys()) } dl.keys { (dialogs::keys::<S>()) } }
    }
}
