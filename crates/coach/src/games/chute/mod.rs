//! Chute's coach: expectimax over the preview. A value is the expected length of the run, in drops. Hints and
//! grades show [a person's chance](super::lasting) in its place.

pub mod chances;
mod fault;
pub mod features;
pub mod grid;
pub mod judge;
pub mod judging;
mod landing;
pub mod lifespan;
pub mod method;
pub mod network;
pub mod prize;
mod reason;
pub mod search;
pub mod setting;
pub mod shape;
mod terms;

use std::cell::LazyCell;

pub use fault::{Fault, Flaw};
pub use reason::Reason;
use tinygames_core::{
    Chute, Ending, Game, History, Options,
    chute::{Column, View},
};

use self::{
    search::{Findings, Outlook, Position, REVIEW},
    setting::Setting,
};
use super::lasting::{self, Account, Forecast, Ratings};
use crate::{
    Advice, Appraisal, BadView, Budget, Coach, Draws, Grade, Ranked, Recipe, Scale,
    goal::{Played, Term},
    level::{Loss, Prior, Sample},
    method::{Kept, keeps},
    review::Ledger,
};

/// The depth of a second look, and the depth at which a puzzle's answer must still be best.
const SECOND_LOOK: u8 = REVIEW + 1;
const PUZZLE_DEPTH: u8 = REVIEW + 2;

/// The budget with which advice searches as far as a review.
const LEAST: Budget = Budget::Nodes(1);

/// Poor drops this near to a worse one are the same trouble. A run can be over in forty.
const EPISODE: usize = 10;

/// Chute's coach.
#[derive(Default)]
pub struct ChuteCoach {
    /// The last two positions reviewed, the later first. A review goes back to one for the luck of its move.
    reviewed: Vec<(Position, Vec<Outlook>)>,
}

/// The open columns in their order, and then the full ones, which add nothing to the run.
fn ranked(view: &View, position: &Position, budget: Budget, outlooks: &[Outlook]) -> Vec<Ranked<Column>> {
    if view.over {
        return Vec::new();
    }
    let outlooks = lifespan::corrected(position, view.drops, budget, outlooks);
    let full = (0..view.well.len()).filter(|&column| outlooks.iter().all(|open| open.column != column));
    let all = outlooks.iter().map(|open| (open.column, open.drops)).chain(full.map(|column| (column, 0.0)));
    all.filter_map(|(column, drops)| {
        Some(Ranked { mv: Column::from_index(column)?, value: f64::from(view.drops) + f64::from(drops) })
    })
    .collect()
}

/// Whether a second look finds a column good.
fn would_play(position: Position) -> impl Fn(Column) -> bool {
    let deeper = LazyCell::new(move || chances::rate(&position, &judging::search(&position, SECOND_LOOK)));
    move |column| deeper.passes(column)
}

fn is_lost(view: &View) -> bool {
    view.over && view.ending != Some(Ending::MoveLimit)
}

fn unplayable(column: Column) -> BadView {
    BadView::Impossible(format!("column {column} cannot be played in it"))
}

/// The outlook of the column played, unless it was full.
fn played<'a>(outlooks: &'a [Outlook], appraisal: &Appraisal<Column>) -> Option<&'a Outlook> {
    outlooks.iter().find(|outlook| outlook.column == appraisal.chosen.mv.index())
}

impl ChuteCoach {
    fn outlooks(&mut self, position: &Position) -> &[Outlook] {
        let place = self.reviewed.iter().position(|(known, _)| known == position).unwrap_or_else(|| {
            self.reviewed.truncate(1);
            self.reviewed.insert(0, (*position, judging::search(position, REVIEW)));
            0
        });
        &self.reviewed[place].1
    }

    /// Every move, best first, with a review's effort.
    fn review(&mut self, view: &View) -> Result<Ratings<Column>, BadView> {
        let position = Position::of(view)?;
        let mut ratings = chances::rate(&position, self.outlooks(&position));
        ratings.moves.retain(|_| !view.over);
        Ok(ratings)
    }
}

