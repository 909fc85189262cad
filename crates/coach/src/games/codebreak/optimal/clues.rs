//! Every clue of a small board, laid out so that all guesses can be tried on some codes at once.

use std::array;

use super::super::board::{Board, Id};

/// The clue that cracks a code, whatever the number of pegs. All others are below it.
pub const CRACKED: usize = 14;
/// The guesses handled together: three SIMD vectors of bytes, and a divisor of 1,296.
const BLOCK: usize = 48;
/// The most codes on a board that is solved.
pub const MOST_CODES: usize = 1296;

/// For each guess, the number of different clues that it can earn, with cracking counted twice.
///
/// A guess of spread `s` at `n` codes needs at least `3n - s` guesses in all: one for each code, a second
/// for all but itself, and a third for all but one code of each part.
pub type Spreads = [u8; MOST_CODES];

/// One bit for the clue to each guess of a block: the low bytes, then the high.
type Bits = [[u8; BLOCK]; 2];

pub struct Clues {
    codes: usize,
    numbers: Vec<u8>,
    bits: Vec<Bits>,
}

impl Clues {
    pub fn new(board: &Board) -> Self {
        let codes = board.codes.len();
        let mut numbers = Vec::with_capacity(codes * codes);
        for (id, code) in board.packed.iter().enumerate() {
            numbers.extend(board.packed.iter().map(|&guess| code.clue(guess) as u8));
            numbers[id * codes + id] = CRACKED as u8;
        }
        let block = |clues: &[u8]| {
            let mut bits = [[0; BLOCK]; 2];
            for (lane, &clue) in clues.iter().enumerate() {
                let set: u16 = if usize::from(clue) == CRACKED { 3 } else { 1 };
                [bits[0][lane], bits[1][lane]] = (set << clue).to_le_bytes();
            }
            bits
        };
        let mut bits = Vec::with_capacity(codes * codes.div_ceil(BLOCK));
        bits.extend(numbers.chunks(codes).flat_map(|row| row.chunks(BLOCK).map(block)));
        Self { codes, numbers, bits }
    }

    /// The clue between this code and each other.
    pub fn row(&self, code: Id) -> &[u8] {
        &self.numbers[usize::from(code) * self.codes..][..self.codes]
    }

    /// The most clues that any of these codes earns as a guess at them all, cracking included.
    pub fn most_from_within(&self, possible: &[Id]) -> usize {
        let mut most = 0;
        for &guess in possible {
            let row = self.row(guess);
            let seen = possible.iter().fold(0u32, |seen, &code| seen | 1 << row[usize::from(code)]);
            most = most.max(seen.count_ones() as usize);
            if most == possible.len() {
                break;
            }
        }
        most
    }

    /// Beyond the board's codes, the spreads are 0.
    pub fn spreads(&self, possible: &[Id]) -> Spreads {
        let blocks = self.codes.div_ceil(BLOCK);
        let mut spreads = [0; MOST_CODES];
        for (block, spreads) in spreads.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate().take(blocks) {
            let (mut low, mut high) = ([0u8; BLOCK], [0u8; BLOCK]);
            for &code in possible {
                let bits = &self.bits[usize::from(code) * blocks + block];
                low = array::from_fn(|lane| low[lane] | bits[0][lane]);
                high = array::from_fn(|lane| high[lane] | bits[1][lane]);
            }
            *spreads = array::from_fn(|lane| low[lane].count_ones() as u8 + high[lane].count_ones() as u8);
        }
        spreads
    }
}
