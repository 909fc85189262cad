//! The 2048 coach: expectimax over an n-tuple network learned by self-play, and a second network for people.
//!
//! A value is a *safety*: the estimated chance, in percent, that the coach lasts the next 500 moves or so. Hints and
//! grades go by [a person's chance](super::lasting) in its place.
//!
//! The public modules are those that the training and the tests share with the coach.

pub mod big_board;
pub mod board3;
pub mod board4;
pub mod chances;
pub mod facing;
pub mod fast_board;
mod fault;
mod habits;
mod judge;
mod layout;
pub mod method;
pub mod method_network;
pub mod network;
mod pace;
mod reason;
pub mod search;
mod sizes;
mod terms;

use std::cell::LazyCell;

pub use fault::{Fault, Flaw};
pub use habits::Corner;
pub use reason::Reason;
use serde::{Deserialize, Serialize};
use tinygames_core::{
    Ending, Options, Seed,
    twenty48::{Board, Direction, Twenty48, View},
};

use self::{judge::Effort, pace::Pace, search::Cache};
use super::lasting::{self, Forecast, Ratings};
use crate::{
    Advice, Appraisal, BadView, Budget, Coach, Draws, Ranked, Scale,
    goal::{Played, Term},
    level::{Loss, Prior, Sample},
    method::Kept,
    review::{EPISODE, Ledger},
};

/// The coach of [`Twenty48`].
#[derive(Default)]
pub struct Twenty48Coach {
    cache: Cache,
    pace: Pace,
    /// The board reviewed last. A review asks about each several times running.
    reviewed: Option<Reviewed>,
}

#[derive(Clone)]
struct Reviewed {
    board: Board,
    /// Its slides, as the coach itself values them with a review's effort.
    own: Vec<Ranked<Direction>>,
    ratings: Ratings<Direction>,
}

/// How a game went.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Account {
    pub lasting: lasting::Account,
    pub corner: Option<Corner>,
}

fn safeties(slides: &[(Direction, f32)]) -> Vec<Ranked<Direction>> {
    slides.iter().map(|&(mv, risk)| Ranked { mv, value: 100.0 * (1.0 - f64::from(risk)) }).collect()
}

/// Whether the coach itself puts a slide first: with a review's effort, which gave `first`, or at a second look.
fn would_play(board: Board, first: Direction, cache: &mut Cache) -> impl Fn(Direction) -> bool {
    // On the smallest board, depth changes the most.
    let effort = Effort::Fixed(if board.size() == 3 { 30 } else { 15 });
    let deeper = LazyCell::new(move || judge::of(&board).rank(&board, cache, effort).slides[0].0);
    move |mv| mv == first || mv == *deeper
}

fn blocked(mv: Direction) -> BadView {
    BadView::Impossible(format!("nothing can slide {mv}"))
}

fn is_lost(view: &View) -> bool {
    view.over && view.ending != Some(Ending::MoveLimit)
}

impl Twenty48Coach {
    fn review(&mut self, view: &View) -> Result<&Reviewed, BadView> {
        BadView::check::<Twenty48>(view)?;
        let (board, cache) = (view.board, &mut self.cache);
        self.reviewed.take_if(|reviewed| reviewed.board != board);
        Ok(self.reviewed.get_or_insert_with(|| Reviewed {
            board,
            own: safeties(&judge::of(&board).rank(&board, cache, Effort::Fixed(1)).slides),
            ratings: chances::rate(&board, cache),
        }))
    }
}

impl Coach for Twenty48Coach {
    type Game = Twenty48;
    type Reason = Reason;
    type Fault = Fault;
    type Account = Account;

    const SCALE: Scale = Scale { lower_is_better: false, decimals: 2, tie: 1e-5, grades: [0.5, 2.0, 8.0] };
    const SHOWN: Scale = lasting::SHOWN;
    const THEMES: &[&str] = Flaw::THEMES;
    const COURSE: &str = include_str!("../../../courses/2048.json");
    const IDEAS: &[&str] = method::IDEAS;
    const RIVALS: [usize; 2] = [2, 4];

    fn advise(&mut self, view: &View, budget: Budget) -> Result<Advice<Direction>, BadView> {
        BadView::check::<Twenty48>(view)?;
        if view.over {
            return Ok(Advice { exact: false, moves: Vec::new() });
        }
        let (board, meter) = (view.board, budget.start());
        let ranking =
            judge::of(&board).rank(&board, &mut self.cache, Effort::Play(meter, self.pace.allow(budget)));
        let (mut moves, first) = (safeties(&ranking.slides), ranking.reviewed[0].0);
        if moves[0].mv != first {
            chances::rate(&board, &mut self.cache)
                .align(&mut moves, would_play(board, first, &mut self.cache));
        }
        self.pace.charge(budget, meter.spent(ranking.nodes));
        Ok(Advice { exact: false, moves })
    }

