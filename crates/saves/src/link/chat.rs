//! The results in a stretch of chat, among its names, times and other talk.

use tinygames_core::{
    Excerpt, RecordError, record,
    table::{Name, Table},
    with_game,
};

use super::{LinkError, Opponents, repair};
use crate::SentGame;

/// The most results that are taken from one text or one link.
pub const MOST_RESULTS: usize = 500;

/// How many lines above its link a message may start: a result's words, its grid and a ranking.
const MOST_LINES: usize = 40;

/// What a text holds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Results {
    /// Those that the rules have played through.
    pub games: Vec<SentGame>,
    /// Why each of the others is refused, with whose it is if that is known.
    pub faults: Vec<(Name, LinkError)>,
}

impl Results {
    /// Finds every link to a result. One that has no name gets that of whoever the chat says sent it.
    pub fn find(text: &str) -> Result<Self, LinkError> {
        record::check_length(text.len()).map_err(LinkError::Record)?;
        let pieces = repair::split_before(text, &["#", "&"], &["duel", "code", "table", "turn"]);
        if pieces.len() > MOST_RESULTS + 1 {
            return Err(LinkError::TooManyResults);
        }
        let mut results = Self::default();
        for (place, pair) in pieces.windows(2).enumerate() {
            // Only a link's first result is its sender's, and the words of a message start below the last link.
            let above = if place == 0 { pair[0] } else { pair[0].split_once('\n').unwrap_or_default().1 };
            match Opponents::in_fragment(&format!("#{}", pair[1]), true) {
                Some(Opponents::Duel(games)) => games.into_iter().for_each(|game| results.add(game, above)),
                Some(Opponents::Code(game)) => results.add(game, above),
                Some(Opponents::Table(table)) if table.starts_with("duel") => match duellists(&table) {
                    Ok(games) => games.into_iter().for_each(|game| results.add(game, "")),
                    Err(error) => results.faults.push((speaker(above), LinkError::Record(error))),
                },
                _ => {}
            }
        }
        Ok(results)
    }

    /// Whether what was found is more than one link, which would be opened as such.
    pub fn is_chat(found: &Result<Self, LinkError>) -> bool {
        found.as_ref().map_or_else(|error| *error == LinkError::TooManyResults, |results| results.count() > 1)
    }

    /// How many links to results there were.
    pub fn count(&self) -> usize {
        self.games.len() + self.faults.len()
    }

    fn add(&mut self, mut game: SentGame, above: &str) {
        if game.name == Name::default() {
            game.name = speaker(above);
        }
        let is_over = record::slug_of(&game.record).map_err(LinkError::Record).and_then(|slug| {
            let played = with_game!(slug.as_str(), G => game.result::<G>().map(|result| result.is_some()));
            played.ok_or_else(|| LinkError::UnknownGame(Excerpt::of(&slug)))?.map_err(LinkError::Record)
        });
        match is_over {
            Ok(true) => self.games.push(game),
            Ok(false) => {}
            Err(error) => self.faults.push((game.name, error)),
        }
    }
}

/// The games of the people in a duel's text.
fn duellists(text: &str) -> Result<Vec<SentGame>, RecordError> {
    let slug = tinygames_core::table::slug_of(text)?;
    with_game!(slug.as_str(), G => Table::<G>::parse(text).map(|table| table.people().map(SentGame::of).collect())).unwrap_or(Ok(Vec::new()))
}

/// Who sent the message that this text ends in. Chats write a name beside a time, or else before a colon.
fn speaker(text: &str) -> Name {
    let lines = Vec::from_iter(text.lines().rev().take(MOST_LINES));
    let timed =
        lines.iter().enumerate().find_map(|(place, line)| beside_time(line, lines.get(place + 1).copied()));
    // A shared result starts with its game's title, and its other lines may have colons of their own.
    let titled = || {
        lines.iter().find_map(|line| {
            let (name, said) = line.split_once([':', '：'])?;
            let starts = tinygames_core::each_game!(G => <G as tinygames_core::Game>::TITLE);
            (starts.iter().any(|start| said.trim_start().starts_with(start))
                || said.trim_start().starts_with("http"))
            .then_some(name)
        })
    };
    timed.or_else(titled).and_then(Name::new).unwrap_or_default()
}

/// The name in `[31/12/2026, 18:02] Ann: …`, `18:02 - Ann: …`, `Ann, [31.12.2026 18:02]`, `Ann — Today at 6:02 PM`,
/// or on the line above a time that stands alone.
fn beside_time<'a>(line: &'a str, above: Option<&'a str>) -> Option<&'a str> {
    let is_time = |at: &usize| {
        line[..*at].ends_with(|c: char| c.is_ascii_digit())
            && line[at + 1..].bytes().take_while(u8::is_ascii_digit).count() == 2
    };
    let colon = line.match_indices(':').map(|(at, _)| at).next().filter(is_time)?;
    let is_stamp =
        |c: char| c.is_ascii_digit() || c.is_whitespace() || record::is_filler(c) || "[]/.,:-–—".contains(c);
    let before = line[..colon].trim_end_matches(is_stamp);
    let after = line[colon..].trim_start_matches(is_stamp);
    let after = ["AM", "PM", "am", "pm", "a.m.", "p.m."]
        .iter()
        .find_map(|half| {
            after.strip_prefix(half).filter(|rest| rest.is_empty() || rest.starts_with(is_stamp))
        })
        .unwrap_or(after);
    match after.trim_start_matches(is_stamp) {
        "" if before.is_empty() => above,
        "" => before.split(" — ").next(),
        said if before.is_empty() => said.split_once([':', '：', '\t']).map(|(name, _)| name),
        _ => None,
    }
}
