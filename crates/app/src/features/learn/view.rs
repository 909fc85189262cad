//! The lists of chapters and of puzzles.

use maud::{Markup, html};
use tinygames_saves::{
    Puzzles,
    learning::{Entry, ThemeRecord},
};
use tinygames_text::{Message, learn, practice, your_games};

use super::{
    Learn, Open,
    links::{label, to_chapter, to_puzzles},
};
use crate::kit::{
    Context, Controls, Draw, Parts,
    course::{self, Outline},
    icon,
    learning::Learning,
    words,
};

impl<P> Draw<P> for Learn {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<Open>, parts: &mut Parts) {
        parts.dialog = controls.dialog("learn", learn::title(), body(self, controls));
    }
}

fn body(door: &Learn, controls: &Controls<Open>) -> Markup {
    let Learn { chapters, learning, levels, games_job, options } = door;
    let stars = |chapter: &Outline| learning.progress.stars(&chapter.id, chapter.stages);
    let next = chapters.iter().find(|chapter| stars(chapter).contains(&0));
    let is_first = chapters.iter().flat_map(stars).all(|stars| stars == 0);
    let with_options = |said| your_games::side_by_side(words::options_name(learning.slug, options), said);
    let level = match levels {
        Some(levels) => with_options(levels.said()),
        None if games_job.is_some() => Message::default(),
        None => with_options(learn::no_level()),
    };
    html! {
        // It is laid out from the first, so that nothing moves when storage answers.
        div aria-busy=(!learning.is_known) {
            p #level-said role="status" { (level) }
            @if let Some(next) = next {
                (to_chapter(&next.id, "button primary", label(learn::go_on(is_first), next.words.title.clone()), controls))
            }
            div.ways { (puzzles(learning, controls)) }
            @if !chapters.is_empty() {
                h3 { (learn::course()) }
                ol.listing { @for chapter in chapters { li { (to_chapter(&chapter.id, "", chapter_row(chapter, &stars(chapter)), controls)) } } }
            }
            h3 { (learn::themes()) }
            ul.listing { @for &theme in course::themes(learning.slug) { li { (theme_row(theme, learning, controls)) } } }
        }
    }
}

fn chapter_row(chapter: &Outline, stars: &[u8]) -> Markup {
    let (earned, all) = (stars.iter().sum::<u8>(), stars.len() as u8 * Entry::MOST_STARS);
    html! {
        span { (label(chapter.words.title.clone(), chapter.worth.clone())) }
        span.stars role="img" aria-label=(learn::stars(earned, all)) {
            i.lit[!stars.contains(&0)] { (icon::drawing(icon::STAR)) } (earned) "/" (all)
        }
    }
}

fn puzzles(learning: &Learning, controls: &Controls<Open>) -> Markup {
    let Learning { slug, progress, day, .. } = learning;
    let way = |wanted, name, note| to_puzzles(wanted, "button", label(name, note), controls);
    let (rating, due) = (progress.rating(), learning.due(*day).count());
    let rated = if progress.seen().is_empty() {
        learn::unrated_note()
    } else {
        learn::rated_note(rating.value, rating.is_settled)
    };
    let daily = learning.daily().map(|puzzle| your_games::hub_puzzle_done(puzzle.solves > 0));
    html! {
        (way(Puzzles::Rated(None), learn::rated_puzzles(), rated))
        (way(Puzzles::Daily(None), practice::todays_puzzle(), daily.unwrap_or_else(practice::todays_puzzle_note)))
        @if due > 0 { (way(Puzzles::Practice, learn::mistakes(), learn::mistakes_note(due))) }
        @if let Some(theme) = progress.weakest(course::themes(slug)) {
            (way(Puzzles::Rated(Some(theme.to_owned())), learn::weakest(), course::theme_name(slug, theme)))
        }
    }
}

fn theme_row(theme: &str, learning: &Learning, controls: &Controls<Open>) -> Markup {
    let ThemeRecord { solved, tried } = learning.progress.theme(theme);
    let inside = html! {
        span { (label(course::theme_name(learning.slug, theme), learn::theme_note(solved, tried))) }
        @if let Some(share) = (100 * solved).checked_div(tried) { i.share data-style={ "--share:" (share) "%" } {} }
    };
    to_puzzles(Puzzles::Rated(Some(theme.to_owned())), "", inside, controls)
}
