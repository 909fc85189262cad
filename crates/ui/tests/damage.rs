//! A frame paints only what has changed, and must miss none of it.

use tinygames_ui::{Colour, Point, Rect, Scene, Text, damage};

const MIDDLE: Point = Point { x: 150.0, y: 20.0 };

/// A square at each end, and whatever `between` paints.
fn picture(between: impl FnOnce(&mut Scene<()>)) -> Scene<()> {
    let mut scene = Scene::new(0.0);
    scene.fill(Rect::new(0.0, 0.0, 40.0, 40.0), 0.0, Colour::INK);
    between(&mut scene);
    scene.fill(Rect::new(300.0, 0.0, 40.0, 40.0), 0.0, Colour::INK);
    scene
}

fn changes(before: &Scene<()>, after: &Scene<()>) -> Option<Rect> {
    let mut found = None;
    damage::add_changes(&mut found, &before.shapes, &after.shapes);
    found
}

#[test]
fn the_same_picture_has_no_damage() {
    let disc = || picture(|scene| scene.disc(MIDDLE, 9.0, Colour::INK));
    assert_eq!(changes(&disc(), &disc()), None);
}

#[test]
fn a_shape_that_moves_damages_both_its_places_and_not_its_neighbours() {
    let at = |x| picture(|scene| scene.disc(Point { x, y: 20.0 }, 10.0, Colour::INK));
    assert_eq!(changes(&at(100.0), &at(200.0)), Some(Rect::new(88.0, 8.0, 124.0, 24.0)));
}

#[test]
fn a_group_that_fades_or_turns_damages_all_that_it_can_cover() {
    for rect in
        [Rect::around(MIDDLE, 40.0, 40.0), Rect::around(MIDDLE, 60.0, 2.0), Rect::new(160.0, 30.0, 9.0, 5.0)]
    {
        let group = |angle, opacity| {
            picture(|scene| scene.group(MIDDLE, angle, opacity, |scene| scene.fill(rect, 0.0, Colour::INK)))
        };
        assert_eq!(changes(&group(0.0, 1.0), &group(0.0, 0.5)), Some(rect.inset(-2.0)));
        let (corner, area) = (rect.at(1.0, 1.0), changes(&group(0.1, 1.0), &group(0.2, 1.0)).unwrap());
        let reach = (corner.x - MIDDLE.x).hypot(corner.y - MIDDLE.y);
        assert!(area.centre() == MIDDLE && area.w / 2.0 >= reach && area.h / 2.0 >= reach, "{rect:?}");
    }
}

#[test]
fn lines_and_letters_damage_beyond_their_points_and_rectangles() {
    let line = picture(|scene| scene.line(&[MIDDLE], 10.0, Colour::INK));
    let word =
        picture(|scene| scene.text(Text::new("Qy", Rect::around(MIDDLE, 30.0, 4.0), 20.0, Colour::INK)));
    for (scene, height) in [(line, 10.0), (word, 40.0)] {
        assert!(changes(&picture(|_| {}), &scene).unwrap().h >= height);
    }
}