impl Coach for ChuteCoach {
    type Game = Chute;
    type Reason = Reason;
    type Fault = Fault;
    type Account = Account;

    const SCALE: Scale = Scale { lower_is_better: false, decimals: 0, tie: 0.5, grades: [15.0, 50.0, 150.0] };
    const SHOWN: Scale = lasting::SHOWN;
    const THEMES: &[&str] = Flaw::THEMES;
    const PUZZLES: Recipe = Recipe { options: Chute::DAILY, themes: Self::THEMES };
    const COURSE: &str = include_str!("../../../courses/chute.json");
    const IDEAS: &[&str] = method::IDEAS;
    const RIVALS: [usize; 2] = [1, 3];
    const LEVEL_UNIT: &str = "drops";

    fn advise(&mut self, view: &View, budget: Budget) -> Result<Advice<Column>, BadView> {
        let position = Position::of(view)?;
        if view.over {
            return Ok(Advice { exact: false, moves: Vec::new() });
        }
        let Findings { reviewed, deepest } = judging::deepen(&position, budget);
        let mut moves = ranked(view, &position, budget, &deepest);
        if deepest.first().zip(reviewed.first()).is_some_and(|(deep, first)| deep.column != first.column) {
            chances::rate(&position, &reviewed).align(&mut moves, would_play(position));
        }
        Ok(Advice { exact: false, moves })
    }

    fn reason(&mut self, view: &View, advice: &Advice<Column>) -> Option<Reason> {
        Reason::of(view, advice)
    }

    fn spots(view: &View, reason: &Reason) -> Vec<[u8; 2]> {
        reason.cells(view)
    }

    fn consider(&mut self, view: &View) -> Result<Advice<Column>, BadView> {
        Ok(self.review(view)?.advice())
    }

    fn appraise(&mut self, view: &View, column: Column) -> Result<Appraisal<Column>, BadView> {
        let position = Position::of(view)?;
        let advised = judging::advised(&position, self.outlooks(&position));
        let (mut own, ratings) = (ranked(view, &position, LEAST, &advised), self.review(view)?);
        let would_play = would_play(position);
        ratings.align(&mut own, &would_play);
        let valued = |mv| own.iter().find(|ranked| ranked.mv == mv).copied().ok_or_else(|| unplayable(mv));
        let chosen = valued(column)?;
        let (merit, forced) =
            ratings.merit(column, own[0].mv, would_play).ok_or_else(|| unplayable(column))?;
        let best = if merit.grade == Grade::Best { chosen } else { valued(ratings.moves[0].mv)? };
        Ok(Appraisal { exact: false, best, chosen, forced, merit })
    }

    fn fault(&mut self, view: &View, played: Column, best: Column) -> Result<Fault, BadView> {
        BadView::check::<Chute>(view)?;
        match [played, best].into_iter().find(|column| column.index() >= view.well.len()) {
            Some(column) => Err(unplayable(column)),
            None => Ok(Fault { played, best, flaw: Flaw::of(view, played, best) }),
        }
    }

