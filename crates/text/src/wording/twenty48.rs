//! The wording of 2048.

use tinygames_coach::{
    Grade,
    games::{
        casual::Account,
        twenty48::{Corner, Fault, Flaw, Margin, Reason, lasting::curve},
    },
};
use tinygames_core::{
    Options, Summary, Tile, Twenty48,
    options::Spec,
    twenty48::{Blocked, Direction, Impossible, View},
};

use super::lasting::{self, percent};
use crate::{
    Decimal, Explained, Message, Worded, casual, twenty48 as words, twenty48_coach as coach,
    twenty48_position as position, twenty48_themes as themes,
};

fn name(direction: Direction) -> Message {
    coach::direction(direction.name())
}

impl Worded for Twenty48 {
    standard_words!(words);

    fn refusal(Blocked(direction): &Blocked) -> Message {
        words::blocked(direction.name())
    }

    fn impossible(fault: &Impossible) -> Message {
        use Impossible::*;
        match *fault {
            Common(fault) => fault.into(),
            WrongSize { rows, size } => position::wrong_size(rows, size),
            NoTiles => position::no_tiles(),
            TileTooLarge { tile, size, .. } => position::tile_too_large(tile.value(), size),
            SumTooLarge { sum, size } => position::sum_too_large(sum, size),
            GoalNotMade { goal } => position::goal_not_made(goal),
            Stuck => position::stuck(),
            NotStuck => position::not_stuck(),
            OffBoard { .. } => position::off_board(),
            CellFull(at) => position::cell_full(at.row + 1, at.column + 1),
            NotANewTile(tile) => position::not_a_new_tile(tile.value()),
        }
    }

    fn summary(summary: Summary) -> Message {
        words::summary(summary.tally.amount, summary.count)
    }

    fn option_choice(spec: &Spec, value: u32) -> Message {
        if spec.name == "size" { words::board_size(value) } else { Message::number(value) }
    }

    /// The largest tile takes a full board that runs down from half of it to a pair of 4s.
    fn caution(options: Options<Self>) -> Message {
        let (size, largest) = (options.size(), 2_u64 << options.size().pow(2));
        if options.goal() > largest { words::goal_out_of_reach(size, largest) } else { Message::default() }
    }
}

impl Explained for Twenty48 {
    fn label(_: &View, direction: Direction) -> Message {
        words::slide(direction.name())
    }

    fn reason(view: &View, reason: &Reason) -> Message {
        let (corner, largest) = match reason.corner {
            None => ("none", 0),
            Some((Corner::Made, tile)) => ("made", tile.value()),
            Some((Corner::Kept, tile)) => ("kept", tile.value()),
            Some((Corner::Reached, tile)) => ("reached", tile.value()),
        };
        let (margin, other, risk) = match reason.margin {
            Margin::OnlyMove => ("only", reason.best, 0.0),
            Margin::Riskier(other, chance) => ("riskier", other, 100.0 * chance),
            Margin::Level(other) => ("level", other, 0.0),
            Margin::Ahead(other, _) => ("ahead", other, 0.0),
        };
        let what = coach::reason(
            Self::label(view, reason.best),
            reason.made.len(),
            reason.made.first().map_or(0, |tile| tile.value()),
            reason.free,
            corner,
            largest,
            margin,
            name(other),
            percent(risk),
        );
        let Margin::Ahead(other, chances) = reason.margin else { return what };
        what.then(coach::lead(chances.horizon, percent(chances.best), percent(chances.other), name(other)))
    }

    fn why(_: &View, fault: &Fault) -> Message {
        let Fault { flaw, chances, .. } = *fault;
        let (played, best) = (name(fault.played), name(fault.best));
        let half = |tile: Tile| tile.value() / 2;
        let what = match flaw {
            Flaw::SuddenEnd { played: risk, best: least } => {
                return coach::sudden_end(played, percent(risk), best, least > 0, percent(least));
            }
            Flaw::OutOfCorner { tile, was } => coach::out_of_corner(played, best, tile.value(), was),
            Flaw::OffTheEdge(tile) => coach::off_the_edge(played, best, tile.value()),
            Flaw::ForcedOut { tile, chance } => {
                coach::forced_out(played, best, tile.value(), percent(chance))
            }
            Flaw::MissedJoin(tile) => coach::missed_join(played, best, half(tile), tile.value()),
            Flaw::MissedPair(tile) => coach::missed_pair(played, best, half(tile)),
            Flaw::Parted(tile) => coach::parted(played, best, tile.value(), half(tile)),
            Flaw::ShutIn(tile) => coach::shut_in(played, best, tile.value()),
            Flaw::Crowded { played: fewer, best: more } => coach::crowded(played, best, fewer, more),
            Flaw::Later => coach::later(played, best),
        };
        what.then(lasting::fall_in_chance(chances, "moves"))
    }

    fn theme(id: &str) -> Message {
        themes::name(id)
    }

    fn account(account: &Account) -> Message {
        lasting::account(account, "moves", "tiles")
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
        casual::value(curve(view.options.size()).horizon, "moves", percent(chance))
    }
}
