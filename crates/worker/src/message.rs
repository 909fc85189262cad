//! What a page and its worker say to each other.
//!
//! No request takes long. Long work answers with its progress, and goes on only if the page asks again,
//! so to cancel is to stop asking.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// What a page can ask for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    /// The ranked moves in `view`, with a reason, in `number` milliseconds.
    Hint,
    /// Only the best move in `view`, in `number` milliseconds.
    Move,
    /// A new review of the record in `text`, or the one `remembered`.
    Review,
    /// More of the review under way.
    More,
    /// What the review says of the position after `number` moves.
    Note,
    /// How good the move in `text` would have been there.
    Try,
}

/// A page's question. `V` is the game's view.
#[derive(Debug, Clone, Deserialize)]
pub struct Request<V> {
    /// Returned in the reply, so that the page can drop an answer that it no longer wants.
    pub id: u32,
    /// What is wanted.
    pub ask: Ask,
    /// See [`Ask`].
    pub view: Option<V>,
    /// See [`Ask`].
    pub text: Option<String>,
    /// See [`Ask`].
    #[serde(default)]
    pub number: u32,
    /// A review as [`Reply::remember`] gave it.
    pub remembered: Option<String>,
}

/// The worker's answer. What does not apply is `None`.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Reply {
    /// The request's.
    pub id: u32,
    /// Why there is no answer.
    pub error: Option<String>,
    /// The share of the work that is done, while some is left.
    pub progress: Option<f32>,
    /// The answer in a sentence of plain text.
    pub said: Option<String>,
    /// The move to mark as best.
    pub best: Option<String>,
    /// The move to mark as played.
    pub played: Option<String>,
    /// Markup: a hint's ranking, or a review's report.
    pub html: Option<String>,
    /// Markup: a review's graph.
    pub graph: Option<String>,
    /// A finished review, to be stored.
    pub remember: Option<String>,
    /// A finished review's accuracy.
    pub accuracy: Option<f64>,
}

impl Reply {
    /// An answer that only says what went wrong.
    pub fn failure(id: u32, cause: &dyn Display) -> Self {
        Self { id, error: Some(cause.to_string()), ..Self::default() }
    }
}
