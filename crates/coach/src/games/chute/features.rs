//! What the network sees of a well: each block, and how it compares with its neighbours.

use std::ops::{Add, Sub};

use super::grid::{CELL, Grid, height};

/// The features that a cell has, with [`NONE`]. At most five of the others hold at once.
pub const PER_CELL: usize = 67;
/// The last of each cell's features stands for no feature, and has no weight. Adding it beats a branch.
pub const NONE: u8 = 66;

/// For two ranks up to 15, 0 being an empty cell, the number of their feature among a cell's.
type Relation = [[u8; 16]; 16];

/// Builds a [`Relation`] while compiling, where closures cannot be called.
macro_rules! relation {
    (|$a:ident, $b:ident| $feature:expr) => {{
        let mut table = [[NONE; 16]; 16];
        let mut pair = 0;
        while pair < 256 {
            let ($a, $b): (i32, i32) = (pair / 16, pair % 16);
            let feature: Option<i32> = $feature;
            if let Some(feature) = feature {
                table[$a as usize][$b as usize] = feature as u8;
            }
            pair += 1;
        }
        table
    }};
}

const fn at_most(number: i32, most: i32) -> i32 {
    if number < most { number } else { most }
}

/// Numbers a difference that is not zero from 0 to `2 * most - 1`, counting larger ones as `most`.
const fn difference(difference: i32, most: i32) -> i32 {
    at_most(difference.abs(), most) - 1 + if difference < 0 { most } else { 0 }
}

static ALONE: Relation = relation!(|block, _none| if block == 0 { None } else { Some(block - 1) });

static ABOVE: Relation = relation!(|block, above| match (block, above) {
    (0, _) => None,
    (_, 0) => Some(15 + at_most(block, 9) - 1),
    _ => Some(24 + difference(block - above, 5)),
});

// A block beside an empty cell matters while a dealt block, or one join, can match it.
static BESIDE: Relation = relation!(|left, right| match (left, right) {
    (1..=7, 0) => Some(34 + left - 1),
    (0, 1..=7) => Some(41 + right - 1),
    (0, _) | (_, 0) => None,
    _ => Some(48 + difference(left - right, 4)),
});

/// Diagonal neighbours are one fall from lying side by side, so only near matches count.
const fn diagonal(first: i32, left: i32, right: i32) -> Option<i32> {
    if left > 0 && right > 0 && (left - right).abs() <= 2 { Some(first + left - right + 2) } else { None }
}

static RISING: Relation = relation!(|left, right| diagonal(56, left, right));
static FALLING: Relation = relation!(|left, right| diagonal(61, left, right));

/// What putting a block on a column does to the features. Taking it off does the opposite.
pub struct Stacking {
    /// The features that now hold.
    pub gained: [usize; 9],
    /// Those that held while the cell was empty.
    pub lost: [usize; 3],
}

impl Stacking {
    /// Gives each unit's sum, and what the stacking adds to it by these weights, to `then` for the new sum.
    #[inline(always)]
    pub fn weigh<W, const UNITS: usize>(
        &self,
        weights: &[[W; UNITS]],
        sums: &mut [W; UNITS],
        then: impl Fn(W, W) -> W,
    ) where
        W: Copy + Add<Output = W> + Sub<Output = W>,
    {
        let [a, b, c, d, e, f, g, h, i] = self.gained.map(|feature| &weights[feature]);
        let [x, y, z] = self.lost.map(|feature| &weights[feature]);
        for (u, sum) in sums.iter_mut().enumerate() {
            *sum =
                then(*sum, a[u] + b[u] + c[u] + d[u] + e[u] + f[u] + g[u] + h[u] + i[u] - x[u] - y[u] - z[u]);
        }
    }

    /// For the block in a row of the middle one of three columns.
    #[inline(always)]
    fn new(size: &Grid, column: usize, row: usize, words: [u64; 3]) -> Self {
        // Each column's ranks from the row below to the row above.
        let [left, own, right] = words.map(|word| {
            let window = word << CELL >> (CELL * row as u32);
            [0, 1, 2].map(|step| (window >> (CELL * step) & 15) as usize)
        });
        let [below, block, _] = own;
        // A pair belongs to the cell at its bottom left. One that reaches outside the well has no feature.
        let cell = column * size.rows() + row;
        let of = |back: usize, feature: u8| cell.saturating_sub(back) * PER_CELL + usize::from(feature);
        let inside = |inside: bool, feature| if inside { feature } else { NONE };
        let (has_left, has_right) = (column > 0, column + 1 < size.columns());
        Self {
            gained: [
                of(0, ALONE[block][0]),
                of(0, ABOVE[block][0]),
                of(1, ABOVE[below][block]),
                of(0, inside(has_right, BESIDE[block][right[1]])),
                of(size.rows(), inside(has_left, BESIDE[left[1]][block])),
                of(0, RISING[block][right[2]]),
                of(size.rows() + 1, RISING[left[0]][block]),
                of(1, FALLING[block][right[0]]),
                of(size.rows(), FALLING[left[2]][block]),
            ],
            lost: [of(1, ABOVE[below][0]), of(0, BESIDE[0][right[1]]), of(size.rows(), BESIDE[left[1]][0])],
        }
    }
}

/// Rebuilds one well into another of its size, and reports each block taken off (-1) or put on (1).
#[inline(always)]
pub fn restack(before: &Grid, after: &Grid, mut on_block: impl FnMut(f32, Stacking)) {
    for column in 0..after.columns() {
        let (old, new) = (before.word(column), after.word(column));
        if old == new {
            continue;
        }
        // The columns to the left are rebuilt already, and those to the right not yet.
        let (left, right) =
            (column.checked_sub(1).map_or(0, |left| after.word(left)), before.word(column + 1));
        let kept = ((old ^ new).trailing_zeros() / CELL) as usize;
        for row in kept..height(old) {
            on_block(-1.0, Stacking::new(after, column, row, [left, old, right]));
        }
        for row in kept..height(new) {
            on_block(1.0, Stacking::new(after, column, row, [left, new, right]));
        }
    }
}
