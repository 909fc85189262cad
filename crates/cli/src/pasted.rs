//! Finds the record in what a player pasted, or says what was pasted instead.

use std::io::{self, Read};

use anyhow::{Context, Result, bail, ensure};
use tinygames_core::{Game, Options, RecordError, record, with_game};

/// Far above the longest record, however a chat program has padded it.
const MOST_BYTES: u64 = 50_000_000;

/// Text that holds a record whose checksum matches.
pub struct Pasted {
    /// The game that the record names.
    pub slug: String,
    /// The text, to give to the rules.
    pub text: String,
}

impl Pasted {
    /// Checks the text, or standard input if the text is `-`.
    pub fn read(text: &str) -> Result<Self> {
        let text = if text == "-" { standard_input()? } else { text.to_owned() };
        match record::slug_of(&text) {
            Ok(slug) => Ok(Self { slug, text }),
            Err(RecordError::NotARecord(_)) if text.trim().is_empty() => bail!("the record is empty"),
            Err(error) => match challenge(&text).filter(|_| matches!(error, RecordError::NotARecord(_))) {
                Some(command) => {
                    bail!("this is a challenge link, which holds no moves. To play it, run:\n  {command}")
                }
                None => Err(error.into()),
            },
        }
    }
}

fn standard_input() -> Result<String> {
    let mut bytes = Vec::new();
    io::stdin().take(MOST_BYTES + 1).read_to_end(&mut bytes).context("the input could not be read")?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "the input is over 50 MB, which no record is");
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The command that plays the game in a challenge link, such as `chute/index.html?seed=7&rows=6`.
fn challenge(text: &str) -> Option<String> {
    let text: String = text.split_whitespace().collect();
    if text.contains(record::LINK_MARK) || text.contains(record::REVIEW_MARK) {
        return None;
    }
    let (path, query) = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).rsplit_once('?')?;
    path.rsplit('/').find_map(|folder| with_game!(folder, G => command_for::<G>(query)))?
}

/// As a page does, this leaves out each part that is not valid. So nothing pasted is ever echoed.
fn command_for<G: Game>(query: &str) -> Option<String> {
    let (mut options, mut seed) = (Options::<G>::default(), None);
    for (name, value) in query.split(['&', '#']).filter_map(|pair| pair.split_once('=')) {
        let _ = options.set_or_seed(&mut seed, name, value);
    }
    let flags: String = options.changes().map(|(name, value)| format!(" --{name} {value}")).collect();
    Some(format!("tinygames {} --seed {}{flags}", G::SLUG, seed?))
}
