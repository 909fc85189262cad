//! What the screen of 2048 remembers between frames.

use tinygames_core::twenty48::{Direction, Event};

use crate::{motion::Millis, widgets::tile::Palette};

/// How long tiles take to slide.
pub(super) const SLIDE: Millis = 100.0;

pub(super) const TILES: Palette = Palette::WARM;

/// The screen of 2048.
#[derive(Debug, Default)]
pub struct Twenty48Screen {
    /// The last move's events, and when it was made.
    pub(super) last: Option<(Vec<Event>, Millis)>,
    /// The last slide that was refused, and when.
    pub(super) blocked: Option<(Direction, Millis)>,
    /// When the goal was made. The celebration outlasts the moves that follow.
    pub(super) won_at: Option<Millis>,
}
