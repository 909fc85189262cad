//! Puts every click on the page before the guard against double taps.

use tinygames_app::input::{Tap, TapGuard};
use tinygames_ui::Point;
use web_sys::PointerEvent;

use crate::dom;

pub fn position(event: &PointerEvent) -> Point {
    Point { x: event.client_x() as f32, y: event.client_y() as f32 }
}

/// Whether a click may go on. One that may not is stopped, so call this before anything else hears of it.
pub fn admit(guard: &mut TapGuard, click: &PointerEvent, is_touch: bool) -> bool {
    let target = dom::target(click);
    // A label passes its click on to its field, which is no second tap.
    let hit = dom::closest(&target, "label")
        .or_else(|| dom::closest(&target, "button,a,summary"))
        .unwrap_or(target);
    let name = ["data-key", "id", "aria-label"].into_iter().find_map(|name| hit.get_attribute(name));
    let is_admitted = guard.admits(Tap {
        time: click.time_stamp(),
        at: position(click),
        count: click.detail(),
        is_touch,
        target: name.or_else(|| hit.text_content()).unwrap_or_default(),
        is_on_board: dom::closest(&hit, "#controls,.slots,.keypad").is_some(),
        once: hit.has_attribute("data-once"),
    });
    if !is_admitted {
        click.prevent_default();
        click.stop_immediate_propagation();
    }
    is_admitted
}
