//! Turns the browser's events into commands.

use tinygames_app::{
    input::{Gesture, Pointer, Traversal, Under},
    library::protocol::LibraryTask,
    page::{BoardInput, Command, Focused, KeyUse, News, Viewer, read_key},
};
use tinygames_ui::{Screen, Via, input::Press};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, KeyboardEvent, PointerEvent, ResizeObserver};

use super::shell::{Handle, Shell};
use crate::{database, dom, panels, taps, theme};

const EVENTS: [&str; 18] = [
    "keydown",
    "keyup",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerover",
    "touchend",
    "focusin",
    "cancel",
    "close",
    "paste",
    "popstate",
    "storage",
    "visibilitychange",
    "pagehide",
    "resize",
    "contextrestored",
];

#[wasm_bindgen]
extern "C" {
    type Clipboard;

    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Clipboard, kind: &str) -> String;
}

pub fn listen<S: Screen>(handle: Handle<S>) {
    let (window, on_event) =
        (dom::window(), handle.callback(|shell, event| shell.handle_event(event.unchecked_ref())));
    dom::listen(&window, &EVENTS, &on_event);
    dom::listen(&window, &panels::EVENTS, &on_event);
    database::on_change(&dom::callback(move |_| handle.hear(News::StorageChanged)));
    let on_preference = handle.callback(|shell, _| shell.restyle());
    for list in theme::PREFERENCES.iter().filter_map(|query| window.match_media(query).ok().flatten()) {
        list.set_onchange(Some(&on_preference));
    }
    if let Ok(observer) = ResizeObserver::new(&handle.callback(|shell, _| shell.resized())) {
        observer.observe(&dom::get("stage"));
    }
    watch_pixel_ratio(handle);
}

/// The pixel ratio can change with no change of size, and a query can only watch the present one.
fn watch_pixel_ratio<S: Screen>(handle: Handle<S>) {
    let dpi = (dom::window().device_pixel_ratio() * 96.0) as u32;
    let query = format!("({}dpi < resolution < {}dpi)", dpi.saturating_sub(1), dpi + 1);
    if let Ok(Some(list)) = dom::window().match_media(&query) {
        let watched = list.clone();
        list.set_onchange(Some(&dom::callback(move |_| {
            watched.set_onchange(None);
            handle.with(&mut Shell::resized);
            watch_pixel_ratio(handle);
        })));
    }
}

fn pointer(event: &PointerEvent) -> Pointer {
    let via = if event.pointer_type() == "mouse" { Via::Mouse } else { Via::Touch };
    Pointer { id: event.pointer_id(), via, at: taps::position(event) }
}

impl<S: Screen> Shell<S> {
    fn handle_event(&mut self, event: &Event) {
        if let Some(command) = self.command_of(event, &dom::target(event)) {
            self.dispatch(command.into());
        }
    }

    fn command_of(&mut self, event: &Event, target: &HtmlElement) -> Option<Command> {
        let (kind, point): (_, &PointerEvent) = (event.type_(), event.unchecked_ref());
        match kind.as_str() {
            // A form's autofill sends a bare event of this kind.
            "keydown" if event.has_type::<KeyboardEvent>() => return self.key(event.unchecked_ref(), target),
            "keyup" if self.input.has_taken_key => event.prevent_default(),
            "click" => return self.click(point, target),
            "pointerdown" => return self.press(point, target),
            "pointermove" => return self.drag(point, false),
            "pointerup" => return self.drag(point, true),
            "pointercancel" => self.input.gestures.cancel(point.pointer_id()),
            "touchend" => self.sound(),
            "pointerover" if pointer(point).via == Via::Mouse => {
                return Some(Command::Board(BoardInput::Point(self.overlay.control(target)?, Via::Mouse)));
            }
            "focusin" if !self.input.is_pressing => {
                self.input.chosen = Some(target.clone());
                let point = self
                    .overlay
                    .control(target)
                    .map(|id| Command::Board(BoardInput::Point(id, Via::Keyboard)));
                return point.or_else(|| self.panel_command(event));
            }
            "cancel" | "close" => return dom::closest(target, "#dialogs").map(|_| Command::CloseLayer),
            "paste" if dom::closest(target, "input,textarea").is_none() => {
                let text = dom::member(event, "clipboardData").unchecked_ref::<Clipboard>().text("text");
                return Some(Command::StoredGames(LibraryTask::Paste(text)));
            }
            "popstate" => match self.history.traversed(self.app.layers())? {
                Traversal::CloseLayer => return Some(Command::CloseLayer),
                Traversal::Arrived => self.hear(News::Navigated(dom::window().location().hash().ok()?)),
                Traversal::Leave(_) => self.hear(News::StorageChanged),
            },
            "storage" => self.hear(News::StorageChanged),
            "visibilitychange" | "pagehide" => {
                self.hear(News::Visible(kind != "pagehide" && !dom::document().hidden()))
            }
            "contextrestored" => {
                self.canvas.forget();
                self.resized();
            }
            "resize" => self.resized(),
            _ => return self.panel_command(event),
        }
        None
    }

