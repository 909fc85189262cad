//! Scripted players of 2048 and Chute. They share no code with the methods or with the family that the coach learnt from.

use tinygames_core::{
    Chute, Game, Twenty48,
    chute::{Column, View as Well},
    twenty48::{Board, Cell, Direction, View},
};

/// A name, and the move that it makes in the game of a number.
pub type Script<G> = (&'static str, fn(&<G as Game>::View, u32) -> <G as Game>::Move);

/// Each game's number picks one of the four corners, and rows or columns.
pub const CORNER_PLAYERS: [Script<Twenty48>; 5] = [
    ("a snake, two slides ahead", |view, number| {
        pick(view, number, 2, |rows| along(rows, true, |step| 0.25_f64.powi(step)))
    }),
    ("row by row, two slides ahead", |view, number| {
        pick(view, number, 2, |rows| along(rows, false, |step| 0.6_f64.powi(step)))
    }),
    ("a gentle snake, one slide ahead", |view, number| {
        pick(view, number, 1, |rows| along(rows, true, |step| 1.0 / f64::from(1 + step)))
    }),
    ("smooth and roomy, two slides ahead", |view, number| pick(view, number, 2, smooth)),
    ("a rule of thumb", |view, number| {
        let ways = [(0, -1), (-1, 0), (0, 1), (1, 0)].map(|step| real_direction(step, number));
        ways.into_iter().find(|&way| view.board.slide(way).is_some()).expect("the game is not over")
    }),
];

pub const DROPPERS: [Script<Chute>; 2] = [
    ("the most points, or else the lowest column", |view, _| {
        drop_by(view, |points, _, height| (points, 0, -height))
    }),
    ("the most points, or else on the nearest larger block", |view, _| {
        drop_by(view, |points, fit, height| (points, fit, -height))
    }),
];

type Rows = Vec<Vec<f64>>;

/// The board with the player's corner at the top left.
fn seen(board: &Board, number: u32) -> Rows {
    let last = board.size() - 1;
    let tile = |row: u8, column: u8| {
        let (row, column) = if number & 4 > 0 { (column, row) } else { (row, column) };
        let cell = Cell {
            row: if number & 1 > 0 { last - row } else { row },
            column: if number & 2 > 0 { last - column } else { column },
        };
        board.get(cell).map_or(0.0, |tile| tile.value() as f64)
    };
    (0..=last).map(|row| (0..=last).map(|column| tile(row, column)).collect()).collect()
}

/// The number of a game whose corner, and whose rows or columns, suit a board best.
pub fn style_of(view: &View) -> u32 {
    let fit = |&number: &u32| along(&seen(&view.board, number), true, |step| 0.5_f64.powi(step));
    (0..8).max_by(|a, b| fit(a).total_cmp(&fit(b))).expect("there are eight")
}

fn real_direction((down, right): (i8, i8), number: u32) -> Direction {
    let (down, right) = if number & 4 > 0 { (right, down) } else { (down, right) };
    match (if number & 1 > 0 { -down } else { down }, if number & 2 > 0 { -right } else { right }) {
        (-1, _) => Direction::Up,
        (1, _) => Direction::Down,
        (_, -1) => Direction::Left,
        _ => Direction::Right,
    }
}

fn along(rows: &Rows, is_snake: bool, weight: fn(i32) -> f64) -> f64 {
    let size = rows.len();
    let tile = |step: usize| {
        rows[step / size][if is_snake && step / size % 2 == 1 { size - 1 - step % size } else { step % size }]
    };
    (0..size * size).map(|step| tile(step) * weight(step as i32)).sum()
}

fn smooth(rows: &Rows) -> f64 {
    let rank = |tile: &f64| tile.max(1.0).log2();
    let across =
        rows.iter().flat_map(|row| row.windows(2).map(|pair| (rank(&pair[0]) - rank(&pair[1])).abs()));
    let down =
        rows.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]).map(|(a, b)| (rank(a) - rank(b)).abs()));
    let gaps = rows.iter().flatten().filter(|&&tile| tile == 0.0).count() as f64;
    8.0 * rank(&rows[0][0]) + 2.0 * rank(&rows[0][1]) + 2.5 * gaps - 0.3 * across.chain(down).sum::<f64>()
}

fn pick(view: &View, number: u32, depth: u8, judge: fn(&Rows) -> f64) -> Direction {
    let slides =
        |board: Board| Direction::ALL.into_iter().filter_map(move |way| Some((way, board.slide(way)?.0)));
    let worth = |slid: &Board| {
        let next = |&cell: &Cell| {
            let mut dealt = *slid;
            dealt.set(cell, Some(tinygames_core::Tile::TWO));
            slides(dealt).map(|(_, next)| judge(&seen(&next, number))).fold(-1e6, f64::max)
        };
        let gaps = slid.empty_cells();
        if depth == 1 {
            judge(&seen(slid, number))
        } else {
            gaps.iter().map(next).sum::<f64>() / gaps.len() as f64
        }
    };
    let worths = slides(view.board).map(|(way, slid)| (way, worth(&slid)));
    worths.max_by(|a, b| a.1.total_cmp(&b.1)).expect("the game is not over").0
}

/// The open column that is best by its points, by how well the block fits the one under it, and by its height.
fn drop_by(view: &Well, merit: fn(u64, i64, i64) -> (u64, i64, i64)) -> Column {
    let well = view.options.well_of(&view.well).expect("it is a view");
    let worth = |column: Column| {
        let blocks = &view.well[column.index()];
        let above = blocks.last().map_or(7, |top| i64::from(top.rank()) - i64::from(view.hand.rank()));
        let points = { well }.drop_block(column, view.hand, &mut |_| ())?.points;
        Some(merit(points, if above < 0 { above - 20 } else { -above }, blocks.len() as i64))
    };
    (0..view.well.len())
        .rev()
        .filter_map(Column::from_index)
        .max_by_key(|&column| worth(column))
        .expect("a well has columns")
}
