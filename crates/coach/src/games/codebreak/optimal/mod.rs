//! The best guesses on a board small enough to solve, from any position and with any tries left.

mod book;
mod clues;
mod search;
mod symmetry;

use std::collections::BTreeMap;

pub use book::book_line;
use search::{Cost, LOST, Search};

use super::{
    board::{Board, Id},
    choice::{Choice, LISTED},
};

/// The answers for positions of this many codes are kept, because every code passes through the same few.
const WORTH_KEEPING: usize = 40;
const MOST_KEPT: usize = 2000;

pub struct Solver {
    search: Search,
    /// By the tries left and the codes possible.
    answers: BTreeMap<(usize, Vec<Id>), Vec<Choice>>,
}

fn choice(guess: Id, cost: Cost) -> Choice {
    Choice { guess, lost: cost / LOST, guesses: (cost % LOST).into() }
}

impl Solver {
    /// `None` if the board is too large.
    pub fn new(board: &Board) -> Option<Self> {
        let fits = board.pegs <= 4 && board.codes.len() <= book::MOST_CODES;
        fits.then(|| Self { search: Search::new(board), answers: BTreeMap::new() })
    }

    /// The best few guesses, best first. Among equals, those that may be the code come first.
    pub fn rank(&mut self, possible: &[Id], left: usize) -> Vec<Choice> {
        let position = (left, possible.to_vec());
        if let Some(known) = self.answers.get(&position) {
            return known.clone();
        }
        let mut best =
            book::look_up(possible, left).unwrap_or_else(|| self.search.best(possible, left, LISTED));
        best.sort_by_key(|&(guess, cost)| (cost, !possible.contains(&guess)));
        let choices: Vec<_> = best.into_iter().map(|(guess, cost)| choice(guess, cost)).collect();
        if possible.len() >= WORTH_KEEPING && self.answers.len() < MOST_KEPT {
            self.answers.insert(position, choices.clone());
        }
        choices
    }

    /// Any guess, followed by the best plan.
    pub fn judge(&mut self, board: &Board, possible: &[Id], guess: Id, left: usize) -> Choice {
        // Before any clue, guesses with the same repeats are as good as each other.
        let is_like = |other: Id| match possible.len() == board.codes.len() {
            true => board.repeats(other) == board.repeats(guess),
            false => other == guess,
        };
        let ranked = self.answers.get(&(left, possible.to_vec()));
        if let Some(&known) = ranked.into_iter().flatten().find(|choice| is_like(choice.guess)) {
            return Choice { guess, ..known };
        }
        let later: Cost =
            board.split(possible, guess).iter().map(|part| self.search.cost(part, left - 1)).sum();
        choice(guess, possible.len() as Cost + later)
    }
}
