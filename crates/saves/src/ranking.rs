//! Every result that a device knows for one seed.

use std::cmp::Reverse;

use tinygames_core::{
    Game,
    table::{Name, Standing},
    with_game,
};

use crate::SentGame;

/// One result.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ranked {
    /// The game.
    pub game: SentGame,
    /// Its score and its marks.
    pub standing: Standing,
    /// Its place from 1, which equal scores share.
    pub rank: usize,
    /// Whether it was played on this device.
    pub is_own: bool,
}

/// The results, the highest score first. The same results come in the same order on every device.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ranking(pub Vec<Ranked>);

impl Ranking {
    /// Plays each game through, and leaves out any that is refused or has not ended.
    pub fn of(slug: &str, own: Option<SentGame>, mut others: Vec<SentGame>) -> Self {
        // A copy that has no name is one with any that has, so those come last.
        others.sort_by_key(|game| (game.name == Name::default(), game.name.pack()));
        let (has_own, mut games) = (own.is_some(), Vec::from_iter(own));
        for game in others {
            match games.iter_mut().find(|known| known.is_one_with(&game)) {
                Some(known) => {
                    known.take_marks(&game);
                    if known.name == Name::default() {
                        known.name = game.name;
                    }
                }
                None => games.push(game),
            }
        }
        let ranked = |(place, game): (usize, SentGame)| {
            let standing = with_game!(slug, G => standing::<G>(&game))??;
            Some(Ranked { game, standing, rank: 0, is_own: has_own && place == 0 })
        };
        let mut all = Vec::from_iter(games.into_iter().enumerate().filter_map(ranked));
        all.sort_by_cached_key(|Ranked { game, standing, .. }| {
            (Reverse(standing.score), game.assisted || game.practice, game.record.clone(), game.name.pack())
        });
        for place in 0..all.len() {
            all[place].rank =
                1 + all.partition_point(|other| other.standing.score > all[place].standing.score);
        }
        Self(all)
    }

    /// The player's own result.
    pub fn own(&self) -> Option<&Ranked> {
        self.0.iter().find(|result| result.is_own)
    }

    /// Everyone else's.
    pub fn others(&self) -> impl Iterator<Item = &Ranked> {
        self.0.iter().filter(|result| !result.is_own)
    }
}

fn standing<G: Game>(game: &SentGame) -> Option<Standing> {
    Some(game.result::<G>().ok()??.standing())
}
