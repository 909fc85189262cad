//! Lists the files in `weights` for `src/weights.rs`, so that adding one takes no other edit.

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

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=weights");
    let mut rows = String::new();
    for game in entries(Path::new("weights"))?.iter().filter(|path| path.is_dir()) {
        for file in entries(game)?.iter().filter(|file| file.extension().is_some_and(|end| end == "bin")) {
            let [slug, stem] = [game, file].map(|path| path.file_stem().unwrap_or_default().display());
            let name = format!("{slug}/{stem}");
            let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/weights/{name}.bin")"#);
            rows += &format!("({name:?}, include_bytes!({path})),\n");
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("weights.rs"), format!("&[\n{rows}]\n"))
}
