//! The one reader of links: for a page's URL, for pasted text and for the terminal.

mod address;
mod opponents;
mod repair;
mod replay;
mod shared;

pub use address::Address;
pub use opponents::Opponents;
pub use repair::plain_digits;
pub use replay::ReplayLink;
pub use shared::{Link, LinkError};

/// The longest record that is put in a URL. Chromium blocks a page whose URL passes 2 MB.
pub const LONGEST_IN_ADDRESS: usize = 1_000_000;

/// The longest link that chat programs are sure to take.
pub const LONGEST_IN_CHAT: usize = 2000;
/// The most parts in a query, of which a page uses a dozen and other sites add a few.
pub const MOST_PARTS: usize = 100;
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
