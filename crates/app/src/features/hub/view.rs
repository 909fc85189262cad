//! The games under way, on the hub's cards, and the day's games.

use maud::{Markup, html};
use tinygames_saves::{Save, StoredGames, link::Link};
use tinygames_text::{Message, Roster, your_games};

use super::picture::picture;
use crate::kit::{Context, Controls, NoMsg, Route, listed, today, words};

/// The games in play that are listed besides those on the cards.
const MOST_IN_PLAY: usize = 4;

/// What goes in the hub's slots, by their ids. The hub has no slots for a draft.
pub fn slots(games: &StoredGames, cx: &Context, controls: &Controls<NoMsg>) -> Vec<(String, Markup)> {
    let (mut slots, mut others, day) = (Vec::new(), Vec::new(), cx.device.now().day);
    for slug in listed(|_| true) {
        let mut fill = |name, markup: Option<Markup>| {
            slots.extend(markup.map(|markup| (format!("{name}-{slug}"), markup)))
        };
        let (on_card, due) = (games.to_continue(&slug), games.puzzles_due(&slug, day));
        fill("art", on_card.map(picture));
        fill("play", on_card.map(|save| html! { (your_games::hub_continue()) small { (how_far(save)) } }));
        fill("daily", Some(today::standing(games, &slug, &*cx.device)));
        fill("due", (due > 0).then(|| html! { (tinygames_text::today::due(due)) }));
        others.extend(games.in_play(&slug).into_iter().filter(|save| Some(*save) != on_card));
        others.extend(games.dailies(&slug).left_open(day).last());
    }
    let share = |shared| controls.link(tinygames_text::today::share(), Route::ShareText(shared));
    slots.push(("day".to_owned(), today::summary(games, cx, share)));
    let published = listed(|_| false);
    others.retain(|save| published.contains(&save.game));
    others.sort_by_key(|save| std::cmp::Reverse(save.details.order));
    others.truncate(MOST_IN_PLAY);
    slots.extend((!others.is_empty()).then(|| ("in-play".to_owned(), in_play(&others))));
    slots
}

fn how_far(save: &Save) -> Message {
    match save.standings().filter(|_| save.details.is_at_table()) {
        Some(standings) => Roster::own(standings).verdict(),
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
