//! Writes the package's TypeScript declarations from the Rust types.

#[path = "src/answers.rs"]
mod answers;
#[path = "../text/src/published/shapes.rs"]
mod review;

use std::{env, fs, io, path::PathBuf};

use tinygames_core::typescript::Declarations;
use ts_rs::TypeVisitor;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/answers.rs");
    println!("cargo::rerun-if-changed=../text/src/published/shapes.rs");
    let mut declarations = Declarations::of_games();
    declarations.visit::<answers::Advice>();
    declarations.visit::<review::Review>();
    declarations.visit::<review::Hint>();
    declarations.visit::<review::Level>();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("types.d.ts"), declarations.text())
}
