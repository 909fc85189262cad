//! What the shell's buttons and shortcuts do. A button names its command in `data-do`.

use tinygames_core::{Game, Options, whole_number};
use tinygames_keep::Setup;
use tinygames_ui::{Screen, input::Shortcut, widgets::sentence};
use wasm_bindgen::JsValue;

use super::Page;
use crate::{dialogs, dom};

impl<S: Screen> Page<S> {
    pub(super) fn shortcut(&mut self, shortcut: Shortcut) {
        self.command(match shortcut {
            Shortcut::Pause if self.is_running && self.viewer.is_some() => "stop",
            Shortcut::Pause if self.viewer.is_some() => "leave",
            Shortcut::Restart if self.viewer.is_some() => "seek:0",
            Shortcut::Undo if self.viewer.is_some() => "back",
            Shortcut::Redo if self.viewer.is_some() => "step",
            Shortcut::Hint if self.viewer.is_some() => "review",
            Shortcut::Pause => "menu",
            Shortcut::Restart => "restart",
            Shortcut::Undo => "undo",
            Shortcut::Redo => "redo",
            Shortcut::Hint => "hint",
        });
    }

    pub(super) fn command(&mut self, command: &str) {
        let (name, argument) = command.split_once(':').unwrap_or((command, ""));
        let number = whole_number(argument).unwrap_or(0) as usize;
        match name {
            "undo" => {
                let outcome = self.session.undo();
                self.report(&outcome);
            }
            "redo" => {
                let outcome = self.session.redo(dom::now());
                self.report(&outcome);
            }
            "hint" => self.hint(),
            "play" => self.play_ranked(argument),
            "watch" => self.watch(),
            "stop" => {
                self.stop_watching();
                self.ask_for_note();
                self.refresh();
            }
            "review" => self.review(),
            "cancel" => self.cancel_review(),
            "try" => self.try_again(number),
            "seek" => self.seek(number),
            "back" => self.step_back(),
            "step" => self.step(),
            "toggle" => self.toggle_playing(),
            "take" => self.take_over(),
            "leave" => self.leave_viewer(),
            "restart" => self.begin(self.setup),
            "again" => self.begin(Setup::of(self.setup.options)),
            "preset" => {
                if let Some(preset) = S::Game::PRESETS.get(number) {
                    self.begin(Setup::of(Options::preset(preset.options)));
                }
            }
            "custom" => match dialogs::chosen() {
                Ok(setup) => self.begin(setup),
                Err(error) => dom::set_text("new-error", &sentence(&error.to_string())),
            },
            "desk" => self.ask_desk(argument, JsValue::NULL),
            "new" => dialogs::new_game(self.setup.options),
            "menu" => dialogs::open("menu"),
            "help" => dialogs::help::<S>(),
            "close" => dialogs::close(),
            "dismiss" => {
                dom::emptied("notice-text");
                dom::show("notice", false);
            }
            _ => {}
        }
    }
}
