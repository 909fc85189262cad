//! What the source files of each crate may import from each other.
//!
//! One file imports another if it names an item that the other defines, in a `use` or in a path within its code.
//! A name is followed through re-exports to the file that defines it. Declaring a module (`mod x;`) and
//! re-exporting (`pub use`) are not imports. Method calls name no file, so they are not seen.
#![cfg(not(target_arch = "wasm32"))]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree, Visibility};

/// A path as it is written, or a module's place in its crate.
type Names = Vec<String>;

/// For each file, the files that it imports, each with one of the items that it takes from there.
type Imports = BTreeMap<PathBuf, BTreeMap<PathBuf, String>>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: BTreeSet<String>,
    /// The path behind each name that a `use` brings in.
    used: BTreeMap<String, Names>,
    globs: Vec<Names>,
    /// Every path in its code, and in each `use` that is not a re-export.
    mentioned: Vec<Names>,
}

/// What a path leads to.
enum Target {
    Module(Names),
    /// An item, by the place of the module that defines it.
    Item(Names),
}

/// The modules of one library or program, by their places.
#[derive(Default)]
struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn read(root: &Path) -> Self {
        let mut tree = Self::default();
        tree.add(Vec::new(), root, root.parent().unwrap(), parse(root));
        tree
    }

    /// Adds a module, and those within it, whose files are in `folder`.
    fn add(&mut self, place: Names, file: &Path, folder: &Path, items: Vec<Item>) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items {
            match item {
                Item::Mod(child) => {
                    let name = child.ident.to_string();
                    let folder = folder.join(&name);
                    let place = [&place[..], &[name]].concat();
                    match child.content {
                        Some((_, items)) => self.add(place, file, &folder, items),
                        None => {
                            let files = [folder.with_extension("rs"), folder.join("mod.rs")];
                            // One that has a `#[path]` is another crate's, and is checked there.
                            if let Some(file) = files.iter().find(|file| file.exists()) {
                                self.add(place, file, &folder, parse(file));
                            }
                        }
                    }
                }
                Item::Use(item) => {
                    for (path, name) in leaves(&item.tree, &[]) {
                        if matches!(item.vis, Visibility::Inherited) {
                            module.mentioned.push(path.clone());
                        }
                        match name {
                            Some(name) => drop(module.used.insert(name, path)),
                            None => module.globs.push(path),
                        }
                    }
                }
                item => {
                    module.defined.extend(name_of(&item));
                    paths_in(item.into_token_stream(), &mut module.mentioned);
                }
            }
        }
        self.0.insert(place, module);
    }

    /// Follows a path that is written in the module at `from`. `None` if it leads out of the crate.
    /// `open` holds the names that are being looked up, so that a lookup never waits for itself.
    fn resolve(&self, from: &Names, path: &[String], open: &[(&Names, &str)]) -> Option<Target> {
        let mut place = from.clone();
        for name in path {
            match name.as_str() {
                "crate" => place.clear(),
                "super" => drop(place.pop()),
                "self" => {}
                name => match self.look_up(&place, name, open)? {
                    Target::Module(inner) => place = inner,
                    item => return Some(item),
                },
            }
        }
        Some(Target::Module(place))
    }

    fn look_up(&self, place: &Names, name: &str, open: &[(&Names, &str)]) -> Option<Target> {
        if open.contains(&(place, name)) {
            return None;
        }
        let (module, open) = (&self.0[place], [open, &[(place, name)]].concat());
        let child = [&place[..], &[name.to_owned()]].concat();
        if self.0.contains_key(&child) {
            Some(Target::Module(child))
        } else if module.defined.contains(name) {
            Some(Target::Item(place.clone()))
        } else if let Some(path) = module.used.get(name) {
            self.resolve(place, path, &open)
        } else {
            module.globs.iter().find_map(|glob| match self.resolve(place, glob, &open)? {
                Target::Module(source) => self.look_up(&source, name, &open),
                Target::Item(_) => None,
            })
        }
    }

    fn imports(&self) -> Imports {
        let mut imports = Imports::new();
        for (place, module) in &self.0 {
            for path in &module.mentioned {
                if let Some(Target::Item(source)) = self.resolve(place, path, &[])
                    && self.0[&source].file != module.file
                {
                    let of_file = imports.entry(module.file.clone()).or_default();
                    of_file.entry(self.0[&source].file.clone()).or_insert_with(|| path.join("::"));
                }
            }
        }
        imports
    }
}

