//! Records: a whole game as one line of URL-safe text.
//!
//! The fields, between dots, are the format, the game, the seed, the options (between dashes), the
//! number of moves, the packed moves and a checksum:
//!
//! ```text
//! tg1.chute.7.5-6-wide.2.RA.<seven letters and digits>
//! ```

use thiserror::Error;

use crate::{AnyIllegal, Excerpt, Game, MOVE_LIMIT, OptionError, Options, Refusal, Seed, whole_number};

/// The version that this release writes, and the newest that it reads.
pub const FORMAT: u32 = 1;

const MARK: &str = "tg";
/// What stands before the record in a replay link's fragment.
pub const LINK_MARK: &str = "#replay=";
/// The same, in a link that opens the replay with its review.
pub const REVIEW_MARK: &str = "#review=";
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The length of a record's last field.
pub const CHECKSUM_DIGITS: usize = 7;

/// A record that has been read. Its moves have not yet met the rules.
#[derive(Debug, Clone, PartialEq)]
pub struct Record<G: Game> {
    /// The game's options.
    pub options: Options<G>,
    /// The game's seed.
    pub seed: Seed,
    /// The moves, in order.
    pub moves: Vec<G::Move>,
}

/// Why a record was refused.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub enum RecordError {
    /// The text does not start as a record does.
    #[error("{0} is not a game record, which starts with \"tg1.\"")]
    NotARecord(Excerpt),
    /// A later release wrote it.
    #[error("the record is in format {0}, which needs a newer release")]
    Newer(u32),
    /// Its end is missing.
    #[error("the record is cut short: its end is missing")]
    Cut,
    /// It is not as it was written.
    #[error("the record has been altered or cut: {0}")]
    Altered(Alteration),
    /// It claims more moves than a game can hold.
    #[error("the record has more moves than the limit of 1,000,000")]
    TooLong,
    /// It is of another game than the one asked for.
    #[error("the record is of the game {found}, not \"{wanted}\"")]
    OtherGame {
        /// The slug in the record.
        found: Excerpt,
        /// The slug asked for.
        wanted: &'static str,
    },
    /// Its seed or an option is not allowed.
    #[error("the record has a bad option: {0}")]
    BadOption(OptionError),
    /// The rules refuse one of its moves.
    #[error("move {number} of the record is not allowed: {cause}")]
    Refused {
        /// Which move, from 1.
        number: usize,
        /// Why.
        cause: Refusal<AnyIllegal>,
    },
}

/// What shows that a record is not as it was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Alteration {
    #[error("it has too many options")]
    TooManyOptions,
    #[error("its moves do not match their count")]
    WrongLength,
    #[error("it holds something that is not a move")]
    NotAMove,
    #[error("its move count is not a number")]
    BadCount,
    #[error("other text follows its end")]
    TrailingText,
    #[error("its checksum does not match")]
    BadChecksum,
}

impl<G: Game> Record<G> {
    /// Reads a record, or a replay link that holds one, as [`tidy`] leaves it.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        let text = tidy(text);
        let fields = Fields::read(&text)?;
        if fields.slug != G::SLUG {
            return Err(RecordError::OtherGame { found: Excerpt::of(fields.slug), wanted: G::SLUG });
        }
        let seed = fields.seed.parse().map_err(RecordError::BadOption)?;
        let mut options = Options::default();
        // Options added since the record was written are absent, and keep their defaults.
        for (place, value) in fields.options.split_terminator('-').enumerate() {
            let spec = G::OPTIONS.get(place).ok_or(RecordError::Altered(Alteration::TooManyOptions))?;
            options.set(spec.name, value).map_err(RecordError::BadOption)?;
        }
        Ok(Self { options, seed, moves: unpack_moves(&options, fields.count, fields.moves)? })
    }
}

/// The slug of the game that a record or replay link holds, once its checksum has been seen to match.
pub fn slug_of(text: &str) -> Result<String, RecordError> {
    Fields::read(&tidy(text)).map(|fields| fields.slug.to_owned())
}

/// Writes a record.
pub fn write<G: Game>(options: &Options<G>, seed: Seed, moves: &[G::Move]) -> String {
    let values: Vec<_> = options.entries().map(|(spec, value)| spec.text(value)).collect();
    let packed = pack_moves(options, moves);
    seal(&format!("{MARK}{FORMAT}.{}.{seed}.{}.{}.{packed}", G::SLUG, values.join("-"), moves.len()))
}

