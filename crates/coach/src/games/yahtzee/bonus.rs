//! The chance of the upper bonus, under perfect play.
//!
//! It is the rate at which the expected score rises with what the bonus pays. So it takes a second table, of a game
//! whose bonus pays a shade more.

use tinygames_core::yahtzee::{Card, Rules, UPPER_TARGET};

use super::value_table::{State, ValueTable};

/// How much more. A larger step would change the play, and a smaller one would drown in rounding.
const STEP: f32 = 1.0 / 32.0;
/// Where the bonus is worth fewer points than this, its chance is too slight to show, and is not solved.
const HOPELESS: f32 = 0.02;

/// One rule set's chances, solved as far as they have been needed.
pub struct BonusChances(ValueTable);

impl BonusChances {
    pub fn new(rules: Rules) -> Self {
        Self(ValueTable::with_bonus(rules, rules.upper_bonus() as f32 + STEP))
    }

    /// The chance for a card between turns. It is 0 or 1 only if that is certain. `table` must be solved for it.
    pub fn of(&mut self, table: &ValueTable, card: &Card) -> f64 {
        match UPPER_TARGET.saturating_sub(card.upper()) {
            0 => return 1.0,
            need if need > card.upper_within_reach() => return 0.0,
            _ => {}
        }
        let known = |state| (table.bonus_worth(state) < HOPELESS).then(|| table.to_come(state));
        let state = State::of(card);
        while self.0.advance_knowing(state, &known) < 1.0 {}
        f64::from((self.0.to_come(state) - table.to_come(state)) / STEP).clamp(1e-6, 1.0 - 1e-6)
    }
}
