//! The ladder of Codebreak. Rung 0 guesses any code that it has not tried.

use tinygames_core::codebreak::{Code, View};

use super::board::{Board, CLUES, Id};
use crate::{
    Appraisal, Draws,
    method::{self, Kept},
};

/// The ideas, in the order that they are learnt.
pub const IDEAS: &[&str] = &["reading", "ignored-clue", "opening", "weak-guess", "test-guess"];
const READING: usize = 1;
const EVERY_CLUE: usize = 2;
const OPENING: usize = 3;
const SPLITTING: usize = 4;
const TESTING: usize = 5;

/// One who has only learnt to read a clue goes by so many of the latest.
const REMEMBERED: usize = 2;
/// The colours of a first guess, as far as the board has pegs and colours for them.
const FIRST_GUESS: [u8; 6] = [1, 1, 2, 3, 3, 4];
/// It compares about so many guesses at most, against about so many of the codes that fit.
const MOST_COMPARED: usize = 1296;

/// The rung's guess. `possible` are the codes that fit every clue.
pub fn choose(board: &Board, view: &View, possible: &[Id], rung: usize, draws: &mut Draws) -> Option<Id> {
    if rung >= OPENING && view.guesses.is_empty() {
        return Some(
            board.id(FIRST_GUESS.into_iter().take(board.pegs).map(|colour| colour.min(board.colours))),
        );
    }
    if rung >= SPLITTING {
        let tests = board
            .ids()
            .step_by(board.codes.len().div_ceil(MOST_COMPARED))
            .filter(|_| rung >= TESTING && view.guesses.len() + 1 < view.options.tries());
        let sample = Vec::from_iter(possible.iter().copied().step_by(possible.len().div_ceil(MOST_COMPARED)));
        // A guess that can be the code wins a tie.
        let guesses = sample.iter().map(|&guess| (guess, 0.5)).chain(tests.map(|guess| (guess, 0.0)));
        return method::best(
            guesses.map(|(guess, edge)| (guess, edge + clues(board, &sample, guess))),
            draws,
        );
    }
    let mut codes = if rung >= EVERY_CLUE { possible.to_vec() } else { board.ids().collect() };
    view.guesses
        .iter()
        .rev()
        .take(if rung == READING { REMEMBERED } else { 0 })
        .for_each(|row| board.narrow(&mut codes, row));
    codes.retain(|&code| view.guesses.iter().all(|row| row.code != board.code(code)));
    codes.get(draws.below(codes.len().max(1))).copied()
}

/// How many different clues a guess can earn.
fn clues(board: &Board, possible: &[Id], guess: Id) -> f32 {
    let mut is_earned = [false; CLUES];
    for &code in possible {
        is_earned[board.packed[usize::from(code)].clue(board.packed[usize::from(guess)])] = true;
    }
    is_earned.into_iter().filter(|&is_earned| is_earned).count() as f32
}

/// A guess that is not poor keeps every idea, even if it is a test that breaks a clue.
pub fn ideas_kept(
    view: &View,
    possible: usize,
    Appraisal { best, chosen, merit, .. }: &Appraisal<Code>,
) -> Kept {
    let is_sound = !merit.grade.is_poor();
    let Some((latest, earlier)) = view.guesses.split_last() else {
        return Kept::of([None, None, Some(is_sound)]);
    };
    let fits = |code: &Code| view.guesses.iter().all(|row| row.allows(code));
    Kept::of([
        Some(is_sound || latest.allows(&chosen.mv)),
        (!earlier.is_empty()).then(|| is_sound || fits(&chosen.mv)),
        None,
        (possible > 2 && fits(&best.mv) && (is_sound || fits(&chosen.mv))).then_some(is_sound),
        (!fits(&best.mv) && (is_sound || fits(&chosen.mv))).then_some(is_sound),
    ])
}
