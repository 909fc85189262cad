//! Turns crates into the WebAssembly modules that ship: compile, bind, and write in the form that each is loaded in.

mod package;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

use crate::project::{self, Project};
use crate::run::Run;
use crate::tools::{Tools, WASM_TARGET};
use crate::{built, stamp};

/// The profile in the root `Cargo.toml`.
const PROFILE: &str = "wasm";

/// What stands before the slug in the name of a game's module.
pub const PAGES: &str = "pages-";

#[derive(Clone, Copy, PartialEq)]
pub enum Module {
    /// What the pages run: a binary of `web` for each game.
    Pages,
    /// What the coach's worker runs: another binary of `web`.
    Coach,
    /// The npm package: the library of `npm`.
    Engine,
}

/// Brings the modules up to date.
pub fn build(tools: &mut Tools, modules: &[Module]) -> Result<()> {
    if modules.is_empty() {
        return Ok(());
    }
    tools.need_wasm_target()?;
    let tools = &*tools;
    thread::scope(|scope| {
        let mut jobs = Vec::new();
        for module in modules {
            module.compiler(tools)?.run()?;
            for name in module.names(tools.project) {
                jobs.push((name.clone(), scope.spawn(move || module.finish(&name, tools))));
            }
        }
        jobs.into_iter().try_for_each(|(name, job)| {
            job.join().expect("a build thread panicked").with_context(|| format!("module `{name}`"))
        })
    })
}

/// Flags that keep this machine's folders out of panic messages. Where several match, rustc takes the last.
fn path_remapping(tools: &Tools) -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home =
        cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo"))).context("no home folder")?;
    let sysroot = tools.command("rustc").args(["--print", "sysroot"]).answer().context("cannot run rustc")?;
    let mut folders = vec![tools.project.root.clone(), sysroot.into(), cargo_home.clone()];
    folders.extend(project::entries(&cargo_home.join("registry").join("src")));
    Ok(folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}

impl Module {
    pub const ALL: [Self; 3] = [Self::Pages, Self::Coach, Self::Engine];

    /// What it is built as. The pages have one name for each game.
    fn names(self, project: &Project) -> Vec<String> {
        let binaries = || project::stems(&project.path("crates/web/src/bin"), ".rs").into_iter();
        match self {
            Self::Pages => binaries().filter(|name| name.starts_with(PAGES)).collect(),
            Self::Coach => vec!["coach".to_owned()],
            Self::Engine => vec!["engine".to_owned()],
        }
    }

    pub fn package(self) -> &'static str {
        if self == Self::Engine { "tinygames-npm" } else { "tinygames-web" }
    }

    pub fn outputs(self, project: &Project) -> Vec<PathBuf> {
        self.names(project).iter().flat_map(|name| self.outputs_of(name, project)).collect()
    }

    /// For the site: the glue, the module as a host serves it, and the module as a script for pages on disk.
    fn outputs_of(self, name: &str, project: &Project) -> Vec<PathBuf> {
        let in_built = |ending| built::path(project, &format!("{name}.{ending}"));
        match self {
            Self::Engine => package::FILES.map(|file| package::folder(project).join(file)).into(),
            _ => ["js", "wasm", "wasm.js"].map(in_built).into(),
        }
    }

    /// Each module has a call of its own. One for all would unify their features, and the pages would carry the engine.
    pub fn compiler(self, tools: &Tools) -> Result<Command> {
        let mut flags = path_remapping(tools)?;
        flags.push("-Ctarget-feature=+simd128".to_owned());

        let mut cargo = tools.command("cargo");
        cargo.arg(if self == Self::Pages { "build" } else { "rustc" });
        cargo.args(["--target", WASM_TARGET, "--profile", PROFILE, "--package", self.package()]);
        cargo.arg("--target-dir").arg(tools.project.target());
        match self {
            Self::Pages => cargo.arg(format!("--bin={PAGES}*")),
            // The solvers' generic code is compiled in the binary, and a profile cannot tell it from the pages' one.
            Self::Coach => cargo.args(["--bin", "coach", "--", "-Copt-level=3"]),
            Self::Engine => cargo.arg("--lib"),
        };
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        Ok(cargo)
    }

    /// Binds and writes what cargo compiled, unless that was done for the same input.
    fn finish(self, name: &str, tools: &Tools) -> Result<()> {
        let project = tools.project;
        let file = if self == Self::Engine { "tinygames_npm" } else { name };
        let compiled = project.target().join(WASM_TARGET).join(PROFILE).join(format!("{file}.wasm"));
        stamp::unless_current(
            project,
            name,
            &self.outputs_of(name, project),
            project::read(&compiled)?,
            || {
                let bound = project.target().join("modules").join(name);
                self.bind(&compiled, &bound)?;
                let read = |file| project::read_text(&bound.join(file));
                let (glue, wasm) = (read("module.js")?, project::read(&bound.join("module_bg.wasm"))?);
                let glue_file = built::path(project, &format!("{name}.js"));
                match self {
                    Self::Engine => return package::write(project, &glue, &read("module.d.ts")?, &wasm),
                    Self::Pages => project::write(&glue_file, glue)?,
                    // A page on disk can start a worker only from text that it holds.
                    Self::Coach => built::write_data(project, name, &glue)?,
                }
                project::write(&built::path(project, &format!("{name}.wasm")), &wasm)?;
                // It is not compressed, because a disk gives the extra bytes sooner than a browser unpacks them.
                built::write_data(project, &format!("{name}.wasm"), &BASE64_STANDARD.encode(&wasm))
            },
        )
    }

    /// Has wasm-bindgen write the module and its JavaScript glue into a folder.
    fn bind(self, compiled: &Path, folder: &Path) -> Result<()> {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(compiled).out_name("module").omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true);
        match self {
            Self::Engine => bindgen.web(true)?.typescript(true),
            _ => bindgen.no_modules(true)?,
        };
        bindgen.generate(folder)
    }
}
