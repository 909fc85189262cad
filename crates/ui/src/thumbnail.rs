//! A game away from its board: a small picture for the hub, and emoji for a shared result.

use crate::{Rect, Scene};

/// A position in a square. It knows no colour scheme, so what must follow one is kept apart from the pieces.
pub struct Thumbnail<A> {
    /// Dots in the colour of text.
    pub dots: Vec<Rect>,
    /// Empty places, each with its corner radius. They lie over the dots.
    pub holes: Vec<(Rect, f32)>,
    /// The pieces, over both. They are in no group.
    pub pieces: Scene<A>,
}

/// The square that a thumbnail fills.
pub const SQUARE: Rect = Rect::new(0.0, 0.0, 400.0, 400.0);

impl<A> Default for Thumbnail<A> {
    fn default() -> Self {
        Self { dots: Vec::new(), holes: Vec::new(), pieces: Scene::new(0.0) }
    }
}

/// One of so many square cells across and down, which together stand in the middle of [`SQUARE`].
pub fn cell([column, row]: [usize; 2], [columns, rows]: [usize; 2]) -> Rect {
    let side = SQUARE.w / columns.max(rows) as f32;
    let grid = SQUARE.centred(side * columns as f32, side * rows as f32);
    grid.column(column, columns, 0.0).row(row, rows, 0.0).inset(side * 0.05)
}

/// Squares from nothing to the most, in the order of a flame.
pub const HEAT: [char; 6] = ['⬛', '⬜', '🟨', '🟧', '🟥', '🟪'];

/// A tile's square, by how far its rank is under that of the largest in sight.
pub fn heat_of(rank: Option<u8>, largest: u8) -> char {
    HEAT[rank.map_or(0, |rank| [5, 4, 3, 3, 2, 2].get(usize::from(largest - rank)).copied().unwrap_or(1))]
}
