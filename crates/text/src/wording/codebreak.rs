//! The wording of Codebreak.

use tinygames_coach::{
    Coach,
    games::codebreak::{Account, Cause, CodebreakCoach, Fault, Reason},
    goal::Term,
};
use tinygames_core::{
    Codebreak, Summary,
    codebreak::{Code, Illegal, Impossible, View},
};

use crate::{
    Decimal, Explained, Message, Worded, codebreak as words, codebreak_coach as coach,
    codebreak_course as course, codebreak_position as position, codebreak_themes as themes,
};

/// Among this few codes, the chance of winning at once says more of a guess than the codes that it leaves.
const FEW_CODES: usize = 6;

/// The name of a colour, from 1.
pub fn colour(colour: u8) -> Message {
    words::colour(colour)
}

/// As [`Explained::reason`], for a board that labels the guess in its own way.
pub fn labelled_reason(label: Message, reason: &Reason) -> Message {
    let Reason { possible, fits, most_left, lost, to_go, exact, .. } = *reason;
    if possible == 1 {
        coach::only_code(label)
    } else if lost > 0 {
        let chance = 100.0 * (possible - lost) as f64 / possible as f64;
        // Rounding must not make it look hopeless, or certain.
        let shown = match chance {
            ..1.0 => 1.0,
            _ => chance.min(99.0),
        };
        coach::short_of_tries(label, possible - lost, possible, chance < 1.0, Decimal::new(shown, 0))
    } else if most_left == 1 {
        coach::decisive(label, fits, possible)
    } else {
        coach::narrows(
            label,
            fits,
            most_left,
            possible,
            exact,
            Decimal::new(to_go, if exact { 2 } else { 1 }),
        )
    }
}

/// What the best guess does, to follow what is wrong with the one played.
fn remedy(view: &View, fault: &Fault) -> Message {
    let (Fault { best, possible, .. }, code) = (*fault, fault.best.code.to_string());
    let is_last_try = view.guesses.len() + 1 == view.options.tries();
    match possible {
        1 => coach::best_is_only(&code),
        _ if best.fits && (possible <= FEW_CODES || is_last_try) => coach::best_may_win(&code, possible),
        _ => coach::best_narrows(&code, best.fits, best.most_left, possible),
    }
}

/// That a guess cannot be the code, because of the row at this place.
fn ignored(view: &View, guess: Code, place: usize) -> Message {
    let row = view.guesses[place];
    let [earned, would] = [row.clue(), guess.clue(&row.code)].map(|clue| words::clue(clue.black, clue.white));
    coach::why_ignored(&guess.to_string(), place + 1, &row.code.to_string(), earned, would)
}

impl Worded for Codebreak {
    standard_words!(words);

    fn refusal(illegal: &Illegal) -> Message {
        match *illegal {
            Illegal::WrongLength { given, pegs } => words::wrong_length(pegs, given),
            Illegal::NoSuchColour { colour, colours } => words::no_such_colour(colour, colours),
        }
    }

    fn impossible(fault: &Impossible) -> Message {
        use Impossible::*;
        match fault {
            Common(fault) => (*fault).into(),
            TooManyGuesses { tries, .. } => position::too_many_guesses(*tries),
            NotAGuess { cause, .. } => Self::refusal(cause),
            NoSuchClue { row, guess } => position::no_such_clue(guess.black, guess.white, row + 1),
            Contradiction { rows } => {
                position::contradiction(rows.iter().map(|row| Message::number(row + 1)).collect())
            }
            PlayAfterCrack { row } => position::play_after_crack(row + 1),
            TooManyCracked { codes, .. } => position::too_many_cracked(*codes),
            WrongSecret(_) => position::wrong_secret(),
            NoTryLeft => position::no_try_left(),
            NotOver => position::not_over(),
        }
    }

    fn summary(summary: Summary) -> Message {
        words::summary(summary.count, summary.tally.amount)
    }
}

impl Explained for Codebreak {
    const PRAISE: [f64; 4] = [0.1, 0.5, 1.6, 3.5];

    fn label(_: &View, code: Code) -> Message {
        coach::guess(&code.to_string())
    }

    fn reason(view: &View, reason: &Reason) -> Message {
        labelled_reason(Self::label(view, reason.best), reason)
    }

    fn why(view: &View, fault: &Fault) -> Message {
        let Fault { played, best, possible, exact, cause } = *fault;
        let [guess, better] = [played, best].map(|trial| trial.code.to_string());
        let is_test = cause == Cause::NoTest;
        match cause {
            Cause::IgnoredClue { row } => ignored(view, played.code, row).then(remedy(view, fault)),
            Cause::NothingNew => coach::why_nothing_new(&guess).then(remedy(view, fault)),
            Cause::LastTries => coach::why_last_tries(
                &guess,
                played.in_time,
                possible,
                &better,
                best.in_time,
                best.in_time == possible,
            ),
            _ if played.most_left > best.most_left => {
                coach::why_leaves_more(&guess, played.most_left, possible, &better, is_test, best.most_left)
            }
            _ => {
                // The difference of the two is the cost, as it is shown.
                let [quick, cost] = [best.to_go, played.to_go - best.to_go]
                    .map(|guesses| CodebreakCoach::SHOWN.rounded(guesses));
                coach::why_slower(
                    &guess,
                    exact,
                    Decimal::new(quick + cost, 2),
                    &better,
                    is_test,
                    Decimal::new(quick, 2),
                )
            }
        }
    }

    fn theme(id: &str) -> Message {
        themes::name(id)
    }

    fn tip(id: &str) -> Message {
        themes::tip(id)
    }

    chapter_words!(course);

    fn term(term: &Term) -> Message {
        course::term(&term.name, term.number)
    }

    /// Of the rows that rule the guess out, it names the latest.
    fn breach(view: &View, code: Code, _: &Term, _: bool) -> Message {
        let row = view.guesses.iter().rposition(|row| !row.allows(&code));
        row.map(|row| ignored(view, code, row)).unwrap_or_default()
    }

    fn account(account: &Account) -> Message {
        let Account { baseline, luck, cost, flawless, guesses, codes, lost, unfinished, exact } = *account;
        if codes == 0 {
            return coach::nothing_cracked();
        }
        let fortune = match luck {
            0 => "even",
            1.. => "good",
            _ => "bad",
        };
        let play = match cost {
            _ if flawless => "flawless",
            0 => "slight",
            _ => "costly",
        };
        let [baseline, luck, cost] =
            [baseline, luck.abs(), cost].map(|tenths| Decimal::new(tenths as f64 / 10.0, 1));
        coach::expectation(exact, baseline, codes)
            .then(coach::account(exact, fortune, luck, play, cost, guesses, lost, guesses + i64::from(lost)))
            .then(if unfinished { coach::unfinished() } else { Message::default() })
    }

    fn measure() -> Message {
        coach::measure()
    }

    fn unit() -> Message {
        coach::unit()
    }

    fn amount(hedge: &str, amount: Decimal) -> Message {
        coach::amount(hedge, amount)
    }
}
