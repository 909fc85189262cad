//! Chute's coach: expectimax over the preview. A value is the expected length of the run, in drops. A screen
//! shows a [casual](super::casual) player's chance in its place.

mod fault;
pub mod features;
mod forecast;
pub mod grid;
pub mod judge;
mod judging;
mod landing;
pub mod lasting;
pub mod network;
mod reason;
pub mod search;
pub mod setting;
pub mod shape;

pub use fault::{Fault, Flaw};
pub use forecast::forecast;
pub use landing::Effect;
pub use reason::{Margin, Reason};
use search::{Findings, Outlook, Position, REVIEW};
use serde::{Deserialize, Serialize};
use setting::Setting;
use tinygames_core::{
    Chute,
    chute::{Column, View},
};

use super::casual::{self, Ratings};
use crate::{
    Advice, Appraisal, BadView, Budget, Coach, Draws, Grade, Habit, Ranked, Recipe, Scale,
    review::{Ledger, MOST_LESSONS, Step, episodes},
};

/// The depth of a second look, and the depth at which a puzzle's answer must still be best.
const SECOND_LOOK: u8 = REVIEW + 1;
const PUZZLE_DEPTH: u8 = REVIEW + 2;

/// Poor drops this near to a worse one are the same trouble. A run can be over in forty.
const EPISODE: usize = 10;

/// Chute's coach.
#[derive(Default)]
pub struct ChuteCoach {
    /// The last two positions reviewed, the later first. A review goes back to one for the luck of its move.
    reviewed: Vec<(Position, Vec<Outlook>)>,
}

/// How a run went.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// The drops that the coach itself makes in this well, where that is known.
    pub forecast: Option<u32>,
    /// The run's own story.
    pub lasting: casual::Account,
}

/// The open columns in their order, and then the full ones, which add nothing to the run.
fn ranked(view: &View, outlooks: &[Outlook]) -> Vec<Ranked<Column>> {
    if view.over {
        return Vec::new();
    }
    let full = (0..view.well.len()).filter(|&column| outlooks.iter().all(|open| open.column != column));
    let all = outlooks.iter().map(|open| (open.column, open.drops)).chain(full.map(|column| (column, 0.0)));
    all.filter_map(|(column, drops)| {
        Some(Ranked { mv: Column::from_index(column)?, value: f64::from(view.drops) + f64::from(drops) })
    })
    .collect()
}

fn rate(view: &View, position: &Position, outlooks: &[Outlook]) -> Ratings<Column> {
    lasting::rate(position, view.drops, &ranked(view, outlooks))
}

fn rate_at(view: &View, position: &Position, depth: u8) -> Ratings<Column> {
    rate(view, position, &judging::search(position, depth))
}

fn unplayable(column: Column) -> BadView {
    BadView(format!("column {column} cannot be played in it"))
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
        Ok(rate(view, &position, self.outlooks(&position)))
    }
}

impl Coach for ChuteCoach {
    type Game = Chute;
    type Reason = Reason;
    type Fault = Fault;
    type Account = Account;

    const SCALE: Scale = lasting::DROPS;
    const SHOWN: Scale = casual::SHOWN;
    const THEMES: &[&str] = Flaw::THEMES;
    const PUZZLES: Recipe = Recipe { options: &[("rows", "6"), ("deal", "wide")], after: 10..60 };
    const HABITS: [Habit; 3] =
        [Habit { slips: 60, among: 2 }, Habit { slips: 38, among: 1 }, Habit { slips: 16, among: 1 }];

    fn advise(&mut self, view: &View, budget: Budget) -> Result<Advice<Column>, BadView> {
        let position = Position::of(view)?;
        if view.over {
            return Ok(Advice { exact: false, moves: Vec::new() });
        }
        let Findings { reviewed, deepest } = judging::deepen(&position, budget);
        let mut moves = ranked(view, &deepest);
        if deepest.first().zip(reviewed.first()).is_some_and(|(deep, first)| deep.column != first.column) {
            rate(view, &position, &reviewed).align_hint(&mut moves, || rate_at(view, &position, SECOND_LOOK));
        }
        Ok(Advice { exact: false, moves })
    }

