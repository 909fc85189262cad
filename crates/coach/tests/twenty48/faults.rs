//! Why a slide is poor: each theme on a board built for it, and each flaw against the rules.

use std::{collections::HashSet, mem::discriminant};

use tinygames_coach::games::twenty48::{Flaw, Reason};
use tinygames_core::twenty48::{
    Cell,
    Direction::{Down, Left, Right, Up},
    Event,
};

use super::*;

#[test]
fn each_theme_is_told_on_a_board_built_for_it() {
    let cases = [
        (
            [[4, 2, 256, 512], [2, 32, 128, 2], [2, 16, 4, 4], [2, 8, 2, 0]],
            Down,
            "corner",
            "Sliding down pulls the 512 out of its corner; sliding left keeps it in a corner.",
        ),
        (
            [[8, 16, 512, 0], [16, 16, 256, 2], [2, 32, 4, 0], [2, 4, 2, 0]],
            Left,
            "order",
            "Sliding left leaves the 256 away from the 512; after sliding down they are side by side, in order.",
        ),
        (
            [[0, 0, 2, 4], [2, 8, 4, 8], [4, 256, 256, 4], [2, 16, 4, 2]],
            Up,
            "joins",
            "Sliding up passes up joining two 256s; sliding left makes 512 of them.",
        ),
        (
            [[16, 8, 2, 2], [4, 32, 8, 4], [128, 64, 16, 8], [2, 128, 2, 16]],
            Left,
            "room",
            "Sliding left ends the game at once 90% of the time; after sliding right there is always \
             another move.",
        ),
        (
            [[2, 8, 4, 0], [4, 16, 2, 2], [2, 8, 16, 0], [32, 64, 128, 2]],
            Left,
            "planning",
            "Sliding left does no harm at once, but sliding up leaves the tiles easier to join over the next \
             few moves.",
        ),
        (
            [[0, 0, 0, 4], [2, 0, 0, 8], [2, 8, 16, 32], [8, 64, 32, 4]],
            Down,
            "pairs",
            "Sliding down leaves no two 8s ready to join; sliding left lines a pair up for the next move.",
        ),
    ];
    let mut coach = Twenty48Coach::default();
    assert_eq!(cases.map(|(_, _, theme, _)| theme), Twenty48Coach::THEMES);
    for (rows, played, theme, why) in cases {
        let view = view(rows);
        let appraisal = coach.appraise(&view, played).unwrap();
        let fault = coach.fault(&view, played, appraisal.best.mv).unwrap();
        assert!(appraisal.merit.grade.is_poor(), "{theme}");
        assert_eq!((Twenty48Coach::theme(&fault), &*Twenty48::why(&view, &fault).to_string()), (theme, why));
    }
}

/// A board after a slide, as the rules play it.
struct Slid {
    board: Board,
    made: Vec<Tile>,
}

impl Slid {
    fn new(board: &Board, direction: Direction) -> Option<Self> {
        let mut made = Vec::new();
        let (board, _) = board.slide_with_events(direction, &mut |event| {
            if let Event::Joined { value, .. } = event {
                made.push(value);
            }
        })?;
        Some(Self { board, made })
    }

    fn next(&self) -> Vec<Self> {
        [Up, Down, Left, Right].into_iter().filter_map(|mv| Self::new(&self.board, mv)).collect()
    }

    /// The chance, in percent, that something is true once a tile is dealt.
    fn percent(&self, holds: impl Fn(&Self) -> bool) -> u8 {
        let gaps = self.board.empty_cells();
        let tiles = [vec![Tile::TWO; 9], vec![Tile::FOUR]].concat();
        let held =
            gaps.iter().flat_map(|&gap| tiles.iter().map(move |&tile| (gap, tile))).filter(|&(gap, tile)| {
                let mut board = self.board;
                board.set(gap, Some(tile));
                holds(&Self { board, made: Vec::new() })
            });
        (10.0 * held.count() as f64 / gaps.len() as f64).round() as u8
    }

    /// For each tile of this value, what is beside it.
    fn around(&self, tile: Tile) -> Vec<Vec<Option<Tile>>> {
        let beside = |Cell { row, column }| {
            let cells = [
                (row.wrapping_sub(1), column),
                (row + 1, column),
                (row, column.wrapping_sub(1)),
                (row, column + 1),
            ];
            let inside = cells.into_iter().filter(|&(row, column)| row.max(column) < self.board.size());
            inside.map(|(row, column)| self.board.get(Cell { row, column })).collect()
        };
        self.board.cells().filter(|&cell| self.board.get(cell) == Some(tile)).map(beside).collect()
    }

