//! Where the parts of Codebreak go.
//!
//! The panel of controls is under the board or beside it. The guess is built in its own row of the board,
//! which grows to a finger's size. Where that would leave the other rows too thin to tap, the board folds
//! into two columns and the guess is built in a tray.

use tinygames_core::{Codebreak, Options};

use crate::Rect;

/// A comfortable target.
const FINGER: f32 = 44.0;
/// The least height of a row in an unfolded board.
const THINNEST: f32 = 25.0;

/// The controls.
#[derive(Default)]
pub(super) struct Panel {
    /// The holes of the guess, if the board is folded.
    pub tray: Option<Rect>,
    pub palette: Rect,
    palette_rows: usize,
    /// The count of possible codes, the test of a guess, and crossing out.
    pub tools: Rect,
    pub check: Rect,
}

#[derive(Default)]
pub(super) struct Layout {
    pub board: Rect,
    /// The row of the hidden code.
    pub secret: Rect,
    /// What the clue pegs mean.
    pub key: Rect,
    /// None when there is nothing to press.
    pub panel: Option<Panel>,
    pub folded: bool,
    rows: Rect,
    /// How much taller the current row is than the others.
    growth: f32,
    holes: usize,
    tries: usize,
    colours: usize,
}

/// Cuts `height` and then a gap off the bottom of `room`.
fn cut(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let part = room.split_top(room.h - height).1;
    room.h -= height + gap;
    part
}

impl Layout {
    pub fn new(stage: Rect, options: &Options<Codebreak>, playing: bool) -> Self {
        let (holes, tries, colours) = (options.pegs(), options.tries(), options.colours().into());
        let mut layout = Self { holes, tries, colours, ..Self::default() };
        let room = stage.inset(((stage.shorter() - 260.0) * 0.06).max(4.0).min(stage.shorter() * 0.035));
        // The panel goes beside a board that can spare the width, or has no height left under it.
        let least_width = match room.h {
            ..300.0 => 400.0,
            height if layout.fits_unfolded(height) => 200.0 + FINGER * (holes + 2) as f32,
            _ => 500.0,
        };
        if !playing {
            layout.alone(room);
        } else if room.w >= (1.15 * room.h).max(least_width) {
            layout.beside(room);
        } else {
            layout.stacked(room);
        }
        layout
    }

    fn fits_unfolded(&self, height: f32) -> bool {
        height >= THINNEST * self.tries as f32 + FINGER + 20.0
    }

    /// The width at which a column's pegs are neither cramped nor adrift.
    fn natural_width(&self, height: f32) -> f32 {
        let lines = self.rows_per_column() as f32 + 1.6;
        height / lines * (self.holes as f32 + 2.6) * if self.folded { 2.2 } else { 1.3 }
    }

    fn rows_per_column(&self) -> usize {
        self.tries.div_ceil(1 + usize::from(self.folded))
    }

    fn alone(&mut self, mut room: Rect) {
        let key = (room.h * 0.045).clamp(18.0, 48.0);
        self.key = cut(&mut room, key, 2.0);
        let line = room.h / (self.tries as f32 + 1.5);
        self.folded = line < 36.0 && line < room.w / 2.0 / (self.holes as f32 + 1.9);
        let board = room.centred(room.w.min(self.natural_width(room.h).max(280.0)), room.h);
        self.key = self.key.centred(room.w.min(key * 22.0), key);
        self.divide(board, 0.0);
    }

    fn beside(&mut self, room: Rect) {
        self.folded = !self.fits_unfolded(room.h);
        let gap = room.h * 0.04;
        let width = (room.w * 0.39).min(room.h * 0.6).max(4.0 * FINGER);
        let board_width = (room.w - width - gap).min(self.natural_width(room.h).max(360.0));
        let (board, rest) = room.centred(board_width + gap + width, room.h).split_left(board_width);
        // In units: the space between parts, and the height of everything but the palette.
        let (space, fixed) = if self.folded { (0.12, 4.53) } else { (0.3, 3.95) };
        let unit = (width * 0.2).clamp(FINGER, 80.0).min(room.h / (fixed + 1.8));
        let (space, fixed) = (space * unit, fixed * unit);
        let palette = (2.0 * width / self.colours.div_ceil(2) as f32).min(4.0 * unit).min(room.h - fixed);
        let mut side = rest.split_left(gap).1.centred(width, fixed + palette);
        let tools = cut(&mut side, unit, space);
        let check = cut(&mut side, 1.1 * unit, space);
        let palette = cut(&mut side, palette, space);
        let tray = self.folded.then(|| cut(&mut side, unit, space));
        self.key = side;
        self.panel = Some(Panel { tray, palette, palette_rows: 2, tools, check });
        self.divide(board, FINGER);
    }

