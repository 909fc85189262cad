//! Records: a whole game as one line of URL-safe text.
//!
//! The fields, between dots, are the format, the game, the seed, the options (between dashes), the
//! number of moves, the packed moves and a checksum:
//!
//! ```text
//! tg1.chute.7.5-6-wide.2.RA.<seven letters and digits>
//! ```
//!
//! Format 2 is for an entered game: one that starts from a position, or in which chance was given. Each move is
//! packed with its chance, and the position, which may be empty, stands before the checksum.

mod error;
mod packing;

pub use error::{Alteration, RecordError};
pub use packing::{Step, has_given, pack_numbers, pack_steps, unpack_numbers, unpack_steps};
use percent_encoding::percent_decode_str;

use crate::{Excerpt, Game, MOVE_LIMIT, Options, Position, Seed, whole_number};

/// How the record of an entered game starts.
const ENTERED: &str = "tg2.";
/// How every record starts.
pub const MARK: &str = "tg";
/// What stands before the record in a replay link's fragment.
pub const LINK_MARK: &str = "#replay=";
/// The same, in a link that opens the replay with its review.
pub const REVIEW_MARK: &str = "#review=";
/// The most bytes of a text that is searched for a record or a link. A duel of the two longest games takes 7 million.
pub const LONGEST_TEXT: usize = 10_000_000;
/// The length of a record's last field.
pub const CHECKSUM_DIGITS: usize = 7;

/// A record that has been read. Its moves have not yet met the rules.
#[derive(Debug, Clone, PartialEq)]
pub struct Record<G: Game> {
    /// The game's options.
    pub options: Options<G>,
    /// The game's seed.
    pub seed: Seed,
    /// The packed position from which it starts, or nothing for the opening.
    pub position: String,
    /// The moves in order, each with any chance that was given.
    pub steps: Vec<Step<G::Move>>,
}

impl<G: Game> Record<G> {
    /// The record of these moves from the opening, with the seed's chance.
    pub fn seeded(options: Options<G>, seed: Seed, moves: &[G::Move]) -> Self {
        let steps = moves.iter().map(|&mv| Step { mv, chance: 0 }).collect();
        Self { options, seed, position: String::new(), steps }
    }

    /// Reads a record, or a replay link that holds one, as it was pasted.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        Self::read(&tidy(text)?)
    }

    /// Reads a record that is just as it was written, as a stored one is.
    pub fn read(text: &str) -> Result<Self, RecordError> {
        let fields = Fields::read(text)?;
        if fields.start.slug != G::SLUG {
            return Err(RecordError::OtherGame { found: Excerpt::of(fields.start.slug), wanted: G::SLUG });
        }
        let seed = fields.start.seed.parse().map_err(RecordError::BadOption)?;
        let mut options = Options::default();
        // Options added since the record was written are absent, and keep their defaults.
        for (place, value) in fields.start.options.split_terminator('-').enumerate() {
            let spec = G::OPTIONS.get(place).ok_or(RecordError::Altered(Alteration::TooManyOptions))?;
            options.set(spec.name, value).map_err(RecordError::BadOption)?;
        }
        let steps = unpack_steps(&options, fields.count, fields.steps, is_entered(text))?;
        Ok(Self { options, seed, position: fields.start.position.to_owned(), steps })
    }

    /// The view from which it starts, if that is a position.
    pub fn view(&self) -> Option<G::View> {
        Some(G::Position::unpack(self.options, &unpack_numbers(&self.position)?)?.to_view())
    }

    /// Whether it starts from a position that names something which the player may not see.
    pub fn has_secret(&self) -> bool {
        self.view().is_some_and(|view| {
            let mut seen = view.clone();
            G::Position::conceal(&mut seen);
            seen != view
        })
    }

    /// The record as one line, in the earliest format that can hold it.
    pub fn to_text(&self) -> String {
        let Self { options, seed, position, steps } = self;
        let is_entered = !position.is_empty() || has_given(steps);
        let values: Vec<_> = options.entries().map(|(spec, value)| spec.text(value)).collect();
        let (format, packed) = (1 + u32::from(is_entered), pack_steps(options, steps, is_entered));
        let mut body =
            format!("{MARK}{format}.{}.{seed}.{}.{}.{packed}", G::SLUG, values.join("-"), steps.len());
        if is_entered {
            body.push('.');
            body.push_str(position);
        }
        seal(&body)
    }
}

/// The slug of the game that a record or replay link holds, once its checksum has been seen to match.
pub fn slug_of(text: &str) -> Result<String, RecordError> {
    Fields::read(&tidy(text)?).map(|fields| fields.start.slug.to_owned())
}

/// Whether a record, as it was written, is of a game that starts from a position or had chance given.
pub fn is_entered(record: &str) -> bool {
    record.starts_with(ENTERED)
}

