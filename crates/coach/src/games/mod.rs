//! Each game's coach.

pub mod codebreak;
pub mod twenty48;
pub mod yahtzee;
