//! Expectimax to a fixed depth.
//!
//! Depth counts what is added to the board: a new 2 uses one level and a new 4 uses two. So the unlikely
//! lines are the short ones, and a board fixes its own depth, whichever way the search came to it.

use tinygames_core::twenty48::FOUR_ONE_IN;

use super::{
    fast_board::FastBoard,
    network::{FADE, Network, STEPS},
};

/// The chance that a new tile is a 4.
pub const FOUR: f32 = 1.0 / FOUR_ONE_IN as f32;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    pass: u32,
    risk: f32,
}

#[derive(Clone, Copy, Default)]
struct Rated {
    key: u64,
    size: u8,
    rating: i32,
}

/// What searches remember.
#[derive(Default)]
pub struct Cache {
    /// The transposition table. An entry serves only the pass that wrote it, so answers are repeatable.
    entries: Vec<Entry>,
    pass: u32,
    /// Ratings, which hold for any pass. Most boards are met again, by another way or on the next move.
    rated: Vec<Rated>,
}

fn hash(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// One pass over the slides of one position.
pub struct Search<'a, F> {
    network: &'a Network<F>,
    entries: &'a mut [Entry],
    /// What to shift a hash by to get a place among the entries.
    shift: u32,
    rated: &'a mut [Rated],
    pass: u32,
    depth: i32,
    bias: i32,
    /// The boards evaluated so far.
    pub nodes: u64,
}

impl<'a, F: FastBoard> Search<'a, F> {
    /// A slide is followed if the network puts it within this many steps of the best one.
    const MARGIN: i32 = (F::NOISE * STEPS) as i32;

    /// Readies a pass from a board whose tiles add up to `total`.
    pub fn new(network: &'a Network<F>, cache: &'a mut Cache, total: u64, depth: u32) -> Self {
        // A shallow pass keeps to the first entries, which stay in the processor's cache.
        let bits = (4 + 2 * depth).min(18);
        cache.pass = cache.pass.wrapping_add(1);
        if cache.pass == 0 {
            *cache = Cache { pass: 1, ..Cache::default() };
        }
        if cache.entries.len() < 1 << bits {
            cache.entries.resize(1 << bits, Entry::default());
            cache.rated.resize(1 << bits, Rated::default());
        }
        Self {
            network,
            entries: &mut cache.entries,
            shift: 64 - bits,
            rated: &mut cache.rated,
            pass: cache.pass,
            depth: depth as i32,
            bias: network.bias(total + 2 * u64::from(depth)),
            nodes: 0,
        }
    }

    /// The risk of a board that has just slid. The depth must be 1 or more.
    pub fn after_slide(&mut self, board: F) -> f32 {
        self.deal(board, self.depth)
    }

    /// The risk of a board that is about to slide.
    pub fn before_slide(&mut self, board: F) -> f32 {
        self.choose(board, self.depth)
    }

    /// The mean risk over every new tile.
    fn deal(&mut self, board: F, depth: i32) -> f32 {
        let key = board.key();
        let place = (hash(key) >> self.shift) as usize;
        let known = self.entries[place];
        if known.key == key && known.pass == self.pass {
            return known.risk;
        }
        let mut sum = 0.0;
        for cell in board.gaps() {
            sum += (1.0 - FOUR) * self.choose(board.with(cell, 1), depth - 1);
            sum += FOUR * self.choose(board.with(cell, 2), depth - 2);
        }
        let risk = FADE * sum / board.gaps().len() as f32;
        self.entries[place] = Entry { key, pass: self.pass, risk };
        risk
    }

    #[inline(always)]
    fn rating(&mut self, board: F) -> i32 {
        self.nodes += 1;
        let (key, size) = (board.key(), F::SIZE as u8);
        let known = &mut self.rated[(hash(key) >> 40) as usize & (self.rated.len() - 1)];
        if (known.key, known.size) != (key, size) {
            *known = Rated { key, size, rating: self.network.rating(board) };
        }
        known.rating
    }

    /// The least risk over the slides, or 1 if there is none.
    fn choose(&mut self, board: F, depth: i32) -> f32 {
        const REFUSED: i32 = i32::MIN;
        let slides = board.slides();
        let mut ratings = [REFUSED; 4];
        for (rating, &after) in ratings.iter_mut().zip(&slides) {
            if after != board {
                *rating = self.rating(after);
            }
        }
        let best = ratings.into_iter().fold(REFUSED, i32::max);
        if best == REFUSED {
            return 1.0;
        }
        if depth <= 0 {
            return self.network.risk(best + self.bias);
        }
        let first = ratings.iter().position(|&rating| rating == best).unwrap_or_default();
        let mut least = self.deal(slides[first], depth);
        ratings[first] = REFUSED;
        for (rating, after) in ratings.into_iter().zip(slides).filter(|&(rating, _)| rating != REFUSED) {
            // A slide outside the margin gets its turn if the better ones prove worse than it looks.
            if rating >= best - Self::MARGIN || self.network.risk(rating + self.bias) < least {
                least = least.min(self.deal(after, depth));
            }
        }
        least
    }
}
