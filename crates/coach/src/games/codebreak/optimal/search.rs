//! Branch and bound over guesses, for the fewest lost codes and then the fewest guesses in all.

use std::cmp::Reverse;

use super::{
    super::board::{Board, Id},
    clues::{CRACKED, Clues, Spreads},
    symmetry::{Symmetries, Symmetry},
};

/// The guesses that some codes take in all, plus [`LOST`] for each that outlasts the tries.
pub type Cost = u32;
/// More than all the guesses of any plan, so that no saving in guesses makes up for a lost code.
pub const LOST: Cost = 1 << 16;

/// With fewer codes than this, looking for their symmetries takes longer than it saves.
const WORTH_SYMMETRY: usize = 24;
/// With this many codes, guesses that lose more of them than the best are not ranked. That is slow, and only a
/// puzzle, which has far fewer codes, needs to know of them.
const SAFEST_ONLY: usize = 40;
const MEMO_SLOTS: usize = 1 << 17;

/// What is known of a position's cost.
#[derive(Clone, Copy, Default)]
struct Bound {
    least: Cost,
    exact: bool,
}

impl Bound {
    fn exactly(least: Cost) -> Self {
        Self { least, exact: true }
    }
}

/// A guess that has passed the cheapest tests. The least is the most promising.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    least: Cost,
    sum_of_squares: u32,
    /// Equal for guesses that earn the same clue from every code.
    fingerprint: u64,
    guess: Id,
}

/// Codes still possible, with the tries left for them.
#[derive(Clone, Copy)]
struct Position<'a> {
    codes: &'a [Id],
    left: usize,
}

impl Position<'_> {
    /// The tries that matter. A sensible guess rules out a code, so no plan needs more than there are codes.
    fn tries(self) -> usize {
        self.left.min(self.codes.len())
    }
}

/// The least cost of `count` codes if no guess leaves more than `branches` parts: one code falls to the first
/// guess, `branches` to the second, and so on. It is exact for up to two codes, and for up to one try.
fn floor(count: usize, left: usize, branches: usize) -> Cost {
    let (mut count, mut width, mut cost) = (count, 1, 0);
    for _ in 0..left {
        cost += count as Cost;
        if count <= width {
            return cost;
        }
        count -= width;
        width *= branches;
    }
    cost + count as Cost * LOST
}

/// The widest spreads among guesses that may be the code, and among those that cannot.
fn widest(mut spreads: Spreads, codes: &[Id]) -> (usize, usize) {
    let within =
        codes.iter().fold(0, |most, &code| std::mem::take(&mut spreads[usize::from(code)]).max(most));
    (within.into(), spreads.iter().fold(0, |most, &spread| spread.max(most)).into())
}

/// The solver of one board. What it remembers saves time, and never changes an answer.
pub struct Search {
    clues: Clues,
    symmetries: Symmetries,
    /// A random number for each code. Their sum names a set.
    keys: Vec<u64>,
    memo: Vec<(u64, Bound)>,
}

