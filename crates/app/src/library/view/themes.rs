//! The kinds of mistake that cost a player most, and how each is going.

use maud::{Markup, html};
use tinygames_coach::{Coach, Coached};
use tinygames_core::with_game;
use tinygames_saves::{
    Day, Findings,
    statistics::{ThemeCost, Trend},
};
use tinygames_text::{Decimal, Explained, Message, shared, your_games as library};

use super::chart;
use crate::{
    library::{command::Command, state::LibraryDialog},
    panel::Controls,
};

const MOST_SHOWN: usize = 3;

/// `games` are the findings of the latest games that were reviewed, oldest first.
pub fn draw(state: &LibraryDialog, games: &[&Findings]) -> Markup {
    let slug = &state.place.game;
    let named = ThemeCost::of(games).into_iter().filter_map(|cost| Some((name(slug, cost.theme)?, cost)));
    let themes: Vec<_> = named.take(MOST_SHOWN).collect();
    let highest = themes.iter().flat_map(|(_, cost)| cost.costs.iter().copied()).fold(0.0, f64::max);
    html! {
        @if !themes.is_empty() {
            h3 { (library::costliest_themes()) }
            p.quiet { (library::themes_games(games.len()).then(library::themes_trend(games.len() >= ThemeCost::FOR_TREND))) }
            ol.themes {
                @for (name, cost) in &themes {
                    li {
                        a href={ (state.site.address) (slug) "/how-to-play.html#" (cost.theme) } { (name) }
                        p { (library::theme_cost(cost.count, Decimal::new(cost.mean(), u8::from(cost.mean() < 1.0)))) }
                        @if let Some(trend) = cost.trend() {
                            div.trend { (chart::sparkline(&cost.costs, highest)) (trend_word(trend)) }
                        }
                    }
                }
            }
        }
    }
}

/// `None` for a theme that this release lacks.
fn name(slug: &str, theme: &str) -> Option<Message> {
    with_game!(slug, G => <G as Coached>::Coach::THEMES.contains(&theme).then(|| G::theme(theme))).flatten()
}

fn trend_word(trend: Trend) -> Message {
    match trend {
        Trend::Better => library::trend_better(),
        Trend::Steady => library::trend_steady(),
        Trend::Worse => library::trend_worse(),
    }
}

/// How the game's puzzles stand, with the way to them.
pub fn puzzles(state: &LibraryDialog, today: Day, controls: &Controls<Command>) -> Markup {
    let slug = &state.place.game;
    let open = state.library.puzzles().filter(|puzzle| puzzle.game == *slug && !puzzle.is_learnt()).count();
    let due = state.library.puzzles_due(slug, today);
    html! {
        @if open > 0 {
            div.today {
                div { h3 { (library::your_puzzles()) } p { (library::puzzles_due(due, open)) } }
                (controls.button(shared::practise(), Command::Practise).primary())
            }
        }
    }
}
