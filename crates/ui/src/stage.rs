//! How much of a window the board gets.
//!
//! The page's style sheet does this layout, so that it can follow the text size. The same arithmetic is
//! here for the native layout tests, and `tests/vectors/stages.txt` holds the two together.

use crate::Rect;

/// The stage during play in a window of this size, at the default text size. `aspect` is
/// [`Screen::ASPECT`](crate::Screen::ASPECT).
pub fn in_window(width: f32, height: f32, aspect: f32) -> Rect {
    let rem = (0.024 * width.min(height)).clamp(16.0, 24.0);
    if width >= 1.2 * height {
        let side = (0.3 * width).clamp(10.0 * rem, 22.0 * rem);
        Rect::new(0.0, 0.0, (width - side).min(height * aspect), height)
    } else {
        let (header, toolbar) = (3.5 * rem, 3.5 * rem);
        let talk = rem * if height < 700.0 { 2.75 } else { 5.25 };
        Rect::new(0.0, 0.0, width, height - header - talk - toolbar)
    }
}

/// The least stage that a screen is given, when a panel or large text has taken room from it. Everything
/// must still fit, though targets may be small.
pub const SMALLEST: Rect = Rect::new(0.0, 0.0, 280.0, 200.0);

#[cfg(test)]
mod tests {
    #[test]
    fn the_stage_is_the_one_that_browsers_are_tested_for() {
        for line in
            include_str!("../../../tests/vectors/stages.txt").lines().filter(|line| !line.starts_with('#'))
        {
            let row: Vec<f32> = line.split(' ').map(|number| number.parse().unwrap()).collect();
            let stage = super::in_window(row[0], row[1], row[2]);
            assert!((stage.w - row[3]).abs() + (stage.h - row[4]).abs() < 0.1, "{line}: {stage:?}");
        }
    }
}
