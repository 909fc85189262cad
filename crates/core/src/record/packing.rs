//! Steps and positions as base-64 digits.

use super::{Alteration, RecordError};
use crate::{Chance, Game, MOVE_LIMIT, Options};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The bit of a digit which says that a position's number goes on in the next.
const GOES_ON: u32 = 32;

/// A move, with the chance that was given for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step<M> {
    /// The move.
    pub mv: M,
    /// 0 if the seed decided, and otherwise 1 more than [`Chance::pack`].
    pub chance: u16,
}

/// Whether any of these steps had its chance given.
pub fn has_given<M>(steps: &[Step<M>]) -> bool {
    steps.iter().any(|step| step.chance > 0)
}

fn digit(bits: u32) -> char {
    char::from(DIGITS[bits as usize % 64])
}

fn value(digit: u8) -> Option<u32> {
    DIGITS.iter().position(|&other| other == digit).map(|place| place as u32)
}

/// The bits of a step that follow its move's.
fn chance_bits<G: Game>(with_chance: bool) -> u32 {
    if with_chance { G::Chance::COUNT.ilog2() + 1 } else { 0 }
}

/// Packs steps, high bit first, padded with zeros. Each is its move and, `with_chance`, its chance.
pub fn pack_steps<G: Game>(options: &Options<G>, steps: &[Step<G::Move>], with_chance: bool) -> String {
    let low = chance_bits::<G>(with_chance);
    let width = G::move_bits(options) + low;
    let mut text = String::new();
    let (mut bits, mut held) = (0u64, 0);
    for step in steps {
        bits = (bits << width) + (u64::from(G::pack(options, step.mv)) << low) + u64::from(step.chance);
        held += width;
        while held >= 6 {
            held -= 6;
            text.push(digit((bits >> held) as u32));
        }
    }
    if held > 0 {
        text.push(digit((bits << (6 - held)) as u32));
    }
    text
}

/// Reads `count` steps that [`pack_steps`] wrote.
pub fn unpack_steps<G: Game>(
    options: &Options<G>,
    count: usize,
    text: &str,
    with_chance: bool,
) -> Result<Vec<Step<G::Move>>, RecordError> {
    let low = chance_bits::<G>(with_chance);
    let width = G::move_bits(options) + low;
    if count > MOVE_LIMIT {
        return Err(RecordError::TooLong);
    }
    if text.len() != (count * width as usize).div_ceil(6) {
        return Err(RecordError::Altered(Alteration::WrongLength));
    }
    let not_a_move = || RecordError::Altered(Alteration::NotAMove);
    let mut steps = Vec::with_capacity(count);
    let (mut bits, mut held) = (0u64, 0);
    for byte in text.bytes() {
        bits = (bits << 6) + u64::from(value(byte).ok_or_else(not_a_move)?);
        held += 6;
        while held >= width && steps.len() < count {
            held -= width;
            let mv = G::unpack(options, (bits >> (held + low)) as u16).ok_or_else(not_a_move)?;
            steps.push(Step { mv, chance: ((bits >> held) % (1 << low)) as u16 });
            bits %= 1 << held;
        }
    }
    if bits == 0 { Ok(steps) } else { Err(not_a_move()) }
}

/// Packs numbers of any size, five bits to a digit, high bits first.
pub fn pack_numbers(numbers: &[u64]) -> String {
    let mut text = String::new();
    for number in numbers {
        for place in (0..=number.checked_ilog2().unwrap_or(0) / 5).rev() {
            text.push(digit((number >> (5 * place)) as u32 % GOES_ON + if place > 0 { GOES_ON } else { 0 }));
        }
    }
    text
}

/// Reads what [`pack_numbers`] wrote.
pub fn unpack_numbers(text: &str) -> Option<Vec<u64>> {
    let (mut numbers, mut begun) = (Vec::new(), None);
    for byte in text.bytes() {
        let digit = value(byte)?;
        let number = begun.take().unwrap_or(0u64).checked_mul(GOES_ON.into())? + u64::from(digit % GOES_ON);
        if digit < GOES_ON {
            numbers.push(number);
        } else {
            begun = Some(number);
        }
    }
    begun.is_none().then_some(numbers)
}
