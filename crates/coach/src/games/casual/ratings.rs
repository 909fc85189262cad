//! The moves of one position, on the coach's own scale and as chances of lasting.

use std::cell::LazyCell;

use super::SHOWN;
use crate::{Advice, Appraisal, Draws, Grade, Merit, Ranked, Scale};

/// A move that adds this much to the chance of ending the game at once is a blunder, however poor the position was.
const RECKLESS: f64 = 0.5;
/// Accuracy overlooks this share of a random move's loss. A deeper search reorders moves that are so close.
const DOUBT: f64 = 0.4;
/// The least chance that a puzzle's answer gives, and the least by which it leads, in percent.
const WORTH_SAVING: f64 = 30.0;
const PUZZLE_LEAD: f64 = 5.0;

/// One move.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rated<M> {
    /// The move, with the coach's own value.
    pub ranked: Ranked<M>,
    /// A casual player's chance of lasting after it, in percent.
    pub chance: f64,
    /// The chance, from 0 to 1, that it ends the game at once.
    pub sudden_end: f64,
    /// How much of its loss counts against accuracy, from 0 to 1.
    pub weight: f64,
}

/// The chances after two moves, in whole percent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chances {
    /// The moves to be lasted.
    pub horizon: u32,
    /// After the best move.
    pub best: u8,
    /// After the other.
    pub other: u8,
}

/// Every legal move, best first.
#[derive(Debug, Clone, PartialEq)]
pub struct Ratings<M> {
    /// The scale of the coach's own values.
    pub scale: Scale,
    /// The moves that a chance is of lasting.
    pub horizon: u32,
    /// The moves.
    pub moves: Vec<Rated<M>>,
    /// How many of them, from the first, a player who moves at random picks from.
    pub choices: usize,
    /// A loss of chance so small that it may be the evaluation's own error. Accuracy overlooks it.
    pub noise: f64,
}

impl<M: Copy + PartialEq> Ratings<M> {
    /// The moves with the coach's own values.
    pub fn advice(&self) -> Advice<M> {
        Advice { exact: false, moves: self.moves.iter().map(|rated| rated.ranked).collect() }
    }

    /// Each move's chance.
    pub fn shown(&self) -> Vec<f64> {
        self.moves.iter().map(|rated| rated.chance).collect()
    }

    /// The position's chance, in whole percent.
    pub fn outlook(&self) -> f64 {
        self.moves.first().map_or(0.0, |best| best.chance.round())
    }

    /// A move, if it is legal.
    pub fn find(&self, mv: M) -> Option<&Rated<M>> {
        self.moves.iter().find(|rated| rated.ranked.mv == mv)
    }

    /// The chances after two of the moves.
    pub fn compare(&self, best: &Rated<M>, other: &Rated<M>) -> Chances {
        Chances { horizon: self.horizon, best: best.chance.round() as u8, other: other.chance.round() as u8 }
    }

    /// As [`Ratings::compare`], by the moves themselves. The error is one that is not legal.
    pub fn chances(&self, best: M, other: M) -> Result<Chances, M> {
        Ok(self.compare(self.find(best).ok_or(best)?, self.find(other).ok_or(other)?))
    }

    fn is_best(&self, rated: &Rated<M>) -> bool {
        self.scale.loss(self.moves[0].ranked.value, rated.ranked.value) == 0.0
    }

    /// What a move gives up, as the difference of the chances that are shown.
    fn cost(&self, rated: &Rated<M>) -> f64 {
        if self.is_best(rated) { 0.0 } else { self.outlook() - rated.chance.round() }
    }

    fn grade(&self, rated: &Rated<M>) -> Grade {
        if self.is_best(rated) {
            Grade::Best
        } else if rated.sudden_end - self.moves[0].sudden_end >= RECKLESS {
            Grade::Blunder
        } else {
            SHOWN.grade(self.cost(rated)).max(Grade::Good)
        }
    }

    /// A move, if it is good or better.
    fn passed(&self, mv: M) -> Option<&Rated<M>> {
        self.find(mv).filter(|rated| !self.grade(rated).is_poor())
    }

