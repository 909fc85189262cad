//! The 3 × 3 board in one word, and the patterns that its network weighs.

use std::sync::LazyLock;

use super::fast_board::{Bits, FastBoard, slid, slid_back, swapped};

/// Four bits a cell, in reading order from the lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Board3(u64);

/// The ways to fill a line.
const LINES: usize = 1 << 12;
/// The larger patterns have too many fillings for a slot each, so they are hashed together to this many bits.
const HASH_BITS: u32 = 21;
/// The landings are the multiples of this, up to a total that no game passes.
const STRIDE: u64 = 24;
const LAST_LANDING: u64 = 2048;
/// A board on a landing has an amendment in each of three tables of this size. All three are seldom shared with another.
const TABLE: usize = 900_000;
/// The lowest bit of each cell.
const ONES: u64 = 0x1_1111_1111;

/// Every row, slid left and slid right.
static ROWS: LazyLock<[[u16; 2]; LINES]> = LazyLock::new(|| {
    let pack = |line: [u8; 3]| line.iter().rev().fold(0, |row, &rank| row << 4 | u16::from(rank.min(15)));
    std::array::from_fn(|row| {
        let line = [0, 4, 8].map(|shift| (row >> shift & 15) as u8);
        [pack(slid(line)), pack(slid_back(line))]
    })
});

fn transposed(cells: u64) -> u64 {
    swapped(swapped(cells, 0xf0_00f0, 8), 0xf00, 16)
}

/// The eight turns and mirror images. Each even one is followed by its mirror image from left to right.
#[inline(always)]
fn images(cells: u64) -> [u64; 8] {
    let (mirrored, upturned) = (|cells| swapped(cells, 0xf00_f00f, 8), |cells| swapped(cells, 0xfff, 24));
    let (a, e) = (cells, transposed(cells));
    let (b, f) = (mirrored(a), mirrored(e));
    [a, b, upturned(a), upturned(b), e, f, upturned(e), upturned(f)]
}

/// The cells with every tile past 32 taken for a 32. Among small tiles a large one is just a wall, so what is
/// learned at one phase of the game serves at all the others.
fn walled(cells: u64) -> u64 {
    let large = (cells >> 3 | cells >> 2 & cells >> 1) & ONES;
    (cells & !(15 * large)) | (5 * large)
}

/// The slot of one filling of the larger pattern of this number.
fn hashed(pattern: u64, cells: u64) -> usize {
    2 * LINES + ((pattern << 36 | cells).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - HASH_BITS)) as usize
}

impl Board3 {
    /// How many amendments its network has.
    pub const AMENDMENTS: usize = 3 * TABLE;

    /// The one turn or mirror image that stands for all eight.
    #[inline(always)]
    pub fn least(self) -> Self {
        Self(images(self.0).into_iter().fold(u64::MAX, u64::min))
    }
}

impl FastBoard for Board3 {
    const SIZE: usize = 3;
    const TOP_RANK: u8 = 14;
    const SLOTS: usize = 2 * LINES + (1 << HASH_BITS);
    const PHASES: usize = 512;
    const NOISE: f32 = 0.04;

    #[inline]
    fn with(self, cell: u32, rank: u8) -> Self {
        Self(self.0 | u64::from(rank.min(15)) << (4 * cell))
    }

    #[inline]
    fn rank(self, cell: u32) -> u8 {
        (self.0 >> (4 * cell) & 15) as u8
    }

    #[inline]
    fn gaps(self) -> impl ExactSizeIterator<Item = u32> {
        let halves = self.0 | self.0 >> 2;
        Bits::<4>(!(halves | halves >> 1) & ONES)
    }

    #[inline(always)]
    fn slides(self) -> [Self; 4] {
        let rows = &*ROWS;
        let slide = |cells: u64, way: usize| {
            let row = |shift: u32| u64::from(rows[(cells >> shift) as usize % LINES][way]) << shift;
            row(0) | row(12) | row(24)
        };
        let columns = transposed(self.0);
        [transposed(slide(columns, 0)), transposed(slide(columns, 1)), slide(self.0, 0), slide(self.0, 1)]
            .map(Self)
    }

    fn key(self) -> u64 {
        self.0
    }

    /// A pattern that is its own mirror image is read both ways, and the lesser reading counts.
    #[inline(always)]
    fn patterns(self, mut visit: impl FnMut(usize)) {
        const TWO_LINES: u64 = 0xff_ffff;
        const AROUND_A_CORNER: u64 = 0xf0f_ffff;
        let images = images(self.0);
        let lesser = |a: usize, b: usize, mask: u64| (images[a] & mask).min(images[b] & mask);
        for side in [0, 2, 4, 6] {
            visit(lesser(side, side + 1, 0xfff) as usize);
            visit(hashed(0, lesser(side, side + 1, TWO_LINES)));
        }
        for way in [0, 4] {
            visit(LINES + (lesser(way, way + 1, 0xff_f000) >> 12) as usize);
        }
        for (corner, transposed) in [(0, 4), (1, 6), (2, 5), (3, 7)] {
            visit(hashed(1, lesser(corner, transposed, AROUND_A_CORNER)));
        }
        visit(hashed(2, Self(walled(self.0)).least().0));
    }

    fn is_landing(total: u64) -> bool {
        total.is_multiple_of(STRIDE) && total < LAST_LANDING
    }

    #[inline]
    fn amendments(self) -> Option<[usize; 3]> {
        const MIXERS: [u64; 3] = [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9, 0x94d0_49bb_1331_11eb];
        Self::is_landing(self.total() & !2).then(|| {
            let cells = self.least().0;
            let hash = |table: usize| (cells ^ cells >> 17).wrapping_mul(MIXERS[table]) >> 32;
            std::array::from_fn(|table| table * TABLE + ((hash(table) * TABLE as u64) >> 32) as usize)
        })
    }

    fn phase(total: u64) -> usize {
        (total / 4).min(Self::PHASES as u64 - 1) as usize
    }
}
