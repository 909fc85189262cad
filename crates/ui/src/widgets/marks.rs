//! How a hint or a review points at a move. The two kinds differ in line and word as well as in colour.

use tinygames_text::rules;

use super::letters;
use crate::{Colour, ColourScheme, Marks, Point, Rect, Scene, Text};

/// Why a move is pointed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// The coach would make it.
    Best,
    /// The player made it instead.
    Played,
}

impl<M: Copy + PartialEq> Marks<M> {
    /// Each marked move, the best last so that it is drawn on top. A played move that is also the best is given once.
    pub fn each(&self) -> impl Iterator<Item = (Mark, M)> + use<M> {
        let played = self.played.filter(|&played| Some(played) != self.best);
        [played.map(|mv| (Mark::Played, mv)), self.best.map(|mv| (Mark::Best, mv))].into_iter().flatten()
    }
}

impl Mark {
    /// Its word, ready for the canvas.
    pub fn word(self) -> String {
        if self == Self::Best { rules::best() } else { rules::played() }.into()
    }

    /// Its colour. The scheme's `bg` is readable on it.
    pub fn colour(self, scheme: &ColourScheme) -> Colour {
        if self == Self::Best { scheme.coach } else { scheme.ink }
    }

    /// Draws a ring inside `rect`: solid for the best move, dashed for the played one.
    pub fn ring<A>(self, scene: &mut Scene<A>, scheme: &ColourScheme, rect: Rect, radius: f32) {
        match self {
            Self::Best => scene.outline(rect, radius, 3.0, self.colour(scheme)),
            Self::Played => scene.dashes(rect, radius, 2.0, self.colour(scheme)),
        }
    }

    /// Draws a small tag, `height` pixels high, about a point.
    pub fn tag<A>(self, scene: &mut Scene<A>, scheme: &ColourScheme, centre: Point, height: f32, text: &str) {
        self.tag_in(scene, scheme, Rect::around(centre, tag_width(height, text), height), text);
    }

    /// Draws a tag that fills `rect`.
    pub fn tag_in<A>(self, scene: &mut Scene<A>, scheme: &ColourScheme, rect: Rect, text: &str) {
        scene.fill(rect, rect.h / 2.0, self.colour(scheme));
        scene.text(Text::new(text, rect.inset_xy(rect.h * 0.2, 0.0), rect.h * 0.66, scheme.bg).bold());
    }
}

/// How wide a tag is. Past six letters it grows no more, and its word shrinks.
pub fn tag_width(height: f32, text: &str) -> f32 {
    height * (0.42 * letters(text).min(6.0) + 0.7)
}
