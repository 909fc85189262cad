//! A position of __Title__: as it is given, what is impossible in it, and how records hold it.

use serde::Deserialize;
use thiserror::Error;

use super::{__Type__, HIGHEST, ROUNDS, View};
use crate::{
    Ending, Impossibility, Options, Seed,
    options::NamedOptions,
    position::{CommonFault, Field, Slug, ending_of, pack_ending, unpack_ending},
};

/// A position of __Title__. Only the cards are needed.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// Which game it is of.
    pub game: Option<Slug<__Type__>>,
    /// As many cards are on offer as it shows.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<NamedOptions<__Type__>>", optional))]
    pub options: NamedOptions<__Type__>,
    /// The cards on offer, from the left.
    pub cards: Vec<u8>,
    /// 0 if absent.
    pub taken: Option<u8>,
    /// 0 if absent.
    pub score: Option<u64>,
    /// If absent, whether the last round has been played.
    pub over: Option<bool>,
    /// Why it ended.
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub ending: Option<Ending>,
}

/// Why a position or a deal could not be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Impossible {
    #[error("{0}")]
    Common(CommonFault),
    #[error("the cards could not have been dealt")]
    NotDealt,
    #[error("it goes on after the last round")]
    TooManyRounds,
}

impl Impossibility for Impossible {
    fn fields(&self) -> Vec<Field> {
        vec![match self {
            Self::Common(fault) => fault.field(),
            Self::NotDealt => Field::whole("cards"),
            Self::TooManyRounds => Field::whole("taken"),
        }]
    }
}

/// Why these cards could not have been dealt, if they could not.
pub(super) fn undealt(options: Options<__Type__>, cards: &[u8]) -> Option<Impossible> {
    let are_cards = cards.iter().all(|card| (1..=HIGHEST).contains(card));
    (cards.len() != usize::from(options.cards()) || !are_cards).then_some(Impossible::NotDealt)
}

impl crate::Position<__Type__> for Position {
    fn options_mut(&mut self) -> &mut NamedOptions<__Type__> {
        &mut self.options
    }

    fn to_view(&self) -> View {
        let taken = self.taken.unwrap_or(0);
        let over = self.over.unwrap_or(self.ending.is_some() || taken == ROUNDS);
        View {
            options: self.options.completed(&[("cards", self.cards.len())]),
            cards: self.cards.clone(),
            taken,
            score: self.score.unwrap_or(0),
            over,
            ending: ending_of(over, self.ending),
        }
    }

    fn faults(view: &View) -> Vec<Impossible> {
        let common = CommonFault::all(view.over, view.ending, view.score, ("taken", view.taken.into()));
        let mut faults: Vec<_> = common.into_iter().map(Impossible::Common).collect();
        faults.extend(undealt(view.options, &view.cards));
        if view.taken > ROUNDS || view.taken == ROUNDS && !view.over {
            faults.push(Impossible::TooManyRounds);
        }
        faults
    }

    fn options(view: &View) -> Options<__Type__> {
        view.options
    }

    fn game(view: &View, seed: Seed) -> __Type__ {
        let View { options, taken, score, .. } = *view;
        let (cards, ending) = (view.cards.clone(), ending_of(view.over, view.ending));
        __Type__ { options, seed, cards, taken, score, ending }
    }

    fn pack(view: &View) -> Vec<u64> {
        let figures = [pack_ending(view.over, view.ending), view.score, view.taken.into()];
        figures.into_iter().chain(view.cards.iter().map(|&card| card.into())).collect()
    }

    fn unpack(options: Options<__Type__>, numbers: &[u64]) -> Option<Self> {
        let &[ending, score, taken, ref cards @ ..] = numbers else { return None };
        let (over, ending) = unpack_ending(ending)?;
        let cards = cards.iter().map(|&card| card.try_into().ok()).collect::<Option<_>>()?;
        let (taken, score) = (Some(taken.try_into().ok()?), Some(score));
        Some(Self { game: None, options: options.into(), cards, taken, score, over, ending })
    }
}
