//! One game's milestones, each with the day on which it was first reached.

use maud::{Markup, html};
use tinygames_core::{Game, with_game};
use tinygames_saves::milestones::first_to_reach;
use tinygames_text::today;

use crate::{features::your_games::YourGames, kit::icon};

pub fn draw(state: &YourGames) -> Markup {
    let saves = state.games.of_game(&state.place.game);
    let all = with_game!(state.place.game.as_str(), G => {
        Vec::from_iter(G::MILESTONES.iter().map(|each| (today::milestone(each.kind, each.number), first_to_reach(each, &saves))))
    });
    html! {
        @if let Some(all) = all.filter(|all| !all.is_empty()) {
            h3 { (today::milestones()) }
            ul.milestones {
                @for (name, first) in all {
                    li.lit[first.is_some()] {
                        (icon::drawing(icon::STAR)) b { (name) } " "
                        small { (first.map_or_else(today::not_reached, |save| today::reached_on(save.details.day.number()))) }
                    }
                }
            }
            p.quiet { (today::milestones_note()) }
        }
    }
}
