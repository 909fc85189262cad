//! Checks a Fluent file and compiles its messages.
//!
//! A pattern is checked against parameters that are given to it, not against its own comment. That is how a
//! translation can be held to the English declarations.

use std::fmt;

use fluent_syntax::{
    ast::{CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser, unicode,
};

use crate::{
    signature::{Kind, Parameter, check_name, declarations},
    syntax::{ARGUMENT, END, SELECT, VARIANT, ZERO},
};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The styles of `DATE` and `LIST`, in the order of `DateStyle` and `ListStyle`. The first is the default.
const DATE_STYLES: &[&str] = &["short", "long", "year", "month", "weekday"];
const LIST_STYLES: &[&str] = &["and", "or", "commas", "spaces"];
const MOST_PARAMETERS: usize = 32;

/// A message that has passed every check.
#[derive(Debug)]
pub struct Definition {
    pub id: String,
    pub parameters: Vec<Parameter>,
    /// The comment's other lines.
    pub notes: Vec<String>,
    /// The message as its file has it.
    pub source: String,
    /// The compiled pattern.
    pub pattern: String,
}

/// What is wrong, and where.
#[derive(Debug)]
pub struct Fault {
    path: String,
    line: usize,
    cause: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.path, self.line, self.cause)
    }
}

/// A Fluent file.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a str,
    pub text: &'a str,
}

impl<'a> Source<'a> {
    /// The messages of a file that declares its own arguments, in order.
    pub fn definitions(self) -> Result<Vec<Definition>, Fault> {
        let resource = parser::parse(self.text)
            .map_err(|(_, errors)| self.fault_at(errors[0].pos.start, errors[0].kind.to_string()))?;
        let mut definitions: Vec<Definition> = Vec::new();
        for entry in &resource.body {
            let message = match entry {
                Entry::Message(message) => message,
                Entry::Term(term) => return Err(self.fault(term.id.name, "terms are not supported")),
                _ => continue,
            };
            let id = message.id.name;
            check_name(id).map_err(|cause| self.fault(id, cause))?;
            if definitions.iter().any(|earlier| earlier.id == id) {
                return Err(self.fault(id, format!("{id} is defined twice")));
            }
            let Some(value) = message.value.as_ref().filter(|_| message.attributes.is_empty()) else {
                return Err(self.fault(id, "attributes are not supported: give each its own message"));
            };
            let comment = message.comment.iter().flat_map(|comment| comment.content.iter().copied());
            let (declared, notes): (Vec<_>, Vec<_>) = comment.partition(|line| line.starts_with('$'));
            let parameters = self.parameters(&declared)?;
            definitions.push(Definition {
                id: id.to_owned(),
                pattern: self.compile(id, value, &parameters)?,
                parameters,
                notes: notes.into_iter().map(str::to_owned).collect(),
                source: self.entry_at(id),
            });
        }
        Ok(definitions)
    }

    /// Compiles the pattern of the message `id`, which must use each of these parameters and no other.
    pub fn compile(
        self,
        id: &'a str,
        value: &Pattern<&'a str>,
        parameters: &[Parameter],
    ) -> Result<String, Fault> {
        let unused = parameters.iter().collect();
        let mut compiler = Compiler { source: self, id, parameters, unused, compiled: String::new() };
        compiler.pattern(value)?;
        match compiler.unused.first() {
            Some(parameter) => Err(self.fault(id, format!("{id} does not use ${}", parameter.name))),
            None => Ok(compiler.compiled),
        }
    }

