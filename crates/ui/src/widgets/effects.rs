//! Passing effects. Each takes its progress, from 0 to 1.

use tinygames_core::Seed;
use tinygames_text::{Message, rules};

use super::letters;
use crate::{
    Colour, ColourScheme, Rect, Scene, Text,
    motion::{ease_in, ease_out, overshoot},
};

/// Points that rise from where they were made, and fade.
pub fn rising<A>(scene: &mut Scene<A>, scheme: &ColourScheme, from: Rect, points: u64, t: f32) {
    let text = String::from(rules::gain(points));
    let size = (from.h * 0.2).clamp(12.0, 24.0);
    let pill = Rect::around(from.at(0.5, 0.1), size * (0.62 * letters(&text) + 1.0), size * 1.5);
    let pill = pill.moved(0.0, -(size * 1.6).min(pill.y.max(0.0)) * ease_out(t));
    scene.group(pill.centre(), 0.0, 1.0 - ease_in(ease_in(t)), |scene| {
        scene.fill(pill, pill.h / 2.0, scheme.ink);
        scene.text(Text::new(text, pill, size, scheme.bg).bold());
    });
}

/// Confetti over `area`, and a banner if there are words for one.
pub fn cheer<A>(scene: &mut Scene<A>, scheme: &ColourScheme, area: Rect, words: Option<&Message>, t: f32) {
    confetti(scene, area, t);
    if let Some(words) = words {
        banner(scene, scheme, area, words, t);
    }
}

/// A banner that springs up in the middle of `area`, stays, and fades.
fn banner<A>(scene: &mut Scene<A>, scheme: &ColourScheme, area: Rect, words: &Message, t: f32) {
    let text = String::from(words);
    let height = (area.shorter() * 0.2).clamp(40.0, 96.0);
    let width = (height * (0.3 * letters(&text) + 0.9)).min(area.w * 0.9);
    let rect = area.centred(width, height).scaled(overshoot((t * 6.0).min(1.0)));
    scene.group(rect.centre(), 0.0, ((1.0 - t) * 5.0).min(1.0), |scene| {
        let face = super::raised(scene, rect, rect.h * 0.3, scheme.accent);
        scene.text(Text::new(text, face.inset_xy(rect.h * 0.3, 0.0), rect.h * 0.46, scheme.on_accent).bold());
    });
}

/// Confetti thrown up from the middle of `area`.
fn confetti<A>(scene: &mut Scene<A>, area: Rect, t: f32) {
    const PAPER: [u32; 5] = [0xf7bf5a, 0xe8604c, 0x8e4cc4, 0x4aa8e8, 0x4fbf78];
    let scatter = Seed::new(1).expect("1 is a seed");
    let size = area.shorter() * 0.026;
    for piece in 0..40 {
        let spread = |which: u64| f32::from(scatter.draw(3 * piece + which, 201)) / 100.0 - 1.0;
        let centre = area.at(
            0.5 + 0.48 * spread(0) * ease_out(t),
            0.5 + (0.3 * spread(1) - 0.26) * ease_out(t) + 0.44 * ease_in(t),
        );
        scene.group(centre, 9.0 * spread(2) * t, ((1.0 - t) * 3.0).min(1.0), |scene| {
            let colour = Colour::rgb(PAPER[piece as usize % PAPER.len()]);
            scene.fill(Rect::around(centre, size * 1.7, size), size * 0.25, colour);
        });
    }
}