    fn reason(&mut self, view: &View, advice: &Advice<Direction>) -> Option<Reason> {
        Reason::of(&view.board, advice)
    }

    fn spots(view: &View, reason: &Reason) -> Vec<[u8; 2]> {
        reason.cells(&view.board).into_iter().map(|cell| [cell.row, cell.column]).collect()
    }

    fn consider(&mut self, view: &View) -> Result<Advice<Direction>, BadView> {
        BadView::check::<Twenty48>(view)?;
        let mut advice = chances::rate(&view.board, &mut self.cache).advice();
        advice.moves.retain(|_| !view.over);
        Ok(advice)
    }

    fn appraise(&mut self, view: &View, mv: Direction) -> Result<Appraisal<Direction>, BadView> {
        let Reviewed { board, own, ratings } = self.review(view)?.clone();
        let valued = |mv| own.iter().find(|ranked| ranked.mv == mv).copied().ok_or_else(|| blocked(mv));
        let chosen = valued(mv)?;
        let (merit, forced) = ratings
            .merit(mv, own[0].mv, would_play(board, own[0].mv, &mut self.cache))
            .ok_or_else(|| blocked(mv))?;
        let best = if merit.grade == crate::Grade::Best { chosen } else { valued(ratings.moves[0].mv)? };
        Ok(Appraisal { exact: false, best, chosen, forced, merit })
    }

    fn fault(&mut self, view: &View, played: Direction, best: Direction) -> Result<Fault, BadView> {
        BadView::check::<Twenty48>(view)?;
        match [played, best].into_iter().find(|&mv| view.board.slide(mv).is_none()) {
            Some(mv) => Err(blocked(mv)),
            None => Ok(Fault { played, best, flaw: Flaw::of(&view.board, played, best) }),
        }
    }

    fn theme(fault: &Fault) -> &'static str {
        fault.flaw.theme()
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        Ok(self.review(view)?.own.first().map_or(0.0, |best| best.value))
    }

    fn outlook(&mut self, view: &View, _worth: f64) -> f64 {
        self.review(view).map_or(0.0, |reviewed| reviewed.ratings.outlook())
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

    fn landmark(view: &View) -> u32 {
        habits::landmark(&view.board)
    }

    fn turning_point(ledger: &Ledger, end: &View) -> Option<usize> {
        lasting::turning_point(ledger, is_lost(end))
    }

    fn lessons(ledger: &Ledger, end: &View) -> Vec<usize> {
        lasting::lessons(ledger, is_lost(end), EPISODE)
    }

    fn account(ledger: &Ledger, end: &View) -> Account {
        Account {
            lasting: lasting::Account::of(ledger, chances::curve(end.options.size()).horizon, is_lost(end)),
            corner: Corner::of(ledger.steps, Self::turning_point(ledger, end)),
        }
    }

    fn method(&mut self, view: &View, rung: usize, draws: &mut Draws) -> Result<Option<Direction>, BadView> {
        BadView::check::<Twenty48>(view)?;
        Ok(crate::method::best(chances::worths(&view.board, rung), draws).filter(|_| !view.over))
    }

    fn kept(&mut self, view: &View, appraisal: &Appraisal<Direction>) -> Kept {
        habits::kept(&view.board, appraisal)
    }

    fn par(&mut self, _: &View) -> Result<Option<f64>, BadView> {
        Ok(None)
    }

    fn loss(&mut self, view: &View, mv: Direction) -> Result<Loss, BadView> {
        if chances::forecast(view.options.size()).is_none() {
            return Ok(Loss::default());
        }
        let safeties = chances::safeties(&view.board, &mut self.cache);
        let own = safeties.iter().find(|(slide, _)| *slide == mv).ok_or_else(|| blocked(mv))?;
        Ok(Forecast::loss(own.1, &Vec::from_iter(safeties.iter().map(|each| each.1))))
    }

    fn prior(options: Options<Twenty48>, all: &Sample) -> Prior {
        Forecast::prior(chances::forecast(options.size()), all)
    }

    /// There must be a real choice, and something to see against each wrong slide, at once or a slide later.
    fn is_puzzle(&mut self, view: &View, best: Direction) -> Result<bool, BadView> {
        let is_foreseen = self.method(view, method::IDEAS.len(), &mut Draws::new(Seed::ZERO))? == Some(best);
        let is_plain = |other| is_foreseen || Flaw::of(&view.board, other, best) != Flaw::Later;
        Ok(chances::rate(&view.board, &mut self.cache).is_puzzle(is_plain) && self.is_clear(view, best)?)
    }

    fn holds(term: &Term, played: &Played<Twenty48>) -> bool {
        terms::holds(term, played)
    }
}
