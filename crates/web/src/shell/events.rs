//! Turns the browser's events into the app's commands and events.

use tinygames_app::{
    input::{Gesture, Pointer, Traversal, Under},
    kit::{BoardInput, Event, Route},
    page::{Command, Focused, KeyUse},
};
use tinygames_ui::{Via, input::Press};
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, HtmlElement, KeyboardEvent, PointerEvent, ResizeObserver};

use super::{
    state::{Shell, callback, with},
    update::report,
};
use crate::{database, dom, panels, tab_history, taps, theme};

const ON_EVERY_PAGE: [&str; 9] = [
    "pointerdown",
    "paste",
    "cancel",
    "close",
    "popstate",
    "storage",
    "visibilitychange",
    "pagehide",
    "pageshow",
];

const WITH_A_BOARD: [&str; 10] = [
    "keydown",
    "keyup",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerover",
    "touchend",
    "focusin",
    "resize",
    "contextrestored",
];

/// The code of a key that an input method has taken.
const INPUT_METHOD: u32 = 229;

pub fn listen(has_board: bool) {
    let window = dom::window();
    let listener = callback(|shell, event| {
        if let Some(command) = shell.command_of(event.unchecked_ref()) {
            shell.on_command(command);
        }
    });
    dom::listen(&window, &ON_EVERY_PAGE, &listener);
    dom::listen(&window, &panels::EVENTS, &listener);
    database::on_change(&dom::callback(|_| report(Event::StorageChanged)));
    if !has_board {
        return;
    }
    dom::listen(&window, &WITH_A_BOARD, &listener);
    // On the window this listener would be passive.
    dom::listen(&dom::get("stage"), &["touchmove"], &listener);
    let on_preference = callback(|shell, _| shell.restyle());
    for list in theme::PREFERENCES.iter().filter_map(|query| window.match_media(query).ok().flatten()) {
        list.set_onchange(Some(&on_preference));
    }
    if let Ok(observer) = ResizeObserver::new(&callback(|shell, _| shell.resized())) {
        observer.observe(&dom::get("stage"));
    }
    watch_pixel_ratio();
}

/// The pixel ratio can change with no change of size, and a query can only watch the present one.
fn watch_pixel_ratio() {
    let dpi = (dom::window().device_pixel_ratio() * 96.0) as u32;
    let query = format!("({}dpi < resolution < {}dpi)", dpi.saturating_sub(1), dpi + 1);
    if let Ok(Some(list)) = dom::window().match_media(&query) {
        let watched = list.clone();
        list.set_onchange(Some(&dom::callback(move |_| {
            watched.set_onchange(None);
            with(Shell::resized);
            watch_pixel_ratio();
        })));
    }
}

fn pointer(event: &PointerEvent) -> Pointer {
    let via = if event.pointer_type() == "mouse" { Via::Mouse } else { Via::Touch };
    Pointer { id: event.pointer_id(), via, at: taps::position(event) }
}

impl Shell {
    fn command_of(&mut self, event: &web_sys::Event) -> Option<Command> {
        let (kind, target, point): (_, _, &PointerEvent) =
            (event.type_(), &dom::target(event), event.unchecked_ref());
        match kind.as_str() {
            // A form's autofill sends a bare event of this kind.
            "keydown" if event.has_type::<KeyboardEvent>() => return self.key(event.unchecked_ref(), target),
            "keyup" if self.input.has_taken_key => event.prevent_default(),
            "click" => return self.click(point, target),
            "pointerdown" => return self.press(point, target),
            "pointermove" | "pointerup" => {
                let gesture = self.input.gestures.drag(pointer(point), kind == "pointerup")?;
                return self.command_of_gesture(gesture, point);
            }
            "pointercancel" => self.input.gestures.cancel(point.pointer_id()),
            // Chromium would take a quick swipe for a fling, and spend the next tap on stopping it.
            "touchmove" if self.input.gestures.may_swipe() && event.cancelable() => event.prevent_default(),
            "touchend" => self.sound(),
            "pointerover" if pointer(point).via == Via::Mouse => {
                return Some(BoardInput::Point(self.control(target)?, Via::Mouse).into());
            }
            "focusin" if !self.input.is_pressing => {
                self.input.chosen = Some(target.clone());
                let point = self.control(target).map(|id| BoardInput::Point(id, Via::Keyboard).into());
                return point.or_else(|| self.panels.command(event));
            }
            // The file chooser sends a `cancel` too.
            "cancel" | "close" => {
                return target.matches("#dialogs>dialog").ok()?.then_some(Route::Back.into());
            }
            "paste" if dom::closest(target, "input,textarea").is_none() => {
                let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
                return Some(Route::Paste(text).into());
            }
            "popstate" => return self.traverse(),
            "storage" => self.on_event(Event::StorageChanged),
            "pageshow" if dom::member(event, "persisted").is_truthy() => self.on_event(Event::Visible(true)),
            "visibilitychange" | "pagehide" => {
                tab_history::note_layers(&self.app.layers_note());
                self.on_event(Event::Visible(kind != "pagehide" && !dom::document().hidden()));
            }
            "contextrestored" => {
                self.board.as_mut()?.canvas.forget();
                self.resized();
            }
            "resize" => self.resized(),
            _ => return self.panels.command(event),
        }
        None
    }

