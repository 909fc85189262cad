//! Pieces that more than one feature draws.

use maud::{Markup, html};
use tinygames_core::{Options, table::Standing};
use tinygames_text::{Message, Roster, Worded, learn, mark_of, page, practice, shared, together};
use tinygames_ui::Screen;

use super::{
    context::Speed,
    controls::{Button, Controls},
    icon,
    route::Route,
};
use crate::protocol::Note;

/// One of the header's boxes.
pub fn score(id: &str, label: Message, title: Option<Message>, is_assisted: bool, score: u64) -> Markup {
    let digits = score.to_string();
    html! {
        div.assisted[is_assisted] title=[title] {
            dt { (label) }
            dd id=(id) data-style={ "--digits:" (digits.len()) } { (digits) }
        }
    }
}

/// The header over a game that is not the player's own. `name` says what it is.
pub fn header<G: Worded>(name: Message, points: Option<u64>) -> Markup {
    html! {
        div #name { h1 #title { (G::title()) } div #mode { (name) } }
        @if let Some(points) = points { dl #scores { (score("score", page::score(false), None, false, points)) } }
    }
}

/// One line of a door's list: a drawing, the button's label, and a note.
pub fn way(button: Button, path: &'static str, note: Message) -> Markup {
    html! { li { (button.glyph(path).note(note)) } }
}

/// The three doors, in the order that they have everywhere. A game with no coach has nothing to learn from.
pub fn doors<M: Clone + 'static>(has_coach: bool, controls: &Controls<M>) -> Markup {
    html! {
        (controls.link(shared::play(), Route::NewGame).glyph(icon::PLAY).with("class", "door"))
        @if has_coach { (controls.link(learn::title(), Route::Learn).glyph(icon::LEARN).with("class", "door")) }
        (controls.link(together::title(), Route::Friends).glyph(icon::FRIENDS).with("class", "door"))
    }
}

/// The toolbar's last button.
pub fn menu<M: Clone + 'static>(controls: &Controls<M>) -> Markup {
    html! { (controls.link(page::menu(), Route::Menu).glyph(icon::MENU)) }
}

/// The choice of speed, and the button that stops the moves which come by themselves.
pub fn running<M: Clone + 'static>(
    chosen: Speed,
    controls: &Controls<M>,
    choose: fn(Speed) -> M,
    stop: M,
) -> Markup {
    html! {
        div #running .actions {
            select #speed aria-label=(page::speed()) {
                @for speed in Speed::ALL {
                    (controls.option(page::speed_name(speed as u8), &speed.pause().to_string(), speed == chosen, choose(speed)))
                }
            }
            (controls.button(page::stop(), stop))
        }
    }
}

/// Why a move is poor or good, with the way to the guide's advice. That opens apart, so that the player's place is kept.
pub fn reason(note: &Note) -> Markup {
    html! {
        @if !note.why.is_empty() { p #why { (note.why) } }
        @if let Some(theme) = &note.theme {
            p { a #theme-link href={ "how-to-play.html#" (theme.id) } target="_blank" { (practice::in_the_guide(theme.name.clone())) } }
        }
    }
}

/// A choice for each of the options whose names are wanted. Each sends the query of the options that it leads to.
pub fn options<G: Worded, M: Clone + 'static>(
    options: Options<G>,
    is_wanted: impl Fn(&str) -> bool,
    controls: &Controls<M>,
    choose: fn(String) -> M,
) -> Markup {
    let with = |name, value: &str| {
        let mut changed = options;
        changed.set(name, value).expect("an option takes each of its own values");
        choose(tinygames_saves::Setup::of(changed).query())
    };
    html! {
        @for (spec, chosen) in options.entries().filter(|(spec, _)| is_wanted(spec.name)) {
            label {
                (G::option_label(spec))
                select id={ "option-" (spec.name) } {
                    @for value in spec.values() {
                        @let text = spec.text(value);
                        (controls.option(G::option_choice(spec, value), &text, value == chosen, with(spec.name, &text)))
                    }
                }
            }
        }
    }
}

/// The game's keys, and then those of every game.
pub fn keys<S: Screen>() -> Markup {
    let mut keys = S::keys();
    keys.extend([
        (page::undo_keys(), page::undo()),
        (page::redo_keys(), page::redo()),
        (Message::verbatim("?"), page::hint()),
        (Message::verbatim("N"), page::new_game()),
        (Message::verbatim("R"), page::start_over()),
        (page::pause_keys(), page::pause()),
    ]);
    html! { @for (key, meaning) in &keys { dt { kbd { (key) } } dd { (meaning) } } }
}

/// Every name with its score, the highest first.
pub fn scores(roster: &Roster) -> Markup {
    let line = |place: usize| score_of(&roster.names[place], &roster.standings.seats[place]);
    html! { ol.final-scores { @for place in roster.ranking() { li { (line(place)) } } } }
}

/// One name with its score.
pub fn score_of(name: &Message, standing: &Standing) -> Markup {
    html! { bdi { (name) } " " b { (standing.score) } (mark(standing)) }
}

/// What a reader of this score must know of it, if anything.
pub fn mark(standing: &Standing) -> Markup {
    let mark = mark_of(standing);
    html! { @if !mark.is_empty() { " " small { (together::mark(mark)) } } }
}
