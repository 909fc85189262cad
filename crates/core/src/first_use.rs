//! Code that play does not need, which the build moves out of a page's first download.
//!
//! A page starts with only what plain play can reach, and holds any other input back until the rest has come.
//! The app's `is_basic` says which is which, and debug builds check that it is right.

use std::{
    cell::Cell,
    hint::black_box,
    mem::ManuallyDrop,
    ops::{Deref, DerefMut},
    pin::Pin,
};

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

/// A box for a value that plain play never has. Whatever holds it does not carry the code that drops it.
#[derive(Debug, PartialEq)]
pub struct LateBox<T>(ManuallyDrop<Option<Box<T>>>);

impl<T> LateBox<T> {
    /// Boxes a value.
    pub fn new(value: T) -> Self {
        Self(ManuallyDrop::new(Some(Box::new(value))))
    }
}

impl<T> Deref for LateBox<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_deref().expect("it is emptied only as it is dropped")
    }
}

impl<T> DerefMut for LateBox<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.as_deref_mut().expect("it is emptied only as it is dropped")
    }
}

impl<T> Drop for LateBox<T> {
    fn drop(&mut self) {
        on_first_use(|| drop(self.0.take()));
    }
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
