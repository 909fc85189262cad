//! The site and the browser around a page.

use serde::Deserialize;

/// What is known of the site and the browser.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Site {
    /// The site's address, which ends with a slash.
    pub address: String,
    /// The game that is played on this page.
    pub own_game: Option<String>,
    /// The game that this page is a guide to.
    pub subject: Option<String>,
    /// Whether the page stands in a frame, and so has no way to the hub.
    pub is_embedded: bool,
    /// Each language's name for itself, and its code.
    pub languages: Vec<(String, String)>,
    /// The code of the language that is chosen, or nothing if the browser decides.
    pub chosen_language: String,
    /// The code that the page's address names, which it keeps.
    pub language_in_address: Option<String>,
    /// The day on which the browser's weeks start, from Monday as 0.
    pub first_weekday: u32,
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

    /// What a link to it starts with, for others to read.
    pub(crate) fn public_address(&self) -> &str {
        if self.is_on_disk() { "" } else { &self.address }
    }

    /// Whether each page has storage of its own, which no other page sees.
    pub fn keeps_pages_apart(&self) -> bool {
        self.is_on_disk() && self.agent.contains("Firefox/")
    }

    /// Whether it is Safari, or any browser on an iPhone or iPad, all of which share Safari's rules for storage.
    pub(crate) fn is_webkit(&self) -> bool {
        self.agent.contains("AppleWebKit/") && !self.agent.contains("Chrome/")
    }

    pub(crate) fn is_page_of(&self, slug: &str) -> bool {
        self.own_game.as_deref() == Some(slug)
    }
}

/// The slugs of the published games and of the drafts that are wanted, in the hub's order.
pub(crate) fn listed(is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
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
