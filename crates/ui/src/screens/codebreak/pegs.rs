//! The pegs of Codebreak. Each colour has its own shape and bears its key, so none depends on colour or language.

use tinygames_text::{Message, wording};

use super::state::Scene;
use crate::{Colour, Point, Rect, Text};

/// A peg's face. Sizes are in hundredths of its seat.
enum Silhouette {
    /// A square of this side and corner radius.
    Rounded(u8, u8),
    /// Corners, as x and y. The rim that is drawn round them takes off their sharpness.
    Polygon(&'static [(u8, u8)]),
}

struct Look {
    face: u32,
    ink: Colour,
    silhouette: Silhouette,
    /// How far down the seat the digit stands, which is where the shape has most room.
    middle: u8,
}

const DISC: Silhouette = Silhouette::Rounded(84, 42);
const SQUARE: Silhouette = Silhouette::Rounded(76, 9);
const TRIANGLE: Silhouette = Silhouette::Polygon(&[(50, 3), (99, 88), (1, 88)]);
const DIAMOND: Silhouette = Silhouette::Polygon(&[(50, 1), (97, 49), (50, 97), (3, 49)]);
const SHIELD: Silhouette = Silhouette::Polygon(&[(15, 7), (85, 7), (85, 63), (50, 95), (15, 63)]);
#[rustfmt::skip]
const STAR: Silhouette = Silhouette::Polygon(&[
    (50, 2), (67, 29), (98, 37), (77, 61), (80, 93), (50, 81), (20, 93), (23, 61), (2, 37), (33, 29),
]);
#[rustfmt::skip]
const CROSS: Silhouette = Silhouette::Polygon(&[
    (31, 4), (69, 4), (69, 30), (95, 30), (95, 68), (69, 68), (69, 94), (31, 94), (31, 68), (5, 68), (5, 30), (31, 30),
]);
#[rustfmt::skip]
const HEART: Silhouette = Silhouette::Polygon(&[
    (50, 22), (60, 11), (73, 8), (86, 12), (95, 23), (96, 37), (90, 52), (50, 94),
    (10, 52), (4, 37), (5, 23), (14, 12), (27, 8), (40, 11),
]);

/// Colour 1 first.
const LOOKS: [Look; 8] = [
    Look { face: 0xd5312f, ink: Colour::WHITE, silhouette: DISC, middle: 49 },
    Look { face: 0xffd43b, ink: Colour::INK, silhouette: STAR, middle: 53 },
    Look { face: 0x1f843f, ink: Colour::WHITE, silhouette: TRIANGLE, middle: 61 },
    Look { face: 0x2569e0, ink: Colour::WHITE, silhouette: SQUARE, middle: 49 },
    Look { face: 0x8442c9, ink: Colour::WHITE, silhouette: DIAMOND, middle: 49 },
    Look { face: 0xff9435, ink: Colour::INK, silhouette: CROSS, middle: 49 },
    Look { face: 0x45d3c8, ink: Colour::INK, silhouette: SHIELD, middle: 45 },
    Look { face: 0xf57be0, ink: Colour::INK, silhouette: HEART, middle: 47 },
];

const HIDDEN: Look = Look { face: 0x5d5a86, ink: Colour::WHITE, silhouette: DISC, middle: 49 };

fn share(hundredths: u8) -> f32 {
    f32::from(hundredths) / 100.0
}

/// A board can hold seventy pegs, so each is only three shapes: a dark rim, the face and a sign.
fn draw(scene: &mut Scene, seat: Rect, look: &Look, sign: char) {
    let face = Colour::rgb(look.face);
    // The rim lies a little low, which gives the peg depth.
    let (dark, rim, drop) = (face.mix(Colour::BLACK, 0.3), 0.045 * seat.w, 0.025 * seat.w);
    match look.silhouette {
        Silhouette::Rounded(side, radius) => {
            let (side, radius) = (share(side) * seat.w, share(radius) * seat.w);
            let rect = Rect::around(seat.at(0.5, share(look.middle)), side, side);
            scene.fill(rect.inset(-rim).moved(0.0, drop), radius + rim, dark);
            scene.fill(rect, radius, face);
        }
        Silhouette::Polygon(corners) => {
            let within = |rect: Rect| corners.iter().map(move |&(x, y)| rect.at(share(x), share(y)));
            let edge: Vec<Point> = within(seat.moved(0.0, drop)).cycle().take(corners.len() + 1).collect();
            scene.line(&edge, 2.0 * rim, dark);
            scene.polygon(&within(seat).collect::<Vec<_>>(), face);
        }
    }
    let size = (seat.h * 0.46).max(11.0).min(seat.h * 0.7);
    let place = Rect::around(seat.at(0.5, share(look.middle)), seat.w, size);
    scene.text(Text::new(sign, place, size, look.ink).bold());
}

/// A peg of this colour, from 1.
pub(super) fn peg(scene: &mut Scene, seat: Rect, colour: u8) {
    draw(scene, seat, &LOOKS[usize::from(colour - 1)], (b'0' + colour).into());
}

/// A peg of the code, before it is known.
pub(super) fn hidden(scene: &mut Scene, seat: Rect) {
    draw(scene, seat, &HIDDEN, '?');
}

/// A colour's name, face and ink.
pub(super) fn look(colour: u8) -> (Message, Colour, Colour) {
    let Look { face, ink, .. } = LOOKS[usize::from(colour - 1)];
    (wording::codebreak::colour(colour), Colour::rgb(face), ink)
}
