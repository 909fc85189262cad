//! What a scene would look like, worked out without painting it.

use std::collections::BTreeMap;

use tinygames_ui::{
    Colour, Point, Rect, Text,
    scene::{Align, Shape},
};

/// Rounding that nobody can see, in pixels.
const SLACK: f32 = 0.51;

/// Faults, with one example of each kind, so that one run shows all that is wrong.
#[derive(Default)]
pub struct Faults(BTreeMap<String, (usize, String)>);

impl Faults {
    /// Faults are of one kind if they differ only in digits and capitals.
    pub fn add(&mut self, fault: String, place: &dyn Fn() -> String) {
        let kind = fault.replace(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase(), "");
        self.0.entry(kind).or_insert_with(|| (0, format!("{fault}: {}", place()))).0 += 1;
    }

    pub fn assert_none(self) {
        let lines: Vec<_> =
            self.0.values().take(30).map(|(count, first)| format!("{count} like {first}")).collect();
        assert!(lines.is_empty(), "\n{}", lines.join("\n"));
    }
}

/// A text's width in DejaVu Sans, roughly. No common system font is wider.
fn width(text: &Text) -> f32 {
    let ems = text.text.chars().map(|c| match c {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | '\'' | '·' | '/' => 0.36,
        'f' | 'r' | 't' | '-' | '!' | '(' | ')' => 0.47,
        'm' | 'w' | 'M' | 'W' | '%' => 1.02,
        'A'..='Z' | '+' | '×' => 0.77,
        'a'..='z' => 0.67,
        '\u{2e80}'.. => 1.1,
        'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => 0.95,
        _ => 0.7,
    });
    ems.sum::<f32>() * text.size * if text.bold { 1.0 } else { 0.91 }
}

/// The size that a text is drawn at.
pub fn font_size(text: &Text) -> f32 {
    text.fitted_size(width(text))
}

/// The box that a text's letters fill.
pub fn inked(text: &Text) -> Rect {
    let ink = text.rect.centred(width(text).min(text.rect.w), 0.8 * font_size(text));
    match text.align {
        Align::Left => Rect { x: text.rect.x, ..ink },
        Align::Centre => ink,
        Align::Right => Rect { x: text.rect.right() - ink.w, ..ink },
    }
}

/// Every text that is not wholly painted over, with its place among the shapes.
pub fn texts(shapes: &[Shape]) -> impl Iterator<Item = (usize, &Text)> {
    shapes.iter().enumerate().filter_map(|(place, shape)| {
        let Shape::Text(text) = shape else { return None };
        let ink = inked(text);
        let hides = |later: &Shape| {
            matches!(later, Shape::Fill { rect, colour, .. } if colour.0 & 0xff == 0xff && within(ink, *rect))
        };
        (!text.text.is_empty() && !shapes[place..].iter().any(hides)).then_some((place, text))
    })
}

/// The box that a shape fills, before any turn of its group.
pub fn bounds(shape: &Shape) -> Option<Rect> {
    match shape {
        Shape::Fill { rect, .. } | Shape::Outline { rect, .. } => Some(*rect),
        Shape::Text(text) => Some(inked(text)),
        Shape::Path { points, width, .. } => {
            let least = |of: fn(&Point) -> f32| points.iter().map(of).fold(f32::MAX, f32::min);
            let (x, y) = (least(|p| p.x), least(|p| p.y));
            Some(Rect::new(x, y, -least(|p| -p.x) - x, -least(|p| -p.y) - y).inset(-width / 2.0))
        }
        Shape::Begin { .. } | Shape::End => None,
    }
}

pub fn within(inner: Rect, outer: Rect) -> bool {
    inner.x > outer.x - SLACK
        && inner.y > outer.y - SLACK
        && inner.right() < outer.right() + SLACK
        && inner.bottom() < outer.bottom() + SLACK
}

pub fn overlap(a: Rect, b: Rect) -> bool {
    a.x + SLACK < b.x + b.w && b.x + SLACK < a.x + a.w && a.y + SLACK < b.y + b.h && b.y + SLACK < a.y + a.h
}

