//! The 4 × 4 board in one word, and the patterns that its network weighs.

use std::sync::LazyLock;

use super::fast_board::{Bits, FastBoard, slid, slid_back, swapped};

/// Four bits a cell, in reading order from the lowest. Two tiles of rank 15 join to a third of rank 15.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Board4(u64);

/// The slots of a pattern of four cells: one for each way to fill them.
const EXACT: usize = 1 << 16;
/// The slots of a pattern of six [`walled`] cells, each of which has one of nine ranks.
const WALLED: usize = 9usize.pow(6);
/// Any other pattern has too many fillings for a slot each, so they are hashed to this many bits.
const HASH_BITS: u32 = 19;
const HASHED: usize = 1 << HASH_BITS;
/// The slots are those of four exact patterns, then three walled, then two hashed.
const FIRST_WALLED: usize = 4 * EXACT;
const FIRST_HASHED: usize = FIRST_WALLED + 3 * WALLED;
/// A phase lasts while the sum of the tiles grows by this much.
const PHASE_LENGTH: u64 = 16;

/// Every row, slid left and slid right.
static ROWS: LazyLock<Box<[[u16; 2]; EXACT]>> = LazyLock::new(|| {
    let pack = |line: [u8; 4]| line.iter().rev().fold(0, |row, &rank| row << 4 | u16::from(rank.min(15)));
    let lines = (0..EXACT).map(|row| [0, 4, 8, 12].map(|shift| (row >> shift & 15) as u8));
    let rows: Box<[_]> = lines.map(|line| [pack(slid(line)), pack(slid_back(line))]).collect();
    rows.try_into().unwrap_or_else(|_| unreachable!("there is an entry for each row"))
});

/// Swaps rows with columns: first within each 2 × 2 block, then the blocks.
fn transposed(cells: u64) -> u64 {
    swapped(swapped(cells, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

/// Two rows, each reversed.
fn mirrored(rows: u32) -> u32 {
    let pairs = (rows & 0x00ff_00ff) << 8 | (rows >> 8) & 0x00ff_00ff;
    (pairs & 0x0f0f_0f0f) << 4 | (pairs >> 4) & 0x0f0f_0f0f
}

/// Two rows with every tile past 256 taken for a 256. Among small tiles a large one is just a wall, so what
/// is learned at one phase of the game serves at all the others.
fn walled(rows: u32) -> u32 {
    let large = rows & 0x8888_8888;
    rows & !(large - (large >> 3))
}

/// Each two cells of two walled rows, as a number under 81.
fn pairs(rows: u32) -> [usize; 4] {
    (rows - 7 * (rows >> 4 & 0x0f0f_0f0f)).to_le_bytes().map(usize::from)
}

/// The first three cells of two walled rows, as a number under [`WALLED`].
fn block(rows: u32) -> usize {
    let [a, b, c, d] = pairs(rows & 0x0fff_0fff);
    729 * (81 * b + a) + 81 * d + c
}

/// The same for the first row with two cells of the second.
fn axe(rows: u32) -> usize {
    let [a, b, c, _] = pairs(rows);
    81 * (81 * a + b) + c
}

fn hashed(cells: u32) -> usize {
    (cells.wrapping_mul(0x9e37_79b1) >> (32 - HASH_BITS)) as usize
}

impl FastBoard for Board4 {
    const SIZE: usize = 4;
    const TOP_RANK: u8 = 14;
    const SLOTS: usize = FIRST_HASHED + 2 * HASHED;
    const PHASES: usize = (33_280 / PHASE_LENGTH) as usize;

    #[inline]
    fn with(self, cell: u32, rank: u8) -> Self {
        Self(self.0 | u64::from(rank.min(15)) << (4 * cell))
    }

    fn rank(self, cell: u32) -> u8 {
        (self.0 >> (4 * cell) & 15) as u8
    }

    #[inline]
    fn gaps(self) -> impl ExactSizeIterator<Item = u32> {
        let halves = self.0 | self.0 >> 2;
        Bits::<4>(!(halves | halves >> 1) & 0x1111_1111_1111_1111)
    }

    #[inline(always)]
    fn slides(self) -> [Self; 4] {
        let rows = &**ROWS;
        let both_ways = |cells: u64| {
            let (mut forth, mut back) = (0, 0);
            for shift in [0, 16, 32, 48] {
                let [left, right] = rows[usize::from((cells >> shift) as u16)];
                forth |= u64::from(left) << shift;
                back |= u64::from(right) << shift;
            }
            (forth, back)
        };
        let ((up, down), (left, right)) = (both_ways(transposed(self.0)), both_ways(self.0));
        [Self(transposed(up)), Self(transposed(down)), Self(left), Self(right)]
    }

    fn key(self) -> u64 {
        self.0
    }

    /// Most patterns lie within the two lines along one side, so each side is taken in turn as the top.
    #[inline(always)]
    fn patterns(self, mut visit: impl FnMut(usize)) {
        let (rows, columns) = (self.0, transposed(self.0));
        let far = |cells: u64| ((cells >> 32) as u32).rotate_left(16);
        let sides = [rows as u32, far(rows), columns as u32, far(columns)];
        for (place, side) in sides.into_iter().enumerate() {
            let mirror = mirrored(side);
            let square = |rows: u32| (rows & 0xff | (rows >> 8) & 0xff00) as usize;
            visit((side & 0xffff) as usize);
            visit(EXACT + (side >> 16) as usize);
            // Going round the board, two sides run the other way, so that each has its own corner.
            visit(2 * EXACT + square(if place == 1 || place == 2 { mirror } else { side }));
            visit(3 * EXACT + square(side >> 4));
            for rows in [side, mirror] {
                visit(FIRST_WALLED + block(walled(rows)));
                visit(FIRST_WALLED + WALLED + axe(walled(rows)));
                visit(FIRST_HASHED + hashed(rows & 0x00ff_ffff));
            }
            visit(FIRST_HASHED + HASHED + hashed(walled(side).min(walled(mirror))));
        }
        for middle in [rows, columns].map(|cells| walled((cells >> 16) as u32)) {
            for rows in [middle, mirrored(middle)] {
                visit(FIRST_WALLED + 2 * WALLED + block(rows).min(block(rows.rotate_left(16))));
            }
        }
    }

    #[inline]
    fn twin(slot: usize) -> usize {
        let cells = slot % EXACT;
        let image = match slot / EXACT {
            0 | 1 => mirrored(cells as u32) as usize,
            2 => cells & 0xf00f | (cells & 0x00f0) << 4 | (cells >> 4) & 0x00f0,
            3 => (cells & 0x0f0f) << 4 | (cells >> 4) & 0x0f0f,
            _ => cells,
        };
        slot - cells + image
    }

    fn phase(total: u64) -> usize {
        (total / PHASE_LENGTH).min(Self::PHASES as u64 - 1) as usize
    }
}
