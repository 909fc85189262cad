//! The first guesses on the largest solved board. They alone take longer to work out than a hint may.

use tinygames_core::{Codebreak, Options};

use super::{
    super::{
        board::{Board, Id},
        choice::LISTED,
    },
    search::{Cost, Search},
};

/// The most codes on a board that is solved: 4 pegs and 7 colours.
pub const MOST_CODES: usize = 2401;

/// For each number of tries, each kind of first guess with its cost, best first. `train-codebreak` writes it.
const BOOK: &[(usize, [(Id, Cost); LISTED])] = &include!("../trained/openings.txt");

/// What [`Search::best`] would find, if the book has it.
pub fn look_up(possible: &[Id], left: usize) -> Option<Vec<(Id, Cost)>> {
    let (_, openings) = BOOK.iter().find(|&&(tries, _)| tries == left && possible.len() == MOST_CODES)?;
    Some(openings.to_vec())
}

/// Works out the opening book's line for a number of tries.
pub fn book_line(tries: usize) -> String {
    let board = Board::new(&Options::<Codebreak>::preset(&[("pegs", "4"), ("colours", "7")]));
    let openings = Search::new(&board).best(&Vec::from_iter(board.ids()), tries, LISTED);
    format!("    ({tries}, {openings:?}),\n")
}
