//! Ranks the slides of a position by searching deeper and deeper.

use std::sync::LazyLock;

use tinygames_core::twenty48::{Board, Direction};

use super::{
    fast_board::{self, FastBoard},
    layout::legal,
    network::Network,
    pace::Allowance,
    search::{Cache, FOUR, Search},
    sizes::with_size,
};
use crate::Meter;

/// No budget takes the search deeper than this.
const DEEPEST: u32 = 24;
/// Until this share of a budget is gone, every slide is searched, so that advice values them all well.
const BROAD: f64 = 0.01;
/// A slide this many times [`FastBoard::NOISE`] behind the best is searched no deeper.
const HOPELESS: f32 = 3.0;
/// Deeper search is `e` times less likely to overturn a lead each time the lead grows by this many times that noise.
const DOUBT: f32 = 0.7;

/// A review's effort: the boards to evaluate before it stops going deeper, and the depth at which it judges
/// luck. A large board needs less, and each level costs far more there.
pub const fn review_effort(size: usize) -> (u64, u32) {
    if size <= 4 { (1500, 1) } else { (150, 0) }
}

/// Whether advice should search no deeper than a review. On a large board or early in a game, so little risk is nearly
/// all far off, and more search would only reorder slides that are safe.
fn is_calm(size: usize, total: u64, risk: f32) -> bool {
    risk < 0.07 && (size > 4 || total < 512)
}

/// How hard to search.
#[derive(Clone, Copy)]
pub enum Effort {
    /// As far as a review, and then as far as the stake warrants, for only the slides that may be best.
    Play(Meter, Allowance),
    /// Every slide alike, until so many times a review's boards are evaluated.
    Fixed(u64),
}

/// The legal slides with their risks, the least first.
pub struct Ranking {
    pub slides: Vec<(Direction, f32)>,
    /// The same, as they stood when the search had gone as far as a review.
    pub reviewed: Vec<(Direction, f32)>,
    /// The boards evaluated.
    pub nodes: u64,
}

/// What the coach asks of the network of one board size.
pub trait Judge {
    /// Ranks the slides.
    fn rank(&self, board: &Board, cache: &mut Cache, effort: Effort) -> Ranking;

    /// How much less risk the tile that made `dealt` out of `slid` left than the average tile would have.
    fn luck(&self, slid: &Board, dealt: &Board) -> f32;
}

/// The judge of a board. Its network is read on first use.
pub fn of(board: &Board) -> &'static dyn Judge {
    with_size!(board.size(), F => {
        static NETWORK: LazyLock<Network<F>> = LazyLock::new(Network::trained);
        &*NETWORK
    })
}

/// The lead of the lesser of two risks, in log-odds, as a multiple of the network's noise.
fn lead<F: FastBoard>(less: f32, more: f32) -> f32 {
    let odds = |risk: f32| (risk + 1e-12) / (1.0 + 1e-6 - risk);
    (odds(more) / odds(less)).ln() / F::NOISE
}

impl<F: FastBoard> Judge for Network<F> {
    fn rank(&self, board: &Board, cache: &mut Cache, effort: Effort) -> Ranking {
        let start: F = fast_board::of(board);
        let (after, total) = (start.slides(), start.total());
        let mut slides: Vec<_> = legal(board).map(|direction| (direction, 0.0)).collect();
        let (mut nodes, mut last_pass, mut searched) = (0, slides.len() as u64, slides.len());
        let (mut reviewed, (review_nodes, _)) = (Vec::new(), review_effort(F::SIZE));
        if slides.is_empty() {
            return Ranking { slides, reviewed, nodes };
        }
        for depth in 1..=DEEPEST {
            let mut search = Search::new(self, cache, total, depth);
            let before = slides[0].1;
            let (deeper, left) = slides.split_at_mut(searched);
            for (direction, risk) in deeper.iter_mut() {
                *risk = search.after_slide(after[*direction as usize]);
            }
            // Those left out keep their chance of lasting, as a share of the best slide's.
            let least = deeper.iter().fold(1.0, |least: f32, &(_, risk)| least.min(risk));
            for (_, risk) in left {
                *risk = least + (1.0 - least) * (*risk - before) / (1.0 - before);
            }
            slides.sort_by(|a, b| a.1.total_cmp(&b.1).then((a.0 as u8).cmp(&(b.0 as u8))));

            nodes += search.nodes;
            let growth = (search.nodes as f64 / last_pass.max(1) as f64).clamp(2.0, 30.0);
            last_pass = search.nodes;
            let is_last = depth == DEEPEST || F::is_landing(total + 2 * u64::from(depth));
            if reviewed.is_empty() {
                if nodes < review_nodes && !is_last {
                    continue;
                }
                reviewed = slides.clone();
            }
            let enough = match effort {
                Effort::Fixed(times) => nodes >= times * review_nodes,
                Effort::Play(..) if is_calm(F::SIZE, total, reviewed[0].1) => true,
                Effort::Play(meter, allowance) => {
                    let (spent, best) = (meter.spent(nodes), slides[0].1);
                    let broad = spent * growth < BROAD;
                    let rivals =
                        slides.iter().filter(|&&(_, risk)| broad || lead::<F>(best, risk) < HOPELESS);
                    searched = rivals.count();
                    let doubt =
                        slides.get(1).map_or(0.0, |&(_, risk)| (-lead::<F>(best, risk) / DOUBT).exp());
                    !broad && (searched < 2 || spent * growth > allowance.at(best * doubt))
                }
            };
            if enough || is_last {
                break;
            }
        }
        Ranking { slides, reviewed, nodes }
    }

    fn luck(&self, slid: &Board, dealt: &Board) -> f32 {
        let start: F = fast_board::of(slid);
        let (mut cache, (_, depth)) = (Cache::default(), review_effort(F::SIZE));
        let mut risk = |cell, rank| {
            Search::new(self, &mut cache, start.total(), depth).before_slide(start.with(cell, rank))
        };
        let new = (0..).zip(slid.cells()).find_map(|(place, cell)| {
            dealt.get(cell).filter(|_| slid.get(cell).is_none()).map(|tile| (place, tile.rank()))
        });
        let Some((cell, rank)) = new else { return 0.0 };
        let sum: f32 = start.gaps().map(|cell| (1.0 - FOUR) * risk(cell, 1) + FOUR * risk(cell, 2)).sum();
        sum / start.gaps().len() as f32 - risk(cell, rank)
    }
}
