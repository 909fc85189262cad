//! A board's codes, numbered lowest first and packed so that a clue takes two bit counts.

use tinygames_core::{
    Codebreak, Options,
    codebreak::{Code, Guess},
};

/// A code's number on its board.
pub type Id = u16;

/// More than the largest [`PackedCode::clue`].
pub const CLUES: usize = 32;

/// A code as two sets of bits.
#[derive(Clone, Copy)]
pub struct PackedCode {
    /// For each peg, a bit for its colour.
    places: u64,
    /// For each colour, as many bits as it has pegs.
    colours: u64,
}

impl PackedCode {
    pub fn new(code: &Code) -> Self {
        let (mut places, mut colours) = (0, 0u64);
        for (place, &colour) in code.pegs().iter().enumerate() {
            places |= 1 << (8 * place + usize::from(colour - 1));
            let first = 8 * (colour - 1);
            colours |= 1 << (u32::from(first) + (colours >> first).trailing_ones());
        }
        Self { places, colours }
    }

    /// The number of the clue between two codes. Cracking has the largest.
    pub fn clue(self, other: Self) -> usize {
        let black = (self.places & other.places).count_ones();
        clue_number(black as usize, (self.colours & other.colours).count_ones() as usize) % CLUES
    }
}

fn clue_number(black: usize, black_and_white: usize) -> usize {
    black_and_white * (black_and_white + 1) / 2 + black
}

/// Every code of one size.
pub struct Board {
    pub pegs: usize,
    pub colours: u8,
    pub codes: Vec<Code>,
    pub packed: Vec<PackedCode>,
}

impl Board {
    pub fn new(options: &Options<Codebreak>) -> Self {
        let codes: Vec<_> = options.all_codes().collect();
        let packed = codes.iter().map(PackedCode::new).collect();
        Self { pegs: options.pegs(), colours: options.colours(), codes, packed }
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<> {
        0..self.codes.len() as Id
    }

    pub fn code(&self, id: Id) -> Code {
        self.codes[usize::from(id)]
    }

    /// The number of the code with these colours, each from 1.
    pub fn id(&self, colours: impl IntoIterator<Item = u8>) -> Id {
        colours.into_iter().fold(0, |id, colour| id * Id::from(self.colours) + Id::from(colour - 1))
    }

    /// For each peg of a code, how many pegs have its colour, fewest first.
    pub fn repeats(&self, id: Id) -> Vec<usize> {
        let pegs = self.codes[usize::from(id)].pegs();
        let mut repeats =
            Vec::from_iter(pegs.iter().map(|peg| pegs.iter().filter(|&other| other == peg).count()));
        repeats.sort_unstable();
        repeats
    }

    /// The number of the clue that cracks a code.
    pub fn cracked(&self) -> usize {
        clue_number(self.pegs, self.pegs)
    }

    /// Keeps the codes that fit a row, whose guess must be of this board.
    pub fn narrow(&self, possible: &mut Vec<Id>, row: &Guess) {
        let (black, total) = (usize::from(row.black), usize::from(row.black) + usize::from(row.white));
        let (guess, clue) = (PackedCode::new(&row.code), clue_number(black, total));
        possible.retain(|&id| self.packed[usize::from(id)].clue(guess) == clue);
    }

    /// The codes that each clue to a guess would leave. Cracking leaves none, and no part is empty.
    pub fn split(&self, possible: &[Id], guess: Id) -> Vec<Vec<Id>> {
        let mut parts = vec![Vec::new(); CLUES];
        for &id in possible.iter().filter(|&&id| id != guess) {
            parts[self.packed[usize::from(id)].clue(self.packed[usize::from(guess)])].push(id);
        }
        parts.retain(|part| !part.is_empty());
        parts
    }
}