/// The fields of a record that say how its game starts, as they were written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Start<'a> {
    pub slug: &'a str,
    pub seed: &'a str,
    pub options: &'a str,
    /// It is empty for the opening.
    pub position: &'a str,
}

/// Those fields of a record that is known to be sound.
pub fn start_of(record: &str) -> Start<'_> {
    let mut fields = record.split('.').take(fields_before_checksum(record));
    let [_, slug, seed, options, _, _, position] = std::array::from_fn(|_| fields.next().unwrap_or_default());
    Start { slug, seed, options, position }
}

/// How many fields stand before the checksum, in the record with which this text starts.
pub fn fields_before_checksum(text: &str) -> usize {
    6 + usize::from(is_entered(text))
}

/// Writes the record of a game that was played from its opening, with the seed's chance.
pub fn write<G: Game>(options: &Options<G>, seed: Seed, moves: &[G::Move]) -> String {
    Record::<G>::seeded(*options, seed, moves).to_text()
}

/// The CRC-32 of a text.
pub fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

/// `body`, a dot, and the CRC-32 of `body` in base 32.
///
/// The checksum has only letters and digits, so punctuation after a record is never part of it.
pub fn seal(body: &str) -> String {
    let crc = checksum(body);
    let mut sealed = format!("{body}.");
    sealed.extend(
        (0..CHECKSUM_DIGITS).rev().filter_map(|place| char::from_digit((crc >> (5 * place)) & 31, 32)),
    );
    sealed
}

/// Fails unless `text` is just what [`seal`] makes of `body`.
pub(crate) fn check_seal(text: &str, body: &str) -> Result<(), RecordError> {
    match text.strip_prefix(seal(body).as_str()) {
        Some("") => Ok(()),
        Some(_) => Err(RecordError::Altered(Alteration::TrailingText)),
        None => Err(RecordError::Altered(Alteration::BadChecksum)),
    }
}

/// The record in pasted text: without the link before it, and without the spaces, line breaks, invisible
/// marks, escapes, quotes and closing punctuation that chat programs add.
///
/// Dropping too much is safe, because the checksum has the last word on what is left.
fn tidy(text: &str) -> Result<String, RecordError> {
    check_length(text.len())?;
    let text = percent_decode_str(text).decode_utf8_lossy();
    let text: String = text.chars().filter(|&c| !is_filler(c) && c != char::REPLACEMENT_CHARACTER).collect();
    let marks = [&LINK_MARK[1..], &REVIEW_MARK[1..]];
    let in_link = text.rsplit('#').find_map(|piece| marks.iter().find_map(|mark| piece.strip_prefix(mark)));
    Ok(in_link.unwrap_or(&text).trim_matches(|c: char| !c.is_ascii_alphanumeric()).to_owned())
}

/// Refuses a text of this length if it is over [`LONGEST_TEXT`].
pub fn check_length(length: usize) -> Result<(), RecordError> {
    if length <= LONGEST_TEXT { Ok(()) } else { Err(RecordError::TextTooLong) }
}

/// White space, Markdown's escape, or an [invisible](is_invisible) mark.
pub fn is_filler(c: char) -> bool {
    c.is_whitespace() || c == '\\' || is_invisible(c)
}

/// One of the marks that allow a break or set a direction.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The fields of a record whose format, length and checksum are good.
struct Fields<'a> {
    start: Start<'a>,
    count: usize,
    steps: &'a str,
}

impl<'a> Fields<'a> {
    fn read(text: &'a str) -> Result<Self, RecordError> {
        let fields: Vec<&str> = text.splitn(fields_before_checksum(text) + 1, '.').collect();
        match fields[0].strip_prefix(MARK).and_then(whole_number) {
            Some(1) => {}
            Some(2) if is_entered(text) => {}
            Some(2) => return Err(RecordError::Cut),
            _ if !text.is_empty() && MARK.starts_with(text) => return Err(RecordError::Cut),
            Some(0) | None => return Err(RecordError::NotARecord(Excerpt::of(text))),
            Some(format) => return Err(RecordError::Newer(format)),
        }
        let (&[_, _, _, _, count, steps, ..], Some(checksum)) =
            (&fields[..], fields.get(fields_before_checksum(text)))
        else {
            return Err(RecordError::Cut);
        };
        if count.is_empty() || !count.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(RecordError::Altered(Alteration::BadCount));
        }
        // Before the checksum, so that a huge record is refused at once.
        let count = whole_number(count).map(|count| count as usize).filter(|&count| count <= MOVE_LIMIT);
        let count = count.ok_or(RecordError::TooLong)?;
        if checksum.len() < CHECKSUM_DIGITS {
            return Err(RecordError::Cut);
        }
        let body = text.get(..text.len() - checksum.len() - 1).unwrap_or_default();
        check_seal(text, body)?;
        Ok(Self { start: start_of(text), count, steps })
    }
}
