//! The few things about a game's rules that storage needs, so that the rest of it is written for no one game.

use tinygames_core::{Game, Options, Record, each_game, record};

use crate::{Day, Setup, save::unseal};

/// Moves in a chunk of local storage.
pub(crate) const CHUNK: usize = 512;

/// A whole line, and the game that it is of.
pub(crate) struct Line {
    pub record: String,
    pub length: usize,
    pub options: String,
    pub seed: u32,
    pub daily: Option<Day>,
}

/// One of the games. A page names only its own, and so carries no other's rules.
#[derive(Debug, Clone, Copy)]
pub struct GameKind {
    /// The game's slug.
    pub slug: &'static str,
    /// Whether one record of this game begins with the whole of another.
    pub(crate) extends: fn(&str, &str) -> bool,
    /// The line that these chunks start and this record ends.
    pub(crate) join: fn(&[String], &str) -> Option<Line>,
}

impl GameKind {
    /// The kind of one game.
    pub fn of<G: Game>() -> Self {
        Self { slug: G::SLUG, extends: extends::<G>, join: join::<G> }
    }

    /// Every game of this release.
    pub fn all() -> Vec<Self> {
        each_game!(G => Self::of::<G>()).into()
    }
}

fn extends<G: Game>(longer: &str, shorter: &str) -> bool {
    let (Ok(a), Ok(b)) = (Record::<G>::parse(longer), Record::<G>::parse(shorter)) else { return false };
    (a.options, a.seed) == (b.options, b.seed) && a.moves.starts_with(&b.moves)
}

pub(crate) fn chunk<G: Game>(options: &Options<G>, moves: &[G::Move]) -> String {
    record::seal(&record::pack_moves(options, moves))
}

fn join<G: Game>(chunks: &[String], tail: &str) -> Option<Line> {
    let Record { options, seed, moves: last } = Record::<G>::parse(tail).ok()?;
    let mut moves = Vec::new();
    for chunk in chunks {
        moves.extend_from_slice(&record::unpack_moves(&options, CHUNK, unseal(chunk)?).ok()?);
    }
    moves.extend_from_slice(&last);
    Some(Line {
        record: record::write(&options, seed, &moves),
        length: moves.len(),
        options: Setup::of(options).query(),
        seed: seed.get(),
        daily: Setup { options, seed: Some(seed) }.day(),
    })
}
