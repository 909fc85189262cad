//! Where everything in Chute stands.

use tinygames_core::chute::View;

use crate::Rect;

/// The width of a column that a finger hits with ease.
const TARGET: f32 = 44.0;
/// The height of the lane that holds the block in hand, in rows.
const LANE: f32 = 1.32;

/// From the top: the lane, the well and the column numbers. The tray is above them or to their right.
pub(super) struct Layout {
    /// The cells, with half a gap around them.
    grid: Rect,
    columns: usize,
    rows: usize,
    /// The space between cells.
    pub gap: f32,
    /// The column numbers.
    footer: Rect,
    /// The next block and the run's figures.
    pub tray: Rect,
    /// Whether the tray is to the right of the well.
    pub beside: bool,
}

impl Layout {
    pub fn new(stage: Rect, view: &View) -> Self {
        let [above, beside] = [false, true].map(|beside| Self::with_tray(stage, view, beside));
        // A wide enough target matters most, and then the size of a block.
        let merit = |layout: &Self| {
            let cell = layout.slot(0, 0.0);
            let narrow = cell.w < TARGET && stage.h >= 300.0;
            cell.w * cell.h * if narrow { cell.w / TARGET / 4.0 } else { 1.0 }
        };
        if merit(&beside) > merit(&above) { beside } else { above }
    }

    fn with_tray(stage: Rect, view: &View, beside: bool) -> Self {
        let (columns, rows) = (view.well.len(), view.options.rows());
        let (across, down) = (columns as f32, rows as f32 + LANE);
        let margin = (stage.shorter() * 0.035).min(32.0);
        let room = stage.inset_xy(((stage.w - TARGET * across) / 2.0 - 0.5).clamp(5.0, margin.max(5.0)), 0.0);
        let room = room.inset_xy(0.0, (stage.h * 0.04 - 8.0).clamp(3.0, 32.0));
        let footer = (room.shorter() * 0.06).clamp(20.0, 44.0);
        let (side, top) = match beside {
            true => ((room.shorter() * 0.18).clamp(68.0, 220.0), 0.0),
            false => (0.0, (room.h * 0.085).clamp(28.0, 96.0)),
        };
        let tallest = (room.h - top - footer) / down;
        let width = ((room.w - side) / across).min((tallest * 1.35).max(54.0)).min(stage.shorter() * 0.27);
        let height = tallest.min(width);
        let gap = (height * 0.09).max(1.5);
        // A narrow well still leaves the tray room for its words.
        let least = if beside { 0.0 } else { (top * 7.0).min(room.w) };
        let whole = room.centred((width * across + side).max(least), top + height * down + footer);
        let (tray, rest) = whole.split_top(top);
        let (board, rest) = rest.split_left(rest.w - side);
        let (grid, footer) = board.centred(width * across, board.h).split_top(height * down);
        let grid = grid.split_top(height * LANE).1;
        let tray = match beside {
            true => Rect { h: rest.h.min(side * 2.5), ..rest.split_left(side * 0.16).1 },
            false => tray,
        };
        Self { grid, columns, rows, gap, footer, tray, beside }
    }

    /// A cell with its share of the gaps. `row` counts from the floor, and may lie between rows.
    fn slot(&self, column: usize, row: f32) -> Rect {
        let floor = self.grid.column(column, self.columns, 0.0).row(self.rows - 1, self.rows, 0.0);
        floor.moved(0.0, -row * floor.h)
    }

    /// Where a block is drawn.
    pub fn cell(&self, column: usize, row: f32) -> Rect {
        self.slot(column, row).inset(self.gap / 2.0)
    }

    /// Where the block in hand waits, over a column.
    pub fn hand(&self, column: usize) -> Rect {
        self.cell(column, self.rows as f32 + LANE - 1.04)
    }

    /// The well, with its walls.
    pub fn well(&self) -> Rect {
        self.grid.inset(-self.gap / 2.0)
    }

    /// One column of the well.
    pub fn shaft(&self, column: usize) -> Rect {
        self.grid.column(column, self.columns, 0.0)
    }

    /// Where a column's number stands.
    pub fn foot(&self, column: usize) -> Rect {
        self.footer.column(column, self.columns, 0.0).split_top(self.gap / 2.0 + 2.0).1
    }

    /// What is pressed to drop in a column: all of it, from the lane to its number.
    pub fn target(&self, column: usize) -> Rect {
        let y = self.hand(column).y - self.gap / 2.0;
        Rect { y, h: self.footer.bottom() - y, ..self.shaft(column) }
    }
}
