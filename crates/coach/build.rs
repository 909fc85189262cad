//! Deflates and lists the files in `weights` and `puzzles` for `src/weights.rs`, so that adding one takes no other edit, and makes
//! the digest that tells a stored review from one that this build would give.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// What a folder holds, in name order, so that every machine builds the same module.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Folds every file under `path` into an FNV-1a hash. Git may check text out with Windows line ends, so carriage
/// returns count only in weights.
fn digest(hash: u64, path: &Path) -> io::Result<u64> {
    if path.is_dir() {
        return entries(path)?.iter().try_fold(hash, |hash, entry| digest(hash, entry));
    }
    let is_text = path.extension().is_none_or(|end| end != "bin");
    let bytes = fs::read(path)?.into_iter().filter(|&byte| !is_text || byte != b'\r');
    Ok(bytes.fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)))
}

/// Deflates a file into `out`, and gives its row in the table of files by name.
fn row(name: &str, file: &Path, out: &Path) -> io::Result<String> {
    let deflated = out.join(name.replace('/', "-"));
    fs::write(&deflated, miniz_oxide::deflate::compress_to_vec(&fs::read(file)?, 1))?;
    Ok(format!("({name:?}, include_bytes!({deflated:?})),\n"))
}

fn main() -> io::Result<()> {
    let mut hash = 0xcbf2_9ce4_8422_2325;
    for folder in ["src", "weights"] {
        println!("cargo::rerun-if-changed={folder}");
        hash = digest(hash, Path::new(folder))?;
    }
    println!("cargo::rustc-env=TINYGAMES_COACH_DIGEST={hash:016x}");

    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let mut rows = String::new();
    for game in entries(Path::new("weights"))?.iter().filter(|path| path.is_dir()) {
        for file in entries(game)?.iter().filter(|file| file.extension().is_some_and(|end| end == "bin")) {
            let [slug, stem] = [game, file].map(|path| path.file_stem().unwrap_or_default().display());
            rows += &row(&format!("{slug}/{stem}"), file, &out)?;
        }
    }
    println!("cargo::rerun-if-changed=puzzles");
    for file in entries(Path::new("puzzles"))? {
        let slug = file.file_stem().unwrap_or_default().display();
        rows += &row(&format!("{slug}/puzzles"), &file, &out)?;
    }
    fs::write(out.join("weights.rs"), format!("&[\n{rows}]\n"))
}
