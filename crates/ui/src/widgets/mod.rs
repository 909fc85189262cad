//! Pieces that more than one screen draws, so that the games look like one family.

pub mod effects;
pub mod marks;
pub mod tile;

use tinygames_text::Message;
use unicode_width::UnicodeWidthStr;

use crate::{Colour, ColourScheme, Rect, Scene, Text};

/// A piece with a little depth: a face over a darker lip. Gives the face.
pub fn raised<A>(scene: &mut Scene<A>, rect: Rect, radius: f32, colour: Colour) -> Rect {
    let face = Rect { h: rect.h - (rect.shorter() * 0.05).clamp(1.5, 6.0), ..rect };
    scene.fill(rect, radius, colour.mix(Colour::BLACK, 0.22));
    scene.fill(face, radius, colour);
    face
}

/// A drawn button. The main action of the moment is `primary`.
pub fn button<A>(
    scene: &mut Scene<A>,
    scheme: &ColourScheme,
    rect: Rect,
    label: &Message,
    primary: bool,
    enabled: bool,
) {
    let radius = (rect.h * 0.27).min(16.0);
    let (face, ink) = match (enabled, primary) {
        (true, true) => (raised(scene, rect, radius, scheme.accent), scheme.on_accent),
        (true, false) => {
            scene.fill(rect, radius, scheme.surface);
            scene.outline(rect, radius, 1.0, scheme.line);
            (rect, scheme.ink)
        }
        (false, _) => {
            scene.fill(rect, radius, scheme.sunken);
            (rect, scheme.muted)
        }
    };
    scene.text(Text::new(label, face.inset_xy(6.0, 0.0), (rect.h * 0.38).clamp(12.0, 26.0), ink).bold());
}

/// How many Latin letters wide a text is: an East Asian character counts as two.
/// Every width that is guessed without a font starts from this.
pub fn letters(text: &str) -> f32 {
    text.width() as f32
}

#[cfg(test)]
mod tests {
    #[test]
    fn width_counts_letters_and_not_bytes() {
        assert_eq!(
            ["Best", "Лучший", "最善", "e\u{301}", "최선"].map(super::letters),
            [4.0, 6.0, 4.0, 1.0, 4.0]
        );
    }
}
