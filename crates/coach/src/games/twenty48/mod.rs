//! The 2048 coach: expectimax over slides and new tiles.

mod check;

use tinygames_core::{
    Tile,
    twenty48::{Board, Direction, Twenty48, View},
};

use crate::{Advice, Appraisal, BadView, Budget, Coach, Coached, Ranked, Scale, review::Totals};

/// The coach of [`Twenty48`].
#[derive(Default)]
pub struct Twenty48Coach;

impl Coached for Twenty48 {
    type Coach = Twenty48Coach;
}

/// The points that the best slide is expected to lead to, counting each empty cell at the end as 16.
fn prospects(board: &Board, depth: u8) -> f64 {
    Direction::ALL.iter().filter_map(|&direction| slide(board, direction, depth)).fold(0.0, f64::max)
}

fn slide(board: &Board, direction: Direction, depth: u8) -> Option<f64> {
    let (after, points) = board.slide(direction)?;
    let empty = after.empty_cells();
    if depth == 0 {
        return Some(points as f64 + 16.0 * empty.len() as f64);
    }
    let with = |cell, tile| {
        let mut next = after;
        next.set(cell, Some(tile));
        prospects(&next, depth - 1)
    };
    let sum: f64 = empty.iter().map(|&cell| 0.9 * with(cell, Tile::TWO) + 0.1 * with(cell, Tile::FOUR)).sum();
    Some(points as f64 + sum / empty.len() as f64)
}

fn rank(view: &View) -> Result<Vec<Ranked<Direction>>, BadView> {
    check::check(view)?;
    let ranked = |mv| Some(Ranked { mv, value: view.score as f64 + slide(&view.board, mv, 1)? });
    let mut moves: Vec<_> = Direction::ALL.into_iter().filter(|_| !view.over).filter_map(ranked).collect();
    moves.sort_by(|a, b| b.value.total_cmp(&a.value));
    Ok(moves)
}

impl Coach for Twenty48Coach {
    type Game = Twenty48;

    const SCALE: Scale = Scale {
        unit: "points",
        measure: "Estimated score",
        lower_is_better: false,
        decimals: 0,
        tie: 0.5,
        grades: [8.0, 32.0, 128.0],
    };

    fn advise(&mut self, view: &View, _: Budget) -> Result<Advice<Direction>, BadView> {
        Ok(Advice { exact: false, moves: rank(view)? })
    }

    fn label(_: &View, direction: Direction) -> String {
        format!("Slide {direction}")
    }

    fn reason(&mut self, view: &View, advice: &Advice<Direction>) -> String {
        let best = advice.moves[0];
        format!("{}: about {}.", Self::label(view, best.mv), Self::SCALE.amount(best.value))
    }

    fn appraise(&mut self, view: &View, mv: Direction) -> Result<Appraisal<Direction>, BadView> {
        let moves = rank(view)?;
        let chosen = moves.iter().find(|ranked| ranked.mv == mv);
        let &chosen = chosen.ok_or_else(|| BadView(format!("nothing can slide {mv}")))?;
        Ok(Appraisal { exact: false, best: moves[0], chosen, forced: moves.len() == 1 })
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        Ok(rank(view)?.first().map_or(view.score as f64, |best| best.value))
    }

    fn account(totals: &Totals, _: bool, _: &View) -> String {
        format!(
            "The tiles gave you about {:+.0} and your choices cost about {:.0}.",
            totals.luck, totals.mistakes
        )
    }
}
