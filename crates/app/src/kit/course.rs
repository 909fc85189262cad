//! A game's chapters and themes of puzzles, as a page lists them.

use maud::{Markup, html};
use tinygames_coach::{Coach, Coached, course, with_coached_game};
use tinygames_saves::learning::Entry;
use tinygames_text::{ChapterWords, Decimal, Explained, Message, learn};

use super::icon;

/// A chapter, without its positions.
#[derive(Debug, Clone)]
pub struct Outline {
    pub id: String,
    /// Whether it is the one that teaches the rules.
    pub is_first: bool,
    pub words: ChapterWords,
    /// What its rung gains.
    pub worth: Message,
    pub stages: usize,
    /// The theme of the puzzles that follow it, if they have one.
    pub puzzles: Option<String>,
}

/// The chapters of the game with this slug, in order.
pub fn chapters(slug: &str) -> Vec<Outline> {
    let parts = with_coached_game!(slug, G => {
        (<G as Coached>::Coach::COURSE, <G as Coached>::Coach::LEVEL_UNIT, G::chapter as fn(&str) -> ChapterWords)
    });
    let Some((text, unit, words)) = parts else { return Vec::new() };
    let mut below = None;
    let outline = |chapter: course::Chapter| Outline {
        is_first: below.is_none(),
        words: words(&chapter.id),
        worth: worth(unit, below.replace(chapter.mean), chapter.mean),
        stages: chapter.stages.len(),
        id: chapter.id,
        puzzles: chapter.puzzles,
    };
    course::outline(text).into_iter().map(outline).collect()
}

/// What a rung with this mean result gains on the one `below`. No figure has more than two digits that count.
fn worth(unit: &str, below: Option<f64>, mean: f64) -> Message {
    let rough = |figure: f64, round: fn(f64) -> f64| {
        let step = 10_u64.pow((figure as u64).max(10).ilog10() - 1);
        round(figure / step as f64) as u64 * step
    };
    match below {
        None => learn::worth_of_rules(unit, rough(mean, f64::floor)),
        Some(below) if mean > below => learn::worth_in_percent(
            unit,
            Decimal::new(rough(100.0 * (mean / below - 1.0), f64::round) as f64, 0),
        ),
        Some(below) if below - mean > 0.5 => learn::worth_in_guesses(Decimal::new(below - mean, 1)),
        Some(below) => learn::worth_in_codes(rough(1.0 / (below - mean), f64::round)),
    }
}

/// The themes of the game's puzzles.
pub fn themes(slug: &str) -> &'static [&'static str] {
    with_coached_game!(slug, G => <G as Coached>::Coach::PUZZLES.themes).unwrap_or_default()
}

pub fn theme_name(slug: &str, theme: &str) -> Message {
    with_coached_game!(slug, G => G::theme(theme)).unwrap_or_default()
}

/// A stage's stars, of which so many are lit.
pub fn stars(lit: u8) -> Markup {
    html! {
        span.stars role="img" aria-label=(learn::stars(lit, Entry::MOST_STARS)) {
            @for star in 0..Entry::MOST_STARS { i.lit[star < lit] { (icon::drawing(icon::STAR)) } }
        }
    }
}
