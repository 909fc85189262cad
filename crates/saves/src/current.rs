//! Which game a page opens, and what the stores know of it.

use std::fmt;

use tinygames_core::{Game, History, record, with_game};

use crate::{
    Database, Device, GameKind, Origin, Query, Save, Setup, Stores, Unreadable,
    daily::attempt_to_open,
    first_release,
    link::SentTable,
    luck::Luck,
    save_set::first_id,
    snapshot::{Snapshot, forks_of, tag, with_seed},
};

/// How many of the latest games are looked through for one that is under way.
pub(crate) const LATEST: u32 = 16;
/// The highest score may be that of a game whose deletion is not filed yet, so a few more are read.
const HIGHEST: u32 = 4;

/// The game that one tab shows. Another tab may have played on in it, or have gone another way from it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bookmark {
    pub(crate) id: String,
    pub(crate) writer: u32,
}

impl Bookmark {
    /// Reads what `Display` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let (id, writer) = text.split_once(':')?;
        Some(Self { id: id.to_owned(), writer: writer.parse().ok()? })
    }
}

impl fmt::Display for Bookmark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.id, self.writer)
    }
}

/// Options and perhaps a seed, for a game of any kind.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Choice {
    /// The options, as the query of a URL.
    pub options: String,
    /// The seed.
    pub seed: Option<u32>,
    /// The position from which it starts, as a record has it.
    pub position: String,
}

impl Choice {
    /// The very start of this game.
    pub fn of<G: Game>(history: &History<G>) -> Self {
        let setup = Setup { options: history.options(), seed: Some(history.seed()) };
        Self { position: history.part(0..0).position, ..setup.into() }
    }

    fn of_save(save: &Save) -> Self {
        let position = record::start_of(&save.record).position.to_owned();
        Self { options: save.options.clone(), seed: Some(save.seed), position }
    }
}

impl<G: Game> From<Setup<G>> for Choice {
    fn from(Setup { options, seed }: Setup<G>) -> Self {
        Self { options: Setup::of(options).query(), seed: seed.map(|seed| seed.get()), ..Self::default() }
    }
}

/// What a page is asked to open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Wanted {
    /// The game last played, dailies aside.
    Latest,
    /// The current game of these options, or of this seed with them.
    Current(Choice),
    /// The game under way that has this origin or is followed as that is, and has these options if there are any.
    Like(Origin, Option<Choice>),
    /// The game for a link that holds this record, which starts as chosen: the one that took it up, or else the
    /// player's own go at that start, or else the code that they set.
    Sent(Choice, String),
    /// The copy of the table or the pad with this text, which starts as chosen: one that has all of it, if there is one.
    Turn(Choice, String),
    /// The game with this id, finished or not.
    Id(String),
    /// The game that this tab shows, finished or not. If that is not stored, it is a new one as chosen.
    Own(Bookmark, Choice),
}

/// What the stores hold for a [`Wanted`].
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Found {
    /// The game to show, if it is a stored one.
    pub save: Option<Save>,
    /// Its options and seed; or, if there is none, those for a new game.
    pub choice: Choice,
    /// The best score reached without help, with those options.
    pub best: u64,
    /// Whether the device holds some other attempt at this seed, which makes a new one practice.
    pub has_other_attempt: bool,
    /// How many forks this game has, which other tabs made by playing different moves.
    pub forks: usize,
    /// Whether a finished game is among the latest.
    pub has_result: bool,
    /// The order of the last game played.
    pub order: u64,
    /// Whether a damaged save was set aside.
    pub damaged: bool,
    /// Whether a save from a later release was passed over.
    pub newer: bool,
    /// Whether the first release's archive has yet to be read, so that games may be missing.
    pub archive_waits: bool,
}

/// The best score reached without help. The page's header and the statistics both show this.
pub(crate) fn best<'a>(
    device: &dyn Device,
    saves: impl Iterator<Item = &'a Save>,
    slug: &str,
    options: &str,
) -> u64 {
    let rivals = saves.filter(|save| save.counts() && save.game == slug && save.options == options);
    rivals.map(|save| save.details.unaided).fold(first_release::best(device, slug, options), u64::max)
}

