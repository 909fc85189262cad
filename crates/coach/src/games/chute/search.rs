//! Expectimax over the preview.
//!
//! A player chooses a column knowing the block after it. So a well is valued for every block that may be in
//! hand at once, and a position is worth the mean, over the block to be shown, of the best well for that block.

use tinygames_core::{
    Chute,
    chute::{View, Well},
};

use super::{
    grid::Grid,
    judge::{Judge, LOST},
    setting::{ByBlock, KINDS, Setting},
};
use crate::{BadView, Budget, Meter};

/// A review values every column to this depth, so that a poor move is measured as carefully as the best.
pub const REVIEW: u8 = 1;
/// So many drops are seen by every search, and are no estimate.
pub const SEEN: f32 = 3.0;
/// Deeper than any budget reaches while there is a real choice.
const DEEPEST: u8 = 16;
/// A pass is given up at this share of the budget.
const HARD_END: f64 = 2.0;
/// The wells judged between looks at the clock.
const LOOK_EVERY: u64 = 512;

/// A position to search.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Position {
    /// Its size and deal.
    pub setting: Setting,
    /// The well.
    pub grid: Grid,
    /// The rank of the block in hand.
    pub hand: u8,
    /// The rank of the block after it.
    pub next: u8,
}

impl Position {
    /// The position in a view. The rules allow no block so large that a well full of them overflows a [`Grid`].
    pub fn of(view: &View) -> Result<Self, BadView> {
        BadView::check::<Chute>(view)?;
        let setting = Setting::from(&view.options);
        let rank = |column: usize, row: usize| view.well[column].get(row).map_or(0, |block| block.rank());
        let grid = Grid::new(setting.columns, setting.rows, rank);
        Ok(Self { setting, grid, hand: view.hand.rank(), next: view.next.rank() })
    }
}

/// What a search finds for a drop into an open column.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outlook {
    /// The column, from 0.
    pub column: usize,
    /// The drops expected from here on, this one included.
    pub drops: f32,
    /// What each block that may be shown next would add to that. The mean over the deal is zero.
    pub luck: ByBlock,
}

impl Outlook {
    /// Its drops that lie beyond those [`SEEN`].
    pub fn unseen(&self) -> f32 {
        (self.drops - SEEN).max(0.0)
    }

    /// The same with so many times those drops.
    pub fn scaled(&self, scale: f32) -> Self {
        Self {
            drops: self.drops.min(SEEN) + scale * self.unseen(),
            luck: self.luck.map(|luck| scale * luck),
            ..*self
        }
    }
}

/// What a search under a budget finds.
#[derive(Debug, Clone, PartialEq)]
pub struct Findings {
    /// At the depth of a review, which it always reaches.
    pub reviewed: Vec<Outlook>,
    /// In the end.
    pub deepest: Vec<Outlook>,
}

#[derive(Clone, Copy)]
struct Node<M> {
    grid: Grid,
    memo: M,
}

struct Search<'a, J> {
    judge: &'a J,
    setting: &'a Setting,
    meter: Option<Meter>,
    nodes: u64,
    next_look: u64,
    stopped: bool,
}

/// The well that each open column leads to.
type Wells<J> = Vec<(usize, Node<<J as Judge>::Memo>)>;

impl<'a, J: Judge> Search<'a, J> {
    fn start(judge: &'a J, position: &'a Position) -> (Self, Wells<J>) {
        let Position { setting, grid, hand, .. } = position;
        let mut search = Self { judge, setting, meter: None, nodes: 0, next_look: 0, stopped: false };
        let root = Node { grid: *grid, memo: judge.memo(grid) };
        let open = (0..setting.columns).filter(|&column| grid.is_open(column));
        let wells = open.map(|column| (column, search.child(&root, column, *hand))).collect();
        (search, wells)
    }

    #[inline]
    fn child(&mut self, node: &Node<J::Memo>, column: usize, rank: u8) -> Node<J::Memo> {
        self.nodes += 1;
        let grid = node.grid.dropped(column, rank);
        Node { memo: self.judge.follow(&node.grid, &node.memo, &grid), grid }
    }

    #[inline]
    fn rate(&self, node: &Node<J::Memo>) -> ByBlock {
        if node.grid.is_full() { [LOST; KINDS] } else { self.judge.rate(&node.grid, &node.memo) }
    }

    /// The drops expected with this block in hand, for each block that may be shown after it.
    fn drops(&mut self, node: &Node<J::Memo>, hand: u8, depth: u8) -> ByBlock {
        if node.grid.is_full() || self.must_stop() {
            return [0.0; KINDS];
        }
        let open = (0..self.setting.columns).filter(|&column| node.grid.is_open(column));
        if depth == 0 {
            // All these wells have the same mass, so the best rating is the most drops.
            let mut best = [LOST; KINDS];
            for column in open {
                let child = self.child(node, column, hand);
                let ratings = self.rate(&child);
                best = std::array::from_fn(|k| if ratings[k] > best[k] { ratings[k] } else { best[k] });
            }
            let mass = node.grid.mass() + (1 << hand);
            return best.map(|rating| 1.0 + self.judge.drops(self.setting, mass, rating));
        }
        let mut children = [None; Well::WIDEST];
        let mut ratings = [[f32::MIN; KINDS]; Well::WIDEST];
        for column in open {
            let child = self.child(node, column, hand);
            // Two columns often settle to the same well.
            if !children.iter().flatten().any(|other: &Node<_>| other.grid == child.grid) {
                ratings[column] = self.rate(&child);
                children[column] = Some(child);
            }
        }
        let mut drops = [1.0_f32; KINDS];
        for (kind, drops) in drops.iter_mut().enumerate().take(self.setting.largest.into()) {
            let mut ratings = ratings.map(|ratings| ratings[kind]);
            let least = ratings[highest(&ratings)] - J::MARGIN;
            for _ in 0..J::WIDTH {
                let column = highest(&ratings);
                let Some(child) = children[column].as_ref().filter(|_| ratings[column] >= least) else {
                    break;
                };
                ratings[column] = f32::MIN;
                let after = self.drops(child, kind as u8 + 1, depth - 1);
                *drops = drops.max(1.0 + self.setting.expect(&after));
            }
        }
        drops
    }

