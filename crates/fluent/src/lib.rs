//! Checks the catalogue's Fluent files, in every language, and compiles them.
//!
//! The build of `text` makes a Rust function of each English message, and xtask makes each language's scripts.
//! Both number the messages with [`Catalogue::read`], so they agree, and a translation needs no Rust compiled.

mod catalogue;
mod compiler;
mod language;
mod pseudo;
mod signature;
#[allow(missing_docs)]
#[path = "../../text/src/syntax.rs"]
pub mod syntax;

pub use catalogue::{Catalogue, File};
pub use compiler::{Definition, Fault, Source};
pub use language::{ENGLISH, Language, PSEUDO};
pub use pseudo::pseudo;
pub use signature::{Kind, Parameter};
