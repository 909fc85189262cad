//! Yahtzee: thirteen turns of up to three rolls.

mod card;
mod category;
mod chance;
mod dice;
mod impossible;
mod moves;
mod position;
mod rules;

pub use card::{Card, UPPER_BONUS, UPPER_TARGET, YAHTZEE_BONUS};
pub use category::{Boxes, Category, Points};
pub use chance::Roll;
pub use dice::{Dice, Die, Hold, five_alike};
pub use impossible::Impossible;
pub use moves::{Illegal, Move};
pub use position::Position;
pub use rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    Ending, FigureKind, Game, Options, Preset, Seed, Summary, Tally,
    options::{Allowed, Spec},
};

/// The rolls in a turn.
pub const ROLLS: u8 = 3;

/// A game of Yahtzee.
#[derive(Debug, Clone, PartialEq)]
pub struct Yahtzee {
    options: Options<Self>,
    seed: Seed,
    card: Card,
    dice: Option<Dice>,
    held: Hold,
    rolls_left: u8,
    ending: Option<Ending>,
}

impl Options<Yahtzee> {
    /// The rule set.
    pub fn rules(&self) -> Rules {
        if self.value(0) == 0 { Rules::House } else { Rules::Official }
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
    /// 35 once the upper boxes reach 63.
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
    fn allows(&self, mv: Move) -> Result<(), Illegal> {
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

    fn roll(&mut self, held: Hold) -> Event {
        let first_draw = 15 * self.card.filled() + 5 * usize::from(ROLLS - self.rolls_left);
        let dice = std::array::from_fn(|place| match self.dice {
            Some(dice) if held.0[place] => dice[place],
            _ => Die::ALL[usize::from(self.seed.draw((first_draw + place) as u64, 6))],
        });
        self.show(dice, held)
    }

    /// Spends a roll, which gave these dice.
    fn show(&mut self, dice: Dice, held: Hold) -> Event {
        self.dice = Some(dice);
        self.held = held;
        self.rolls_left -= 1;
        Event::Rolled { dice, held, rolls_left: self.rolls_left, previews: self.previews() }
    }

    fn score_in(&mut self, category: Category) -> Result<Vec<Event>, Illegal> {
        let before = self.card;
        let points = self.card.fill(&self.dice.ok_or(Illegal::NotRolled)?, category)?;
        (self.dice, self.held, self.rolls_left) = (None, Hold::default(), ROLLS);
        let mut events = vec![Event::Scored { category, points }];
        if self.card.upper_bonus() != before.upper_bonus() {
            events.push(Event::UpperBonus { points: UPPER_BONUS });
        }
        if self.card.yahtzee_bonus != before.yahtzee_bonus {
            events.push(Event::YahtzeeBonus { points: YAHTZEE_BONUS });
        }
        if self.card.is_full() {
            events.push(self.end(Ending::Finished));
        }
        Ok(events)
    }

    fn previews(&self) -> Boxes {
        self.card.previews(self.dice)
    }
}

impl Game for Yahtzee {
    const SLUG: &str = "yahtzee";
    const TITLE: &str = "Yahtzee";
    const OPTIONS: &[Spec] =
        &[Spec { name: "rules", allowed: Allowed::Words(&["house", "official"]), default: 0 }];
    const PRESETS: &[Preset] = &[
        Preset { key: "house", options: &[] },
        Preset { key: "official", options: &[("rules", "official")] },
    ];
    const DAILY: &[(&str, &str)] = &[];
    const FIGURE: FigureKind = FigureKind::Rate;
    const TAKES_TURNS: bool = true;

    type Move = Move;
    type Illegal = Illegal;
    type Event = Event;
    type View = View;
    type Position = Position;
    type Chance = Roll;
    type Impossible = Impossible;

    fn new(options: Options<Self>, seed: Seed) -> Self {
        let card = Card::blank(options.rules());
        Self { options, seed, card, dice: None, held: Hold::default(), rolls_left: ROLLS, ending: None }
    }

    fn apply(&mut self, mv: Move) -> Result<Vec<Event>, Illegal> {
        self.allows(mv)?;
        match mv {
            Move::Roll => Ok(vec![self.roll(Hold::default())]),
            Move::Reroll(hold) => Ok(vec![self.roll(hold)]),
            Move::Score(category) => self.score_in(category),
        }
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.rolls_left = 0;
        self.ending = Some(ending);
        Event::Over { ending }
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn moves(&self) -> Vec<Move> {
        (0..Move::COUNT).filter_map(Move::numbered).filter(|&mv| self.allows(mv).is_ok()).collect()
    }

    fn view(&self) -> View {
        View {
            options: self.options,
            dice: self.dice.map(Vec::from).unwrap_or_default(),
            held: self.held,
            rolls_left: self.rolls_left,
            card: self.card.boxes,
            previews: self.previews(),
            upper_bonus: self.card.upper_bonus(),
            yahtzee_bonus: self.card.yahtzee_bonus,
            score: self.card.total(),
            over: self.is_over(),
            ending: self.ending,
        }
    }

    fn score(&self) -> u64 {
        self.card.total().into()
    }

    fn round(&self) -> Option<usize> {
        Some(self.card.filled())
    }

    fn summary(&self) -> Summary {
        Summary {
            tally: Tally { amount: (self.card.upper_bonus() > 0).into(), out_of: 1 },
            count: self.card.upper().into(),
        }
    }

    fn move_bits(_: &Options<Self>) -> u32 {
        6
    }

    fn pack(_: &Options<Self>, mv: Move) -> u16 {
        mv.number()
    }

    fn unpack(_: &Options<Self>, number: u16) -> Option<Move> {
        Move::numbered(number)
    }
}
