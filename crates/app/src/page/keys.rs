//! The one model of focus, and what a key does under it.
//!
//! The game has the keys. Only a control that the player has put the focus on, by Tab or with assistive
//! technology, takes Enter and Space for itself, and only until the player next uses a pointer or a game key.

use std::any::Any;

use tinygames_ui::{
    Key,
    input::{Press, Shortcut},
};

use super::{command::Command, stack::Stack};
use crate::kit::{BoardInput, Context, Keystroke, Route, settings::Switch};

/// What has the focus when a key is pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focused {
    /// The board, or a control on it that the player did not put the focus on.
    Game,
    /// A button, a link or the like.
    Control,
    /// A slot of a form. Only digits belong there, so the page's own keys go on working.
    Slot,
    /// Any other field, which takes every key but Escape.
    Field,
}

/// What becomes of a key.
#[derive(Debug, Clone, PartialEq)]
pub enum KeyUse {
    /// It is the browser's.
    Pass,
    /// It is held down, and has done its work already.
    Swallow,
    /// It gives this command.
    Do(Command),
}

pub fn read(
    stack: &Stack,
    page: &dyn Any,
    cx: &Context,
    press: &Press,
    is_repeat: bool,
    focused: Focused,
) -> KeyUse {
    let (is_escape, shortcut) = (press.key == "Escape", press.shortcut());
    let is_in_slot = focused == Focused::Slot;
    let key = press.game_key().filter(|&key| !is_in_slot || key == Key::Backspace);
    let is_character = !press.command && press.key != " " && press.key.chars().nth(1).is_none();
    if is_character && !cx.settings.is_on(Switch::Characters) || focused == Focused::Field && !is_escape {
        return KeyUse::Pass;
    }
    if matches!(key, Some(Key::Enter | Key::Space)) && focused == Focused::Control {
        // The browser presses the control. A held key must press it only once.
        return if is_repeat { KeyUse::Swallow } else { KeyUse::Pass };
    }
    let stroke = Keystroke { key, shortcut, is_escape, is_repeat, is_in_slot };
    let mut commands = stack.in_sight().rev().map(|feature| feature.on_key(stroke, page));
    let board = stack.board(page, cx).filter(|(_, board)| board.is_live);
    let steps =
        matches!(shortcut, Some(Shortcut::Undo | Shortcut::Redo)) || matches!(key, Some(Key::Arrow(_)));
    let (command, repeats) = match key.and_then(|key| Some((key, board?.1.session.repeats(key)?))) {
        _ if cx.has_dialog => (commands.next().flatten().or(is_escape.then_some(Route::Back.into())), false),
        Some((key, repeats)) => (Some(BoardInput::Key(key).into()), repeats),
        None => (commands.flatten().next(), steps),
    };
    match command {
        Some(command) if repeats || !is_repeat => KeyUse::Do(command),
        Some(_) => KeyUse::Swallow,
        None if is_repeat && shortcut.is_some() && !cx.has_dialog => KeyUse::Swallow,
        None => KeyUse::Pass,
    }
}
