//! Which game a page opens, and what the stores know of it.

use std::fmt;

use tinygames_core::Game;

use crate::{
    Database, Device, GameKind, Query, Save, Setup, Stores, Unreadable,
    daily::attempt_to_open,
    first_release,
    save_set::first_id,
    snapshot::{Snapshot, forks_of, tag},
};

/// The first of a query's games may be one whose deletion is not filed yet, so a few more are read.
const CANDIDATES: u32 = 4;
/// Enough to hold every attempt at one daily.
const ATTEMPTS: u32 = 100;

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
}

impl<G: Game> From<Setup<G>> for Choice {
    fn from(Setup { options, seed }: Setup<G>) -> Self {
        Self { options: Setup::of(options).query(), seed: seed.map(|seed| seed.get()) }
    }
}

/// What a page is asked to open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Wanted {
    /// The game last played, dailies aside.
    Latest,
    /// The current game of these options, or of this seed with them.
    Current(Choice),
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
    /// Whether the device holds some other attempt at this seed, which makes a new daily practice.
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
    let rivals = saves.filter(|save| save.has_moves() && save.game == slug && save.options == options);
    rivals.map(|save| save.details.unaided).fold(first_release::best(device, slug, options), u64::max)
}

/// Finds the game that is wanted. It stores no game, so looking displaces nothing.
pub async fn find(stores: &Stores<'_, impl Database>, kind: GameKind, wanted: &Wanted) -> Found {
    let mut snapshot = Snapshot::take(stores, &[kind], queries(kind.slug, wanted)).await;
    let mut found = choose(&snapshot, kind.slug, wanted);
    if snapshot.has_filed() {
        let best = Query { prefix: tag::best(kind.slug, &found.choice.options), limit: CANDIDATES };
        snapshot.read(stores.database, &[kind], &[best, query_for(kind.slug, &found.choice)]).await;
    }
    add_standing(&mut found, &snapshot, stores.device, kind.slug);
    found
}

fn query_for(slug: &str, Choice { options, seed }: &Choice) -> Query {
    match *seed {
        Some(seed) => Query { prefix: tag::with_seed(slug, options, seed), limit: ATTEMPTS },
        None => Query { prefix: tag::with_options(slug, options), limit: CANDIDATES },
    }
}

fn queries(slug: &str, wanted: &Wanted) -> Vec<Query> {
    let mut queries = vec![Query { prefix: tag::latest(slug), limit: CANDIDATES }];
    match wanted {
        Wanted::Latest => {}
        Wanted::Current(choice) => queries.push(query_for(slug, choice)),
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
    let wanted = Wanted::Current(Choice { options: save.options.clone(), seed: None });
    !save.over && choose(snapshot, &save.game, &wanted).save.is_some_and(|current| current.id == save.id)
}

fn choose(snapshot: &Snapshot, slug: &str, wanted: &Wanted) -> Found {
    let is_ours = |save: &&Save| save.game == slug && !save.deleted;
    let begun = || snapshot.saves.iter().filter(is_ours).filter(|save| save.is_begun());
    // A visit opens into play. Only a game that is asked for by name, or a daily, opens on its result.
    let unfinished = |save: &&Save| !save.over;
    let latest = |fits: &dyn Fn(&Save) -> bool| {
        let last = |needs_moves: bool| {
            begun()
                .filter(|save| fits(save) && (save.has_moves() || !needs_moves))
                .max_by_key(|save| save.details.order)
        };
        // Half of a first move is kept, but displaces no game in play.
        last(true).filter(unfinished).or_else(|| last(false))
    };
    let (save, otherwise) = match wanted {
        Wanted::Latest => {
            let last = latest(&|save| save.daily.is_none());
            let options = last.map(|save| save.options.clone()).unwrap_or_default();
            (last.filter(unfinished), Choice { options, seed: None })
        }
        Wanted::Current(choice) => {
            let has_seed = |save: &Save| choice.seed.map_or(save.daily.is_none(), |seed| save.is_from(seed));
            let fits = |save: &Save| save.options == choice.options && has_seed(save);
            let daily = attempt_to_open(begun().filter(|save| fits(save) && save.daily.is_some()));
            (daily.or(latest(&fits).filter(unfinished)), choice.clone())
        }
        Wanted::Id(id) => (snapshot.saves.get(id).filter(is_ours), Choice::default()),
        Wanted::Own(Bookmark { id, writer }, choice) => {
            let nearness = |save: &&Save| (save.details.versions.count_of(*writer), save.id == *id);
            (snapshot.saves.forks(id).into_iter().max_by_key(nearness).filter(is_ours), choice.clone())
        }
    };
    let choice =
        save.map_or(otherwise, |save| Choice { options: save.options.clone(), seed: Some(save.seed) });
    Found { save: save.cloned(), choice, ..Found::default() }
}

fn add_standing(found: &mut Found, snapshot: &Snapshot, device: &dyn Device, slug: &str) {
    let Choice { options, seed } = &found.choice;
    found.best = best(device, snapshot.saves.iter(), slug, options);
    for other in snapshot.saves.iter().filter(|save| save.game == slug) {
        found.order = found.order.max(other.details.order);
        found.has_result |= other.over;
        let own = found.save.as_ref();
        if other.has_moves() && own.is_none_or(|own| own.id != other.id) {
            found.has_other_attempt |=
                other.options == *options && seed.is_some_and(|seed| other.is_from(seed));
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