fn parse(file: &Path) -> Vec<Item> {
    let parsed = syn::parse_file(&fs::read_to_string(file).unwrap());
    parsed.unwrap_or_else(|error| panic!("{}: {error}", file.display())).items
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

/// Each path in a `use`, with the name that it brings in. A glob has no name.
fn leaves(tree: &UseTree, before: &[String]) -> Vec<(Names, Option<String>)> {
    let then = |name: &syn::Ident| [before, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &then(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, before)).collect(),
        UseTree::Name(leaf) if leaf.ident == "self" => vec![(before.to_vec(), before.last().cloned())],
        UseTree::Name(leaf) => vec![(then(&leaf.ident), Some(leaf.ident.to_string()))],
        UseTree::Rename(leaf) => vec![(then(&leaf.ident), Some(leaf.rename.to_string()))],
        UseTree::Glob(_) => vec![(before.to_vec(), None)],
    }
}

/// Collects the paths in some code. It reads tokens and not syntax, so that it also sees into a macro's arguments.
fn paths_in(code: TokenStream, paths: &mut Vec<Names>) {
    let tokens: Vec<_> = code.into_iter().collect();
    let is_mark =
        |token: &TokenTree, mark| matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark);
    let mut path = Names::new();
    for (at, token) in tokens.iter().enumerate() {
        let follows_colons = matches!(&tokens[..at], [.., TokenTree::Punct(first), second]
            if first.as_char() == ':' && first.spacing() == Spacing::Joint && is_mark(second, ':'));
        match token {
            TokenTree::Ident(name) if follows_colons && !path.is_empty() => path.push(name.to_string()),
            TokenTree::Ident(name) if name == "use" => {
                let statement = tokens[at..].split_inclusive(|token| is_mark(token, ';')).next().unwrap();
                let item = syn::parse2::<syn::ItemUse>(statement.iter().cloned().collect());
                paths.extend(item.iter().flat_map(|item| leaves(&item.tree, &[])).map(|(path, _)| path));
            }
            TokenTree::Ident(name) => {
                paths.push(std::mem::take(&mut path));
                // Alone, a small word is most often a variable or a field, and a `use` tells of those that are not.
                let is_alone = !tokens.get(at + 1).is_some_and(|next| is_mark(next, ':'))
                    || !tokens.get(at + 2).is_some_and(|next| is_mark(next, ':'));
                let name = name.to_string();
                if !(follows_colons || is_alone && name.starts_with(char::is_lowercase)) {
                    path.push(name);
                }
            }
            TokenTree::Group(group) => paths_in(group.stream(), paths),
            _ if is_mark(token, ':') => {}
            _ => paths.push(std::mem::take(&mut path)),
        }
    }
    paths.push(path);
}

/// Every file that a file imports, directly or through others.
fn reach<'a>(imports: &'a Imports, file: &'a Path) -> BTreeSet<&'a Path> {
    let (mut reached, mut waiting) = (BTreeSet::new(), vec![file]);
    while let Some(file) = waiting.pop() {
        let next = imports.get(file).into_iter().flat_map(BTreeMap::keys).map(PathBuf::as_path);
        waiting.extend(next.filter(|file| reached.insert(*file)));
    }
    reached
}

/// A line for each import that `is_wrong`, given the importing file and the imported one.
fn wrong(imports: &Imports, is_wrong: impl Fn(&Path, &Path) -> bool) -> Vec<String> {
    let all =
        imports.iter().flat_map(|(file, others)| others.iter().map(move |(other, item)| (file, other, item)));
    all.filter(|(file, other, _)| is_wrong(file, other))
        .map(|(file, other, item)| format!("{} imports {item} from {}", file.display(), other.display()))
        .collect()
}

fn circles(root: &Path) -> Vec<String> {
    let imports = Crate::read(root).imports();
    wrong(&imports, |file, other| reach(&imports, other).contains(file))
}

