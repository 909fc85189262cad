//! What the training programs share: their chance, the exact solution of 3 × 3, and where a result goes.

mod exact;
mod rng;

use std::{
    fmt::Debug,
    fs, io,
    path::{Path, PathBuf},
};

pub use exact::{Solved, Visit};
pub use rng::Rng;

/// The option that keeps a trial run away from the weights that ship.
#[derive(clap::Args)]
pub struct Output {
    /// Write this file, and leave the coach's own as it is
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Output {
    /// Writes a result. Unless another file was asked for, it replaces `shipped`, a path inside `crates/coach`.
    pub fn write(&self, shipped: &str, bytes: &[u8]) -> io::Result<()> {
        self.out.as_ref().map_or_else(|| ship(shipped, bytes), |path| write(path, bytes))
    }
}

/// Replaces a file of the coach, by its path inside `crates/coach`.
pub fn ship(path: &str, bytes: &[u8]) -> io::Result<()> {
    write(&Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("coach").join(path), bytes)
}

/// A Rust array of these rows, for the coach to include.
pub fn table(rows: &[impl Debug]) -> Vec<u8> {
    format!("[\n{}]\n", String::from_iter(rows.iter().map(|row| format!("    {row:.4?},\n")))).into_bytes()
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::write(path, bytes).inspect(|()| println!("wrote {}", path.display()))
}
