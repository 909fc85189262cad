//! A hint's reason and its ranked moves.

use maud::{Markup, html};
use tinygames_text::page;
use tinygames_ui::Screen;

use super::{Hint, PlayMove, Ranking};
use crate::{
    kit::{Button, Context, Controls, Draw, Help, OwnGame, Parts, Route, Talk},
    protocol,
};

impl<S: Screen> Draw<OwnGame<S>> for Hint {
    fn draw(&self, _: &OwnGame<S>, _: &Context, controls: &Controls<PlayMove>, parts: &mut Parts) {
        parts.talk = match self {
            Self::Thinking(request) => {
                Talk { progress: request.progress(), ..Talk::saying(page::coach_is_thinking()) }
            }
            Self::Given(hint) => {
                parts.layout = "hint";
                let advice = html! {
                    div #advice {
                        ol #ranks aria-label=(page::ranked_moves()) { (ranked_moves(hint, controls)) }
                        (watch(controls).with("id", "watch"))
                        (controls.link(page::more(), Route::AllMoves(hint.clone())).with("id", "more").named(page::more_in_full()))
                    }
                };
                Talk { controls: advice, ..Talk::saying(hint.reason.clone()) }
            }
        };
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Ranking {
    fn draw(&self, _: &OwnGame<S>, _: &Context, controls: &Controls<PlayMove>, parts: &mut Parts) {
        parts.dialog = ranking(&self.0, controls);
    }
}

fn ranking(hint: &protocol::Hint, controls: &Controls<PlayMove>) -> Markup {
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
