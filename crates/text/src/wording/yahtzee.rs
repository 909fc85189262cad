//! The wording of Yahtzee.

use tinygames_coach::{
    games::yahtzee::{Account, Cause, Fault, Margin, Need, Purpose, Reason},
    goal::Term,
};
use tinygames_core::{
    Summary, Yahtzee,
    options::Spec,
    yahtzee::{Category, Dice, Hold, Illegal, Impossible, Move, ROLLS, Rules, View},
};

use crate::{
    Decimal, Explained, Message, Worded, chance, yahtzee as words, yahtzee_coach as coach,
    yahtzee_course as course, yahtzee_position as position, yahtzee_themes as themes,
};

/// A box as the messages know it. That for five alike goes by the name of the game.
pub fn key(rules: Rules, category: Category) -> &'static str {
    if (rules, category) == (Rules::Yatzy, Category::Yahtzee) { rules.name() } else { category.name() }
}

/// The name of a box: `Full house`.
pub fn category(rules: Rules, category: Category) -> Message {
    words::category(key(rules, category))
}

/// The faces that a hold keeps, lowest first.
fn faces(dice: &Dice, hold: Hold) -> Vec<u8> {
    let mut faces: Vec<u8> =
        dice.iter().zip(hold.0).filter(|&(_, held)| held).map(|(die, _)| die.pips()).collect();
    faces.sort_unstable();
    faces
}

fn digits(faces: &[u8]) -> Message {
    Message::verbatim(faces.iter().map(u8::to_string).collect::<Vec<_>>().join("-"))
}

/// The dice that a hold keeps: `2-3-4-5`, `the fives`, `the 6`. `None` if it keeps none.
fn kept(dice: &Dice, hold: Hold) -> Option<Message> {
    let faces = faces(dice, hold);
    let first = *faces.first()?;
    let all_of_a_face = dice.iter().zip(hold.0).all(|(die, held)| held == (die.pips() == first));
    Some(match (faces.len(), all_of_a_face) {
        (1, alone) => coach::one_die(alone, first),
        (_, true) => coach::all_of_a_face(first),
        _ => digits(&faces),
    })
}

/// A move in a `form`: `command`, `subject` or `noun`.
fn phrase(view: &View, mv: Move, form: &str) -> Message {
    match (mv, view.rolled()) {
        (Move::Reroll(hold), Some(dice)) => {
            kept(&dice, hold).map_or_else(|| coach::roll_all(form), |kept| coach::keep(form, kept))
        }
        (Move::Score(chosen), Some(dice)) => match view.score_card().offer(&dice, chosen) {
            Ok(points) => coach::score(form, points, category(view.options.rules(), chosen)),
            Err(_) => category(view.options.rules(), chosen),
        },
        _ => words::roll(),
    }
}

/// The best move, as a noun. Beside `6-6-6`, `the sixes` would seem to be the same dice, so it is `6-6-6-6`.
fn better(view: &View, fault: &Fault) -> Message {
    if let (Move::Reroll(played), Move::Reroll(best), Some(dice)) = (fault.played, fault.best, view.rolled())
    {
        let [played, best] = [played, best].map(|hold| faces(&dice, hold));
        if best.len() > 1 && best.iter().any(|face| played.contains(face)) {
            return coach::keep("noun", digits(&best));
        }
    }
    phrase(view, fault.best, "noun")
}

impl Worded for Yahtzee {
    standard_words!(words);

    fn refusal(illegal: &Illegal) -> Message {
        match *illegal {
            Illegal::NotRolled => words::not_rolled(),
            Illegal::AlreadyRolled => words::already_rolled(),
            Illegal::NoRollLeft => words::no_roll_left(),
            Illegal::AllHeld => words::all_held(),
            Illegal::Filled(filled, rules) => words::box_filled(category(rules, filled)),
            Illegal::OnlyInYatzy(absent) => words::only_in_yatzy(category(Rules::Yatzy, absent)),
            Illegal::JokerForced(open) => words::joker_forced(category(Rules::Official, open)),
            Illegal::JokerGoesLow => words::joker_goes_low(),
        }
    }

