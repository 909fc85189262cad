//! What the shell holds, and how the browser's callbacks reach it.

use std::cell::RefCell;

use js_sys::Function;
use tinygames_app::{
    input::{Gestures, TapGuard},
    kit::{Display, settings::Settings},
    page::App,
};
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use crate::{
    audio::Audio, canvas::Canvas, coach_worker::CoachLink, dom, overlay::AccessibleOverlay, panels::Panels,
    tab_history::TabHistory, wake_lock::WakeLock,
};

thread_local! {
    pub static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

pub struct Shell {
    pub app: App,
    /// There is none on the hub or in a guide.
    pub board: Option<BoardView>,
    pub input: InputState,
    pub panels: Panels,
    pub audio: Audio,
    /// By slug. Statistics ask the coaches of other games too.
    pub coaches: std::collections::BTreeMap<String, CoachLink>,
    pub history: TabHistory,
    pub wake_lock: WakeLock,
    /// The settings as they were last applied.
    pub styled: Option<Settings>,
}

pub struct BoardView {
    pub canvas: Canvas,
    pub overlay: AccessibleOverlay,
    pub display: Display,
    pub awaits_frame: bool,
    pub is_overlay_stale: bool,
    /// How many milliseconds the last frame took.
    pub paint_time: f64,
    pub on_frame: Function,
}

/// What the pointers and the keyboard are doing.
#[derive(Default)]
pub struct InputState {
    pub gestures: Gestures,
    pub taps: TapGuard,
    /// Whether a pointer is down, so that it is what moves the focus.
    pub is_pressing: bool,
    /// The control that the player put the focus on, which therefore takes Enter and Space.
    pub chosen: Option<HtmlElement>,
    /// Whether the game took the last key, so that its release must not press a button either.
    pub has_taken_key: bool,
}

/// Moving the focus raises events at once, which find the shell busy. They are its own doing, and need no answer.
pub fn with<T>(work: impl FnOnce(&mut Shell) -> T) -> Option<T> {
    SHELL.with(|shell| shell.try_borrow_mut().ok()?.as_mut().map(work))
}

/// A function for the browser to call, which hands its argument to `then`.
pub fn callback(then: fn(&mut Shell, &JsValue)) -> Function {
    dom::callback(move |argument| with(|shell| then(shell, &argument)).unwrap_or_default())
}
