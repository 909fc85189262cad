//! Where training runs begin.
//!
//! Play without search seldom gets far from an empty well, so it would never learn what the largest blocks
//! are worth, nor aim for them. Most runs therefore begin late.

use tinygames_coach::games::chute::{grid::Grid, setting::Setting};
use tinygames_core::chute::Well;
use tinygames_train::Rng;

/// The phases into which a well's capacity is divided.
const PHASES: usize = 64;
/// The wells kept for each phase.
const KEPT: usize = 64;

/// Promising wells that play has reached, with their ratings, for each phase of a run.
pub struct Starts {
    setting: Setting,
    /// Whether some runs begin from a corner of settled blocks.
    corners: bool,
    phases: Vec<Vec<(f32, Grid)>>,
}

impl Starts {
    pub fn new(setting: Setting, corners: bool) -> Self {
        Self { setting, corners, phases: vec![Vec::new(); PHASES] }
    }

    /// Keeps a well in place of a worse one, and now and then of a better, so that the stock keeps changing.
    pub fn offer(&mut self, grid: Grid, rating: f32, rng: &mut Rng) {
        let phase = &mut self.phases[(grid.mass() * PHASES as u64 / (self.setting.capacity() + 1)) as usize];
        match phase.get_mut(rng.below(KEPT)) {
            None => phase.push((rating, grid)),
            Some(kept) if rating > kept.0 || rng.one_in(20) => *kept = (rating, grid),
            Some(_) => {}
        }
    }

    /// A well that is not full.
    pub fn pick(&self, rng: &mut Rng) -> Grid {
        let Setting { columns, rows, deal, .. } = self.setting;
        match rng.below(8) {
            0 => self.setting.empty(),
            // The smaller wells are options too, and they are how a long run ends.
            1 => self
                .setting
                .embed(&Setting::new(2 + rng.below(columns - 1), 3 + rng.below(rows - 2), deal).empty()),
            2 => self.staircase(rng, false),
            3 | 4 if self.corners => self.corner(rng),
            3..=5 => self.staircase(rng, true),
            _ => {
                let phase = &self.phases[rng.below(PHASES)];
                if phase.is_empty() { self.setting.empty() } else { phase[rng.below(phase.len())].1 }
            }
        }
    }

    /// Any corner of settled blocks, and part of the chain that would settle one more.
    fn corner(&self, rng: &mut Rng) -> Grid {
        let Setting { columns, rows, largest, .. } = self.setting;
        let mut ranks = [[0_u8; Well::DEEPEST]; Well::WIDEST];
        let (mut heights, mut most) = ([0; Well::WIDEST], rows);
        for column in 0..columns - 1 {
            most = rng.below(most + 1);
            heights[column] = most;
            (0..most).for_each(|row| ranks[column][row] = self.setting.cap(column, row));
        }
        let is_next =
            |&column: &usize| heights[column] < if column == 0 { rows } else { heights[column - 1] };
        let next = Vec::from_iter((0..columns).filter(is_next));
        let mut column = next[rng.below(next.len())];
        let mut row = heights[column];
        for _ in 0..rng.below(columns + rows) {
            if row == rows || self.setting.cap(column, row) <= largest + 1 {
                break;
            }
            ranks[column][row] = self.setting.cap(column, row) - 1;
            // The chain goes right where the next column is high enough to carry it, and otherwise up.
            if column + 1 < columns && heights[column + 1] == row && !rng.one_in(4) {
                column += 1
            } else {
                row += 1
            }
        }
        Grid::new(columns, rows, |column, row| ranks[column][row])
    }

    /// Large blocks that fall away from the bottom left corner, mostly by one rank a step.
    ///
    /// A block reaches its cap only through one long chain, most easily down the last column and along the
    /// floor. Chance hardly ever lays that out, so a `primed` well has much of it in place.
    fn staircase(&self, rng: &mut Rng, primed: bool) -> Grid {
        let setting = &self.setting;
        let smallest = setting.largest + 2 + rng.below(3) as u8;
        let capped = rng.below(2) * rng.below(setting.columns - 1);
        let chain = if primed { 2 + rng.below(setting.columns + setting.rows - 3) } else { 0 };
        let mut ranks = [[0_u8; Well::DEEPEST]; Well::WIDEST];
        for column in 0..setting.columns {
            for row in 0..setting.rows {
                let left = column.checked_sub(1).map(|left| ranks[left][row]);
                let below = row.checked_sub(1).map(|below| ranks[column][below]);
                let link = setting.cap(column, row) - u8::from(column >= capped);
                let in_chain = (row == 0 || column + 1 == setting.columns) && column + row < chain;
                if in_chain && left != Some(link) && below != Some(0) {
                    ranks[column][row] = link;
                    continue;
                }
                let mut rank =
                    left.into_iter().chain(below).min().unwrap_or(setting.cap(0, 0) + 1).saturating_sub(1);
                while rank > 0 && rng.one_in(if primed { 2 } else { 3 }) {
                    rank -= 1;
                }
                ranks[column][row] = if rank >= smallest { rank } else { 0 };
            }
        }
        Grid::new(setting.columns, setting.rows, |column, row| ranks[column][row])
    }
}
