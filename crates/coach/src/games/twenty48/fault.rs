//! Why a slide is poor.

use tinygames_core::{
    Tile,
    twenty48::{Board, Direction},
};

use super::{
    habits::{self, ORDER},
    layout::{
        Place, chance_that, neighbourhoods, notable, place, slid, successors, sudden_end, within_reach,
    },
};

/// Smaller tiles than this come and go too fast for their order to matter.
const ORDERED: u64 = 8;
/// A smaller chance than this of being forced out of a corner is not mentioned.
const LIKELY_ENOUGH: f64 = 0.1;

/// A poor slide, beside the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fault {
    pub played: Direction,
    pub best: Direction,
    pub flaw: Flaw,
}

/// The plainest way in which the slide played leaves a worse board than the best one does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Flaw {
    /// The new tile is likelier to end the game. These are the two chances, in percent.
    SuddenEnd { played: u8, best: u8 },
    /// The largest tile ends in no corner. `was` says whether it had one.
    OutOfCorner { tile: Tile, was: bool },
    /// The largest tile ends on no edge.
    OffTheEdge(Tile),
    /// With this chance, in percent, every next slide takes the largest tile from its corner.
    ForcedOut { tile: Tile, chance: u8 },
    /// It does not make this tile.
    MissedJoin(Tile),
    /// It lines up no pair to make this tile with the next slide.
    MissedPair(Tile),
    /// It leaves no tile of half its value beside this one.
    Parted(Tile),
    /// It shuts this tile in among larger ones.
    ShutIn(Tile),
    /// It leaves fewer cells free.
    Crowded { played: usize, best: usize },
    /// It leaves the tiles further from running down in size from the corner.
    Disordered,
    /// None of those: the harm shows only some moves later.
    Later,
}

impl Flaw {
    /// The ids of the themes.
    pub const THEMES: &[&str] = &["corner", "order", "joins", "room", "planning", "pairs"];

    /// Which of them it is of.
    pub fn theme(self) -> &'static str {
        Self::THEMES[match self {
            Self::OutOfCorner { .. } | Self::OffTheEdge(_) | Self::ForcedOut { .. } => 0,
            Self::Parted(_) | Self::ShutIn(_) | Self::Disordered => 1,
            Self::MissedJoin(_) => 2,
            Self::SuddenEnd { .. } | Self::Crowded { .. } => 3,
            Self::Later => 4,
            Self::MissedPair(_) => 5,
        }]
    }

    /// Compares two legal slides.
    pub fn of(board: &Board, played: Direction, best: Direction) -> Self {
        let [risk, least] = [played, best].map(|direction| percent(sudden_end(board, direction)));
        if risk > least {
            return Self::SuddenEnd { played: risk, best: least };
        }
        let [(worse, made), (better, missed)] = [played, best].map(|direction| slid(board, direction));
        corner(board, &worse, &better).unwrap_or_else(|| {
            // Each has a weight, about the rank of the tiles at stake, and the heaviest is given as the reason.
            let flaws = [join(&worse, &made, &missed), pair(&worse, &better, &made), parted(&worse, &better)];
            let flaws =
                flaws.into_iter().chain([shut_in(&worse, &better), crowded(&worse, &better)]).flatten();
            let [order, best_order] = [played, best].map(|mv| habits::merits(board, mv)[ORDER]);
            let flaws = flaws.chain((order < best_order).then_some((0, Self::Disordered)));
            flaws.rev().max_by_key(|&(weight, _)| weight).map_or(Self::Later, |(_, flaw)| flaw)
        })
    }
}

fn percent(chance: f64) -> u8 {
    (100.0 * chance).round() as u8
}

fn corner(board: &Board, worse: &Board, better: &Board) -> Option<Flaw> {
    let tile = notable(better).filter(|&tile| worse.largest() == Some(tile))?;
    let cornered = |board: &Board| place(board, tile) == Place::Corner;
    let is_forced = |dealt: &Board| successors(dealt).map(|next| cornered(&next)).max() == Some(false);
    match (place(worse, tile), place(better, tile)) {
        (Place::Corner, Place::Corner) => {
            let chance = chance_that(worse, is_forced);
            let only_here = chance >= LIKELY_ENOUGH && chance_that(better, is_forced) == 0.0;
            only_here.then(|| Flaw::ForcedOut { tile, chance: percent(chance) })
        }
        (_, Place::Corner) => Some(Flaw::OutOfCorner { tile, was: cornered(board) }),
        (Place::Middle, Place::Edge) => Some(Flaw::OffTheEdge(tile)),
        _ => None,
    }
}

/// A join that can still be made next time weighs less.
fn join(worse: &Board, made: &[Tile], missed: &[Tile]) -> Option<(u8, Flaw)> {
    let &tile = missed.iter().max().filter(|&tile| Some(tile) > made.iter().max())?;
    let put_off = within_reach(worse).contains(&tile);
    Some((tile.rank() - u8::from(put_off), Flaw::MissedJoin(tile)))
}

fn pair(worse: &Board, better: &Board, made: &[Tile]) -> Option<(u8, Flaw)> {
    let reached = within_reach(worse);
    let lost =
        within_reach(better).into_iter().filter(|tile| !reached.contains(tile) && !made.contains(tile));
    lost.max().map(|tile| (tile.rank(), Flaw::MissedPair(tile)))
}

fn parted(worse: &Board, better: &Board) -> Option<(u8, Flaw)> {
    let half = |tile: Tile| Tile::from_rank(tile.rank() - 1).filter(|half| half.value() >= ORDERED);
    let linked = |board| {
        let halves = neighbourhoods(board)
            .filter(|(tile, beside)| half(*tile).is_some() && beside.contains(&half(*tile)));
        halves.map(|(tile, _)| tile).collect::<Vec<_>>()
    };
    let (kept, has) = (linked(worse), |tile| worse.cells().any(|cell| worse.get(cell) == tile));
    let lost = linked(better)
        .into_iter()
        .filter(|&tile| !kept.contains(&tile) && has(Some(tile)) && has(half(tile)));
    lost.max().map(|tile| (tile.rank() - 1, Flaw::Parted(tile)))
}

/// It weighs as much as the smallest of the tiles around it.
fn shut_in(worse: &Board, better: &Board) -> Option<(u8, Flaw)> {
    let shut = |board| {
        let walls =
            neighbourhoods(board).filter_map(|(tile, beside)| Some((beside.into_iter().min()??, tile)));
        walls.filter(|&(wall, tile)| wall > tile).collect::<Vec<_>>()
    };
    let anyway = shut(better);
    let only_here = shut(worse).into_iter().filter(|(_, tile)| anyway.iter().all(|(_, other)| other != tile));
    only_here
        .max()
        .filter(|(wall, _)| wall.value() >= ORDERED)
        .map(|(wall, tile)| (wall.rank() + 1, Flaw::ShutIn(tile)))
}

/// A cell matters more the fewer there are.
fn crowded(worse: &Board, better: &Board) -> Option<(u8, Flaw)> {
    let [played, best] = [worse, better].map(|board| board.empty_cells().len());
    (best > played)
        .then(|| ((2 + best - played + usize::from(played <= 2)) as u8, Flaw::Crowded { played, best }))
}
