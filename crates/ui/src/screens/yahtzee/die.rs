//! One die: its pips, and its tumble.

use tinygames_core::yahtzee::Die;

use super::state::Scene;
use crate::{
    Colour, Rect,
    motion::{Millis, arch, ease_out},
};

/// For each face, the cells of a three by three grid that have a pip, a bit each.
const PIPS: [u16; 6] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555];
/// How long the first die tumbles.
const TUMBLE: Millis = 380.0;
/// How much longer each die tumbles than the one before it.
const STAGGER: Millis = 35.0;
/// When the last die comes to rest.
pub(super) const LANDED: Millis = TUMBLE + 4.0 * STAGGER;
const IVORY: Colour = Colour::rgb(0xfffdf8);

/// How long after a roll the die in this place comes to rest.
pub(super) fn lands(place: usize) -> Millis {
    TUMBLE + STAGGER * place as Millis
}

pub(super) fn radius(rect: Rect) -> f32 {
    rect.w * 0.22
}

/// Paints a face's pips within `face`. Small faces get larger ones, so that they can still be counted.
pub(super) fn pips(scene: &mut Scene, face: Rect, die: Die, colour: Colour) {
    for cell in (0..9u8).filter(|cell| PIPS[die.index()] >> cell & 1 == 1) {
        let share = |step: u8| 0.26 + 0.24 * f32::from(step);
        scene.disc(
            face.at(share(cell % 3), share(cell / 3)),
            (face.w * 0.08 + 0.7).min(face.w * 0.108),
            colour,
        );
    }
}

/// Paints a die at rest. `colours` are those of its body and pips, if not ivory and ink.
pub(super) fn draw(scene: &mut Scene, rect: Rect, die: Die, colours: Option<(Colour, Colour)>) {
    let (body, ink) = colours.unwrap_or((IVORY, Colour::INK));
    let face = Rect { h: rect.h * 0.94, ..rect };
    scene.fill(rect.moved(0.0, rect.h * 0.04), radius(rect), Colour::BLACK.faded(0.12));
    scene.fill(rect, radius(rect), body.mix(Colour::BLACK, 0.24));
    scene.fill(face, radius(rect), body);
    pips(scene, face, die, ink);
}

/// Paints a die `t` of the way through its throw. It hops, spins and shows other faces, and ends on `die`.
pub(super) fn tumbling(scene: &mut Scene, rect: Rect, die: Die, place: usize, t: f32) {
    let left = 1.0 - ease_out(t);
    let hop = if t < 0.62 { arch(t / 0.62) } else { 0.3 * arch((t - 0.62) / 0.38) };
    let rect = rect.scaled(1.0 - 0.2 * arch(t)).moved(0.0, -0.26 * rect.h * hop);
    let spin = if place.is_multiple_of(2) { -1.0 } else { 1.0 } * std::f32::consts::TAU * left;
    // Steps of five go through all six faces. They come more slowly as the die does.
    let shown = Die::ALL[(die.index() + 5 * ((1.0 - t) * (1.0 - t) * 5.9) as usize) % 6];
    scene.group(rect.centre(), spin, 1.0, |scene| draw(scene, rect, shown, None));
}
