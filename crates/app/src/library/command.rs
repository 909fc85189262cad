//! What can happen to the library's dialog, and what it asks the browser to do.

use std::rc::Rc;

use tinygames_core::table::Name;
use tinygames_saves::{Day, Imported, Save, StoredGames, StoredReview, export::ImportError, link::Link};
use tinygames_text::Message;

use super::protocol::{Report, Request, Tab};
use crate::protocol::{Answer, Question, Ticket};

/// Something that the page or the player asks for, or that the browser reports. A `String` is a game's id.
#[derive(Debug, Clone)]
pub enum Command {
    /// The page's task.
    Attend(Request),
    /// Closes the dialog.
    Close,
    /// Goes to a tab.
    Tab(Tab),
    /// Shows the games with this slug.
    Game(String),
    /// Goes to a page of the list, from 0.
    Page(usize),
    /// Shows this date's month.
    Month(Day),
    /// Shows the statistics of these options.
    Options(String),
    /// Shows the statistics of the games with help, or without.
    Assisted(bool),
    /// Goes on with a game, or shows its result.
    Resume(String),
    /// Opens its replay, with its review or not.
    Replay(String, bool),
    /// Shows its result and links.
    Share(String),
    /// Asks whether to delete it; or, with none, keeps it after all.
    AskToDelete(Option<String>),
    /// Deletes it.
    Delete(String),
    /// Opens a date's daily.
    Daily(Day),
    /// Goes to the game's board.
    Play,
    /// Opens the game's puzzles.
    Practise,
    /// The field for a link holds this.
    Typed(String),
    /// Opens what that field holds.
    Follow,
    /// The field for the player's name holds this.
    Named(String),
    /// Has the browser do something, which it reports as [`Done`].
    Do(Effect),
    /// The browser has done something.
    Done(Done),
}

impl Command {
    /// The command of a field that now holds this text.
    #[must_use]
    pub fn with_text(self, text: String) -> Self {
        match self {
            Self::Typed(_) => Self::Typed(text),
            Self::Named(_) => Self::Named(text),
            other => other,
        }
    }
}

/// One thing for the browser to do.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Reads every game afresh.
    Load,
    /// The same, and then saves them as a file.
    Export,
    /// Lets the player choose a file to import.
    ChooseFile,
    /// Imports the file that was chosen.
    Import,
    /// Deletes a game as it was listed.
    Delete(Box<Save>),
    /// Tells the page what [`assess`](super::assess) makes of this game.
    Assess(Box<Save>),
    /// Files the first release's archive.
    Upgrade,
    /// Asks the coach of the game with this slug, which is started if need be.
    Ask(String, Ticket, Question<()>),
    /// Remembers the player's name.
    KeepName(Name),
    /// Stores a review.
    Remember(StoredReview),
    /// Copies the field with this id, and then says this.
    Copy(&'static str, Message),
    /// Offers the field with this id to the system's share sheet, or else copies it and says this.
    Send(&'static str, Message),
    /// Asks the browser not to clear storage by itself.
    Persist,
    /// Brings up the browser's offer to install the site.
    Install,
    /// Leaves for another game's page.
    Go(Link),
    /// Tells the game's page.
    Tell(Report),
}

/// What the browser has done.
#[derive(Debug, Clone)]
pub enum Done {
    /// It has read every game, and knows whether it has promised to keep them.
    Loaded(Rc<StoredGames>, bool),
    /// A coach has answered.
    Answered(Ticket, Answer),
    /// A coach could not be loaded, or has stopped.
    CoachFailed,
    /// It has saved the games last loaded as a file.
    Exported,
    /// It has checked so many of so many games of a file.
    Checking(usize, usize),
    /// It has imported a file, or not.
    Imported(Result<Imported, ImportError>),
    /// It has deleted a game, or has found it played on since it was listed; or storage has refused.
    Deleted(Option<bool>),
    /// It has copied a field, and is to say this; or it would not.
    Copied(Option<Message>),
    /// It has promised to keep the games, or not.
    Persisted(bool),
}
