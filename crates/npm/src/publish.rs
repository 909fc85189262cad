//! Turns the coach's findings into the package's [answers](crate::answers).

use std::fmt::Display;

use tinygames_coach as coach;

use crate::answers::{Advice, RankedMove};

pub fn advice<M: Display>(advice: coach::Advice<M>) -> Advice {
    let ranked = |ranked: coach::Ranked<M>| RankedMove { r#move: ranked.mv.to_string(), value: ranked.value };
    Advice { exact: advice.exact, moves: advice.moves.into_iter().map(ranked).collect() }
}
