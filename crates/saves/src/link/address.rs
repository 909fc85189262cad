//! What the URL of a game's page asks for.

use tinygames_core::{Game, OptionError, Options, pad::Pad};

use super::{
    EDITOR, EMBEDDED, FOLLOWED, FRIENDS, LANGUAGE, LEARN, MOST_PARTS, Opponents, PAD, ReplayLink,
    learn_query, repair, with_flag,
};
use crate::{Puzzles, Setup, save::is_name};

/// The name of a chapter or a theme is cut to so many characters, which none has.
const LONGEST_ID: usize = 40;

/// What the URL of one game's page asks for.
#[derive(Debug, PartialEq)]
pub struct Address<G: Game> {
    /// `None` if it names no option and no seed.
    pub setup: Option<Setup<G>>,
    /// Whether it asks for today's daily.
    pub daily: bool,
    /// The puzzles that it asks for.
    pub puzzles: Option<Puzzles>,
    /// The chapter that it asks for, which is empty for Learn itself.
    pub learn: Option<String>,
    /// Whether it asks for the editor of positions.
    pub editor: bool,
    /// Whether it asks for a game whose chance the player enters.
    pub followed: bool,
    /// Whether it asks for a score pad.
    pub pad: bool,
    /// Whether it asks for the ways to play with friends.
    pub friends: bool,
    /// Whether it asks for the game alone, in a frame.
    pub embedded: bool,
    /// The language that it names.
    pub language: Option<String>,
    /// The id of a stored game.
    pub resume: Option<String>,
    /// A replay.
    pub replay: Option<ReplayLink>,
    /// Other players.
    pub opponents: Option<Opponents>,
    /// The parts that were left out, each with its cause.
    pub faults: Vec<OptionError>,
    /// Whether the whole query was left out, because it has over [`MOST_PARTS`].
    pub is_too_long: bool,
}

// Derived, this would require the game itself to have a default.
impl<G: Game> Default for Address<G> {
    fn default() -> Self {
        Self {
            setup: None,
            daily: false,
            puzzles: None,
            learn: None,
            editor: false,
            followed: false,
            pad: false,
            friends: false,
            embedded: false,
            language: None,
            resume: None,
            replay: None,
            opponents: None,
            faults: Vec::new(),
            is_too_long: false,
        }
    }
}

impl<G: Game> Address<G> {
    /// Reads a query and a fragment, as a browser has them or as they were pasted, with whatever follows.
    pub fn read(text: &str) -> Self {
        let (opponents, text) = (Opponents::in_fragment(text, false), repair::unescaped(text));
        let mut address =
            Self { replay: ReplayLink::find(&text).filter(|_| opponents.is_none()), ..Self::default() };
        let query = text.split('#').next().and_then(|text| text.strip_prefix('?')).unwrap_or_default();
        // It decides how many players there may be, wherever it stands.
        address.pad = Pad::is_for::<G>() && query.split('&').take(MOST_PARTS).any(|pair| pair == PAD);
        for (count, pair) in query.split('&').enumerate() {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if count == MOST_PARTS {
                address = Self { replay: address.replay, is_too_long: true, ..Self::default() };
            }
            if address.is_too_long || !address.add(name, value) {
                break;
            }
        }
        Self { opponents: opponents.or(address.opponents), ..address }
    }

    /// Takes one part of the query. False if the link has ended in it, and other words follow.
    fn add(&mut self, name: &str, value: &str) -> bool {
        let (name_words, words) = (repair::words(name), repair::words(value));
        let first = words.first().map_or("", String::as_str);
        match name_words.concat().to_ascii_lowercase().as_str() {
            _ if value.is_empty() && name_words.first().is_some_and(|word| self.set_flag(word, "")) => {
                return name_words.len() == 1;
            }
            name if self.set_flag(name, first) => {}
            "dice" if first == "real" => (self.followed, self.pad) = (true, Pad::is_for::<G>()),
            LANGUAGE => self.language = Some(first.to_owned()).filter(|code| is_name(code)),
            "resume" => self.resume = Some(first.to_owned()),
            name if name == "seed" || G::OPTIONS.iter().any(|spec| spec.name == name) => {
                return self.set(name, &words);
            }
            _ if value.is_empty() && name.contains(char::is_whitespace) && !name_words.is_empty() => {
                return false;
            }
            // A tag's value may have spaces of its own, with the game's options still to come.
            name if name.is_empty() || repair::is_foreign_tag(name) => return true,
            plain => match Opponents::named::<G>(plain, first, self.pad) {
                Some(Ok(opponents)) => self.opponents = Some(opponents),
                Some(Err(fault)) => self.faults.push(fault),
                None => self.faults.extend(Options::<G>::default().set(name.trim(), first).err()),
            },
        }
        words.len() < 2
    }

    /// Takes a name that needs no value. False if this is none.
    fn set_flag(&mut self, name: &str, value: &str) -> bool {
        // Whatever it names is an id, and is put back into a URL as it stands.
        let id = value.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(LONGEST_ID);
        let id = id.collect::<String>().to_ascii_lowercase();
        match Puzzles::named(name, &id) {
            Some(puzzles) => self.puzzles = Some(puzzles),
            None if name == LEARN => self.learn = Some(id),
            None if name == "daily" => self.daily = true,
            None if name == EMBEDDED => self.embedded = true,
            None if name == FRIENDS => self.friends = true,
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
        let (puzzles, learn) =
            (self.puzzles.as_ref().map(Puzzles::query), self.learn.as_deref().map(learn_query));
        let flags = [
            puzzles.as_deref(),
            learn.as_deref(),
            self.editor.then_some(EDITOR),
            self.followed.then_some(if self.pad { PAD } else { FOLLOWED }),
            self.friends.then_some(FRIENDS),
        ];
        let query = flags.into_iter().flatten().fold(query, with_flag);
        let query = self.opponents.iter().fold(query, |query, opponents| opponents.after(query));
        query + &self.replay.as_ref().map(ReplayLink::fragment).unwrap_or_default()
    }
}
