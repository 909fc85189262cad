//! Codebreak away from its board: the hub's picture, a shared result and the list of moves.

use tinygames_core::{
    Codebreak, History,
    codebreak::{Clue, Event, View},
};
use tinygames_text::{Message, codebreak as text};

use super::{pegs, state::Action, words};
use crate::thumbnail::{HEAT, Thumbnail, cell};

/// The rows of a thumbnail, and the most codes that a shared result shows.
const ROWS: usize = 4;
const MOST_CODES: usize = 6;

/// The last few guesses, with their clues.
pub(super) fn thumbnail(view: &View) -> Thumbnail<Action> {
    let (mut thumbnail, holes) = (Thumbnail::default(), view.options.pegs());
    let shown = &view.guesses[view.guesses.len().saturating_sub(ROWS)..];
    for row in 0..ROWS {
        let place = |column| cell([column, row], [holes + 1, ROWS]);
        let Some(guess) = shown.get(row) else {
            thumbnail
                .holes
                .extend((0..holes).map(|hole| place(hole).scaled(0.6)).map(|rect| (rect, rect.w / 2.0)));
            continue;
        };
        for (hole, &colour) in guess.code.pegs().iter().enumerate() {
            pegs::peg(&mut thumbnail.pieces, place(hole), colour);
        }
        for peg in 0..usize::from(guess.black + guess.white) {
            let dot = place(holes).column(peg % 3, 3, 2.0).row(peg / 3 + usize::from(holes < 4), 3, 2.0);
            thumbnail.dots.push(dot);
            thumbnail.holes.extend((peg >= guess.black.into()).then(|| (dot.scaled(0.6), dot.w)));
        }
    }
    thumbnail
}

/// A line for each code, with a square for each guess: the warmer, the better its clue.
pub(super) fn emoji(history: &History<Codebreak>) -> Vec<String> {
    let (holes, mut lines) = (history.options().pegs(), vec![String::new()]);
    for (_, events, _) in history.latest(MOST_CODES * history.options().tries()) {
        let Some(&Event::Guessed { black, white, .. }) = events.first() else { continue };
        let is_cracked = usize::from(black) == holes;
        let warmth = (4 * usize::from(2 * black + white)).div_ceil(2 * holes);
        if let Some(line) = lines.last_mut() {
            line.push(if is_cracked { '🟩' } else { HEAT[warmth] });
        }
        lines.extend(is_cracked.then(String::new));
    }
    lines.pop_if(|line| line.is_empty());
    lines.split_off(lines.len().saturating_sub(MOST_CODES))
}

pub(super) fn logged(events: &[Event]) -> Message {
    match *events {
        [Event::Guessed { code, .. }, Event::Cracked { .. }, ..] => text::logged_crack(&code.to_string()),
        [Event::Guessed { code, black, white, .. }, ..] => {
            text::logged(&code.to_string(), words::clue(Clue { black, white }))
        }
        _ => Message::default(),
    }
}
