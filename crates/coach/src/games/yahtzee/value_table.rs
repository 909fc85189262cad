//! The points still to come under perfect play, for every card between turns.

use std::array;

use tinygames_core::yahtzee::{Card, Category, Die, Rules, UPPER_TARGET, YAHTZEE_BONUS};

use super::lattice::{FIRST_ROLL, LATTICE, Lanes, Values, ZERO, larger};

/// The cards solved side by side. Their values for every set of dice just fit a 32 KB cache.
const LANES: usize = 16;
/// A slice has at most this share of the sheets, and takes some milliseconds.
const SLICES: usize = 32;

/// Which boxes are filled, a bit for each.
type Sheet = usize;
const UPPER: Sheet = (1 << 6) - 1;
const YAHTZEE: Sheet = 1 << Category::Yahtzee as usize;
/// Under official rules, the bit above the boxes. It is set where a further five alike pays the Yahtzee bonus.
const EARNS_BONUS: Sheet = 1 << 13;

const NEEDS: usize = UPPER_TARGET as usize + 1;

/// All of a card that bears on the points to come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    sheet: Sheet,
    /// The upper points that the bonus still needs.
    need: usize,
}

impl State {
    pub fn of(card: &Card) -> Self {
        let filled: Sheet = card.boxes.written().map(|(category, _)| 1 << category as usize).sum();
        let earns = card.rules == Rules::Official && card.boxes[Category::Yahtzee].is_some_and(|p| p > 0);
        let need = UPPER_TARGET.saturating_sub(card.upper()) as usize;
        Self { sheet: if earns { filled | EARNS_BONUS } else { filled }, need }
    }

    fn is_open(self, place: usize) -> bool {
        self.sheet & (1 << place) == 0
    }
}

/// One rule set's table, solved as far as it has been needed.
pub struct ValueTable {
    rules: Rules,
    /// The bits of all its boxes.
    full: Sheet,
    /// What the upper bonus pays.
    bonus: f32,
    to_come: Vec<[f32; NEEDS]>,
    solved: Vec<bool>,
    /// For each set of filled upper boxes, a bit for each need that has to be solved.
    needs: [u64; UPPER + 1],
}

/// The needs that these filled upper boxes can leave and the open ones can still meet, and 0. A bonus out of
/// reach is worth the same from here on as one already paid.
fn live_needs(filled: Sheet) -> u64 {
    let (mut needs, mut within_reach) = (1u64 << UPPER_TARGET, 0);
    for face in 1..=6 {
        if filled & (1 << (face - 1)) == 0 {
            within_reach += 5 * face;
        } else {
            needs = (0..=5).fold(0, |all, count| all | needs >> (count * face));
        }
    }
    needs & (u64::MAX >> UPPER_TARGET.saturating_sub(within_reach)) | 1
}

impl ValueTable {
    pub fn new(rules: Rules) -> Self {
        Self::with_bonus(rules, rules.upper_bonus() as f32)
    }

    /// The table of a game whose upper bonus pays this.
    pub fn with_bonus(rules: Rules, bonus: f32) -> Self {
        let full = (1 << rules.boxes().len()) - 1;
        let sheets = if rules == Rules::Official { 2 * EARNS_BONUS } else { full + 1 };
        let solved = (0..sheets).map(|sheet| sheet & full == full).collect();
        Self {
            rules,
            full,
            bonus,
            to_come: vec![[0.0; NEEDS]; sheets],
            solved,
            needs: array::from_fn(live_needs),
        }
    }

    /// The mean of the points still to come. The state must be solved.
    pub fn to_come(&self, state: State) -> f32 {
        self.to_come[state.sheet][state.need]
    }

    /// What the chance of the upper bonus adds to the points to come. The state must be solved.
    pub fn bonus_worth(&self, state: State) -> f32 {
        self.to_come(state) - self.to_come(State { need: 0, ..state })
    }

    /// Solves a slice of the states that `from` can reach, and gives the share of them that is solved.
    pub fn advance(&mut self, from: State) -> f32 {
        self.advance_knowing(from, &|_| None)
    }

    /// As [`ValueTable::advance`], taking from `known` the values that need no solving.
    pub fn advance_knowing(&mut self, from: State, known: &dyn Fn(State) -> Option<f32>) -> f32 {
        if self.solved[from.sheet] {
            return 1.0;
        }
        let can_follow = |&sheet: &Sheet| {
            let earns_anew = sheet & !from.sheet & !self.full != 0;
            sheet & from.sheet == from.sheet && (!earns_anew || sheet & !from.sheet & YAHTZEE != 0)
        };
        let reachable: Vec<Sheet> = (0..self.solved.len()).filter(can_follow).collect();
        // Sheets with equally many boxes filled depend only on fuller ones, so they can share lanes.
        let filled = |sheet: Sheet| (sheet & self.full).count_ones();
        let waiting = reachable.iter().copied().filter(|&sheet| !self.solved[sheet]);
        let fullest = waiting.clone().map(filled).max();
        let slice: Vec<Sheet> =
            waiting.filter(|&sheet| Some(filled(sheet)) == fullest).take(self.full / SLICES).collect();
        self.solve(&slice, known);

        let (mut done, mut all) = (0, 0);
        for sheet in reachable {
            let states = self.needs[sheet & UPPER].count_ones();
            all += states;
            done += if self.solved[sheet] { states } else { 0 };
        }
        done as f32 / all as f32
    }

