//! The games under way, the dailies and the puzzles, on the hub's cards.

use maud::{Markup, html};
use tinygames_saves::{
    Day, Save, StoredGames,
    daily::{Dailies, Standing},
    link::Link,
};
use tinygames_text::{Message, Roster, together, your_games};

use super::picture::picture;
use crate::kit::{icon, listed, words};

/// The games in play that are listed besides those on the cards.
const MOST_IN_PLAY: usize = 4;

/// What goes in the hub's slots, by their ids. The hub has no slots for a draft.
pub fn slots(games: &StoredGames, today: Day) -> Vec<(String, Markup)> {
    let (mut slots, mut others) = (Vec::new(), Vec::new());
    for slug in listed(|_| true) {
        let mut fill = |name, markup: Option<Markup>| {
            slots.extend(markup.map(|markup| (format!("{name}-{slug}"), markup)))
        };
        let on_card = games.to_continue(&slug);
        fill("art", on_card.map(picture));
        fill("play", on_card.map(|save| html! { (your_games::hub_continue()) small { (how_far(save)) } }));
        fill("daily", daily(&games.dailies(&slug), today));
        fill(
            "puzzle",
            games.puzzle_of(&slug, today).map(|puzzle| done(your_games::hub_puzzle_done(puzzle.solves > 0))),
        );
        let due = games.puzzles_due(&slug, today);
        fill("due", (due > 0).then(|| html! { a href={ (slug) "/index.html?practice" } { (your_games::hub_due(due, words::title(&slug))) } }));
        others.extend(games.in_play(&slug).into_iter().filter(|save| Some(*save) != on_card));
    }
    let published = listed(|_| false);
    others.retain(|save| published.contains(&save.game));
    others.sort_by_key(|save| std::cmp::Reverse(save.details.order));
    others.truncate(MOST_IN_PLAY);
    slots.extend((!others.is_empty()).then(|| ("in-play".to_owned(), in_play(&others))));
    slots
}

fn done(said: Message) -> Markup {
    html! { (icon::drawing(icon::DONE)) (said) }
}

/// How today's daily and the streak stand, if there is anything to say.
fn daily(dailies: &Dailies, today: Day) -> Option<Markup> {
    let (standing, streak) = (dailies.standing(today), dailies.streak(today));
    (standing != Standing::Unplayed || streak > 0).then(|| {
        html! {
            @match standing {
                Standing::Unplayed => {}
                Standing::UnderWay => span { (your_games::hub_under_way()) },
                Standing::Done => span { (done(your_games::hub_done())) },
                Standing::Scored(score) => span { (done(your_games::hub_scored(score))) },
            }
            @if streak > 0 { " " span.streak { (your_games::hub_streak(streak)) } }
        }
    })
}

fn how_far(save: &Save) -> Message {
    match save.standings().filter(|_| save.details.is_at_table()) {
        Some(standings) => together::table_of(Roster::own(standings).names.len()),
        None => tinygames_text::rules::points(save.score),
    }
}

fn in_play(saves: &[&Save]) -> Markup {
    html! {
        h2 { (your_games::hub_in_play()) }
        ul.panels {
            @for save in saves {
                li data-game=(save.game) {
                    a href=(Link::resume(save).address("")) {
                        span.art aria-hidden="true" { (picture(save)) }
                        span { b { (your_games::side_by_side(words::title(&save.game), words::kind(save))) } " " small { (how_far(save)) } }
                    }
                }
            }
        }
    }
}
