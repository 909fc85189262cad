//! Buttons for the four swipes. Unless the setting shows them, they are there for screen readers and for Tab alone.

use maud::{Markup, html};
use tinygames_text::{page, twenty48};
use tinygames_ui::{Via, input::Side};

use crate::kit::{Board, BoardInput, Context, Controls, icon, settings::Switch};

const ARROWS: [(Side, &str); 4] =
    [(Side::Left, "left"), (Side::Up, "up"), (Side::Down, "down"), (Side::Right, "right")];

pub fn draw(board: &Board, cx: &Context, controls: &Controls<BoardInput>) -> Markup {
    let via = if cx.display.is_touched { Via::Touch } else { Via::Mouse };
    html! {
        @if board.session.swipes() && !board.session.is_over() {
            div #swipes .spare[!cx.settings.is_on(Switch::Arrows)] role="group" aria-label=(page::game_controls()) {
                @for (side, name) in ARROWS {
                    @let button = controls.button(twenty48::slide(name), BoardInput::Swipe(side, via)).icon(icon::ONWARD);
                    (button.state("aria-disabled", !board.session.allows(name)).with("data-way", name).flag("data-best", board.marks.best == Some(name)))
                }
            }
        }
    }
}
