//! Checks the English catalogue, and generates a function for each of its messages.

mod compiler;
mod generator;
mod signature;
#[path = "../src/syntax.rs"]
mod syntax;

use std::{env, error::Error, fs, path::PathBuf};

use compiler::Source;
use generator::File;

const ENGLISH: &str = "locales/en";

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rustc-check-cfg=cfg(english)");
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|target| target == "wasm32");
    if !is_wasm || env::var_os("CARGO_FEATURE_ENGLISH").is_some() {
        println!("cargo::rustc-cfg=english");
    }
    if let Err(fault) = read_files().and_then(|files| write_code(&files)) {
        println!("cargo::error={fault}");
    }
}

fn read_files() -> Result<Vec<File>, Box<dyn Error>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(ENGLISH)? {
        names.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    names.sort();
    // Number 0 is the message that is only its argument.
    let (mut files, mut first) = (Vec::new(), 1);
    for name in names {
        let path = format!("crates/text/{ENGLISH}/{name}.ftl");
        signature::check_name(&name).map_err(|cause| format!("{path}: {cause}"))?;
        let text = fs::read_to_string(format!("{ENGLISH}/{name}.ftl"))
            .map_err(|cause| format!("{path}: {cause}"))?;
        // Git may check the file out with Windows line ends.
        let text = text.replace("\r\n", "\n");
        let definitions =
            Source { path: &path, text: &text }.definitions().map_err(|fault| fault.to_string())?;
        let count = definitions.len();
        files.push(File { name, first, definitions });
        first += count;
    }
    Ok(files)
}

fn write_code(files: &[File]) -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), files.iter().map(File::module).collect::<String>())?;
    let compiled: Vec<_> = files.iter().map(|file| (&file.name, file.compiled())).collect();
    // For xtask, which hands each page its files from the same build that numbered the page's messages.
    let english = out.join("en");
    let _ = fs::remove_dir_all(&english);
    fs::create_dir(&english)?;
    compiled.iter().try_for_each(|(name, text)| fs::write(english.join(format!("{name}.txt")), text))?;
    Ok(fs::write(out.join("english.rs"), format!("&{compiled:?}"))?)
}
