//! Renders a game's `how-to-play.md`: Markdown in which a fenced `boards` block is a picture.
//!
//! In such a block, blank lines part the boards. A board's first line is its caption, and each further line is
//! a row of pieces with spaces between. `.` is an empty cell, and `*` after a piece marks it. A piece is a
//! numbered tile unless the game's `how-to-play.css` draws it otherwise, so no game needs code here.
//!
//! A heading that ends in `{#corner}` has that anchor, by which the game's course adds to what stands under it.

use anyhow::{Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd, html};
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
    /// What a screen reader calls it.
    said: String,
    marked: bool,
}

impl Board {
    /// `spoken` gives a piece's name for a screen reader.
    pub fn new(caption: String, rows: &[impl AsRef<str>], spoken: &dyn Fn(&str) -> String) -> Self {
        let piece = |word: &str| {
            let name = word.trim_end_matches('*').trim_start_matches('.');
            let said = spoken(if name.is_empty() { "empty" } else { name });
            Piece { name: name.to_owned(), said, marked: word.ends_with('*') }
        };
        Self {
            caption,
            rows: rows.iter().map(|row| row.as_ref().split_whitespace().map(piece).collect()).collect(),
        }
    }
}

fn parse(markdown: &str) -> Parser<'_> {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_HEADING_ATTRIBUTES;
    Parser::new_ext(markdown, options)
}

/// The anchors of its headings, in order.
pub fn anchors(markdown: &str) -> Vec<String> {
    let anchor = |event| {
        if let Event::Start(Tag::Heading { id, .. }) = event { id.map(|id| id.to_string()) } else { None }
    };
    parse(markdown).filter_map(anchor).collect()
}

/// What a language does to a guide.
pub struct Words<'a> {
    pub text: &'a dyn Fn(&str) -> String,
    /// Gives the spoken name of a piece.
    pub piece: &'a dyn Fn(&str) -> String,
    /// Gives the HTML to stand first and last under the heading with this anchor.
    pub around: &'a dyn Fn(&str) -> Result<[String; 2]>,
}

impl Words<'_> {
    pub fn to_html(
        &self,
        markdown: &str,
        draw: impl Fn(&[Board]) -> Result<String> + Copy,
    ) -> Result<String> {
        let (mut parser, mut events) = (parse(markdown), Vec::new());
        let (mut first, mut last) = (String::new(), String::new());
        while let Some(event) = parser.next() {
            if let Event::Start(Tag::Heading { id, .. }) = &event {
                events.push(Event::Html(last.into()));
                [first, last] = (self.around)(id.as_deref().unwrap_or_default())?;
            }
            let ends_heading = matches!(event, Event::End(TagEnd::Heading(_)));
            events.push(match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &*kind == "boards" => {
                    let mut block = String::new();
                    // The first event that is not text is the block's end.
                    while let Some(Event::Text(text)) = parser.next() {
                        block += &text;
                    }
                    Event::Html(draw(&self.boards(&block, |caption| self.to_html(caption, draw))?)?.into())
                }
                Event::Text(text) => Event::Text((self.text)(&text).into()),
                other => other,
            });
            events.extend(ends_heading.then(|| Event::Html(first.clone().into())));
        }
        events.push(Event::Html(last.into()));
        let mut page = String::new();
        html::push_html(&mut page, events.into_iter());
        Ok(page)
    }

    fn boards(&self, block: &str, render: impl Fn(&str) -> Result<String>) -> Result<Vec<Board>> {
        let lines: Vec<_> = block.lines().map(str::trim).collect();
        let board = |(caption, rows): (&&str, &[&str])| {
            ensure!(!rows.is_empty(), "the board `{caption}` has a caption but no rows");
            Ok(Board::new(render(caption)?, rows, self.piece))
        };
        lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first).map(board).collect()
    }
}
