//! What the games with one set of options add up to.

use std::{cmp::Reverse, collections::BTreeMap};

use tinygames_core::FigureKind;

use crate::{Findings, Save, ThemeCount};

/// The games that are counted together.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Group {
    /// Their options, as the query of a URL.
    pub options: String,
    /// Whether they had help.
    pub assisted: bool,
}

impl Group {
    /// The group to show first, among games with the last played first: that of the last one finished, or if
    /// none is, of the last one played. With `options`, it is one of theirs.
    pub fn to_open(saves: &[&Save], options: Option<&str>) -> Option<Self> {
        let mut fitting = counted(saves).filter(|save| options.is_none_or(|options| save.options == options));
        let save = fitting.clone().find(|save| save.over).or(fitting.next())?;
        Some(Self { options: save.options.clone(), assisted: save.is_assisted() })
    }
}

/// The statistics of one [`Group`].
#[derive(Debug)]
pub struct Statistics<'a> {
    /// The finished games, in the order that they ended.
    pub finished: Vec<&'a Save>,
    /// How many others there are.
    pub unfinished: usize,
    /// The highest score, finished or not: a long run's points are real before it ends.
    pub best: Option<u64>,
}

impl<'a> Statistics<'a> {
    /// Picks a group from the games of one kind. `unaided_best` is the Best of its options.
    pub(crate) fn of(saves: &[&'a Save], group: &Group, unaided_best: u64) -> Self {
        let is_ours = |save: &&Save| save.options == group.options && save.is_assisted() == group.assisted;
        let highest = counted(saves).filter(is_ours).map(|save| save.score).max();
        let best =
            if group.assisted { highest } else { highest.max(Some(unaided_best).filter(|&best| best > 0)) };
        let (mut finished, unfinished): (Vec<&Save>, Vec<_>) =
            counted(saves).filter(is_ours).partition(|save| save.over);
        finished.sort_by_key(|save| save.details.order);
        Self { finished, unfinished: unfinished.len(), best }
    }

    /// The mean score of the finished games.
    pub fn mean(&self) -> Option<f64> {
        ratio(self.finished.iter().map(|save| (save.score, 1)))
    }

    /// The game's own figure over the finished games. A rate is from 0 to 100.
    pub fn figure(&self, kind: FigureKind) -> Option<f64> {
        let tallies = self.finished.iter().filter_map(|save| save.summary);
        let tallies = tallies.map(|summary| (summary.tally.amount, summary.tally.out_of));
        match kind {
            FigureKind::Largest | FigureKind::Tile => {
                tallies.map(|(amount, _)| amount).max().map(|amount| amount as f64)
            }
            FigureKind::Mean => ratio(tallies),
            FigureKind::Rate => ratio(tallies).map(|rate| rate * 100.0),
        }
    }

    /// Each tile from the largest that was made, down to the first that every game made, with the percentage that did.
    pub fn tiles_reached(&self) -> Vec<(u64, f64)> {
        let largest =
            Vec::from_iter(self.finished.iter().filter_map(|save| Some(save.summary?.tally.amount)));
        let (least, most) = (largest.iter().copied().min(), largest.iter().copied().max());
        let tiles = std::iter::successors(most, |tile| {
            Some(tile / 2).filter(|&half| half > 0 && Some(half) >= least)
        });
        let share =
            |tile| 100.0 * largest.iter().filter(|&&made| made >= tile).count() as f64 / largest.len() as f64;
        tiles.map(|tile| (tile, share(tile))).collect()
    }

    /// The finished games, the highest score first. Of equals, the earlier ranks higher.
    pub fn ranking(&self) -> Vec<&'a Save> {
        let mut ranking = self.finished.clone();
        ranking.sort_by_key(|save| Reverse(save.score));
        ranking
    }
}

fn counted<'a>(saves: &[&'a Save]) -> impl Iterator<Item = &'a Save> + Clone {
    saves.iter().copied().filter(|save| save.counts())
}

fn ratio(parts: impl Iterator<Item = (u64, u64)>) -> Option<f64> {
    let (amount, out_of) = parts.fold((0.0, 0.0), |sum, part| (sum.0 + part.0 as f64, sum.1 + part.1 as f64));
    (out_of > 0.0).then(|| amount / out_of)
}

/// Each set of options among `saves`, in the order first met.
pub fn options_played<'a>(saves: &[&'a Save]) -> Vec<&'a str> {
    let mut played = Vec::new();
    for save in counted(saves) {
        if !played.contains(&save.options.as_str()) {
            played.push(&save.options);
        }
    }
    played
}

/// The kinds of mistake in some reviewed games, each summed over them. The costliest comes first.
pub fn themes(games: &[&Findings]) -> Vec<ThemeCount> {
    let mut sums = BTreeMap::<_, ThemeCount>::new();
    for each in games.iter().flat_map(|findings| &findings.themes) {
        let sum =
            sums.entry(&each.theme).or_insert_with(|| ThemeCount { count: 0, cost: 0.0, ..each.clone() });
        (sum.count, sum.cost) = (sum.count.saturating_add(each.count), sum.cost + each.cost);
    }
    let mut themes = Vec::from_iter(sums.into_values());
    themes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    themes
}
