//! The wording of Chute.

use tinygames_coach::{
    Grade,
    games::{
        chute::{Fault, Flaw, Reason, chances::curve, setting::Setting},
        lasting::Account,
    },
    goal::Term,
    review::Review,
};
use tinygames_core::{
    Chute, Summary, Tile,
    chute::{Column, Impossible, NoSuchColumn, View},
    options::Spec,
};

use super::lasting::{self, percent};
use crate::{
    Decimal, Explained, Message, Worded, chute as words, chute_coach as coach, chute_course as course,
    chute_position as position, chute_themes as themes, lasting as lasting_words,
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
    const PRAISE: [f64; 4] = [0.015, 0.04, 0.09, 0.2];

    fn label(_: &View, column: Column) -> Message {
        crate::rules::column(number(column))
    }

    fn reason(view: &View, reason: &Reason) -> Message {
        let Fault { played, best, flaw } = match *reason {
            Reason::NoRoom => return coach::no_room(),
            Reason::OnlyMove(best) => Fault { played: best, best, flaw: Flaw::Overflow },
            Reason::Unlike(fault) => fault,
        };
        let (idea, links, block) = match flaw {
            Flaw::Overflow => ("only", 0, view.hand),
            Flaw::MissedJoins { best: links, made, .. } => {
                (if links > 1 { "chain" } else { "join" }, links, made)
            }
            Flaw::Buries { block, .. } => ("unburied", 0, block),
            Flaw::Fills { .. } | Flaw::Towers { .. } => ("room", 0, view.hand),
            Flaw::SpoilsNext { .. } => ("next", 0, view.next),
            Flaw::StrandsNext => ("spared", 0, view.next),
            Flaw::Covers { on, .. } => ("near", 0, on),
            Flaw::Backward { beside } => ("left", 0, beside),
            Flaw::Hasty { .. } => ("waits", 0, view.hand),
            Flaw::Later => ("later", 0, view.hand),
        };
        coach::reason(number(best), idea, number(played), links, block)
    }

    fn why(view: &View, fault: &Fault) -> Message {
        let (played, best, View { hand, next, .. }) = (number(fault.played), number(fault.best), view);
        match fault.flaw {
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

    fn breach(view: &View, column: Column, term: &Term, forced: bool) -> Message {
        course::breach(
            &format!("{}{}", if forced { "forced-" } else { "" }, term.name),
            Self::label(view, column),
        )
    }

    fn bars_praise(review: &Review<Account>) -> bool {
        review.account.is_short
    }

    fn account(account: &Account) -> Message {
        lasting::account(*account, "drops")
    }

    fn measure() -> Message {
        lasting_words::measure()
    }

    fn unit() -> Message {
        coach::unit()
    }

    fn amount(hedge: &str, amount: Decimal) -> Message {
        lasting_words::amount(hedge, amount)
    }

    fn graded(grade: Grade, loss: f64, exact: bool) -> Message {
        lasting::graded(grade, loss, Self::cost(loss, exact))
    }

    fn number(chance: f64) -> Message {
        lasting_words::chance(percent(chance))
    }

    fn hint_value(view: &View, chance: f64, _exact: bool) -> Message {
        lasting_words::value(curve(&Setting::from(&view.options)).horizon, "drops", percent(chance))
    }
}
