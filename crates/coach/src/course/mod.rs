//! A game's course: a chapter for each rung of its [methods](crate::method). `docs/learn.md` describes the file.

mod referee;
mod stage;

pub use referee::{Referee, Ruling, Verdict};
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
pub use stage::{Example, Stage};

use crate::Coach;

/// One chapter. As it stands by default, its example and its stages are left unread.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter<E = IgnoredAny, S = IgnoredAny> {
    /// Its name in addresses and in storage. After the first chapter's, these are [`Coach::IDEAS`].
    pub id: String,
    /// The mean result of its rung, in [`Coach::LEVEL_UNIT`].
    pub mean: f64,
    /// The other kinds of mistake that it teaches against.
    #[serde(default)]
    pub covers: Vec<String>,
    /// The theme of the puzzles that follow it. With none, they are of every theme.
    pub puzzles: Option<String>,
    /// The guide's picture of the example: boards, each as its rows.
    #[serde(default)]
    pub diagram: Vec<Vec<String>>,
    /// What shows its idea.
    pub example: E,
    /// What the player then solves.
    pub stages: Vec<S>,
}

/// A chapter with its positions.
pub type WholeChapter<G> = Chapter<Example<G>, Stage<G>>;

/// A coach's chapters, whole.
pub fn chapters<C: Coach>() -> Vec<WholeChapter<C::Game>> {
    let mut chapters: Vec<WholeChapter<_>> = read(C::COURSE);
    for (rung, chapter) in chapters.iter_mut().enumerate() {
        chapter.stages.iter_mut().for_each(|stage| stage.rung = rung);
    }
    chapters
}

/// The chapters in the text of a [`Coach::COURSE`], with nothing of their positions.
pub fn outline(course: &str) -> Vec<Chapter> {
    read(course)
}

fn read<T: DeserializeOwned>(course: &str) -> T {
    serde_json::from_str(course).expect("the tests read every course")
}
