//! Charts of a value for each game, oldest first. Each comes with its figures as text.
//!
//! A shape's measures are percentages of the plot, so that it follows any width undistorted.

use maud::{Markup, html};
use tinygames_saves::Details;
use tinygames_text::{Message, your_games};

use super::parts;

/// A game, and its value.
type Point<'a> = (&'a Details, f64);

/// Even a few games get bars no wider than if there were this many.
const FEWEST_PLACES: usize = 10;

fn percent(measure: f64) -> String {
    format!("{measure:.2}%")
}

/// Bars from zero, with the highest picked out.
pub fn bars(name: Message, points: &[Point]) -> Markup {
    let highest = points.iter().map(|point| point.1).fold(0.0, f64::max);
    let (top, places) = (round_up(highest), points.len().max(FEWEST_PLACES));
    let width = 100.0 / places as f64;
    let plot = html! {
        @for (place, &(_, value)) in points.iter().enumerate() {
            @let height = (100.0 * value / top).max(1.0);
            rect.highest[value == highest] x=(percent((place as f64 + 0.15) * width)) y=(percent(100.0 - height))
                width=(percent(0.7 * width)) height=(percent(height)) rx="2" { title { (parts::number(Some(value))) } }
        }
    };
    frame(name, points, places, [0.0, top], |value| parts::number(Some(value)), plot)
}

/// A line, on a scale with round ends that holds it.
pub fn line(name: Message, points: &[Point]) -> Markup {
    let [lowest, highest] =
        [f64::min, f64::max].map(|end| points.iter().map(|point| point.1).reduce(end).unwrap_or(1.0));
    // The scale spans a tenth of the value or more, so that noise does not look like a slope.
    let step = round_up(100.0 * (highest - lowest).max(highest / 10.0) / 4.0) / 100.0;
    let (bottom, top) = ((lowest / step).floor() * step, (highest / step).floor() * step + step);
    let place = |index: usize| {
        let x = (index as f64 + 0.5) * 100.0 / points.len() as f64;
        [x, 100.0 * (top - points[index].1) / (top - bottom)].map(percent)
    };
    let plot = html! {
        @for index in 0..points.len() {
            @let ([x1, y1], [x2, y2]) = (place(index.saturating_sub(1)), place(index));
            line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {}
            circle cx=(x2) cy=(y2) r="3.5" {}
        }
    };
    frame(
        name,
        points,
        points.len(),
        [bottom, top],
        |value| parts::number(Some(if value < 20.0 { value } else { value.round() })),
        plot,
    )
}

/// The least round number that is no less than `value`, and whose half is whole.
fn round_up(value: f64) -> f64 {
    let steps = (0..19).flat_map(|power| {
        [2.0, 4.0, 6.0, 8.0, 10.0, 12.0, 16.0, 30.0, 50.0].map(|step| step * 10f64.powi(power))
    });
    steps.filter(|&step| step >= value).fold(f64::MAX, f64::min)
}

/// A plot that has room for so many `places`, with its axes and its text.
fn frame(
    name: Message,
    points: &[Point],
    places: usize,
    [bottom, top]: [f64; 2],
    spelt: fn(f64) -> Message,
    plot: Markup,
) -> Markup {
    let values = || points.iter().map(|point| point.1);
    let [least, most, last] = [
        values().fold(top, f64::min),
        values().fold(bottom, f64::max),
        values().next_back().unwrap_or_default(),
    ]
    .map(spelt);
    let mut ends = Vec::from_iter(points.first().into_iter().chain(points.last()));
    ends.dedup_by_key(|point| point.0.day);
    let rows = points.iter().map(|&(game, value)| vec![your_games::time(game.started), spelt(value)]);
    html! {
        div.chart role="img" aria-label=(your_games::chart(name.clone(), points.len(), least, most, last)) {
            div { @for value in [top, (top + bottom) / 2.0, bottom] { span { (spelt(value)) } } }
            svg { (plot) }
            p data-style={ "width:" (percent(100.0 * points.len() as f64 / places as f64)) } {
                @for point in ends { span { (your_games::short_date(point.0.day.number())) } }
            }
        }
        details { summary { (your_games::as_table(name.clone())) } (parts::table(&[your_games::begun(), name], rows)) }
    }
}