/// The imports that break the app's layers: `page` over `features`, and those over `kit`.
fn breaches(root: &Path) -> Vec<String> {
    let place = |file: &Path| -> Names {
        let within = file.strip_prefix(root.parent().unwrap()).unwrap().with_extension("");
        within.iter().map(|name| name.to_string_lossy().into_owned()).collect()
    };
    wrong(&Crate::read(root).imports(), |file, other| {
        let (from, to) = (place(file), place(other));
        match (from[0].as_str(), to[0].as_str()) {
            ("kit", "page" | "features") | ("features", "page") => true,
            ("features", "features") => from.get(1) != to.get(1),
            _ => false,
        }
    })
}

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

/// Cargo runs a test in the folder of its package.
const CRATES: &str = "../crates";
const APP: &str = "../crates/app/src/lib.rs";

#[test]
fn no_files_of_a_crate_import_each_other_in_a_circle() {
    let mut found = Vec::new();
    for source in entries(CRATES).iter().map(|folder| folder.join("src")).chain(["src".into()]) {
        let programs = entries(source.join("bin")).into_iter().flat_map(|bin| [bin.join("main.rs"), bin]);
        let roots = ["lib.rs", "main.rs"].map(|name| source.join(name)).into_iter().chain(programs);
        let roots: Vec<_> = roots.filter(|root| root.is_file()).collect();
        assert!(!roots.is_empty(), "{} has no library or program", source.display());
        found.extend(roots.iter().flat_map(|root| circles(root)));
    }
    assert!(found.is_empty(), "each of these imports is part of a circle:\n{}", found.join("\n"));
}

#[test]
fn a_feature_imports_no_other_feature_and_the_kit_imports_none() {
    assert!(entries("../crates/app/src/features").len() > 1, "the app has no features to check");
    let found = breaches(APP.as_ref());
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_app_has_one_impl_block() {
    let is_of_app = |item: &Item| {
        matches!(item, Item::Impl(block) if block.trait_.is_none()
            && matches!(&*block.self_ty, syn::Type::Path(of) if of.path.segments.last().unwrap().ident == "App"))
    };
    let files: BTreeSet<_> = Crate::read(APP.as_ref()).0.into_values().map(|module| module.file).collect();
    let blocks: Vec<_> =
        files.iter().flat_map(|file| parse(file).into_iter().filter(is_of_app).map(move |_| file)).collect();
    assert_eq!(blocks.len(), 1, "{blocks:#?}");
}

/// Counts what `check` finds in a crate of these files.
fn found_in(check: fn(&Path) -> Vec<String>, files: &[(&str, &str)]) -> usize {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    check(&folder.path().join("lib.rs")).len()
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let closing = |b| {
        let (lib, a) = ("mod a; mod b; pub use a::*; pub use b::B;", "use crate::B; pub struct A(B);");
        found_in(circles, &[("lib.rs", lib), ("a.rs", a), ("b.rs", &format!("pub struct B; {b}"))])
    };
    for b in [
        "use crate::A;",
        "use crate::a::{self as other}; fn f(_: other::A) {}",
        "use super::*; fn f(_: A) {}",
        "fn f(a: &super::a::A) {}",
        "fn f() { use crate::{A, B}; }",
        "fn f() { vec![crate::A::new()]; }",
        "mod inner { use super::super::A; }",
    ] {
        assert_eq!(closing(b), 2, "{b}");
    }
    for b in ["", "pub use crate::A;", "/// See [`crate::A`].\nfn f(_: other_crate::A) {}"] {
        assert_eq!(closing(b), 0, "{b}");
    }
}

#[test]
fn an_import_from_a_higher_layer_or_a_sibling_is_found() {
    let with = |kit: &str, view: &str| {
        let files = [
            ("lib.rs", "mod features; mod kit; mod page;"),
            ("page.rs", "use crate::features::{hint::Hint, play::Play}; pub struct App;"),
            ("kit.rs", &format!("pub struct Context; {kit}")),
            ("features/mod.rs", "pub mod hint; pub mod play;"),
            ("features/hint.rs", "pub struct Hint;"),
            ("features/play/mod.rs", "mod view; pub struct Play;"),
            ("features/play/view.rs", view),
        ];
        found_in(breaches, &files)
    };
    assert_eq!(with("", "use super::Play; use crate::kit::Context;"), 0);
    assert_eq!(with("", "use crate::{features::hint::Hint, page::App};"), 2);
    assert_eq!(with("use crate::{features::hint::Hint, page::App};", ""), 2);
}
