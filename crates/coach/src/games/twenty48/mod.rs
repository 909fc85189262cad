//! The 2048 coach: expectimax over an n-tuple network learned by self-play.
//!
//! A value is a *safety*: the estimated chance, in percent, of lasting the next 500 moves or so. A screen shows
//! a [casual](super::casual) player's chance in its place.
//!
//! The public modules are those that the training and the tests share with the coach.

pub mod big_board;
pub mod board3;
pub mod board4;
pub mod fast_board;
mod fault;
mod judge;
pub mod lasting;
mod layout;
pub mod network;
mod pace;
mod reason;
pub mod search;

pub use fault::{Fault, Flaw};
pub use reason::{Corner, Margin, Reason};
use tinygames_core::twenty48::{Board, Direction, Twenty48, View};

use self::{judge::Effort, pace::Pace, search::Cache};
use super::casual::{self, Account, Ratings};
use crate::{Advice, Appraisal, BadView, Budget, Coach, Draws, Habit, Ranked, Recipe, Scale, review::Ledger};

/// A puzzle's answer must still be best with this many times a review's effort.
const PUZZLE_EFFORT: u64 = 100;

/// The coach of [`Twenty48`].
#[derive(Default)]
pub struct Twenty48Coach {
    cache: Cache,
    pace: Pace,
    /// The board reviewed last, with its slides. A review asks about each board several times running.
    reviewed: Option<(Board, Ratings<Direction>)>,
}

fn safeties(slides: &[(Direction, f32)]) -> Vec<Ranked<Direction>> {
    slides.iter().map(|&(mv, risk)| Ranked { mv, value: 100.0 * (1.0 - f64::from(risk)) }).collect()
}

/// The slides of a board, with so many times the effort of a review.
fn rate(board: &Board, cache: &mut Cache, times: u64) -> Ratings<Direction> {
    lasting::rate(board, &safeties(&judge::of(board).rank(board, cache, Effort::Fixed(times)).slides))
}

/// The search that checks a poor grade. On the smallest board, depth changes the most.
fn second_look(board: &Board, cache: &mut Cache) -> Ratings<Direction> {
    rate(board, cache, if board.size() == 3 { 30 } else { 15 })
}

fn blocked(mv: Direction) -> BadView {
    BadView(format!("nothing can slide {mv}"))
}

impl Twenty48Coach {
    fn review(&mut self, view: &View) -> Result<&Ratings<Direction>, BadView> {
        BadView::check::<Twenty48>(view)?;
        let board = view.board;
        self.reviewed.take_if(|(reviewed, _)| *reviewed != board);
        Ok(&self.reviewed.get_or_insert_with(|| (board, rate(&board, &mut self.cache, 1))).1)
    }
}

impl Coach for Twenty48Coach {
    type Game = Twenty48;
    type Reason = Reason;
    type Fault = Fault;
    type Account = Account;

    const SCALE: Scale = lasting::SAFETY;
    const SHOWN: Scale = casual::SHOWN;
    const THEMES: &[&str] = Flaw::THEMES;
    const PUZZLES: Recipe = Recipe { options: &[], after: 60..300 };
    const HABITS: [Habit; 3] =
        [Habit { slips: 55, among: 2 }, Habit { slips: 40, among: 1 }, Habit { slips: 25, among: 1 }];

    fn advise(&mut self, view: &View, budget: Budget) -> Result<Advice<Direction>, BadView> {
        BadView::check::<Twenty48>(view)?;
        if view.over {
            return Ok(Advice { exact: false, moves: Vec::new() });
        }
        let judge = judge::of(&view.board);
        let meter = budget.start();
        let ranking = judge.rank(&view.board, &mut self.cache, Effort::Play(meter, self.pace.allow(budget)));
        let mut moves = safeties(&ranking.slides);
        if ranking.slides[0].0 != ranking.reviewed[0].0 {
            let deeper = || second_look(&view.board, &mut self.cache);
            lasting::rate(&view.board, &safeties(&ranking.reviewed)).align_hint(&mut moves, deeper);
        }
        self.pace.charge(budget, meter.spent(ranking.nodes));
        Ok(Advice { exact: false, moves })
    }

