//! The moves of one position, by a person's chance of lasting after each.

use super::{SHOWN, curve::MOST};
use crate::{Advice, Grade, Merit, Ranked};

/// A move that adds this much to the chance of ending the game at once is a blunder, however poor the position was.
const RECKLESS: f64 = 0.5;
/// Accuracy overlooks this share of a random move's loss. A deeper search reorders moves that are so close.
const DOUBT: f64 = 0.5;

/// The least chance that a puzzle's answer gives, and the least by which it leads, in percent.
const WORTH_SAVING: f64 = 30.0;
const PUZZLE_LEAD: f64 = 5.0;

/// One move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rated<M> {
    /// The move.
    pub mv: M,
    /// The chance of lasting after it, in percent.
    pub chance: f64,
    /// The chance, from 0 to 1, that it ends the game at once.
    pub sudden_end: f64,
}

/// What accuracy counts against a move: the root of its risk, so that calm positions have a say beside the dire ones.
fn danger<M>(rated: &Rated<M>) -> f64 {
    (MOST - rated.chance).sqrt()
}

/// Every legal move, best first.
#[derive(Debug, Clone, PartialEq)]
pub struct Ratings<M> {
    /// The moves.
    pub moves: Vec<Rated<M>>,
    /// How many of them, from the first, a player who moves at random picks from.
    pub choices: usize,
}

impl<M: Copy + PartialEq> Ratings<M> {
    /// The moves with their chances.
    pub fn advice(&self) -> Advice<M> {
        let moves = self.moves.iter().map(|rated| Ranked { mv: rated.mv, value: rated.chance });
        Advice { exact: false, moves: moves.collect() }
    }

    /// The position's chance, in whole percent.
    pub fn outlook(&self) -> f64 {
        self.moves.first().map_or(0.0, |best| best.chance.round())
    }

    /// A move, if it is legal.
    pub fn find(&self, mv: M) -> Option<&Rated<M>> {
        self.moves.iter().find(|rated| rated.mv == mv)
    }

    /// What a move gives up, as the difference of the chances that are shown.
    fn cost(&self, rated: &Rated<M>) -> f64 {
        self.outlook() - rated.chance.round()
    }

    fn grade(&self, rated: &Rated<M>) -> Grade {
        if rated.sudden_end - self.moves[0].sudden_end >= RECKLESS {
            Grade::Blunder
        } else if rated.chance == self.moves[0].chance {
            Grade::Best
        } else {
            SHOWN.grade(self.cost(rated)).max(Grade::Good)
        }
    }

    /// Whether a move is legal, and good or better.
    pub fn passes(&self, mv: M) -> bool {
        self.find(mv).is_some_and(|rated| !self.grade(rated).is_poor())
    }

    /// Judges a move, if it is legal, and says whether it was forced. One that the strongest coach `would_play` is good.
    /// `first` is the one that it would with a review's effort.
    pub fn merit(&self, mv: M, first: M, would_play: impl Fn(M) -> bool) -> Option<(Merit, bool)> {
        let (chosen, choices) = (self.find(mv)?, &self.moves[..self.choices]);
        let among = if choices.contains(chosen) { choices } else { &self.moves };
        let mean = |part: &dyn Fn(&Rated<M>) -> f64| among.iter().map(part).sum::<f64>() / among.len() as f64;
        let loss =
            |rated: &Rated<M>| if rated.mv == first { 0.0 } else { danger(rated) - danger(&self.moves[0]) };
        let doubt = DOUBT * mean(&loss);
        let beyond_doubt = |rated: &Rated<M>| (loss(rated) - doubt).max(0.0);
        let (grade, cost, missed) = match self.grade(chosen) {
            grade if grade.is_poor() && would_play(mv) => (Grade::Good, 0.0, 0.0),
            grade => (grade, self.cost(chosen), beyond_doubt(chosen)),
        };
        let others = || self.moves[1..].iter().map(|rated| rated.mv);
        let clear =
            self.choices > 1 && !others().any(|other| self.passes(other)) && !others().any(would_play);
        let merit = Merit { grade, cost, clear, ..Merit::new(&SHOWN, missed, mean(&beyond_doubt), 0.0) };
        Some((merit, self.choices == 0 || among.len() == 1))
    }

    /// Whether this move is first, and well ahead of the next.
    pub fn confirms(&self, best: M) -> bool {
        matches!(&self.moves[..], [first, second, ..] if first.mv == best && self.cost(second) >= PUZZLE_LEAD)
    }

    /// Whether the position suits a puzzle: a real choice, a game still to be saved, one move well ahead, and a flaw
    /// in each of the others that `is_plain` to see.
    pub fn is_puzzle(&self, is_plain: impl Fn(M) -> bool) -> bool {
        self.choices > 2
            && self.outlook() >= WORTH_SAVING
            && self.confirms(self.moves[0].mv)
            && self.moves[1..].iter().all(|other| is_plain(other.mv))
    }

    /// Makes the strongest advice agree with [`Ratings::merit`]: the first of its moves that is good or better goes
    /// to the head, and those that it passes are valued no higher.
    pub fn align(&self, advice: &mut [Ranked<M>], would_play: impl Fn(M) -> bool) {
        if let Some(place) = advice.iter().position(|ranked| self.passes(ranked.mv) || would_play(ranked.mv))
        {
            let value = advice[place].value;
            advice[..=place].rotate_right(1);
            advice[..=place].iter_mut().for_each(|ranked| ranked.value = value);
        }
    }
}
