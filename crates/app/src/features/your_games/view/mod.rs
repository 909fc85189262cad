//! The dialog, drawn from its state.

mod chart;
mod daily;
mod data;
mod games;
mod level;
mod milestones;
mod parts;
mod statistics;
mod themes;

use maud::{Markup, html};
use tinygames_text::{shared, your_games};

use super::{Msg, YourGames};
use crate::kit::{Context, Controls, Draw, Host, Parts, Tab};

impl<P: Host> Draw<P> for YourGames {
    fn draw(&self, _: &P, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = body(self, cx, controls);
    }
}

fn body(state: &YourGames, cx: &Context, controls: &Controls<Msg>) -> Markup {
    let (tab, game) = (state.tab, &state.place.game);
    html! {
        dialog #your-games data-game=(game) aria-labelledby="dialog-title" aria-busy=[(!state.is_loaded).then_some("true")] {
            (controls.header(shared::your_games()))
            div #your-games-tabs role="group" aria-label=(your_games::views()) {
                @for each in Tab::ALL {
                    (controls.button(your_games::tab(each.name()), Msg::Tab(each)).state("aria-pressed", each == tab).flag("autofocus", each == tab))
                }
            }
            @if matches!(tab, Tab::Games | Tab::Statistics) { (parts::choice_of_game(state, controls)) }
            div #your-games-message role="status" {
                @if let Some((message, is_error)) = state.message.as_ref().filter(|_| state.is_loaded) { p.error[*is_error] { (message) } }
            }
            // Another key makes another element, which starts scrolled to its top.
            div #your-games-view data-key={ (tab.name()) @if tab != Tab::Daily { (game) } (state.place.page) } role="group" aria-labelledby="dialog-title" tabindex="0" {
                @if state.is_loaded { (contents(state, cx, controls)) }
            }
        }
    }
}

fn contents(state: &YourGames, cx: &Context, controls: &Controls<Msg>) -> Markup {
    let (site, today) = (&cx.site, cx.device.now().day);
    html! {
        @if !state.games.is_whole() && state.tab != Tab::Data { p.trouble { (your_games::games_missing()) } }
        @match state.tab {
            Tab::Games => (games::draw(state, controls)),
            Tab::Daily => (daily::draw(state, cx, controls)),
            Tab::Statistics => (statistics::draw(state, site, today, controls)),
            Tab::Data => (data::draw(state, site, controls)),
        }
        @if site.keeps_pages_apart() && (state.tab == Tab::Data || !site.is_page_of(&state.place.game)) {
            p.quiet { (your_games::pages_apart()) }
        }
    }
}
