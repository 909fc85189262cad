//! What the screen of Chute remembers between frames, and what a player can ask of it.

use tinygames_core::chute::View;
use tinygames_text::{Message, chute as text};

use super::fall::{Fall, room};
use crate::motion::Millis;

/// What a player of Chute asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Drops into the column with this number, 1 being leftmost. There may be no such column.
    Drop(usize),
    /// Holds the block over the column at this index, and says what is there.
    Aim(usize),
    /// As `Aim`, in silence: a pointer or the focus has come to the column.
    Point(usize),
}

/// The screen of Chute.
#[derive(Debug, Default)]
pub struct ChuteScreen {
    /// The index of the column that the block in hand is over.
    pub(super) aim: usize,
    /// Where the aim last came from, and when.
    pub(super) glide: Option<(usize, Millis)>,
    /// When the player was warned that the column aimed at is full. Another press there ends the run.
    pub(super) warned_at: Option<Millis>,
    /// The last drop.
    pub(super) last: Option<Fall>,
    /// Whether this is a lesson or a puzzle.
    pub(super) is_exercise: bool,
}

pub(super) fn all_full(view: &View) -> bool {
    (0..view.well.len()).all(|column| room(view, column) == 0)
}

/// Whether a column of this height is full or close to it.
pub(super) fn crowded(view: &View, height: usize) -> bool {
    let rows = view.options.rows();
    rows - height <= if rows > 6 { 2 } else { 1 }
}

/// The value of a column's highest block, or 0 if it has none.
pub(super) fn top(view: &View, column: usize) -> u64 {
    view.well[column].last().map_or(0, |block| block.value())
}

impl ChuteScreen {
    /// The block to aim for: twice the largest so far, and above any that is dealt. An exercise has its own goal.
    pub(super) fn target(&self, view: &View) -> Option<u64> {
        const FIRST: u64 = 128;
        let doubled = view.well.iter().flatten().map(|block| 2 * block.value());
        (!self.is_exercise).then(|| doubled.fold(FIRST, u64::max))
    }

    /// The same screen at rest, aimed at this column.
    pub(super) fn resting_at(&self, aim: usize) -> Self {
        Self { aim, is_exercise: self.is_exercise, ..Self::default() }
    }

    /// Moves the aim. A warning holds only while the aim stays on its column.
    pub(super) fn aim_at(&mut self, column: usize, now: Millis) {
        if column != self.aim {
            self.glide = Some((self.aim, now));
            self.warned_at = None;
            self.aim = column;
        }
    }

    pub(super) fn warning(&self) -> Message {
        text::full_warning(self.aim + 1)
    }
}
