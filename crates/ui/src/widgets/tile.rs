//! The numbered tile of 2048 and Chute.

use tinygames_core::Tile;

use super::raised;
use crate::{Colour, Rect, Scene, Text};

/// A game's tiles from 2 up, alike in both colour schemes. Each is a face, and whether its number is white. Larger tiles
/// go round again, from the third.
#[derive(Debug, Clone, Copy)]
pub struct Palette(&'static [(u32, bool)]);

#[rustfmt::skip]
impl Palette {
    /// Those of 2048: once round the colour wheel from cream, and on into darker shades.
    pub const WARM: Self = Self(&[
        (0xfffdf8, false), (0xf8e4b8, false), (0xf7bf5a, false), (0xf5934a, false), (0xcf4430, true), (0xa82450, true),
        (0xe9a0d0, false), (0x8e4cc4, true), (0x4748b4, true), (0x6fbdf0, false), (0xffd60a, false), (0x0b7a70, true),
        (0x8fd674, false), (0x28602f, true), (0x5fdcd0, false), (0x1f4a7c, true), (0x6b2f5e, true),
    ]);

    /// Those of Chute: the other way round from teal, light and dark by turns, so that a stack is easy to read.
    pub const COOL: Self = Self(&[
        (0xa9eadf, false), (0x3fbfae, false), (0x0b6b63, true), (0x8cc4f5, false), (0x1f62b8, true), (0xcdb4f7, false),
        (0x6a35ad, true), (0xf78fb8, false), (0xa8296b, true), (0xffd166, false), (0xb5501a, true), (0xb6e36b, false),
        (0x4a4034, true), (0xffffff, false),
    ]);
}

impl Palette {
    /// A tile's face and the colour of its number.
    pub fn colours(self, tile: Tile) -> (Colour, Colour) {
        let place = usize::from(tile.rank() - 1);
        let (face, white) =
            self.0[place.checked_sub(2).map_or(place, |later| 2 + later % (self.0.len() - 2))];
        (Colour::rgb(face), if white { Colour::WHITE } else { Colour::INK })
    }

    /// Draws a tile.
    pub fn draw<A>(self, scene: &mut Scene<A>, rect: Rect, tile: Tile) {
        let (colour, ink) = self.colours(tile);
        let face = raised(scene, rect, radius(rect), colour);
        number(scene, face, tile, ink);
    }
}

/// The corner radius of a tile or of its cell.
pub fn radius(rect: Rect) -> f32 {
    rect.shorter() * 0.15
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
