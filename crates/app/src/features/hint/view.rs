//! A hint's reason and its ranked moves.

use maud::{Markup, html};
use tinygames_text::page;

use super::{Hint, PlayMove};
use crate::{
    kit::{Button, Controls, Help, Parts, Route, Talk},
    protocol,
};

pub fn hint(hint: &Hint, controls: &Controls<PlayMove>, parts: &mut Parts) {
    parts.talk = match hint {
        Hint::Thinking(request) => {
            Talk { progress: request.progress(), ..Talk::saying(page::coach_is_thinking()) }
        }
        Hint::Given(hint) => {
            parts.layout = "hint";
            let advice = html! {
                div #advice {
                    ol #ranks aria-label=(page::ranked_moves()) { (ranked_moves(hint, controls)) }
                    (watch(controls).with("id", "watch"))
                    (controls.link(page::more(), Route::Ranking(hint.clone())).with("id", "more").named(page::more_in_full()))
                }
            };
            Talk { controls: advice, ..Talk::saying(hint.reason.clone()) }
        }
    };
}

pub fn ranking(hint: &protocol::Hint, controls: &Controls<PlayMove>) -> Markup {
    controls.dialog(
        "ranking",
        page::ranked_moves(),
        html! { ol { (ranked_moves(hint, controls)) } (watch(controls)) },
    )
}

/// The items of a list, each of which makes its move.
fn ranked_moves(hint: &protocol::Hint, controls: &Controls<PlayMove>) -> Markup {
    html! {
        @for ranked in &hint.moves {
            @let button = controls.button(ranked.label.clone(), PlayMove(ranked.mv.clone()));
            li { (button.note(ranked.margin.clone()).with("title", &ranked.value).with("value", &ranked.mv).once(true)) }
        }
    }
}

fn watch(controls: &Controls<PlayMove>) -> Button {
    controls.link(page::watch(), Route::Ask(Help::Watch)).named(page::watch_in_full())
}
