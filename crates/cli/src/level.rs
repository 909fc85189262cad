//! `tinygames level`: the mean result to expect of whoever played some games.

use anyhow::{Context, Result};
use tinygames_coach::{
    level::{self, Level, Unfit},
    with_coached_game,
};
use tinygames_core::{counted, record};
use tinygames_saves::link::{Link, LinkError};
use tinygames_text::{Explained, PublishedLevel};

use crate::{
    coaching,
    console::{Console, progress_bar},
    pasted,
};

/// Whether a word is meant for a record or its link, and is not part of a title or a label beside them.
fn is_record(word: &&str) -> bool {
    word.matches('.').count() > 3
        || word.split("tg").skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Reads the records in the text, or on standard input if the text is `-`.
pub fn run(text: &str, as_json: bool, console: &mut Console) -> Result<()> {
    let text = pasted::or_standard_input(text)?;
    if Link::find(&text) == Err(LinkError::Export) {
        anyhow::bail!(
            "this is an export, which may hold assisted games and other options: give the \"record\" of each game"
        );
    }
    let records =
        Vec::from_iter(text.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(is_record));
    Unfit::check_count(records.len())?;
    let slug = record::slug_of(records[0]).map_err(|error| Unfit::Record(1, error))?;
    with_coached_game!(slug.as_str(), G => say::<G>(&records, as_json, console))
        .ok_or_else(|| pasted::not_offered(&slug))?
}

fn say<G: Explained>(records: &[&str], as_json: bool, console: &mut Console) -> Result<()> {
    let (games, coach) = (Unfit::read::<G>(records)?, &mut G::Coach::default());
    let options = games[0].options();
    coaching::prepare(coach, &G::new(options, games[0].seed()).view())?;
    let bar = progress_bar("Measuring", games.len());
    let samples = games.into_iter().map(|game| level::sample(coach, game).inspect(|_| bar.inc(1)));
    let level =
        Level::of::<G::Coach>(options, &samples.collect::<Result<Vec<_>, _>>()?).context(Unfit::Empty)?;
    drop(bar);
    if as_json {
        return console.json(&PublishedLevel::of::<G>(level));
    }
    console.say(format_args!(
        "{}\nThat is from {}.",
        G::level(&level),
        counted(level.games as u64, "game", "games")
    ))
}
