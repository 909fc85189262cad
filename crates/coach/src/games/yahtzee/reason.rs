//! Why a move is best, and the account of a game.

use serde::{Deserialize, Serialize};
use tinygames_core::yahtzee::{Card, Category, Dice, Hold, Move};

use super::{
    lattice::{Counts, kept},
    turn::Ending,
};
use crate::review::Totals;

/// A box is named as the aim of a hold only if it brings at least this share of what the main box brings.
const WORTH_NAMING: f64 = 0.2;

/// What the best move is for, and how it compares with the next best.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Reason {
    /// The move.
    pub best: Move,
    /// What it earns or is played for, if anything stands out.
    pub purpose: Option<Purpose>,
    /// The comparison.
    pub margin: Margin,
}

/// What a move earns or is played for.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Purpose {
    /// Filling the box earns this bonus.
    Bonus(u32),
    /// The hold has a `chance`, from 0 to 1, of what a box asks for. In an upper box that is at least `count` dice.
    Goal { category: Category, count: u8, chance: f64 },
    /// The hold brings `mean` points in the box that it is most for.
    Mean { category: Category, mean: f64 },
}

/// The next best move, beside the best.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Margin {
    /// The turn has not begun, and perfect play from here averages this score.
    Opening(f64),
    /// There is none.
    OnlyMove,
    /// It is as good.
    Level(Move),
    /// It is worth this many points less.
    Ahead(Move, f64),
}

/// Luck and skill in whole points, rounded so that a reader who adds them up gets the score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// What perfect play averages.
    pub baseline: i32,
    /// What the dice gave, or took.
    pub luck: i32,
    /// What the choices cost.
    pub cost: i32,
    /// Whether they cost nothing at all, even before rounding.
    pub flawless: bool,
    /// Whether the game has ended.
    pub over: bool,
}

impl Account {
    pub(super) fn of(totals: &Totals, over: bool) -> Self {
        let Totals { baseline, luck, mistakes } = *totals;
        let [score, baseline, cost] =
            [baseline + luck - mistakes, baseline, mistakes].map(|points| points.round() as i32);
        Self { baseline, luck: score - baseline + cost, cost, flawless: mistakes == 0.0, over }
    }
}

/// The bonus that filling a box earns, if any.
pub fn bonus(card: &Card, dice: &Dice, category: Category) -> Option<Purpose> {
    let mut after = *card;
    let points = after.fill(dice, category).ok()?;
    let extra = after.total() - card.total() - u32::from(points);
    (extra > 0).then_some(Purpose::Bonus(extra))
}

/// What a hold is played for. `endings` are the turn's.
pub fn aim(card: &Card, dice: &Dice, hold: Hold, endings: &[Ending]) -> Option<Purpose> {
    let (mut brings, mut used) = ([0.0; Category::COUNT], [0.0; Category::COUNT]);
    for &Ending { dice, category, chance } in endings {
        brings[category as usize] += chance * f64::from(card.offer(&dice, category).unwrap_or(0));
        used[category as usize] += chance;
    }
    let mut boxes = Category::ALL;
    boxes.sort_by(|&a, &b| brings[b as usize].total_cmp(&brings[a as usize]));
    let (main, counts) = (boxes[0] as usize, kept(dice, hold));
    let named = boxes.iter().take_while(|&&category| brings[category as usize] > WORTH_NAMING * brings[main]);
    let mut goals = named.filter_map(|&category| {
        let (count, least) = goal(category, &counts)?;
        let met = endings.iter().filter(|ending| category.pays(&ending.dice, card.rules, false) >= least);
        let chance: f64 = met.map(|ending| ending.chance).sum();
        (1e-9..0.995).contains(&chance).then_some(Purpose::Goal { category, count, chance })
    });
    goals.next().or_else(|| {
        let mean = (brings[main] > 0.0).then(|| brings[main] / used[main])?;
        Some(Purpose::Mean { category: boxes[0], mean })
    })
}

/// The dice of its face that count as success in a box, and the least that success pays. Chance has no such thing.
fn goal(category: Category, kept: &Counts) -> Option<(u8, u8)> {
    let Some(face) = category.face() else { return (category != Category::Chance).then_some((0, 1)) };
    let count = (kept[face.index()] + 1).max(3);
    Some((count, count * face.pips()))
}
