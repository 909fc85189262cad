//! Renders a game's `how-to-play.md`: Markdown in which a fenced `boards` block is a picture.
//!
//! In such a block, blank lines part the boards. A board's first line is its caption, and each further line is
//! a row of pieces with spaces between. `.` is an empty cell, and `*` after a piece marks it. A piece is a
//! numbered tile unless the game's `how-to-play.css` draws it otherwise, so no game needs code here.
//!
//! A heading that ends in `{#corner}` has that anchor.

use anyhow::{Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, html};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub struct Board {
    /// As HTML.
    caption: String,
    rows: Vec<Vec<Piece>>,
}

#[derive(Debug, Serialize)]
struct Piece {
    /// Empty for an empty cell.
    name: String,
    marked: bool,
}

pub fn to_html(markdown: &str, draw: impl Fn(&[Board]) -> Result<String>) -> Result<String> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_HEADING_ATTRIBUTES;
    let mut parser = Parser::new_ext(markdown, options);
    let mut events = Vec::new();
    while let Some(event) = parser.next() {
        if matches!(&event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &**kind == "boards")
        {
            let mut block = String::new();
            // The first event that is not text is the block's end.
            while let Some(Event::Text(text)) = parser.next() {
                block += &text;
            }
            events.push(Event::Html(draw(&boards(&block)?)?.into()));
        } else {
            events.push(event);
        }
    }
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    Ok(page)
}

fn boards(block: &str) -> Result<Vec<Board>> {
    let lines: Vec<_> = block.lines().map(str::trim).collect();
    let piece = |word: &str| Piece {
        name: word.trim_end_matches('*').trim_start_matches('.').to_owned(),
        marked: word.ends_with('*'),
    };
    let board = |(caption, rows): (&&str, &[&str])| {
        ensure!(!rows.is_empty(), "the board `{caption}` has a caption but no rows");
        let rows = rows.iter().map(|row| row.split_whitespace().map(piece).collect()).collect();
        let mut rendered = String::new();
        html::push_html(&mut rendered, Parser::new(caption));
        Ok(Board { caption: rendered, rows })
    };
    lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first).map(board).collect()
}
