//! Every clue of a small board, laid out so that all guesses can be tried on some codes at once.

use std::array;

use super::super::board::{Board, Id};

/// The clue that cracks a code, whatever the number of pegs. All others are below it.
pub const CRACKED: usize = 14;
/// The guesses handled together: three SIMD vectors of bytes, and a divisor of 1,296.
const BLOCK: usize = 48;

/// For each guess, the number of different clues that it can earn, with cracking counted twice.
///
/// A guess of spread `s` at `n` codes needs at least `3n - s` guesses in all: one for each code, a second
/// for all but itself, and a third for all but one code of each part.
pub type Spreads = Vec<u8>;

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
        let row = |code: Id| &self.bits[usize::from(code) * blocks..][..blocks];
        let mut seen: Vec<Bits> = vec![[[0; BLOCK]; 2]; blocks];
        // The table outgrows the processor's cache, so it is read along its rows, a few at a time.
        for codes in possible.chunks(4) {
            let rows = array::from_fn(|place| row(codes[place % codes.len()]).as_flattened().as_flattened());
            let [a, b, c, d]: [&[u8]; 4] = rows;
            let seen = seen.as_flattened_mut().as_flattened_mut();
            for ((((seen, a), b), c), d) in seen.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *seen |= a | b | c | d;
            }
        }
        let mut spreads = vec![0; blocks * BLOCK];
        for (spreads, [low, high]) in spreads.as_chunks_mut::<BLOCK>().0.iter_mut().zip(&seen) {
            *spreads = array::from_fn(|lane| low[lane].count_ones() as u8 + high[lane].count_ones() as u8);
        }
        spreads
    }
}
