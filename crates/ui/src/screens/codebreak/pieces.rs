//! The holes and clues of Codebreak.

use tinygames_text::codebreak as text;

use super::state::Scene;
use crate::{Colour, ColourScheme, Point, Rect, Text};

/// The square that a peg fills in a cell.
pub(super) fn seat(cell: Rect) -> Rect {
    cell.square().scaled(if cell.shorter() < 30.0 { 0.9 } else { 0.8 })
}

/// An empty hole, sunk into `ground`.
pub(super) fn socket(scene: &mut Scene, scheme: &ColourScheme, seat: Rect, ground: Colour) {
    let shade = |share: f32| ground.mix(Colour::BLACK, share * if scheme.dark { 3.2 } else { 1.0 });
    scene.fill(seat, seat.w / 2.0, shade(0.2));
    let floor = seat.scaled(0.9).moved(0.0, 0.05 * seat.h);
    scene.fill(floor, floor.w / 2.0, shade(0.1));
}

/// What clue pegs stand on. It is light in both colour schemes, so that a black peg is both black and filled.
pub(super) fn plate(scene: &mut Scene, scheme: &ColourScheme, rect: Rect) {
    scene.fill(rect, rect.h * 0.26, Colour::rgb(if scheme.dark { 0xc4c5cf } else { 0xe4dfd5 }));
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
    /// Whether they stand in a zigzag, and not in two lines.
    is_low: bool,
    pitch: f32,
}

/// How far each peg of a zigzag is along from the last, and up or down, in pitches.
const ZIGZAG: (f32, f32) = (0.8, 0.6);

impl CluePlate {
    /// As large as fits `area`. The pegs never stand in one line, where each would seem to belong to a place in the code.
    pub fn new(area: Rect, holes: usize) -> Self {
        let is_low = area.w > 2.2 * area.h;
        let (wide, high) = if is_low {
            (ZIGZAG.0 * (holes - 1) as f32 + 1.3, ZIGZAG.1 + 1.1)
        } else {
            (holes.div_ceil(2) as f32 + 0.3, 2.3)
        };
        let pitch = (area.h * if is_low { 0.96 } else { 0.88 } / high).min(area.w * 0.9 / wide);
        Self { rect: area.centred(pitch * wide, pitch * high), holes, is_low, pitch }
    }

    /// The centre and radius of a peg.
    pub fn place(&self, index: usize) -> (Point, f32) {
        let Self { rect, holes, is_low, pitch } = *self;
        let (across, from_middle) =
            (holes.div_ceil(2), |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0);
        let (x, y) = match index.checked_sub(across) {
            _ if is_low => (ZIGZAG.0 * from_middle(index, holes), ZIGZAG.1 * from_middle(index % 2, 2)),
            None => (from_middle(index, across), -0.5),
            Some(place) => (from_middle(place, holes - across), 0.5),
        };
        (Point { x: rect.centre().x + x * pitch, y: rect.centre().y + y * pitch }, pitch * 0.43)
    }
}

/// What the two clue pegs mean: on two lines if `area` is tall enough, else on one.
pub(super) fn key(scene: &mut Scene, scheme: &ColourScheme, area: Rect) {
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
        plate(scene, scheme, sign);
        clue_peg(scene, sign.centre(), size * 0.46, black);
        scene.text(Text::new(meaning, rest, size, scheme.muted).left());
    }
}

/// The card that a row is drawn on, and its corner radius.
pub(super) fn card(row: Rect) -> (Rect, f32) {
    (row.inset_xy(0.0, (row.h * 0.04).min(3.0)), row.h * 0.26)
}
