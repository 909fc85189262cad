//! One thing that a player has done in Learn, and its text.

use std::fmt;

const STAGE: &str = "stage";
const PUZZLE: &str = "puzzle";
/// No puzzle is rated above this, which keeps the arithmetic of ratings in range.
const HIGHEST_RATING: u32 = 4000;

/// One line of a game's learning, without the game's slug.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Entry {
    /// The stage at this place of a chapter, from 0, was solved with so many stars.
    Stage(String, usize, u8),
    /// A rated puzzle was tried.
    Puzzle(Attempt),
}

/// A first try at a rated puzzle.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    /// When, in milliseconds since 1970.
    pub time: u64,
    /// The puzzle's id.
    pub puzzle: u32,
    /// Its rating at the time.
    pub rating: u32,
    /// Its theme.
    pub theme: String,
    /// Whether the try was good.
    pub is_solved: bool,
}

impl Entry {
    /// The stars of a stage that is solved with no slip.
    pub const MOST_STARS: u8 = 3;

    pub(super) fn is_known(text: &str) -> bool {
        matches!(text.split(' ').next(), Some(STAGE | PUZZLE))
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match text.split(' ').collect::<Vec<_>>()[..] {
            [STAGE, chapter, place, stars] => {
                let stars = stars.parse().ok().filter(|stars| (1..=Self::MOST_STARS).contains(stars))?;
                Self::Stage(chapter.to_owned(), place.parse().ok()?, stars)
            }
            [PUZZLE, time, puzzle, rating, theme, outcome @ ("solved" | "missed")] => Self::Puzzle(Attempt {
                time: time.parse().ok()?,
                puzzle: puzzle.parse().ok()?,
                rating: rating.parse().ok().filter(|&rating| rating <= HIGHEST_RATING)?,
                theme: theme.to_owned(),
                is_solved: outcome == "solved",
            }),
            _ => return None,
        })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stage(chapter, place, stars) => write!(f, "{STAGE} {chapter} {place} {stars}"),
            Self::Puzzle(Attempt { time, puzzle, rating, theme, is_solved }) => {
                write!(
                    f,
                    "{PUZZLE} {time} {puzzle} {rating} {theme} {}",
                    if *is_solved { "solved" } else { "missed" }
                )
            }
        }
    }
}
