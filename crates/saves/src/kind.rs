//! The few things about a game's rules that storage needs, so that the rest of it is written for no one game.

use tinygames_core::{Game, Record, each_game, record};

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

/// One of the games, as a value.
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

    /// The kind with this slug, if this release has it.
    pub(crate) fn named(slug: &str) -> Option<Self> {
        Self::all().into_iter().find(|kind| kind.slug == slug)
    }

    /// Every game of this release.
    pub fn all() -> Vec<Self> {
        each_game!(G => Self::of::<G>()).into()
    }
}

fn extends<G: Game>(longer: &str, shorter: &str) -> bool {
    let (Ok(a), Ok(b)) = (Record::<G>::read(longer), Record::<G>::read(shorter)) else { return false };
    (a.options, a.seed) == (b.options, b.seed) && a.position == b.position && a.steps.starts_with(&b.steps)
}

/// A chunk holds chance only if some was given in it, so no later move changes it.
pub(crate) fn chunk<G: Game>(Record { options, steps, .. }: &Record<G>) -> String {
    record::seal(&record::pack_steps(options, steps, record::has_given(steps)))
}

fn join<G: Game>(chunks: &[String], tail: &str) -> Option<Line> {
    let mut whole = Record::<G>::read(tail).ok()?;
    let (options, seed, last) = (whole.options, whole.seed, std::mem::take(&mut whole.steps));
    for chunk in chunks {
        // Its length fits only one of the two.
        let unpack = |with_chance| record::unpack_steps(&options, CHUNK, unseal(chunk)?, with_chance).ok();
        whole.steps.extend_from_slice(&[false, true].into_iter().find_map(unpack)?);
    }
    whole.steps.extend_from_slice(&last);
    Some(Line {
        record: whole.to_text(),
        length: whole.steps.len(),
        options: Setup::of(options).query(),
        seed: seed.get(),
        daily: Setup { options, seed: Some(seed) }.day(),
    })
}
