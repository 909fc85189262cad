//! The kinds of mistake that cost a player most.

use maud::{Markup, html};
use tinygames_coach::{Coach, Coached, with_coached_game};
use tinygames_saves::{Day, Findings, statistics};
use tinygames_text::{Explained, Message, shared, your_games};

use crate::{
    features::your_games::{Msg, Open, YourGames},
    kit::{Controls, Site},
};

const MOST_SHOWN: usize = 3;

/// `games` are the findings of the latest games that were reviewed, oldest first.
pub fn draw(slug: &str, site: &Site, games: &[&Findings]) -> Markup {
    let named = statistics::themes(games).into_iter().filter_map(|sum| Some((name(slug, &sum.theme)?, sum)));
    let themes: Vec<_> = named.take(MOST_SHOWN).collect();
    html! {
        @if !themes.is_empty() {
            h3 { (your_games::costliest_themes()) }
            p.quiet { (your_games::themes_games(games.len())) }
            ol.themes {
                @for (name, cost) in &themes {
                    li {
                        a href={ (site.address) (slug) "/how-to-play.html#" (cost.theme) } { (name) }
                        p { (your_games::theme_cost(cost.count)) }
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
