//! Links to a game's page: those that a stored game is shared by, and those that are pasted.

use tinygames_core::{Excerpt, Game, OptionError, RecordError, each_game, record, table::Name, with_game};

use super::{Address, LONGEST_IN_ADDRESS, Opponents, ReplayLink, repair};
use crate::{Origin, Save, SentGame};

/// Why pasted text could not be opened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LinkError {
    /// There is no text.
    Empty,
    /// It holds no link, or its record is not sound.
    Record(RecordError),
    /// A seed or an option in it is not allowed.
    Option(OptionError),
    /// It is an export, which holds any number of games.
    Export,
    /// It holds the records of several games, and no link.
    Several,
    /// Its query has over [`MOST_PARTS`](super::MOST_PARTS).
    TooManyParts,
    /// It holds over [`MOST_RESULTS`](super::MOST_RESULTS).
    TooManyResults,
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
    fn to(save: &Save, rest: String) -> Self {
        Self { game: save.game.clone(), rest }
    }

    /// The game from its start: its seed and options, its position or its code. `None` if all its chance came from
    /// elsewhere. A code of the player's own bears this name.
    pub fn challenge(save: &Save, name: Name) -> Option<Self> {
        let code = |record, name| {
            Opponents::Code(SentGame { record, name, ..SentGame::default() }).after(String::new())
        };
        if save.details.is_at_table() {
            return None;
        }
        let start = save.first_moves(0).filter(|start| record::is_entered(start));
        let rest = match (start, &save.details.origin) {
            (Some(record), Origin::OwnCode) => code(record, name),
            (Some(record), Origin::Code(setter)) => code(record, setter.clone()),
            (Some(record), _) => ReplayLink { record, review: false }.fragment(),
            (None, _) if save.is_entered() || save.details.origin.is_followed() => return None,
            (None, _) => format!("?seed={}{}", save.seed, save.options.replace('?', "&")),
        };
        Some(Self::to(save, rest))
    }

    /// A finished game with its marks and this name: a challenge to beat it, or the answer to a code. `None` if no
    /// friend can be dealt the same.
    pub fn result(save: &Save, name: Name) -> Option<Self> {
        let game = SentGame::of_save(save, name)?;
        let sent = match save.details.origin {
            Origin::Code(_) => Opponents::Code(game),
            _ if save.is_entered() || save.details.is_at_table() => return None,
            _ => Opponents::Duel(vec![game]),
        };
        Some(Self::to(save, sent.after(String::new())))
    }

    /// A table or a duel, with every seat's game.
    pub fn table(save: &Save) -> Option<Self> {
        let text = with_game!(save.game.as_str(), G => save.table::<G>()?.to_text())?;
        Some(Self::to(save, Opponents::Table(text).after(String::new())))
    }

    /// Some results with one seed, as few links as hold them all, each of which `fits`. One that fits no link is left out.
    pub fn ranking(
        slug: &str,
        games: impl IntoIterator<Item = SentGame>,
        fits: impl Fn(&Self) -> bool,
    ) -> Vec<Self> {
        let link = |games: Vec<SentGame>| {
            let is_answer = record::is_entered(&games[0].record);
            let sent =
                if is_answer { Opponents::Code(games[0].clone()) } else { Opponents::Duel(games.clone()) };
            Some(Self { game: slug.to_owned(), rest: sent.after(String::new()) })
                .filter(|link| fits(link) && (games.len() == 1 || !is_answer))
        };
        let mut groups: Vec<Vec<SentGame>> = Vec::new();
        for game in games {
            match groups
                .last_mut()
                .filter(|group| link([&group[..], std::slice::from_ref(&game)].concat()).is_some())
            {
                Some(group) => group.push(game),
                None => groups.push(vec![game]),
            }
        }
        groups.into_iter().filter_map(link).collect()
    }

    /// A table or a pad, for another device to go on with.
    pub fn turn(save: &Save) -> Option<Self> {
        let of_table =
            || with_game!(save.game.as_str(), G => Some(save.table::<G>()?.taking_turns().ok()?.to_text()))?;
        let text = save.details.pad.as_ref().map(|pad| pad.without_dice().to_text()).or_else(of_table)?;
        Some(Self::to(save, Opponents::Turn(text).after(String::new())))
    }

    /// The stored game itself, on this device.
    pub fn resume(save: &Save) -> Self {
        Self::to(save, format!("?resume={}", save.id))
    }

    /// A replay of the moves in play, which anyone can open.
    pub fn replay(save: &Save, review: bool) -> Option<Self> {
        Some(Self::to(save, ReplayLink { record: save.played()?, review }.fragment()))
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

    /// The URL, in the site whose own ends with a slash.
    pub fn address(&self, site: &str) -> String {
        format!("{site}{}/index.html{}", self.game, self.rest)
    }

    /// Finds a record, or a link to any copy of the site, among whatever else was pasted with it.
    pub fn find(pasted: &str) -> Result<Self, LinkError> {
        record::check_length(pasted.len()).map_err(LinkError::Record)?;
        if pasted.trim().is_empty() {
            return Err(LinkError::Empty);
        }
        if repair::squeezed(pasted).contains(r#""format":"tinygames""#) {
            return Err(LinkError::Export);
        }
        if let Some(opponents) = Opponents::in_pasted(pasted) {
            let game = opponents.slug().map_err(LinkError::Record)?;
            let checked = with_game!(game.as_str(), G => opponents.check::<G>());
            return Self::checked(game, opponents.after(String::new()), checked);
        }
        let text = repair::unescaped(pasted);
        let linked = ReplayLink::find(&text).filter(|replay| !replay.record.is_empty());
        if linked.is_none()
            && let Some((slug, rest)) = repair::query_in(pasted, &each_game!(G => G::SLUG))
            && let Some(link) = with_game!(slug, G => Self::cleaned::<G>(&rest))
        {
            return link;
        }
        let replay = match linked {
            Some(replay) => replay,
            None => ReplayLink { record: repair::record_in(&text).ok_or(LinkError::Several)?, review: false },
        };
        let game = record::slug_of(&replay.record).map_err(LinkError::Record)?;
        let checked = with_game!(game.as_str(), G => tinygames_core::History::<G>::from_record(&replay.record).map(drop));
        Self::checked(game, replay.fragment(), checked)
    }

    /// `checked` is what the game's rules make of the link, if there is such a game.
    fn checked(
        game: String,
        rest: String,
        checked: Option<Result<(), RecordError>>,
    ) -> Result<Self, LinkError> {
        checked.ok_or_else(|| LinkError::UnknownGame(Excerpt::of(&game)))?.map_err(LinkError::Record)?;
        Ok(Self { game, rest })
    }

    fn cleaned<G: Game>(rest: &str) -> Result<Self, LinkError> {
        let address = Address::<G>::read(rest);
        match address.faults.first() {
            Some(fault) => Err(LinkError::Option(fault.clone())),
            None if address.is_too_long => Err(LinkError::TooManyParts),
            None => Ok(Self { game: G::SLUG.to_owned(), rest: address.text() }),
        }
    }
}
