//! What a newcomer is told on the board, in a game's first few moves. It is only paint, so it blocks nothing.

use tinygames_text::Message;
use unicode_linebreak::linebreaks;

use crate::{ColourScheme, Rect, Scene, Text, widgets::letters};

/// The width of a Latin letter, in font sizes, in a wide font.
const LETTER: f32 = 0.6;

/// A few words in a bubble.
#[derive(Debug, Clone, PartialEq)]
pub struct Tip {
    /// The words.
    pub said: Message,
    /// Where the bubble hides nothing that is needed. If there is no such place, the words stand in for the prompt.
    pub room: Option<Rect>,
    /// What the words are about, which gets a ring.
    pub about: Option<Rect>,
}

impl Tip {
    /// No game has a tip after this many moves.
    pub const MOVES: usize = 8;

    /// Paints it over a scene that fills `stage`.
    pub fn draw<A>(&self, scene: &mut Scene<A>, stage: Rect, scheme: &ColourScheme) {
        if let Some(about) = self.about {
            scene.outline(about.inset(-2.0), (about.shorter() * 0.2).min(18.0), 3.0, scheme.ink);
        }
        let Some(room) = self.room else { return };
        let words = String::from(&self.said);
        let fitted = |size: f32| {
            let lines = wrap(&words, (room.w.min(size * 22.0) / size - 1.2) / LETTER);
            (size, size * (1.25 * lines.len() as f32 + 0.9), lines)
        };
        let (mut size, mut height, mut lines) = fitted((stage.shorter() * 0.042).clamp(14.0, 24.0));
        while height > room.h && size > 12.0 {
            (size, height, lines) = fitted((size - 1.0).max(12.0));
        }
        let widest = lines.iter().map(|line| letters(line)).fold(0.0, f32::max);
        let bubble = room.centred((size * (LETTER * widest + 1.2)).min(room.w), height);
        let bubble = Rect { y: bubble.y.max(stage.y).min(stage.bottom() - height), ..bubble };
        scene.fill(bubble, size * 0.8, scheme.ink);
        let inside = bubble.inset_xy(size * 0.4, size * 0.45);
        for (place, line) in lines.iter().enumerate() {
            scene.text(Text::new(*line, inside.row(place, lines.len(), 0.0), size, scheme.bg).bold());
        }
    }
}

/// The fewest lines of at most `width` letters, as even as they can be.
fn wrap(words: &str, width: f32) -> Vec<&str> {
    let widest = filled(words, width);
    let narrower = (1..width as usize).map(|width| filled(words, width as f32));
    narrower.into_iter().find(|lines| lines.len() <= widest.len()).unwrap_or(widest)
}

/// Fills each line in turn. A word that is too long for one has a line to itself.
fn filled(mut rest: &str, width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let mut candidates = linebreaks(rest).map(|(end, _)| rest[..end].trim_end());
        let shortest = candidates.next().unwrap_or(rest);
        let line = candidates.take_while(|line| letters(line) <= width).last().unwrap_or(shortest);
        lines.push(line);
        rest = rest[line.len()..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn lines_are_even_and_break_only_where_a_script_allows() {
        assert_eq!(wrap("Tap a column to drop it", 20.0), ["Tap a column", "to drop it"]);
        assert_eq!(wrap("Würfelbecher an", 5.0), ["Würfelbecher", "an"]);
        assert_eq!(wrap("同じ数字、合体。", 8.0), ["同じ数", "字、合", "体。"]);
    }
}