    fn reason(&mut self, view: &View, advice: &Advice<Direction>) -> Option<Reason> {
        Reason::of(&view.board, &lasting::rate(&view.board, &advice.moves))
    }

    fn shown(&mut self, view: &View, advice: &Advice<Direction>) -> Vec<f64> {
        lasting::rate(&view.board, &advice.moves).shown()
    }

    fn consider(&mut self, view: &View) -> Result<Advice<Direction>, BadView> {
        Ok(self.review(view)?.advice())
    }

    fn second_opinion(&mut self, view: &View, nodes: u64) -> Result<Direction, BadView> {
        BadView::check::<Twenty48>(view)?;
        let times = nodes / judge::review_effort(view.board.size().into()).0;
        Ok(rate(&view.board, &mut self.cache, times).moves[0].ranked.mv)
    }

    fn appraise(&mut self, view: &View, mv: Direction) -> Result<Appraisal<Direction>, BadView> {
        let ratings = self.review(view)?.clone();
        ratings.appraise(mv, || second_look(&view.board, &mut self.cache)).ok_or_else(|| blocked(mv))
    }

    fn fault(&mut self, view: &View, played: Direction, best: Direction) -> Result<Fault, BadView> {
        let chances = self.review(view)?.chances(best, played).map_err(blocked)?;
        Ok(Fault { played, best, flaw: Flaw::of(&view.board, played, best), chances })
    }

    fn theme(fault: &Fault) -> &'static str {
        fault.flaw.theme()
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        Ok(self.review(view)?.moves.first().map_or(0.0, |best| best.ranked.value))
    }

    fn outlook(&mut self, view: &View, _worth: f64) -> f64 {
        self.review(view).map_or(0.0, Ratings::outlook)
    }

    fn graph_range(_: &[f64], _: &View) -> [f64; 2] {
        [0.0, 100.0]
    }

    /// The tile that came is set beside every tile that could have, all judged alike, so luck averages zero.
    /// The change in worth would not: it also holds what one more level of search finds.
    fn luck(before: &View, appraisal: &Appraisal<Direction>, after: &View, _worth: f64) -> f64 {
        let slid = before.board.slide(appraisal.chosen.mv);
        slid.map_or(0.0, |(slid, _)| 100.0 * f64::from(judge::of(&slid).luck(&slid, &after.board)))
    }

    fn fortune(&mut self, before: &View, appraisal: &Appraisal<Direction>, after: &View, _luck: f64) -> f64 {
        let chance = |board: &Board| {
            let safety = 1.0 - f64::from(judge::of(board).glance(board));
            lasting::chance(board, safety, safety)
        };
        let (slid, _) = layout::slid(&before.board, appraisal.chosen.mv);
        chance(&after.board) - layout::dealt(&slid).map(|(board, odds)| odds * chance(&board)).sum::<f64>()
    }

    fn account(ledger: &Ledger, end: &View) -> Account {
        Account::of(ledger, lasting::curve(end.options.size()).horizon)
    }

    fn casual_move(&mut self, view: &View, _: &[Direction], draws: &mut Draws) -> Result<Direction, BadView> {
        Ok(self.review(view)?.fallible_move(draws))
    }

    /// There must be a real choice, and something to see against each wrong slide.
    fn is_puzzle(&mut self, view: &View, best: Direction) -> Result<bool, BadView> {
        let ratings = self.review(view)?;
        let is_plain = |other| Flaw::of(&view.board, other, best) != Flaw::Later;
        Ok(ratings.is_puzzle(is_plain) && rate(&view.board, &mut self.cache, PUZZLE_EFFORT).confirms(best))
    }
}
