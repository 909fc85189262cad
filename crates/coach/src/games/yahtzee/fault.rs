//! Why a move is poor: both it and the best are followed to the end of the turn, and the outcomes compared.

use tinygames_core::yahtzee::{Card, Category, Move};

use super::{
    bonus::BonusChances,
    turn::{Ending, expected},
    value_table::ValueTable,
};

/// The kinds of mistake.
pub const THEMES: &[&str] =
    &["upper-bonus", "straight", "full-house", "of-a-kind", "chance-box", "which-box", "which-dice"];

/// The boxes that ask for a pattern of dice.
const GOALS: [Category; 7] = [
    Category::TwoPairs,
    Category::ThreeKind,
    Category::FourKind,
    Category::FullHouse,
    Category::SmallStraight,
    Category::LargeStraight,
    Category::Yahtzee,
];
/// Two chances must differ by this much to be given as the cause.
const TELLING: f64 = 0.03;

/// A poor move, beside the best.
#[derive(Debug, Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub struct Fault {
    pub played: Move,
    pub best: Move,
    pub cause: Cause,
}

/// What explains most of a loss. Each pair of chances is that of the move played, and then that of the best.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    /// The chances of earning the upper bonus.
    Bonus([f64; 2]),
    /// The chances that the turn's last dice are what this box asks for.
    Goal(Category, [f64; 2]),
    /// What the best move gains on average. The two come to the loss, and one may be negative.
    Points {
        /// In this turn.
        now: f64,
        /// In all the later turns.
        later: f64,
        /// Whether bonuses earned in this turn are a part of the difference.
        bonuses: bool,
    },
}

fn goal_theme(category: Category) -> Option<&'static str> {
    match category {
        Category::SmallStraight | Category::LargeStraight => Some("straight"),
        Category::FullHouse => Some("full-house"),
        _ => GOALS.contains(&category).then_some("of-a-kind"),
    }
}

impl Fault {
    pub(super) fn theme(&self) -> &'static str {
        match (self.cause, self.played, self.best) {
            (Cause::Bonus(_), ..) => "upper-bonus",
            (Cause::Goal(category, _), ..) => goal_theme(category).unwrap_or("which-dice"),
            (_, Move::Score(Category::Chance), _) => "chance-box",
            (_, Move::Score(_), Move::Score(_)) => "which-box",
            _ => "which-dice",
        }
    }
}

/// Where a move leads: each ending of the turn, with the card that it leaves.
pub struct Outcomes(Vec<(Ending, Card)>);

impl Outcomes {
    pub fn new(card: &Card, endings: Vec<Ending>) -> Self {
        let filled = |ending: Ending| {
            let mut after = *card;
            after.fill(&ending.dice, ending.category).ok().map(|_| (ending, after))
        };
        Self(endings.into_iter().filter_map(filled).collect())
    }

    fn mean(&self, mut figure: impl FnMut(&Ending, &Card) -> f64) -> f64 {
        self.0.iter().map(|(ending, after)| ending.chance * figure(ending, after)).sum()
    }

    /// The chance of something. It is 1 exactly if that is certain.
    fn chance(&self, holds: impl Fn(&Ending) -> bool) -> f64 {
        self.mean(|ending, _| f64::from(u8::from(holds(ending)))) / self.mean(|_, _| 1.0)
    }
}

/// The cause that accounts for most of the difference, if it accounts for a third, and else the plain points.
pub fn cause(table: &ValueTable, bonus: &mut BonusChances, card: &Card, both: [&Outcomes; 2]) -> Cause {
    let [played, best] = both.map(|outcomes| outcomes.mean(|_, after| expected(table, after)));
    let chances =
        both.map(|outcomes| outcomes.mean(|_, after| bonus.of(table, after)) / outcomes.mean(|_, _| 1.0));
    let mut causes = vec![(
        Cause::Bonus(chances),
        chances,
        f64::from(card.rules.upper_bonus()) * (chances[1] - chances[0]),
    )];

    for goal in GOALS.into_iter().filter(|&goal| card.rules.has(goal)) {
        let meets = |ending: &Ending| goal.pays(&ending.dice, card.rules, false) > 0;
        let pays = |ending: &Ending, after: &Card| match goal {
            Category::Yahtzee if after.yahtzee_bonus > card.yahtzee_bonus => true,
            _ => ending.category == goal && meets(ending),
        };
        // What the endings that cash in on the goal bring, beyond what the move played was worth.
        let brings = both.map(|outcomes| {
            outcomes
                .mean(|ending, after| if pays(ending, after) { expected(table, after) - played } else { 0.0 })
        });
        let chances = both.map(|outcomes| outcomes.chance(meets));
        causes.push((Cause::Goal(goal, chances), chances, brings[1] - brings[0].max(0.0)));
    }

    causes.retain(|&(_, [low, high], worth)| high - low >= TELLING && worth >= (best - played) / 3.0);
    if let Some((cause, ..)) = causes.into_iter().max_by(|a, b| a.2.total_cmp(&b.2)) {
        return cause;
    }
    let gain = |points: fn(&Card) -> u32| {
        let [played, best] = both.map(|outcomes| outcomes.mean(|_, after| points(after).into()));
        best - played
    };
    let (now, bonuses) = (gain(Card::total), gain(|card| card.upper_bonus() + card.yahtzee_bonus));
    Cause::Points { now, later: best - played - now, bonuses: bonuses.abs() >= 1.0 }
}
