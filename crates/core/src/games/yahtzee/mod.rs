//! Yahtzee: a turn of up to three rolls for each box of a card.

mod boxes;
mod card;
mod category;
mod chance;
mod dice;
mod impossible;
mod moves;
mod pays;
mod position;
mod rules;
mod state;

use crate::{
    Ending, FigureKind, Game, Options, Preset, Seed, Summary, Tally,
    milestone::{Milestone, Test},
    options::{Allowed, Spec},
};
pub use boxes::Boxes;
pub use card::{Card, UPPER_TARGET, YAHTZEE_BONUS};
pub use category::{Category, Points};
pub use chance::Roll;
pub use dice::{Dice, Die, Hold, five_alike};
pub use impossible::Impossible;
pub use moves::{Illegal, Move};
pub use position::Position;
pub use rules::Rules;
pub use state::{Event, ROLLS, View, Yahtzee};

impl Game for Yahtzee {
    const SLUG: &str = "yahtzee";
    const TITLE: &str = "Yahtzee";
    const OPTIONS: &[Spec] = &[Spec { name: "rules", allowed: Allowed::Words(&Rules::NAMES), default: 0 }];
    const PRESETS: &[Preset] = &[
        Preset { key: "house", options: &[] },
        Preset { key: "official", options: &[("rules", "official")] },
        Preset { key: "yatzy", options: &[("rules", "yatzy")] },
    ];
    const DAILY: &[(&str, &str)] = &[];
    const FIGURE: FigureKind = FigureKind::Rate;
    const TAKES_TURNS: bool = true;
    const LUCK_IGNORES: &[&str] = &["rules"];

    const MILESTONES: &[Milestone<Self>] = &[
        Milestone::new("bonus", 1, Test::Amount),
        Milestone::new("yahtzee", 50, Test::Game(|game, _| game.card.boxes[Category::Yahtzee] > Some(0))),
        Milestone::new("score", 200, Test::Score),
        Milestone::new("score", 250, Test::Score),
        Milestone::new("score", 300, Test::Score),
    ];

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

    fn begins_turn(mv: Move) -> bool {
        mv == Move::Roll
    }

    fn is_mid_turn(&self) -> bool {
        self.dice.is_some()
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
