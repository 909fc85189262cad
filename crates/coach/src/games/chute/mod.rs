//! Chute's coach: expectimax over the preview. A value is the expected length of the run, in drops.

pub mod features;
pub mod grid;
pub mod judge;
pub mod network;
mod reason;
pub mod search;
pub mod setting;
pub mod shape;

use std::sync::OnceLock;

use network::Network;
pub use reason::{Effect, Fault, Margin, Reason};
use search::{Effort, Outlook, Position, search};
use shape::Shape;
use tinygames_core::{
    Chute,
    chute::{Column, View},
};

use crate::{
    Advice, Appraisal, BadView, Budget, Coach, Coached, Ranked, Scale,
    puzzle::Recipe,
    review::{Ledger, Totals},
};

/// A review values every column alike, so that a poor move is measured as carefully as the best.
const REVIEW: Effort = Effort::Depth(1);

/// Chute's coach.
#[derive(Default)]
pub struct ChuteCoach {
    /// A review asks for a position's worth and then appraises a move in it, and one search serves both.
    reviewed: Option<(Position, Vec<Outlook>)>,
}

impl Coached for Chute {
    type Coach = ChuteCoach;
}

/// Searches with the deal's network where that knows the well, and otherwise by shape.
fn outlooks(position: &Position, effort: Effort) -> Vec<Outlook> {
    static NETWORKS: [OnceLock<Network>; 2] = [const { OnceLock::new() }; 2];
    let Position { setting, grid, .. } = position;
    let known = Network::setting(setting.deal);
    let fits = setting.columns <= known.columns && setting.rows <= known.rows;
    if !fits || grid.blocks().any(|(column, row, rank)| rank > setting.cap(column, row)) {
        return search(&Shape::new(Shape::TUNED, setting.deal), position, effort);
    }
    let network = NETWORKS[setting.deal as usize].get_or_init(|| Network::trained(setting.deal));
    let mut outlooks =
        search(network, &Position { setting: known, grid: known.embed(grid), ..*position }, effort);
    outlooks.iter_mut().for_each(|outlook| outlook.column -= known.columns - setting.columns);
    outlooks
}

impl ChuteCoach {
    /// Every move, best first, with a review's effort.
    fn review(&mut self, view: &View) -> Result<Vec<Ranked<Column>>, BadView> {
        let position = Position::of(view)?;
        let known = self.reviewed.take().filter(|(known, _)| *known == position);
        let reviewed = known.unwrap_or_else(|| (position, outlooks(&position, REVIEW)));
        Ok(ranked(view, &self.reviewed.insert(reviewed).1))
    }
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

impl Coach for ChuteCoach {
    type Game = Chute;
    type Reason = Reason;
    type Fault = Fault;
    type Account = Totals;

    const SCALE: Scale = Scale { lower_is_better: false, decimals: 0, tie: 0.5, grades: [15.0, 50.0, 150.0] };
    const THEMES: &[&str] = &["room"];
    const PUZZLES: Recipe = Recipe { options: &[], after: 10..80 };

    fn advise(&mut self, view: &View, budget: Budget) -> Result<Advice<Column>, BadView> {
        let position = Position::of(view)?;
        let outlooks = if view.over { Vec::new() } else { outlooks(&position, Effort::Within(budget)) };
        Ok(Advice { exact: false, moves: ranked(view, &outlooks) })
    }

    fn reason(&mut self, view: &View, advice: &Advice<Column>) -> Option<Reason> {
        Reason::of(view, advice)
    }

    fn consider(&mut self, view: &View) -> Result<Advice<Column>, BadView> {
        Ok(Advice { exact: false, moves: self.review(view)? })
    }

    fn appraise(&mut self, view: &View, column: Column) -> Result<Appraisal<Column>, BadView> {
        let mut advice = self.consider(view)?;
        let Some(&chosen) = advice.moves.iter().find(|ranked| ranked.mv == column) else {
            return Err(BadView(format!("column {column} cannot be played in it")));
        };
        // Ending a run that could have gone on is a choice, even beside a single open column.
        let is_open = |column: Column| view.well[column.index()].len() < view.options.rows();
        let forced = !advice.moves.iter().any(|other| other.mv != column && is_open(other.mv));
        // Even a random player does not end the run while there is room.
        advice.moves.truncate(advice.moves.iter().filter(|other| is_open(other.mv)).count().max(1));
        Ok(Appraisal { forced, ..Appraisal::among(&Self::SCALE, &advice, chosen) })
    }

    fn fault(&mut self, view: &View, played: Column, best: Column) -> Result<Fault, BadView> {
        Position::of(view).map(|_| Fault { played, best })
    }

    fn theme(_: &Fault) -> &'static str {
        Self::THEMES[0]
    }

    fn graph_range(outlooks: &[f64], _: &View) -> [f64; 2] {
        [0.0, outlooks.iter().copied().fold(1.0, f64::max)]
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        Ok(self.review(view)?.first().map_or(view.drops.into(), |best| best.value))
    }

    /// The block shown, against the mean of those that might have been. The change in worth would not do: it
    /// also holds what one more drop of search corrects, which is mostly good news and would pass for luck.
    fn luck(before: &View, appraisal: &Appraisal<Column>, after: &View, _worth: f64) -> f64 {
        let outlooks = Position::of(before).map(|position| outlooks(&position, REVIEW)).unwrap_or_default();
        let played = outlooks.iter().find(|outlook| outlook.column == appraisal.chosen.mv.index());
        played
            .and_then(|outlook| outlook.luck.get(usize::from(after.next.rank() - 1)))
            .map_or(0.0, |&luck| luck.into())
    }

    fn account(ledger: &Ledger, _end: &View) -> Totals {
        ledger.totals
    }
}
