//! Each game's coach.

pub mod twenty48;
