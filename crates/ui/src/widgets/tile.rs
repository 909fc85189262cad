//! The numbered tile of 2048 and Chute.

use tinygames_core::Tile;

use super::raised;
use crate::{Colour, Rect, Scene, Text, Theme};

/// From 8 up, once round the colour wheel and on into darker shades. Each is a face and whether its
/// number is white.
const FACES: [(u32, bool); 15] = [
    (0xf7bf5a, false),
    (0xf5934a, false),
    (0xcf4430, true),
    (0xa82450, true),
    (0xe9a0d0, false),
    (0x8e4cc4, true),
    (0x4748b4, true),
    (0x6fbdf0, false),
    (0xffd60a, false),
    (0x0b7a70, true),
    (0x8fd674, false),
    (0x28602f, true),
    (0x5fdcd0, false),
    (0x1f4a7c, true),
    (0x6b2f5e, true),
];

/// A tile's face and the colour of its number.
pub fn colours(tile: Tile, theme: &Theme) -> (Colour, Colour) {
    let (face, white) = match (tile.rank(), theme.dark) {
        (1, false) => (0xfffdf8, false),
        (2, false) => (0xf8e4b8, false),
        (1, true) => (0x4b4e58, true),
        (2, true) => (0x856a38, true),
        (rank, _) => FACES[usize::from(rank - 3) % FACES.len()],
    };
    (Colour::rgb(face), if white { Colour::WHITE } else { Colour::INK })
}

/// The corner radius of a tile or of its cell.
pub fn radius(rect: Rect) -> f32 {
    rect.shorter() * 0.15
}

/// Draws a tile.
pub fn draw<A>(scene: &mut Scene<A>, theme: &Theme, rect: Rect, tile: Tile) {
    let (colour, ink) = colours(tile, theme);
    let face = raised(scene, rect, radius(rect), colour);
    number(scene, face, tile, ink);
}

/// Draws a tile's number. One of six digits or more takes two lines where one would be too small to read.
pub fn number<A>(scene: &mut Scene<A>, face: Rect, tile: Tile, ink: Colour) {
    let room = face.inset_xy(face.w * 0.07, 0.0);
    let digits = tile.to_string();
    // A small tile gives more of its height to the number.
    let tallest = (face.h * 0.5).max((face.h * 0.76).min(14.0));
    let size_for = |length: usize| (room.w / (length as f32 * 0.66)).min(tallest);
    let (head, tail) = digits.split_at_checked(digits.len().saturating_sub(3)).unwrap_or_default();
    let (whole, halved) = (size_for(digits.len()), size_for(head.len().max(3)).min(face.h * 0.38));
    if digits.len() < 6 || whole >= halved.min(15.0) {
        scene.text(Text::new(digits.as_str(), room, whole, ink).bold());
        return;
    }
    for (line, part) in [head, tail].into_iter().enumerate() {
        scene.text(Text::new(part, room.centred(room.w, 2.1 * halved).row(line, 2, 0.0), halved, ink).bold());
    }
}
