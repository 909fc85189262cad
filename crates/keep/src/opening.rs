//! Which game a page opens on.

use tinygames_core::{Game, History, Options, Seed};

use crate::{Head, Slot, Store, Unreadable, store::Kind};

/// Options and a seed, as a player or an address chose them.
#[derive(Debug, PartialEq)]
pub struct Setup<G: Game> {
    /// The options.
    pub options: Options<G>,
    /// `None` leaves the seed to chance.
    pub seed: Option<Seed>,
}

// Derived, these two would require the game itself to be `Copy`.
impl<G: Game> Copy for Setup<G> {}
impl<G: Game> Clone for Setup<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Setup<G> {
    /// These options with a random seed.
    pub fn of(options: Options<G>) -> Self {
        Self { options, seed: None }
    }

    /// The game, before its first move.
    pub fn begin(&self) -> History<G> {
        History::new(self.options, self.seed.unwrap_or_else(Seed::random))
    }

    /// The query that asks for this setup, with its `?`; or nothing, for the defaults.
    pub fn query(&self) -> String {
        let seed = self.seed.map(|seed| ("seed", seed.to_string()));
        let mut query = String::new();
        for (name, value) in seed.into_iter().chain(self.options.changes()) {
            query += &format!("{}{name}={value}", if query.is_empty() { "?" } else { "&" });
        }
        query
    }
}

/// Whether a name in a query is one that other sites add to every link, and the player had no part in.
pub fn is_tracking(name: &str) -> bool {
    name.starts_with("utm_") || name.ends_with("clid")
}

/// What a page found among the saves.
#[derive(Debug)]
pub struct Opening<G: Game> {
    /// The game to resume.
    pub resumed: Option<(Slot, History<G>)>,
    /// The options that the player last had, for a new game.
    pub options: Options<G>,
    /// Whether a damaged save was set aside.
    pub damaged: bool,
    /// Whether a save from a later release was passed over.
    pub newer: bool,
}

impl<G: Game> Opening<G> {
    /// Finds the game with the id `own`; or else the latest that `asked` describes, or the latest of all if
    /// the address asks for nothing.
    pub fn find(store: &dyn Store, own: &str, asked: Option<Setup<G>>) -> Self {
        let mut opening = Self { resumed: None, options: Options::default(), damaged: false, newer: false };
        let mut chosen: Option<Head<G>> = None;
        let rank = |head: &Head<G>| if head.about.id == own { u64::MAX } else { head.about.updated };
        for id in Kind::Save.names(store, G::SLUG) {
            match Head::read(store, &id) {
                Some(Ok(head)) => {
                    let is_better = chosen.as_ref().is_none_or(|other| rank(&head) >= rank(other));
                    if is_better && (id == own || answers(&head, asked)) {
                        chosen = Some(head);
                    }
                }
                Some(Err(Unreadable::Damaged)) => opening.set_aside(store, &id),
                Some(Err(Unreadable::Newer)) => opening.newer = true,
                None => {}
            }
        }
        if let Some(head) = chosen {
            opening.options = head.tail.options;
            // A visit opens into play. Only a reload, or the address of a daily, goes back to a result.
            if !head.over || head.about.id == own || head.daily().is_some() {
                match head.history(store) {
                    Some(history) => opening.resumed = Some((Slot::of(head), history)),
                    None => opening.set_aside(store, &head.about.id),
                }
            }
        }
        opening
    }

    /// Files a head as damaged. Its chunks stay, and so does the head if there is no room to move it.
    fn set_aside(&mut self, store: &dyn Store, id: &str) {
        self.damaged = true;
        let (key, mut aside) = (Kind::Save.key(G::SLUG, id), Kind::Damaged.key(G::SLUG, id));
        while store.get(&aside).is_some() {
            aside.push('+');
        }
        if store.get(&key).is_some_and(|text| store.set(&aside, &text).is_ok()) {
            store.remove(&key);
        }
    }
}

fn answers<G: Game>(head: &Head<G>, asked: Option<Setup<G>>) -> bool {
    match asked {
        // A daily is an outing: when it is done, the game before it comes back.
        None => !(head.over && head.daily().is_some()),
        Some(Setup { options, seed: None }) => head.tail.options == options && head.daily().is_none(),
        Some(Setup { options, seed: Some(seed) }) => head.tail.options == options && head.tail.seed == seed,
    }
}
