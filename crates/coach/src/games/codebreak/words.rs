//! Guesses, reasons and accounts in words.

use tinygames_core::{
    codebreak::{COLOURS, Code, View},
    counted,
};

use crate::review::Totals;

/// The initials on the pegs, and the digits that place them: `RRYG (1123)`.
pub fn code(code: Code) -> String {
    let initials: String = code.pegs().iter().map(|&colour| &COLOURS[usize::from(colour - 1)][..1]).collect();
    format!("{initials} ({code})")
}

/// What a guess does with the codes still possible.
pub struct Effect {
    pub possible: usize,
    /// Whether it is one of them.
    pub fits: bool,
    /// The most that a clue can leave.
    pub most_left: usize,
    /// How many the tries left will not be enough for.
    pub lost: usize,
}

/// Why a guess is best. `to_go` is the mean number of guesses from here, itself included.
pub fn reason(effect: &Effect, to_go: f64, exact: bool) -> String {
    let &Effect { possible, fits, most_left, lost } = effect;
    let about = if exact { "" } else { "about " };
    if possible == 1 {
        "the only code that fits every clue".to_owned()
    } else if lost > 0 {
        let chance = 100.0 * (possible - lost) as f64 / possible as f64;
        let chance = if chance < 1.0 { "under 1".to_owned() } else { format!("{:.0}", chance.min(99.0)) };
        format!(
            "tries are short, and this cracks {} of the {possible} codes left in time ({chance}%)",
            possible - lost
        )
    } else if most_left == 1 && fits {
        format!("1 chance in {possible} now, and any other clue gives the code away")
    } else if most_left == 1 {
        format!("it cannot be the code, but its clue tells all {possible} that fit apart")
    } else {
        let though = if fits { "" } else { "it cannot be the code, but " };
        let to_go = format!("{about}{to_go:.*}", if exact { 2 } else { 1 });
        format!(
            "{though}leaves at most {most_left} of {possible} codes, with {to_go} guesses to go on average"
        )
    }
}

/// Luck and skill over the cracked codes.
pub fn account(totals: &Totals, exact: bool, end: &View) -> String {
    if end.cracked == 0 {
        return "No code was cracked, so there is nothing to add up yet.".to_owned();
    }
    let (who, about) = if exact { ("Perfect play", "") } else { ("The coach", "about ") };
    let codes =
        if end.cracked == 1 { "a code".to_owned() } else { counted(end.cracked.into(), "code", "codes") };
    let luck = match totals.luck {
        luck if luck.abs() < 0.05 => "Luck was even".to_owned(),
        luck if luck > 0.0 => format!("Luck saved you {about}{luck:.1}"),
        luck => format!("Bad luck added {about}{:.1}", -luck),
    };
    let cost = match totals.mistakes {
        0.0 => "nothing".to_owned(),
        cost if cost < 0.05 => "next to nothing".to_owned(),
        cost => format!("{about}{cost:.1}"),
    };
    format!(
        "{who} averages {about}{:.1} guesses for {codes}. {luck} and your choices cost {cost}.",
        totals.baseline
    )
}
