//! A position of 2048, as it is given and as records hold it.

use serde::Deserialize;

use super::{Board, Impossible, Twenty48, View, impossible};
use crate::{
    Ending, Options, Seed, Tile,
    chance::Congruential,
    options::NamedOptions,
    position::{Slug, ending_of, pack_ending, unpack_ending},
};

/// A position of 2048. Only the board is needed.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// Which game it is of.
    pub game: Option<Slug<Twenty48>>,
    /// The size is the board's, and the goal has its default.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<NamedOptions<Twenty48>>", optional))]
    pub options: NamedOptions<Twenty48>,
    /// The tiles.
    pub board: Board,
    /// 0 if absent.
    pub score: Option<u64>,
    /// 0 if absent.
    pub moves: Option<u32>,
    /// If absent, whether the board has the goal.
    pub won: Option<bool>,
    /// If absent, whether nothing can slide.
    pub over: Option<bool>,
    /// Why it ended.
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub ending: Option<Ending>,
}

impl crate::Position<Twenty48> for Position {
    fn options_mut(&mut self) -> &mut NamedOptions<Twenty48> {
        &mut self.options
    }

    fn to_view(&self) -> View {
        let board = self.board;
        let options = self.options.completed(&[("size", board.size().into())]);
        let over = self.over.unwrap_or_else(|| self.ending.is_some() || board.is_stuck());
        View {
            options,
            board,
            score: self.score.unwrap_or(0),
            moves: self.moves.unwrap_or(0),
            won: self
                .won
                .unwrap_or_else(|| board.largest().is_some_and(|tile| tile.value() >= options.goal())),
            over,
            ending: ending_of(over, self.ending),
        }
    }

    fn faults(view: &View) -> Vec<Impossible> {
        impossible::faults(view)
    }

    fn options(view: &View) -> Options<Twenty48> {
        view.options
    }

    fn game(view: &View, seed: Seed) -> Twenty48 {
        let View { options, board, score, moves, won, over, ending } = *view;
        let (chance, ending) = (Congruential::new(seed), ending_of(over, ending));
        Twenty48 { options, chance, board, score, moves, won, ending }
    }

    fn pack(view: &View) -> Vec<u64> {
        let figures = [pack_ending(view.over, view.ending), view.score, view.moves.into(), view.won.into()];
        let ranks = view.board.cells().map(|cell| view.board.get(cell).map_or(0, Tile::rank).into());
        figures.into_iter().chain(ranks).collect()
    }

    fn unpack(options: Options<Twenty48>, numbers: &[u64]) -> Option<Self> {
        let &[ending, score, moves, won @ (0 | 1), ref ranks @ ..] = numbers else { return None };
        let mut board = Board::empty(options.size());
        if ranks.len() != board.cells().count() {
            return None;
        }
        for (cell, &rank) in board.cells().zip(ranks).filter(|&(_, &rank)| rank > 0) {
            board.set(cell, Some(Tile::unpack(rank)?));
        }
        let (over, ending) = unpack_ending(ending)?;
        let (score, moves, won) = (Some(score), Some(moves.try_into().ok()?), Some(won == 1));
        Some(Self { game: None, options: options.into(), board, score, moves, won, over, ending })
    }
}
