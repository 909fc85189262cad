//! What no run of Codebreak could show.

use thiserror::Error;

use super::{Code, Codebreak, Guess, Illegal, View, possible};
use crate::{
    Ending, Impossibility, Options,
    position::{CommonFault, Field},
};

/// Why a position or a clue could not be. Rows are counted from 0, and a clue that is given is the last row.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Impossible {
    #[error("{0}")]
    Common(CommonFault),
    #[error("it has {made} guesses, but a code has {tries} tries")]
    TooManyGuesses { made: usize, tries: usize },
    #[error("guess {} is {code}, but {cause}", row + 1)]
    NotAGuess { row: usize, code: Code, cause: Illegal },
    /// The row is impossible by itself.
    #[error("no code gives {} black and {} white to guess {} ({})", guess.black, guess.white, row + 1, guess.code)]
    NoSuchClue { row: usize, guess: Guess },
    /// No code fits all these rows, and without any one of them some code would fit the rest.
    #[error("the clues of guesses {} contradict each other: no code fits them all", numbered(rows))]
    Contradiction { rows: Vec<usize> },
    #[error("guess {} cracked the code, but play at that code goes on", row + 1)]
    PlayAfterCrack { row: usize },
    #[error("cracked is {cracked}, but the run ends at {codes}")]
    TooManyCracked { cracked: u32, codes: u32 },
    #[error("the secret {0} is no code that fits the clues")]
    WrongSecret(Code),
    #[error("over is false, but no try is left")]
    NoTryLeft,
    #[error("over is true, but the code is not cracked and tries are left")]
    NotOver,
}

fn numbered(rows: &[usize]) -> String {
    let mut numbers: Vec<_> = rows.iter().map(|row| (row + 1).to_string()).collect();
    let last = numbers.pop().unwrap_or_default();
    format!("{} and {last}", numbers.join(", "))
}

impl Impossibility for Impossible {
    fn fields(&self) -> Vec<Field> {
        let in_row = |row: &usize| Field::at("guesses", &[*row]);
        vec![match self {
            Self::Common(fault) => fault.field(),
            Self::TooManyGuesses { .. } => Field::whole("guesses"),
            Self::NotAGuess { row, .. } | Self::NoSuchClue { row, .. } | Self::PlayAfterCrack { row } => {
                in_row(row)
            }
            Self::Contradiction { rows } => return rows.iter().map(in_row).collect(),
            Self::TooManyCracked { .. } => Field::whole("cracked"),
            Self::WrongSecret(_) => Field::whole("secret"),
            Self::NoTryLeft | Self::NotOver => Field::whole("over"),
        }]
    }
}

/// The view's own count of the possible codes is not read.
pub(super) fn faults(view: &View) -> Vec<Impossible> {
    let View { options, ref guesses, cracked, over, .. } = *view;
    let (made, tries) = (guesses.len(), options.tries());
    if made > tries {
        return vec![Impossible::TooManyGuesses { made, tries }];
    }
    let mut faults = row_faults(&options, guesses);
    let fits = |code: &Code| options.check(code).is_ok() && guesses.iter().all(|guess| guess.allows(code));
    faults
        .extend(view.secret.filter(|secret| faults.is_empty() && !fits(secret)).map(Impossible::WrongSecret));
    let crack = guesses.iter().position(Guess::cracks);
    faults.extend(crack.filter(|row| row + 1 < made || !over).map(|row| Impossible::PlayAfterCrack { row }));
    if let Some(codes) = options.codes().filter(|&codes| cracked > codes || cracked == codes && !over) {
        faults.push(Impossible::TooManyCracked { cracked, codes });
    }
    faults.extend(
        CommonFault::all(over, view.ending, view.score, ("cracked", cracked))
            .into_iter()
            .map(Impossible::Common),
    );
    if !over && made == tries {
        faults.push(Impossible::NoTryLeft);
    }
    if over && made < tries && crack.is_none() && view.ending != Some(Ending::MoveLimit) {
        faults.push(Impossible::NotOver);
    }
    faults
}

/// Each row that is impossible by itself, and then some of the others that contradict each other.
pub(super) fn row_faults(options: &Options<Codebreak>, guesses: &[Guess]) -> Vec<Impossible> {
    let is_solvable = |rows: &[usize]| {
        let chosen: Vec<_> = rows.iter().map(|&row| guesses[row]).collect();
        possible(options, &chosen).next().is_some()
    };
    let (mut faults, mut rows) = (Vec::new(), Vec::new());
    for (row, &guess) in guesses.iter().enumerate() {
        match options.check(&guess.code) {
            Err(cause) => faults.push(Impossible::NotAGuess { row, code: guess.code, cause }),
            Ok(()) => rows.push(row),
        }
    }
    if is_solvable(&rows) {
        return faults;
    }
    let (mut rows, alone): (Vec<_>, Vec<_>) = rows.into_iter().partition(|&row| is_solvable(&[row]));
    faults.extend(alone.into_iter().map(|row| Impossible::NoSuchClue { row, guess: guesses[row] }));
    if !is_solvable(&rows) {
        // Later rows are let go first, so those named end where the clues first went wrong.
        for place in (0..rows.len()).rev() {
            let row = rows.remove(place);
            if is_solvable(&rows) {
                rows.insert(place, row);
            }
        }
        faults.push(Impossible::Contradiction { rows });
    }
    faults
}
