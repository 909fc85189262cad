//! Makes a panic trap at once, in the modules that must be small.
//!
//! A panic in a browser prints nothing: it builds a message, drops it and traps. With the building gone,
//! wasm-opt also removes the code at each place that might panic. No panic hook runs in such a module.

use walrus::Module;

/// The functions of `core` that only report a panic, besides those in `core::panicking`. None of them returns.
/// One that a later Rust renames is merely left as it is.
const REPORTERS: [&str; 7] = [
    "cell::panic_already_borrowed",
    "cell::panic_already_mutably_borrowed",
    "option::expect_failed",
    "option::unwrap_failed",
    "result::unwrap_failed",
    "slice::index::slice_index_fail",
    "str::slice_error_fail",
];

/// Whether this is the demangled name of such a function. Some manglings add a hash to the crate or the end.
pub fn only_panics(name: &str) -> bool {
    let Some((krate, path)) = name.split_once("::") else { return false };
    let is = |known: &&str| {
        path.strip_prefix(known).is_some_and(|rest| rest.is_empty() || rest.starts_with("::h"))
    };
    (krate == "core" || krate.starts_with("core["))
        && (path.starts_with("panicking::") || REPORTERS.iter().any(is))
}

pub fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut().filter(|f| f.name.as_deref().is_some_and(only_panics)) {
        let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

#[cfg(test)]
mod tests {
    use walrus::FunctionBuilder;

    use super::*;

    #[test]
    fn only_the_functions_that_report_a_panic_become_traps() {
        let traps = |name: &str| {
            let mut module = Module::default();
            let mut builder = FunctionBuilder::new(&mut module.types, &[], &[]);
            builder.name(name.to_owned()).func_body().i32_const(1).drop();
            let id = builder.finish(vec![], &mut module.funcs);
            trap_at_once(&mut module);
            let function = module.funcs.get(id).kind.unwrap_local();
            function.block(function.entry_block())[0].0.is_unreachable()
        };
        assert!(traps("core[2c5d]::panicking::panic_fmt"));
        assert!(traps("core::option::unwrap_failed::h01ab"));
        assert!(!traps("core::option::Option<T>::unwrap"));
        assert!(!traps("tinygames_core::panicking::panic_fmt"));
    }
}
