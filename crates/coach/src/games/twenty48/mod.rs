//! The 2048 coach: expectimax over an n-tuple network learned by self-play.
//!
//! A value is a *safety*: the estimated chance, in percent, of lasting the next 500 moves or so.
//! The public modules are those that the training and the tests share with the coach.

pub mod field;
mod judge;
pub mod network;
mod pace;
pub mod packed;
pub mod plain;
mod reason;
mod search;

pub use reason::{Corner, Fault, Margin, Reason};
use tinygames_core::twenty48::{Board, Direction, Twenty48, View};

use self::{
    judge::{Effort, Ranking},
    pace::Pace,
    search::Table,
};
use crate::{
    Advice, Appraisal, BadView, Budget, Coach, Coached, Ranked, Scale,
    puzzle::Recipe,
    review::{Ledger, Totals},
};

/// The coach of [`Twenty48`].
#[derive(Default)]
pub struct Twenty48Coach {
    table: Table,
    pace: Pace,
    /// The board reviewed last, with its slides. A review asks about each board twice running.
    reviewed: Option<(Board, Vec<Ranked<Direction>>)>,
}

impl Coached for Twenty48 {
    type Coach = Twenty48Coach;
}

fn safeties(ranking: &Ranking) -> Vec<Ranked<Direction>> {
    ranking.slides.iter().map(|&(mv, risk)| Ranked { mv, value: 100.0 * (1.0 - f64::from(risk)) }).collect()
}

impl Twenty48Coach {
    /// The slides of a board, best first, with the effort of a review.
    fn review(&mut self, view: &View) -> Result<&[Ranked<Direction>], BadView> {
        BadView::check::<Twenty48>(view)?;
        let board = view.board;
        self.reviewed.take_if(|(reviewed, _)| *reviewed != board);
        let rank = || (board, safeties(&judge::of(&board).rank(&board, &mut self.table, Effort::Review)));
        Ok(&self.reviewed.get_or_insert_with(rank).1)
    }
}

impl Coach for Twenty48Coach {
    type Game = Twenty48;
    type Reason = Reason;
    type Fault = Fault;
    type Account = Totals;

    const SCALE: Scale = Scale { lower_is_better: false, decimals: 2, tie: 0.005, grades: [0.5, 2.0, 8.0] };
    const THEMES: &[&str] = &["room"];
    const PUZZLES: Recipe = Recipe { options: &[], after: 40..200 };

    fn advise(&mut self, view: &View, budget: Budget) -> Result<Advice<Direction>, BadView> {
        BadView::check::<Twenty48>(view)?;
        if view.over {
            return Ok(Advice { exact: false, moves: Vec::new() });
        }
        let judge = judge::of(&view.board);
        let meter = budget.start();
        let ranking = judge.rank(&view.board, &mut self.table, Effort::Play(meter, self.pace.allow(budget)));
        self.pace.charge(budget, meter.spent(ranking.nodes));
        Ok(Advice { exact: false, moves: safeties(&ranking) })
    }

    fn reason(&mut self, view: &View, advice: &Advice<Direction>) -> Option<Reason> {
        Reason::of(view, advice)
    }

    fn consider(&mut self, view: &View) -> Result<Advice<Direction>, BadView> {
        Ok(Advice { exact: false, moves: self.review(view)?.to_vec() })
    }

    fn appraise(&mut self, view: &View, mv: Direction) -> Result<Appraisal<Direction>, BadView> {
        let advice = self.consider(view)?;
        let chosen = advice.moves.iter().find(|ranked| ranked.mv == mv);
        let &chosen = chosen.ok_or_else(|| BadView(format!("nothing can slide {mv}")))?;
        Ok(Appraisal::among(&Self::SCALE, &advice, chosen))
    }

    fn fault(&mut self, view: &View, played: Direction, best: Direction) -> Result<Fault, BadView> {
        BadView::check::<Twenty48>(view).map(|()| Fault { played, best })
    }

    fn theme(_: &Fault) -> &'static str {
        Self::THEMES[0]
    }

    fn graph_range(_: &[f64], _: &View) -> [f64; 2] {
        [0.0, 100.0]
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        Ok(self.review(view)?.first().map_or(0.0, |best| best.value))
    }

    /// The tile that came is set beside every tile that could have, all judged alike, so luck averages zero.
    /// The change in worth would not: it also holds what one more level of search finds.
    fn luck(before: &View, appraisal: &Appraisal<Direction>, after: &View, _worth: f64) -> f64 {
        let slid = before.board.slide(appraisal.chosen.mv);
        slid.map_or(0.0, |(slid, _)| 100.0 * f64::from(judge::of(&slid).luck(&slid, &after.board)))
    }

    fn account(ledger: &Ledger, _end: &View) -> Totals {
        ledger.totals
    }
}
