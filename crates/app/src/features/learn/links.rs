//! The links to chapters and to puzzles.

use maud::{Markup, html};
use tinygames_saves::{Puzzles, link::learn_query};
use tinygames_text::Message;

use crate::kit::{Controls, Route};

/// Opens a chapter or puzzles, from which Back leads to Learn.
#[derive(Debug, Clone, PartialEq)]
pub struct Open(pub Route);

pub fn to_chapter(id: &str, class: &str, inside: Markup, controls: &Controls<Open>) -> Markup {
    controls.anchor(&learn_query(id), Open(Route::Chapter(id.to_owned(), None)), class, inside)
}

pub fn to_puzzles(wanted: Puzzles, class: &str, inside: Markup, controls: &Controls<Open>) -> Markup {
    controls.anchor(&wanted.query(), Open(Route::Puzzles(wanted, None)), class, inside)
}

/// A name with a note under it.
pub fn label(name: Message, note: Message) -> Markup {
    html! { b { (name) } @if !note.is_empty() { " " small { (note) } } }
}
