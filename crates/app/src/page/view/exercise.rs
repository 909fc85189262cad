//! A lesson's or a puzzle's reason and its toolbar.

use maud::{Markup, html};
use tinygames_text::{Message, practice, shared};
use tinygames_ui::Screen;

use crate::{
    page::{
        command::{Command, Solving},
        exercise::{Exercise, Phase},
        mode::Mode,
    },
    panel::{Controls, icon},
    protocol::Note,
};

/// Why a move is poor or good, with the way to the guide's advice. That opens apart, so that the player's place is kept.
pub fn reason(note: &Note) -> Markup {
    html! {
        @if !note.why.is_empty() { p #why { (note.why) } }
        @if let Some(theme) = &note.theme {
            p { a #theme-link href={ "how-to-play.html#" (theme.id) } target="_blank" { (practice::in_the_guide(theme.name.clone())) } }
        }
    }
}

pub fn explanation<S: Screen>(mode: &Mode<S>) -> Markup {
    let done = mode.exercise().filter(|exercise| exercise.is_done());
    html! {
        section #viewer .reason {
            @if let Some(exercise) = done {
                (reason(&exercise.note))
                @if let Mode::Practising(practice) = mode { p.quiet { (practice.outlook()) } }
            }
        }
    }
}

pub fn tools<S: Screen>(mode: &Mode<S>, controls: &Controls<Command>) -> Markup {
    let exercise = mode.exercise();
    let (is_done, is_played) =
        (exercise.is_some_and(Exercise::is_done), exercise.is_some_and(Exercise::is_played));
    let is_open =
        exercise.is_some_and(|exercise| matches!(exercise.phase(), Phase::Trying | Phase::Missed(_)));
    let tool = |label: Message, path, command, is_available: bool| {
        controls.button(label, Command::Solving(command)).glyph(path).state("aria-disabled", !is_available)
    };
    let way_on = match mode {
        _ if !is_done => practice::skip(),
        Mode::Retrying(_, review, lesson) if !review.has_lesson(lesson.place + 1) => practice::finish(),
        _ => practice::next(),
    };
    html! {
        (tool(practice::answer(), icon::HINT, Solving::Answer, is_open).named(practice::answer_in_full()))
        (tool(practice::before(), icon::STEP_BACK, Solving::Before, is_done && is_played).named(practice::before_in_full()))
        (tool(practice::after(), icon::STEP, Solving::After, is_done && !is_played).named(practice::after_in_full()))
        (tool(way_on, icon::ONWARD, Solving::Next, exercise.is_some()).once(true).flag("data-onward", is_done))
        (controls.button(shared::close(), Command::CloseLayer).glyph(icon::CLOSE))
    }
}
