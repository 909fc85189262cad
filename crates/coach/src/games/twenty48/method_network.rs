//! What a board is worth to a person: a small network, learned from the games of many fallible corner players.
//!
//! Its boards are [turned](super::facing). Each line and each square of four cells has a weight for each way to fill
//! it, and their sum is the log-odds of lasting, as in [the coach's own network](super::network).

use std::{array, marker::PhantomData};

use super::{
    big_board::{RANKS, filling},
    fast_board::{FastBoard, legal_slides},
    network::{STEPS, tabled_risk},
    search::FOUR,
};
use crate::weights;

/// The largest size that has such a network.
pub const LARGEST: u8 = 4;
/// The slots of one pattern.
const PATTERN: usize = RANKS.pow(4);
/// A weight in a file counts so many [`STEPS`] at a time.
pub const GRAIN: i16 = 4;

/// How many weights the network of a size has.
pub const fn slots(size: usize) -> usize {
    (2 * size + (size - 1).pow(2)) * PATTERN
}

/// Visits the slot of each pattern on a board.
#[inline]
pub fn patterns<F: FastBoard>(slid: F, mut visit: impl FnMut(usize)) {
    let (size, ranks, mut first) = (F::SIZE, slid.ranks(), 0);
    let mut pattern = |ranks: [u8; 4]| {
        visit(first + filling(ranks));
        first += PATTERN;
    };
    for (line, (across, along)) in (0..size).flat_map(|line| [(line, (size, 1)), (line, (1, size))]) {
        pattern(array::from_fn(|place| if place < size { ranks[line * across + place * along] } else { 0 }));
    }
    for cell in (0..size * (size - 1)).filter(|cell| cell % size + 1 < size) {
        pattern([0, 1, size, size + 1].map(|step| ranks[cell + step]));
    }
}

/// The network of one size.
pub struct MethodNetwork<F>(Vec<i16>, PhantomData<F>);

impl<F: FastBoard> MethodNetwork<F> {
    /// The one that ships.
    pub fn trained() -> Self {
        Self::new(weights::decode(&weights::read(&format!("2048/methods-{}", F::SIZE))))
    }

    /// One with these weights, in [`GRAIN`]s.
    pub fn new(weights: Vec<i16>) -> Self {
        assert_eq!(weights.len(), slots(F::SIZE), "the weights fit their network");
        Self(weights, PhantomData)
    }

    fn rating(&self, slid: F) -> i32 {
        let mut grains = 0;
        patterns(slid, |slot| grains += i32::from(self.0[slot]));
        grains * i32::from(GRAIN)
    }

    /// The safety, from 0 to 1, of a board that has just slid, looking at each new tile and the slide after it.
    pub fn safety(&self, slid: F) -> f64 {
        let next = |dealt: F| legal_slides(dealt).map(|(_, next)| self.rating(next)).max();
        // The safety at a rating is the risk at its opposite, which stays exact when it is small.
        let safety = |dealt: F| next(dealt).map_or(0.0, |rating| tabled_risk(-rating));
        let each = slid
            .gaps()
            .map(|cell| (1.0 - FOUR) * safety(slid.with(cell, 1)) + FOUR * safety(slid.with(cell, 2)));
        f64::from(each.sum::<f32>()) / slid.gaps().len() as f64
    }
}

/// A weight as a file has it.
pub fn in_grains(weight: f32) -> i16 {
    (weight * STEPS / f32::from(GRAIN)).round() as i16
}
