//! Charts of a value for each game, oldest first. Each comes with its figures as text.

use tinygames_core::counted;
use tinygames_web::dom;
use web_sys::HtmlElement;

use crate::html::{self, add, drawn, number};

/// When a game was begun, and its value.
type Point = (u64, f64);

/// Even a few games get bars no wider than if there were this many.
const FEWEST_PLACES: usize = 10;

/// Bars from zero, with the highest picked out.
pub fn bars(view: &HtmlElement, name: &str, points: &[Point]) {
    let highest = points.iter().map(|point| point.1).fold(0.0, f64::max);
    let top = round_up(highest);
    let plot = frame(view, name, points, [0.0, top], "");
    let width = 100.0 / points.len().max(FEWEST_PLACES) as f64;
    for (place, &(_, value)) in points.iter().enumerate() {
        let height = (100.0 * value / top).max(1.0);
        let sides = [
            ("x", (place as f64 + 0.15) * width),
            ("y", 100.0 - height),
            ("width", 0.7 * width),
            ("height", height),
        ];
        let bar = shape(&plot, "rect", &sides);
        dom::set(&bar, "rx", "2");
        dom::set_or_remove(&bar, "class", (value == highest).then_some("highest"));
        drawn(&bar, "title").set_text_content(Some(&number(Some(value))));
    }
}

/// A line of values from 0 to 100, on a scale that starts below the lowest.
pub fn percentages(view: &HtmlElement, name: &str, points: &[Point]) {
    let lowest = points.iter().map(|point| point.1).fold(99.0, f64::min);
    let bottom = (lowest / 20.0).floor() * 20.0;
    let plot = frame(view, name, points, [bottom, 100.0], "%");
    let place = |index: usize| {
        let x = (index as f64 + 0.5) * 100.0 / points.len() as f64;
        (x, 100.0 * (100.0 - points[index].1) / (100.0 - bottom))
    };
    for index in 0..points.len() {
        let ((x1, y1), (x2, y2)) = (place(index.saturating_sub(1)), place(index));
        shape(&plot, "line", &[("x1", x1), ("y1", y1), ("x2", x2), ("y2", y2)]);
        dom::set(&shape(&plot, "circle", &[("cx", x2), ("cy", y2)]), "r", "3.5");
    }
}

/// The least round number that is no less than `value`, and whose half is whole.
fn round_up(value: f64) -> f64 {
    let steps = (0..19).flat_map(|power| {
        [2.0, 4.0, 6.0, 8.0, 10.0, 12.0, 16.0, 30.0, 50.0].map(|step| step * 10f64.powi(power))
    });
    steps.filter(|&step| step >= value).fold(f64::MAX, f64::min)
}

/// Adds a shape whose measures are percentages of the plot, so that it follows any width undistorted.
fn shape(plot: &HtmlElement, tag: &str, measures: &[(&str, f64)]) -> HtmlElement {
    let shape = drawn(plot, tag);
    measures.iter().for_each(|(name, value)| dom::set(&shape, name, &format!("{value:.2}%")));
    shape
}

/// Adds a chart's scale and its text, and gives the empty plot.
fn frame(
    view: &HtmlElement,
    name: &str,
    points: &[Point],
    [bottom, top]: [f64; 2],
    unit: &str,
) -> HtmlElement {
    let spelt = |value: f64| number(Some(value)) + unit;
    let values = || points.iter().map(|point| point.1);
    let label = format!(
        "{name} of {}, oldest first: from {} to {}, and {} in the latest.",
        counted(points.len() as u64, "game", "games"),
        spelt(values().fold(top, f64::min)),
        spelt(values().fold(bottom, f64::max)),
        spelt(values().next_back().unwrap_or_default()),
    );
    let chart = add(view, "div.chart", "");
    dom::set(&chart, "role", "img");
    dom::set(&chart, "aria-label", &label);
    let scale = add(&chart, "div", "");
    for value in [top, (top + bottom) / 2.0, bottom] {
        add(&scale, "span", &spelt(value));
    }

    let details = add(view, "details", "");
    add(&details, "summary", &format!("{name} as a table"));
    html::table(
        &details,
        ["Begun", name],
        points.iter().map(|&(time, value)| [html::when(time), spelt(value)]),
    );
    drawn(&chart, "svg")
}
