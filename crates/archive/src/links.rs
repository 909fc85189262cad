//! Links and results to share, and reading them when they are pasted.

use tinygames_core::{
    Excerpt, Game, History, OptionError, Options, each_game,
    record::{self, REVIEW_MARK},
    with_game,
};
use tinygames_keep::{About, Day, Now, Setup, is_tracking};

use crate::Entry;

/// A place on one game's page.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Link {
    /// The game's slug.
    pub game: String,
    /// The query or the fragment, with its `?` or `#`.
    pub rest: String,
}

impl Link {
    /// A new game with the same seed and options.
    pub fn challenge(entry: &Entry) -> Self {
        let rest = format!("?seed={}{}", entry.facts.seed, entry.facts.options.replace('?', "&"));
        Self { game: entry.facts.game.clone(), rest }
    }

    /// A date's daily game. `None` if there is no game with this slug.
    pub fn daily(slug: &str, day: Day) -> Option<Self> {
        with_game!(slug, G => Self::of(day.game::<G>()))
    }

    /// The moves that stand, behind [`record::LINK_MARK`] or [`REVIEW_MARK`].
    pub fn replay(entry: &Entry, mark: &str) -> Option<Self> {
        Some(Self { game: entry.facts.game.clone(), rest: mark.to_owned() + &entry.played()? })
    }

    /// The address, in the site whose own ends with a slash.
    pub fn address(&self, site: &str) -> String {
        format!("{site}{}/index.html{}", self.game, self.rest)
    }

    /// Reads a record, or a link to any copy of the site. The error names the cause.
    pub fn read(pasted: &str, today: Day) -> Result<Self, String> {
        let text: String = pasted.split_whitespace().collect();
        let challenge = each_game!(G => Self::read_challenge::<G>(&text, today)).into_iter().flatten().next();
        let (mark, text) = match (text.rsplit_once(REVIEW_MARK), challenge) {
            (Some((_, record)), _) => (REVIEW_MARK, record),
            (None, Some(challenge)) if !text.contains(record::LINK_MARK) => return challenge,
            _ if text.is_empty() => return Err("there is no link or record to open".to_owned()),
            _ => (record::LINK_MARK, pasted),
        };
        let game = record::slug_of(text).map_err(|error| error.to_string())?;
        let record =
            with_game!(game.as_str(), G => History::<G>::from_record(text).map(|history| history.record()))
                .ok_or_else(|| format!("this release has no game {}", Excerpt::of(&game)))?;
        Ok(Self { game, rest: mark.to_owned() + &record.map_err(|error| error.to_string())? })
    }

    /// The whole save of the game that a challenge asks for, before its first move. `None` for a replay.
    pub fn new_game(&self, now: Now) -> Option<String> {
        let query = self.rest.strip_prefix('?')?;
        with_game!(self.game.as_str(), G => About::new(now).with_history(&setup::<G>(query, now.day).ok()?.begin()))
    }

    fn of<G: Game>(setup: Setup<G>) -> Self {
        Self { game: G::SLUG.to_owned(), rest: format!("?{}", setup.query().trim_start_matches('?')) }
    }

    fn read_challenge<G: Game>(text: &str, today: Day) -> Option<Result<Self, String>> {
        let starts = ["/index.html?", "/?"].map(|page| format!("{}{page}", G::SLUG));
        let (before, query) = starts.iter().find_map(|start| text.rsplit_once(start.as_str()))?;
        // Another game's slug may end with this one.
        if before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '-') && before.contains('/') {
            return None;
        }
        let query = query.split('#').next()?.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        Some(
            setup::<G>(query, today)
                .map(Self::of)
                .map_err(|error| format!("the link has a bad part: {error}")),
        )
    }
}

fn setup<G: Game>(query: &str, today: Day) -> Result<Setup<G>, OptionError> {
    let mut setup = Setup::of(Options::default());
    for pair in query.split_terminator('&') {
        match pair.split_once('=').unwrap_or((pair, "")) {
            ("daily", _) => setup = today.game(),
            (name, _) if is_tracking(name) => {}
            (name, value) => setup.options.set_or_seed(&mut setup.seed, name, value)?,
        }
    }
    Ok(setup)
}

/// A few lines on how a game went, which give away no tile, roll or code.
pub fn result(entry: &Entry) -> String {
    let Entry { kept, facts, .. } = entry;
    let title = with_game!(facts.game.as_str(), G => G::TITLE).unwrap_or_default();
    let which = match entry.daily() {
        Some(day) => format!("{title} daily, {} {}", day.name(), day.year()),
        None => format!("{title} ({}), seed {}", facts.mode, facts.seed),
    };
    let so_far = if facts.over { "" } else { " so far" };
    let help = if kept.assisted { " (assisted)" } else { "" };
    format!("{which}\nScore {}{so_far}{help}: {}", facts.score, facts.summary)
}