    fn parameters(self, lines: &[&'a str]) -> Result<Vec<Parameter>, Fault> {
        let mut parameters: Vec<Parameter> = Vec::new();
        for line in lines {
            for parameter in declarations(line).map_err(|cause| self.fault(line, cause))? {
                if parameters.iter().any(|earlier| earlier.name == parameter.name) {
                    return Err(self.fault(line, format!("${} is declared twice", parameter.name)));
                }
                parameters.push(parameter);
            }
            if parameters.len() > MOST_PARAMETERS {
                return Err(self.fault(line, format!("a message takes at most {MOST_PARAMETERS} arguments")));
            }
        }
        Ok(parameters)
    }

    /// The parser keeps no positions, but its strings are slices of the file.
    fn offset(self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn entry_at(self, id: &str) -> String {
        let lines = self.text[self.offset(id)..].lines().enumerate();
        let own = lines.take_while(|(place, line)| *place == 0 || line.starts_with([' ', '}']));
        own.map(|(_, line)| line).collect::<Vec<_>>().join("\n")
    }

    fn fault(self, at: &str, cause: impl Into<String>) -> Fault {
        self.fault_at(self.offset(at), cause.into())
    }

    fn fault_at(self, offset: usize, cause: String) -> Fault {
        let line = 1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Fault { path: self.path.to_owned(), line, cause }
    }
}

/// One message, part compiled.
struct Compiler<'a, 'p> {
    source: Source<'a>,
    id: &'a str,
    parameters: &'p [Parameter],
    unused: Vec<&'p Parameter>,
    compiled: String,
}

impl<'a> Compiler<'a, '_> {
    fn pattern(&mut self, pattern: &Pattern<&'a str>) -> Result<(), Fault> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => self.text(value),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => self.inline(inline),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                self.select(selector, variants)
            }
        })
    }

    fn text(&mut self, text: &str) -> Result<(), Fault> {
        if text.chars().any(|c| c.is_control() && c != '\n') {
            return Err(self.source.fault(self.id, format!("{} holds a control character", self.id)));
        }
        self.compiled += text;
        Ok(())
    }

    fn inline(&mut self, expression: &InlineExpression<&'a str>) -> Result<(), Fault> {
        match expression {
            InlineExpression::StringLiteral { value } => {
                self.text(&unicode::unescape_unicode_to_string(value))
            }
            InlineExpression::VariableReference { id } => match self.variable(ARGUMENT, id.name)? {
                kind @ (Kind::Flag | Kind::Choice) => Err(self
                    .source
                    .fault(id.name, format!("${} is a {kind:?}, which can only select", id.name))),
                _ => {
                    self.number(0);
                    Ok(())
                }
            },
            InlineExpression::FunctionReference { id, arguments } => self.styled(id.name, arguments),
            _ => Err(self.source.fault(self.id, "braces may hold only a variable, a string, DATE or LIST")),
        }
    }

    /// `DATE($day, style: "long")` or `LIST($names, style: "or")`.
    fn styled(&mut self, function: &'a str, arguments: &CallArguments<&'a str>) -> Result<(), Fault> {
        let source = self.source;
        let (kind, styles) = match function {
            "DATE" => (Kind::Date, DATE_STYLES),
            "LIST" => (Kind::List, LIST_STYLES),
            _ => {
                return Err(source.fault(function, format!("{function} is not a function: use DATE or LIST")));
            }
        };
        let misuse =
            || source.fault(function, format!("{function} takes a {kind:?} and a style from {styles:?}"));
        let ([InlineExpression::VariableReference { id }], [named]) =
            (&arguments.positional[..], &arguments.named[..])
        else {
            return Err(misuse());
        };
        let style = match (named.name.name, &named.value) {
            ("style", InlineExpression::StringLiteral { value }) => {
                styles.iter().position(|style| style == value)
            }
            _ => None,
        };
        if self.variable(ARGUMENT, id.name)? != kind {
            return Err(misuse());
        }
        self.number(style.ok_or_else(misuse)?);
        Ok(())
    }

    fn select(
        &mut self,
        selector: &InlineExpression<&'a str>,
        variants: &[Variant<&'a str>],
    ) -> Result<(), Fault> {
        let InlineExpression::VariableReference { id } = selector else {
            return Err(self.source.fault(self.id, "only a variable can select"));
        };
        let kind = self.variable(SELECT, id.name)?;
        let mut keyed = Vec::new();
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            let whole = key.parse::<i64>().is_ok_and(|number| number.to_string() == key);
            let fits = match kind {
                Kind::Number => whole || PLURALS.contains(&key),
                Kind::Decimal | Kind::Percent => PLURALS.contains(&key),
                Kind::Flag => ["yes", "no"].contains(&key),
                Kind::Choice => true,
                _ => false,
            };
            if !fits {
                return Err(self.source.fault(key, format!("a {kind:?} never selects [{key}]")));
            }
            if keyed.iter().any(|&(earlier, _, _)| earlier == key) {
                return Err(self.source.fault(key, format!("[{key}] stands twice")));
            }
            keyed.push((key, whole, variant));
        }
        // The first match wins at run time, and an exact number beats a plural category.
        keyed.sort_by_key(|&(_, whole, variant)| (variant.default, !whole));
        for (key, _, variant) in keyed {
            self.compiled += if variant.default { "" } else { key };
            self.compiled.push(VARIANT);
            self.pattern(&variant.value)?;
            self.compiled.push(END);
        }
        Ok(())
    }

    /// Writes a mark and a variable's slot.
    fn variable(&mut self, mark: char, name: &'a str) -> Result<Kind, Fault> {
        let slot = self.parameters.iter().position(|parameter| parameter.name == name);
        let slot = slot.ok_or_else(|| self.source.fault(name, format!("${name} is not declared")))?;
        self.unused.retain(|parameter| parameter.name != name);
        self.compiled.push(mark);
        self.number(slot);
        Ok(self.parameters[slot].kind)
    }

    fn number(&mut self, number: usize) {
        self.compiled.push((ZERO + number as u8).into());
    }
}