/// Finds the game that is wanted. It stores no game, so looking displaces nothing.
pub async fn find(stores: &Stores<'_, impl Database>, kind: GameKind, wanted: &Wanted) -> Found {
    let mut snapshot = Snapshot::take(stores, &[kind], queries(kind.slug, wanted)).await;
    let mut found = choose(&snapshot, kind.slug, wanted);
    if snapshot.has_filed() {
        let best = Query { prefix: tag::best(kind.slug, &found.choice.options), limit: HIGHEST };
        snapshot.read(stores.database, &[kind], &[best, query_for(kind.slug, &found.choice)]).await;
    }
    add_standing(&mut found, &snapshot, stores.device, kind.slug);
    found
}

fn query_for(slug: &str, Choice { options, seed, .. }: &Choice) -> Query {
    seed.map_or_else(
        || Query { prefix: tag::with_options(slug, options), limit: LATEST },
        |seed| with_seed(slug, seed),
    )
}

fn queries(slug: &str, wanted: &Wanted) -> Vec<Query> {
    let mut queries = vec![Query { prefix: tag::latest(slug), limit: LATEST }];
    match wanted {
        Wanted::Latest | Wanted::Like(_, None) => {}
        Wanted::Current(choice)
        | Wanted::Like(_, Some(choice))
        | Wanted::Sent(choice, _)
        | Wanted::Turn(choice, _) => queries.push(query_for(slug, choice)),
        Wanted::Id(id) | Wanted::Own(Bookmark { id, .. }, _) => queries.push(forks_of(id)),
    }
    queries
}

/// The game that a page opens on when its URL asks for none.
pub(crate) fn latest<'a>(snapshot: &'a Snapshot, slug: &str) -> Option<&'a Save> {
    snapshot.saves.get(&choose(snapshot, slug, &Wanted::Latest).save?.id)
}

/// Whether this is the game in play with its options.
pub(crate) fn is_current(snapshot: &Snapshot, save: &Save) -> bool {
    let wanted = Wanted::Current(Choice { options: save.options.clone(), ..Choice::default() });
    !save.over && choose(snapshot, &save.game, &wanted).save.is_some_and(|current| current.id == save.id)
}

/// Of some games, the last played first, the one to go on with. One that has ended closes the earlier ones of its
/// origin, and if its seed was fresh it closes them all. So a friend's link never displaces the player's own game.
fn under_way<'a>(games: impl Iterator<Item = &'a Save> + Clone) -> Option<&'a Save> {
    let first_open = |needs_moves: bool| {
        let mut ended: Vec<&Origin> = Vec::new();
        games.clone().filter(|save| save.has_moves() || !needs_moves).find(|save| {
            let origin = &save.details.origin;
            ended.extend(save.over.then_some(origin));
            *origin != Origin::OwnCode
                && !ended.iter().any(|other| **other == Origin::Fresh || other.is_like(origin))
        })
    };
    // Half of a first move is kept, but displaces no game in play.
    first_open(true).or_else(|| first_open(false))
}

/// See [`Wanted::Sent`].
fn for_link<'a>(games: impl Iterator<Item = &'a Save> + Clone, record: &str) -> Option<&'a Save> {
    let takes_it_up =
        |save: &&Save| save.is_duel_with(record) || matches!(save.details.origin, Origin::Code(_));
    let is_own = |save: &&Save| save.details.origin == Origin::OwnCode || save.over && save.record == record;
    attempt_to_open(games.clone().filter(takes_it_up)).or_else(|| games.clone().find(is_own)).or_else(|| {
        attempt_to_open(games.clone().filter(|save| {
            save.details.origin.can_count() && (save.has_moves() || save.details.origin == Origin::Duel)
        }))
    })
}

