//! Learning from play with no search: by temporal differences, or from the exact solution where there is one.

use tinygames_coach::games::twenty48::{
    fast_board::FastBoard,
    network::{FADE, risk_at},
};
use tinygames_core::{Seed, twenty48::FOUR_ONE_IN};
use tinygames_train::Solved;

use crate::plan::Plan;

const BIAS_RATE: f32 = 0.03;
/// Every board starts out looking safe, which draws play toward patterns not yet tried.
const FIRST_BIAS: f32 = 3.0;
/// The share of a target that comes from what happened later, and not from the next estimate.
const LAMBDA: f32 = 0.5;
/// An episode that is lost goes back up to `REWIND` moves and plays on, this many times.
const RETRIES: usize = 6;
const REWIND: usize = 600;
/// One try in this many opens with up to `SLIPS` random moves, so that people's boards are known too.
const SLIP_ONE_IN: usize = 4;
const SLIPS: usize = 12;
/// A slide counts half as much in a teacher's example if it gives up this share of the best one's safety. The weights
/// are too few to know every board, and it is near ties that they must tell apart.
const NEAR: f32 = 1.0 / 300.0;
/// One try in this many is played by the learner. The teacher plays the others, as a search would.
const OWN_TRY_ONE_IN: usize = 4;
/// The teacher may play any slide within this share of the best one's safety, so that it shows many ways to play.
const LEEWAY: f32 = 0.05;

struct Rng(Seed, u64);

impl Rng {
    fn below(&mut self, count: usize) -> usize {
        self.1 += 1;
        match u8::try_from(count) {
            Ok(count) => self.0.draw(self.1, count).into(),
            Err(_) => (self.below(255) * 255 + self.below(255)) % count,
        }
    }
}

/// A board with the sum of its tiles.
#[derive(Clone, Copy, Default)]
struct Position<F> {
    board: F,
    total: u64,
}

/// A network in floating point.
pub struct Model {
    pub weights: Vec<f32>,
    pub biases: Vec<f32>,
}

impl Model {
    pub fn blank<F: FastBoard>(plan: &Plan) -> Self {
        Self { weights: vec![0.0; F::SLOTS], biases: vec![FIRST_BIAS; F::PHASES + plan.harsh_deals.len()] }
    }
}

pub struct Learner<'a, F> {
    plan: &'a Plan,
    teacher: Option<&'a Solved>,
    weights: Vec<f32>,
    /// Each weight's errors in this epoch: their sum, and the sum of their sizes. The ratio scales its rate, so a weight
    /// settles once its errors cancel out (temporal coherence). A teacher's targets stand still, so with one the first
    /// is the sum of their squares, whose root divides the rate (AdaGrad).
    errors: Vec<[f32; 2]>,
    biases: Vec<f32>,
    /// Room for one board's slots, each with its twin and its errors.
    patterns: [(usize, usize, [f32; 2]); 64],
    rate: f32,
    rng: Rng,
    moves: u64,
    /// The latest position met at the start of each leg.
    starts: Vec<Option<Position<F>>>,
}

impl<'a, F: FastBoard> Learner<'a, F> {
    pub fn new(
        plan: &'a Plan,
        teacher: Option<&'a Solved>,
        Model { weights, biases }: Model,
        seed: Seed,
    ) -> Self {
        let starts = vec![None; (plan.last_total / plan.leg) as usize];
        Self {
            plan,
            teacher,
            weights,
            errors: Vec::new(),
            biases,
            patterns: [(0, 0, [0.0; 2]); 64],
            rate: 0.0,
            rng: Rng(seed, 0),
            moves: 0,
            starts,
        }
    }

    /// Learns at one rate until it has made this many moves in all, and prints how well it then plays.
    pub fn epoch(&mut self, moves: u64, rate: f32) {
        (self.errors, self.rate) = (vec![[0.0; 2]; F::SLOTS], rate);
        while self.moves < moves {
            self.episode();
        }
        let games = if self.plan.harsh_deals.is_empty() { 200 } else { 5 };
        println!("{moves} moves: with no search, the tiles reach a sum of {}", self.strength(games));
    }

    /// The network, and how much each weight matters: the sum of the sizes of its errors in the last epoch.
    pub fn finish(self) -> (Model, Vec<f32>) {
        let Self { weights, biases, errors, .. } = self;
        (Model { weights, biases }, errors.iter().map(|&[_, size]| size).collect())
    }

    #[inline(always)]
    fn rating(&self, board: F) -> f32 {
        let weights = &self.weights[..F::SLOTS];
        // Four sums, so that one addition need not wait for the last.
        let (mut sums, mut count) = ([0.0; 4], 0);
        board.patterns(|slot| {
            sums[count % 4] += weights[slot];
            count += 1;
        });
        sums.iter().sum()
    }

    /// The board after the slide that looks best, or after any slide. `None` if the game is lost.
    fn slide(&mut self, board: F, slip: bool) -> Option<F> {
        let mut best = (f32::MIN, None);
        for after in board.slides().into_iter().filter(|&after| after != board) {
            let rating = if slip { self.rng.below(255) as f32 } else { self.rating(after) };
            if rating > best.0 {
                best = (rating, Some(after));
            }
        }
        best.1
    }

    fn deal(&mut self, Position { board, total }: Position<F>, harsh: Option<u8>) -> Position<F> {
        let cell = board.gaps().nth(self.rng.below(board.gaps().len())).expect("a slide leaves a gap");
        let rank = match harsh {
            Some(top) => 1 + self.rng.below(top.into()) as u8,
            None => 1 + u8::from(self.rng.below(FOUR_ONE_IN) == 0),
        };
        Position { board: board.with(cell, rank), total: total + (1 << rank) }
    }

