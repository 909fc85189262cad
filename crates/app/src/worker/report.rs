//! Picks from a review, which may have a million decisions, what a page has room to show.

use tinygames_coach::{
    Coach, Grade,
    review::{Decision, Review},
};
use tinygames_core::History;
use tinygames_text::{Account, Decimal, Explained, Message, review as words};

use super::note::theme;
use crate::protocol::{Habit, Judged, Report, ThemeCost};

/// More points than this are not told apart on any screen.
const MOST_POINTS: usize = 400;
/// More dots than this would hide the line.
const MOST_DOTS: usize = 12;
/// The rows of the graph's table. A longer game shows evenly spaced ones, and the lessons.
const MOST_ROWS: usize = 100;

/// The report on the moves judged so far. One under way has only its overview and its graph.
pub(super) fn of<G: Explained>(
    review: &Review<Account<G>>,
    history: &mut History<G>,
    progress: Option<u8>,
) -> Report {
    let (values, moves) = (&review.outlooks, history.line().len().max(1));
    let [least, most] = review.graph_range;
    let (worst, best) = if G::Coach::SHOWN.lower_is_better { (most, least) } else { (least, most) };
    // Up is always better. The margins leave room for the label and the dots.
    let spot = |index: usize| {
        let down = 240.0 + 660.0 * (best - values[index]) / (best - worst);
        ((1000 * index / moves) as u32, down as u32)
    };
    let (headline, key_move) = if progress.is_none() { G::headline(review) } else { Default::default() };
    let key_move = key_move.map(|index| (index, history.line()[index].to_string()));
    let habits = review.habits.iter().filter(|habit| habit.chances > 0).map(|habit| Habit {
        id: habit.idea.to_owned(),
        tip: G::tip(habit.idea),
        kept: habit.kept,
        chances: habit.chances,
        is_next: G::next_habit(review) == Some(habit.idea),
    });
    // The axis has round ends.
    let end = |value: f64| {
        if G::Coach::SHOWN.decimals == 0 {
            G::number(value)
        } else {
            Message::decimal(Decimal::new(value, 0))
        }
    };
    let mut judged = |decision: &Decision, figure: Message| {
        let [label, _] = G::labels(history, decision);
        Judged { index: decision.index, grade: decision.grade, label, figure }
    };
    let cost = |decision: &Decision| G::graded(decision.grade, decision.cost, review.exact);

    let poor = review.worst(MOST_DOTS).into_iter().filter(|decision| decision.grade.is_poor());
    let dots = poor.rev().map(|decision| (spot(decision.index), judged(decision, cost(decision)))).collect();
    let at = |places: &[usize]| -> Vec<_> {
        places.iter().filter(|_| progress.is_none()).filter_map(|&index| review.decision(index)).collect()
    };
    let lessons = at(&review.lessons);
    let every = review.decisions.len().div_ceil(MOST_ROWS).max(1);
    let is_listed = |(n, decision): &(usize, &Decision)| {
        progress.is_none() && (n % every == 0 || lessons.contains(decision))
    };
    let rows = review.decisions.iter().enumerate().filter(is_listed);
    let last = values.len() - 1;
    Report {
        progress,
        headline,
        key_move,
        habits: habits.collect(),
        accuracy: review.accuracy,
        exact: review.exact,
        verdict: if progress.is_none() { G::verdict(review) } else { Message::default() },
        account: if progress.is_none() { G::account(&review.account) } else { words::still_working() },
        luck: review.luck,
        fortune: G::fortune(review),
        grades: Grade::ALL.map(|grade| review.count(grade)).into(),
        scale: words::range(G::measure(), end(worst), end(best)),
        line: (0..last).step_by(moves.div_ceil(MOST_POINTS)).chain([last]).map(spot).collect(),
        dots,
        rows: rows.map(|(_, decision)| judged(decision, G::number(values[decision.index + 1]))).collect(),
        lessons: lessons.iter().map(|decision| judged(decision, cost(decision))).collect(),
        puzzles: at(&review.puzzles).iter().map(|decision| decision.index).collect(),
        themes: review
            .themes
            .iter()
            .map(|tally| ThemeCost { theme: theme::<G>(tally.theme), count: tally.count, share: tally.share })
            .collect(),
        caption: words::table_caption(G::measure(), G::number(values[0]), every),
        heading: words::table_after(G::measure()),
        stored: String::new(),
    }
}
