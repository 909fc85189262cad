//! The coach of __Title__. No card affects a later deal, so the highest is best.

use tinygames_core::{
    __Type__,
    __module__::{HIGHEST, NoSuchCard, Place, ROUNDS, View},
};

use crate::{
    Advice, Appraisal, BadView, Budget, Coach, Ranked, Scale,
    review::{Ledger, Totals},
};

/// The solver of __Title__.
#[derive(Debug, Default)]
pub struct __Type__Coach;

/// Why a card is best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reason {
    /// Where it lies.
    pub place: Place,
    /// What it pays.
    pub value: u8,
}

/// Why a card is poor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fault {
    /// What it pays.
    pub taken: u8,
    /// What the best card pays.
    pub best: u8,
}

fn card(view: &View, place: Place) -> Result<u8, BadView> {
    view.cards.get(place.index()).copied().ok_or_else(|| BadView::Impossible(NoSuchCard(place).to_string()))
}

/// The expected value of the highest of this many cards.
fn expected_best(cards: u8) -> f64 {
    (0..HIGHEST).map(|below| 1.0 - (f64::from(below) / f64::from(HIGHEST)).powi(cards.into())).sum()
}

/// Every move with its expected final score, best first.
fn ranked(view: &View) -> Result<Vec<Ranked<Place>>, BadView> {
    BadView::check::<__Type__>(view)?;
    if view.over {
        return Ok(Vec::new());
    }
    let later = ROUNDS - 1 - view.taken;
    let rest = view.score as f64 + f64::from(later) * expected_best(view.options.cards());
    let mut moves: Vec<_> =
        view.offers().map(|(mv, card)| Ranked { mv, value: rest + f64::from(card) }).collect();
    moves.sort_by(|one, other| other.value.total_cmp(&one.value));
    Ok(moves)
}

impl Coach for __Type__Coach {
    type Game = __Type__;
    type Reason = Reason;
    type Fault = Fault;
    type Account = Totals;

    const SCALE: Scale = Scale { lower_is_better: false, decimals: 1, tie: 1e-9, grades: [1.5, 3.5, 5.5] };
    const THEMES: &[&str] = &["low-card"];

    fn advise(&mut self, view: &View, _: Budget) -> Result<Advice<Place>, BadView> {
        self.consider(view)
    }

    fn reason(&mut self, view: &View, advice: &Advice<Place>) -> Option<Reason> {
        let place = advice.moves.first()?.mv;
        Some(Reason { place, value: *view.cards.get(place.index())? })
    }

    fn consider(&mut self, view: &View) -> Result<Advice<Place>, BadView> {
        Ok(Advice { exact: true, moves: ranked(view)? })
    }

    fn appraise(&mut self, view: &View, place: Place) -> Result<Appraisal<Place>, BadView> {
        let advice = self.consider(view)?;
        let chosen = advice.moves.iter().find(|ranked| ranked.mv == place);
        let chosen = *chosen.ok_or_else(|| BadView::Impossible(NoSuchCard(place).to_string()))?;
        let forced = view.cards.iter().all(|&card| card == view.cards[0]);
        Ok(Appraisal { forced, ..Appraisal::among(&Self::SCALE, &advice, chosen) })
    }

    fn fault(&mut self, view: &View, played: Place, best: Place) -> Result<Fault, BadView> {
        Ok(Fault { taken: card(view, played)?, best: card(view, best)? })
    }

    fn theme(_: &Fault) -> &'static str {
        Self::THEMES[0]
    }

    fn graph_range(_: &[f64], _: &View) -> [f64; 2] {
        [0.0, f64::from(ROUNDS) * f64::from(HIGHEST)]
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        Ok(ranked(view)?.first().map_or(view.score as f64, |best| best.value))
    }

    fn account(ledger: &Ledger, _: &View) -> Totals {
        ledger.totals
    }
}
