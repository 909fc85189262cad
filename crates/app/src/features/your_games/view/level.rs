//! The player's level, and how it has gone.

use maud::{Markup, html};
use tinygames_coach::level::Trend;
use tinygames_saves::Save;
use tinygames_text::level;

use super::chart;
use crate::kit::levels::{CHARTED, Levels};

/// `finished` are the games that it is of, oldest first.
pub fn draw(levels: &Levels, finished: &[&Save]) -> Markup {
    let over_time = levels.over_time();
    let latest = finished.iter().rev().zip(over_time.iter().rev()).take(CHARTED);
    let points = Vec::from_iter(latest.map(|(save, level)| (&save.details, level.value)).rev());
    let trend = match levels.trend() {
        Some(Trend::Better) => "better",
        Some(Trend::Worse) => "worse",
        None => "none",
    };
    html! {
        h3 { (level::heading()) }
        p #level-said role="status" { b { (levels.said()) } }
        @if let Some((done, all)) = levels.progress() { progress max=(all) value=(done) aria-label=(level::working()) {} }
        @if let Some(last) = over_time.last() { p.quiet { (level::basis(last.games)) } }
        @if points.len() > 1 { p { (level::trend(trend)) } (chart::line(level::heading(), &points)) }
    }
}
