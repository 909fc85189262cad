//! What the search and the training need of a board.

use tinygames_core::{
    Tile,
    twenty48::{Board, Direction},
};

/// A board made for speed. A tile is held as its rank, the base-two logarithm of its value, and 0 is a gap.
pub trait FastBoard: Copy + Eq + Default {
    /// The number of cells along a side.
    const SIZE: usize;
    /// The highest rank that a search may start from.
    const TOP_RANK: u8;
    /// How many weights its network has.
    const SLOTS: usize;
    /// How many phases its network tells apart.
    const PHASES: usize;
    /// The usual error of its network in comparing two slides, in log-odds.
    const NOISE: f32 = 0.1;

    /// The board with a tile in an empty cell. Cells are numbered in reading order.
    fn with(self, cell: u32, rank: u8) -> Self;

    /// The rank in a cell.
    fn rank(self, cell: u32) -> u8;

    /// The empty cells, in reading order.
    fn gaps(self) -> impl ExactSizeIterator<Item = u32>;

    /// The board after a slide up, down, left and right. A slide that is refused leaves it as it is.
    fn slides(self) -> [Self; 4];

    /// A number that tells this board from any other that a search will meet.
    fn key(self) -> u64;

    /// Visits the slot of each pattern on the board. Up to twins, they are the same however it is turned.
    fn patterns(self, visit: impl FnMut(usize));

    /// The slot of a pattern's mirror image, which must hold the same weight. It may be the slot itself.
    fn twin(slot: usize) -> usize {
        slot
    }

    /// The phase of a game whose tiles add up to `total`.
    fn phase(total: u64) -> usize;

    /// Whether the boards of this total, and of 2 more, are rated almost exactly. A search that ends there goes no deeper.
    fn is_landing(_total: u64) -> bool {
        false
    }

    /// If it is such a board, the places of the amendments that bring its rating to the exact one.
    fn amendments(self) -> Option<[usize; 3]> {
        None
    }

    /// The rank in each cell, and 0 past the last.
    fn ranks(self) -> [u8; Board::LARGEST * Board::LARGEST] {
        std::array::from_fn(|cell| if cell < Self::SIZE * Self::SIZE { self.rank(cell as u32) } else { 0 })
    }

    /// The sum of the tiles.
    fn total(self) -> u64 {
        (0..(Self::SIZE * Self::SIZE) as u32).map(|cell| (1 << self.rank(cell)) & !1).sum()
    }
}

/// A board in its fast form. While its largest tile is past [`FastBoard::TOP_RANK`], all the tiles above the highest
/// missing value are halved. That keeps their order and which can join, so it plays the same for a long while.
pub fn of<F: FastBoard>(board: &Board) -> F {
    let mut ranks: Vec<_> = board.cells().map(|cell| board.get(cell).map_or(0, Tile::rank)).collect();
    while let Some(&top) = ranks.iter().max().filter(|&&top| top > F::TOP_RANK) {
        // New tiles must not come to match a halved one.
        let Some(missing) = (Tile::FOUR.rank() + 1..top).rfind(|rank| !ranks.contains(rank)) else { break };
        ranks.iter_mut().filter(|rank| **rank > missing).for_each(|rank| *rank -= 1);
    }
    (0..).zip(ranks).fold(F::default(), |fast, (cell, rank)| fast.with(cell, rank))
}

/// The places of the bits that are set, from the lowest, each divided by `WIDTH`.
pub(super) struct Bits<const WIDTH: u32>(pub u64);

impl<const WIDTH: u32> Iterator for Bits<WIDTH> {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        let place = (self.0 != 0).then(|| self.0.trailing_zeros() / WIDTH)?;
        self.0 &= self.0 - 1;
        Some(place)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl<const WIDTH: u32> ExactSizeIterator for Bits<WIDTH> {}

/// Exchanges the bits of a mask with those so many places above them.
#[inline(always)]
pub(super) fn swapped(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}

/// A line of ranks, slid toward its start.
pub(super) fn slid<const N: usize>(line: [u8; N]) -> [u8; N] {
    let (mut after, mut filled, mut joinable) = ([0; N], 0, 0);
    for rank in line.into_iter().filter(|&rank| rank != 0) {
        if rank == joinable {
            after[filled - 1] += 1;
            joinable = 0;
        } else {
            after[filled] = rank;
            filled += 1;
            joinable = rank;
        }
    }
    after
}

/// A line of ranks, slid toward its end.
pub(super) fn slid_back<const N: usize>(mut line: [u8; N]) -> [u8; N] {
    line.reverse();
    let mut after = slid(line);
    after.reverse();
    after
}

/// Each legal slide, with the board after it.
pub fn legal_slides<F: FastBoard>(board: F) -> impl Iterator<Item = (Direction, F)> + Clone {
    Direction::ALL.into_iter().zip(board.slides()).filter(move |&(_, after)| after != board)
}
