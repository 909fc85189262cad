//! Splits a page's module into what play needs and what loads on first use.
//!
//! Each call of `on_first_use`, in the `core` crate, becomes a call of an import, which the loader passes on
//! to a second module. That one works on the first's memory, tables and globals, and as it starts it writes
//! the constants and function pointers that the first left out. It has its own copy of any function that
//! both need, so the first need not export them, and each can be optimised alone.

use std::hash::{DefaultHasher, Hasher};

use anyhow::{Context, Result, bail};
use walrus::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind, GlobalKind,
    ImportedFunction, Module, ModuleConfig, ir::Value, passes::gc,
};

use super::{panics, reach::Reach};

const MARKER: &str = "tinygames_core::first_use::on_first_use";
/// The names under which each part imports from the other. `www/loader.js` has them too.
const FIRST: &str = "first";
const MORE: &str = "more";

/// The first part of a module, and the second if it has one. `linked` is the module as the linker left it,
/// and `bound` as wasm-bindgen did, which moves no data and no function pointer.
pub fn split(linked: &[u8], bound: &[u8], in_two_parts: bool) -> Result<(Module, Option<Module>)> {
    let parse = || -> Result<Module> {
        let mut module = ModuleConfig::new()
            .generate_name_section(false)
            .generate_producers_section(false)
            .parse(bound)?;
        module.customs = Default::default();
        Ok(module)
    };
    let mut first = parse()?;
    if !in_two_parts || entries(&first).is_empty() {
        return Ok((first, None));
    }
    let mut more = parse()?;
    let reach = reach_of_first(linked)?;
    call_out(&mut first);
    keep_only_entries(&mut more);
    divide_constants(&mut first, &mut more, &reach)?;
    for (part, is_first) in [(&mut first, true), (&mut more, false)] {
        keep_slots(part, |slot| reach.slots.contains(&slot) == is_first)?;
    }
    share_state(&mut first, &mut more, stamp(linked));
    gc::run(&mut first);
    gc::run(&mut more);
    Ok((first, Some(more)))
}

/// What the first part needs.
pub fn reach_of_first(linked: &[u8]) -> Result<Reach> {
    Reach::of(linked, |name| name.starts_with(MARKER) || panics::only_panics(name))
}

/// The functions through which the second part is entered, each with the name that it goes by.
fn entries(module: &Module) -> Vec<(String, FunctionId)> {
    let marked =
        module.funcs.iter().filter(|f| f.name.as_deref().is_some_and(|name| name.starts_with(MARKER)));
    marked.enumerate().map(|(number, function)| (number.to_string(), function.id())).collect()
}

fn call_out(first: &mut Module) {
    for (name, id) in entries(first) {
        let (import, function) = (first.imports.add(MORE, &name, id), first.funcs.get_mut(id));
        function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
    }
}

fn keep_only_entries(more: &mut Module) {
    (more.start, more.exports) = Default::default();
    for (name, id) in entries(more) {
        more.exports.add(&name, id);
    }
}

/// The first part has zeros for the constants that it does not need. The second writes them all, and nothing else.
fn divide_constants(first: &mut Module, more: &mut Module, reach: &Reach) -> Result<()> {
    let (own, start) =
        (first.data.iter().next().context("the module has no data")?.id(), reach.constants.start);
    let constants = std::mem::replace(&mut first.data.get_mut(own).value, vec![0; reach.constants.len()]);
    for needed in reach.needed.iter().filter(|needed| reach.constants.contains(&needed.start)) {
        let place = needed.start - start..needed.end - start;
        first.data.get_mut(own).value[place.clone()].copy_from_slice(&constants[place]);
    }
    let memory = more.get_memory_id()?;
    more.data = Default::default();
    let copy = more.data.add(DataKind::Active { memory, offset: address(start) }, constants);
    more.memories.get_mut(memory).data_segments = [copy].into_iter().collect();
    Ok(())
}

/// Leaves only these places of the function table to be filled by this part.
fn keep_slots(part: &mut Module, is_kept: impl Fn(usize) -> bool) -> Result<()> {
    let table = part.tables.main_function_table()?.context("the module has no function table")?;
    let mut slots = Vec::new();
    for id in std::mem::take(&mut part.tables.get_mut(table).elem_segments) {
        let element = part.elements.get(id);
        let (
            ElementKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. },
            ElementItems::Functions(functions),
        ) = (&element.kind, &element.items)
        else {
            bail!("the function table is not a plain list");
        };
        slots.extend((*start as usize..).zip(functions.clone()).filter(|slot| is_kept(slot.0)));
        part.elements.delete(id);
    }
    slots.sort_unstable();
    for run in slots.chunk_by(|a, b| a.0 + 1 == b.0) {
        let functions = ElementItems::Functions(run.iter().map(|slot| slot.1).collect());
        let id = part.elements.add(ElementKind::Active { table, offset: address(run[0].0) }, functions);
        part.tables.get_mut(table).elem_segments.insert(id);
    }
    Ok(())
}

fn address(place: usize) -> ConstExpr {
    ConstExpr::Value(Value::I32(place as i32))
}

fn stamp(linked: &[u8]) -> u32 {
    let mut hasher = DefaultHasher::new();
    hasher.write(linked);
    hasher.finish() as u32
}

/// The names hold a stamp, so that a page which was open across a new build refuses that build's second part.
fn share_state(first: &mut Module, more: &mut Module, stamp: u32) {
    let mut count = 0;
    let mut export = |item: ExportItem| {
        count += 1;
        let name = format!("{stamp:x}#{count}");
        first.exports.add(&name, item);
        name
    };
    for (own, copy) in first.memories.iter().zip(more.memories.iter_mut()) {
        copy.import = Some(more.imports.add(FIRST, &export(own.id().into()), copy.id()));
    }
    for (own, copy) in first.tables.iter().zip(more.tables.iter_mut()) {
        copy.import = Some(more.imports.add(FIRST, &export(own.id().into()), copy.id()));
    }
    let copies: Vec<_> = more.globals.iter().map(|copy| copy.id()).collect();
    for (own, copy) in first.globals.iter().zip(copies).filter(|(own, _)| own.mutable) {
        let import = more.imports.add(FIRST, &export(own.id().into()), copy);
        more.globals.get_mut(copy).kind = GlobalKind::Import(import);
    }
}
