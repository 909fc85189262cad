//! How much searching a coach may do.

/// Milliseconds since any fixed moment. It is passed in because wasm has no clock of its own.
pub type Clock = fn() -> f64;

/// A limit on a search. An exact solver finishes whatever the limit, and every search gives an answer.
#[derive(Debug, Clone, Copy)]
pub enum Budget {
    /// About this many positions. The same view then always gets the same advice.
    Nodes(u64),
    /// About this many milliseconds, on average over a game.
    Millis(f64, Clock),
}

impl Budget {
    /// A budget in time, on the system's clock.
    #[cfg(not(target_family = "wasm"))]
    pub fn millis(ms: f64) -> Self {
        use std::{sync::LazyLock, time::Instant};
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        Self::Millis(ms, || START.elapsed().as_secs_f64() * 1000.0)
    }

    /// Starts spending.
    pub fn start(self) -> Meter {
        Meter { budget: self, started: if let Self::Millis(_, clock) = self { clock() } else { 0.0 } }
    }
}

/// A budget that is being spent.
#[derive(Debug, Clone, Copy)]
pub struct Meter {
    budget: Budget,
    started: f64,
}

impl Meter {
    /// The share of the budget that is gone, after `nodes` positions. It may read the clock, so ask seldom.
    pub fn spent(&self, nodes: u64) -> f64 {
        match self.budget {
            Budget::Nodes(most) => nodes as f64 / most.max(1) as f64,
            Budget::Millis(ms, clock) => (clock() - self.started) / ms.max(f64::MIN_POSITIVE),
        }
    }
}
