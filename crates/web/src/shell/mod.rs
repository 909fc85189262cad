//! The app, and the parts of the browser that show it.

mod api;
mod board;
mod effects;
mod events;
mod focus;
mod state;
mod update;

use std::rc::Rc;

use state::{BoardView, SHELL, Shell, with};
use tinygames_app::{
    kit::{Event, Route, Tab},
    page::App,
};
use tinygames_text::{Worded, page};
use tinygames_ui::{Screen, screens::OnScreen};
use update::report;

use crate::{device::Browser, dom, failure, locale, services, tab_history};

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
    let (input, panels, audio, coaches, history, wake_lock) = Default::default();
    SHELL.set(Some(Shell { app, board, input, panels, audio, coaches, history, wake_lock, styled: None }));
    let note = tab_history::entry().map(|entry| entry.1).unwrap_or_default();
    report(Event::Loaded { address: tab_history::address(), note, layers: tab_history::noted_layers() });
}
