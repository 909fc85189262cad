//! What the library's dialog holds between events.

use std::rc::Rc;

use serde::Deserialize;
use tinygames_saves::{Day, Reviews, Save, StoredGames, statistics::Group};
use tinygames_text::Message;

use super::{protocol::Tab, rework::Rework};

/// What is known of the site and the browser.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Site {
    /// The site's address, which ends with a slash.
    pub address: String,
    /// The game that is played on this page.
    pub own_game: Option<String>,
    /// The game that this page is a guide to.
    pub subject: Option<String>,
    /// What stands in the field for the player's name, which is at first the one that is remembered.
    pub player_name: String,
    /// The browser's name for itself.
    pub agent: String,
    /// Whether it has a share sheet.
    pub can_share: bool,
    /// Whether it can be asked to keep storage.
    pub can_persist: bool,
    /// Whether it has offered to install the site.
    pub can_install: bool,
    /// Whether the site is running as an installed app.
    pub is_installed: bool,
}

impl Site {
    /// Whether the pages were opened from disk.
    pub fn is_on_disk(&self) -> bool {
        self.address.starts_with("file:")
    }

    /// Whether each page has storage of its own, which no other page sees.
    pub fn keeps_pages_apart(&self) -> bool {
        self.is_on_disk() && self.agent.contains("Firefox/")
    }

    /// Whether it is Safari, or any browser on an iPhone or iPad, all of which share Safari's rules for storage.
    pub(super) fn is_webkit(&self) -> bool {
        self.agent.contains("AppleWebKit/") && !self.agent.contains("Chrome/")
    }

    pub(super) fn is_page_of(&self, slug: &str) -> bool {
        self.own_game.as_deref() == Some(slug)
    }
}

/// What the dialog shows.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum View {
    Closed,
    /// Nothing yet: it opens on this tab once the games are loaded.
    Loading(Tab),
    Tab(Tab),
    /// A game's result and links, and whether that game came from the list.
    Share(Box<Save>, bool),
}

/// Where the player has got to among one game's views.
#[derive(Debug, Default)]
pub(super) struct Place {
    /// The game's slug.
    pub game: String,
    /// The page of the list, from 0.
    pub page: usize,
    /// The id of the game that waits for a yes to be deleted.
    pub deleting: Option<String>,
    /// A date in the calendar's month, if that is not the present one.
    pub month: Option<Day>,
    /// The statistics that the player has chosen.
    pub group: Option<Group>,
}

/// The dialog as a value.
#[derive(Debug)]
pub struct LibraryDialog {
    /// What is known of the site and the browser.
    pub site: Site,
    pub(super) library: Rc<StoredGames>,
    /// The library's, and those that have been worked out since it was loaded.
    pub(super) reviews: Reviews,
    pub(super) rework: Rework,
    /// Whether the browser has promised not to clear storage by itself.
    pub(super) is_persistent: bool,
    /// The game on this page.
    pub(super) current: Option<Save>,
    pub(super) held: Vec<Save>,
    pub(super) view: View,
    pub(super) place: Place,
    /// What stands in the field for a link.
    pub(super) link: String,
    /// How the last thing that was asked for went, and whether it failed.
    pub(super) message: Option<(Message, bool)>,
}

impl LibraryDialog {
    /// A dialog that is closed.
    pub fn new(site: Site) -> Self {
        let (library, reviews, rework, held, place, link) = Default::default();
        Self {
            site,
            library,
            reviews,
            rework,
            is_persistent: false,
            current: None,
            held,
            view: View::Closed,
            place,
            link,
            message: None,
        }
    }

    /// Whether it is on the screen.
    pub fn is_open(&self) -> bool {
        matches!(self.view, View::Tab(_) | View::Share(..))
    }

    /// The copies that only the page has.
    pub fn held(&self) -> &[Save] {
        &self.held
    }

    /// Whether this is the game on the page.
    pub(super) fn is_current(&self, save: &Save) -> bool {
        self.current.as_ref().is_some_and(|current| current.id == save.id)
    }

    /// The slugs to choose from: the published games in the hub's order, and any other that is played here.
    pub(super) fn slugs(&self) -> Vec<String> {
        listed(|slug| slug == self.place.game || self.library.games().any(|save| save.game == slug))
    }

    /// The statistics to show, if there are any.
    pub(super) fn group(&self) -> Option<Group> {
        self.place.group.clone().or_else(|| Group::to_open(&self.library.of_game(&self.place.game), None))
    }
}

/// The slugs of the published games and of the drafts that are wanted, in the hub's order.
pub(super) fn listed(is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    #[derive(Deserialize)]
    struct Listed {
        slug: String,
        #[serde(default)]
        draft: bool,
    }
    let list = include_str!("../../../../games.json").trim_start_matches('\u{feff}');
    let games = serde_json::from_str::<Vec<Listed>>(list).unwrap_or_default().into_iter();
    games.filter(|game| !game.draft || is_wanted(&game.slug)).map(|game| game.slug).collect()
}
