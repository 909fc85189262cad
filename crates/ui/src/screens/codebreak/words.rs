//! What Codebreak says about pegs, clues and the codes that are left.

use tinygames_core::{
    codebreak::{self, COLOURS, Clue, Code, Guess, View},
    counted,
};

use super::row::Row;
use crate::{Sheet, scene::Table};

/// Nobody reads more codes than this, and the largest board has 32,768.
const LONGEST_LIST: usize = 300;

pub(super) fn name(colour: u8) -> &'static str {
    COLOURS[usize::from(colour - 1)]
}

pub(super) fn initial(colour: u8) -> &'static str {
    name(colour).get(..1).unwrap_or_default()
}

fn spell(code: &Code, word: fn(u8) -> &'static str) -> String {
    let mut text = String::new();
    for &colour in code.pegs() {
        text += word(colour);
        text += " ";
    }
    text.pop();
    text
}

pub(super) fn names(code: &Code) -> String {
    spell(code, name)
}

pub(super) fn clue(Clue { black, white }: Clue) -> String {
    format!("{black} black, {white} white")
}

pub(super) fn guesses(count: usize) -> String {
    counted(count as u64, "guess", "guesses")
}

pub(super) fn possible(view: &View) -> String {
    counted(view.possible.into(), "possible code", "possible codes")
}

pub(super) fn hole(row: &Row, hole: usize) -> String {
    format!("Hole {}: {}", hole + 1, row.colour(hole).map_or("empty", name))
}

/// The last clue in plain words, and the tries left.
pub(super) fn progress(last: &Guess, tries_left: usize) -> String {
    let found = match (last.black, last.white) {
        (0, 0) => "None of those colours is in the code".to_owned(),
        (black, 0) => format!("{black} in the right place"),
        (0, white) => format!("{white} of a right colour in a wrong place"),
        (black, white) => format!("{black} in the right place, {white} more in a wrong place"),
    };
    match tries_left {
        1 => format!("{found}. Last try!"),
        _ => format!("{found}. {tries_left} tries left."),
    }
}

/// Whether `row`, or without one the last guess, could have been the code. If not, also gives the first
/// guess whose clue rules it out.
pub(super) fn fit(row: Option<Code>, guesses: &[Guess]) -> (String, Option<usize>) {
    let (subject, code, earlier) = match (row, guesses) {
        (Some(code), [_, ..]) => ("Your row".to_owned(), code, guesses),
        (None, [earlier @ .., last]) if !earlier.is_empty() => {
            (format!("Guess {}", guesses.len()), last.code, earlier)
        }
        (_, []) => return ("There is no clue yet, so every code fits.".to_owned(), None),
        (None, _) => return ("Fill the row to test it against the first clue.".to_owned(), None),
    };
    let broken = earlier.iter().position(|guess| !guess.allows(&code));
    let said = match broken {
        Some(index) => format!(
            "{subject} contradicts clue {}: it would give {}, not {}.",
            index + 1,
            clue(code.clue(&earlier[index].code)),
            clue(earlier[index].clue())
        ),
        None => format!("{subject} fits every earlier clue."),
    };
    (said, broken)
}

pub(super) fn list(view: &View) -> Sheet {
    let codes = codebreak::possible(&view.options, &view.guesses).take(LONGEST_LIST);
    let mut note = "Each fits every clue so far. A letter is a colour's initial.".to_owned();
    if view.possible as usize > LONGEST_LIST {
        note += &format!(" Only the first {LONGEST_LIST} are listed.");
    }
    Sheet { title: possible(view), note, items: codes.map(|code| spell(&code, initial)).collect() }
}

/// The guesses, then the row being built or the secret.
pub(super) fn table(view: &View, guesses: &[Guess], row: Option<&Row>, caption: String) -> Table {
    let holes = view.options.pegs();
    let line = |heading: String, cell: &dyn Fn(usize) -> String, last: String| {
        let mut cells = vec![heading];
        for hole in 0..holes {
            cells.push(cell(hole));
        }
        cells.push(last);
        cells
    };
    let pegs = |heading, row: &Row, last| {
        line(heading, &|hole| row.colour(hole).map_or("empty", name).to_owned(), last)
    };
    let mut rows = Vec::new();
    for (index, guess) in guesses.iter().enumerate() {
        rows.push(pegs(format!("Guess {}", index + 1), &Row::of(&guess.code), clue(guess.clue())));
    }
    if let Some(secret) = &view.secret {
        rows.push(pegs("The code".to_owned(), &Row::of(secret), "none".to_owned()));
    } else if let Some(row) = row {
        rows.push(pegs("Your row".to_owned(), row, "not checked".to_owned()));
    }
    let headings = line("Row".to_owned(), &|hole| format!("Hole {}", hole + 1), "Clue".to_owned());
    Table { caption, headings, rows }
}
