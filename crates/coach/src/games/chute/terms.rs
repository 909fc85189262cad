//! What the goals of the course can ask of a drop.

use tinygames_core::{
    Chute,
    chute::{Event, View},
};

use crate::goal::{Played, Term};

pub fn holds(term: &Term, Played { start, before, mv, events, after }: &Played<Chute>) -> bool {
    let number = term.number;
    let mut made = events.iter().filter_map(|event| match event {
        Event::Joined { value, .. } => Some(value.value()),
        _ => None,
    });
    // A drop adds a block, and only a join takes one away.
    let joins = |view: &View| i64::from(view.drops) - view.well.iter().flatten().count() as i64;
    match term.name.as_str() {
        "block" => made.any(|block| block == number),
        "chain" => made.count() as u64 >= number,
        "joins" => joins(after) - joins(start) >= number as i64,
        "unburied" => {
            made.next().is_some() || before.well[mv.index()].last().is_none_or(|&top| top > before.hand)
        }
        "unfilled" => after.well.iter().all(|column| column.len() < after.options.rows()),
        _ => false,
    }
}
