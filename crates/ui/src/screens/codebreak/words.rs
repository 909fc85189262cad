//! What Codebreak says about pegs, clues and the codes that are left.

use tinygames_core::codebreak::{self, Clue, Code, Guess, View};
use tinygames_text::{Message, codebreak as text, rules};

use super::row::Row;
use crate::{Sheet, scene::AccessibleBoard};

/// Nobody reads more codes than this, and the largest board has 32,768.
const LONGEST_LIST: usize = 300;

/// A code, read out by colour.
pub(super) fn names(code: &Code) -> Message {
    text::code(code.pegs().iter().copied().map(text::colour).collect())
}

pub(super) fn clue(Clue { black, white }: Clue) -> Message {
    text::clue(black, white)
}

/// The colour in a hole, or that it is empty.
pub(super) fn content(row: &Row, hole: usize) -> Message {
    row.colour(hole).map_or_else(rules::empty, text::colour)
}

/// Whether `row`, or without one the last guess, could have been the code. If not, also gives the first
/// guess whose clue rules it out.
pub(super) fn fit(row: Option<Code>, guesses: &[Guess]) -> (Message, Option<usize>) {
    let (number, code, earlier) = match (row, guesses) {
        (Some(code), [_, ..]) => (0, code, guesses),
        (None, [earlier @ .., last]) if !earlier.is_empty() => (guesses.len(), last.code, earlier),
        (_, []) => return (text::fit_no_clue(), None),
        (None, _) => return (text::fit_no_row(), None),
    };
    let broken = earlier.iter().position(|guess| !guess.allows(&code));
    let said = match broken {
        Some(index) => text::contradicts(
            number,
            index + 1,
            clue(code.clue(&earlier[index].code)),
            clue(earlier[index].clue()),
        ),
        None => text::fits(number),
    };
    (said, broken)
}

pub(super) fn list(view: &View) -> Sheet {
    let codes = codebreak::possible(&view.options, &view.guesses).take(LONGEST_LIST);
    let mut note = text::list_note();
    if view.possible as usize > LONGEST_LIST {
        note = note.then(text::list_cut(LONGEST_LIST));
    }
    let items = codes.map(|code| Message::verbatim(code.to_string())).collect();
    Sheet { title: text::list_title(view.possible), note, items }
}

/// The guesses, then the row being built or the secret.
pub(super) fn accessible_board(
    view: &View,
    guesses: &[Guess],
    row: Option<&Row>,
    caption: Message,
) -> AccessibleBoard {
    let holes = view.options.pegs();
    let line = |heading: Message, cell: &dyn Fn(usize) -> Message, last: Message| {
        let mut cells = vec![heading];
        for hole in 0..holes {
            cells.push(cell(hole));
        }
        cells.push(last);
        cells
    };
    let pegs = |heading, row: &Row, last| line(heading, &|hole| content(row, hole), last);
    let mut rows = Vec::new();
    for (index, guess) in guesses.iter().enumerate() {
        rows.push(pegs(text::guess_heading(index + 1), &Row::of(&guess.code), clue(guess.clue())));
    }
    if let Some(secret) = &view.secret {
        rows.push(pegs(text::secret_heading(), &Row::of(secret), text::no_clue()));
    } else if let Some(row) = row {
        rows.push(pegs(text::row_heading(), row, text::not_checked()));
    }
    let headings = line(rules::row_heading(), &|hole| text::hole_heading(hole + 1), text::clue_heading());
    AccessibleBoard { caption, headings, rows }
}
