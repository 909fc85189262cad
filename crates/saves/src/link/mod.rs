//! The one reader of links: for a page's URL, for pasted text and for the terminal.

mod address;
mod opponents;
mod repair;
mod shared;

pub use address::Address;
pub use opponents::{Challenge, Opponents};
pub use repair::plain_digits;
pub use shared::{Link, LinkError};
use tinygames_core::record::{LINK_MARK, REVIEW_MARK};

/// The longest record that is put in a URL. Chromium blocks a page whose URL passes 2 MB.
pub const LONGEST_IN_ADDRESS: usize = 1_000_000;

/// The name in a URL of the editor of positions.
pub const EDITOR: &str = "setup";
/// The name in a URL of a game whose chance the player enters. `dice=real` means the same.
pub const FOLLOWED: &str = "follow";

/// The name in a URL of a page that stands in another site's frame.
pub const EMBEDDED: &str = "embed";

/// The name in a URL of the language, which the page reads before any module starts.
pub const LANGUAGE: &str = "lang";

/// A query with one more name, which needs no value.
pub fn with_flag(query: String, name: &str) -> String {
    let mark = if query.is_empty() { "?" } else { "&" };
    query + mark + name
}

/// A replay that a URL asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReplayLink {
    /// The record, which has yet to be checked. Nothing means the game that the rest of the URL opens.
    pub record: String,
    /// Whether it opens with its review.
    pub review: bool,
}

impl ReplayLink {
    /// The fragment of a URL, with its `#`.
    pub fn fragment(&self) -> String {
        let mark = if self.review { REVIEW_MARK } else { LINK_MARK };
        if self.record.is_empty() {
            mark.trim_end_matches('=').to_owned()
        } else {
            format!("{mark}{}", self.record)
        }
    }
}
