//! Turns crates into the WebAssembly modules that ship: compile, bind, optimise, wrap.

mod glue;
mod package;
mod panics;
mod script;
mod stamp;
mod weights;

use std::path::PathBuf;
use std::{env, ptr, thread};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use self::weights::Weights;
use crate::catalogue::Game;
use crate::project::{self, Project};
use crate::run::Run;
use crate::tools::{Tools, WASM_TARGET};

/// What a module is compiled for.
struct Tuning {
    profile: &'static str,
    rustc: &'static [&'static str],
    wasm_opt: &'static [&'static str],
    /// Whether a panic traps without building its message.
    bare_panics: bool,
}

/// docs/hosting.md says what each of these saves, and which others were tried.
const SHRINK: &[&str] = &[
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--one-caller-inline-max-function-size=30",
    // The lowest kilobyte is the far end of Rust's stack.
    "--low-memory-unused",
];

const SMALL: Tuning = Tuning { profile: "page", rustc: &[], wasm_opt: SHRINK, bare_panics: true };
const FAST: Tuning = Tuning {
    profile: "solver",
    rustc: &["-Ctarget-feature=+simd128"],
    wasm_opt: &["-O3", "--enable-simd"],
    bare_panics: false,
};

/// What rustc uses by default. They are listed because binding drops the section that would name them.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// What stands before the slug in the name of a game's coach.
const COACH: &str = "coach-";

