//! The 462 sets of up to five dice, each linked to those with one die more or fewer.
//!
//! Rolling several dice is rolling one at a time, and any keep is reached by giving up one die at a time.
//! So one pass down the links values every keep, and one pass up finds every roll's best keep.

use std::{array, sync::LazyLock};

use tinygames_core::yahtzee::{Category, Dice, Die, Hold, Points, Rules};

/// The sets of up to five dice. They are numbered by size, so 0 is the empty one.
pub const KEEPS: usize = 462;
/// The number of the first set of five dice. All from here on are rolls.
pub const FIRST_ROLL: usize = 210;

/// The place of the value of the best zero. Those of [`Lattice::entries`] follow it.
pub const ZERO: usize = KEEPS;
/// A power of two, so that a mask can replace a bounds check.
const PLACES: usize = 1024;
/// The most links that a result has: 1-2-3-4-5 pays in eight boxes, or can take a zero.
const WIDEST: usize = 9;

/// How many dice show each face.
pub type Counts = [u8; 6];

/// One number for each of `N` cards. Loops over these compile to SIMD instructions.
pub type Lanes<const N: usize> = [f32; N];

/// Lanes for every set of dice, and then for every way to fill a box.
#[repr(align(64))]
pub struct Values<const N: usize>(pub [Lanes<N>; PLACES]);

impl<const N: usize> Values<N> {
    pub fn new() -> Self {
        Self([[0.0; N]; PLACES])
    }

    fn at(&self, keep: u16) -> &Lanes<N> {
        &self.0[usize::from(keep) % PLACES]
    }
}

/// The larger in each lane. `f32::max` has rules for NaN that cost several instructions.
pub fn larger<const N: usize>(a: Lanes<N>, b: Lanes<N>) -> Lanes<N> {
    array::from_fn(|lane| if a[lane] < b[lane] { b[lane] } else { a[lane] })
}

/// Five dice, in no order.
pub struct Roll {
    pub dice: Dice,
    /// The chance of throwing it with all five.
    pub chance: f32,
}

/// For each of some results, the places of the values that it is the largest of.
///
/// Neighbours with equally many places form a run, which gets a loop with no branch inside.
struct Links(Vec<(usize, Vec<u16>)>);

impl Links {
    fn new(lists: impl IntoIterator<Item = Vec<u16>>) -> Self {
        let mut runs: Vec<(usize, Vec<u16>)> = Vec::new();
        for mut list in lists {
            if list.len() > 7 {
                list.resize(WIDEST, list[0]);
            }
            match runs.last_mut() {
                Some((width, places)) if *width == list.len() => places.extend(list),
                _ => runs.push((list.len(), list)),
            }
        }
        Self(runs)
    }

    /// Writes the results from place `first` on.
    fn apply<const N: usize>(&self, values: &mut Values<N>, mut first: usize) {
        for (width, places) in &self.0 {
            let run = match width {
                2 => run_of::<2, N>,
                3 => run_of::<3, N>,
                4 => run_of::<4, N>,
                5 => run_of::<5, N>,
                6 => run_of::<6, N>,
                7 => run_of::<7, N>,
                _ => run_of::<WIDEST, N>,
            };
            first = run(values, first, places);
        }
    }
}

fn run_of<const WIDTH: usize, const N: usize>(
    values: &mut Values<N>,
    mut next: usize,
    places: &[u16],
) -> usize {
    for places in places.as_chunks::<WIDTH>().0 {
        let best =
            places[1..].iter().fold(*values.at(places[0]), |best, &place| larger(best, *values.at(place)));
        values.0[next % PLACES] = best;
        next += 1;
    }
    next
}

pub struct Lattice {
    /// The [`order`] of each set.
    keys: Vec<u32>,
    /// For each set short of five dice, the set with one more die of each face.
    pub more: Vec<[u16; 6]>,
    /// For each set but the empty one: itself, and those with one die fewer.
    fewer: Links,
    /// Under each rule set, every way to write points in a box.
    pub entries: [Vec<(Category, Points)>; Rules::ALL.len()],
    /// Under each rule set, for each roll: the best zero, and the entries that it can make, jokers aside.
    pays: [Links; Rules::ALL.len()],
    /// The sets from [`FIRST_ROLL`] on.
    pub rolls: Vec<Roll>,
}

pub static LATTICE: LazyLock<Lattice> = LazyLock::new(Lattice::new);

/// Sets with equally many links lie together, which keeps the passes' branches predictable.
fn order(counts: &Counts) -> u32 {
    let size: u8 = counts.iter().sum();
    let faces = counts.iter().filter(|&&count| count > 0).count() as u32;
    counts.iter().fold(u32::from(size) * 8 + faces, |key, &count| key * 8 + u32::from(count))
}

