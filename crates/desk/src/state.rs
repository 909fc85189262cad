//! What the desk holds between events.

use std::cell::RefCell;

use tinygames_archive::Entry;
use tinygames_keep::Day;

use crate::{library::Library, site};

/// One of the dialog's faces.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Games,
    Daily,
    Statistics,
    Data,
    Share,
}

impl View {
    /// The views that have a tab, with their names in actions and for people.
    pub const TABS: [(Self, &str, &str); 4] = [
        (Self::Games, "games", "Games"),
        (Self::Daily, "daily", "Daily"),
        (Self::Statistics, "statistics", "Statistics"),
        (Self::Data, "data", "Data"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::TABS.into_iter().find(|tab| tab.1 == name).map(|tab| tab.0)
    }
}

/// Where the player has got to among one game's views.
#[derive(Default)]
pub struct Place {
    /// The game's slug.
    pub game: String,
    /// The page of the list, from 0.
    pub page: usize,
    /// The id of the game that waits for a yes to be deleted.
    pub deleting: Option<String>,
    /// A date in the calendar's month, if that is not the present one.
    pub month: Option<Day>,
    /// The options whose statistics are shown, if not the latest played.
    pub options: Option<String>,
    pub assisted: bool,
}

#[derive(Default)]
pub struct Desk {
    pub library: Library,
    /// The game on this page.
    pub current: Option<Entry>,
    /// Games that only memory holds.
    pub unsaved: Vec<Entry>,
    /// While a page's tidying is under way, whether it has asked for another.
    pub tidy_again: Option<bool>,
    pub view: View,
    pub place: Place,
    /// The listed game that is being shared, if it is not the current one.
    pub sharing: Option<Entry>,
    /// What stands in the field for a link.
    pub pasted: String,
}

impl Desk {
    /// Whether this is the game on the page, as it stands there.
    pub fn is_current(&self, entry: &Entry) -> bool {
        let identity = |entry: &Entry| (entry.kept.id.clone(), entry.kept.updated);
        self.current.as_ref().map(identity) == Some(identity(entry))
    }

    /// The slugs to choose from: the published games, and any other that is played here.
    pub fn games(&self) -> Vec<String> {
        let is_played = |slug: &String| {
            *slug == self.place.game || self.library.games.iter().any(|entry| entry.facts.game == *slug)
        };
        site::catalogue()
            .into_iter()
            .filter(|game| !game.draft || is_played(&game.slug))
            .map(|game| game.slug)
            .collect()
    }
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

/// Works on the state. Being no future, `work` cannot hold it across a wait.
pub fn with<T>(work: impl FnOnce(&mut Desk) -> T) -> T {
    DESK.with_borrow_mut(work)
}
