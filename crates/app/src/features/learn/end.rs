//! The end of a chapter: its stars, and the ways on.

use maud::{Markup, html};
use tinygames_saves::{Puzzles, link::learn_query};
use tinygames_text::{Message, learn};

use super::links::{Open, label, to_chapter, to_puzzles};
use crate::kit::{
    Context, Controls, Draw, Feature, Parts, Route, Transition,
    course::{self, Outline},
};

/// The dialog as a value.
pub struct ChapterEnd {
    slug: &'static str,
    chapter: Outline,
    next: Option<Outline>,
    /// The most that each stage has earned.
    stars: Vec<u8>,
}

impl ChapterEnd {
    pub(crate) fn of(slug: &'static str, id: &str, stars: Vec<u8>) -> Option<Self> {
        let mut chapters = course::chapters(slug).into_iter().skip_while(|chapter| chapter.id != id);
        Some(Self { slug, chapter: chapters.next()?, next: chapters.next(), stars })
    }

    fn body(&self, controls: &Controls<Open>) -> Markup {
        let Self { slug, chapter, next, stars } = self;
        let theme = chapter.puzzles.as_ref().map(|theme| course::theme_name(slug, theme)).unwrap_or_default();
        let puzzles =
            label(if theme.is_empty() { learn::rated_puzzles() } else { learn::its_puzzles() }, theme);
        html! {
            p { (learn::chapter_done(!stars.contains(&0)).then(chapter.worth.clone())) }
            @if let Some(next) = next {
                (to_chapter(&next.id, "button primary", label(learn::next_chapter(), next.words.title.clone()), controls))
            }
            div.ways {
                (to_puzzles(Puzzles::Rated(chapter.puzzles.clone()), if next.is_some() { "button" } else { "button primary" }, puzzles, controls))
                (controls.anchor(&learn_query(""), Open(Route::Learn), "button", label(learn::all_chapters(), Message::default())))
            }
            ol.listing {
                @for (place, &lit) in stars.iter().enumerate() {
                    li {
                        button type="button" data-do=(controls.on(Open(Route::Chapter(chapter.id.clone(), Some(place))))) {
                            span { (learn::stage(place + 1, stars.len())) } " " (course::stars(lit))
                        }
                    }
                }
            }
        }
    }
}

impl<P> Feature<P> for ChapterEnd {
    type Msg = Open;

    fn update(&mut self, Open(route): Open, _: &mut P, _: &mut Context) -> Transition {
        let mut routes = vec![Route::Learn, route];
        routes.dedup();
        Transition::Stack(routes)
    }
}

impl<P> Draw<P> for ChapterEnd {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<Open>, parts: &mut Parts) {
        parts.dialog = controls.dialog("chapter-end", self.chapter.words.title.clone(), self.body(controls));
    }
}
