//! The app, and the parts of the browser that show it.

mod api;
mod board;
mod effects;
mod events;
mod focus;

use std::{cell::RefCell, rc::Rc};

use board::BoardView;
use events::InputState;
use js_sys::Function;
use tinygames_app::{
    kit::{Effect, Event, Route, Tab, settings::Settings},
    page::{App, Command},
};
use tinygames_text::{Worded, page};
use tinygames_ui::{Screen, screens::OnScreen};
use wasm_bindgen::JsValue;

use crate::{
    audio::Audio,
    coach_worker::CoachLink,
    device::Browser,
    dom, failure, locale,
    panels::Panels,
    services,
    tab_history::{self, TabHistory},
    wake_lock::WakeLock,
};

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
}

struct Shell {
    app: App,
    /// There is none on the hub or in a guide.
    board: Option<BoardView>,
    input: InputState,
    panels: Panels,
    audio: Audio,
    coach: CoachLink,
    history: TabHistory,
    wake_lock: WakeLock,
    /// The settings as they were last applied.
    styled: Option<Settings>,
}

/// Turns the page into this game.
pub fn start_game<G: OnScreen + Worded>() {
    locale::install();
    dom::set(&dom::get("controls"), "aria-label", &page::game_controls().to_string());
    dom::document().set_title(&page::tab_title(G::title()).to_string());
    dom::set_style(&dom::get("app"), "--aspect", G::Screen::ASPECT);
    start(App::of_game::<G::Screen>(Rc::new(Browser), services::site()), Some(BoardView::new()));
}

/// Starts the hub, or a guide.
pub fn start_without_game() {
    locale::install();
    start(App::without_game(Rc::new(Browser), services::site()), None);
}

/// Opens Your games on the tab with this name.
pub fn show_your_games(tab: &str) {
    let tab = Tab::ALL.into_iter().find(|each| each.name() == tab).unwrap_or_default();
    with(|shell| shell.on_command(Route::YourGames(tab).into()));
}

fn start(app: App, board: Option<BoardView>) {
    failure::watch(|| SHELL.with(|shell| shell.try_borrow_mut().is_err()));
    events::listen(board.is_some());
    let (input, panels, audio, coach, history, wake_lock) = Default::default();
    SHELL.set(Some(Shell { app, board, input, panels, audio, coach, history, wake_lock, styled: None }));
    let note = tab_history::entry().map(|entry| entry.1).unwrap_or_default();
    report(Event::Loaded { address: tab_history::address(), note, layers: tab_history::noted_layers() });
}

/// Moving the focus raises events at once, which find the shell busy. They are its own doing, and need no answer.
fn with<T>(work: impl FnOnce(&mut Shell) -> T) -> Option<T> {
    SHELL.with(|shell| shell.try_borrow_mut().ok()?.as_mut().map(work))
}

fn report(event: Event) {
    with(|shell| shell.on_event(event));
}

/// A function for the browser to call, which hands its argument to `then`.
fn callback(then: fn(&mut Shell, &JsValue)) -> Function {
    dom::callback(move |argument| with(|shell| then(shell, &argument)).unwrap_or_default())
}

impl Shell {
    fn on_command(&mut self, command: Command) {
        if matches!(command, Command::Go(_)) {
            // The offer comes when the browser likes, and only a dialog shows it.
            self.app.site_mut().can_install = services::can_install();
        }
        self.update(|app, now| app.on_command(command, now));
    }

    fn on_event(&mut self, event: Event) {
        self.update(|app, now| app.on_event(event, now));
    }

    /// Gives the app an input, and brings the page up to date.
    fn update(&mut self, input: impl FnOnce(&mut App, f64) -> Vec<Effect>) {
        let (began, was_ready) = (dom::now(), self.app.is_ready());
        let effects = input(&mut self.app, began);
        self.note_board();
        if self.app.is_ready() {
            self.show();
        }
        effects.into_iter().for_each(|effect| self.run(effect));
        if !self.app.is_ready() {
            return;
        }
        let address = self.app.address().unwrap_or_else(tab_history::address);
        self.history.sync(self.app.layers(), address, &self.app.tab_note());
        if was_ready {
            self.follow_input(began);
        } else {
            self.paint_first();
            api::publish();
        }
    }

    fn show(&mut self) {
        if self.styled.as_ref() != Some(self.app.settings()) {
            self.restyle();
        }
        let (view, root) = (self.app.view(), dom::get("app"));
        if !view.layout.is_empty() {
            dom::set(&root, "data-layout", view.layout);
        }
        let swipes = self.app.board().is_some_and(|board| board.is_live && board.session.swipes());
        dom::set_or_remove(&root, "data-swipes", swipes.then_some(""));
        self.wake_lock.hold(self.app.keeps_awake());
        if self.panels.show(view) {
            self.recover_focus();
        }
    }
}