    /// The fewest neighbours that a largest tile has: 2 in a corner, and 3 on an edge.
    fn sides(&self, least: Tile) -> usize {
        [least, least.doubled()]
            .iter()
            .flat_map(|&tile| self.around(tile))
            .map(|cells| cells.len())
            .min()
            .unwrap()
    }
}

fn is_true(flaw: Flaw, before: Board, [played, best]: [Slid; 2]) -> bool {
    let only_best = |holds: &dyn Fn(&Slid) -> bool| holds(&best) && !holds(&played);
    let both = |figure: &dyn Fn(&Slid) -> usize| [figure(&played), figure(&best)];
    match flaw {
        Flaw::SuddenEnd { played, best } => {
            played > best
                && both(&|slid| slid.percent(|dealt| dealt.next().is_empty()).into())
                    == [played, best].map(usize::from)
        }
        Flaw::OutOfCorner { tile, was } => {
            let before = Slid { board: before, made: Vec::new() };
            only_best(&|slid| slid.sides(tile) == 2)
                && was == before.around(tile).iter().any(|cells| cells.len() == 2)
        }
        Flaw::OffTheEdge(tile) => both(&|slid| slid.sides(tile)) == [4, 3],
        Flaw::ForcedOut { tile, chance } => {
            let is_forced = |dealt: &Slid| dealt.next().iter().map(|next| next.sides(tile)).min() > Some(2);
            both(&|slid| slid.percent(is_forced).into()) == [chance.into(), 0]
        }
        Flaw::MissedJoin(tile) => only_best(&|slid| slid.made.contains(&tile)),
        Flaw::MissedPair(tile) => only_best(&|slid| slid.next().iter().any(|next| next.made.contains(&tile))),
        Flaw::Parted(tile) => {
            only_best(&|slid| slid.around(tile).concat().contains(&Tile::from_rank(tile.rank() - 1)))
        }
        Flaw::ShutIn(tile) => only_best(&|slid| {
            slid.around(tile).iter().all(|cells| cells.iter().any(|&cell| cell <= Some(tile)))
        }),
        Flaw::Crowded { played, best } => {
            played < best && both(&|slid| slid.board.empty_cells().len()) == [played, best]
        }
        Flaw::Disordered | Flaw::Later => played.board.empty_cells().len() >= best.board.empty_cells().len(),
    }
}

#[test]
fn every_flaw_that_is_told_is_true() {
    let mut kinds = HashSet::new();
    for seed in 0..12 {
        play(&mut start(3 + seed as usize % 3, seed), 200, |view| {
            for (played, best) in
                slides(view).iter().flat_map(|&(a, _)| slides(view).into_iter().map(move |(b, _)| (a, b)))
            {
                let flaw = Flaw::of(&view.board, played, best);
                let slid = [played, best].map(|mv| Slid::new(&view.board, mv).unwrap());
                assert!(
                    is_true(flaw, view.board, slid),
                    "{flaw:?}: {played}, not {best}, on {:?}",
                    view.board.rows()
                );
                kinds.insert(discriminant(&flaw));
            }
            greedy(view)
        });
    }
    assert_eq!(kinds.len(), 11);
}

#[test]
fn a_hint_rings_the_tiles_that_its_reason_speaks_of() {
    let (mut coach, mut kinds) = (Twenty48Coach::default(), HashSet::new());
    for seed in 0..6 {
        play(&mut start(4, seed), 300, |view| {
            let advice = coach.consider(view).unwrap();
            let reason = coach.reason(view, &advice).unwrap();
            let spots = Twenty48Coach::spots(view, &reason);
            let ringed = Vec::from_iter(
                spots.iter().map(|&[row, column]| view.board.get(Cell { row, column }).unwrap()),
            );
            if let Reason::Unlike(fault) = reason {
                kinds.insert(discriminant(&fault.flaw));
                match fault.flaw {
                    Flaw::MissedJoin(tile) => {
                        assert!(ringed.len() == 2 && ringed.iter().all(|half| half.doubled() == tile))
                    }
                    Flaw::Later | Flaw::SuddenEnd { .. } => {}
                    flaw => assert!(!ringed.is_empty(), "{flaw:?} on {:?}", view.board.rows()),
                }
            }
            greedy(view)
        });
    }
    assert!(kinds.len() >= 9);
}
