//! The holes and clues of Codebreak.

use tinygames_text::codebreak as text;

use super::Scene;
use crate::{Colour, Point, Rect, Text, Theme};

/// The square that a peg fills in a cell.
pub(super) fn seat(cell: Rect) -> Rect {
    cell.square().scaled(if cell.shorter() < 30.0 { 0.9 } else { 0.8 })
}

/// An empty hole, sunk into `ground`.
pub(super) fn socket(scene: &mut Scene, theme: &Theme, seat: Rect, ground: Colour) {
    let shade = |share: f32| ground.mix(Colour::BLACK, share * if theme.dark { 3.2 } else { 1.0 });
    scene.fill(seat, seat.w / 2.0, shade(0.2));
    let floor = seat.scaled(0.9).moved(0.0, 0.05 * seat.h);
    scene.fill(floor, floor.w / 2.0, shade(0.1));
}

/// What clue pegs stand on. It is light in both themes, so that a black peg is both black and filled.
pub(super) fn plate(scene: &mut Scene, theme: &Theme, rect: Rect) {
    scene.fill(rect, rect.h * 0.26, Colour::rgb(if theme.dark { 0xc4c5cf } else { 0xe4dfd5 }));
}

pub(super) fn clue_peg(scene: &mut Scene, centre: Point, radius: f32, black: bool) {
    scene.disc(centre, radius, Colour::INK);
    if !black {
        scene.disc(centre, radius * 0.7, Colour::WHITE);
    }
}

/// Where the pegs of one clue stand.
pub(super) struct CluePlate {
    pub rect: Rect,
    holes: usize,
    across: usize,
    pitch: f32,
}

impl CluePlate {
    /// As large as fits `area`. The pegs stand in two lines, so that none seems to belong to a place in the
    /// code, unless the area is so low that one line makes them far easier to see.
    pub fn new(area: Rect, holes: usize) -> Self {
        let (across, lines) = if area.w > 2.2 * area.h { (holes, 1.0) } else { (holes.div_ceil(2), 2.0) };
        let (wide, high) = (across as f32 + 0.3, lines + 0.3);
        let pitch = (area.h * 0.88 / high).min(area.w * 0.9 / wide);
        Self { rect: area.centred(pitch * wide, pitch * high), holes, across, pitch }
    }

    /// The centre and radius of a peg.
    pub fn place(&self, index: usize) -> (Point, f32) {
        let Self { rect, holes, across, pitch } = *self;
        let (line, count) = if index < across { (0.65, across) } else { (1.65, holes - across) };
        let along = (index % across) as f32 - (count - 1) as f32 / 2.0;
        (Point { x: rect.centre().x + along * pitch, y: rect.y + line * pitch }, pitch * 0.43)
    }
}

/// What the two clue pegs mean: on two lines if `area` is tall enough, else on one.
pub(super) fn key(scene: &mut Scene, theme: &Theme, area: Rect) {
    let tall = area.h > area.w * 0.15;
    let size = if tall { area.h * 0.27 } else { (area.h * 0.62).min(area.w / 32.0) }.max(11.0);
    // The widths are in font sizes, and allow for a wide font.
    let roomy = tall || area.w > 31.0 * size;
    let first = if roomy { 15.5 } else { 9.2 };
    let area = area.centred(area.w.min(size * if tall { 16.4 } else { first + 16.4 }), area.h);
    let (one, two) =
        if tall { area.split_top(area.h / 2.0) } else { area.split_left(area.w * first / (first + 16.4)) };
    let exact = if roomy { text::legend_black() } else { text::legend_black_short() };
    for (line, meaning, black) in [(one, exact, true), (two, text::legend_white(), false)] {
        let (sign, rest) = line.split_left(size * 2.4);
        // A plate that hugged a black peg would look like a hollow one on a dark page.
        let sign = Rect { w: size * 2.0, ..sign }.centred(size * 2.0, sign.h.min(size * 1.5));
        plate(scene, theme, sign);
        clue_peg(scene, sign.centre(), size * 0.46, black);
        scene.text(Text::new(meaning, rest, size, theme.muted).left());
    }
}

/// The card that a row is drawn on, and its corner radius.
pub(super) fn card(row: Rect) -> (Rect, f32) {
    (row.inset_xy(0.0, (row.h * 0.04).min(3.0)), row.h * 0.26)
}
