//! Finds a player's corner and home row from the board, and turns the board so that they are at the top left.

use tinygames_core::twenty48::Direction;

use super::fast_board::FastBoard;

/// One of the eight ways to turn and mirror a board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Facing {
    /// Whether the home row is really a column.
    is_transposed: bool,
    is_right: bool,
    is_low: bool,
}

impl Facing {
    /// The way that has the largest tile in the corner if any has, and then the most weight near the corner and along the row.
    pub fn of<F: FastBoard>(board: F) -> Self {
        let (size, ranks) = (F::SIZE, board.ranks());
        let largest = ranks.into_iter().max().unwrap_or(0);
        let fit = |facing: &Self| {
            let nearness = |cell: usize| ((size - cell / size).pow(2) * (2 * size - cell % size)) as u64;
            let weight = |cell: usize| (1 << ranks[facing.source(size, cell)] & !1) * nearness(cell);
            (ranks[facing.source(size, 0)] == largest, (0..size * size).map(weight).sum::<u64>())
        };
        let all = (0..8).map(|bits| Self {
            is_transposed: bits & 4 > 0,
            is_right: bits & 1 > 0,
            is_low: bits & 2 > 0,
        });
        all.max_by_key(fit).expect("there are eight")
    }

    /// The cell of the real board that a cell of the turned one shows.
    fn source(self, size: usize, cell: usize) -> usize {
        let (row, column) =
            if self.is_transposed { (cell % size, cell / size) } else { (cell / size, cell % size) };
        let flipped = |line: usize, is_flipped: bool| if is_flipped { size - 1 - line } else { line };
        flipped(row, self.is_low) * size + flipped(column, self.is_right)
    }

    /// The board, turned.
    pub fn turn<F: FastBoard>(self, board: F) -> F {
        let cells = 0..F::SIZE * F::SIZE;
        cells.fold(F::default(), |turned, cell| {
            turned.with(cell as u32, board.rank(self.source(F::SIZE, cell) as u32))
        })
    }

    /// The board after a real slide, turned.
    pub fn slid<F: FastBoard>(self, board: F, direction: Direction) -> F {
        self.turn(board.slides()[direction as usize])
    }
}