    /// Whether this move is the only one that is good or better, in a real choice.
    fn is_clear(&self, best: M) -> bool {
        let passed = self.moves.iter().filter(|rated| !self.grade(rated).is_poor());
        self.choices > 1 && passed.map(|rated| rated.ranked.mv).eq([best])
    }

    /// The moves that one is measured among: a random player's choices, unless it is none of them.
    fn rivals(&self, chosen: &Rated<M>) -> &[Rated<M>] {
        let choices = &self.moves[..self.choices];
        if choices.contains(chosen) { choices } else { &self.moves }
    }

    /// What a move counts for in accuracy.
    fn weigh(&self, chosen: &Rated<M>) -> Merit {
        let among = self.rivals(chosen);
        let mean = |part: &dyn Fn(&Rated<M>) -> f64| among.iter().map(part).sum::<f64>() / among.len() as f64;
        let loss =
            |rated: &Rated<M>| if self.is_best(rated) { 0.0 } else { self.moves[0].chance - rated.chance };
        let doubt = self.noise.max(DOUBT * mean(&loss));
        let beyond_doubt = |rated: &Rated<M>| rated.weight * (loss(rated) - doubt).max(0.0);
        Merit::new(&SHOWN, beyond_doubt(chosen), mean(&beyond_doubt), 0.0)
    }

    /// Judges a move, if it is legal. It is poor only if a deeper `second_look` agrees.
    pub fn appraise(&self, mv: M, second_look: impl FnOnce() -> Self) -> Option<Appraisal<M>> {
        let (chosen, best) = (self.find(mv)?, self.moves[0].ranked);
        let (grade, cost, clear) = (self.grade(chosen), self.cost(chosen), self.is_clear(best.mv));
        let mut merit = Merit { grade, cost, clear, ..self.weigh(chosen) };
        if grade.is_poor() {
            let deeper = second_look();
            merit.clear &= deeper.is_clear(best.mv);
            if let Some(forgiven) = deeper.passed(mv) {
                merit = Merit {
                    grade: Grade::Good,
                    cost: deeper.cost(forgiven),
                    clear: false,
                    ..deeper.weigh(forgiven)
                };
            }
        }
        let forced = self.choices == 0 || self.rivals(chosen).len() == 1;
        Some(Appraisal { exact: false, best, chosen: chosen.ranked, forced, merit })
    }

    /// The move of the player whose games are searched for puzzles: the best, but one time in four any of the choices.
    pub fn fallible_move(&self, draws: &mut Draws) -> M {
        let place = if draws.below(4) == 0 { draws.below(self.choices.max(1)) } else { 0 };
        self.moves[place].ranked.mv
    }

    /// Whether this move is first, and well ahead of the next.
    pub fn confirms(&self, best: M) -> bool {
        matches!(&self.moves[..], [first, second, ..] if first.ranked.mv == best && self.cost(second) >= PUZZLE_LEAD)
    }

    /// Whether the position suits a puzzle: a real choice, a game still to be saved, one move well ahead, and a flaw
    /// in each of the others that `is_plain` to see.
    pub fn is_puzzle(&self, is_plain: impl Fn(M) -> bool) -> bool {
        self.choices > 2
            && self.outlook() >= WORTH_SAVING
            && self.confirms(self.moves[0].ranked.mv)
            && self.moves[1..].iter().all(|other| is_plain(other.ranked.mv))
    }

    /// Makes a hint agree with these ratings, which are the review's: the first of its moves that
    /// [`Ratings::appraise`] finds good or better goes to the head, and those that it passes are valued no higher.
    pub fn align_hint(&self, hint: &mut [Ranked<M>], second_look: impl FnOnce() -> Self) {
        let deeper = LazyCell::new(second_look);
        let passes =
            |ranked: &Ranked<M>| self.passed(ranked.mv).is_some() || deeper.passed(ranked.mv).is_some();
        if let Some(place) = hint.iter().position(passes) {
            let value = hint[place].value;
            hint[..=place].rotate_right(1);
            hint[..=place].iter_mut().for_each(|ranked| ranked.value = value);
        }
    }
}
