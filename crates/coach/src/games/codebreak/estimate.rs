//! Guesses for boards too large to solve: each is judged by the sizes of the parts that it leaves.

use tinygames_core::codebreak::{Code, Guess};

use super::{
    board::{Board, CLUES, Id, PackedCode},
    choice::{Choice, LISTED},
};
use crate::Budget;

/// About this many codes can be told apart by one guess.
const ONE_GUESS: f64 = 7.0;
/// What a later guess tells, as a multiple of what the best opening does. Fitted to the solved boards.
const LATER_GUESS: f64 = 1.07;
/// A prime that divides no count of codes here, so that stepping by it visits them all, well mixed.
const STRIDE: usize = 40_507;
/// The clues worked out between looks at the budget.
const BETWEEN_LOOKS: u64 = 20_000;

/// The guesses that stand for all of them, in a mean.
const SAMPLE: usize = 216;

/// Estimates for one board.
pub struct Estimator {
    /// By their count, the guesses that some codes are thought to take in all.
    totals: Vec<f32>,
}

fn sizes(possible: &[PackedCode], guess: PackedCode) -> [u32; CLUES] {
    let mut sizes = [0; CLUES];
    possible.iter().for_each(|code| sizes[code.clue(guess)] += 1);
    sizes
}

/// Every number below `count`, well mixed.
fn mixed(count: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |step| step * STRIDE % count)
}

fn pack(board: &Board, possible: &[Id]) -> Vec<PackedCode> {
    possible.iter().map(|&id| board.packed[usize::from(id)]).collect()
}

/// Whether a code stands for those that differ from it only by swapping colours that no guess has had, or
/// places that every guess has filled alike.
fn first_of_its_kind(board: &Board, made: &[Guess]) -> impl Fn(&Code) -> bool {
    let unused = |colour: &u8| made.iter().all(|row| !row.code.pegs().contains(colour));
    let fresh: Vec<u8> = (1..=board.colours).filter(unused).collect();
    let alike = |&(a, b): &(usize, usize)| made.iter().all(|row| row.code.pegs()[a] == row.code.pegs()[b]);
    let twins: Vec<_> = (0..board.pegs).flat_map(|b| (0..b).map(move |a| (a, b))).filter(alike).collect();
    move |code| {
        let mut seen = 0;
        for rank in code.pegs().iter().filter_map(|colour| fresh.iter().position(|other| other == colour)) {
            if rank > seen {
                return false;
            }
            seen += usize::from(rank == seen);
        }
        twins.iter().all(|&(a, b)| code.pegs()[a] <= code.pegs()[b])
    }
}

impl Estimator {
    pub fn new(board: &Board) -> Self {
        let all = board.codes.len() as f64;
        let entropy = |guess: &Code| -> f64 {
            let shares = sizes(&board.packed, PackedCode::new(guess)).map(|size| f64::from(size) / all);
            shares.iter().filter(|&&share| share > 0.0).map(|share| -share * share.ln()).sum()
        };
        let is_opening = first_of_its_kind(board, &[]);
        let told =
            LATER_GUESS * board.codes.iter().filter(|code| is_opening(code)).map(entropy).fold(0.0, f64::max);
        // One code is hit at once and the rest take two guesses, plus those that narrow them to a few.
        let total = |count: usize| {
            let (count, beyond_two) = (count as f64, count.saturating_sub(2) as f64);
            let narrowing = (beyond_two / ONE_GUESS).hypot(1.0).ln() / told;
            (count * (2.0 + narrowing) - 1.0).max(0.0) as f32
        };
        Self { totals: (0..=board.codes.len()).map(total).collect() }
    }

    /// The best few guesses that the budget finds. A node is one clue worked out.
    pub fn rank(
        &self,
        board: &Board,
        made: &[Guess],
        possible: &[Id],
        left: usize,
        budget: Budget,
    ) -> Vec<Choice> {
        let meter = budget.start();
        let (packed, is_first) = (pack(board, possible), first_of_its_kind(board, made));
        let mut fitting =
            mixed(possible.len()).map(|place| possible[place]).filter(|&id| is_first(&board.code(id)));
        let mut others = mixed(board.codes.len())
            .map(|id| id as Id)
            .filter(|&id| is_first(&board.code(id)) && possible.binary_search(&id).is_err());

        // No guess beats one that may be right and tells all the other codes apart.
        let unbeatable = |choice: &Choice| choice.lost == 0 && choice.guesses < 2.0 * possible.len() as f64;
        let mut best: Vec<Choice> = Vec::new();
        let (mut nodes, mut next_look) = (0, 0);
        for turn in 0.. {
            // Codes that fit are the likelier to be best, so they get two turns in three.
            let settled = left == 1 || best.first().is_some_and(unbeatable);
            let guess = match (settled, turn % 3) {
                (true, _) => fitting.next(),
                (_, 2) => others.next().or_else(|| fitting.next()),
                _ => fitting.next().or_else(|| others.next()),
            };
            let Some(guess) = guess else { break };
            let choice = self.judge_packed(board, &packed, guess, left);
            let place =
                best.partition_point(|other| (other.lost, other.guesses) <= (choice.lost, choice.guesses));
            if place < LISTED {
                best.insert(place, choice);
                best.truncate(LISTED);
            }
            nodes += (possible.len() + CLUES) as u64;
            if best.len() == LISTED && nodes >= next_look {
                next_look = nodes + BETWEEN_LOOKS;
                if left == 1 || meter.spent(nodes) >= 1.0 {
                    break;
                }
            }
        }
        best
    }

    /// Some guesses from all over the board, or all of a small one.
    pub fn sample(&self, board: &Board, possible: &[Id], left: usize) -> Vec<Choice> {
        let packed = pack(board, possible);
        mixed(board.codes.len())
            .take(SAMPLE)
            .map(|id| self.judge_packed(board, &packed, id as Id, left))
            .collect()
    }

    /// One guess, on the scale of [`Estimator::rank`].
    pub fn judge(&self, board: &Board, possible: &[Id], guess: Id, left: usize) -> Choice {
        self.judge_packed(board, &pack(board, possible), guess, left)
    }

    fn judge_packed(&self, board: &Board, possible: &[PackedCode], guess: Id, left: usize) -> Choice {
        let mut sizes = sizes(possible, board.packed[usize::from(guess)]);
        let (count, hit) = (possible.len() as u32, std::mem::take(&mut sizes[board.cracked()]));
        let (lost, later) = match left {
            1 => (count - hit, 0.0),
            // The last guess can crack one code of each part.
            2 => (sizes.iter().map(|size| size.saturating_sub(1)).sum(), f64::from(count - hit)),
            _ => (0, sizes.iter().map(|&size| f64::from(self.totals[size as usize])).sum()),
        };
        Choice { guess, lost, guesses: f64::from(count) + later }
    }
}
