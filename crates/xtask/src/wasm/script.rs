//! A module as a classic script, the one form that every browser loads from disk. `www/loader.js` is its other half.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

use super::glue::{self, ShortNames};
use super::split;
use crate::project::{self, Project};

/// Where the loader looks for the script of this name.
pub fn path(project: &Project, name: &str) -> PathBuf {
    project.path(&format!("www/built/{name}.js"))
}

/// The name of the script that holds the part of a module that loads on first use.
pub fn more_of(name: &str) -> String {
    format!("{name}-more")
}

/// `weights` names the script of weights that the module needs. Only a game's page comes `in_two_parts`.
pub fn write(
    project: &Project,
    name: &str,
    weights: Option<&str>,
    in_two_parts: bool,
    linked: &[u8],
    mut bindgen: Bindgen,
    optimise: impl Fn(&mut walrus::Module) -> Result<Vec<u8>>,
) -> Result<()> {
    let mut bound = bindgen.no_modules(true)?.generate_output()?;
    let mut names = ShortNames::default();
    bound.wasm_mut().imports.iter_mut().for_each(|import| names.shorten(&mut import.name));
    bound.wasm_mut().exports.iter_mut().for_each(|export| names.shorten(&mut export.name));
    let (mut first, more) = split::split(linked, &bound.wasm_mut().emit_wasm(), in_two_parts)?;
    if let Some(mut more) = more {
        let (name, wasm) = (more_of(name), pack(&optimise(&mut more)?)?);
        project::write(
            &path(project, &name),
            format!("tinygamesLoader.register(\"{name}\",null,\"{wasm}\");\n"),
        )?;
    }
    let wasm = pack(&optimise(&mut first)?)?;

    let body = glue::after(bound.js(), "location.href).toString();")?;
    let body = glue::before(glue::after(body, "}")?, glue::FETCHING)?;
    names.shorten_helpers(body);
    let body = names.apply(body);
    let body = minifier::js::minify(&body).map_err(|error| anyhow!("cannot minify the glue: {error}"))?;
    let weights = weights.map(|name| format!(",\"{name}\"")).unwrap_or_default();
    project::write(
        &path(project, name),
        format!(
            "tinygamesLoader.register(\"{name}\",function(){{\"use strict\";const exports={{}};{body}\
             return{{imports:__wbg_get_imports(),start(instance){{__wbg_finalize_init(instance);return exports}}}}}},\n\
             \"{wasm}\"{weights});\n"
        ),
    )
}

/// Base64 of gzip by Zopfli, which makes a module about 5% smaller than the usual encoder does at its best.
pub fn pack(bytes: &[u8]) -> Result<String> {
    let options =
        zopfli::Options { iteration_count: NonZero::new(6).expect("not zero"), ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(BASE64_STANDARD.encode(packed))
}
