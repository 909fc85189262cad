//! Keys and swipes, read the same way for every game.

use crate::Point;

/// A side of the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Side {
    Up,
    Down,
    Left,
    Right,
}

/// What made an action.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Via {
    /// A key, or assistive technology.
    Keyboard,
    /// A mouse.
    Mouse,
    /// A finger or a pen, which has no hover and can miss.
    Touch,
}

/// A key that a game may use. Letters and digits go by position, so they work on any layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Key {
    Arrow(Side),
    Digit(u8),
    /// The capital that a US keyboard has in this position.
    Position(char),
    Enter,
    Space,
    /// Backspace or Delete.
    Backspace,
}

/// What a key does in every game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Shortcut {
    Pause,
    New,
    Restart,
    Undo,
    Redo,
    Hint,
}

/// A key press, as a browser reports it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Press<'a> {
    /// The position, such as `KeyW`.
    pub code: &'a str,
    /// The meaning, such as `z`.
    pub key: &'a str,
    /// Whether Ctrl or Meta is down.
    pub command: bool,
    /// Whether Alt is down.
    pub alt: bool,
    /// Whether Shift is down.
    pub shift: bool,
}

impl Press<'_> {
    /// The key for a game to consider. A chord has none, because chords are the browser's.
    pub fn game_key(&self) -> Option<Key> {
        if self.command || self.alt {
            return None;
        }
        // The meaning comes first for these, so a keypad with Num Lock off gives arrows.
        Some(match self.key {
            "ArrowUp" => Key::Arrow(Side::Up),
            "ArrowDown" => Key::Arrow(Side::Down),
            "ArrowLeft" => Key::Arrow(Side::Left),
            "ArrowRight" => Key::Arrow(Side::Right),
            "Enter" => Key::Enter,
            " " => Key::Space,
            "Backspace" | "Delete" => Key::Backspace,
            "?" => return None,
            _ => match (self.position(), self.key.as_bytes()) {
                (Some(digit @ b'0'..=b'9'), _) | (_, &[digit @ b'0'..=b'9']) => Key::Digit(digit - b'0'),
                (letter, _) => Key::Position(letter?.into()),
            },
        })
    }

    /// The shortcut, for a key that the game has no use for.
    pub fn shortcut(&self) -> Option<Shortcut> {
        // A letter goes by what is printed on it, or by its position where the alphabet is not Latin.
        let letter = match self.key.as_bytes() {
            [ascii] => Some(ascii.to_ascii_uppercase()),
            _ => self.position(),
        };
        match (self.command, letter) {
            _ if self.alt => None,
            (_, Some(b'Z')) if !self.shift => Some(Shortcut::Undo),
            (_, Some(b'Z' | b'Y')) => Some(Shortcut::Redo),
            (true, _) => None,
            (_, Some(b'P')) => Some(Shortcut::Pause),
            (_, Some(b'N')) => Some(Shortcut::New),
            (_, Some(b'R')) => Some(Shortcut::Restart),
            (_, Some(b'?')) => Some(Shortcut::Hint),
            _ => (self.key == "Escape").then_some(Shortcut::Pause),
        }
    }

    fn position(&self) -> Option<u8> {
        let name = ["Key", "Digit"].iter().find_map(|kind| self.code.strip_prefix(kind))?;
        name.bytes().next()
    }
}

/// The side that a drag is heading for, as soon as that is clear.
///
/// A drag that is nearly diagonal waits for more travel, or until the pointer is `lifted`.
pub fn swipe(from: Point, to: Point, lifted: bool) -> Option<Side> {
    const SHORTEST: f32 = 14.0;
    const DECISIVE: f32 = 48.0;
    let (x, y) = (to.x - from.x, to.y - from.y);
    let (along, across) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let clear = along >= SHORTEST && (lifted || along >= 2.0 * across || along >= DECISIVE);
    clear.then_some(match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
        (true, true, _) => Side::Right,
        (true, false, _) => Side::Left,
        (false, _, true) => Side::Down,
        (false, _, false) => Side::Up,
    })
}