    fn impossible(fault: &Impossible) -> Message {
        use Impossible::*;
        match *fault {
            CannotHold { category, points, rules } => {
                position::cannot_hold(points, self::category(rules, category))
            }
            OnlyInYatzy(absent) => words::only_in_yatzy(category(Rules::Yatzy, absent)),
            YahtzeeBonus(bonus) => position::wrong_yahtzee_bonus(bonus),
            UpperBonus { bonus, upper } => position::wrong_upper_bonus(upper, bonus),
            DiceCount(_) => position::dice_count(),
            Over { over } => position::wrong_end(over),
            TooManyRolls(_) => position::too_many_rolls(),
            RollsLeft { left } => position::wrong_rolls_left(left == ROLLS),
            KeptDieChanged { place, kept, .. } => position::kept_die_changed(place + 1, kept.pips()),
            Skipped(_) => position::wrong_skip(),
        }
    }

    fn summary(summary: Summary) -> Message {
        words::summary(summary.count, summary.tally.amount > 0)
    }

    fn option_value(spec: &Spec, value: u32) -> Message {
        spec.word(value).map_or_else(|| Message::number(value), words::option_word)
    }

    fn option_choice(spec: &Spec, value: u32) -> Message {
        spec.word(value).map_or_else(|| Message::number(value), words::option_choice)
    }
}

impl Explained for Yahtzee {
    const PRAISE: [f64; 4] = [0.15, 0.5, 1.2, 2.5];

    fn label(view: &View, mv: Move) -> Message {
        phrase(view, mv, "command")
    }

    fn need(view: &View, rivals: &[View]) -> Message {
        Need::of(view, rivals).map_or_else(Message::default, |need| {
            coach::need(need.points, need.only.map_or("none", |only| key(view.options.rules(), only)))
        })
    }

    fn reason(view: &View, reason: &Reason) -> Message {
        let (purpose, aim, figure) = match reason.purpose {
            None => ("none", Message::default(), Decimal::new(0.0, 0)),
            Some(Purpose::Bonus(points)) => ("bonus", Message::default(), Decimal::new(points.into(), 0)),
            Some(Purpose::Mean { category: aim, mean }) => {
                ("mean", category(view.options.rules(), aim), Decimal::new(mean, 0))
            }
            Some(Purpose::Goal { category, count, chance }) => {
                let goal = match category.face() {
                    Some(face) => coach::upper_goal(count, face.pips()),
                    None => coach::lower_goal(key(view.options.rules(), category)),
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
        let (best, other) = (phrase(view, reason.best, "command"), phrase(view, other, "noun"));
        coach::reason(best, purpose, aim, figure, figure, margin, other, points)
    }

    fn why(view: &View, fault: &Fault) -> Message {
        let (played, best) = (phrase(view, fault.played, "subject"), better(view, fault));
        match fault.cause {
            Cause::Bonus([low, high]) => {
                coach::why_bonus(played, chance(low), low == 0.0, best, chance(high), high == 1.0)
            }
            Cause::Goal(goal, [low, high]) => {
                let goal = coach::lower_goal(key(view.options.rules(), goal));
                coach::why_goal(played, goal, chance(low), low == 0.0, best, chance(high), high == 1.0)
            }
            Cause::Points { now, later, bonuses } => {
                let rolls = [fault.played, fault.best].map(|mv| matches!(mv, Move::Reroll(_)));
                let is_mean = rolls.contains(&true);
                // In tenths, so that the two figures come to the cost as it is shown.
                let [now, cost] = [now, now + later].map(|points| (10.0 * points).round() as i32);
                let later = cost - now;
                let flaw = match rolls[0] {
                    false if later > now => "box",
                    true if now <= 0 => "later",
                    _ => "now",
                };
                let way = |tenths: i32| ["less", "same", "more"][(tenths.signum() + 1) as usize];
                let shown = |tenths: i32, places| Decimal::new(f64::from(tenths.abs()) / 10.0, places);
                coach::why_points(
                    played,
                    flaw,
                    best,
                    way(now),
                    shown(now, is_mean.into()),
                    is_mean,
                    bonuses,
                    way(later),
                    shown(later, 1),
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
        course::term(&term.name, term.number, words::category(&term.name))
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