    fn theme(fault: &Fault) -> &'static str {
        fault.flaw.theme()
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        let position = Position::of(view)?;
        let own = ranked(view, &position, LEAST, self.outlooks(&position));
        Ok(own.first().map_or(view.drops.into(), |best| best.value))
    }

    fn outlook(&mut self, view: &View, _worth: f64) -> f64 {
        self.review(view).map_or(0.0, |ratings| ratings.outlook())
    }

    fn graph_range(_: &[f64], _: &View) -> [f64; 2] {
        [0.0, 100.0]
    }

    /// The block shown, against the mean of those that might have been. The change in worth would not do: it
    /// also holds what one more drop of search corrects, which is mostly good news and would pass for luck.
    fn luck(before: &View, appraisal: &Appraisal<Column>, after: &View, _worth: f64) -> f64 {
        let search = |position| {
            lifespan::corrected(&position, before.drops, LEAST, &judging::search(&position, REVIEW))
        };
        let outlooks = Position::of(before).map(search).unwrap_or_default();
        played(&outlooks, appraisal)
            .map_or(0.0, |outlook| outlook.luck[usize::from(after.next.rank() - 1)].into())
    }

    fn turning_point(ledger: &Ledger, end: &View) -> Option<usize> {
        lasting::turning_point(ledger, is_lost(end))
    }

    fn lessons(ledger: &Ledger, end: &View) -> Vec<usize> {
        lasting::lessons(ledger, is_lost(end), EPISODE)
    }

    fn account(ledger: &Ledger, end: &View) -> Account {
        Account::of(ledger, chances::curve(&Setting::from(&end.options)).horizon, is_lost(end))
    }

    /// With no room left, it ends the run.
    fn method(&mut self, view: &View, rung: usize, draws: &mut Draws) -> Result<Option<Column>, BadView> {
        let Position { grid, hand, next, .. } = Position::of(view)?;
        let worths =
            method::drops(&grid, hand).map(|(column, after)| (column, method::worth(&after, next, rung)));
        Ok(Column::from_index(crate::method::best(worths, draws).unwrap_or(0)).filter(|_| !view.over))
    }

    /// The next block is at stake where the drop that looks best at once is not the hint.
    fn kept(&mut self, view: &View, Appraisal { best, chosen, merit, .. }: &Appraisal<Column>) -> Kept {
        let Ok(Position { grid, hand, next, .. }) = Position::of(view) else { return Kept::default() };
        let drops = method::drops(&grid, hand);
        let merits = |mv: Column| {
            drops.clone().find(|(column, _)| *column == mv.index()).map(|(_, after)| method::merits(&after))
        };
        // A drop into a full column breaks only the idea of height.
        let Some((played, hinted)) = merits(chosen.mv).zip(merits(best.mv)) else {
            return Kept::of([None, None, Some(false)]);
        };
        let all = Vec::from_iter(drops.clone().map(|(_, after)| method::merits(&after)));
        let plain = (0..played.len())
            .map(|idea| keeps(played[idea], hinted[idea], all.iter().map(|merits| merits[idea])));
        let at_once = |after: &grid::Grid| method::worth(after, next, method::IDEAS.len() - 1);
        let obvious = drops.clone().max_by(|a, b| at_once(&a.1).total_cmp(&at_once(&b.1)));
        Kept::of(plain.chain([
            obvious.filter(|(column, _)| *column != best.mv.index()).map(|_| !merit.grade.is_poor()),
        ]))
    }

    fn result(history: &History<Chute>) -> (f64, u32) {
        (history.game().view().drops.into(), 1)
    }

    fn par(&mut self, _: &View) -> Result<Option<f64>, BadView> {
        Ok(None)
    }

    fn loss(&mut self, view: &View, column: Column) -> Result<Loss, BadView> {
        let position = Position::of(view)?;
        let outlooks =
            chances::forecast(&position.setting).map(|_| judging::search(&position, 0)).unwrap_or_default();
        let own =
            outlooks.iter().find(|outlook| outlook.column == column.index()).map_or(0.0, |own| own.drops);
        Ok(chances::loss(own.into(), &Vec::from_iter(outlooks.iter().map(|each| each.drops.into()))))
    }

    fn prior(options: Options<Chute>, all: &Sample) -> Prior {
        Forecast::prior(chances::forecast(&Setting::from(&options)), all)
    }

    /// There must be a real choice, and something to see against each wrong column.
    fn is_puzzle(&mut self, view: &View, best: Column) -> Result<bool, BadView> {
        let position = Position::of(view)?;
        let is_plain = |other| Flaw::of(view, other, best) != Flaw::Later;
        let deeper = || chances::rate(&position, &judging::search(&position, PUZZLE_DEPTH));
        Ok(self.review(view)?.is_puzzle(is_plain) && self.is_clear(view, best)? && deeper().confirms(best))
    }

    fn holds(term: &Term, played: &Played<Chute>) -> bool {
        terms::holds(term, played)
    }
}