impl Search {
    pub fn new(board: &Board) -> Self {
        let key = |id: Id| {
            let stir = |x: u64| (x ^ x >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            stir(stir(stir(u64::from(id) + 1)))
        };
        Self {
            clues: Clues::new(board),
            symmetries: Symmetries::new(board),
            keys: board.ids().map(key).collect(),
            memo: vec![Default::default(); MEMO_SLOTS],
        }
    }

    /// Up to `count` best guesses, best first. Of guesses that are the same by symmetry, one is listed.
    pub fn best(&mut self, codes: &[Id], left: usize, count: usize) -> Vec<(Id, Cost)> {
        let group: Vec<Symmetry> = match codes.len() {
            ..WORTH_SYMMETRY => Vec::new(),
            _ => self.symmetries.of(codes),
        };
        let position = Position { codes, left };
        let best = self.try_guesses(position, &group, Cost::MAX, count).0;
        self.remember(position, Bound::exactly(best[0].1));
        best
    }

    /// The cost of some codes under the best plan.
    pub fn cost(&mut self, codes: &[Id], left: usize) -> Cost {
        if codes.len() <= 2 || left <= 1 {
            return floor(codes.len(), left, 1);
        }
        match self.glance(Position { codes, left }) {
            Bound { least, exact: true } => least,
            _ => self.best(codes, left, 1)[0].1,
        }
    }

    fn key(&self, position: Position) -> u64 {
        let tries = (position.tries() as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
        position.codes.iter().fold(tries, |key, &code| key.wrapping_add(self.keys[usize::from(code)]))
    }

    fn slot(&mut self, key: u64) -> &mut (u64, Bound) {
        &mut self.memo[(key >> 40) as usize % MEMO_SLOTS]
    }

    fn remember(&mut self, position: Position, bound: Bound) {
        let key = self.key(position);
        *self.slot(key) = (key, bound);
    }

    /// What can be said of a position without going deeper. It has three codes or more, and two tries or more.
    fn glance(&mut self, position: Position) -> Bound {
        let (count, left) = (position.codes.len(), position.left);
        let twice = 2 * count as Cost;
        if count <= CRACKED {
            match count - self.clues.most_from_within(position.codes) {
                0 => return Bound::exactly(twice - 1),
                // A guess that cannot be right does no better than this.
                1 if left > 2 => return Bound::exactly(twice),
                _ => {}
            }
        }
        let key = self.key(position);
        if self.slot(key).0 == key {
            return self.slot(key).1;
        }
        let (within, without) = widest(self.clues.spreads(position.codes), position.codes);
        let bound = if left == 2 {
            let lost = |clues: usize| (count - clues) as Cost * LOST;
            Bound::exactly((twice - 1 + lost(within - 1)).min(twice + lost(without)))
        } else {
            let by_spread = (3 * count - within.max(without)) as Cost;
            let least = by_spread.max(floor(count, left, without.max(within - 2)));
            Bound { least, exact: without == count }
        };
        *self.slot(key) = (key, bound);
        bound
    }

    /// The cost of a position if that is below `limit`, and else a lower bound that is not.
    fn solve(&mut self, position: Position, group: &[Symmetry], limit: Cost) -> Cost {
        let (best, least) = self.try_guesses(position, group, limit, 1);
        let bound = best.first().map_or(Bound { least, exact: false }, |&(_, cost)| Bound::exactly(cost));
        self.remember(position, bound);
        bound.least
    }

    /// Up to `count` best guesses that cost less than `limit`, and a lower bound on the cost of all the others.
    /// `group` holds symmetries of the position.
    fn try_guesses(
        &mut self,
        position: Position,
        group: &[Symmetry],
        mut limit: Cost,
        count: usize,
    ) -> (Vec<(Id, Cost)>, Cost) {
        let spreads = self.clues.spreads(position.codes);
        let (within, without) = widest(spreads.clone(), position.codes);
        let branches = without.max(within - 2);
        let (mut best, mut others) = (Vec::<(Id, Cost)>::new(), Cost::MAX);
        let mut parts = vec![0; position.codes.len()];
        // A guess of spread 1 tells nothing.
        for spread in (2..=within.max(without)).rev() {
            let least = (3 * position.codes.len() - spread) as Cost;
            if least >= limit {
                return (best, others.min(least));
            }
            let guesses = (0..).zip(&spreads).filter(|&(_, &other)| usize::from(other) == spread);
            for candidate in self.candidates(position, group, branches, guesses.map(|(guess, _)| guess)) {
                if candidate.least.max(least) >= limit {
                    others = others.min(candidate.least.max(least));
                    break;
                }
                let cost = self.try_guess(position, group, branches, candidate.guess, limit, &mut parts);
                if cost >= limit {
                    others = others.min(cost);
                    continue;
                }
                best.insert(best.partition_point(|&(_, other)| other <= cost), (candidate.guess, cost));
                if position.codes.len() >= SAFEST_ONLY {
                    let riskier = (best[0].1 / LOST + 1) * LOST;
                    best.retain(|&(_, cost)| cost < riskier);
                    limit = limit.min(riskier);
                }
                best.truncate(count);
                limit = best.get(count - 1).map_or(limit, |&(_, cost)| cost);
            }
        }
        (best, others)
    }

    /// One of each kind among some guesses, the most promising first.
    fn candidates(
        &self,
        position: Position,
        group: &[Symmetry],
        branches: usize,
        guesses: impl Iterator<Item = Id>,
    ) -> Vec<Candidate> {
        let is_first =
            |&guess: &Id| group.iter().all(|symmetry| self.symmetries.apply(symmetry, guess) >= guess);
        let candidate = |guess: Id| {
            let (row, mut sizes, mut fingerprint) = (self.clues.row(guess), [0u16; 16], 0u64);
            for &code in position.codes {
                let clue = row[usize::from(code)];
                sizes[usize::from(clue) % 16] += 1;
                fingerprint =
                    fingerprint.wrapping_add(self.keys[usize::from(code)].wrapping_mul(clue.into()));
            }
            let sizes = &sizes[..CRACKED];
            let later: Cost = sizes.iter().map(|&size| floor(size.into(), position.left - 1, branches)).sum();
            let sum_of_squares = sizes.iter().map(|&size| u32::from(size).pow(2)).sum();
            Candidate { least: position.codes.len() as Cost + later, sum_of_squares, fingerprint, guess }
        };
        let mut candidates: Vec<_> = guesses.filter(is_first).map(candidate).collect();
        candidates.sort_unstable();
        candidates.dedup_by_key(|candidate| candidate.fingerprint);
        candidates
    }

    /// The cost of a guess if that is below `limit`, and else a lower bound that is not. `sorted` is room for
    /// the position's codes.
    fn try_guess(
        &mut self,
        position: Position,
        group: &[Symmetry],
        branches: usize,
        guess: Id,
        limit: Cost,
        sorted: &mut [Id],
    ) -> Cost {
        let left = position.left - 1;
        let mut parts = self.split(position.codes, guess, sorted).map(|codes| {
            let exact = codes.len() <= 2 || left <= 1;
            (Position { codes, left }, Bound { least: floor(codes.len(), left, branches), exact })
        });
        parts.sort_unstable_by_key(|(part, _)| Reverse(part.codes.len()));
        let mut cost =
            position.codes.len() as Cost + parts.iter().map(|(_, bound)| bound.least).sum::<Cost>();

        // Most guesses fall to a glance at their largest parts.
        for (part, bound) in parts.iter_mut().filter(|(_, bound)| !bound.exact) {
            let seen = self.glance(*part);
            cost += seen.least.saturating_sub(bound.least);
            *bound = Bound { least: seen.least.max(bound.least), exact: seen.exact };
            if cost >= limit {
                return cost;
            }
        }
        // The symmetries that leave the guess as it is leave each of its parts as it is.
        let keeps_guess = |symmetry: &Symmetry| self.symmetries.apply(symmetry, guess) == guess;
        let group: Vec<Symmetry> = group.iter().copied().filter(keeps_guess).collect();
        for &(part, bound) in parts.iter().filter(|(_, bound)| !bound.exact) {
            let rest = cost - bound.least;
            cost = rest + self.solve(part, &group, limit - rest);
            if cost >= limit {
                break;
            }
        }
        cost
    }

    /// The codes that each clue short of cracking would leave, kept in `sorted`.
    fn split<'a>(&self, codes: &[Id], guess: Id, sorted: &'a mut [Id]) -> [&'a [Id]; CRACKED] {
        let row = self.clues.row(guess);
        let clue = |code: Id| usize::from(row[usize::from(code)]) % 16;
        let mut starts = [0; 16];
        codes.iter().for_each(|&code| starts[clue(code)] += 1);
        (1..16).for_each(|clue| starts[clue] += starts[clue - 1]);
        for &code in codes.iter().rev() {
            starts[clue(code)] -= 1;
            sorted[starts[clue(code)]] = code;
        }
        let sorted = &*sorted;
        std::array::from_fn(|clue| &sorted[starts[clue]..starts[clue + 1]])
    }
}
