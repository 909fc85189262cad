//! A large board with a byte a cell, and the patterns that its network weighs.

use std::array;

use super::fast_board::{Bits, FastBoard, slid, slid_back};

/// Rows from the top.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BigBoard<const N: usize>([[u8; N]; N]);

/// The ranks that a pattern tells apart, the gap included.
pub(super) const RANKS: usize = 12;
/// The slots of a pattern of three cells.
const TRIPLE: usize = RANKS.pow(3);

/// Where a filling of some cells stands among all their fillings. Tiles too large to be told apart are
/// halved together with their neighbours, which keeps their order and which of them can join.
pub(super) fn filling<const CELLS: usize>(ranks: [u8; CELLS]) -> usize {
    let excess = ranks.into_iter().fold(0, u8::max).saturating_sub(RANKS as u8 - 1);
    let lowered = |rank: u8| rank.saturating_sub(excess).max(rank.min(1));
    ranks.into_iter().fold(0, |place, rank| place * RANKS + usize::from(lowered(rank)))
}

impl<const N: usize> BigBoard<N> {
    /// How far a line can be from the nearer side, and a triple from the nearer end of its line.
    const DEPTHS: usize = N.div_ceil(2);
    const STARTS: usize = (N - 1) / 2;

    fn transposed(self) -> Self {
        Self(array::from_fn(|row| array::from_fn(|column| self.0[column][row])))
    }
}

impl<const N: usize> Default for BigBoard<N> {
    fn default() -> Self {
        Self([[0; N]; N])
    }
}

impl<const N: usize> FastBoard for BigBoard<N> {
    const SIZE: usize = N;
    const TOP_RANK: u8 = u8::MAX;
    const SLOTS: usize = Self::DEPTHS * Self::STARTS * TRIPLE;
    const PHASES: usize = 1;

    fn with(mut self, cell: u32, rank: u8) -> Self {
        self.0.as_flattened_mut()[cell as usize] = rank;
        self
    }

    fn rank(self, cell: u32) -> u8 {
        self.0.as_flattened()[cell as usize]
    }

    fn gaps(self) -> impl ExactSizeIterator<Item = u32> {
        Bits::<1>(self.0.as_flattened().iter().rev().fold(0, |gaps, &rank| gaps << 1 | u64::from(rank == 0)))
    }

    fn slides(self) -> [Self; 4] {
        let both_ways = |board: Self| (Self(board.0.map(slid)), Self(board.0.map(slid_back)));
        let ((up, down), (left, right)) = (both_ways(self.transposed()), both_ways(self));
        [up.transposed(), down.transposed(), left, right]
    }

    fn key(self) -> u64 {
        self.0.iter().fold(0, |key, row| {
            let row = row.iter().fold(0, |row, &rank| row << 8 | u64::from(rank));
            let mixed = (key ^ row).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ mixed >> 29
        })
    }

    #[inline]
    fn patterns(self, mut visit: impl FnMut(usize)) {
        for Self(rows) in [self, self.transposed()] {
            for (place, row) in rows.iter().enumerate() {
                for start in 0..Self::STARTS {
                    let table = (place.min(N - 1 - place) * Self::STARTS + start) * TRIPLE;
                    visit(table + filling([row[start], row[start + 1], row[start + 2]]));
                    visit(table + filling([row[N - 1 - start], row[N - 2 - start], row[N - 3 - start]]));
                }
            }
        }
    }

    fn phase(_: u64) -> usize {
        0
    }
}
