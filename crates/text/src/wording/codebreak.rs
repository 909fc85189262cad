//! The wording of Codebreak.

use tinygames_coach::{
    games::codebreak::{Account, Fault, Reason},
    review::Totals,
};
use tinygames_core::{
    Codebreak, Preset, Summary,
    codebreak::{Code, Illegal, View},
    options::Spec,
};

use crate::{
    Decimal, Explained, Message, Worded, codebreak as words, codebreak_coach as coach,
    codebreak_themes as themes,
};

/// Less than this many guesses would be shown as none.
const SLIGHT: f64 = 0.05;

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

impl Worded for Codebreak {
    fn refusal(illegal: &Illegal) -> Message {
        match *illegal {
            Illegal::WrongLength { given, pegs } => words::wrong_length(pegs, given),
            Illegal::NoSuchColour { colour, colours } => words::no_such_colour(colour, colours),
        }
    }

    fn summary(summary: Summary) -> Message {
        words::summary(summary.count, summary.tally.amount)
    }

    fn preset_name(preset: &Preset) -> Message {
        words::preset_name(preset.key)
    }

    fn preset_note(preset: &Preset) -> Message {
        words::preset_note(preset.key)
    }

    fn option_label(spec: &Spec) -> Message {
        words::option_label(spec.name)
    }

    fn option_change(spec: &Spec, value: Message) -> Message {
        words::option_change(spec.name, value)
    }

    fn figure_label() -> Message {
        words::figure_label()
    }
}

impl Explained for Codebreak {
    fn label(_: &View, code: Code) -> Message {
        coach::guess(&code.to_string())
    }

    fn reason(view: &View, reason: &Reason) -> Message {
        labelled_reason(Self::label(view, reason.best), reason)
    }

    fn why(view: &View, fault: &Fault) -> Message {
        coach::why(Self::label(view, fault.played), Self::label(view, fault.best))
    }

    fn theme(id: &str) -> Message {
        themes::name(id)
    }

    fn account(account: &Account) -> Message {
        let Account { totals: Totals { baseline, luck, mistakes }, exact, cracked } = *account;
        if cracked == 0 {
            return coach::nothing_cracked();
        }
        let fortune = match luck {
            _ if luck.abs() < SLIGHT => "even",
            0.0.. => "good",
            _ => "bad",
        };
        let play = match mistakes {
            0.0 => "flawless",
            ..SLIGHT => "slight",
            _ => "costly",
        };
        let [baseline, luck, cost] = [baseline, luck.abs(), mistakes].map(|value| Decimal::new(value, 1));
        let account = if exact { coach::account } else { coach::estimated_account };
        coach::expectation(exact, baseline, cracked).then(account(fortune, luck, play, cost))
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
