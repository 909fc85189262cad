//! The coach's reasons and accounts.

use tinygames_core::{
    chute::{Column, Event, View, Well},
    counted,
};

use super::check;
use crate::{Advice, review::Totals};

fn drops(amount: f64) -> String {
    counted(amount.round() as u64, "drop", "drops")
}

/// What the drop does, as the rules play it.
fn effect(view: &View, mut well: Well, column: Column) -> String {
    let mut made = view.hand;
    let mut note = |event| {
        if let Event::Joined { value, .. } = event {
            made = made.max(value);
        }
    };
    let links = well.drop_block(column, view.hand, &mut note).map_or(0, |cascade| cascade.links);
    let next_joins = (0..view.options.columns())
        .filter_map(|index| { well }.drop_block(Column::from_index(index)?, view.next, &mut |_| ()))
        .map(|cascade| cascade.links)
        .max();
    match (links, next_joins, view.well[column.index()].last()) {
        (1, ..) => format!("joins to make {made}"),
        (2.., ..) => format!("a chain of {links} makes {made}"),
        (0, Some(links @ 2..), _) => format!("leaves a chain of {links} for the next {}", view.next),
        (0, Some(1), _) => format!("leaves a join for the next {}", view.next),
        (0, _, Some(top)) => format!("rests the {} on the {top}", view.hand),
        (0, _, None) => format!("puts the {} on the floor", view.hand),
    }
}

/// Why the first move is best.
pub fn reason(view: &View, advice: &Advice<Column>) -> String {
    let (Ok(well), Some(best)) = (check::well(view), advice.moves.first()) else { return String::new() };
    if well.landing(best.mv).is_none() {
        return "Every column is full, so any drop ends the run.".to_owned();
    }
    let margin = match advice.moves.get(1).filter(|second| well.landing(second.mv).is_some()) {
        None => "and no other column has room".to_owned(),
        Some(second) if best.value - second.value < 0.5 => {
            format!("and column {} is about as good", second.mv)
        }
        Some(second) => {
            format!("about {} better than column {}", drops(best.value - second.value), second.mv)
        }
    };
    format!("Column {}: {}, {margin}.", best.mv, effect(view, well, best.mv))
}

/// A run's luck and skill.
pub fn account(totals: &Totals) -> String {
    let luck = if totals.luck.round() < 0.0 { "cost" } else { "gave" };
    // Each choice is judged on its own, so many poor ones can add up to more than there was to lose.
    let excess =
        if totals.mistakes > totals.baseline + totals.luck { ", some of which you won back" } else { "" };
    format!(
        "The coach expects about {} from this well. By its estimate, the blocks {luck} you {} and your choices \
         cost {}{excess}.",
        drops(totals.baseline),
        drops(totals.luck.abs()),
        drops(totals.mistakes),
    )
}