/// The modules that a crate yields.
enum Yields {
    /// A binary for each game, named by this prefix and the slug.
    PerGame(&'static str),
    /// Its library, as the module of this name.
    Library(&'static str),
}

/// The form in which a module ships.
enum Form {
    /// `www/built/<name>.js`, for the loader.
    Script,
    /// The npm package `dist/<name>`.
    Package,
}

/// The package `tinygames-<folder>` in `crates/<folder>`.
struct Source {
    folder: &'static str,
    yields: Yields,
    tuning: Tuning,
    form: Form,
}

impl Source {
    fn package(&self) -> String {
        format!("tinygames-{}", self.folder)
    }
}

/// Each row gets a cargo call of its own: one call would unify features, and pages would carry the others' code.
static SOURCES: [Source; 4] = [
    Source { folder: "web", yields: Yields::PerGame(""), tuning: SMALL, form: Form::Script },
    Source { folder: "desk", yields: Yields::Library("desk"), tuning: SMALL, form: Form::Script },
    Source { folder: "worker", yields: Yields::PerGame(COACH), tuning: FAST, form: Form::Script },
    Source { folder: "npm", yields: Yields::Library("engine"), tuning: FAST, form: Form::Package },
];

/// One WebAssembly module.
pub struct Module {
    pub name: String,
    source: &'static Source,
    /// What the loader hands to a coach whose game has learned weights.
    weights: Option<Weights>,
}

/// Every module whose source file exists: a draft may have no coach yet.
pub fn modules(project: &Project, games: &[Game]) -> Vec<Module> {
    let mut modules = Vec::new();
    for source in &SOURCES {
        let mut add = |name: String, file: &str| {
            if project.path(&format!("crates/{}/src/{file}.rs", source.folder)).exists() {
                let weights = name.strip_prefix(COACH).and_then(|slug| Weights::of(project, slug));
                modules.push(Module { name, source, weights });
            }
        };
        match source.yields {
            Yields::Library(name) => add(name.to_owned(), "lib"),
            Yields::PerGame(prefix) => {
                for game in games {
                    add(format!("{prefix}{}", game.slug), &format!("bin/{prefix}{}", game.slug));
                }
            }
        }
    }
    modules
}

/// The packages that ship as WebAssembly.
pub fn packages() -> Vec<String> {
    SOURCES.iter().map(Source::package).collect()
}

/// Removes the scripts of modules that no longer exist, so that they do not ship.
pub fn remove_others(project: &Project, modules: &[Module]) -> Result<()> {
    let mut names = project::stems(&project.path("www/built"), ".js");
    names.retain(|name| modules.iter().all(|m| m.name != *name && m.weights_name() != Some(name)));
    names.iter().try_for_each(|name| project::remove(&script::path(project, name)))
}

/// Brings the modules up to date.
pub fn build(tools: &mut Tools, modules: &[Module]) -> Result<()> {
    tools.need_wasm_target()?;
    let wasm_opt = tools.wasm_opt();
    if wasm_opt.is_none() {
        eprintln!("note: without wasm-opt (Binaryen) the games work alike, but their files are larger.");
    }
    for group in modules.chunk_by(|a, b| ptr::eq(a.source, b.source)) {
        compile(tools, group)?;
    }
    let tools = &*tools;
    thread::scope(|scope| {
        let jobs: Vec<_> =
            modules.iter().map(|m| (m, scope.spawn(move || m.finish(tools, wasm_opt)))).collect();
        jobs.into_iter().try_for_each(|(module, job)| {
            job.join().expect("a build thread panicked").with_context(|| format!("module `{}`", module.name))
        })
    })
}

/// Compiles modules of one crate.
fn compile(tools: &Tools, modules: &[Module]) -> Result<()> {
    let source = modules[0].source;
    let mut flags = path_remapping(tools)?;
    flags.extend(source.tuning.rustc.iter().map(ToString::to_string));

    let mut cargo = tools.command("cargo");
    cargo.args(["build", "--target", WASM_TARGET, "--profile", source.tuning.profile]);
    cargo.args(["--package", &source.package()]);
    cargo.arg("--target-dir").arg(tools.project.target());
    match source.yields {
        Yields::Library(_) => cargo.arg("--lib"),
        Yields::PerGame(_) => cargo.args(modules.iter().flat_map(|module| ["--bin", &module.name])),
    };
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).run()
}

/// Flags that keep this machine's folders out of panic messages. Where several match, rustc takes the last.
fn path_remapping(tools: &Tools) -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home =
        cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo"))).context("no home folder")?;
    let mut folders = vec![tools.project.root.clone(), tools.sysroot()?, cargo_home.clone()];
    folders.extend(project::entries(&cargo_home.join("registry").join("src")));
    Ok(folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}

impl Module {
    /// Binds, optimises and wraps what cargo compiled, unless that was done for the same input.
    fn finish(&self, tools: &Tools, wasm_opt: Option<u32>) -> Result<()> {
        let project = tools.project;
        if let Some(weights) = &self.weights {
            weights.write(project)?;
        }
        let compiled = project::read(&self.compiled(project))?;
        let output = match self.source.form {
            Form::Script => script::path(project, &self.name),
            Form::Package => project.path(&format!("dist/{}/index.js", self.name)),
        };
        stamp::unless_current(
            project,
            &self.name,
            &output,
            (&compiled, wasm_opt, self.weights_name()),
            || {
                let mut bindgen = Bindgen::new();
                bindgen
                    .input_bytes("m", compiled.clone())
                    .remove_name_section(true)
                    .remove_producers_section(true);
                let optimise = |module: &mut walrus::Module| {
                    if self.source.tuning.bare_panics {
                        panics::trap_at_once(module);
                    }
                    let wasm = module.emit_wasm();
                    if wasm_opt.is_some() { self.optimise(tools, wasm) } else { Ok(wasm) }
                };
                match self.source.form {
                    Form::Script => {
                        script::write(&output, &self.name, self.weights_name(), bindgen, optimise)
                    }
                    Form::Package => package::write(&output, bindgen, optimise),
                }
            },
        )
    }

    fn weights_name(&self) -> Option<&str> {
        self.weights.as_ref().map(|weights| weights.name.as_str())
    }

    fn optimise(&self, tools: &Tools, wasm: Vec<u8>) -> Result<Vec<u8>> {
        let file = tools.project.target().join("modules").join(format!("{}.wasm", self.name));
        project::write(&file, wasm)?;
        let mut wasm_opt = tools.command("wasm-opt");
        wasm_opt
            .args(self.source.tuning.wasm_opt)
            .args(FEATURES)
            .args(["--strip-debug", "--strip-producers"]);
        wasm_opt.arg(&file).arg("-o").arg(&file).run()?;
        project::read(&file)
    }

    fn compiled(&self, project: &Project) -> PathBuf {
        let file = match self.source.yields {
            Yields::PerGame(_) => format!("{}.wasm", self.name),
            Yields::Library(_) => format!("tinygames_{}.wasm", self.source.folder),
        };
        project.target().join(WASM_TARGET).join(self.source.tuning.profile).join(file)
    }
}