    /// Moves a slid board's estimate against the error that `error_of` finds in its risk. Gives the risk and the error.
    #[inline(always)]
    fn correct(&mut self, board: F, phase: usize, error_of: impl FnOnce(f32) -> f32) -> (f32, f32) {
        // Everything is read before anything is written, so that the cache misses overlap.
        let (mut rating, mut count) = (self.biases[phase], 0);
        board.patterns(|slot| {
            let twin = F::twin(slot);
            self.patterns[count] = (slot, twin, self.errors[slot.min(twin)]);
            rating += self.weights[slot];
            count += 1;
        });
        let risk = risk_at(rating);
        let error = error_of(risk);
        let change = self.rate * error / count as f32;
        for &(slot, twin, [sum, size]) in &self.patterns[..count] {
            let (step, sum) = match self.teacher {
                None => (change * (sum.abs() + 1e-9) / (size + 1e-9), sum + error),
                Some(_) => (change / (0.01 + sum + error * error).sqrt(), sum + error * error),
            };
            self.weights[slot] += step;
            self.weights[twin] = self.weights[slot];
            self.errors[slot.min(twin)] = [sum, size + error.abs()];
        }
        self.biases[phase] += BIAS_RATE * error;
        self.moves += 1;
        (risk, error)
    }

    /// Moves each estimate along a line of slid boards toward the one after it, from the last to the first.
    /// `end` is the risk that followed the line, if it is known.
    fn learn(&mut self, line: &[(F, usize)], mut end: Option<f32>) {
        for &(board, phase) in line.iter().rev() {
            let target = |risk| end.map_or(risk, |later| FADE * later);
            let (risk, error) = self.correct(board, phase, |risk| risk - target(risk));
            // The estimate has itself moved about a third of the way to the target.
            end = Some(LAMBDA * target(risk) + (1.0 - LAMBDA) * (risk - 0.3 * error));
        }
    }

    /// Moves the estimate of each slide from a board toward its true risk. Gives the teacher's own choice.
    fn teach(&mut self, teacher: &Solved, board: F, phase: usize) -> Option<F> {
        let slides = board.slides().map(|after| (after != board).then(|| (after, teacher.risk(after))));
        let least = slides.iter().flatten().fold(1.0, |least: f32, &(_, risk)| least.min(risk));
        for (after, truth) in slides.into_iter().flatten() {
            self.correct(after, phase, |risk| {
                // A poor slide that looks good counts in full.
                let behind = (truth.min(risk) - least).max(0.0) / (1.001 - least);
                (risk - truth) / (1.0 + behind / NEAR)
            });
        }
        let liked = |(after, risk): (F, f32)| {
            (after, (1.0 - risk) * (1.0 + LEEWAY * self.rng.below(255) as f32 / 255.0))
        };
        slides.into_iter().flatten().map(liked).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(after, _)| after)
    }

    /// Plays on from one of the starts and learns from it. Each later start that it passes is replaced.
    fn episode(&mut self) {
        let plan = self.plan;
        let deal = self.rng.below(4 * plan.harsh_deals.len() + 1).checked_sub(1).map(|draw| draw / 4);
        let harsh = deal.map(|deal| plan.harsh_deals[deal]);
        let leg = self.rng.below(self.starts.len());
        let start = self.starts[leg].filter(|_| harsh.is_none());
        let mut past = vec![start.unwrap_or_else(|| self.deal(Position::default(), harsh))];
        let mut line = Vec::new();
        for _ in 0..=RETRIES {
            let mut now = past.pop().expect("a rewind keeps the start");
            let mut slips = if self.rng.below(SLIP_ONE_IN) == 0 { 1 + self.rng.below(SLIPS) } else { 0 };
            let is_led = self.teacher.is_some() && self.rng.below(OWN_TRY_ONE_IN) > 0;
            line.clear();
            while now.total < plan.last_total {
                past.push(now);
                let Some(mut after) = self.slide(now.board, slips > 0) else { break };
                let phase = deal.map_or(F::phase(now.total), |deal| F::PHASES + deal);
                if let Some(teacher) = self.teacher {
                    after = self
                        .teach(teacher, now.board, phase)
                        .filter(|_| is_led && slips == 0)
                        .unwrap_or(after);
                } else if slips <= 1 {
                    // The last slip is followed by good play, so it can be learned from.
                    line.push((after, phase));
                }
                slips = slips.saturating_sub(1);
                let next = self.deal(Position { board: after, ..now }, harsh);
                // A little way into a leg, the joins that ended the last one are done.
                let leg = |position: Position<F>| position.total.saturating_sub(128) / plan.leg;
                if harsh.is_none() && leg(next) > leg(now) && leg(next) < self.starts.len() as u64 {
                    self.starts[leg(next) as usize] = Some(next);
                }
                now = next;
            }
            let lost = now.total < plan.last_total;
            self.learn(&line, lost.then_some(1.0));
            if !lost {
                return;
            }
            past.truncate(past.len().saturating_sub(10 + self.rng.below(REWIND)).max(1));
        }
    }

    /// The mean sum of the tiles at the end of a game with no search.
    fn strength(&mut self, games: u64) -> u64 {
        let last_total = self.plan.last_total;
        let mut play = || {
            let mut now = self.deal(Position::default(), None);
            while let Some(board) = self.slide(now.board, false).filter(|_| now.total < last_total) {
                now = self.deal(Position { board, ..now }, None);
            }
            now.total
        };
        (0..games).map(|_| play()).sum::<u64>() / games
    }
}