    fn panel_command(&self, event: &Event) -> Option<Command> {
        self.panels.command(event).map(|(command, text)| command.with_text(text))
    }

    fn key(&mut self, event: &KeyboardEvent, target: &HtmlElement) -> Option<Command> {
        let (code, key, command) = (event.code(), event.key(), event.ctrl_key() || event.meta_key());
        let press = Press { code: &code, key: &key, command, alt: event.alt_key(), shift: event.shift_key() };
        let is_left_over = self.overlay.control(target).is_some() && self.input.chosen.is_none();
        let focused = match dom::closest(target, "button,a,summary,input,textarea,select") {
            Some(control)
                if dom::closest(&control, "input:not([type=checkbox]),textarea,select").is_some() =>
            {
                Focused::Field
            }
            Some(_) if !is_left_over => Focused::Control,
            _ => Focused::Game,
        };
        let found = read_key(&self.app, &press, event.repeat(), focused);
        (self.input.is_pressing, self.input.has_taken_key) =
            (false, found != KeyUse::Pass && (!event.repeat() || self.input.has_taken_key));
        if found != KeyUse::Pass {
            event.prevent_default();
        }
        if let KeyUse::Do(command) = found { Some(command) } else { None }
    }

    fn click(&mut self, event: &PointerEvent, target: &HtmlElement) -> Option<Command> {
        self.do_chores();
        // `detail` counts a pointer's clicks in quick succession, and is 0 for a key.
        let via = if event.detail() == 0 { Via::Keyboard } else { self.input.gestures.via() };
        self.input.is_pressing = false;
        if via != Via::Keyboard && self.input.gestures.is_spent()
            || !taps::admit(&mut self.input.taps, event, via == Via::Touch)
        {
            return None;
        }
        match self.overlay.control(target) {
            Some(id) => Some(Command::Board(BoardInput::Press(id, via))),
            None => self.panels.command(event).map(|(command, _)| command),
        }
    }

    fn press(&mut self, event: &PointerEvent, target: &HtmlElement) -> Option<Command> {
        (self.input.is_pressing, self.input.chosen) = (true, None);
        let is_in = |selector| dom::closest(target, selector).is_some();
        let under = Under {
            control: self.overlay.control(target),
            swipes: S::SWIPES
                && event.button() == 0
                && !is_in("dialog,.toolbar,#result,#notice,#advice,#entry,#viewer,a,select"),
            // A dot on the graph has a command of its own, which goes to its exact move.
            scrubs: is_in("#timeline") && !is_in("circle"),
        };
        let gesture = self.input.gestures.press(pointer(event), under, event.is_primary())?;
        Some(command_of_gesture(gesture, event))
    }

    fn drag(&mut self, event: &PointerEvent, lifted: bool) -> Option<Command> {
        Some(command_of_gesture(self.input.gestures.drag(pointer(event), lifted)?, event))
    }
}

fn command_of_gesture(gesture: Gesture, event: &PointerEvent) -> Command {
    let Pointer { via, at, .. } = pointer(event);
    match gesture {
        Gesture::Swipe(side) => Command::Board(BoardInput::Swipe(side, via)),
        Gesture::Tap(id) => Command::Board(BoardInput::Press(id, via)),
        Gesture::Scrub => {
            let bounds = dom::get("timeline").get_bounding_client_rect();
            Command::Viewer(Viewer::Scrub(
                (1000.0 * (f64::from(at.x) - bounds.left()) / bounds.width()) as usize,
            ))
        }
    }
}
