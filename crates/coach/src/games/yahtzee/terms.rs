//! What the goals of the course can ask of a move.

use tinygames_core::{Yahtzee, yahtzee::Event};

use crate::goal::{Played, Term};

pub fn holds(term: &Term, Played { start, events, after, .. }: &Played<Yahtzee>) -> bool {
    let card = after.score_card();
    match term.name.as_str() {
        "turns" => (card.filled() - start.score_card().filled()) as u64 >= term.number,
        "bonus" => card.upper_bonus() > start.upper_bonus,
        // The name of a box, with the least points to write in it, which is never a zero.
        name => events.iter().any(|event| {
            matches!(*event, Event::Scored { category, points } if category.name() == name && u64::from(points) >= term.number.max(1))
        }),
    }
}
