//! Colour and wording that the games share. Colour only ever repeats what the text says.

use std::fmt::Display;

use anstyle::{Ansi256Color, AnsiColor, Style};
use textwrap::{Options, WordSplitter};
use tinygames_core::Tile;

/// Black and white from the fixed part of the 256 colours, which a terminal's theme leaves alone.
pub const BLACK: u8 = 16;
/// See [`BLACK`].
pub const WHITE: u8 = 231;

fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// What matters most.
pub fn bold(text: impl Display) -> String {
    styled(Style::new().bold(), text)
}

/// Frames, and what is empty or spent.
pub fn dim(text: impl Display) -> String {
    styled(Style::new().dimmed(), text)
}

/// Points on offer, and good news.
pub fn good(text: impl Display) -> String {
    styled(AnsiColor::Green.on_default().bold(), text)
}

/// A warning.
pub fn danger(text: impl Display) -> String {
    styled(AnsiColor::Red.on_default().bold(), text)
}

/// Text on a ground of its own, so that it reads on a light theme and a dark one.
pub fn chip((ground, ink): (u8, u8), text: impl Display) -> String {
    styled(Ansi256Color(ink).on(Ansi256Color(ground)).bold(), text)
}

/// Text in a tile's colours.
pub fn tile(tile: Tile, text: impl Display) -> String {
    const PALE: [u8; 8] = [254, 223, 215, 209, 211, 220, 149, 80];
    const DEEP: [u8; 6] = [26, 92, 161, 29, 130, 60];
    let place = usize::from(tile.rank() - 1);
    match PALE.get(place) {
        Some(&ground) => chip((ground, BLACK), text),
        None => chip((DEEP[(place - PALE.len()) % DEEP.len()], WHITE), text),
    }
}

/// A cause, as the rules word it, made into a sentence.
pub fn sentence(cause: impl Display) -> String {
    let mut text = format!("{cause}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Breaks unpainted prose between words to fit 80 columns, where a terminal would break it inside one.
pub fn wrap(prose: &str) -> String {
    textwrap::fill(prose, Options::new(80).break_words(false).word_splitter(WordSplitter::NoHyphenation))
}
