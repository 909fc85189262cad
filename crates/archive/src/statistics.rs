//! What the games with one set of options add up to.

use std::cmp::Reverse;

use tinygames_core::FigureKind;

use crate::Entry;

/// The statistics of one set of options, either with help or without.
#[derive(Debug)]
pub struct Statistics<'a> {
    /// The finished games, in the order that they were begun.
    pub finished: Vec<&'a Entry>,
    /// How many others there are.
    pub unfinished: usize,
    /// The highest score, finished or not: a long run's points are real before it ends.
    pub best: Option<u64>,
}

impl<'a> Statistics<'a> {
    /// Picks, from the games of one kind, those with these options and this rank.
    pub fn of(entries: &[&'a Entry], options: &str, assisted: bool) -> Self {
        let ours = entries.iter().filter(|e| e.facts.options == options && e.kept.assisted == assisted);
        let best = ours.clone().map(|entry| entry.facts.score).max();
        let (mut finished, unfinished): (Vec<&Entry>, Vec<_>) = ours.partition(|entry| entry.facts.over);
        finished.sort_by_key(|entry| entry.kept.started);
        Self { finished, unfinished: unfinished.len(), best }
    }

    /// The mean score of the finished games.
    pub fn mean(&self) -> Option<f64> {
        ratio(self.finished.iter().map(|entry| (entry.facts.score, 1)))
    }

    /// The game's own figure over the finished games. A rate is from 0 to 100.
    pub fn figure(&self, kind: FigureKind) -> Option<f64> {
        let tallies = self.finished.iter().map(|entry| entry.facts.tally);
        match kind {
            FigureKind::Largest => tallies.map(|(amount, _)| amount).max().map(|amount| amount as f64),
            FigureKind::Mean => ratio(tallies),
            FigureKind::Rate => ratio(tallies).map(|rate| rate * 100.0),
        }
    }

    /// The finished games, the highest score first. Of equals, the earlier ranks higher.
    pub fn ranking(&self) -> Vec<&'a Entry> {
        let mut ranking = self.finished.clone();
        ranking.sort_by_key(|entry| Reverse(entry.facts.score));
        ranking
    }
}

fn ratio(parts: impl Iterator<Item = (u64, u64)>) -> Option<f64> {
    let (amount, out_of) = parts.fold((0.0, 0.0), |sum, part| (sum.0 + part.0 as f64, sum.1 + part.1 as f64));
    (out_of > 0.0).then(|| amount / out_of)
}

/// Each set of options among `entries`, as its query and its name, in the order first met.
pub fn modes<'a>(entries: &[&'a Entry]) -> Vec<(&'a str, &'a str)> {
    let mut modes = Vec::new();
    for entry in entries {
        let mode = (entry.facts.options.as_str(), entry.facts.mode.as_str());
        if !modes.contains(&mode) {
            modes.push(mode);
        }
    }
    modes
}
