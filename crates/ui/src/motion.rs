//! Easing curves. Each takes progress from 0 to 1.

/// Milliseconds on the page's clock.
pub type Millis = f64;

/// A time at which every animation is over. Reduced motion draws every frame at it.
pub const SETTLED: Millis = f64::MAX;

/// Starts fast and comes gently to rest, from 0 to 1.
pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

/// Speeds up like a falling thing, from 0 to 1.
pub fn ease_in(t: f32) -> f32 {
    t * t
}

/// From 0 to a little past 1, and back to 1.
pub fn overshoot(t: f32) -> f32 {
    let left = t - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// From 0 up to 1 at the middle, and back to 0.
pub fn arch(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}
