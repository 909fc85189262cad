//! The wording of Chute.

use tinygames_coach::{
    Grade,
    games::chute::{Account, Effect, Fault, Flaw, Margin, Reason, lasting::curve, setting::Setting},
};
use tinygames_core::{
    Chute, Summary, Tile,
    chute::{Column, Impossible, NoSuchColumn, View},
    options::Spec,
};

use super::lasting::{self, percent};
use crate::{
    Decimal, Explained, Message, Worded, casual, chute as words, chute_coach as coach,
    chute_position as position, chute_themes as themes,
};

fn number(column: Column) -> usize {
    column.index() + 1
}

/// The value of a block, or 0 for the floor.
fn under(block: Option<Tile>) -> u64 {
    block.map_or(0, Tile::value)
}

impl Worded for Chute {
    standard_words!(words);

    fn refusal(illegal: &NoSuchColumn) -> Message {
        words::no_such_column(number(illegal.column), illegal.columns)
    }

    fn impossible(fault: &Impossible) -> Message {
        use Impossible::*;
        match *fault {
            Common(fault) => fault.into(),
            WrongWidth { found, columns } => position::wrong_width(columns, found),
            TooTall { column, rows, .. } => position::too_tall(column + 1, rows),
            BlockTooLarge { block, .. } => position::block_too_large(block.value()),
            WouldJoin { block, .. } => position::would_join(block.value()),
            NotDealt { block, most, .. } => position::not_dealt(most.value(), block.value()),
            NoFullColumn => position::no_full_column(),
        }
    }

    fn summary(summary: Summary) -> Message {
        words::summary(summary.count, summary.tally.amount)
    }

    fn option_value(spec: &Spec, value: u32) -> Message {
        spec.word(value).map_or_else(|| Message::number(value), words::option_word)
    }

    fn option_choice(spec: &Spec, value: u32) -> Message {
        spec.word(value).map_or_else(|| Message::number(value), words::option_choice)
    }
}

impl Explained for Chute {
    fn label(_: &View, column: Column) -> Message {
        crate::rules::column(number(column))
    }

    fn reason(view: &View, reason: &Reason) -> Message {
        let Reason::Drop { best, effect, margin } = *reason else { return coach::no_room() };
        let (effect, links, block) = match effect {
            Effect::Joins { links, made } => ("joins", links, made),
            Effect::Prepares { links } => ("prepares", links, view.next),
            Effect::Rests { on: Some(top) } => ("rests", 0, top),
            Effect::Rests { on: None } => ("floor", 0, view.hand),
        };
        let (kind, other) = match margin {
            Margin::OnlyMove => ("only", best),
            Margin::Level(other) => ("level", other),
            Margin::Ahead(other, _) => ("ahead", other),
        };
        let what = coach::reason(number(best), view.hand, effect, links, block, kind, number(other));
        let Margin::Ahead(other, chances) = margin else { return what };
        what.then(coach::lead(chances.horizon, percent(chances.best), percent(chances.other), number(other)))
    }

    fn why(view: &View, fault: &Fault) -> Message {
        let (played, best, View { hand, next, .. }) = (number(fault.played), number(fault.best), view);
        let what = match fault.flaw {
            Flaw::Overflow => coach::overflow(played, best),
            Flaw::MissedJoins { played: fewer, best: more, made } => {
                coach::missed_joins(played, best, *hand, fewer, more, made)
            }
            Flaw::Buries { block, on } => coach::buries(played, best, *hand, block, under(on)),
            Flaw::Fills { room } => coach::fills(played, best, *hand, room),
            Flaw::SpoilsNext { played: fewer, best: more } => {
                coach::spoils_next(played, best, *next, fewer, more)
            }
            Flaw::StrandsNext => coach::strands_next(played, best, *next),
            Flaw::Covers { block, on } => coach::covers(played, best, *hand, block, on),
            Flaw::Towers { played: fewer, best: more } => coach::towers(played, best, *hand, fewer, more),
            Flaw::Backward { beside } => coach::backward(played, best, *hand, beside),
            Flaw::Hasty { on } => coach::hasty(played, best, *hand, under(on)),
            Flaw::Later => coach::later(played, best),
        };
        what.then(lasting::fall_in_chance(fault.chances, "drops"))
    }

    fn theme(id: &str) -> Message {
        themes::name(id)
    }

    fn account(account: &Account) -> Message {
        let forecast = account.forecast.map(coach::expectation).unwrap_or_default();
        lasting::account(&account.lasting, "drops", "blocks").then(forecast)
    }

    fn measure() -> Message {
        casual::measure()
    }

    fn unit() -> Message {
        coach::unit()
    }

    fn amount(hedge: &str, amount: Decimal) -> Message {
        casual::amount(hedge, amount)
    }

    fn graded(grade: Grade, loss: f64, exact: bool) -> Message {
        lasting::graded(grade, loss, Self::cost(loss, exact))
    }

    fn number(chance: f64) -> Message {
        casual::chance(percent(chance))
    }

    fn hint_value(view: &View, chance: f64, _exact: bool) -> Message {
        casual::value(curve(&Setting::from(&view.options)).horizon, "drops", percent(chance))
    }
}
