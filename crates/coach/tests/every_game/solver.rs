//! A scripted player at the rated puzzles, with the page's own rating and choice of the next.

use tinygames_coach::{
    Coach, Draws, Move, View,
    puzzle::{Stock, Wish},
};
use tinygames_core::{History, Seed};
use tinygames_saves::learning::{Attempt, Entry, Progress};

/// The mean rating and the share solved, over the second half of so many puzzles.
pub fn settle<C: Coach>(
    coach: &mut C,
    stock: &Stock,
    count: usize,
    draws: &mut Draws,
    mut choose: impl FnMut(&mut C, &View<C>, &mut Draws) -> Move<C>,
) -> [f64; 2] {
    let (mut progress, mut sums) = (Progress::default(), [0.0; 2]);
    for time in 0..count {
        let seen = progress.seen().iter().copied().collect();
        let lot = draws.below(Seed::MAX as usize) as u32;
        let puzzle = stock.next(&Wish { rating: progress.rating().value, theme: None, seen, lot }).unwrap();
        let view = History::<C::Game>::from_record(&puzzle.record::<C>()).unwrap().view();
        let mv = choose(coach, &view, draws);
        let is_solved = !coach.appraise(&view, mv).unwrap().merit.grade.is_poor();
        let (id, rating, theme) = (puzzle.id(), puzzle.rating, puzzle.theme.clone());
        progress.add(Entry::Puzzle(Attempt { time: time as u64, puzzle: id, rating, theme, is_solved }));
        if time >= count / 2 {
            sums = [sums[0] + f64::from(progress.rating().value), sums[1] + f64::from(is_solved)];
        }
    }
    sums.map(|sum| sum / (count - count / 2) as f64)
}
