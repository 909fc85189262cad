//! Turns crates into the WebAssembly modules that ship: compile, bind, optimise, wrap.

mod glue;
mod messages;
mod package;
mod panics;
mod reach;
mod script;
mod split;
mod stamp;
mod weights;

use std::path::PathBuf;
use std::{env, thread};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

pub use self::messages::{module_of, register as register_messages};
use self::reach::Reach;
use self::weights::Weights;
use crate::bundle;
use crate::catalogue::Game;
use crate::locales::Locale;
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

const SMALL: Tuning =
    Tuning { profile: "page", rustc: &["-Clink-arg=--emit-relocs"], wasm_opt: SHRINK, bare_panics: true };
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

/// The modules that read the stored games of every kind: that of the Your games dialog, and that of the hub.
pub const FOR_ALL_GAMES: [&str; 2] = ["library", "home"];

/// The files of the catalogue that every game's page has.
const FOR_PAGES: [&str; 7] = ["rules", "shared", "page", "practice", "entry", "position", "together"];

/// One WebAssembly module.
pub struct Module {
    pub name: String,
    kind: Kind,
    /// What the loader hands to a coach whose game has learned weights.
    weights: Option<Weights>,
    /// The files of the catalogue that are loaded with it.
    messages: Vec<String>,
}

/// Each kind gets a cargo call of its own: one call would unify features, and pages would carry the others' code.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A binary of `web` that runs on a page. It ships as `www/built/<name>.js`.
    Page,
    /// The same, for a worker.
    Coach,
    /// The library of `npm`. It ships as the package `dist/<name>`.
    Package,
}

impl Kind {
    fn package(self) -> &'static str {
        if self == Self::Package { "tinygames-npm" } else { "tinygames-web" }
    }

    fn tuning(self) -> &'static Tuning {
        if self == Self::Page { &SMALL } else { &FAST }
    }
}

/// Every module whose source file exists: a draft may have no coach yet.
pub fn modules(project: &Project, games: &[Game]) -> Vec<Module> {
    let module = |name: &str, kind, messages: &[&str]| Module {
        name: name.to_owned(),
        kind,
        weights: name.strip_prefix(COACH).and_then(|slug| Weights::of(project, slug)),
        messages: messages.iter().map(ToString::to_string).collect(),
    };
    let own: Vec<_> = games.iter().map(Game::module).collect();
    let themes: Vec<_> = own.iter().map(|own| format!("{own}-themes")).collect();
    let mut for_library = vec!["rules", "shared", "library", "together"];
    for_library.extend(own.iter().chain(&themes).map(String::as_str));
    let mut modules = Vec::from(FOR_ALL_GAMES.map(|name| module(name, Kind::Page, &for_library)));
    for (Game { slug, .. }, own) in games.iter().zip(&own) {
        modules.insert(
            0,
            module(slug, Kind::Page, &[&FOR_PAGES[..], &[own, &format!("{own}-position")]].concat()),
        );
        modules.push(module(
            &format!("{COACH}{slug}"),
            Kind::Coach,
            &["coach", "review", "casual", &format!("{own}-coach"), &format!("{own}-themes")],
        ));
    }
    modules.retain(|module| project.path(&format!("crates/web/src/bin/{}.rs", module.name)).exists());
    modules.push(module("engine", Kind::Package, &[]));
    modules
}

/// The packages that ship as WebAssembly.
pub fn packages() -> [&'static str; 2] {
    [Kind::Page, Kind::Package].map(Kind::package)
}

/// Removes the scripts of modules and languages that no longer exist, so that they do not ship.
pub fn remove_others(project: &Project, modules: &[Module], locales: &[Locale]) -> Result<()> {
    let mut names = project::stems(&project.path("www/built"), ".js");
    names.retain(|name| {
        let is_part_of = |m: &Module| {
            let module = messages::module_of(name);
            m.name == module || script::more_of(&m.name) == module || m.weights_name() == Some(name)
        };
        let is_in_a_language =
            name.split_once('.').is_none_or(|(_, code)| locales.iter().any(|locale| locale.code() == code));
        name != bundle::NAME && !(is_in_a_language && modules.iter().any(is_part_of))
    });
    names.iter().try_for_each(|name| project::remove(&script::path(project, name)))
}

/// Brings the modules up to date.
pub fn build(tools: &mut Tools, modules: &[Module], locales: &[Locale]) -> Result<()> {
    tools.need_wasm_target()?;
    let wasm_opt = tools.wasm_opt();
    if wasm_opt.is_none() {
        eprintln!("note: without wasm-opt (Binaryen) the games work alike, but their files are larger.");
    }
    let tools = &*tools;
    thread::scope(|scope| {
        let mut jobs = Vec::new();
        // One kind is finished while the next is compiled, much of which uses only one core.
        for group in modules.chunk_by(|a, b| a.kind == b.kind) {
            compile(tools, group)?;
            jobs.extend(
                group
                    .iter()
                    .map(|module| (module, scope.spawn(move || module.finish(tools, wasm_opt, locales)))),
            );
        }
        jobs.into_iter().try_for_each(|(module, job)| {
            job.join().expect("a build thread panicked").with_context(|| format!("module `{}`", module.name))
        })
    })
}

