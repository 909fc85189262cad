//! Moves the focus.

use js_sys::JSON;
use tinygames_app::kit::Focus;
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use super::state::Shell;
use crate::dom;

fn find(selector: &str) -> Option<HtmlElement> {
    dom::find(&dom::root(), selector)
}

impl Shell {
    pub fn move_focus(&mut self, focus: Focus) {
        let control =
            dom::focused().and_then(|focused| dom::closest(&focused, "button,a,select,summary,input"));
        let target = match focus {
            // The slots of a move that waits for its chance stand in for the board, as a pad's cells do.
            Focus::Board if find("#entry,.pad").is_some() => return self.focus_slot(),
            Focus::Board => find("#stage"),
            Focus::Result => find("#result"),
            Focus::Timeline => {
                dom::get("panel").set_scroll_top(0);
                find("#scrub")
            }
            Focus::Slot => return self.focus_slot(),
            Focus::Game => control.and_then(|control| self.cursor_from(&control).or_else(|| find("#stage"))),
            Focus::Cursor => control.and_then(|control| self.cursor_from(&control)),
        };
        if focus != Focus::Cursor {
            self.input.chosen = None;
        }
        target.iter().for_each(dom::focus);
    }

    /// Finds the focus a place, after the element that had it has gone.
    pub fn recover_focus(&mut self) {
        match find("dialog [tabindex] [autofocus]").or_else(|| find("dialog [tabindex]")) {
            Some(within_dialog) => dom::focus(&within_dialog),
            None => self.move_focus(Focus::Board),
        }
    }

    /// The button that the screen's cursor is on, if `control` is one of the board's too.
    fn cursor_from(&mut self, control: &HtmlElement) -> Option<HtmlElement> {
        self.do_chores();
        let overlay = &self.board.as_ref()?.overlay;
        overlay.control(control)?;
        overlay.button(self.app.scene(dom::now()).cursor?).cloned()
    }

    fn focus_slot(&self) {
        let Some(slot) = find("dialog .cursor").or_else(|| find(".cursor")) else { return };
        let is_on_keypad = self.input.chosen.is_some()
            && dom::focused().is_some_and(|own| dom::closest(&own, ".keypad").is_some());
        if !is_on_keypad {
            dom::focus(&slot);
            // The next digit replaces a whole value, and adds to the start of one.
            if dom::closest(&slot, ".growing,.pad").is_none() {
                dom::call(&slot, "select", &JsValue::UNDEFINED);
            }
        }
        if dom::closest(&slot, "dialog,.pad").is_some() {
            dom::call(&slot, "scrollIntoView", &JSON::parse(r#"{"block":"nearest"}"#).unwrap_or_default());
        }
    }
}
