//! Pieces that more than one view draws.

use maud::{Markup, html};
use tinygames_text::{Decimal, Message, shared, your_games};

use crate::{
    features::your_games::{Msg, Open, YourGames},
    kit::{Controls, icon, words},
};

/// Says why a view has nothing to show, and invites a game that would give it something.
pub fn empty(path: &str, [heading, text]: [Message; 2], slug: &str, controls: &Controls<Msg>) -> Markup {
    let play = controls.button(your_games::play_first(words::title(slug)), Msg::Open(Open::Board)).primary();
    html! { div.empty { (icon::drawing(path)) h3 { (heading) } p.quiet { (text) } (play) } }
}

/// A label between buttons that lead back and on. One with no command is disabled.
pub fn stepper(label: Message, ways: [(Message, Option<Msg>); 2], controls: &Controls<Msg>) -> Markup {
    let mut paths = [icon::LEFT, icon::RIGHT].into_iter();
    let [back, on] = ways.map(|(name, command)| {
        let is_end = command.is_none();
        controls
            .button(name, command.unwrap_or(Msg::AskToDelete(None)))
            .icon(paths.next().unwrap_or_default())
            .flag("disabled", is_end)
    });
    html! { div.stepper { (back) b { (label) } (on) } }
}

/// A row of figures, each with its name.
pub fn figures(figures: &[(Message, Message)]) -> Markup {
    html! { dl.figures { @for (name, value) in figures { div { dt { (name) } dd { (value) } } } } }
}

pub fn table(headings: &[Message], rows: impl Iterator<Item = Vec<Message>>) -> Markup {
    html! {
        table {
            thead { tr { @for heading in headings { th { (heading) } } } }
            tbody { @for row in rows { tr { @for cell in row { td { (cell) } } } } }
        }
    }
}

/// A figure with as many decimals as tell something.
pub fn rounded(value: f64) -> Decimal {
    let places = match value {
        _ if value.fract() == 0.0 || value >= 1000.0 => 0,
        10.0.. => 1,
        _ => 2,
    };
    Decimal::new(value, places)
}

/// A figure, or a dash for none.
pub fn number(value: Option<f64>) -> Message {
    value.map_or_else(shared::no_figure, |value| Message::decimal(rounded(value)))
}

pub fn choice_of_game(state: &YourGames, controls: &Controls<Msg>) -> Markup {
    html! {
        div #your-games-games role="group" aria-label=(your_games::game()) {
            @for slug in state.slugs() {
                (controls.button(words::title(&slug), Msg::Game(slug.clone())).state("aria-pressed", slug == state.place.game))
            }
        }
    }
}
