//! A game of Yahtzee as it stands, what a player sees of it, and what happens in a move.

use serde::{Deserialize, Serialize};

use super::{Boxes, Card, Category, Dice, Die, Hold, Illegal, Move, Points, Rules, YAHTZEE_BONUS};
use crate::{Ending, Game, Options, Seed};

/// The rolls in a turn.
pub const ROLLS: u8 = 3;

/// A game of Yahtzee.
#[derive(Debug, Clone, PartialEq)]
pub struct Yahtzee {
    pub(super) options: Options<Self>,
    pub(super) seed: Seed,
    pub(super) card: Card,
    pub(super) dice: Option<Dice>,
    pub(super) held: Hold,
    pub(super) rolls_left: u8,
    pub(super) ending: Option<Ending>,
}

impl Options<Yahtzee> {
    /// The rule set.
    pub fn rules(&self) -> Rules {
        Rules::ALL[self.value(0) as usize]
    }
}

impl From<Rules> for Options<Yahtzee> {
    fn from(rules: Rules) -> Self {
        Self::preset(&[("rules", rules.name())])
    }
}

/// What a player of Yahtzee sees.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "game", rename = "yahtzee", rename_all = "camelCase")]
pub struct View {
    /// The game's options.
    #[serde(default)]
    pub options: Options<Yahtzee>,
    /// Five dice, or none before a turn's first roll.
    pub dice: Vec<Die>,
    /// The dice that the last roll kept.
    #[serde(default)]
    pub held: Hold,
    /// The rolls left in this turn.
    pub rolls_left: u8,
    /// What is written in each box.
    pub card: Boxes,
    /// What the dice would write in each box that may take them.
    #[serde(default)]
    pub previews: Boxes,
    /// 35 once the upper boxes reach 63, or in Yatzy 50.
    pub upper_bonus: u32,
    /// The total of the bonuses for further Yahtzees.
    pub yahtzee_bonus: u32,
    /// Boxes and bonuses together.
    pub score: u32,
    /// Whether the card is full.
    pub over: bool,
    /// Why the game ended.
    #[serde(default)]
    pub ending: Option<Ending>,
}

impl View {
    /// The card, to ask the rules about.
    pub fn score_card(&self) -> Card {
        Card { rules: self.options.rules(), boxes: self.card, yahtzee_bonus: self.yahtzee_bonus }
    }

    /// The dice, if five are on the table.
    pub fn rolled(&self) -> Option<Dice> {
        self.dice.as_slice().try_into().ok()
    }
}

/// One thing that happens in a move of Yahtzee.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[allow(missing_docs)]
pub enum Event {
    /// The dice that were not held were rolled.
    Rolled { dice: Dice, held: Hold, rolls_left: u8, previews: Boxes },
    /// A box was filled, and the dice picked up.
    Scored {
        #[serde(rename = "box")]
        category: Category,
        points: Points,
    },
    /// The upper boxes reached 63.
    UpperBonus { points: u32 },
    /// A further Yahtzee was paid.
    YahtzeeBonus { points: u32 },
    /// The game ended.
    Over { ending: Ending },
}

impl Yahtzee {
    pub(super) fn allows(&self, mv: Move) -> Result<(), Illegal> {
        match (mv, &self.dice) {
            (Move::Roll, None) => Ok(()),
            (_, None) => Err(Illegal::NotRolled),
            (Move::Score(category), Some(dice)) => self.card.offer(dice, category).map(drop),
            _ if self.rolls_left == 0 => Err(Illegal::NoRollLeft),
            (Move::Roll, _) => Err(Illegal::AlreadyRolled),
            (Move::Reroll(Hold::ALL), _) => Err(Illegal::AllHeld),
            (Move::Reroll(_), _) => Ok(()),
        }
    }

    pub(super) fn roll(&mut self, held: Hold) -> Event {
        let first_draw = 15 * self.card.filled() + 5 * usize::from(ROLLS - self.rolls_left);
        let dice = std::array::from_fn(|place| match self.dice {
            Some(dice) if held.0[place] => dice[place],
            _ => Die::ALL[usize::from(self.seed.draw((first_draw + place) as u64, 6))],
        });
        self.show(dice, held)
    }

    /// Spends a roll, which gave these dice.
    pub(super) fn show(&mut self, dice: Dice, held: Hold) -> Event {
        self.dice = Some(dice);
        self.held = held;
        self.rolls_left -= 1;
        Event::Rolled { dice, held, rolls_left: self.rolls_left, previews: self.previews() }
    }

    pub(super) fn score_in(&mut self, category: Category) -> Result<Vec<Event>, Illegal> {
        let before = self.card;
        let points = self.card.fill(&self.dice.ok_or(Illegal::NotRolled)?, category)?;
        (self.dice, self.held, self.rolls_left) = (None, Hold::default(), ROLLS);
        let mut events = vec![Event::Scored { category, points }];
        if self.card.upper_bonus() != before.upper_bonus() {
            events.push(Event::UpperBonus { points: self.card.upper_bonus() });
        }
        if self.card.yahtzee_bonus != before.yahtzee_bonus {
            events.push(Event::YahtzeeBonus { points: YAHTZEE_BONUS });
        }
        if self.card.is_full() {
            events.push(self.end(Ending::Finished));
        }
        Ok(events)
    }

    pub(super) fn previews(&self) -> Boxes {
        self.card.previews(self.dice)
    }
}
