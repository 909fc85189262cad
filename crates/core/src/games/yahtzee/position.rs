//! A position of Yahtzee, as it is given and as records hold it.

use serde::Deserialize;

use super::{Boxes, Card, Category, Die, Hold, Impossible, View, Yahtzee, impossible};
use crate::{
    Ending, Options, Seed,
    options::NamedOptions,
    position::{Slug, ending_of},
};

/// A position of Yahtzee. Only the card, the dice and the rolls left are needed.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Position {
    /// Which game it is of.
    pub game: Option<Slug<Yahtzee>>,
    /// House rules if absent.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(as = "Option<NamedOptions<Yahtzee>>", optional))]
    pub options: NamedOptions<Yahtzee>,
    /// What is written. A box that is left out is open.
    #[cfg_attr(feature = "typescript", ts(type = "Partial<YahtzeeBoxes>"))]
    pub card: Boxes,
    /// Five dice, or none before a turn's first roll.
    pub dice: Vec<Die>,
    /// The rolls left in this turn.
    pub rolls_left: u8,
    /// The dice that the last roll kept. None if absent.
    pub held: Option<Hold>,
    /// If absent, what the card has earned.
    pub upper_bonus: Option<u32>,
    /// 0 if absent.
    pub yahtzee_bonus: Option<u16>,
    /// If absent, whether the card is full.
    pub over: Option<bool>,
    /// A view has it. It is worked out afresh.
    pub score: Option<u32>,
    /// Likewise.
    pub previews: Option<Boxes>,
    /// Likewise.
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    pub ending: Option<Ending>,
}

impl Position {
    /// That of a card, with these dice.
    pub fn of(card: &Card, dice: Vec<Die>, rolls_left: u8) -> Self {
        let (game, held, upper_bonus, over, score, previews, ending) = Default::default();
        let (options, yahtzee_bonus) = (Options::from(card.rules).into(), card.yahtzee_bonus.try_into().ok());
        Self {
            game,
            options,
            card: card.boxes,
            dice,
            rolls_left,
            held,
            upper_bonus,
            yahtzee_bonus,
            over,
            score,
            previews,
            ending,
        }
    }
}

impl crate::Position<Yahtzee> for Position {
    fn options_mut(&mut self) -> &mut NamedOptions<Yahtzee> {
        &mut self.options
    }

    fn to_view(&self) -> View {
        let (options, yahtzee_bonus) = (self.options.completed(&[]), self.yahtzee_bonus.unwrap_or(0).into());
        let card = Card { rules: options.rules(), boxes: self.card.under(options.rules()), yahtzee_bonus };
        let over = self.over.unwrap_or(card.is_full());
        View {
            options,
            dice: self.dice.clone(),
            held: self.held.unwrap_or_default(),
            rolls_left: self.rolls_left,
            card: card.boxes,
            previews: card.previews(self.dice.as_slice().try_into().ok()),
            upper_bonus: self.upper_bonus.unwrap_or(card.upper_bonus()),
            yahtzee_bonus,
            score: card.total(),
            over,
            ending: ending_of(over, None),
        }
    }

    fn faults(view: &View) -> Vec<Impossible> {
        impossible::faults(view)
    }

    fn options(view: &View) -> Options<Yahtzee> {
        view.options
    }

    fn game(view: &View, seed: Seed) -> Yahtzee {
        // Whatever lay on the table when the card was filled has been picked up.
        let dice = view.rolled().filter(|_| !view.over);
        Yahtzee {
            options: view.options,
            seed,
            card: view.score_card(),
            dice,
            held: if dice.is_some() { view.held } else { Hold::default() },
            rolls_left: if view.over { 0 } else { view.rolls_left },
            ending: ending_of(view.over, None),
        }
    }

    fn pack(view: &View) -> Vec<u64> {
        let figures = [view.rolls_left.into(), view.held.bits().into(), view.yahtzee_bonus.into()];
        let boxes = Category::ALL.into_iter().filter(|&category| view.options.rules().has(category));
        let boxes = boxes.map(|category| view.card[category].map_or(0, |points| u64::from(points) + 1));
        figures.into_iter().chain(boxes).chain(view.dice.iter().map(|die| die.pips().into())).collect()
    }

    fn unpack(options: Options<Yahtzee>, numbers: &[u64]) -> Option<Self> {
        let &[rolls_left, held @ 0..32, bonus, ref rest @ ..] = numbers else { return None };
        let small: Vec<u8> = rest.iter().map(|&number| number.try_into().ok()).collect::<Option<_>>()?;
        let (boxes, dice) = small.split_at_checked(options.rules().boxes().len())?;
        Some(Self {
            game: None,
            options: options.into(),
            card: Boxes::of(options.rules(), |category| boxes[category as usize].checked_sub(1)),
            dice: dice.iter().map(|&pips| pips.try_into().ok()).collect::<Option<_>>()?,
            rolls_left: rolls_left.try_into().ok()?,
            held: Some(Hold::from_bits(held as u16)),
            upper_bonus: None,
            yahtzee_bonus: Some(bonus.try_into().ok()?),
            over: None,
            score: None,
            previews: None,
            ending: None,
        })
    }
}
