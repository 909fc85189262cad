//! Checks the English catalogue, and generates a function for each of its messages.

mod generator;

use std::{env, error::Error, fs, path::PathBuf};

use tinygames_fluent::Catalogue;

const ENGLISH: &str = "locales/en";

fn main() {
    println!("cargo::rerun-if-changed={ENGLISH}");
    println!("cargo::rustc-check-cfg=cfg(english)");
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|target| target == "wasm32");
    if !is_wasm || env::var_os("CARGO_FEATURE_ENGLISH").is_some() {
        println!("cargo::rustc-cfg=english");
    }
    if let Err(fault) = write_code() {
        println!("cargo::error={fault}");
    }
}

fn write_code() -> Result<(), Box<dyn Error>> {
    let catalogue = Catalogue::read(&env::current_dir()?.join(ENGLISH))?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("messages.rs"), catalogue.files.iter().map(generator::module).collect::<String>())?;
    Ok(fs::write(out.join("english.txt"), catalogue.compiled())?)
}
