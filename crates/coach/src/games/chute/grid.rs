//! A well packed for searching: one word for each column, and five bits for each block's rank.

use tinygames_core::chute::Well;

/// The bits that a cell takes.
pub const CELL: u32 = 5;
const RANK: u64 = (1 << CELL) - 1;
/// The lowest bit of every cell.
const LOW: u64 = ((1 << (CELL * Well::DEEPEST as u32)) - 1) / RANK;
/// The highest bit of every cell.
const HIGH: u64 = LOW << (CELL - 1);

/// Marks the cells of a word that are not zero, by their highest bit.
pub fn filled(word: u64) -> u64 {
    (((word & (HIGH - LOW)) + (HIGH - LOW)) | word) & HIGH
}

/// The rank in a row of a column's word, or 0 for an empty cell.
pub fn rank_at(word: u64, row: usize) -> u8 {
    (word >> (CELL * row as u32) & RANK) as u8
}

/// The number of blocks in a column's word.
pub fn height(word: u64) -> usize {
    (u64::BITS - word.leading_zeros()).div_ceil(CELL) as usize
}

/// A settled well.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    /// One more than the widest well needs, so that every column has a neighbour to its right.
    words: [u64; Well::WIDEST + 1],
    mass: u32,
    columns: u8,
    rows: u8,
}

impl Grid {
    /// A well of this size, with the rank that `rank(column, row)` gives in each cell, or 0 for none.
    pub fn new(columns: usize, rows: usize, rank: impl Fn(usize, usize) -> u8) -> Self {
        let mut words = [0; Well::WIDEST + 1];
        for (column, word) in words.iter_mut().enumerate().take(columns) {
            *word = (0..rows).rev().fold(0, |word, row| word << CELL | u64::from(rank(column, row)));
        }
        let grid = Self { words, mass: 0, columns: columns as u8, rows: rows as u8 };
        Self { mass: grid.blocks().map(|(_, _, rank)| 1 << rank).sum(), ..grid }
    }

    /// The well's width.
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// The well's depth.
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// A column, with the floor in the lowest bits. The one past the last is empty.
    pub fn word(&self, column: usize) -> u64 {
        self.words[column]
    }

    /// Every block, as its column, row and rank.
    pub fn blocks(&self) -> impl Iterator<Item = (usize, usize, u8)> {
        self.words
            .iter()
            .enumerate()
            .flat_map(|(column, &word)| (0..height(word)).map(move |row| (column, row, rank_at(word, row))))
    }

    /// The sum of the blocks.
    pub fn mass(&self) -> u64 {
        self.mass.into()
    }

    /// Whether a column has room.
    pub fn is_open(&self, column: usize) -> bool {
        rank_at(self.words[column], self.rows() - 1) == 0
    }

    /// Whether no column has room.
    pub fn is_full(&self) -> bool {
        !(0..self.columns()).any(|column| self.is_open(column))
    }

    /// The well once a block of this rank has landed and settled. The column must be open.
    #[inline]
    pub fn dropped(&self, column: usize, rank: u8) -> Self {
        let mut grid = Self { mass: self.mass + (1 << rank), ..*self };
        let word = self.words[column];
        let row = height(word);
        grid.words[column] |= u64::from(rank) << (CELL * row as u32);
        // The well was settled, so the first pair must include the new block.
        let left = if column > 0 { self.words[column - 1] } else { 0 };
        if [word << CELL, left, self.words[column + 1]].iter().any(|&beside| rank_at(beside, row) == rank) {
            while grid.join_first_pair() {}
        }
        grid
    }

    fn join_first_pair(&mut self) -> bool {
        // A pair's key orders it as the rules do: by row, then by column, then vertical before sideways.
        let mut first = u32::MAX;
        for column in 0..self.columns() {
            let word = self.words[column];
            let vertical = filled(word) & !filled(word ^ word << CELL);
            let sideways = filled(word) & !filled(word ^ self.words[column + 1]);
            let bit = (vertical | sideways).trailing_zeros();
            first = first.min(bit << 4 | (column as u32) << 1 | u32::from(vertical.trailing_zeros() != bit));
        }
        let (bit, column, sideways) = (first >> 4, (first >> 1 & 7) as usize, first & 1 == 1);
        if bit == u64::BITS {
            return false;
        }
        let shift = bit + 1 - CELL;
        self.words[column] += 1 << if sideways { shift } else { shift - CELL };
        let emptied = &mut self.words[column + usize::from(sideways)];
        let below = (1 << shift) - 1;
        *emptied = *emptied & below | *emptied >> CELL & !below;
        true
    }
}
