//! The compiled form of a catalogue, which the build writes and a page reads.
//!
//! ```text
//! catalogue = (MESSAGE pattern)*
//! pattern   = (text | ARGUMENT slot style | SELECT slot (key VARIANT pattern END)+)*
//! ```
//!
//! Messages are numbered in order, from 1.
//! A slot or a style is one character, counted from [`ZERO`]. The last variant of a selection is its default, and
//! has an empty key. The marks are control characters, which the build allows in no message.

pub const ARGUMENT: char = '\u{1}';
pub const SELECT: char = '\u{2}';
pub const VARIANT: char = '\u{3}';
pub const END: char = '\u{4}';
pub const MESSAGE: char = '\u{5}';

pub const ZERO: u8 = b'0';