fn number(keys: &[u32], counts: &Counts) -> usize {
    let key = order(counts);
    keys.partition_point(|&other| other < key)
}

/// The faces that a hold keeps.
pub fn kept(dice: &Dice, hold: Hold) -> Counts {
    let mut counts = [0; 6];
    for (die, held) in dice.iter().zip(hold.0) {
        counts[die.index()] += u8::from(held);
    }
    counts
}

impl Lattice {
    fn new() -> Self {
        let mut counts = vec![[0; 6]];
        for face in 0..6 {
            let grown = |set: Counts| {
                let room = 5 - set.iter().sum::<u8>();
                (0..=room).map(move |count| array::from_fn(|f| if f == face { count } else { set[f] }))
            };
            counts = counts.into_iter().flat_map(grown).collect();
        }
        counts.sort_unstable_by_key(order);
        let keys: Vec<_> = counts.iter().map(order).collect();

        let mut fewer: Vec<_> = (0..KEEPS as u16).map(|keep| vec![keep]).collect();
        let links = |keep: usize| {
            array::from_fn(|face| {
                let mut set = counts[keep];
                set[face] += 1;
                let larger = number(&keys, &set);
                fewer[larger].push(keep as u16);
                larger as u16
            })
        };
        let more = (0..FIRST_ROLL).map(links).collect();
        let rolls: Vec<_> = counts[FIRST_ROLL..].iter().map(Roll::new).collect();

        let entries = Rules::ALL.map(|rules| {
            let of =
                |&category: &Category| category.values(rules).iter().map(move |&points| (category, points));
            Vec::from_iter(rules.boxes().iter().flat_map(of).filter(|&(_, points)| points > 0))
        });
        let pays = Rules::ALL.map(|rules| {
            Links::new(rolls.iter().map(|roll| {
                let places = entries[rules as usize].iter().zip(ZERO as u16 + 1..);
                let made = places
                    .filter(|&(&(category, points), _)| category.pays(&roll.dice, rules, false) == points);
                made.map(|(_, place)| place).chain([ZERO as u16]).collect()
            }))
        });
        Self { keys, more, fewer: Links::new(fewer.into_iter().skip(1)), entries, pays, rolls }
    }

    /// The number of the set that a hold keeps.
    pub fn keep(&self, dice: &Dice, hold: Hold) -> usize {
        number(&self.keys, &kept(dice, hold))
    }

    /// From the values of the rolls, gives each smaller set the mean value of rolling the other dice.
    pub fn average<const N: usize>(&self, values: &mut Values<N>) {
        for (keep, more) in self.more[..FIRST_ROLL].iter().enumerate().rev() {
            let [a, b, c, d, e, f] = array::from_fn(|face| values.at(more[face]));
            // A rounded sixth is a little large, and multiplying by it would add up over a game.
            values.0[keep] = array::from_fn(|i| ((a[i] + b[i]) + (c[i] + d[i]) + (e[i] + f[i])) / 6.0);
        }
    }

    /// Gives each set the best value of any part of it, itself included.
    pub fn choose<const N: usize>(&self, values: &mut Values<N>) {
        self.fewer.apply(values, 1);
    }

    /// From the values of the rolls as they are scored, the value of each keep with one roll left, and with two.
    /// It leaves each roll with its value at the start of a turn.
    pub fn keeps(&self, values: &mut Values<1>) -> [[f32; KEEPS]; 2] {
        [(); 2].map(|()| {
            self.average(values);
            let keeps = array::from_fn(|keep| values.0[keep][0]);
            self.choose(values);
            keeps
        })
    }

    /// From the values of the entries and the best zero, gives each roll the value of its best box.
    pub fn score<const N: usize>(&self, rules: Rules, values: &mut Values<N>) {
        self.pays[rules as usize].apply(values, FIRST_ROLL);
    }

    /// The mean value of throwing all five dice.
    pub fn throw<const N: usize>(&self, values: &Values<N>) -> Lanes<N> {
        // Summing differences from one roll's value keeps the sums, and so their rounding, small.
        let base = values.0[KEEPS - 1];
        let mut sum = [0.0; N];
        for (roll, value) in self.rolls.iter().zip(&values.0[FIRST_ROLL..]) {
            sum = array::from_fn(|lane| sum[lane] + (value[lane] - base[lane]) * roll.chance);
        }
        array::from_fn(|lane| base[lane] + sum[lane])
    }
}

impl Roll {
    fn new(counts: &Counts) -> Self {
        let mut faces = Die::ALL.iter().flat_map(|&die| std::iter::repeat_n(die, counts[die.index()].into()));
        let dice = array::from_fn(|_| faces.next().unwrap_or(Die::ALL[0]));
        let orders =
            counts.iter().fold(120, |orders, &count| orders / (1..=u32::from(count)).product::<u32>());
        Self { dice, chance: orders as f32 / 7776.0 }
    }
}
