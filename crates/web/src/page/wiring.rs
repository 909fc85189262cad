//! Builds the page, and connects it to the browser and to scripts.

use std::cell::{Cell, RefCell};

use js_sys::{Function, Object, Reflect};
use serde::Serialize;
use tinygames_ui::Screen;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

use super::{Page, events};
use crate::{dom, settings::Settings};

const SHELL: &str = include_str!("../shell.html");

/// The system preferences that change how the canvas is drawn.
const PREFERENCES: [&str; 3] =
    ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)", "(forced-colors: active)"];

/// The page, shared by its callbacks. It lives as long as the document.
pub struct Shared<S: Screen> {
    page: RefCell<Page<S>>,
    on_frame: RefCell<Option<Function>>,
    frame_is_asked: Cell<bool>,
}

/// A JavaScript function that is never freed. Every callback has this one type, to keep the module small.
fn function(body: Box<dyn Fn(JsValue) -> JsValue>) -> Function {
    Closure::wrap(body).into_js_value().unchecked_into()
}

impl<S: Screen> Shared<S> {
    /// A callback that changes the page, and then asks for a frame if one is wanted.
    fn callback(&'static self, change: impl Fn(&mut Page<S>, JsValue) + 'static) -> Function {
        function(Box::new(move |argument| {
            // Moving the focus raises events at once. They are the page's own doing, and need no answer.
            if let Ok(mut page) = self.page.try_borrow_mut() {
                change(&mut page, argument);
                self.ask_for_frame(page.stale);
            }
            JsValue::UNDEFINED
        }))
    }

    fn ask_for_frame(&self, wanted: bool) {
        if let Some(on_frame) = &*self.on_frame.borrow()
            && wanted
            && !self.frame_is_asked.replace(true)
        {
            let _ = dom::window().request_animation_frame(on_frame);
        }
    }

    /// The pixel ratio can change with no change of size, and a query can only watch the present one.
    fn watch_pixel_ratio(&'static self) {
        let dpi = (dom::window().device_pixel_ratio() * 96.0) as u32;
        let query = format!("({}dpi < resolution < {}dpi)", dpi.saturating_sub(1), dpi + 1);
        if let Ok(Some(list)) = dom::window().match_media(&query) {
            let watched = list.clone();
            list.set_onchange(Some(&self.callback(move |page, _| {
                watched.set_onchange(None);
                page.resized();
                self.watch_pixel_ratio();
            })));
        }
    }

    fn listen(&'static self) {
        let window = dom::window();
        self.on_frame.replace(Some(self.callback(|page, _| {
            self.frame_is_asked.set(false);
            page.draw();
        })));
        let on_event = self.callback(|page, event| page.handle(event.unchecked_ref()));
        for kind in events::KINDS {
            let _ = window.add_event_listener_with_callback(kind, &on_event);
        }
        let on_preference = self.callback(|page, _| page.restyle(Settings::apply()));
        for list in PREFERENCES.iter().filter_map(|query| window.match_media(query).ok().flatten()) {
            list.set_onchange(Some(&on_preference));
        }
        if let Ok(observer) = ResizeObserver::new(&self.callback(|page, _| page.resized())) {
            observer.observe(&dom::get("stage"));
        }
        self.watch_pixel_ratio();
    }

    /// Offers `window.tinygames`, which also tells scripts that the page is playable.
    fn publish(&'static self) {
        let view = function(Box::new(|_| self.page.borrow().view_for_scripts()));
        let record = function(Box::new(|_| self.page.borrow().shown().history().record().into()));
        let api = Object::new();
        let _ = Reflect::set(&api, &"view".into(), &view);
        let _ = Reflect::set(&api, &"record".into(), &record);
        let _ = Reflect::set(&dom::window(), &"tinygames".into(), &api);
    }
}

impl<S: Screen> Page<S> {
    /// A function for the browser to call later, which hands its argument to `then`.
    pub(super) fn later(&self, then: impl Fn(&mut Self, JsValue) + 'static) -> Function {
        self.shared.unwrap_throw().callback(then)
    }

    /// The view on the stage, as plain JavaScript data.
    pub(super) fn view_for_scripts(&self) -> JsValue {
        self.shown()
            .view()
            .serialize(&serde_wasm_bindgen::Serializer::json_compatible())
            .unwrap_or(JsValue::NULL)
    }
}

/// Replaces the page's loading message with the game.
pub fn start<S: Screen>() {
    dom::get("boot").set_outer_html(SHELL);
    let page = Page::<S>::new();
    let shared =
        Shared { page: RefCell::new(page), on_frame: RefCell::new(None), frame_is_asked: Cell::new(false) };
    let shared = &*Box::leak(Box::new(shared));
    shared.listen();
    let page = &mut *shared.page.borrow_mut();
    page.shared = Some(shared);
    page.follow_link();
    page.draw();
    shared.ask_for_frame(page.stale);
    shared.publish();
}
