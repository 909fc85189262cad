//! What a page and the library say to each other. They are separate modules, so it travels as data.

use serde::{Deserialize, Serialize};
use tinygames_saves::Placing;

/// One of the dialog's tabs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Tab {
    #[default]
    Games,
    Daily,
    Statistics,
    Data,
}

impl Tab {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::Games, Self::Daily, Self::Statistics, Self::Data];

    /// Its name in a page's `data-opens`.
    pub fn name(self) -> &'static str {
        ["games", "daily", "statistics", "data"][self as usize]
    }
}

/// What a page wants of the library.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum LibraryTask {
    /// To open on this tab.
    Show(Tab),
    /// To share the game on the page.
    Share,
    /// To open the link or record in this text.
    Paste(String),
    /// To say how the finished game on the page stands, unseen.
    Assess,
    /// To file the first release's archive, unseen.
    Upgrade,
    /// To close.
    Close,
}

/// A task, with the games that perhaps only the page has, each as a save's text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// What is wanted.
    pub task: LibraryTask,
    /// The game on the page, or nothing.
    pub current: String,
    /// The copies that storage has refused.
    pub held: Vec<String>,
}

/// What the library tells a game's page.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// Its dialog is about to open.
    Opened,
    /// Its dialog has closed.
    Closed,
    /// The player has chosen this query and fragment of the page's own game.
    Open(String),
    /// It has changed what is stored.
    Changed,
    /// It has done what it could with the first release's archive.
    Upgraded,
    /// The finished game with this id stands so.
    Assessed(String, Assessment),
}

/// How a finished game stands among the player's others.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// Beside those with its options.
    pub placing: Placing,
    /// The days in the streak, if it is today's daily.
    pub streak: u64,
    /// If it is that, the slug and the title of the next game whose daily is still open.
    pub next_daily: Option<(String, String)>,
}
