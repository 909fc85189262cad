//! Splits a page's module into what play needs and what loads on first use.
//!
//! Each call of `on_first_use`, in the `app` crate, becomes a call of an import, which the loader passes on
//! to a second module. That one works on the first's memory, tables and globals. It has its own copy of any
//! function that both need, so the first need not export them, and each can be optimised alone.

use anyhow::Result;
use walrus::{
    ExportItem, FunctionId, FunctionKind, GlobalKind, ImportedFunction, Module, ModuleConfig, passes::gc,
};

const MARKER: &str = "tinygames_app::first_use::on_first_use";
/// The names under which each part imports from the other. `www/loader.js` has them too.
const FIRST: &str = "first";
const MORE: &str = "more";

/// The first part of a module that still has its functions' names, and the second if there is one.
pub fn split(whole: &[u8]) -> Result<(Module, Option<Module>)> {
    let parse =
        || ModuleConfig::new().generate_name_section(false).generate_producers_section(false).parse(whole);
    let mut first = parse()?;
    if entries(&first).is_empty() {
        return Ok((first, None));
    }
    let mut more = parse()?;
    call_out(&mut first);
    keep_only_entries(&mut more);
    share_state(&mut first, &mut more);
    gc::run(&mut first);
    gc::run(&mut more);
    Ok((first, Some(more)))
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

/// Leaves nothing that runs or is written when the module starts, since the first part has done that.
fn keep_only_entries(more: &mut Module) {
    (more.start, more.exports, more.data, more.elements) = Default::default();
    more.memories.iter_mut().for_each(|memory| memory.data_segments.clear());
    more.tables.iter_mut().for_each(|table| table.elem_segments.clear());
    for (name, id) in entries(more) {
        more.exports.add(&name, id);
    }
}

fn share_state(first: &mut Module, more: &mut Module) {
    let mut count = 0;
    let mut export = |item: ExportItem| {
        count += 1;
        let name = format!("#{count}");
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

#[cfg(test)]
mod tests {
    use walrus::{DataKind, FunctionBuilder, ir::Value};

    use super::*;

    /// `main` calls `shared` and `entry`, which calls `shared` and `rare`. Each pushes a number of its own.
    fn module(entry: &str) -> Vec<u8> {
        let mut module = Module::default();
        let memory = module.memories.add_local(false, false, 1, None, None);
        let offset = walrus::ConstExpr::Value(Value::I32(0));
        module.data.add(DataKind::Active { memory, offset }, b"once".to_vec());
        let mut add = |name: &str, number, calls: &[FunctionId]| {
            let mut builder = FunctionBuilder::new(&mut module.types, &[], &[]);
            let mut body = builder.name(name.to_owned()).func_body();
            body.i32_const(number).memory_grow(memory).drop();
            calls.iter().for_each(|&callee| _ = body.call(callee));
            builder.finish(vec![], &mut module.funcs)
        };
        let (shared, rare) = (add("shared", 1, &[]), add("rare", 2, &[]));
        let entry = add(entry, 3, &[shared, rare]);
        let main = add("main", 4, &[shared, entry]);
        module.exports.add("main", main);
        module.emit_wasm()
    }

    fn local_names(module: &Module) -> Vec<&str> {
        let mut names: Vec<_> =
            module.funcs.iter_local().filter_map(|(id, _)| module.funcs.get(id).name.as_deref()).collect();
        names.sort_unstable();
        names
    }

    #[test]
    fn what_is_reached_only_on_first_use_moves_to_a_part_that_shares_the_memory() {
        let (mut first, more) = split(&module(MARKER)).unwrap();
        let mut more = more.unwrap();
        assert_eq!(local_names(&first), ["main", "shared"]);
        assert_eq!(local_names(&more), ["rare", "shared", MARKER]);
        assert_eq!((first.data.iter().count(), more.data.iter().count()), (1, 0));
        for (part, other) in [(&first, &more), (&more, &first)] {
            let [import] = part.imports.iter().collect::<Vec<_>>()[..] else { panic!("not one import") };
            assert!(other.exports.iter().any(|export| export.name == import.name));
        }
        for part in [&mut first, &mut more] {
            Module::from_buffer(&part.emit_wasm()).unwrap();
        }
    }

    #[test]
    fn a_module_with_no_such_call_stays_whole() {
        let (first, more) = split(&module("entry")).unwrap();
        assert_eq!((local_names(&first).len(), more.is_none()), (4, true));
    }
}
