//! Chooses each game's messages from the figures of its rules and its coach.

mod chute;
pub mod codebreak;
mod impossible;
mod lasting;
mod twenty48;
pub mod yahtzee;
