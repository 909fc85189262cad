//! Reads a view, and refuses one that no run could show.

use tinygames_core::{
    Ending, Tile,
    chute::{Cell, View, Well},
    counted,
};

use super::{grid::Grid, search::Position, setting::Setting};
use crate::BadView;

/// The largest block that the largest well can make. A well full of them still fits a [`Grid`]'s cells.
const LARGEST_RANK: u8 = 24;

/// The position in a view.
///
/// A block that is too large for its own cell is let through, since a person may well set one up.
pub fn position(view: &View) -> Result<Position, BadView> {
    let setting = Setting::from(&view.options);
    let well = well(view)?;
    if let Some(block) = view.well.iter().flatten().find(|block| block.rank() > LARGEST_RANK) {
        return Err(BadView(format!("the well holds {block}, and no well can make a block that large")));
    }
    if let Some((from, into, block)) = well.first_pair() {
        let [from, into] =
            [from, into].map(|cell| format!("column {}, row {}", cell.column + 1, cell.row + 1));
        return Err(BadView(format!("the well's two {block}s at {into} and {from} would have joined")));
    }
    for (field, block) in [("hand", view.hand), ("next", view.next)] {
        if block.rank() > setting.largest {
            return Err(BadView(format!(
                "{field} is {block}, and this deal stops at {}",
                1 << setting.largest
            )));
        }
    }
    if view.ending.is_some() && !view.over {
        return Err(BadView("it has an ending, but over is false".to_owned()));
    }
    let overflowed = view.over && view.ending.is_none_or(|ending| ending == Ending::Finished);
    if overflowed && view.well.iter().all(|column| column.len() < setting.rows) {
        return Err(BadView("over is true, but no column is full".to_owned()));
    }
    let rank = |column, row| well.get(Cell { column, row }).map_or(0, Tile::rank);
    let grid = Grid::new(setting.columns, setting.rows, rank);
    Ok(Position { setting, grid, hand: view.hand.rank(), next: view.next.rank() })
}

/// The view's well, if it has the size that the options give.
pub fn well(view: &View) -> Result<Well, BadView> {
    Well::from_columns(&view.options, &view.well).ok_or_else(|| {
        let (columns, rows) = (view.options.columns(), view.options.rows());
        BadView(match view.well.iter().position(|column| column.len() > rows) {
            Some(tall) => {
                format!(
                    "column {} holds {} blocks, and the well has {rows} rows",
                    tall + 1,
                    view.well[tall].len()
                )
            }
            None => {
                let found = counted(view.well.len() as u64, "column", "columns");
                format!("the well has {found}, and the options say {columns}")
            }
        })
    })
}
