//! The one reader of links: for a page's URL, for pasted text and for the terminal.

mod address;
mod chat;
mod opponents;
mod repair;
mod replay;
mod shared;
mod turn;

pub use address::Address;
pub use chat::{MOST_RESULTS, Results};
pub use opponents::Opponents;
pub use repair::plain_digits;
pub use replay::ReplayLink;
pub use shared::{Link, LinkError};
pub use turn::{Progress, SentTable};

/// The longest record that is put in a URL. Chromium blocks a page whose URL passes 2 MB.
pub const LONGEST_IN_ADDRESS: usize = 1_000_000;

/// The longest link that chat programs are sure to take.
pub const LONGEST_IN_CHAT: usize = 2000;
/// The most parts in a query, of which a page uses a dozen and other sites add a few.
pub const MOST_PARTS: usize = 100;
/// The name in a URL of the editor of positions.
pub const EDITOR: &str = "setup";
/// The name in a URL of a game whose chance the player enters.
pub const FOLLOWED: &str = "follow";

/// The part of a URL that asks for a score pad. In a game that has none, it means what [`FOLLOWED`] does.
pub const PAD: &str = "dice=real";
/// The name in a URL of the ways to play with friends.
pub const FRIENDS: &str = "friends";

/// The name in a URL of a page that stands in another site's frame.
pub const EMBEDDED: &str = "embed";

/// The name in a URL of the language, which the page reads before any module starts.
pub const LANGUAGE: &str = "lang";

/// A query with one more name, which needs no value.
pub fn with_flag(query: String, name: &str) -> String {
    let mark = if query.is_empty() { "?" } else { "&" };
    query + mark + name
}

const LEARN: &str = "learn";

/// The part of a query that opens a chapter, or with no name Learn itself.
pub fn learn_query(chapter: &str) -> String {
    if chapter.is_empty() { LEARN.to_owned() } else { format!("{LEARN}={chapter}") }
}
