//! 2048 on 3 × 3, solved exactly.
//!
//! A new tile adds 2 or 4 to the sum of the tiles, and a slide keeps it. So the boards of one sum form a layer, which
//! leads only to the next two. They are listed forward, and valued backward.

use rustc_hash::FxHashMap;
use tinygames_coach::games::twenty48::{board3::Board3, fast_board::FastBoard, network::FADE, search::FOUR};

/// What perfect play makes of a board that has just slid. Each figure has the play that is best for it.
#[derive(Debug, Clone, Copy, Default)]
struct Worth {
    /// The points that its tiles took to build from 2s, and those still to come.
    points: f32,
    /// The risk, as the coach's network has it.
    risk: f32,
}

/// A board that play may have the choice of.
pub struct Visit {
    /// The board after the slide, as its least image.
    pub board: Board3,
    /// Its risk under perfect play.
    pub risk: f32,
    /// How much it matters.
    pub weight: f32,
}

/// A slide is half as near as the best if it gives up this share of its safety.
const NEAR: f32 = 0.01;
/// Play is not followed from a board that it makes less often than this.
const UNLIKELY: f32 = 1e-12;

type Layer = FxHashMap<Board3, Worth>;

/// The points that it takes to build these tiles from 2s. A slide scores what it adds to this.
fn built(board: Board3) -> f32 {
    (0..9).map(|cell| f32::from(board.rank(cell).saturating_sub(1)) * (1 << board.rank(cell)) as f32).sum()
}

/// The boards that a slide can leave, each as its least image.
fn slides(board: Board3) -> impl Iterator<Item = Board3> {
    board.slides().into_iter().filter(move |&after| after != board).map(Board3::least)
}

/// Each board that a new tile can make, with the tile's rank and its chance.
fn dealt(board: Board3) -> impl Iterator<Item = (Board3, usize, f32)> {
    let share = 1.0 / board.gaps().len() as f32;
    board.gaps().flat_map(move |cell| {
        [(board.with(cell, 1), 1, share * (1.0 - FOUR)), (board.with(cell, 2), 2, share * FOUR)]
    })
}

/// Every board that play can leave, with its worth. It takes about 1 GB.
pub struct Solved {
    /// By half the sum of the tiles.
    layers: Vec<Layer>,
}

impl Solved {
    /// Solves the game.
    pub fn solve() -> Self {
        let mut layers = vec![Layer::default(); 3];
        for (board, layer, _) in dealt(Board3::default()) {
            layers[layer].insert(board.least(), Worth::default());
        }
        let mut layer = 1;
        while layers[layer..].iter().any(|boards| !boards.is_empty()) {
            layers.push(Layer::default());
            let (earlier, later) = layers.split_at_mut(layer + 1);
            for (board, rank, _) in earlier[layer].keys().flat_map(|&board| dealt(board)) {
                later[rank - 1].extend(slides(board).map(|after| (after, Worth::default())));
            }
            layer += 1;
        }
        for layer in (0..layer).rev() {
            let (earlier, later) = layers.split_at_mut(layer + 1);
            for (&board, worth) in &mut earlier[layer] {
                for (board, rank, chance) in dealt(board) {
                    let best = slides(board)
                        .map(|after| later[rank - 1][&after])
                        .reduce(|a, b| Worth { points: a.points.max(b.points), risk: a.risk.min(b.risk) })
                        .unwrap_or_else(|| Worth { points: built(board), risk: 1.0 });
                    // A 4 that is dealt scores nothing.
                    worth.points += chance * (best.points - if rank == 2 { 4.0 } else { 0.0 });
                    worth.risk += FADE * chance * best.risk;
                }
            }
        }
        Self { layers }
    }

    fn worth(&self, board: Board3) -> Worth {
        self.layers[board.total() as usize / 2][&board.least()]
    }

    /// The risk of a 3 × 3 board that play has just slid to.
    pub fn risk(&self, board: impl FastBoard) -> f32 {
        self.worth((0..9).fold(Board3::default(), |tight, cell| tight.with(cell, board.rank(cell)))).risk
    }

    /// For each slide that a board allows, the points of it and of perfect play after it.
    pub fn points(&self, board: Board3) -> [Option<f32>; 4] {
        board.slides().map(|after| (after != board).then(|| self.worth(after).points - built(board)))
    }

    /// Each board that a slide is at all likely to leave. It is the choice that matters, and not only the slide chosen,
    /// so every slide counts by its nearness to the best. Play strays by that nearness too.
    pub fn visits(&self) -> Vec<Visit> {
        // For each board, the chance that play makes it, and how much it matters.
        let mut layers = vec![FxHashMap::<Board3, [f32; 2]>::default(); self.layers.len()];
        for (board, layer, chance) in dealt(Board3::default()) {
            layers[layer].entry(board.least()).or_default()[0] += chance;
        }
        let mut visits = Vec::new();
        for layer in 0..layers.len() {
            for (board, [made, weight]) in std::mem::take(&mut layers[layer]) {
                visits.push(Visit { board, risk: self.layers[layer][&board].risk, weight });
                for (board, rank, chance) in dealt(board).filter(|_| made > UNLIKELY) {
                    let risk = |after| (after, self.layers[layer + rank][&after].risk);
                    let risks = Vec::from_iter(slides(board).map(risk));
                    let least = risks.iter().fold(1.0, |least: f32, &(_, risk)| least.min(risk));
                    let nearness = |risk: f32| 1.0 / (1.0 + (risk - least) / (1.001 - least) / NEAR);
                    let all: f32 = risks.iter().map(|&(_, risk)| nearness(risk)).sum();
                    for (after, risk) in risks {
                        let sums = layers[layer + rank].entry(after).or_default();
                        let weight = made * chance * nearness(risk);
                        *sums = [sums[0] + weight / all, sums[1] + weight];
                    }
                }
            }
        }
        visits
    }

    /// The mean score of perfect play.
    pub fn mean_score(&self) -> f32 {
        let to_come = |board| self.worth(board).points - built(board);
        dealt(Board3::default()).map(|(board, _, chance)| chance * to_come(board)).sum()
    }
}
