//! Everything that a page asks the browser to do.

use tinygames_saves::Save;
use tinygames_text::Message;
use tinygames_ui::sound::Tone;

use super::{route::Shared, storage::Job};
use crate::protocol::{Asked, Ticket};

/// One thing for the browser to do. Any answer comes as an [`Event`](super::Event).
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Has a screen reader say this.
    Announce(Message),
    /// Sounds these tones.
    Sound(Vec<Tone>),
    /// Vibrates for so many milliseconds.
    Vibrate(u32),
    /// Moves the focus.
    Focus(Focus),
    /// Waits for so many milliseconds.
    Timer(Ticket, u32),
    /// Asks the coach's worker, which is started if need be.
    Ask(Ticket, Asked),
    /// Reads or writes the database. The saves are copies that perhaps only this page has.
    Store(Ticket, Job, Vec<Save>),
    /// Keeps this choice of language, and loads the page again.
    ChooseLanguage(String),
    /// Asks the browser not to clear storage by itself.
    AskToPersist,
    /// Finds out whether it has promised that.
    CheckPersistence,
    /// Saves a file with this name and this text.
    Download(String, String),
    /// Lets the player choose a file to import.
    ChooseFile,
    /// Imports the file that was chosen, beside these copies that perhaps only this page has.
    Import(Vec<Save>),
    /// Puts this text on the clipboard.
    Copy(String),
    /// Offers this to the system's share sheet, or where there is none copies it.
    Send(Shared),
    /// Brings up the browser's offer to install the site.
    Install,
    /// Goes to this URL.
    Leave(String),
}

/// Where the focus can be sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    /// The board as a whole, where the game has every key.
    Board,
    /// From any control, to the one that the screen's cursor is on, or else to the board.
    Game,
    /// From one of the board's controls to the one that the screen's cursor is on, if it is on one.
    Cursor,
    /// The slot that the keypad fills. One who works the keypad by keys or a screen reader stays on it.
    Slot,
    /// The result. The panel takes it and not its button, so that one Enter too many dismisses nothing.
    Result,
    /// The timeline of a review, which is scrolled to, with the words on the move below it.
    Timeline,
}
