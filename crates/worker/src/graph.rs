//! The graph of a game's prospects, as SVG that stretches to any size. Up is always better.

use tinygames_coach::{Grade, Scale, review::Review};

use crate::html::escape;

/// More points than this are not told apart on any screen.
const MOST_POINTS: usize = 400;
/// More dots than this would hide the line.
const MOST_DOTS: usize = 12;

/// The review so far, on an axis of all the game's `moves`.
pub fn draw(scale: &Scale, review: &Review, moves: usize) -> String {
    let values = &review.prospects;
    let (least, most) = values.iter().fold((f64::MAX, f64::MIN), |(low, high), &v| (low.min(v), high.max(v)));
    let (worst, best) = if scale.lower_is_better { (most, least) } else { (least, most) };
    // Both are percentages. The margins leave room for the labels and the dots.
    let x = |index: usize| 100.0 * index as f64 / moves.max(1) as f64;
    let y = |value: f64| if least == most { 55.0 } else { 24.0 + 66.0 * (best - value) / (best - worst) };

    let last = values.len() - 1;
    let points = (0..last).step_by(moves.div_ceil(MOST_POINTS).max(1)).chain([last]);
    let line: String = points.map(|index| format!("{:.2},{:.1} ", x(index), y(values[index]))).collect();

    let poor = review.worst(MOST_DOTS).into_iter().filter(|decision| decision.grade >= Grade::Inaccuracy);
    let dots = poor.rev().map(|decision| {
        format!(
            "<circle class=\"{}\" data-do=\"seek:{}\" cx=\"{:.2}%\" cy=\"{:.1}%\" r=\"{}\"/>",
            decision.grade.name(),
            decision.index,
            x(decision.index),
            y(values[decision.index]),
            decision.grade as u8 + 1,
        )
    });
    format!(
        "<svg aria-hidden=\"true\"><svg viewBox=\"0 0 100 100\" preserveAspectRatio=\"none\">\
         <polygon points=\"0,100 {line}{:.2},100\"/><polyline points=\"{line}\"/></svg>\
         <text x=\"2\" y=\"11\">{}: {} to {}</text>{}</svg>",
        x(last),
        escape(scale.measure),
        scale.number(worst),
        scale.number(best),
        dots.collect::<String>(),
    )
}
