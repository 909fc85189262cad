//! Gives the app its inputs, and shows what follows from them.

use tinygames_app::{
    kit::{Effect, Event},
    page::{App, Command},
};

use super::{
    api,
    state::{Shell, with},
};
use crate::{dom, loader, tab_history};

pub fn report(event: Event) {
    with(|shell| shell.on_event(event));
}

impl Shell {
    pub fn on_command(&mut self, command: Command) {
        if matches!(command, Command::Go(_)) {
            // The offer comes when the browser likes, and only a dialog shows it.
            self.app.site_mut().can_install = loader::can_install();
        }
        self.update(|app, now| app.on_command(command, now));
    }

    pub fn on_event(&mut self, event: Event) {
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

    pub fn show(&mut self) {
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
