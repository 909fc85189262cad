//! Codebreak's pegs can be told apart with no colour and no font.

use tinygames_core::{History, Options, Seed};
use tinygames_ui::{
    Colour, Rect, Session,
    scene::Shape,
    screens::codebreak::{Action, CodebreakScreen},
};

use crate::{
    picture::{bounds, colour_at, colour_of, within},
    samples::{plain_frame, resting},
};

/// The side of the picture that shapes are compared in, in pixels.
const SIDE: u8 = 20;

/// For each colour, the place of its button in the palette and the shapes that are drawn there.
fn palette() -> Vec<(Rect, Vec<Shape>)> {
    let history = History::new(Options::preset(&[("colours", "8")]), Seed::new(1).unwrap());
    let scene = resting(&Session::<CodebreakScreen>::new(history, ""), &plain_frame::<CodebreakScreen>());
    let peg = |colour| {
        let rect =
            scene.controls.iter().find(|control| control.action == Action::Place(colour)).unwrap().rect;
        let inside = scene.shapes.iter().filter(|shape| bounds(shape).is_some_and(|own| within(own, rect)));
        (rect.square(), inside.cloned().collect())
    };
    (1..=8).map(peg).collect()
}

/// The pixels that shapes cover, with their text removed and their colours all alike.
fn silhouette(rect: Rect, mut shapes: Vec<Shape>) -> Vec<bool> {
    shapes.retain(|shape| !matches!(shape, Shape::Text(_)));
    shapes.iter_mut().filter_map(colour_of).for_each(|colour| *colour = Colour::BLACK);
    let share = |pixel: u8| (f32::from(pixel) + 0.5) / f32::from(SIDE);
    let points = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| rect.at(share(x), share(y))));
    points.map(|point| colour_at(&shapes, Colour::WHITE, point, None) == Colour::BLACK).collect()
}

#[test]
fn no_two_colours_have_nearly_the_same_silhouette() {
    let masks: Vec<_> = palette().into_iter().map(|(rect, shapes)| silhouette(rect, shapes)).collect();
    for (first, a) in masks.iter().enumerate() {
        for (second, b) in masks.iter().enumerate().take(first) {
            let count = |test: fn(bool, bool) -> bool| a.iter().zip(b).filter(|&(&a, &b)| test(a, b)).count();
            let (apart, together) = (count(|a, b| a != b), count(|a, b| a || b));
            assert!(
                together > 100 && apart * 8 >= together,
                "colours {} and {} differ in {apart} pixels of {together}",
                first + 1,
                second + 1
            );
        }
    }
}

#[test]
fn a_peg_bears_only_its_key_and_is_cheap_to_paint() {
    for (key, (_, shapes)) in (1..).zip(palette()) {
        let texts = shapes
            .iter()
            .filter_map(|shape| if let Shape::Text(text) = shape { Some(&text.text) } else { None });
        assert_eq!(Vec::from_iter(texts), [&format!("{key}")]);
        let is_simple = |shape: &Shape| !matches!(shape, Shape::Path { points, .. } if points.len() > 16);
        assert!(shapes.len() <= 3 && shapes.iter().all(is_simple), "{shapes:?}");
    }
}
