//! The head of a save: one short line, which is all that a move has to rewrite.

use tinygames_core::{Game, History, Record, Seed, record};

use crate::{Day, Now, Store, store::Kind};

const MARK: &str = "tgs";
/// The version that this release writes, and the newest that it reads.
const FORMAT: u64 = 1;
/// Moves in a chunk.
pub(crate) const CHUNK: usize = 512;

/// Why a save cannot be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not as it was written.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// What is kept of a game besides its history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct About {
    /// Tells it from every other game, on any device.
    pub id: String,
    /// When it was begun, in milliseconds since 1970.
    pub started: u64,
    /// When it was last saved.
    pub updated: u64,
    /// The local date on which it was begun.
    pub day: Day,
    /// Whether a move was taken back, or help was asked for.
    pub assisted: bool,
    /// The half-made move.
    pub draft: String,
}

impl About {
    /// A game that begins now.
    pub fn new(now: Now) -> Self {
        let Now { time, day } = now;
        Self { id: new_id(now), started: time, updated: time, day, assisted: false, draft: String::new() }
    }

    /// The whole save as one head that needs no chunks.
    pub fn with_history<G: Game>(&self, history: &History<G>) -> String {
        write(self, history, 0, 0)
    }
}

pub(crate) fn new_id(now: Now) -> String {
    format!("{}-{}", now.time, Seed::random())
}

pub(crate) fn chunk_key(slug: &str, id: &str, number: usize) -> String {
    Kind::Moves.key(slug, &format!("{id}:{number}"))
}

/// The head of a save whose first `chunks` chunks are stored apart.
pub(crate) fn write<G: Game>(about: &About, history: &History<G>, revision: u64, chunks: usize) -> String {
    let game = history.game();
    let numbers = [
        FORMAT,
        revision,
        about.started,
        about.updated,
        about.day.number().into(),
        about.assisted.into(),
        game.is_over().into(),
        game.score(),
        history.moves().len() as u64,
        chunks as u64,
    ];
    let tail = history.line().get(chunks * CHUNK..).unwrap_or_default();
    let tail = record::write(&history.options(), history.seed(), tail);
    record::seal(&format!("{MARK}{}{} {tail} {}", spaced(&numbers), about.id, about.draft))
}

/// Each number, with a space after it.
pub(crate) fn spaced(numbers: &[u64]) -> String {
    numbers.iter().fold(String::new(), |text, number| text + &number.to_string() + " ")
}

/// The numbers that [`spaced`] wrote, and the rest of the text.
pub(crate) fn numbers<const N: usize>(mut text: &str) -> Option<([u64; N], &str)> {
    let mut numbers = [0; N];
    for number in &mut numbers {
        let (digits, rest) = text.split_once(' ')?;
        (*number, text) = (digits.parse().ok()?, rest);
    }
    Some((numbers, text))
}

/// What [`record::seal`] was given, if its checksum matches.
fn unseal(text: &str) -> Option<&str> {
    text.get(..text.rfind('.')?).filter(|body| record::seal(body) == text)
}

/// A head that has been read. Its moves have not yet met the rules.
#[derive(Debug, Clone, PartialEq)]
pub struct Head<G: Game> {
    /// Which game it is, and how it was played.
    pub about: About,
    /// Whether the game has ended.
    pub over: bool,
    /// The options, the seed, and the moves that are in no chunk.
    pub tail: Record<G>,
    /// The line as it was read.
    pub text: String,
    /// How often the save has been written.
    pub(crate) revision: u64,
    pub(crate) chunks: usize,
    place: usize,
    score: u64,
}

impl<G: Game> Head<G> {
    /// The head stored under this id, if there is one.
    pub fn read(store: &dyn Store, id: &str) -> Option<Result<Self, Unreadable>> {
        let head = Self::parse(&store.get(&Kind::Save.key(G::SLUG, id))?);
        Some(head.and_then(|head| if head.about.id == id { Ok(head) } else { Err(Unreadable::Damaged) }))
    }

    /// Reads a head.
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        match text.strip_prefix(MARK).and_then(numbers) {
            Some(([FORMAT], _)) => Self::fields(text).ok_or(Unreadable::Damaged),
            Some(([format], _)) if format > FORMAT => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn fields(text: &str) -> Option<Self> {
        let ([_, revision, started, updated, day, assisted, over, score, place, chunks], rest) =
            numbers(unseal(text)?.strip_prefix(MARK)?)?;
        let (id, rest) = rest.split_once(' ')?;
        let (tail, draft) = rest.split_once(' ')?;
        let (day, assisted) = (Day::new(day as u32)?, assisted > 0);
        Some(Self {
            about: About { id: id.to_owned(), started, updated, day, assisted, draft: draft.to_owned() },
            over: over > 0,
            tail: Record::parse(tail).ok()?,
            text: text.to_owned(),
            revision,
            chunks: chunks as usize,
            place: place as usize,
            score,
        })
    }

    /// The date of which this is the daily game.
    pub fn daily(&self) -> Option<Day> {
        Day::of_game(self.tail.options, self.tail.seed)
    }

    /// Plays the save's moves through the rules. `None` if it is damaged.
    pub fn history(&self, store: &dyn Store) -> Option<History<G>> {
        let Record { options, seed, moves: tail } = &self.tail;
        let mut line = Vec::new();
        for number in 0..self.chunks {
            let chunk = store.get(&chunk_key(G::SLUG, &self.about.id, number))?;
            line.extend_from_slice(&record::unpack_moves(options, CHUNK, unseal(&chunk)?).ok()?);
        }
        line.extend_from_slice(tail);
        let mut history = History::replay(*options, *seed, &line).ok()?;
        history.seek(self.place);
        (history.moves().len() == self.place && history.game().score() == self.score).then_some(history)
    }
}
