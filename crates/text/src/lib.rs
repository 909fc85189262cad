//! Every sentence that a page shows or speaks, as a typed [`Message`].
//!
//! The sentences are in Fluent files under `locales/en`. The build checks each file, and makes of it a module of
//! the same name with a function for each message. The comment above a message declares its arguments, in order.
//! Comment lines that do not start with `$` are notes for translators.
//!
//! ```text
//! # $score (Number)
//! undone = Move undone. Score { $score }.
//! ```
//!
//! ```
//! assert_eq!(tinygames_text::rules::undone(12).to_string(), "Move undone. Score 12.");
//! ```
//!
//! | Type | In Rust | Selects | Shown as |
//! |---|---|---|---|
//! | `Number` | any [`Whole`] | `[0]`, `[one]` | plain digits |
//! | `Decimal` | [`Decimal`] | `[one]` | `2.50` |
//! | `Percent` | [`Decimal`], from 0 to 100 | `[one]` | `56%` |
//! | `Flag` | `bool` | `[yes]`, `[no]` | |
//! | `Choice` | `&str`, a stable key | `[left]` | |
//! | `Text` | `&str`, from outside | | itself |
//! | `Name` | [`Message`], used as a noun | | its words |
//! | `List` | `Vec<Message>` | | see [`ListStyle`] |
//! | `Date` | `u32`, as `20261225` | | see [`DateStyle`] |
//! | `Time` | `u64`, milliseconds since 1970 | | a date and a time |
//!
//! A page holds no parser and no English: it is handed its language's compiled catalogue, and calls [`install`].
//! Every other target has English built in, as does wasm with the feature `english`.

mod catalogue;
#[cfg(english)]
mod english;
mod explained;
mod locale;
mod message;
#[cfg(english)]
mod published;
mod refusals;
mod roster;
mod syntax;

mod worded;
pub mod wording;

pub use catalogue::install;
#[cfg(english)]
pub use english::English;
pub use explained::{
    Account, ChapterWords, Explained, Fault, Reason, brief_chance, chance, grade, grade_heading,
};
pub use locale::{DateStyle, Decimal, ListStyle, Locale, Plural};
pub use message::{Message, Whole};
#[cfg(english)]
pub use published::{PublishedHint, PublishedLevel, PublishedReview};
pub use roster::{Roster, mark_of, name_of, name_taken};

pub use worded::Worded;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
