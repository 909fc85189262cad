//! The app, and the parts of the browser that show it.

use std::{
    cell::{OnceCell, Ref, RefCell},
    rc::Rc,
};

use js_sys::{Function, JSON, Object, Reflect};
use tinygames_app::{
    input::{Gestures, TapGuard},
    page::{self, App, Command, Display, Focus, Input, News},
    settings::{Settings, Switch},
};
use tinygames_text::Worded;
use tinygames_ui::{Screen, first_use::on_first_use};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use crate::{
    audio::Audio,
    canvas::Canvas,
    coach_worker::{CoachLink, to_js},
    device::Browser,
    dom,
    overlay::AccessibleOverlay,
    panels::Panels,
    tab_history::TabHistory,
    theme,
    wake_lock::WakeLock,
};

/// If an input and a painting take more milliseconds than this, the chores wait until after the frame.
const QUICK: f64 = 2.5;

/// The shell, as its callbacks share it. It lives as long as the document.
pub struct Handle<S: Screen>(&'static OnceCell<RefCell<Shell<S>>>);

// Derived, these two would require the screen itself to be `Copy`.
impl<S: Screen> Copy for Handle<S> {}
impl<S: Screen> Clone for Handle<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Screen> Handle<S> {
    fn cell(self) -> &'static RefCell<Shell<S>> {
        self.0.get().unwrap_throw()
    }

    pub fn borrow(self) -> Ref<'static, Shell<S>> {
        self.cell().borrow()
    }

    /// Whether a callback was broken off, so that no other can run.
    pub fn is_stuck(self) -> bool {
        self.cell().try_borrow_mut().is_err()
    }

    pub fn with(self, change: &mut dyn FnMut(&mut Shell<S>)) {
        // Moving the focus raises events at once. They are the page's own doing, and need no answer.
        if let Ok(mut shell) = self.cell().try_borrow_mut() {
            change(&mut shell);
        }
    }

    pub fn hear(self, news: News) {
        let mut news = Some(news);
        self.with(&mut |shell| news.take().into_iter().for_each(|news| shell.hear(news)));
    }

    /// A function for the browser to call, which hands its argument to `then`.
    pub fn callback(self, then: fn(&mut Shell<S>, &JsValue)) -> Function {
        dom::callback(move |argument| self.with(&mut |shell| then(shell, &argument)))
    }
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

/// Work that is waiting for its moment.
#[derive(Default)]
struct Pending {
    frame: bool,
    /// The overlay is behind the scene.
    overlay: bool,
}

pub struct Shell<S: Screen> {
    pub app: App<S>,
    pub handle: Handle<S>,
    pub input: InputState,
    pub panels: Panels<Command>,
    pub canvas: Canvas,
    pub overlay: AccessibleOverlay<S::Action>,
    pub audio: Audio,
    pub coach: CoachLink,
    pub history: TabHistory,
    wake_lock: WakeLock,
    /// The settings and the layout as they were last applied.
    applied: (Option<Settings>, &'static str, bool),
    display: Display,
    pending: Pending,
    /// How many milliseconds the last frame took.
    paint_time: f64,
    on_frame: Function,
}

impl<S: Screen> Shell<S> {
    /// Replaces the page's loading message with the game's elements.
    pub fn mount() -> Handle<S> {
        dom::set(&dom::get("controls"), "aria-label", &tinygames_text::page::game_controls().to_string());
        dom::document().set_title(&String::from(tinygames_text::page::tab_title(S::Game::title())));
        dom::set_style(&dom::get("app"), "--aspect", S::ASPECT);
        let handle = Handle(Box::leak(Box::default()));
        let shell = Self {
            app: App::new(Rc::new(Browser)),
            handle,
            input: InputState::default(),
            panels: Panels::new(),
            canvas: Canvas::new(),
            overlay: AccessibleOverlay::new(),
            audio: Audio::default(),
            coach: CoachLink::default(),
            history: TabHistory::default(),
            wake_lock: WakeLock::default(),
            applied: (None, "", false),
            display: Display::default(),
            pending: Pending::default(),
            paint_time: 0.0,
            on_frame: handle.callback(|shell, _| {
                shell.pending.frame = false;
                shell.paint();
            }),
        };
        let mut shell = shell;
        shell.app.set_languages(crate::language::languages());
        // It lives as long as the document, so the page need not carry the code to drop it.
        std::mem::forget(handle.0.set(RefCell::new(shell)));
        handle
    }

    pub fn hear(&mut self, news: News) {
        self.dispatch(news.into());
    }

    /// Gives the app an input, and brings the page up to date.
    pub fn dispatch(&mut self, input: Input) {
        let (began, was_ready) = (dom::now(), self.app.is_ready());
        let effects = self.app.update(input, began);
        self.pending.overlay |= self.app.wants_frame();
        if page::layout(&self.app) != "loading" {
            self.show();
        }
        effects.into_iter().for_each(|effect| self.run(effect));
        if !self.app.is_ready() {
            return;
        }
        self.history.sync(self.app.layers(), self.app.address(), &self.app.tab_note());
        if !was_ready {
            self.fit();
            self.paint();
            // The board's buttons are needed to play. Its table follows with the other chores.
            self.overlay.set_controls(&self.app.scene(dom::now(), false).controls);
            return publish(self.handle);
        }
        // Whoever has the focus on a control may be about to read it.
        if dom::now() - began + self.paint_time < QUICK || self.input.chosen.is_some() {
            self.do_chores();
        }
        self.ask_for_frame();
    }