/// Compiles modules of one kind.
fn compile(tools: &Tools, modules: &[Module]) -> Result<()> {
    let kind = modules[0].kind;
    let mut flags = path_remapping(tools)?;
    flags.extend(kind.tuning().rustc.iter().map(ToString::to_string));
    if kind == Kind::Page {
        flags.extend(copy_in_one_instruction(tools));
    }

    let mut cargo = tools.command("cargo");
    cargo.args(["build", "--target", WASM_TARGET, "--profile", kind.tuning().profile]);
    cargo.args(["--package", kind.package()]);
    cargo.arg("--target-dir").arg(tools.project.target());
    match kind {
        Kind::Package => cargo.arg("--lib"),
        _ => cargo.args(modules.iter().flat_map(|module| ["--bin", &module.name])),
    };
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).run()
}

/// The flag that has a value moved by `memory.copy` and not word by word, if this compiler's LLVM knows it.
fn copy_in_one_instruction(tools: &Tools) -> Option<String> {
    let flag = "-Cllvm-args=--max-store-memcpy=1";
    let known = tools.command("rustc").args(["-Cllvm-args=--help-hidden"]).answer()?;
    known.contains("--max-store-memcpy=").then(|| flag.to_owned())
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
    fn finish(&self, tools: &Tools, wasm_opt: Option<u32>, locales: &[Locale]) -> Result<()> {
        let project = tools.project;
        if let Some(weights) = &self.weights {
            weights.write(project)?;
        }
        let compiled = project::read(&self.compiled(project))?;
        self.write_messages(project, &compiled, locales)?;
        let output = match self.kind {
            Kind::Page | Kind::Coach => script::path(project, &self.name),
            Kind::Package => project.path(&format!("dist/{}/index.js", self.name)),
        };
        stamp::unless_current(
            project,
            &self.name,
            &output,
            (&compiled, wasm_opt, self.weights_name()),
            || {
                let mut bindgen = Bindgen::new();
                bindgen.input_bytes("m", compiled.clone()).remove_producers_section(true);
                let optimise = |module: &mut walrus::Module| {
                    if self.kind.tuning().bare_panics {
                        panics::trap_at_once(module);
                    }
                    let wasm = module.emit_wasm();
                    if wasm_opt.is_some() { self.optimise(tools, wasm) } else { Ok(wasm) }
                };
                match self.kind {
                    Kind::Page | Kind::Coach => {
                        let (name, is_game) = (&self.name, self.is_game());
                        script::write(
                            project,
                            name,
                            self.weights_name(),
                            is_game,
                            &compiled,
                            bindgen,
                            optimise,
                        )
                    }
                    Kind::Package => {
                        bindgen.remove_name_section(true);
                        package::write(&output, bindgen, optimise)
                    }
                }
            },
        )
    }

    fn is_game(&self) -> bool {
        self.kind == Kind::Page && !FOR_ALL_GAMES.contains(&self.name.as_str())
    }

    /// A module on a page gets the messages that its code can reach. The second part of a game's gets all the others.
    fn write_messages(&self, project: &Project, linked: &[u8], locales: &[Locale]) -> Result<()> {
        let write = |name: &str, is_wanted: &dyn Fn(usize) -> bool| {
            messages::write(project, name, &self.messages, locales, is_wanted)
        };
        let reached = messages::within(&match self.kind {
            Kind::Package => return Ok(()),
            Kind::Coach => return write(&self.name, &|_| true),
            Kind::Page if self.is_game() => messages::checked_for_first_part(split::reach_of_first(linked)?)?,
            Kind::Page => Reach::of(linked, |_| false)?,
        });
        if self.is_game() {
            write(&script::more_of(&self.name), &|number| !reached.contains(&number))?;
        }
        write(&self.name, &|number| reached.contains(&number))
    }

    fn weights_name(&self) -> Option<&str> {
        self.weights.as_ref().map(|weights| weights.name.as_str())
    }

    fn optimise(&self, tools: &Tools, wasm: Vec<u8>) -> Result<Vec<u8>> {
        let file = tools.project.target().join("modules").join(format!("{}.wasm", self.name));
        project::write(&file, wasm)?;
        let mut wasm_opt = tools.command("wasm-opt");
        wasm_opt
            .args(self.kind.tuning().wasm_opt)
            .args(FEATURES)
            .args(["--strip-debug", "--strip-producers"]);
        wasm_opt.arg(&file).arg("-o").arg(&file).run()?;
        project::read(&file)
    }

    fn compiled(&self, project: &Project) -> PathBuf {
        let file = match self.kind {
            Kind::Page | Kind::Coach => format!("{}.wasm", self.name),
            Kind::Package => "tinygames_npm.wasm".to_owned(),
        };
        project.target().join(WASM_TARGET).join(self.kind.tuning().profile).join(file)
    }
}
