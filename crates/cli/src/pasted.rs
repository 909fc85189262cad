//! Opens what a player pasted as a record, or says what was pasted instead.

use std::io::{self, Read};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use tinygames_core::{
    Excerpt, Game, History,
    record::{self, LONGEST_TEXT},
    table::Table,
    with_game,
};
use tinygames_saves::link::{Address, Link, LinkError, MOST_PARTS, MOST_RESULTS, Opponents};

/// A sound record of one of the games.
pub struct Pasted {
    /// The game that the record names.
    pub slug: String,
    record: String,
}

impl Pasted {
    /// Finds the record in the text, or in standard input if the text is `-`.
    pub fn read(text: &str) -> Result<Self> {
        Self::find(&or_standard_input(text)?)
    }

    /// Finds the record in the text.
    pub fn find(text: &str) -> Result<Self> {
        let Link { game, rest } = Link::find(text).map_err(refusal)?;
        let record = with_game!(game.as_str(), G => record_at(Address::<G>::read(&rest)))
            .ok_or_else(|| no_such_game(&Excerpt::of(&game)))??;
        Ok(Self { slug: game, record })
    }

    /// The recorded game. It fails if the record is of another game than `G`.
    pub fn history<G: Game>(&self) -> Result<History<G>> {
        Ok(History::from_record(&self.record)?)
    }
}

/// The table in a text, alone or in a link, if the text has one.
pub fn table<G: Game>(text: &str) -> Option<Result<Table<G>>> {
    let (Opponents::Table(table) | Opponents::Turn(table)) = Opponents::in_pasted(text)? else { return None };
    Some(Table::parse(&table).map_err(Error::from))
}

/// The error for a command that no game with this slug has: there is no such game, or it has no coach.
pub fn not_offered(slug: &str) -> Error {
    with_game!(slug, G => anyhow!("{} has no coach", G::TITLE))
        .unwrap_or_else(|| no_such_game(&Excerpt::of(slug)))
}

fn no_such_game(slug: &Excerpt) -> Error {
    anyhow!("this release has no game called {slug}")
}

fn refusal(error: LinkError) -> Error {
    match error {
        LinkError::Empty => anyhow!("the record is empty"),
        LinkError::Export => anyhow!("this is an export of many games: give the \"record\" of one of them"),
        LinkError::Several => anyhow!("this text holds the records of several games: give one at a time"),
        LinkError::TooManyParts => anyhow!("the link's query is over the limit of {MOST_PARTS} parts"),
        LinkError::TooManyResults => anyhow!("the text is over the limit of {MOST_RESULTS} results"),
        LinkError::Record(cause) => cause.into(),
        LinkError::Option(cause) => Error::from(cause).context("the link has a bad option"),
        LinkError::UnknownGame(slug) => no_such_game(&slug),
    }
}

/// The text, or standard input if the text is `-`.
pub fn or_standard_input(text: &str) -> Result<String> {
    if text != "-" {
        return Ok(text.to_owned());
    }
    let mut bytes = Vec::new();
    let most = LONGEST_TEXT as u64 + 1;
    io::stdin().take(most).read_to_end(&mut bytes).context("the input could not be read")?;
    record::check_length(bytes.len())?;
    // This takes a byte-order mark's word for it, since PowerShell writes UTF-16.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// The record in a URL. For one that has none, the error says what it opens instead.
fn record_at<G: Game>(address: Address<G>) -> Result<String> {
    if let Some(replay) = address.replay.filter(|replay| !replay.record.is_empty()) {
        return Ok(replay.record);
    }
    match address.opponents {
        Some(Opponents::Duel(mut games)) => return Ok(games.swap_remove(0).record),
        Some(Opponents::Code(sent)) => return Ok(sent.record),
        Some(Opponents::Turn(text)) if text.starts_with(tinygames_core::pad::MARK) => {
            bail!("this is a score pad, which opens in a browser")
        }
        Some(Opponents::Table(_) | Opponents::Turn(_)) => {
            bail!("this is a table of several games. To open it, run:\n  tinygames {} --resume <it>", G::SLUG)
        }
        Some(Opponents::Players(_) | Opponents::Rival(_)) => {
            bail!("this link holds no moves: it opens a game with others in a browser")
        }
        None => {}
    }
    ensure!(
        address.resume.is_none(),
        "this link holds no moves: it opens a game that one browser has stored"
    );
    ensure!(!address.daily, "this link holds no moves: it opens the daily game in a browser");
    ensure!(address.puzzles.is_none(), "this link holds no moves: it opens puzzles in a browser");
    ensure!(address.learn.is_none(), "this link holds no moves: it opens the course in a browser");
    ensure!(
        !address.editor && !address.followed,
        "this link holds no moves: it opens a game to be entered in a browser"
    );
    let mut command = format!("tinygames {}", G::SLUG);
    if let Some(setup) = address.setup {
        command.extend(setup.seed.map(|seed| format!(" --seed {seed}")));
        command.extend(setup.options.changes().map(|(name, value)| format!(" --{name} {value}")));
    }
    Err(anyhow!("this is a challenge link, which holds no moves. To play it, run:\n  {command}"))
}
