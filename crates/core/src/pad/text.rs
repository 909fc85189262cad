//! A pad as one line of URL-safe text: a heading, a part for each player, and a checksum as in a record.
//!
//! ```text
//! pad1.house.<seed>.<next>.<rolling>/0.<name>.<cells>/1.<name>.<cells>/.<seven letters and digits>
//! ```

use super::{Cell, Column, PLAYERS, Pad};
use crate::{
    Game, RecordError, Yahtzee,
    record::{self, Alteration, CHECKSUM_DIGITS, Step},
    table::Name,
    whole_number,
    yahtzee::{Category, Rules},
};

/// How the text starts.
pub const MARK: &str = "pad";
const FORMAT: u32 = 1;
/// Three rolls and a box.
const MOST_STEPS: u64 = 4;

/// Where the pad with which this text starts ends, unless it is cut short or is none.
pub fn end_of(text: &str) -> Option<usize> {
    let end = text.find("/.").filter(|_| text.starts_with(MARK))? + 2 + CHECKSUM_DIGITS;
    text.is_char_boundary(end).then_some(end)
}

impl Pad {
    /// The whole pad.
    pub fn to_text(&self) -> String {
        let rolling = self.rolling.map(|place| place.to_string()).unwrap_or_default();
        let mut text = format!("{MARK}{FORMAT}.{}.{}.{}.{rolling}/", self.rules.name(), self.seed, self.next);
        for column in &self.columns {
            let mut numbers = Vec::new();
            for (Cell { category, points, is_joker }, steps) in &column.turns {
                numbers.extend([
                    *category as u64,
                    u64::from(*points),
                    2 * steps.len() as u64 + u64::from(*is_joker),
                ]);
                numbers.extend(
                    steps
                        .iter()
                        .flat_map(|step| [Yahtzee::pack(&self.options(), step.mv), step.chance])
                        .map(u64::from),
                );
            }
            text += &format!(
                "{}.{}.{}/",
                u8::from(column.has_left),
                column.name.pack(),
                record::pack_numbers(&numbers)
            );
        }
        record::seal(&text)
    }

    /// Reads [`Pad::to_text`].
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let format = text.strip_prefix(MARK).and_then(|rest| whole_number(rest.split_once('.')?.0));
        if let Some(format) = format.filter(|&format| format > FORMAT) {
            return Err(RecordError::Newer(format));
        }
        let body =
            end_of(text).and_then(|end| text.get(..end - 1 - CHECKSUM_DIGITS)).ok_or(RecordError::Cut)?;
        record::check_seal(text, body)?;
        Self::read(body).ok_or(RecordError::Altered(Alteration::NotATable))
    }

    fn read(body: &str) -> Option<Self> {
        let mut parts = body.split_terminator('/').map(|part| Vec::from_iter(part.splitn(6, '.')));
        let [_, rules, seed, next, rolling] = parts.next()?[..] else { return None };
        let rules = Rules::ALL.into_iter().find(|known| known.name() == rules)?;
        let column = |part: Vec<&str>| {
            let [has_left, name, cells] = part[..] else { return None };
            let column = read_cells(rules, &record::unpack_numbers(cells)?)?;
            Some(Column { name: Name::unpack(name)?, has_left: has_left == "1", ..column })
        };
        let columns: Vec<_> = parts.take(PLAYERS.end() + 1).map(column).collect::<Option<_>>()?;
        let mut pad =
            Self { rules, seed: seed.parse().ok()?, columns, next: next.parse().ok()?, rolling: None };
        pad.set_rolling(rolling.parse().ok());
        (PLAYERS.contains(&pad.columns.len()) && pad.next <= pad.columns.len() && pad.present().count() > 0)
            .then_some(pad)
    }
}

fn read_cells(rules: Rules, mut numbers: &[u64]) -> Option<Column> {
    let mut column = Column::default();
    while !numbers.is_empty() {
        let &[category, points, more, ref rest @ ..] = numbers else { return None };
        let category = *Category::ALL.get(usize::try_from(category).ok()?)?;
        let cell = Cell { category, points: points.try_into().ok()?, is_joker: more % 2 == 1 };
        if !cell.is_possible(rules) || column.cell(category).is_some() || more / 2 > MOST_STEPS {
            return None;
        }
        let (steps, rest) = rest.split_at_checked((more / 2 * 2) as usize)?;
        let step = |pair: &[u64]| {
            Some(Step {
                mv: Yahtzee::unpack(&rules.into(), pair[0].try_into().ok()?)?,
                chance: pair[1].try_into().ok()?,
            })
        };
        column.turns.push((cell, steps.chunks(2).map(step).collect::<Option<_>>()?));
        numbers = rest;
    }
    Some(column)
}
