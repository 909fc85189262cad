//! A chapter's header, words and toolbar.

use maud::{Markup, html};
use tinygames_text::{Message, learn, page, practice, shared};

use super::{Chapter, Msg, Phase};
use crate::kit::{Context, Controls, Draw, Parts, Route, Talk, course, icon, words};

impl<P> Draw<P> for Chapter {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.layout = "chapter";
        parts.header = header(self);
        (parts.talk, parts.viewer) = said(self);
        parts.toolbar = (learn::actions(), tools(self, controls));
    }
}

fn header(chapter: &Chapter) -> Markup {
    html! {
        div #name { h1 #title { (words::title(chapter.learning.slug)) } div #mode { (chapter.outline.words.title) } }
        @if let Some(place) = chapter.place {
            div #standing .solved[matches!(chapter.phase, Phase::Solved)] {
                (course::stars(chapter.stars()))
                small { (learn::stage(place + 1, chapter.outline.stages)) }
            }
        }
    }
}

/// The goal stays in sight. Under it is the advice if there is any, and else how to move.
fn said(chapter: &Chapter) -> (Talk, Option<Markup>) {
    let Chapter { outline, phase, advice, board, .. } = chapter;
    let mut talk = Talk::default();
    let (lead, below) = match phase {
        _ if chapter.place.is_none() => (
            outline.words.idea.clone(),
            html! { p.example { (outline.words.example) } p.quiet { (outline.worth) } },
        ),
        Phase::Setting(request) => {
            talk.progress = request.progress();
            (learn::setting(), Markup::default())
        }
        Phase::Solved => (learn::stage_done(chapter.stars()), Markup::default()),
        _ => {
            talk.prompt = board
                .as_ref()
                .map(|board| board.instruction(outline.is_first && advice.is_empty()))
                .unwrap_or_default();
            (
                chapter.goal(),
                html! { @if !advice.is_empty() { p #why .wrong[chapter.mark.is_none()] { (advice) } } },
            )
        }
    };
    talk.grade = html! { p #goal .idea[chapter.place.is_none()] { (lead) } };
    (talk, Some(html! { section #viewer .reason { (below) } }))
}

fn tools(chapter: &Chapter, controls: &Controls<Msg>) -> Markup {
    let tool = |label: Message, path, msg| controls.button(label, msg).glyph(path);
    let (is_stage, is_solved) = (chapter.place.is_some(), matches!(chapter.phase, Phase::Solved));
    let way_on = match (is_stage, is_solved) {
        (false, _) => practice::start(),
        (true, false) => practice::skip(),
        (true, true) => practice::next(),
    };
    html! {
        @if is_stage {
            (tool(learn::the_idea(), icon::LEARN, Msg::Idea))
            (tool(page::hint(), icon::HINT, Msg::Hint).state("aria-disabled", !chapter.can_hint()))
        }
        (tool(learn::again(), icon::AGAIN, Msg::Again))
        (tool(way_on, icon::ONWARD, Msg::Next).once(true).flag("data-onward", is_solved || !is_stage))
        (controls.link(shared::close(), Route::Back).glyph(icon::CLOSE))
    }
}
