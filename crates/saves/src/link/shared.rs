//! Links to a game's page: those that a stored game is shared by, and those that are pasted.

use tinygames_core::{
    Excerpt, Game, OptionError, Record, RecordError, each_game, record,
    table::{Name, Table},
    with_game,
};

use super::{Address, Challenge, LONGEST_IN_ADDRESS, Opponents, ReplayLink, repair};
use crate::Save;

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
            Some(record) if has_secret(&save.game, &record) => Opponents::Code(record).after(String::new()),
            Some(record) => ReplayLink { record, review: false }.fragment(),
            None if save.details.followed => return None,
            None => format!("?seed={}{}", save.seed, save.options.replace('?', "&")),
        };
        Some(Self { game: save.game.clone(), rest })
    }

    /// A challenge to beat a finished game with the same seed. `None` if no seed repeats the game.
    pub fn duel(save: &Save, name: Name) -> Option<Self> {
        let record = save.played().filter(|_| save.over && save.is_solo())?;
        let duel = Opponents::Duel(Challenge { record, name, assisted: save.details.assisted });
        Some(Self { game: save.game.clone(), rest: duel.after(String::new()) })
    }

    /// A table or a duel, with every seat's game. In a duel, the one who took it up is given this name.
    pub fn table(save: &Save, name: Option<Name>) -> Option<Self> {
        let text = with_game!(save.game.as_str(), G => {
            let mut table = save.table::<G>()?;
            if let Some(name) = name.filter(|_| table.is_duel()) {
                table.seat_mut(Table::<G>::CHALLENGED).player.name = name;
            }
            table.to_text()
        })?;
        Some(Self { game: save.game.clone(), rest: Opponents::Table(text).after(String::new()) })
    }

    /// Whether it leads to a code that somebody has set.
    pub fn is_code(&self) -> bool {
        matches!(Opponents::in_fragment(&self.rest, false), Some(Opponents::Code(_)))
    }

    /// The stored game itself, on this device.
    pub fn resume(save: &Save) -> Self {
        Self { game: save.game.clone(), rest: format!("?resume={}", save.id) }
    }

    /// A replay of the moves in play, which anyone can open.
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

    /// The URL, in the site whose own ends with a slash.
    pub fn address(&self, site: &str) -> String {
        format!("{site}{}/index.html{}", self.game, self.rest)
    }

    /// Finds a record, or a link to any copy of the site, among whatever else was pasted with it.
    pub fn find(pasted: &str) -> Result<Self, LinkError> {
        if pasted.trim().is_empty() {
            return Err(LinkError::Empty);
        }
        if let Some(opponents) = Opponents::in_pasted(pasted) {
            let game = opponents.slug().map_err(LinkError::Record)?;
            let checked = with_game!(game.as_str(), G => opponents.check::<G>());
            return Self::checked(game, opponents.after(String::new()), checked);
        }
        let text = repair::unescaped(pasted);
        let linked = repair::replay_in(&text).filter(|replay| !replay.record.is_empty());
        if linked.is_none()
            && let Some((slug, rest)) = repair::query_in(pasted, &each_game!(G => G::SLUG))
            && let Some(link) = with_game!(slug, G => Self::cleaned::<G>(&rest))
        {
            return link;
        }
        let replay = linked.unwrap_or_else(|| ReplayLink { record: repair::record_in(&text), review: false });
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
            None => Ok(Self { game: G::SLUG.to_owned(), rest: address.text() }),
        }
    }
}

fn has_secret(slug: &str, record: &str) -> bool {
    with_game!(slug, G => Record::<G>::read(record).is_ok_and(|record| record.has_secret())) == Some(true)
}
