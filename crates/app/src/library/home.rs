//! What the player's own games add to the hub, which is whole without it.

use maud::{Markup, html};
use tinygames_core::with_game;
use tinygames_saves::{
    Day, Save, StoredGames,
    daily::{Dailies, Standing},
    link::Link,
};
use tinygames_text::{Message, Roster, together, your_games as library};
use tinygames_ui::{
    Point, Rect, Screen,
    scene::Shape,
    screens::OnScreen,
    thumbnail::{SQUARE, Thumbnail},
    widgets::letters,
};

use super::{state::listed, words};
use crate::panel::{drawing, icon};

/// The games in play that are listed besides those on the cards.
const MOST_IN_PLAY: usize = 4;

/// What goes in each of the hub's slots, by the slot's id. `None` leaves a slot as it was written. The hub has
/// no slots for a draft.
pub fn slots(library: &StoredGames, today: Day) -> Vec<(String, Option<String>)> {
    let (mut slots, mut others) = (Vec::new(), Vec::new());
    for slug in listed(|_| true) {
        let mut fill = |name, markup: Option<Markup>| {
            slots.push((format!("{name}-{slug}"), markup.map(Markup::into_string)))
        };
        let on_card = library.to_continue(&slug);
        fill("art", on_card.map(picture));
        fill("play", on_card.map(|save| html! { (library::hub_continue()) small { (how_far(save)) } }));
        fill("daily", daily(&library.dailies(&slug), today));
        fill(
            "puzzle",
            library.puzzle_of(&slug, today).map(|puzzle| done(library::hub_puzzle_done(puzzle.solves > 0))),
        );
        let due = library.puzzles_due(&slug, today);
        fill("due", (due > 0).then(|| html! { a href={ (slug) "/index.html?practice" } { (library::hub_due(due, words::title(&slug))) } }));
        others.extend(library.in_play(&slug).into_iter().filter(|save| Some(*save) != on_card));
    }
    let published = listed(|_| false);
    others.retain(|save| published.contains(&save.game));
    others.sort_by_key(|save| std::cmp::Reverse(save.details.order));
    others.truncate(MOST_IN_PLAY);
    slots.push(("in-play".to_owned(), (!others.is_empty()).then(|| in_play(&others).into_string())));
    slots
}

fn done(said: Message) -> Markup {
    html! { (drawing(icon::DONE)) (said) }
}

/// How today's daily and the streak stand, if there is anything to say.
fn daily(dailies: &Dailies, today: Day) -> Option<Markup> {
    let (standing, streak) = (dailies.standing(today), dailies.streak(today));
    (standing != Standing::Unplayed || streak > 0).then(|| {
        html! {
            @match standing {
                Standing::Unplayed => {}
                Standing::UnderWay => span { (library::hub_under_way()) },
                Standing::Done => span { (done(library::hub_done())) },
                Standing::Scored(score) => span { (done(library::hub_scored(score))) },
            }
            @if streak > 0 { " " span.streak { (library::hub_streak(streak)) } }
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
        h2 { (library::hub_in_play()) }
        ul.panels {
            @for save in saves {
                li data-game=(save.game) {
                    a href=(Link::resume(save).address("")) {
                        span.art aria-hidden="true" { (picture(save)) }
                        span { b { (library::side_by_side(words::title(&save.game), words::kind(save))) } " " small { (how_far(save)) } }
                    }
                }
            }
        }
    }
}

fn picture(save: &Save) -> Markup {
    let picture = with_game!(save.game.as_str(), G => {
        save.history::<G>().map(|history| svg(<G as OnScreen>::Screen::thumbnail(&history.view())))
    });
    picture.flatten().unwrap_or_default()
}

/// Whole units are fine enough, and spare the module the code that writes fractions.
fn whole(measure: f32) -> i32 {
    (measure + 0.5) as i32
}

fn rect(Rect { x, y, w, h }: Rect, radius: f32, class: Option<&str>, fill: Option<String>) -> Markup {
    html! { rect class=[class] fill=[fill] x=(whole(x)) y=(whole(y)) width=(whole(w)) height=(whole(h)) rx=(whole(radius)) {} }
}

fn svg<A>(Thumbnail { dots, holes, pieces }: Thumbnail<A>) -> Markup {
    drawn(&dots, &holes, &pieces.shapes)
}

fn drawn(dots: &[Rect], holes: &[(Rect, f32)], pieces: &[Shape]) -> Markup {
    let (tray, view) = (SQUARE.inset(-20.0), SQUARE.inset(-62.0));
    html! {
        svg viewBox={ @for measure in [view.x, view.y, view.w, view.h] { (whole(measure)) " " } } {
            (rect(tray, 44.0, Some("well"), None))
            @for &dot in dots { (rect(dot, dot.w, Some("dot"), None)) }
            @for &(hole, radius) in holes { (rect(hole, radius, Some("hollow"), None)) }
            @for shape in pieces { (piece(shape)) }
        }
    }
}

fn piece(shape: &Shape) -> Markup {
    html! {
        @match shape {
            Shape::Fill { rect: place, radius, colour } => (rect(*place, *radius, None, Some(colour.css()))),
            Shape::Path { points, colour, width } => {
                polygon points={ @for Point { x, y } in points { (whole(*x)) "," (whole(*y)) " " } }
                    fill=(colour.css()) stroke=(colour.css()) stroke-width=(whole(*width)) stroke-linejoin="round" {}
            }
            Shape::Text(text) => {
                @let (size, middle) = (text.fitted_size(0.66 * text.size * letters(&text.text)), text.rect.centre());
                text x=(whole(middle.x)) y=(whole(middle.y + 0.36 * size)) font-size=(whole(size)) fill=(text.colour.css()) { (text.text) }
            }
            Shape::Outline { .. } | Shape::Begin { .. } | Shape::End => {}
        }
    }
}
