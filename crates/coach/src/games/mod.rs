//! Each game's coach.

pub mod casual;
pub mod chute;
pub mod codebreak;
pub mod twenty48;
pub mod yahtzee;
