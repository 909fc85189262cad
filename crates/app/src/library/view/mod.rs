//! The dialog, drawn from its state. `www/library.css` lays it out.

mod chart;
mod daily;
mod data;
mod games;
mod parts;
mod share;
mod statistics;
mod themes;

use maud::{Markup, html};
use tinygames_saves::Day;
use tinygames_text::{shared, your_games as library};

use super::{
    command::Command,
    protocol::Tab,
    state::{LibraryDialog, View},
    words,
};
use crate::panel::{Controls, Panel};

/// The dialog in its holder, which is empty while it is closed.
pub fn panel(state: &LibraryDialog, today: Day) -> Panel<Command> {
    Panel::draw("library-holder", &|controls| {
        html! { div #library-holder { @if state.is_open() { (dialog(state, today, controls)) } } }
    })
}

fn dialog(state: &LibraryDialog, today: Day, controls: &Controls<Command>) -> Markup {
    let (tab, game) = match &state.view {
        View::Share(save, _) => (None, &save.game),
        View::Tab(tab) | View::Loading(tab) => (Some(*tab), &state.place.game),
        View::Closed => return html! {},
    };
    html! {
        dialog #library .sharing[tab.is_none()] data-game=(game) aria-labelledby="library-title" {
            (controls.header("library-title", if tab.is_some() { shared::your_games() } else { shared::share() }, Command::Close))
            div #library-tabs role="group" aria-label=(library::views()) hidden[tab.is_none()] {
                @for each in Tab::ALL {
                    @let is_shown = Some(each) == tab;
                    (controls.button(library::tab(each.name()), Command::Tab(each)).state("aria-pressed", is_shown).flag("autofocus", is_shown))
                }
            }
            div #library-games role="group" aria-label=(library::game()) hidden[matches!(tab, None | Some(Tab::Data))] {
                @for slug in state.slugs() {
                    (controls.button(words::title(&slug), Command::Game(slug.clone())).state("aria-pressed", slug == *game))
                }
            }
            div #library-message role="status" {
                @if let Some((message, is_error)) = &state.message { p.error[*is_error] { (message) } }
            }
            // Another key makes another element, which starts scrolled to its top.
            div #library-view data-key={ (tab.map_or("share", Tab::name)) (game) (state.place.page) }
                role="group" aria-labelledby="library-title" tabindex="0" {
                @if let View::Share(save, is_listed) = &state.view { (share::draw(state, save, *is_listed, controls)) }
                @if let Some(tab) = tab { (tab_view(state, tab, today, controls)) }
            }
        }
    }
}

fn tab_view(state: &LibraryDialog, tab: Tab, today: Day, controls: &Controls<Command>) -> Markup {
    html! {
        @if !state.library.is_whole() && tab != Tab::Data { p.trouble { (library::games_missing()) } }
        @match tab {
            Tab::Games => (games::draw(state, controls)),
            Tab::Daily => (daily::draw(state, today, controls)),
            Tab::Statistics => (statistics::draw(state, today, controls)),
            Tab::Data => (data::draw(state, controls)),
        }
        @if state.site.keeps_pages_apart() && (tab == Tab::Data || !state.site.is_page_of(&state.place.game)) {
            p.quiet { (library::pages_apart()) }
        }
    }
}
