//! The part of a URL that asks for a replay.

use tinygames_core::record::{LINK_MARK, REVIEW_MARK};

use super::repair;

/// A replay that a URL asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReplayLink {
    /// The record, which has yet to be checked. Nothing means the game that the rest of the URL opens.
    pub record: String,
    /// Whether it opens with its review.
    pub review: bool,
}

impl ReplayLink {
    /// The one that a text's last `#replay` or `#review` asks for.
    pub(super) fn find(text: &str) -> Option<Self> {
        repair::squeezed(text).rsplit('#').take(text.matches('#').count()).find_map(|fragment| {
            let review = fragment.starts_with("review");
            let record = match fragment.strip_prefix(if review { "review" } else { "replay" })? {
                "" => String::new(),
                rest => repair::linked_record(rest.strip_prefix('=')?),
            };
            Some(Self { record, review })
        })
    }

    /// The fragment of a URL, with its `#`.
    pub fn fragment(&self) -> String {
        let mark = if self.review { REVIEW_MARK } else { LINK_MARK };
        let mark = if self.record.is_empty() { mark.trim_end_matches('=') } else { mark };
        mark.to_owned() + &repair::guarded(&self.record)
    }
}