    /// The board's control that an element stands for.
    fn control(&self, element: &HtmlElement) -> Option<u16> {
        self.board.as_ref()?.overlay.control(element)
    }

    fn traverse(&mut self) -> Option<Command> {
        if self.board.is_none() && tab_history::entry().is_none() {
            // A link to a heading, from which Back must not leave the page.
            self.history = Default::default();
        }
        match self.history.traversed(self.app.layers())? {
            Traversal::CloseLayer => return Some(Route::Back.into()),
            Traversal::Arrived => self.on_event(Event::Navigated(dom::window().location().hash().ok()?)),
            Traversal::Leave(_) => self.on_event(Event::StorageChanged),
        }
        None
    }

    fn key(&mut self, event: &KeyboardEvent, target: &HtmlElement) -> Option<Command> {
        // Safari ends a composition before the key that ends it arrives, and then only its code tells.
        if event.is_composing() || event.key_code() == INPUT_METHOD {
            // Or else the browser would close the dialog.
            if event.key() == "Escape" {
                event.prevent_default();
            }
            return None;
        }
        let (code, key, command) = (event.code(), event.key(), event.ctrl_key() || event.meta_key());
        let press = Press { code: &code, key: &key, command, alt: event.alt_key(), shift: event.shift_key() };
        let is_in = |selector| dom::closest(target, selector).is_some();
        let is_left_over = self.control(target).is_some() && self.input.chosen.is_none();
        let focused = if is_in("input.slot") {
            Focused::Slot
        } else if is_in("input:not([type=checkbox]),textarea,select") {
            Focused::Field
        } else if is_in("button,a,summary,input") && !is_left_over {
            Focused::Control
        } else {
            Focused::Game
        };
        let found = self.app.read_key(&press, event.repeat(), focused);
        self.input.is_pressing = false;
        self.input.has_taken_key = found != KeyUse::Pass && (!event.repeat() || self.input.has_taken_key);
        if found != KeyUse::Pass {
            event.prevent_default();
        }
        if let KeyUse::Do(command) = found { Some(command) } else { None }
    }

    fn click(&mut self, event: &PointerEvent, target: &HtmlElement) -> Option<Command> {
        self.do_chores();
        if dom::closest(target, "a[data-do]").is_some() {
            // With one of these keys, the browser opens the link apart.
            if event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key() {
                return None;
            }
            event.prevent_default();
        }
        // `detail` counts a pointer's clicks in quick succession, and is 0 for a key.
        let via = if event.detail() == 0 { Via::Keyboard } else { self.input.gestures.via() };
        self.input.is_pressing = false;
        if via != Via::Keyboard && self.input.gestures.is_spent()
            || !taps::admit(&mut self.input.taps, event, via == Via::Touch)
        {
            return None;
        }
        self.control(target)
            .map(|id| BoardInput::Press(id, via).into())
            .or_else(|| self.panels.command(event))
    }

    fn press(&mut self, event: &PointerEvent, target: &HtmlElement) -> Option<Command> {
        (self.input.is_pressing, self.input.chosen) = (true, None);
        let is_in = |selector| dom::closest(target, selector).is_some();
        let under = Under {
            control: self.control(target),
            swipes: self.app.board().is_some_and(|board| board.session.swipes())
                && event.button() == 0
                && !is_in("dialog,.toolbar,#result,#notice,#advice,#entry,#viewer,a,select"),
            // A dot on the graph has a command of its own, which goes to its exact move.
            scrubs: is_in("#timeline") && !is_in("circle"),
        };
        let gesture = self.input.gestures.press(pointer(event), under, event.is_primary())?;
        self.command_of_gesture(gesture, event)
    }

    fn command_of_gesture(&self, gesture: Gesture, event: &PointerEvent) -> Option<Command> {
        let Pointer { via, at, .. } = pointer(event);
        match gesture {
            Gesture::Swipe(side) => Some(BoardInput::Swipe(side, via).into()),
            Gesture::Tap(id) => Some(BoardInput::Press(id, via).into()),
            Gesture::Scrub => {
                let (slider, bounds) =
                    (dom::find(&dom::root(), "#scrub")?, dom::get("timeline").get_bounding_client_rect());
                let share = ((f64::from(at.x) - bounds.left()) / bounds.width()).clamp(0.0, 1.0);
                let position = (share * slider.get_attribute("max")?.parse::<f64>().ok()?).round();
                self.panels.command_with(&slider, position.to_string())
            }
        }
    }
}
