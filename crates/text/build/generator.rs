//! Writes the Rust for a file's messages.

use tinygames_fluent::{Definition, File, Kind, Parameter};

/// A module with one function for each message.
pub fn module(File { name, first, definitions }: &File) -> String {
    let functions: String = definitions.iter().zip(*first..).map(function).collect();
    format!(
        "/// The messages of `{name}.ftl`.\n#[allow(clippy::too_many_arguments)]\npub mod {} {{\n{functions}}}\n",
        identifier(name),
    )
}

/// Raw, because `move` and `box` are natural names here.
fn identifier(name: &str) -> String {
    format!("r#{}", name.replace('-', "_"))
}

fn function((definition, number): (&Definition, usize)) -> String {
    let documentation = format!("{}\n\n```text\n{}\n```", definition.notes.join("\n"), definition.source);
    let (parameters, calls): (Vec<_>, String) = definition.parameters.iter().map(argument).unzip();
    format!(
        "    #[doc = {documentation:?}]\n    #[inline]\n    \
         pub fn {}({}) -> crate::Message {{\n        crate::Message::numbered({number}){calls}\n    }}\n",
        identifier(&definition.id),
        parameters.join(", "),
    )
}

/// A parameter's declaration, and the call that adds it to the message.
fn argument(parameter: &Parameter) -> (String, String) {
    let name = identifier(&parameter.name);
    let (rust_type, method) = match parameter.kind {
        Kind::Number => ("impl crate::Whole", "number"),
        Kind::Decimal => ("crate::Decimal", "decimal"),
        Kind::Percent => ("crate::Decimal", "percent"),
        Kind::Flag => ("bool", "flag"),
        Kind::Choice | Kind::Text => ("&str", "text"),
        Kind::Name => ("crate::Message", "name"),
        Kind::List => ("Vec<crate::Message>", "list"),
        Kind::Date => ("u32", "date"),
        Kind::Time => ("u64", "time"),
    };
    let conversion = if parameter.kind == Kind::Number { ".whole()" } else { "" };
    (format!("{name}: {rust_type}"), format!(".with_{method}({name}{conversion})"))
}
