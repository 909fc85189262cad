//! Turns the browser's events into actions and commands.

use tinygames_core::whole_number;
use tinygames_ui::{
    Key, Point, Screen, Via,
    input::{self, Press, Shortcut, Side},
};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent};

use super::Page;
use crate::{dialogs, dom, keeping, settings::Settings};

/// The events that [`Page::handle`] wants from the window.
pub const KINDS: [&str; 18] = [
    "keydown",
    "click",
    "mousedown",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerover",
    "focusin",
    "change",
    "input",
    "hashchange",
    "submit",
    "storage",
    "resize",
    "visibilitychange",
    "paste",
    keeping::RESUME,
];

/// What the mouse or finger is doing.
pub struct Pointer {
    /// What made the last press.
    pub via: Via,
    /// Where a drag began, until it becomes a swipe.
    drag: Option<Point>,
    /// Whether this press became a swipe, so that its click is not a second input.
    swiped: bool,
    /// Whether this press began on a replay's timeline.
    scrubs: bool,
}

impl Default for Pointer {
    fn default() -> Self {
        Self { via: Via::Keyboard, drag: None, swiped: false, scrubs: false }
    }
}

fn position(event: &PointerEvent) -> Point {
    Point { x: event.client_x() as f32, y: event.client_y() as f32 }
}

impl<S: Screen> Page<S> {
    pub(super) fn handle(&mut self, event: &Event) {
        let target = event.target().filter(|target| target.has_type::<web_sys::Element>());
        let target: HtmlElement = target.map_or_else(dom::root, JsCast::unchecked_into);
        let pointer: &PointerEvent = event.unchecked_ref();
        match event.type_().as_str() {
            // A form's autofill sends a bare event of this kind.
            "keydown" if event.has_type::<KeyboardEvent>() => self.key(event.unchecked_ref(), &target),
            "click" => self.click(pointer, &target),
            "mousedown" => keep_focus_off_buttons(event, &target),
            "pointerdown" => self.press(pointer, &target),
            "pointermove" if self.pointer.scrubs && pointer.buttons() != 0 => self.scrub(pointer),
            "pointermove" => self.drag(pointer, false),
            "pointerup" => self.drag(pointer, true),
            "pointercancel" => self.pointer.drag = None,
            "pointerover" if pointer.pointer_type() == "mouse" => self.hover(&target, Via::Mouse),
            "focusin" => self.hover(&target, Via::Keyboard),
            "submit" => {
                if let Some(command) = target.get_attribute("data-submit") {
                    event.prevent_default();
                    self.command(&command);
                }
            }
            "change" if dom::closest(&target, "#settings").is_some() => self.restyle(Settings::save()),
            "input" if target.id() == "scrub" => {
                self.seek(whole_number(&dom::field("scrub").value()).unwrap_or(0) as usize);
            }
            "hashchange" => self.follow_link(),
            "storage" => {
                self.restyle(Settings::load());
                self.catch_up();
            }
            "visibilitychange" => self.catch_up(),
            "paste" => self.paste(event, &target),
            keeping::RESUME => self.resume(event),
            "resize" => self.resized(),
            _ => {}
        }
    }

    pub(super) fn restyle(&mut self, settings: Settings) {
        if !settings.sound {
            self.audio.close();
        }
        self.settings = settings;
        self.stale = true;
    }

    /// Paints at once, because a canvas is blank from its change of size until it is painted.
    pub(super) fn resized(&mut self) {
        if self.canvas.fit() {
            self.draw();
        }
    }

