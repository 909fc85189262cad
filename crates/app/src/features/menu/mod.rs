//! The menu, with the settings.

mod view;

use tinygames_ui::{Screen, input::Shortcut};

use crate::kit::{
    Action, Context, Effect, Feature, Host, Keystroke, OwnGame, Route, Transition, settings::Switch,
};

/// The dialog that pauses a game.
pub struct Menu;

/// A change of settings.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Chooses one of the [themes](crate::kit::settings::THEMES).
    Theme(&'static str),
    /// Chooses the language with this code, or with none the browser's.
    Language(String),
    /// Flips a switch.
    Toggle(Switch),
}

impl<S: Screen> Feature<OwnGame<S>> for Menu {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match msg {
            Msg::Theme(theme) => cx.settings.set_theme(&*cx.device, theme),
            Msg::Toggle(switch) => cx.settings.toggle(&*cx.device, switch),
            Msg::Language(code) => {
                game.send(cx);
                cx.emit(Effect::ChooseLanguage(code));
            }
        }
        Transition::Stay
    }

    fn on_key(&self, key: Keystroke, _: &OwnGame<S>) -> Option<Action<Msg>> {
        (key.shortcut == Some(Shortcut::Pause)).then_some(Action::Go(Route::Back))
    }
}
