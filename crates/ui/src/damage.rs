//! Which part of a picture has changed, so that a frame need not paint the rest again.

use crate::{Point, Rect, scene::Shape};

/// Room for a blurred edge, in pixels.
const EDGE: f32 = 2.0;

/// Splits shapes into the parts that are painted whole or not at all: single shapes, and outermost groups.
pub fn parts(shapes: &[Shape]) -> impl Iterator<Item = &[Shape]> {
    let mut depth = 0;
    shapes.split_inclusive(move |shape| {
        depth += i32::from(matches!(shape, Shape::Begin { .. })) - i32::from(matches!(shape, Shape::End));
        depth == 0
    })
}

/// An area outside which these shapes paint nothing.
pub fn bounds(part: &[Shape]) -> Option<Rect> {
    let (mut area, mut turns) = (None, Vec::new());
    for shape in part {
        let mut add =
            |rect: Rect| area = Some(joined(area, turns.iter().rev().fold(rect, swept).inset(-EDGE)));
        match shape {
            Shape::Fill { rect, .. } | Shape::Outline { rect, .. } => add(*rect),
            Shape::Path { points, width, .. } => {
                points.iter().for_each(|&point| add(Rect::around(point, *width, *width)));
            }
            // Letters may be taller than their rectangle, and lean out of it.
            Shape::Text(text) => {
                add(text.rect.inset_xy(-0.25 * text.size, (text.rect.h / 2.0 - text.size).min(0.0)))
            }
            Shape::Begin { centre, angle, .. } => turns.push((*angle != 0.0).then_some(*centre)),
            Shape::End => drop(turns.pop()),
        }
    }
    area
}

/// All that a rectangle can cover as it turns about a point.
fn swept(rect: Rect, centre: &Option<Point>) -> Rect {
    let Some(centre) = *centre else { return rect };
    let middle = rect.centre();
    // A diagonal is under one and a half times the longer side.
    let across = 2.0 * ((middle.x - centre.x).abs() + (middle.y - centre.y).abs()) + 1.5 * rect.w.max(rect.h);
    Rect::around(centre, across, across)
}

fn joined(area: Option<Rect>, more: Rect) -> Rect {
    let Some(area) = area else { return more };
    let (x, y) = (area.x.min(more.x), area.y.min(more.y));
    Rect::new(x, y, area.right().max(more.right()) - x, area.bottom().max(more.bottom()) - y)
}

/// Whether two areas have a point in common.
pub fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
}

/// Widens `damage` to hold every pixel in which two pictures can differ.
pub fn add_changes(damage: &mut Option<Rect>, before: &[Shape], after: &[Shape]) {
    let [before, after] = [before, after].map(|shapes| parts(shapes).collect::<Vec<_>>());
    let (mut before, mut after) = (&before[..], &after[..]);
    while let ([old, olds @ ..], [new, news @ ..]) = (before, after)
        && old == new
    {
        (before, after) = (olds, news);
    }
    while let ([olds @ .., old], [news @ .., new]) = (before, after)
        && old == new
    {
        (before, after) = (olds, news);
    }
    for area in before.iter().chain(after).filter_map(|part| bounds(part)) {
        *damage = Some(joined(*damage, area));
    }
}