    fn key(&mut self, event: &KeyboardEvent, target: &HtmlElement) {
        let (code, key) = (event.code(), event.key());
        let command = event.ctrl_key() || event.meta_key();
        let press = Press { code: &code, key: &key, command, alt: event.alt_key(), shift: event.shift_key() };
        let (game_key, shortcut, repeat) = (press.game_key(), press.shortcut(), event.repeat());
        // Speech input types characters by accident, so they can be switched off (WCAG 2.1.4).
        let is_character = !command && key != " " && key.chars().nth(1).is_none();
        if is_character && !self.settings.characters
            || dom::closest(target, "input:not([type=checkbox]),textarea,select").is_some()
        {
            return;
        }
        if matches!(game_key, Some(Key::Enter | Key::Space))
            && dom::closest(target, "button,a,summary,input").is_some()
        {
            // The browser presses the control. A held key must press it only once.
            if repeat {
                event.prevent_default();
            }
            return;
        }
        if let Some(dialog) = dialogs::current() {
            if shortcut == Some(Shortcut::Pause) && (key == "Escape" || dialog.id() == "menu") {
                event.prevent_default();
                if !repeat {
                    dialog.close();
                }
            }
            return;
        }
        self.pointer.via = Via::Keyboard;
        let action =
            game_key.and_then(|key| Some((self.shown().screen().key(key, self.shown().view())?, key)));
        if let Some(command) = game_key.and_then(replay_command).filter(|_| !self.is_live()) {
            event.prevent_default();
            if !repeat || command != "toggle" {
                self.command(command);
            }
        } else if let Some((action, key)) = action.filter(|_| self.is_live()) {
            event.prevent_default();
            if !repeat || S::repeats(key) {
                let cursor = self.cursor;
                self.act(action, Via::Keyboard);
                if let Some(id) = self.cursor.filter(|&id| Some(id) != cursor) {
                    self.mirror.follow(id);
                }
            }
        } else if let Some(shortcut) = shortcut {
            event.prevent_default();
            if !repeat || matches!(shortcut, Shortcut::Undo | Shortcut::Redo) {
                self.shortcut(shortcut);
            }
        }
    }

    fn click(&mut self, event: &PointerEvent, target: &HtmlElement) {
        // `detail` counts a pointer's clicks in quick succession, and is 0 for a key.
        let clicks = event.detail();
        if clicks > 0 && self.pointer.swiped {
            return;
        }
        let is_second = clicks > 0 && clicks % 2 == 0;
        if let Some(control) = self.mirror.control(target) {
            if !(control.once && is_second) {
                self.act(control.action, if clicks == 0 { Via::Keyboard } else { self.pointer.via });
            }
        } else if let Some(button) = dom::closest(target, "[data-do]")
            // The result can come up under a pointer that is in the middle of a double click.
            && !(is_second && dom::closest(target, "#result").is_some())
        {
            self.command(&button.get_attribute("data-do").unwrap_or_default());
        }
    }

    /// Pointing is not an input, so a refusal or an answer stays in sight unless the screen has new words.
    fn hover(&mut self, target: &HtmlElement, via: Via) {
        let Some(action) = self.mirror.control(target).and_then(|control| control.hover) else { return };
        let attempt = self.viewer.as_mut().and_then(|viewer| viewer.attempt.as_mut());
        let session = attempt.unwrap_or(&mut self.session);
        let prompt = session.prompt();
        session.act(action, via, dom::now());
        if session.prompt() == prompt {
            (self.cursor, self.stale) = (self.scene().cursor, true);
        } else {
            self.refresh();
        }
    }

    fn press(&mut self, event: &PointerEvent, target: &HtmlElement) {
        // A second finger is a pinch, and ends the first one's drag.
        let drags = S::SWIPES
            && self.is_live()
            && event.is_primary()
            && event.button() == 0
            && dom::closest(target, "dialog,.toolbar,#result,#notice,#advice,#viewer,a,select").is_none();
        self.pointer = Pointer {
            via: if event.pointer_type() == "mouse" { Via::Mouse } else { Via::Touch },
            drag: drags.then(|| position(event)),
            swiped: false,
            // A dot on the graph has a command of its own, which goes to its exact move.
            scrubs: dom::closest(target, "#timeline").is_some() && !target.has_attribute("data-do"),
        };
        if self.pointer.scrubs {
            self.scrub(event);
        }
    }

    fn drag(&mut self, event: &PointerEvent, lifted: bool) {
        let Some(from) = self.pointer.drag else { return };
        let side = input::swipe(from, position(event), lifted);
        if lifted || side.is_some() {
            self.pointer.drag = None;
        }
        if let Some(action) = side.and_then(|side| self.shown().screen().swipe(side, self.shown().view())) {
            self.pointer.swiped = true;
            self.act(action, self.pointer.via);
        }
    }
}

fn replay_command(key: Key) -> Option<&'static str> {
    match key {
        Key::Arrow(Side::Left) => Some("back"),
        Key::Arrow(Side::Right) => Some("step"),
        Key::Space => Some("toggle"),
        _ => None,
    }
}

/// A clicked button would keep the focus, and the next Space or Enter would press it again instead of
/// reaching the game.
fn keep_focus_off_buttons(event: &Event, target: &HtmlElement) {
    if dom::closest(target, "#app button").is_some() {
        event.prevent_default();
        if let Some(focused) = dom::focused() {
            let _ = focused.blur();
        }
    }
}
