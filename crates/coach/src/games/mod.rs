//! Each game's coach.
