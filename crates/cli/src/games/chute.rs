//! Chute.

use tinygames_core::{
    Chute, Tile,
    chute::{Column, Event, View},
};

use super::{Playable, Unread};
use crate::{adviser::Adviser, coaching, paint};

fn is_full(view: &View, column: &[Tile]) -> bool {
    column.len() == view.options.rows()
}

impl Playable for Chute {
    const ABOUT: &str = "Drop blocks into a well, where equal neighbours join";
    const NUDGE: &str = "Type a column's number to drop the block there.";
    const HELP: &str = "\
Drop each block into a column. Equal blocks join, one above the other or side by
side, and pay the block that they make, which may join again. A pair keeps its
lower or its left place. A drop into a full column, marked !, ends the run.

Moves, one a line:
  3           drop the block in column 3, counting from the left";

    fn adviser() -> Box<dyn Adviser<Self>> {
        coaching::adviser()
    }

    fn draw(view: &View) -> String {
        let digits = view.well.iter().flatten().max().map_or(0, |block| block.to_string().len());
        let width = digits.max(3) + 2;
        let block = |block: Tile| paint::tile(block, format!("{block:^width$}"));
        let across = |cell: &dyn Fn(usize, &[Tile]) -> String| {
            let cells: Vec<_> = view.well.iter().enumerate().map(|(at, column)| cell(at, column)).collect();
            cells.join(" ")
        };
        let wall = paint::dim("│");
        let mut lines = vec![format!("Drop {}  next {}", block(view.hand), block(view.next))];
        lines.extend((0..view.options.rows()).rev().map(|row| {
            let empty = || paint::dim(format!("{:^width$}", "."));
            format!(
                "{wall} {} {wall}",
                across(&|_, column| column.get(row).copied().map_or_else(empty, block))
            )
        }));
        lines.push(paint::dim(format!("└{}┘", "─".repeat((width + 1) * view.well.len() + 1))));
        let numbers = across(&|at, column| match is_full(view, column) {
            true => paint::danger(format!("{:^width$}", format!("!{}!", at + 1))),
            false => paint::bold(format!("{:^width$}", at + 1)),
        });
        lines.push(format!("  {numbers}"));
        lines.push(format!(
            "Score {}, drops {}, longest chain {}.",
            view.score, view.drops, view.longest_chain
        ));
        lines.join("\n")
    }

    fn read(view: &View, line: &str) -> Result<Column, Unread> {
        let is_filler = |word: &&str| matches!(*word, "drop" | "in" | "column");
        let number = line.split_whitespace().filter(|word| !is_filler(word)).collect::<Vec<_>>().join(" ");
        let out_of_range = |_| format!("the columns are 1 to {}", view.well.len());
        number.parse().map_err(|_| tinygames_core::whole_number(&number).map(out_of_range))
    }

    fn narrate(_: &View, events: &[Event]) -> Vec<String> {
        let mut made = Vec::new();
        for event in events {
            match *event {
                Event::Joined { value, .. } => made.push(value.value()),
                Event::Overflowed { column } => return vec![format!("Column {} was full.", column + 1)],
                _ => {}
            }
        }
        let points: u64 = made.iter().sum();
        let chain = made.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
        match made.len() {
            0 => Vec::new(),
            1 => vec![format!("Joined: +{points}.")],
            links => vec![paint::good(format!("A chain of {links} made {chain}: +{points}."))],
        }
    }

    fn warning(view: &View, column: Column) -> Option<String> {
        let has_room = view.well.iter().any(|column| !is_full(view, column));
        (has_room && is_full(view, view.well.get(column.index())?))
            .then(|| format!("Column {column} is full, so that ends the run."))
    }
}
