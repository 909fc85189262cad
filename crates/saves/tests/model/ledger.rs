//! What the players were told, kept without any of the crate's logic.

use std::collections::{BTreeMap, BTreeSet};

use tinygames_core::{Chute, History, chute::Column};
use tinygames_saves::{Day, Save, StoredGames};

/// A game's moves at one moment.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// The id under which the game was begun. Every id that comes of it starts so.
    pub root: String,
    pub moves: Vec<Column>,
    pub over: bool,
}

impl Line {
    pub fn of(id: &str, history: &History<Chute>) -> Self {
        let root = id.split('-').take(2).collect::<Vec<_>>().join("-");
        Self { root, moves: history.line().to_vec(), over: history.view().over }
    }

    pub fn stored(save: &Save) -> Self {
        Self::of(&save.id, &save.history().expect("every stored game can be played"))
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.root == other.root && self.moves.starts_with(&other.moves)
    }
}

/// A line that a store took.
#[derive(Debug, Clone)]
struct Promise {
    line: Line,
    in_database: bool,
    /// The day that it puts in the streak.
    day: Option<Day>,
}

#[derive(Debug, Default)]
pub struct Ledger {
    promises: Vec<Promise>,
    /// Lines whose moves a player gave up from some point on: by undoing them and playing otherwise, or by deleting.
    given_up: Vec<(Line, usize)>,
    /// Deleted games that nothing may bring back.
    pub gone: Vec<Line>,
    /// The games that were begun.
    pub roots: BTreeSet<String>,
    /// For each game that plays on after an end, the game whose end that was.
    pub copies: BTreeMap<String, String>,
    pub reached: BTreeMap<&'static str, usize>,
}

impl Ledger {
    pub fn reach(&mut self, case: &'static str, is_reached: bool) {
        if is_reached {
            *self.reached.entry(case).or_insert(0) += 1;
        }
    }

    pub fn promise(&mut self, line: Line, in_database: bool, day: Option<Day>) {
        self.promises
            .retain(|old| !(line.contains(&old.line) && !old.line.over && in_database >= old.in_database));
        self.promises.push(Promise { line, in_database, day });
    }

    pub fn give_up(&mut self, line: Line, from: usize) {
        self.given_up.push((line, from));
    }

    pub fn is_given_up(&self, line: &Line) -> bool {
        // A result can be deleted, but never undone.
        let covers = |from: usize| line.moves.len() > from && (from == 0 || !line.over);
        self.given_up.iter().any(|(old, from)| old.contains(line) && covers(*from))
    }

    /// Whether a player gave up any moves of this game.
    pub fn went_back(&self, line: &Line) -> bool {
        self.given_up.iter().any(|(old, _)| old.root == line.root)
    }

    pub fn is_promised(&self, line: &Line) -> bool {
        !self.is_given_up(line) && self.promises.iter().any(|promise| promise.line == *line)
    }

    pub fn lose_local_storage(&mut self) {
        self.promises.retain(|promise| promise.in_database);
        self.gone.clear();
    }

    pub fn audit(&self, stored: &StoredGames, place: &str) {
        let saves: Vec<_> = stored.games().collect();
        let lines: Vec<_> = saves.iter().map(|save| Line::stored(save)).collect();
        for Promise { line, day, .. } in
            self.promises.iter().filter(|promise| !self.is_given_up(&promise.line))
        {
            let is_kept = |kept: &Line| kept.contains(line) && (kept.over || !line.over);
            // A copy that ends just as its original did is that result, and is deleted with it.
            let is_original = |old: &Line| self.copies.get(&line.root) == Some(&old.root) && old.over;
            let mut results = lines.iter().chain(self.given_up.iter().map(|(old, _)| old));
            let is_repeat = results.any(|old| is_original(old) && old.moves.starts_with(&line.moves));
            assert!(lines.iter().any(is_kept) || is_repeat, "{place}: lost {line:?}");
            let is_own = |kept: &Line| kept.over && kept.contains(line);
            if let Some(day) = day.filter(|_| lines.iter().any(is_own)) {
                assert!(stored.dailies("chute").is_in_streak(day), "{place}: {day:?} left the streak");
            }
        }
        for (index, line) in lines.iter().enumerate() {
            assert!(self.roots.contains(&line.root), "{place}: nobody began {line:?}");
            assert!(!self.gone.iter().any(|gone| gone.contains(line)), "{place}: {line:?} came back");
            // Only a player who goes back can make two games of which one repeats the other.
            let is_double = |other: &Line| other.contains(line) || line.contains(other);
            assert!(
                self.went_back(line) || !lines[..index].iter().any(is_double),
                "{place}: {line:?} is there twice"
            );
        }
    }
}
