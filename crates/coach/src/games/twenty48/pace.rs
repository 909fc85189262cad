//! Shares a budget out among the moves of a game: little where it is safe or plain, much where it is not.

use crate::Budget;

/// The most that one move may take, in budgets.
const MOST: f64 = 12.0;
/// The most that a move may run over its budget, so that a hint is never kept waiting.
const OVERRUN_MS: f64 = 20.0;
const OVERRUN_NODES: f64 = 400_000.0;
/// The budgets that a move may take for each unit of its stake.
const PRICE: f64 = 28.0;
/// Savings of this many budgets double the pace, and a debt of as many all but stops it.
const RESERVE: f64 = 1000.0;

/// What earlier moves left unspent of a budget in time. It keeps the average to the budget on any machine.
#[derive(Default)]
pub struct Pace {
    ms: f64,
    saved: f64,
}

/// How much of a budget one move may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    price: f64,
    most: f64,
}

impl Allowance {
    /// The budgets to spend when `stake` of risk hangs on the choice.
    pub fn at(self, stake: f32) -> f64 {
        (self.price * f64::from(stake)).min(self.most)
    }
}

impl Pace {
    /// The next move's allowance.
    pub fn allow(&mut self, budget: Budget) -> Allowance {
        let (haste, overrun) = match budget {
            Budget::Nodes(nodes) => (1.0, OVERRUN_NODES / nodes.max(1) as f64),
            Budget::Millis(ms, _) => {
                if ms != self.ms {
                    *self = Self { ms, saved: 0.0 };
                }
                ((1.0 + self.saved / RESERVE).max(0.0), OVERRUN_MS / ms)
            }
        };
        Allowance { price: PRICE * haste, most: MOST.min(1.0 + overrun) }
    }

    /// Notes that a move took `spent` budgets.
    pub fn charge(&mut self, budget: Budget, spent: f64) {
        if let Budget::Millis(..) = budget {
            // A far longer move means that the thread was held up, which later moves should not pay for.
            self.saved = (self.saved + 1.0 - spent.min(4.0 * MOST)).clamp(-RESERVE, 3.0 * RESERVE);
        }
    }
}