fn choose(snapshot: &Snapshot, slug: &str, wanted: &Wanted) -> Found {
    let is_ours = |save: &&Save| save.game == slug && !save.deleted;
    let mut begun = Vec::from_iter(snapshot.saves.iter().filter(is_ours).filter(|save| save.is_begun()));
    begun.sort_by_key(|save| std::cmp::Reverse(save.details.order));
    let begun = begun.iter().copied();
    let others = begun.clone().filter(|save| save.daily.is_none());
    // A visit opens into play. Only a game that is asked for by name or by its link, or a daily, opens on its result.
    let (save, otherwise) = match wanted {
        Wanted::Latest => {
            let options = others.clone().next().map(|save| save.options.clone()).unwrap_or_default();
            (under_way(others), Choice { options, ..Choice::default() })
        }
        Wanted::Current(choice @ Choice { seed: None, .. }) => {
            (under_way(others.filter(|save| save.options == choice.options)), choice.clone())
        }
        Wanted::Current(choice) => {
            let goes =
                begun.filter(|save| save.details.origin.can_count() && Choice::of_save(save) == *choice);
            let daily = attempt_to_open(goes.clone().filter(|save| save.daily.is_some()));
            (daily.or_else(|| goes.clone().next().filter(|save| !save.over)), choice.clone())
        }
        Wanted::Like(origin, choice) => {
            let has_origin = |other: &Origin| {
                other == origin
                    || [other, origin].iter().all(|each| each.is_followed() && **each != Origin::Pad)
            };
            let has_options =
                |save: &Save| choice.as_ref().is_none_or(|choice| save.options == choice.options);
            let like = begun.filter(|save| has_origin(&save.details.origin) && has_options(save));
            (under_way(like), choice.clone().unwrap_or_default())
        }
        Wanted::Sent(choice, record) => {
            (for_link(begun.filter(|save| Choice::of_save(save) == *choice), record), choice.clone())
        }
        Wanted::Turn(choice, text) => {
            let nearest = with_game!(slug, G => SentTable::<G>::parse(text).ok().and_then(|sent| {
                let copies = begun.filter(|save| Some(save.seed) == choice.seed);
                copies.filter_map(|save| Some((sent.progress_of(save)?, save))).min_by_key(|copy| copy.0)
            }));
            (nearest.flatten().map(|copy| copy.1), choice.clone())
        }
        Wanted::Id(id) => (snapshot.saves.get(id).filter(is_ours), Choice::default()),
        Wanted::Own(Bookmark { id, writer }, choice) => {
            let nearness = |save: &&Save| (save.details.versions.count_of(*writer), save.id == *id);
            (snapshot.saves.forks(id).into_iter().max_by_key(nearness).filter(is_ours), choice.clone())
        }
    };
    Found { save: save.cloned(), choice: save.map_or(otherwise, Choice::of_save), ..Found::default() }
}

fn add_standing(found: &mut Found, snapshot: &Snapshot, device: &dyn Device, slug: &str) {
    let Choice { options, seed, position } = &found.choice;
    let luck = seed.map(|seed| Luck::new(slug, options, seed, position));
    found.best = best(device, snapshot.saves.iter(), slug, options);
    for other in snapshot.saves.iter().filter(|save| save.game == slug) {
        found.order = found.order.max(other.details.order);
        found.has_result |= other.over;
        let own = found.save.as_ref();
        if other.has_moves() && own.is_none_or(|own| own.id != other.id) {
            found.has_other_attempt |= other.is_attempt() && luck == Some(Luck::of(other));
            found.forks += usize::from(own.is_some_and(|own| first_id(&own.id) == first_id(&other.id)));
        }
    }
    for entry in snapshot.unreadable_copies(Unreadable::Damaged) {
        found.damaged = true;
        entry.set_aside(device);
    }
    found.newer = snapshot.unreadable_copies(Unreadable::Newer).next().is_some();
    found.archive_waits = snapshot.archive_waits;
}
