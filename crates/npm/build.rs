//! Writes the package's TypeScript declarations from the Rust types, and deflates the weights that it carries.

#[path = "src/answers.rs"]
mod answers;
#[path = "../text/src/published/shapes.rs"]
mod review;

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use tinygames_core::typescript::Declarations;
use ts_rs::TypeVisitor;

const WEIGHTS: &str = "../coach/weights";

/// Deflates each file of weights into `out`, and gives the source of a table of them by name.
fn deflate_weights(out: &Path) -> io::Result<String> {
    let mut rows = Vec::new();
    for game in fs::read_dir(WEIGHTS)? {
        let game = game?.path();
        for file in fs::read_dir(&game)? {
            let file = file?.path();
            let [slug, stem] = [&game, &file].map(|path| path.file_stem().unwrap_or_default().display());
            let deflated = out.join(format!("{slug}-{stem}"));
            fs::write(&deflated, miniz_oxide::deflate::compress_to_vec(&fs::read(&file)?, 1))?;
            rows.push(format!("(\"{slug}/{stem}\", include_bytes!({deflated:?})),\n"));
        }
    }
    // So that every machine builds the same module.
    rows.sort();
    Ok(format!("&[\n{}]\n", rows.concat()))
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={WEIGHTS}");
    println!("cargo::rerun-if-changed=src/answers.rs");
    println!("cargo::rerun-if-changed=../text/src/published/shapes.rs");
    let mut declarations = Declarations::of_games();
    declarations.visit::<answers::Advice>();
    declarations.visit::<review::Review>();
    declarations.visit::<review::Hint>();
    declarations.visit::<review::Level>();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("weights.rs"), deflate_weights(&out)?)?;
    fs::write(out.join("types.d.ts"), declarations.text())
}