    fn solve(&mut self, sheets: &[Sheet], known: &dyn Fn(State) -> Option<f32>) {
        let mut states = Vec::new();
        for &sheet in sheets {
            let live = self.needs[sheet & UPPER];
            for state in (0..NEEDS).filter(|need| live >> need & 1 == 1).map(|need| State { sheet, need }) {
                match known(state) {
                    Some(value) => self.set(state, value),
                    None => states.push(state),
                }
            }
            self.solved[sheet] = true;
        }
        let (lattice, mut values) = (&*LATTICE, Values::<LANES>::new());
        for batch in states.chunks(LANES) {
            self.score(&array::from_fn(|lane| batch[lane.min(batch.len() - 1)]), &mut values);
            for _reroll in 0..2 {
                lattice.average(&mut values);
                lattice.choose(&mut values);
            }
            batch.iter().zip(lattice.throw(&values)).for_each(|(&state, value)| self.set(state, value));
        }
    }

    fn set(&mut self, state: State, value: f32) {
        match state.need {
            // It is the first of its sheet, and stands for the needs that are out of reach.
            0 => self.to_come[state.sheet].fill(value),
            need => self.to_come[state.sheet][need] = value,
        }
    }

    /// Gives each roll the points that it brings, now and later, in its best box.
    pub fn score<const N: usize>(&self, states: &[State; N], values: &mut Values<N>) {
        let after = self.after(states);
        // No box is the worse for paying something, so every roll may be offered the best zero.
        let zero = after.iter().fold([f32::NEG_INFINITY; N], |best, by_count| larger(best, by_count[0]));
        let lattice = &*LATTICE;
        values.0[ZERO] = zero;
        for (value, &(category, points)) in
            values.0[ZERO + 1..].iter_mut().zip(&lattice.entries[self.rules as usize])
        {
            let count = category.face().map_or(1, |face| points / face.pips());
            let later = &after[category as usize][usize::from(count)];
            *value = array::from_fn(|lane| later[lane] + f32::from(points));
        }
        lattice.score(self.rules, values);
        if self.rules == Rules::Official {
            // The rolls with a single face come first.
            for (number, roll) in (FIRST_ROLL..).zip(&lattice.rolls[..6]) {
                jokers(states, &after, zero, roll.dice[0], &mut values.0[number]);
            }
        }
    }

    fn after<const N: usize>(&self, states: &[State; N]) -> After<N> {
        let mut after = [[[f32::NEG_INFINITY; N]; 6]; Category::COUNT];
        for (lane, &State { sheet, need }) in states.iter().enumerate() {
            let mut open = !sheet & self.full;
            while open != 0 {
                let place = open.trailing_zeros() as usize;
                open &= open - 1;
                let next = sheet | 1 << place;
                let row = &self.to_come[next];
                if place < 6 {
                    let bonus = if need > 0 { row[0] + self.bonus } else { row[0] };
                    for (count, lanes) in after[place].iter_mut().enumerate() {
                        let left = need.saturating_sub(count * (place + 1));
                        lanes[lane] = if left == 0 { bonus } else { row[left] };
                    }
                } else {
                    let earns = 1 << place == YAHTZEE && self.rules == Rules::Official;
                    after[place][0][lane] = row[need];
                    after[place][1][lane] =
                        if earns { self.to_come[next | EARNS_BONUS][need] } else { row[need] };
                }
            }
        }
        after
    }
}

/// For each box, what follows filling it, the upper bonus included; minus infinity if it is filled already.
/// An upper box has an entry for each count of its face, a lower box one for a zero and one for any points.
type After<const N: usize> = [[Lanes<N>; 6]; Category::COUNT];

/// Revalues five of a face on the cards where they are a joker.
fn jokers<const N: usize>(
    states: &[State; N],
    after: &After<N>,
    zero: Lanes<N>,
    face: Die,
    value: &mut Lanes<N>,
) {
    let sum = f32::from(5 * face.pips());
    let pays = [sum, sum, 25.0, 30.0, 40.0, 50.0, sum];
    let lower = after[6..].iter().zip(pays).fold([f32::NEG_INFINITY; N], |best, (later, points)| {
        larger(best, array::from_fn(|lane| later[1][lane] + points))
    });
    for (lane, state) in states.iter().enumerate().filter(|(_, state)| state.sheet & YAHTZEE != 0) {
        let forced = if state.is_open(face.index()) {
            after[face.index()][5][lane] + sum
        } else if lower[lane].is_finite() {
            lower[lane]
        } else {
            zero[lane]
        };
        value[lane] = forced + if state.sheet & EARNS_BONUS != 0 { YAHTZEE_BONUS as f32 } else { 0.0 };
    }
}
