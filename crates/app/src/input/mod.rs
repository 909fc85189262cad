//! Keys, taps, swipes and Back, read in one way for every page.

mod back;
mod gestures;
mod taps;

pub use back::{BackStack, Traversal};
pub use gestures::{Gesture, Gestures, Pointer, Under};
pub use taps::{Tap, TapGuard};