/// The CRC-32 of a text.
pub fn checksum(text: &str) -> u32 {
    let step = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    !text.bytes().fold(u32::MAX, |crc, byte| (0..8).fold(crc ^ u32::from(byte), step))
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

/// The record in pasted text: without the link before it, and without the spaces, line breaks, invisible
/// marks, escapes, quotes and closing punctuation that chat programs add.
///
/// Dropping too much is safe, because the checksum has the last word on what is left.
pub fn tidy(text: &str) -> String {
    let text: String = unescaped(text).chars().filter(|&c| !is_filler(c)).collect();
    let marks = [&LINK_MARK[1..], &REVIEW_MARK[1..]];
    let in_link = text.rsplit('#').find_map(|piece| marks.iter().find_map(|mark| piece.strip_prefix(mark)));
    in_link.unwrap_or(&text).trim_matches(|c: char| !c.is_ascii_alphanumeric()).to_owned()
}

/// White space; Markdown's escape; and the invisible marks that allow a break or set a direction.
pub fn is_filler(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\\' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
        )
}

/// Undoes `%20` and the like. A record is ASCII, so any other escaped byte was added on the way and is dropped.
fn unescaped(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let mut rest = piece.chars();
        let mut digit = || rest.next()?.to_digit(16);
        if let (Some(high), Some(low)) = (digit(), digit()) {
            plain.extend(char::from_u32(high * 16 + low).filter(char::is_ascii));
            plain.push_str(rest.as_str());
        } else {
            plain.push('%');
            plain.push_str(piece);
        }
    }
    plain
}

/// Packs moves as base-64 digits, [`Game::move_bits`] bits each, high bit first, padded with zeros.
pub fn pack_moves<G: Game>(options: &Options<G>, moves: &[G::Move]) -> String {
    let width = G::move_bits(options);
    let digit = |bits: u32| char::from(DIGITS[bits as usize % 64]);
    let mut text = String::new();
    let (mut bits, mut held) = (0u32, 0);
    for &mv in moves {
        bits = (bits << width) + u32::from(G::pack(options, mv));
        held += width;
        while held >= 6 {
            held -= 6;
            text.push(digit(bits >> held));
        }
    }
    if held > 0 {
        text.push(digit(bits << (6 - held)));
    }
    text
}

/// Reads `count` moves that [`pack_moves`] wrote.
pub fn unpack_moves<G: Game>(
    options: &Options<G>,
    count: usize,
    text: &str,
) -> Result<Vec<G::Move>, RecordError> {
    let width = G::move_bits(options);
    if count > MOVE_LIMIT {
        return Err(RecordError::TooLong);
    }
    if text.len() != (count * width as usize).div_ceil(6) {
        return Err(RecordError::Altered(Alteration::WrongLength));
    }
    let not_a_move = || RecordError::Altered(Alteration::NotAMove);
    let mut moves = Vec::with_capacity(count);
    let (mut bits, mut held) = (0u32, 0);
    for byte in text.bytes() {
        bits = (bits << 6) + DIGITS.iter().position(|&digit| digit == byte).ok_or_else(not_a_move)? as u32;
        held += 6;
        while held >= width && moves.len() < count {
            held -= width;
            moves.push(G::unpack(options, (bits >> held) as u16).ok_or_else(not_a_move)?);
            bits %= 1 << held;
        }
    }
    if bits == 0 { Ok(moves) } else { Err(not_a_move()) }
}

/// The fields of a record whose format, length and checksum are good.
struct Fields<'a> {
    slug: &'a str,
    seed: &'a str,
    options: &'a str,
    count: usize,
    moves: &'a str,
}

impl<'a> Fields<'a> {
    fn read(text: &'a str) -> Result<Self, RecordError> {
        let fields: Vec<&str> = text.splitn(7, '.').collect();
        match fields[0].strip_prefix(MARK).and_then(whole_number) {
            Some(FORMAT) => {}
            _ if !text.is_empty() && MARK.starts_with(text) => return Err(RecordError::Cut),
            Some(0) | None => return Err(RecordError::NotARecord(Excerpt::of(text))),
            Some(format) => return Err(RecordError::Newer(format)),
        }
        let [_, slug, seed, options, count, moves, checksum] = fields[..] else {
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
        match text.strip_prefix(seal(body).as_str()) {
            Some("") => {}
            Some(_) => return Err(RecordError::Altered(Alteration::TrailingText)),
            None => return Err(RecordError::Altered(Alteration::BadChecksum)),
        }
        Ok(Self { slug, seed, options, count, moves })
    }
}
