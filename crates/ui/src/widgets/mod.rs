//! Pieces that more than one screen draws, so that the games look like one family.

pub mod effects;
pub mod marks;
pub mod tile;

use tinygames_text::{Message, display_width};

use crate::{Colour, Rect, Scene, Text, Theme, Within};

/// A piece with a little depth: a face over a darker lip. Gives the face.
pub fn raised<A>(scene: &mut Scene<A>, rect: Rect, radius: f32, colour: Colour) -> Rect {
    let face = Rect { h: rect.h - (rect.shorter() * 0.05).within(1.5, 6.0), ..rect };
    scene.fill(rect, radius, colour.mix(Colour::BLACK, 0.22));
    scene.fill(face, radius, colour);
    face
}

/// A drawn button. The main action of the moment is `primary`.
pub fn button<A>(
    scene: &mut Scene<A>,
    theme: &Theme,
    rect: Rect,
    label: &Message,
    primary: bool,
    enabled: bool,
) {
    let radius = (rect.h * 0.27).min(16.0);
    let (face, ink) = match (enabled, primary) {
        (true, true) => (raised(scene, rect, radius, theme.accent), theme.on_accent),
        (true, false) => {
            scene.fill(rect, radius, theme.surface);
            scene.outline(rect, radius, 1.0, theme.line);
            (rect, theme.ink)
        }
        (false, _) => {
            scene.fill(rect, radius, theme.sunken);
            (rect, theme.muted)
        }
    };
    scene.text(Text::new(label, face.inset_xy(6.0, 0.0), (rect.h * 0.38).within(12.0, 26.0), ink).bold());
}

/// How many Latin letters wide a text is. Every width that is guessed without a font starts from this.
pub fn letters(text: &str) -> f32 {
    display_width(text) as f32
}
