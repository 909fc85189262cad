//! The module behind the npm package.

pub use tinygames_core::engine::*;
