//! The one guard against double taps: the second of a pair never confirms, or hits what has just appeared.

use tinygames_ui::{Point, motion::Millis};

/// Two taps nearer than this in time and place are a pair.
const PAIR_TIME: Millis = 350.0;
const PAIR_REACH: f32 = 32.0;

/// A tap or a click.
#[derive(Debug, Clone, PartialEq)]
pub struct Tap {
    /// When.
    pub time: Millis,
    /// Where.
    pub at: Point,
    /// The browser's own count of quick clicks. It is 0 for a key or assistive technology.
    pub count: i32,
    /// Whether a finger made it. Not every browser counts a finger's taps.
    pub is_touch: bool,
    /// What was hit, by a name that lasts while it does the same thing.
    pub target: String,
    /// Whether that is one of the board's controls, which stay where they are.
    pub is_on_board: bool,
    /// Whether pressing it confirms or spends something.
    pub once: bool,
}

/// Remembers the last tap.
#[derive(Debug, Default)]
pub struct TapGuard(Option<Tap>);

impl TapGuard {
    /// Whether a tap may press what it hit.
    pub fn admits(&mut self, tap: Tap) -> bool {
        if tap.count == 0 {
            return true;
        }
        let is_near = |first: &Tap| {
            let distance = (tap.at.x - first.at.x).abs().max((tap.at.y - first.at.y).abs());
            tap.time - first.time < PAIR_TIME && distance < PAIR_REACH
        };
        let is_counted = tap.count % 2 == 0;
        let is_refused = match self.0.take() {
            // A mouse's double click is as quick as its owner has set it to be, which only the browser knows.
            Some(first) if first.target == tap.target => {
                tap.once && if tap.is_touch { is_near(&first) } else { is_counted }
            }
            Some(first) => {
                !(first.is_on_board && tap.is_on_board) && (is_near(&first) || is_counted && !tap.is_touch)
            }
            None => is_counted && !tap.is_touch && !tap.is_on_board,
        };
        // A refused tap ends its pair, so a third gets through.
        self.0 = Some(tap).filter(|_| !is_refused);
        !is_refused
    }
}