/// Whether a filled shape paints this point.
fn covers(shape: &Shape, point: Point) -> bool {
    match shape {
        Shape::Fill { rect, radius, .. } if rect.contains(point) => {
            let radius = radius.min(rect.shorter() / 2.0);
            let core = rect.inset(radius);
            let x = (core.x - point.x).max(point.x - core.right()).max(0.0);
            let y = (core.y - point.y).max(point.y - core.bottom()).max(0.0);
            x.hypot(y) <= radius
        }
        Shape::Path { points, width: 0.0, .. } => {
            let edges = points.iter().zip(points.iter().cycle().skip(1));
            let crossed = edges.filter(|(a, b)| {
                (a.y > point.y) != (b.y > point.y)
                    && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
            });
            crossed.count() % 2 == 1
        }
        _ => false,
    }
}

/// A shape's colour, to read or to change.
pub fn colour_of(shape: &mut Shape) -> Option<&mut Colour> {
    match shape {
        Shape::Fill { colour, .. } | Shape::Outline { colour, .. } | Shape::Path { colour, .. } => {
            Some(colour)
        }
        Shape::Text(text) => Some(&mut text.colour),
        Shape::Begin { .. } | Shape::End => None,
    }
}

/// The colour at a point once everything is painted over `page`. The text at `lit` counts as ink there.
pub fn colour_at(shapes: &[Shape], page: Colour, point: Point, lit: Option<usize>) -> Colour {
    let (mut seen, mut opacities) = (page, vec![1.0]);
    for (place, shape) in shapes.iter().enumerate() {
        let opacity = opacities[opacities.len() - 1];
        match shape {
            Shape::Begin { opacity: own, .. } => opacities.push(opacity * own),
            Shape::End => drop(opacities.pop()),
            _ if lit == Some(place) || covers(shape, point) => {
                let paint = colour_of(&mut shape.clone()).unwrap().0;
                seen = seen.mix(Colour(paint | 0xff), opacity * (paint & 0xff) as f32 / 255.0);
            }
            _ => {}
        }
    }
    seen
}

/// Red, green and blue as amounts of light.
pub fn linear(colour: Colour) -> [f32; 3] {
    let [r, g, b, _] = colour.0.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    [r, g, b].map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

/// The contrast ratio of WCAG 2, from 1 to 21.
pub fn contrast(a: Colour, b: Colour) -> f32 {
    let [a, b] = [a, b].map(linear).map(|[r, g, b]| 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05);
    a.max(b) / a.min(b)
}

/// Whether two pictures can be told apart in grey: by a shape, a word, or a contrast of 3.
pub fn differ_in_grey(a: &[Shape], b: &[Shape]) -> bool {
    a.len() != b.len()
        || a.iter().zip(b).any(|(a, b)| {
            let (mut a, mut b) = (a.clone(), b.clone());
            let colours =
                [&mut a, &mut b].map(|shape| colour_of(shape).map(std::mem::take).unwrap_or_default());
            a != b || contrast(colours[0], colours[1]) >= 3.0
        })
}

#[test]
fn the_measures_agree_with_known_values() {
    assert!((contrast(Colour::WHITE, Colour::BLACK) - 21.0).abs() < 0.01);
    assert!((contrast(Colour::WHITE, Colour::rgb(0x767676)) - 4.54).abs() < 0.01);
    let disc = |colour| [Shape::Fill { rect: Rect::new(0.0, 0.0, 10.0, 10.0), radius: 5.0, colour }];
    let seen = |at| colour_at(&disc(Colour::BLACK.faded(0.2)), Colour::WHITE, Point { x: at, y: at }, None);
    assert_eq!((seen(5.0), seen(1.0)), (Colour::rgb(0xcccccc), Colour::WHITE));
    assert!(!differ_in_grey(&disc(Colour::rgb(0xdd0000)), &disc(Colour::rgb(0x008800))));
    assert!(differ_in_grey(&disc(Colour::WHITE), &disc(Colour::rgb(0x008800))));
}
