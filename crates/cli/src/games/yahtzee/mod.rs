//! Yahtzee: the card and the dice.

mod reading;

use tinygames_core::{
    Yahtzee, counted,
    yahtzee::{Category, Die, Event, Move, ROLLS, Rules, UPPER_TARGET, View},
};
use tinygames_text::wording::yahtzee::category as label;

use super::{Playable, Unread};
use crate::{adviser::Adviser, coaching, paint};

/// A box: its short name, its name, and what is written or on offer there.
fn entry(view: &View, category: Category) -> String {
    let short = paint::dim(format!("{:2}", reading::short_name(category)));
    let name = format!("{:16}", label(view.options.rules(), category));
    let (name, points) = match (view.card[category], view.previews[category]) {
        (Some(points), _) => (paint::dim(name), format!("{points:>5} ")),
        (None, Some(0)) => (name, paint::dim("   (0)")),
        (None, Some(points)) => (name, paint::good(format!("{:>6}", format!("({points})")))),
        (None, None) => (name, paint::dim("    . ")),
    };
    format!("{short} {name}{points}")
}

/// The upper section beside the lower, so that card and dice fit a terminal of 24 lines.
fn card(view: &View) -> Vec<String> {
    let bonus = |name: String, points: u32| format!("   {name:16}{points:>5} ");
    let (upper, lower) = view.options.rules().boxes().split_at(Die::ALL.len());
    let progress = format!("Bonus ({}/{UPPER_TARGET})", view.score_card().upper());
    let left = upper.iter().map(|&category| entry(view, category)).chain([bonus(progress, view.upper_bonus)]);
    let left = left.chain(std::iter::repeat(" ".repeat(25)));
    let wall = paint::dim("│");
    let mut rows: Vec<_> =
        left.zip(lower).map(|(left, &right)| format!("{left} {wall} {}", entry(view, right))).collect();
    if view.options.rules() == Rules::Official {
        rows.push(format!("{:25} {wall} {}", "", bonus("Yahtzee bonus".to_owned(), view.yahtzee_bonus)));
    }
    rows
}

/// The dice side by side, each with its number beneath.
fn dice(view: &View) -> Vec<String> {
    const PIPS: [[&str; 3]; 6] = [
        ["     ", "  ●  ", "     "],
        ["●    ", "     ", "    ●"],
        ["●    ", "  ●  ", "    ●"],
        ["●   ●", "     ", "●   ●"],
        ["●   ●", "  ●  ", "●   ●"],
        ["●   ●", "●   ●", "●   ●"],
    ];
    let across = |part: &dyn Fn(Die, bool) -> String| {
        view.dice.iter().zip(view.held.0).map(|(&die, held)| part(die, held)).collect::<Vec<_>>().join(" ")
    };
    let mut rows = vec![across(&|_, _| "╭───────╮".to_owned())];
    rows.extend((0..3).map(|row| across(&|die, _| format!("│ {} │", PIPS[die.index()][row]))));
    rows.push(across(&|_, _| "╰───────╯".to_owned()));
    rows.push(across(&|die, held| match held {
        true => format!("  {} {} ", paint::bold(die.pips()), paint::dim("kept")),
        false => paint::bold(format!("{:^9}", die.pips())),
    }));
    rows
}

impl Playable for Yahtzee {
    const ABOUT: &str = "Roll five dice, fill a card of boxes";
    const NUDGE: &str = "Type roll, then keep 2 3 4, or a box: chance.";
    const HELP: &str = "\
Each turn, roll up to three times and then fill a box. Brackets show what the
dice would score. 63 in the upper boxes earns 35 more, or in Yatzy 50.

Moves, one a line:
  roll        a turn's first roll; r or an empty line does too
  keep 2 3 3  keep the dice that show these, and roll the rest; or just 233
  keep fives  keep every 5
  roll 1 6    roll the dice that show these, and keep the rest; or roll all
  10100       keep by place: here the first die and the third
  full house  fill a box, by its name, the start of it, or its short name: fh";

    fn adviser() -> Box<dyn Adviser<Self>> {
        coaching::adviser()
    }

    fn draw(view: &View) -> String {
        let mut lines = card(view);
        if !view.dice.is_empty() {
            lines.extend(dice(view));
        }
        let (turn, turns) = (view.score_card().filled() + 1, view.options.rules().boxes().len());
        let rolls = counted(view.rolls_left.into(), "roll", "rolls");
        lines.push(match view.over {
            true => format!("Score {}.", view.score),
            false => format!("Score {}, turn {turn} of {turns}, {rolls} left.", view.score),
        });
        lines.join("\n")
    }

    fn read(view: &View, line: &str) -> Result<Move, Unread> {
        reading::read(view, line)
    }

    fn narrate(view: &View, events: &[Event]) -> Vec<String> {
        let remarks = |event: &Event| match *event {
            Event::Scored { category, points } => {
                Some(format!("{points} in {}.", label(view.options.rules(), category)))
            }
            Event::UpperBonus { points } => Some(paint::good(format!("The upper bonus: +{points}!"))),
            Event::YahtzeeBonus { points } => Some(paint::good(format!("Another Yahtzee: +{points}!"))),
            Event::Rolled { .. } | Event::Over { .. } => None,
        };
        events.iter().filter_map(remarks).collect()
    }

    fn cue(view: &View) -> Option<String> {
        let is_joker = view.rolled().is_some_and(|dice| view.score_card().is_joker(&dice));
        let cue = match view.rolls_left {
            ROLLS => "Press Enter to roll.",
            0 => "Name a box.",
            _ => "Name a box, or type the faces to keep, or roll all.",
        };
        Some(if is_joker { paint::good(format!("A joker! {cue}")) } else { paint::dim(cue) })
    }
}
