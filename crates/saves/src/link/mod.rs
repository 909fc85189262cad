//! The one reader of links: for a page's address, for pasted text and for the terminal.

mod mend;

pub use mend::{has_escapes, plain_digits};
use tinygames_core::{
    Excerpt, Game, OptionError, Options, RecordError, each_game,
    record::{self, LINK_MARK, REVIEW_MARK},
    with_game,
};

use crate::{Puzzles, Save, Setup};

/// The longest record that is put in an address. Chromium blocks a page whose address passes 2 MB.
pub const LONGEST_IN_ADDRESS: usize = 1_000_000;

/// The name in an address of the editor of positions.
pub const EDITOR: &str = "setup";
/// That of a game whose chance the player enters. `dice=real` means the same.
pub const FOLLOWED: &str = "follow";

/// A query with one more name, which needs no value.
pub fn with_flag(query: String, name: &str) -> String {
    let mark = if query.is_empty() { "?" } else { "&" };
    query + mark + name
}

/// A replay that an address asks for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReplayLink {
    /// The record, which has yet to be checked. Nothing means the game that the rest of the address opens.
    pub record: String,
    /// Whether it opens with its review.
    pub review: bool,
}

impl ReplayLink {
    /// The fragment of an address, with its `#`.
    pub fn fragment(&self) -> String {
        let mark = if self.review { REVIEW_MARK } else { LINK_MARK };
        if self.record.is_empty() {
            mark.trim_end_matches('=').to_owned()
        } else {
            format!("{mark}{}", self.record)
        }
    }
}

/// What the address of one game's page asks for.
#[derive(Debug, PartialEq)]
pub struct Address<G: Game> {
    /// `None` if it names no option and no seed.
    pub setup: Option<Setup<G>>,
    /// Whether it asks for today's daily.
    pub daily: bool,
    /// The puzzles that it asks for.
    pub puzzles: Option<Puzzles>,
    /// Whether it asks for the editor of positions.
    pub editor: bool,
    /// Whether it asks for a game whose chance the player enters.
    pub followed: bool,
    /// The id of a stored game.
    pub resume: Option<String>,
    /// A replay.
    pub replay: Option<ReplayLink>,
    /// The parts that were left out, each with its cause.
    pub faults: Vec<OptionError>,
}

impl<G: Game> Address<G> {
    /// Reads a query and a fragment, as a browser has them or as they were pasted, with whatever follows.
    pub fn read(text: &str) -> Self {
        Self::read_unescaped(&mend::unescaped(text))
    }

    /// As [`Address::read`], for a text that [has no escapes](has_escapes). It needs far less code.
    pub fn read_unescaped(text: &str) -> Self {
        let mut address = Self {
            setup: None,
            daily: false,
            puzzles: None,
            editor: false,
            followed: false,
            resume: None,
            replay: mend::replay_in(text),
            faults: Vec::new(),
        };
        let query = text.split('#').next().and_then(|text| text.strip_prefix('?')).unwrap_or_default();
        for pair in query.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if !address.add(name, value) {
                break;
            }
        }
        address
    }

    /// Takes one part of the query. False if the link has ended in it, and other words follow.
    fn add(&mut self, name: &str, value: &str) -> bool {
        let (name_words, words) = (mend::words(name), mend::words(value));
        let first = words.first().map_or("", String::as_str);
        match name_words.concat().to_ascii_lowercase().as_str() {
            _ if value.is_empty() && name_words.first().is_some_and(|word| self.raise(word)) => {
                return name_words.len() == 1;
            }
            name if self.raise(name) => {}
            "dice" if first == "real" => self.followed = true,
            "resume" => self.resume = Some(first.to_owned()),
            name if name == "seed" || G::OPTIONS.iter().any(|spec| spec.name == name) => {
                return self.set(name, &words);
            }
            _ if value.is_empty() && name.contains(char::is_whitespace) && !name_words.is_empty() => {
                return false;
            }
            // A tag's value may have spaces of its own, with the game's options still to come.
            name if name.is_empty() || mend::is_foreign_tag(name) => return true,
            _ => self.faults.extend(Options::<G>::default().set(name.trim(), first).err()),
        }
        words.len() < 2
    }

    /// Takes a name that needs no value. False if this is none.
    fn raise(&mut self, name: &str) -> bool {
        match [Puzzles::Practice, Puzzles::Daily].into_iter().find(|puzzles| puzzles.name() == name) {
            Some(puzzles) => self.puzzles = Some(puzzles),
            None if name == "daily" => self.daily = true,
            None if name == EDITOR => self.editor = true,
            None if name == FOLLOWED => self.followed = true,
            None => return false,
        }
        true
    }

    /// A space in a value is a line's break, or the end of the link. If it could be either, neither is guessed.
    fn set(&mut self, name: &str, words: &[String]) -> bool {
        let setup = self.setup.get_or_insert(Setup::of(Options::default()));
        let with = |value: String| {
            let Setup { mut options, mut seed } = *setup;
            options
                .set_or_seed(&mut seed, name, &value.to_ascii_lowercase())
                .map(|()| Setup { options, seed })
        };
        let alone = with(words.first().cloned().unwrap_or_default());
        let (read, used) = match words.get(..2).map(|two| (with(two.concat()), two)) {
            Some((Ok(_), two)) if alone.is_ok() => (with(two.join(" ")), 2),
            Some((joined @ Ok(_), _)) => (joined, 2),
            _ => (alone, 1),
        };
        match read {
            Ok(read) => *setup = read,
            Err(fault) => self.faults.push(fault),
        }
        words.len() <= used
    }

    /// The query and fragment, written cleanly.
    pub fn text(&self) -> String {
        let query = match (&self.resume, self.setup) {
            (Some(id), _) => format!("?resume={id}"),
            _ if self.daily => "?daily".to_owned(),
            (_, setup) => setup.map(|setup| setup.query()).unwrap_or_default(),
        };
        let flags = [
            self.puzzles.map(Puzzles::name),
            self.editor.then_some(EDITOR),
            self.followed.then_some(FOLLOWED),
        ];
        let query = flags.into_iter().flatten().fold(query, with_flag);
        query + &self.replay.as_ref().map(ReplayLink::fragment).unwrap_or_default()
    }
}

