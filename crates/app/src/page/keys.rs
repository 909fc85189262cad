//! The one model of focus, and what a key does under it.
//!
//! The game has the keys. Only a control that the player has put the focus on, by Tab or with assistive
//! technology, takes Enter and Space for itself, and only until the player next uses a pointer or a game key.

use tinygames_ui::{
    Key, Screen,
    input::{Press, Shortcut, Side},
};

use super::{
    app::App,
    command::{BoardInput, Command, DialogKind, Play, Solving, Together, Viewer},
    dialog::Dialog,
    exercise::Exercise,
    mode::Mode,
    playing::Playing,
};
use crate::settings::Switch;

/// What has the focus when a key is pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focused {
    /// The board, or a control on it that the player did not put the focus on.
    Game,
    /// A button, a link or the like.
    Control,
    /// A field, which takes every key but Escape.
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

/// What a key does on the page as it stands.
pub fn read_key<S: Screen>(app: &App<S>, press: &Press, is_repeat: bool, focused: Focused) -> KeyUse {
    let (key, shortcut) = (press.game_key(), press.shortcut());
    let is_character = !press.command && press.key != " " && press.key.chars().nth(1).is_none();
    let is_escape = press.key == "Escape";
    // Only digits belong in the slots of a move's chance, so the page's own keys go on working there.
    let entry = if let (Mode::Playing(Playing::Entering(entry)), None) = (app.mode(), app.dialog()) {
        Some(entry)
    } else {
        None
    };
    let found = if is_character && !app.settings().is_on(Switch::Characters)
        || focused == Focused::Field && !is_escape && entry.zip(shortcut).is_none()
    {
        None
    } else if let Some(entry) = entry {
        let cancels = is_escape && !entry.is_of_course;
        shortcut.map(|shortcut| shortcut_key(app, if cancels { Shortcut::Undo } else { shortcut }))
    } else if matches!(key, Some(Key::Enter | Key::Space)) && focused == Focused::Control {
        // The browser presses the control. A held key must press it only once.
        return if is_repeat { KeyUse::Swallow } else { KeyUse::Pass };
    } else if let Some(dialog) = app.dialog() {
        let closes = match dialog {
            Dialog::Menu => shortcut == Some(Shortcut::Pause),
            Dialog::StoredGames => false,
            _ => is_escape,
        };
        closes.then_some((Command::CloseLayer, false))
    } else {
        key.and_then(|key| board_key(app, key))
            .or_else(|| shortcut.map(|shortcut| shortcut_key(app, shortcut)))
    };
    match found {
        Some((command, repeats)) if repeats || !is_repeat => KeyUse::Do(command),
        Some(_) => KeyUse::Swallow,
        None => KeyUse::Pass,
    }
}

/// The command, and whether holding the key repeats it.
fn board_key<S: Screen>(app: &App<S>, key: Key) -> Option<(Command, bool)> {
    if app.mode().is_live() {
        let session = app.session();
        return session
            .screen()
            .key(key, session.view())
            .map(|_| (Command::Board(BoardInput::Key(key)), S::repeats(key)));
    }
    if matches!(app.mode(), Mode::Playing(Playing::Waiting(_))) {
        return matches!(key, Key::Space | Key::Enter).then_some((Command::Together(Together::Skip), false));
    }
    if app.mode().is_solving() {
        let command = match key {
            Key::Arrow(Side::Left) => Solving::Before,
            Key::Arrow(Side::Right) => Solving::After,
            Key::Enter if app.mode().exercise().is_some_and(Exercise::is_done) => Solving::Next,
            _ => return None,
        };
        return Some((Command::Solving(command), false));
    }
    let command = match key {
        Key::Arrow(Side::Left) => Viewer::Back,
        Key::Arrow(Side::Right) => Viewer::Step,
        Key::Space => Viewer::Toggle,
        _ => return None,
    };
    Some((Command::Viewer(command), command != Viewer::Toggle))
}

fn shortcut_key<S: Screen>(app: &App<S>, shortcut: Shortcut) -> (Command, bool) {
    let is_solving = app.mode().is_solving();
    let command = match (shortcut, !app.mode().is_own_game()) {
        (Shortcut::Hint, _) if is_solving => Command::Solving(Solving::Answer),
        (Shortcut::Undo | Shortcut::Restart, _) if is_solving => Command::Solving(Solving::Before),
        (Shortcut::Redo, _) if is_solving => Command::Solving(Solving::After),
        (Shortcut::Pause, true) if app.mode().is_running() => Command::Stop,
        (Shortcut::Pause, true) => Command::CloseLayer,
        (Shortcut::Restart, true) => Command::Viewer(Viewer::Seek(0)),
        (Shortcut::Undo, true) => Command::Viewer(Viewer::Back),
        (Shortcut::Redo, true) => Command::Viewer(Viewer::Step),
        (Shortcut::Hint, true) => Command::Review,
        (Shortcut::New, _) => Command::Show(DialogKind::NewGame),
        (Shortcut::Pause, false) => Command::Show(DialogKind::Menu),
        (Shortcut::Restart, false) => Command::Play(Play::Restart),
        (Shortcut::Undo, false) => Command::Play(Play::Undo),
        (Shortcut::Redo, false) => Command::Play(Play::Redo),
        (Shortcut::Hint, false) => Command::Play(Play::Hint),
    };
    // A held key must not take up the offer that its first press brought.
    let repeats = matches!(shortcut, Shortcut::Undo | Shortcut::Redo) && !app.awaits(&command);
    (command, repeats)
}
