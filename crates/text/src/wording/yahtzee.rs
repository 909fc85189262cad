//! The wording of Yahtzee.

use tinygames_coach::games::yahtzee::{Account, Fault, Margin, Purpose, Reason};
use tinygames_core::{
    Preset, Summary, Yahtzee,
    options::Spec,
    yahtzee::{Category, Dice, Hold, Illegal, Move, View},
};

use crate::{
    Decimal, Explained, Message, Worded, yahtzee as words, yahtzee_coach as coach, yahtzee_themes as themes,
};

/// The name of a box: `Full house`.
pub fn category(category: Category) -> Message {
    words::category(category.name())
}

/// The dice that a hold keeps: `2-3-4-5`, `the fives`, `the 6`. `None` if it keeps none.
fn kept(dice: &Dice, hold: Hold) -> Option<Message> {
    let places = || dice.iter().map(|die| die.pips()).zip(hold.0);
    let mut faces: Vec<u8> = places().filter(|&(_, held)| held).map(|(face, _)| face).collect();
    faces.sort_unstable();
    let first = *faces.first()?;
    let all_of_a_face = places().all(|(face, held)| held == (face == first));
    Some(match (faces.len(), all_of_a_face) {
        (1, alone) => coach::one_die(alone, first),
        (_, true) => coach::all_of_a_face(first),
        _ => Message::verbatim(faces.iter().map(u8::to_string).collect::<Vec<_>>().join("-")),
    })
}

/// A move as a command, or else as the noun that another move is compared with.
fn phrase(view: &View, mv: Move, command: bool) -> Message {
    match (mv, view.rolled()) {
        (Move::Reroll(hold), Some(dice)) => {
            kept(&dice, hold).map_or_else(|| coach::roll_all(command), |kept| coach::keep(command, kept))
        }
        (Move::Score(chosen), Some(dice)) => match view.score_card().offer(&dice, chosen) {
            Ok(points) => coach::score(command, points, category(chosen)),
            Err(_) => category(chosen),
        },
        _ => words::roll(),
    }
}

impl Worded for Yahtzee {
    fn refusal(illegal: &Illegal) -> Message {
        match *illegal {
            Illegal::NotRolled => words::not_rolled(),
            Illegal::AlreadyRolled => words::already_rolled(),
            Illegal::NoRollLeft => words::no_roll_left(),
            Illegal::AllHeld => words::all_held(),
            Illegal::Filled(filled) => words::box_filled(category(filled)),
            Illegal::JokerForced(open) => words::joker_forced(category(open)),
            Illegal::JokerGoesLow => words::joker_goes_low(),
        }
    }

    fn summary(summary: Summary) -> Message {
        words::summary(summary.count, summary.tally.amount > 0)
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

    fn option_value(spec: &Spec, value: u32) -> Message {
        spec.word(value).map_or_else(|| Message::number(value), words::option_word)
    }

    fn option_change(spec: &Spec, value: Message) -> Message {
        words::option_change(spec.name, value)
    }

    fn figure_label() -> Message {
        words::figure_label()
    }
}

impl Explained for Yahtzee {
    fn label(view: &View, mv: Move) -> Message {
        phrase(view, mv, true)
    }

    fn reason(view: &View, reason: &Reason) -> Message {
        let (purpose, aim, figure) = match reason.purpose {
            None => ("none", Message::default(), Decimal::new(0.0, 0)),
            Some(Purpose::Bonus(points)) => ("bonus", Message::default(), Decimal::new(points.into(), 0)),
            Some(Purpose::Mean { category: aim, mean }) => ("mean", category(aim), Decimal::new(mean, 0)),
            Some(Purpose::Goal { category, count, chance }) => {
                let goal = match category.face() {
                    Some(face) => coach::upper_goal(count, face.pips()),
                    None => coach::lower_goal(category.name()),
                };
                ("goal", goal, Decimal::new(100.0 * chance, if chance < 0.0095 { 2 } else { 0 }))
            }
        };
        let (margin, other, points) = match reason.margin {
            Margin::Opening(score) => ("opening", reason.best, score),
            Margin::OnlyMove => ("only", reason.best, 0.0),
            Margin::Level(other) => ("level", other, 0.0),
            Margin::Ahead(other, lead) => (if lead < 0.005 { "hair" } else { "ahead" }, other, lead),
        };
        let points = Decimal::new(points, if points < 0.095 { 2 } else { 1 });
        let (best, other) = (phrase(view, reason.best, true), phrase(view, other, false));
        coach::reason(best, purpose, aim, figure, figure, margin, other, points)
    }

    fn why(view: &View, fault: &Fault) -> Message {
        coach::why(Self::label(view, fault.played), Self::label(view, fault.best))
    }

    fn theme(id: &str) -> Message {
        themes::name(id)
    }

    fn account(account: &Account) -> Message {
        let Account { baseline, luck, cost, flawless, over } = *account;
        coach::expectation(baseline).then(coach::account(over, luck < 0, luck.abs(), cost, flawless))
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