    fn show(&mut self) {
        if self.applied.0.as_ref() != Some(self.app.settings()) {
            self.restyle();
        }
        let (layout, swipes) = (page::layout(&self.app), S::SWIPES && self.app.mode().is_live());
        if (self.applied.1, self.applied.2) != (layout, swipes) {
            (self.applied.1, self.applied.2) = (layout, swipes);
            dom::set(&dom::get("app"), "data-layout", layout);
            dom::set_or_remove(&dom::get("app"), "data-swipes", swipes.then_some(""));
        }
        if self.wake_lock.is_wanted() != self.app.keeps_awake() {
            on_first_use(|| self.wake_lock.toggle());
        }
        if self.panels.show(page::panels(&self.app)) {
            self.move_focus(Focus::Board);
        }
    }

    pub fn restyle(&mut self) {
        let settings = self.applied.0.insert(self.app.settings().clone());
        if !settings.is_on(Switch::Sound) {
            self.audio.close();
        }
        (self.display.theme, self.display.is_still) = theme::apply(settings);
        self.display.is_touched = dom::matches("(pointer: coarse)");
        self.app.set_display(self.display);
        self.ask_for_frame();
    }

    /// Matches the canvas to its place. True if that cleared it.
    fn fit(&mut self) -> bool {
        let is_cleared = self.canvas.fit();
        if is_cleared {
            (self.display.area, self.pending.overlay) = (self.canvas.stage, true);
            self.app.set_display(self.display);
        }
        is_cleared
    }

    /// Paints at once, because a canvas is blank from its change of size until it is painted.
    pub fn resized(&mut self) {
        if self.fit() && self.app.is_ready() {
            self.paint();
            self.do_chores();
        }
    }

    fn ask_for_frame(&mut self) {
        if self.app.is_ready() && self.app.wants_frame() && !std::mem::replace(&mut self.pending.frame, true)
        {
            let _ = dom::window().request_animation_frame(&self.on_frame);
        }
    }

    fn paint(&mut self) {
        let began = dom::now();
        if let Some((shapes, area)) = self.app.next_frame(began) {
            self.canvas.paint(shapes, area);
        }
        self.paint_time = dom::now() - began;
        if self.pending.overlay || self.audio.has_waiting() {
            dom::after(0, &self.handle.callback(|shell, _| shell.do_chores()));
        }
        if !self.app.wants_frame() && self.app.session().is_over() {
            self.hear(News::Settled);
        }
        self.ask_for_frame();
    }

    /// The work that need not be on an input's own frame: sound, and the board's buttons and table.
    pub fn do_chores(&mut self) {
        if std::mem::take(&mut self.pending.overlay) {
            self.overlay.set_controls(&self.app.scene(dom::now(), false).controls);
            self.overlay.set_accessible_board(self.app.session().accessible_board());
        }
        if self.audio.has_waiting() {
            self.sound();
        }
    }

    /// Opens the speaker, and sounds what waits. That takes the second part, so a visit's first moment is silent.
    pub fn sound(&mut self) {
        if self.app.settings().is_on(Switch::Sound) {
            on_first_use(|| {
                self.audio.unlock(&|| self.handle.callback(|shell, _| shell.audio.play()));
                self.audio.play();
            });
        }
    }

    pub fn move_focus(&mut self, focus: Focus) {
        let control =
            dom::focused().and_then(|focused| dom::closest(&focused, "button,a,select,summary,input"));
        let target = match focus {
            Focus::Board => Some(dom::get("stage")),
            Focus::Result => Some(dom::get("result")),
            Focus::Slot => return on_first_use(|| self.focus_slot()),
            _ if control.is_none() => None,
            Focus::Game | Focus::Cursor => {
                self.do_chores();
                let is_on_board = control.and_then(|control| self.overlay.control(&control)).is_some();
                let cursor = self.app.scene(dom::now(), false).cursor.filter(|_| is_on_board);
                cursor
                    .and_then(|id| self.overlay.button(id).cloned())
                    .or((focus == Focus::Game).then(|| dom::get("stage")))
            }
        };
        if focus != Focus::Cursor {
            self.input.chosen = None;
        }
        target.iter().for_each(dom::focus);
    }

    fn focus_slot(&self) {
        let Some(slot) =
            dom::find(&dom::root(), "dialog .cursor").or_else(|| dom::find(&dom::root(), ".cursor"))
        else {
            return;
        };
        if dom::focused()
            .filter(|_| self.input.chosen.is_some())
            .and_then(|own| dom::closest(&own, ".keypad"))
            .is_none()
        {
            dom::focus(&slot);
            dom::call(&slot, "select", &JsValue::UNDEFINED);
        }
        if dom::closest(&slot, "dialog").is_some() {
            dom::call(&slot, "scrollIntoView", &JSON::parse(r#"{"block":"nearest"}"#).unwrap_or_default());
        }
    }
}

/// Offers `window.tinygames`, which also tells scripts that the page is playable.
fn publish<S: Screen>(handle: Handle<S>) {
    let view = dom::function(Box::new(move |_| to_js(handle.borrow().app.session().view())));
    let record = dom::function(Box::new(move |_| handle.borrow().app.session().history().record().into()));
    let table = dom::function(Box::new(move |_| {
        handle.borrow().app.table().map_or(JsValue::NULL, |table| on_first_use(|| to_js(&table)))
    }));
    let api = Object::new();
    let _ = Reflect::set(&api, &"table".into(), &table);
    let _ = Reflect::set(&api, &"view".into(), &view);
    let _ = Reflect::set(&api, &"record".into(), &record);
    let _ = Reflect::set(&dom::window(), &"tinygames".into(), &api);
}