    fn stacked(&mut self, room: Rect) {
        // Only a stage too small for a finger's targets gets less.
        let unit = (room.h / 13.0).min(room.w / 7.0).max(FINGER).min(room.h / 7.0);
        let gap = ((room.h - 260.0) * 0.022).max(2.0).min(unit * 0.2);
        let key = (unit * 0.4).max(14.0);
        let palette = unit * if room.h > 440.0 { 1.25 } else { 1.0 };
        let height = room.h - unit - palette - key - 2.5 * gap;
        self.folded = !self.fits_unfolded(height);
        let width = room.w.min(self.natural_width(height).max(unit * 9.0));
        let mut room = room.centred(width, room.h.min(width * 2.2));
        let low = cut(&mut room, if self.folded { palette } else { unit }, gap);
        let high = cut(&mut room, if self.folded { unit } else { palette }, gap);
        self.key = cut(&mut room, key, gap / 2.0);
        self.divide(room, FINGER);
        let (bar, palette, share) = if self.folded { (high, low, 0.73) } else { (low, high, 0.66) };
        let (left, right) = bar.split_left(bar.w * share);
        let check = right.split_left(gap.max(4.0)).1;
        let (tray, tools) = if self.folded {
            let header = self.secret;
            self.secret = self.column(header, 0);
            (Some(left), self.column(header, 1))
        } else {
            (None, left)
        };
        self.panel = Some(Panel { tray, palette, palette_rows: 1, tools, check });
    }

    /// Shares the board between the secret and the rows. `target` is the height wanted for the current row.
    fn divide(&mut self, board: Rect, target: f32) {
        let pad = (board.shorter() * 0.018).max(3.0);
        let inner = board.inset(pad);
        let count = self.rows_per_column() as f32;
        let line = (inner.h - pad) / (count + 1.4);
        let header = if self.folded {
            (inner.h - pad - count * THINNEST).min(target).max(line * 1.2)
        } else {
            line * 1.1
        };
        let (secret, rest) = inner.split_top(header);
        (self.board, self.secret, self.rows) = (board, secret, rest.split_top(pad).1);
        if !self.folded && target > 0.0 {
            let current = (line * 1.25).max(target);
            self.growth = current - (self.rows.h - current) / (count - 1.0);
        }
    }

    fn column(&self, across: Rect, index: usize) -> Rect {
        across.column(index, 1 + usize::from(self.folded), self.rows.x - self.board.x)
    }

    /// A guess's row. `current` is the row that has grown, and is fractional while the growth moves on.
    pub fn row(&self, index: usize, current: f32) -> Rect {
        let count = self.rows_per_column();
        let height = (self.rows.h - self.growth) / count as f32;
        let top = |place: f32| self.rows.y + place * height + self.growth * (place - current).clamp(0.0, 1.0);
        let place = (index % count) as f32;
        Rect { y: top(place), h: top(place + 1.0) - top(place), ..self.column(self.rows, index / count) }
    }

    /// A row's parts: its number, its pegs, its clue, and the sign that it can be copied.
    pub fn parts(&self, row: Rect) -> [Rect; 4] {
        let thin = self.rows.h - self.growth < 36.0 * self.tries as f32;
        let (number, clue, sign) = match (self.folded, thin) {
            (true, _) => (0.6, 1.4, 0.0),
            // Thin rows have width to spare, which their clues can use.
            (false, true) => (0.7, 0.55 * self.holes as f32 + 0.2, 0.6),
            (false, false) => (0.6, 1.25, 0.5),
        };
        let (holes, others) = (self.holes as f32, number + clue + sign);
        // In a narrow row the other parts give way, as far as they can, to holes of a finger's width.
        let pitch = (row.w / (holes + others)).max(FINGER.min(row.w / (holes + 2.0)));
        let share = (row.w - holes * pitch) / others;
        let (number, rest) = row.split_left(number * share);
        let (pegs, rest) = rest.split_left(holes * pitch);
        let (clue, sign) = rest.split_left(clue * share);
        [number, pegs, clue, sign]
    }

    /// One hole's share of a row's pegs.
    pub fn hole(&self, pegs: Rect, hole: usize) -> Rect {
        pegs.column(hole, self.holes, 0.0)
    }

    /// A colour's place in the palette.
    pub fn swatch(&self, panel: &Panel, colour: u8) -> Rect {
        let (index, across) = (usize::from(colour - 1), self.colours.div_ceil(panel.palette_rows));
        let cell =
            panel.palette.row(index / across, panel.palette_rows, 0.0).column(index % across, across, 0.0);
        // A short second row is centred under the first.
        let short = index >= across && self.colours % 2 == 1;
        cell.moved(if short { cell.w / 2.0 } else { 0.0 }, 0.0)
    }
}
