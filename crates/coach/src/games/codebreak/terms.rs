//! What the goals of the course can ask of a guess, and whether one is sure to be reached.

use tinygames_core::{Codebreak, codebreak::Event};

use super::board::{Board, CLUES, Id};
use crate::goal::{Played, Term};

pub fn holds(term: &Term, Played { before, mv, events, after, .. }: &Played<Codebreak>) -> bool {
    match term.name.as_str() {
        "cracked" => events.iter().any(|event| matches!(event, Event::Cracked { .. })),
        "left" => u64::from(after.possible) <= term.number,
        "latest" => before.guesses.last().is_none_or(|row| row.allows(mv)),
        "fits" => before.guesses.iter().all(|row| row.allows(mv)),
        _ => false,
    }
}

/// Whether so many guesses are enough, whichever of the possible codes is the secret.
pub fn is_sure(board: &Board, possible: &[Id], reach: &Term, keep: Option<&Term>, guesses: usize) -> bool {
    // To crack a code is to be left with one, and with a guess to spare.
    let (most, guesses) =
        if reach.name == "cracked" { (1, guesses - 1) } else { (reach.number as usize, guesses) };
    narrows(board, possible, most, guesses, keep.is_none())
}

/// Whether so many guesses are sure to leave at `most` so many codes. If they `may_test`, they need not fit.
fn narrows(board: &Board, possible: &[Id], most: usize, guesses: usize, may_test: bool) -> bool {
    if possible.len() <= most || guesses == 0 {
        return possible.len() <= most;
    }
    // No guess parts the codes more ways than there are clues, and one that parts none is of no use.
    let largest =
        most.saturating_mul(board.cracked().saturating_pow(guesses as u32 - 1)).min(possible.len() - 1);
    let is_promising = |&guess: &Id| {
        let (mut sizes, guess) = ([0; CLUES], board.packed[usize::from(guess)]);
        possible.iter().all(|&code| {
            let size = &mut sizes[board.packed[usize::from(code)].clue(guess)];
            *size += 1;
            *size <= largest
        })
    };
    let mut tried = possible.iter().copied().chain(board.ids().filter(|_| may_test)).filter(is_promising);
    tried.any(|guess| {
        board.split(possible, guess).iter().all(|part| narrows(board, part, most, guesses - 1, may_test))
    })
}
