//! Which rules a game is played under.

/// The two rule sets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Five alike is a full house. No joker, and no bonus for further Yahtzees.
    House,
    /// The forced joker, and the bonus for further Yahtzees.
    Official,
}