    fn must_stop(&mut self) -> bool {
        if self.nodes >= self.next_look {
            self.next_look = self.nodes + LOOK_EVERY;
            self.stopped = self.spent() >= HARD_END;
        }
        self.stopped
    }

    fn spent(&self) -> f64 {
        self.meter.map_or(0.0, |meter| meter.spent(self.nodes))
    }

    /// Values these columns. Those that settle to the same well are searched once.
    fn pass(&mut self, wells: &[(usize, Node<J::Memo>)], next: u8, depth: u8) -> Vec<Outlook> {
        let mut outlooks: Vec<Outlook> = Vec::with_capacity(wells.len());
        for (column, node) in wells {
            let twin = wells.iter().zip(&outlooks).find(|((_, other), _)| other.grid == node.grid);
            let outlook = twin.map(|(_, &twin)| Outlook { column: *column, ..twin }).unwrap_or_else(|| {
                let after = self.drops(node, next, depth);
                let mean = self.setting.expect(&after);
                Outlook { column: *column, drops: 1.0 + mean, luck: after.map(|drops| drops - mean) }
            });
            outlooks.push(outlook);
        }
        // The sort is stable, so ties keep their order.
        outlooks.sort_by(|a, b| b.drops.total_cmp(&a.drops));
        outlooks
    }

    fn deepen(&mut self, mut wells: Wells<J>, next: u8, budget: Budget) -> Findings {
        let meter = budget.start();
        // The shallow pass serves only to tell how fast the passes grow.
        self.pass(&wells, next, REVIEW - 1);
        let shallow = self.nodes;
        let reviewed = self.pass(&wells, next, REVIEW);
        let (mut outlooks, mut last_nodes) = (reviewed.clone(), self.nodes - shallow);
        let mut growth = last_nodes as f64 / shallow.max(1) as f64;
        self.meter = Some(meter);
        for depth in REVIEW + 1..=DEEPEST {
            let searched = wells.len();
            let contenders = contenders(&outlooks[..searched], depth);
            wells.retain(|(column, _)| outlooks[..contenders].iter().any(|kept| kept.column == *column));
            let likely_nodes = last_nodes as f64 * growth * contenders as f64 / searched as f64;
            let likely_end = self.spent() * (1.0 + likely_nodes / self.nodes as f64);
            if wells.iter().all(|(_, node)| node.grid == wells[0].1.grid) || likely_end > 1.0 {
                break;
            }
            let before = self.nodes;
            let deeper = self.pass(&wells, next, depth);
            if self.stopped || self.nodes == before {
                break;
            }
            growth *= (self.nodes - before) as f64 / likely_nodes.max(1.0);
            last_nodes = self.nodes - before;
            // The columns left behind keep their proportion to the best, and stay below the contenders.
            let (scale, last) = (deeper[0].drops / outlooks[0].drops, deeper[contenders - 1].drops);
            for outlook in &mut outlooks[contenders..] {
                outlook.drops = (outlook.drops * scale).min(last).max(1.0);
            }
            outlooks[..contenders].copy_from_slice(&deeper);
        }
        Findings { reviewed, deepest: outlooks }
    }
}

/// The place of the first of the highest ratings.
fn highest(ratings: &[f32]) -> usize {
    (1..ratings.len()).fold(0, |best, place| if ratings[place] > ratings[best] { place } else { best })
}

/// How many of these outlooks, best first, are worth a pass at this depth.
fn contenders(outlooks: &[Outlook], depth: u8) -> usize {
    let (most, behind) = if depth == REVIEW + 1 { (3, 0.05) } else { (2, 0.02) };
    outlooks.iter().take(most).filter(|outlook| outlook.drops >= outlooks[0].drops * (1.0 - behind)).count()
}

/// The outlook of every open column, best first, to so many drops past the two that are known.
pub fn search<J: Judge>(judge: &J, position: &Position, depth: u8) -> Vec<Outlook> {
    let (mut search, wells) = Search::start(judge, position);
    search.pass(&wells, position.next, depth)
}

/// The same, deeper and deeper while the budget lasts, leaving behind the columns that are clearly worse.
pub fn deepen<J: Judge>(judge: &J, position: &Position, budget: Budget) -> Findings {
    let (mut search, wells) = Search::start(judge, position);
    search.deepen(wells, position.next, budget)
}

/// The most drops that a search can find. The two known blocks may be smaller than the mean, and so fit besides.
pub fn most_drops<J: Judge>(position: &Position) -> f64 {
    f64::from(J::reach(&position.setting, position.grid.mass()) + 2.0)
}