/// Why pasted text could not be opened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LinkError {
    /// There is no text.
    Empty,
    /// It holds no link, or its record is not sound.
    Record(RecordError),
    /// A seed or an option in it is not allowed.
    Option(OptionError),
    /// This release has no game with this slug.
    UnknownGame(Excerpt),
}

/// A place on one game's page.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Link {
    /// The game's slug.
    pub game: String,
    /// The query and the fragment, for [`Address::read`].
    pub rest: String,
}

impl Link {
    /// A new game with the same seed and options, or the position from which one was set up. `None` if all its
    /// chance came from elsewhere.
    pub fn challenge(save: &Save) -> Option<Self> {
        let rest = match save.first_moves(0).filter(|start| record::is_entered(start)) {
            Some(record) => ReplayLink { record, review: false }.fragment(),
            None if save.details.followed => return None,
            None => format!("?seed={}{}", save.seed, save.options.replace('?', "&")),
        };
        Some(Self { game: save.game.clone(), rest })
    }

    /// The stored game itself, on this device.
    pub fn resume(save: &Save) -> Self {
        Self { game: save.game.clone(), rest: format!("?resume={}", save.id) }
    }

    /// The moves that stand, for anyone.
    pub fn replay(save: &Save, review: bool) -> Option<Self> {
        Some(Self { game: save.game.clone(), rest: ReplayLink { record: save.played()?, review }.fragment() })
    }

    /// As [`Link::replay`], on this device alone, for a game of any length.
    pub fn stored_replay(save: &Save, review: bool) -> Self {
        let Self { game, rest } = Self::resume(save);
        Self { game, rest: rest + &ReplayLink { record: String::new(), review }.fragment() }
    }

    /// Whether a browser will open it.
    pub fn fits_an_address(&self) -> bool {
        self.rest.len() <= LONGEST_IN_ADDRESS
    }

    /// The address, in the site whose own ends with a slash.
    pub fn address(&self, site: &str) -> String {
        format!("{site}{}/index.html{}", self.game, self.rest)
    }

    /// Finds a record, or a link to any copy of the site, among whatever else was pasted with it.
    pub fn find(pasted: &str) -> Result<Self, LinkError> {
        if pasted.trim().is_empty() {
            return Err(LinkError::Empty);
        }
        let text = mend::unescaped(pasted);
        let linked = mend::replay_in(&text).filter(|replay| !replay.record.is_empty());
        if linked.is_none()
            && let Some((slug, rest)) = mend::query_in(pasted, &each_game!(G => G::SLUG))
            && let Some(link) = with_game!(slug, G => Self::cleaned::<G>(&rest))
        {
            return link;
        }
        let replay = linked.unwrap_or_else(|| ReplayLink { record: mend::record_in(&text), review: false });
        let game = record::slug_of(&replay.record).map_err(LinkError::Record)?;
        with_game!(game.as_str(), G => tinygames_core::History::<G>::from_record(&replay.record).map(drop))
            .ok_or_else(|| LinkError::UnknownGame(Excerpt::of(&game)))?
            .map_err(LinkError::Record)?;
        Ok(Self { game, rest: replay.fragment() })
    }

    fn cleaned<G: Game>(rest: &str) -> Result<Self, LinkError> {
        let address = Address::<G>::read(rest);
        match address.faults.first() {
            Some(fault) => Err(LinkError::Option(fault.clone())),
            None => Ok(Self { game: G::SLUG.to_owned(), rest: address.text() }),
        }
    }
}
