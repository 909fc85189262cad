//! The kinds of mistake that cost a player most, and how each is going.

use maud::{Markup, html};
use tinygames_coach::{Coach, Coached, with_coached_game};
use tinygames_saves::{
    Day, Findings,
    statistics::{ThemeCost, Trend},
};
use tinygames_text::{Decimal, Explained, Message, shared, your_games};

use super::chart;
use crate::{
    features::your_games::{Msg, Open, YourGames},
    kit::{Controls, Site},
};

const MOST_SHOWN: usize = 3;

/// `games` are the findings of the latest games that were reviewed, oldest first.
pub fn draw(slug: &str, site: &Site, games: &[&Findings]) -> Markup {
    let named = ThemeCost::of(games).into_iter().filter_map(|cost| Some((name(slug, cost.theme)?, cost)));
    let themes: Vec<_> = named.take(MOST_SHOWN).collect();
    let highest = themes.iter().flat_map(|(_, cost)| cost.costs.iter().copied()).fold(0.0, f64::max);
    html! {
        @if !themes.is_empty() {
            h3 { (your_games::costliest_themes()) }
            p.quiet { (your_games::themes_games(games.len()).then(your_games::themes_trend(games.len() >= ThemeCost::FOR_TREND))) }
            ol.themes {
                @for (name, cost) in &themes {
                    li {
                        a href={ (site.address) (slug) "/how-to-play.html#" (cost.theme) } { (name) }
                        p { (your_games::theme_cost(cost.count, Decimal::new(cost.mean(), u8::from(cost.mean() < 1.0)))) }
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
    with_coached_game!(slug, G => <G as Coached>::Coach::THEMES.contains(&theme).then(|| G::theme(theme)))
        .flatten()
}

fn trend_word(trend: Trend) -> Message {
    match trend {
        Trend::Better => your_games::trend_better(),
        Trend::Steady => your_games::trend_steady(),
        Trend::Worse => your_games::trend_worse(),
    }
}

/// How the game's puzzles stand, with the way to them.
pub fn puzzles(state: &YourGames, today: Day, controls: &Controls<Msg>) -> Markup {
    let slug = &state.place.game;
    let open = state.games.puzzles().filter(|puzzle| puzzle.game == *slug && !puzzle.is_learnt()).count();
    let due = state.games.puzzles_due(slug, today);
    html! {
        @if open > 0 {
            div.today {
                div { h3 { (your_games::your_puzzles()) } p { (your_games::puzzles_due(due, open)) } }
                (controls.button(shared::practise(), Msg::Open(Open::Puzzles)).primary())
            }
        }
    }
}
