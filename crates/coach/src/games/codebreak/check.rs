//! Refuses views that no run of Codebreak could show.

use tinygames_core::{Ending, codebreak::View};

use super::board::{Board, Id};
use crate::BadView;

/// The codes that fit every clue, if the view is possible. Its own count of them is not read.
pub fn possible(board: &Board, view: &View) -> Result<Vec<Id>, BadView> {
    let fail = |fault: String| Err(BadView(fault));
    let (made, tries) = (view.guesses.len(), view.options.tries());
    if made > tries {
        return fail(format!("it has {made} guesses, but a code has {tries} tries"));
    }
    let mut possible: Vec<Id> = board.ids().collect();
    for (number, row) in (1..).zip(&view.guesses) {
        if let Err(illegal) = view.options.check(&row.code) {
            return fail(format!("guess {number} is {}, but {illegal}", row.code));
        }
        board.narrow(&mut possible, row);
        if possible.is_empty() {
            let with = if number > 1 { " as well as the clues before it" } else { "" };
            let clue = format!("{} black and {} white", row.black, row.white);
            return fail(format!("no code gives {clue} to guess {number} ({}){with}", row.code));
        }
        if row.cracks() && (number < made || !view.over) {
            return fail(format!("guess {number} cracked the code, but play at that code goes on"));
        }
    }
    let cracked = view.guesses.last().is_some_and(|row| row.cracks());
    if !view.over && made == tries {
        return fail("over is false, but no try is left".to_owned());
    }
    if view.over && made < tries && !cracked && view.ending != Some(Ending::MoveLimit) {
        return fail("over is true, but the code is not cracked and tries are left".to_owned());
    }
    Ok(possible)
}