    fn reason(&mut self, view: &View, advice: &Advice<Column>) -> Option<Reason> {
        Reason::of(view, &lasting::rate(&Position::of(view).ok()?, view.drops, &advice.moves))
    }

    fn shown(&mut self, view: &View, advice: &Advice<Column>) -> Vec<f64> {
        let ratings = Position::of(view).map(|position| lasting::rate(&position, view.drops, &advice.moves));
        ratings.map(|ratings| ratings.shown()).unwrap_or_default()
    }

    fn consider(&mut self, view: &View) -> Result<Advice<Column>, BadView> {
        Ok(self.review(view)?.advice())
    }

    /// Each drop of depth takes about ten times the positions, and a review about a thousand.
    fn second_opinion(&mut self, view: &View, nodes: u64) -> Result<Column, BadView> {
        let depth = REVIEW + (nodes / 1000).max(1).ilog10() as u8;
        Ok(rate_at(view, &Position::of(view)?, depth).moves[0].ranked.mv)
    }

    fn appraise(&mut self, view: &View, column: Column) -> Result<Appraisal<Column>, BadView> {
        let position = Position::of(view)?;
        self.review(view)?
            .appraise(column, || rate_at(view, &position, SECOND_LOOK))
            .ok_or_else(|| unplayable(column))
    }

    fn fault(&mut self, view: &View, played: Column, best: Column) -> Result<Fault, BadView> {
        let chances = self.review(view)?.chances(best, played).map_err(unplayable)?;
        Ok(Fault { played, best, flaw: Flaw::of(view, played, best), chances })
    }

    fn theme(fault: &Fault) -> &'static str {
        fault.flaw.theme()
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        Ok(self.review(view)?.moves.first().map_or(view.drops.into(), |best| best.ranked.value))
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
        let outlooks =
            Position::of(before).map(|position| judging::search(&position, REVIEW)).unwrap_or_default();
        played(&outlooks, appraisal)
            .map_or(0.0, |outlook| outlook.luck[usize::from(after.next.rank() - 1)].into())
    }

    fn fortune(&mut self, before: &View, appraisal: &Appraisal<Column>, after: &View, _luck: f64) -> f64 {
        let Ok(position) = Position::of(before) else { return 0.0 };
        played(self.outlooks(&position), appraisal).map_or(0.0, |outlook| {
            let drops = outlook.luck.map(|luck| f64::from(outlook.drops + luck));
            let chances = drops.map(|drops| lasting::chance(&position, drops, drops) as f32);
            f64::from(chances[usize::from(after.next.rank() - 1)] - position.setting.expect(&chances))
        })
    }

    /// A run can end in a blunder so costly that it stands for its whole episode, and hides the mistake that set the
    /// well on its way down. So the run's first mistake is a lesson too, if there is room for one more.
    fn lessons(steps: &[Step]) -> Vec<usize> {
        let mut lessons = episodes(steps, EPISODE, MOST_LESSONS, |_| true);
        let first_mistake =
            steps.iter().position(|step| step.theme.is_some() && step.merit.grade >= Grade::Mistake);
        if let Some(first) = first_mistake.filter(|&first| first < lessons[0] && lessons.len() < MOST_LESSONS)
        {
            lessons.insert(0, first);
        }
        lessons
    }

    fn account(ledger: &Ledger, end: &View) -> Account {
        let setting = Setting::from(&end.options);
        Account {
            forecast: forecast(&setting),
            lasting: casual::Account::of(ledger, lasting::curve(&setting).horizon),
        }
    }

    fn casual_move(&mut self, view: &View, _: &[Column], draws: &mut Draws) -> Result<Column, BadView> {
        Ok(self.review(view)?.fallible_move(draws))
    }

    /// There must be a real choice, and something to see against each wrong column.
    fn is_puzzle(&mut self, view: &View, best: Column) -> Result<bool, BadView> {
        let position = Position::of(view)?;
        let is_plain = |other| Flaw::of(view, other, best) != Flaw::Later;
        Ok(self.review(view)?.is_puzzle(is_plain) && rate_at(view, &position, PUZZLE_DEPTH).confirms(best))
    }
}
