//! Code that play does not need, which the build moves out of a page's first download.
//!
//! A page starts with only what plain play can reach, and holds any other input back until the rest has come.
//! The app's `is_basic` says which is which, and debug builds check that it is right.

use std::{cell::Cell, hint::black_box, pin::Pin};

thread_local! {
    static IS_BASIC: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`. The build finds this function by its name, and moves out all that is reached only through it.
#[inline(never)]
pub fn on_first_use<T>(work: impl FnOnce() -> T) -> T {
    debug_assert!(!IS_BASIC.get(), "plain play has reached code that a page may not have yet");
    work()
}

/// As [`on_first_use`], for work that waits. Behind a pointer, even the code that drops it is left out.
pub fn awaited_on_first_use<'a, T, F: Future<Output = T> + 'a>(
    start: impl FnOnce() -> F,
) -> Pin<Box<dyn Future<Output = T> + 'a>> {
    // Otherwise the compiler sees which code the pointer leads to, and calls that directly.
    on_first_use(|| black_box(Box::pin(start()) as Pin<Box<dyn Future<Output = T>>>))
}

/// Runs `work`, which must not reach [`on_first_use`] if it `is_basic`.
pub fn checked<T>(is_basic: bool, work: impl FnOnce() -> T) -> T {
    if !cfg!(debug_assertions) {
        return work();
    }
    IS_BASIC.set(is_basic);
    let outcome = work();
    IS_BASIC.set(false);
    outcome
}
