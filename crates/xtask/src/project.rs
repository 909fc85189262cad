//! Where things are in a checkout, and file access whose errors name the file.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// A checkout of the project.
pub struct Project {
    pub root: PathBuf,
}

impl Project {
    /// The checkout that `cargo xtask` was run in.
    pub fn locate() -> Self {
        let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
        let root = Path::new(&xtask).ancestors().nth(2).expect("xtask lies in crates/xtask");
        Self { root: root.to_owned() }
    }

    /// A place in the checkout, given with forward slashes.
    pub fn path(&self, relative: &str) -> PathBuf {
        relative.split('/').fold(self.root.clone(), |path, part| path.join(part))
    }

    /// Cargo's output folder.
    pub fn target(&self) -> PathBuf {
        self.root.join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
    }

    /// Where tools that the machine lacks are installed.
    pub fn tools(&self) -> PathBuf {
        self.root.join(env::var_os("TINYGAMES_TOOLS").unwrap_or_else(|| ".tools".into()))
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A file's text, without the byte-order mark that some editors add.
pub fn read_text(path: &Path) -> Result<String> {
    let text =
        String::from_utf8(read(path)?).with_context(|| format!("{} is not in UTF-8", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// Writes a file, making its folder first.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// What a folder holds, in name order. A missing folder holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|e| e.path()).collect();
    paths.sort();
    paths
}

/// The files under a folder at any depth, each as a path from that folder with forward slashes.
pub fn files_under(folder: &Path) -> Vec<String> {
    let mut files = Vec::new();
    for entry in entries(folder) {
        let name = entry.file_name().unwrap_or_default().to_string_lossy();
        if entry.is_dir() {
            files.extend(files_under(&entry).iter().map(|file| format!("{name}/{file}")));
        } else {
            files.push(name.into_owned());
        }
    }
    files
}

/// What stands before `ending` in the names of a folder's own files that have it.
pub fn stems(folder: &Path, ending: &str) -> Vec<String> {
    let stem = |path: &PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(ending)?.to_owned());
    entries(folder).iter().filter_map(stem).collect()
}

/// Removes a file or a folder, if it is there.
pub fn remove(path: &Path) -> Result<()> {
    let outcome = match fs::symlink_metadata(path) {
        Ok(found) if found.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    };
    outcome.with_context(|| format!("cannot remove {}", path.display()))
}

/// Makes `to` hold just the wanted files of `from`.
pub fn copy(from: &Path, to: &Path, wanted: impl Fn(&str) -> bool) -> Result<()> {
    remove(to)?;
    let files = files_under(from);
    let mut files = files.iter().filter(|file| wanted(file));
    files.try_for_each(|file| write(&to.join(file), read(&from.join(file))?))
}
