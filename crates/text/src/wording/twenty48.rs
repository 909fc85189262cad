//! The wording of 2048.

use tinygames_coach::{
    Grade,
    games::twenty48::{Account, Corner, Fault, Flaw, Reason, chances::curve},
    goal::Term,
    review::Review,
};
use tinygames_core::{
    Options, Summary, Tile, Twenty48,
    options::Spec,
    twenty48::{Blocked, Direction, Impossible, View},
};

use super::lasting::{self, percent};
use crate::{
    Decimal, Explained, Message, Worded, explained::look_again, lasting as lasting_words, twenty48 as words,
    twenty48_coach as coach, twenty48_course as course, twenty48_position as position,
    twenty48_themes as themes,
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
    const PRAISE: [f64; 4] = [0.025, 0.07, 0.15, 0.3];

    fn label(_: &View, direction: Direction) -> Message {
        words::slide(direction.name())
    }

    fn reason(view: &View, reason: &Reason) -> Message {
        let said = |best, idea, other, tile: u64, risk: u8| {
            coach::reason(Self::label(view, best), idea, name(other), tile, tile / 2, percent(risk))
        };
        let Fault { played, best, flaw } = match *reason {
            Reason::OnlyMove(best) => return said(best, "only", best, 0, 0),
            Reason::Unlike(fault) => fault,
        };
        let (idea, tile) = match flaw {
            Flaw::SuddenEnd { played: risk, .. } => return said(best, "risk", played, 0, risk),
            Flaw::OutOfCorner { tile, was } => (if was { "kept" } else { "reached" }, tile.value()),
            Flaw::OffTheEdge(tile) => ("edge", tile.value()),
            Flaw::ForcedOut { tile, .. } => ("anchored", tile.value()),
            Flaw::MissedJoin(tile) => ("join", tile.value()),
            Flaw::MissedPair(tile) => ("pair", tile.value()),
            Flaw::Parted(tile) => ("beside", tile.value()),
            Flaw::ShutIn(tile) => ("unshut", tile.value()),
            Flaw::Crowded { best: free, .. } => ("room", free as u64),
            Flaw::Disordered => ("order", 0),
            Flaw::Later => ("later", 0),
        };
        said(best, idea, played, tile, 0)
    }

    fn why(_: &View, fault: &Fault) -> Message {
        let (played, best) = (name(fault.played), name(fault.best));
        let half = |tile: Tile| tile.value() / 2;
        match fault.flaw {
            Flaw::SuddenEnd { played: risk, best: least } => {
                coach::sudden_end(played, percent(risk), best, least > 0, percent(least))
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
            Flaw::Disordered => coach::disordered(played, best),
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

    fn breach(view: &View, direction: Direction, term: &Term, forced: bool) -> Message {
        course::breach(if forced { "forced" } else { "broken" }, Self::label(view, direction), term.number)
    }

    fn neglected(account: &Account) -> Option<&'static str> {
        (account.corner == Some(Corner::Ignored)).then_some("corner")
    }

    fn headline(review: &Review<Account>) -> (Message, Option<usize>) {
        match review.account.corner {
            Some(Corner::Lost { index, tile }) => (coach::corner_lost(tile.value(), index + 1), Some(index)),
            Some(Corner::Ignored) => (coach::corner_ignored(), review.turning_point),
            None => look_again::<Self>(review),
        }
    }

    fn bars_praise(review: &Review<Account>) -> bool {
        let mut corner = review.habits.iter().filter(|habit| habit.idea == "corner");
        review.account.lasting.is_short || corner.any(|habit| 3 * habit.kept < 2 * habit.chances)
    }

    fn account(account: &Account) -> Message {
        lasting::account(account.lasting, "moves")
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
        lasting_words::value(curve(view.options.size()).horizon, "moves", percent(chance))
    }
}
