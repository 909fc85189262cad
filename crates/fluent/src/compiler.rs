//! Checks a Fluent file and compiles its messages.
//!
//! A translation declares nothing, and is held to the English declarations.

use std::{collections::BTreeSet, fmt, fs, path::Path};

use fluent_syntax::{
    ast::{CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser, unicode,
};

use crate::{
    signature::{Kind, Parameter, check_name, declarations},
    syntax::{ARGUMENT, END, SELECT, VARIANT, ZERO},
};

pub(crate) const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The styles of `DATE` and `LIST`, in the order of `DateStyle` and `ListStyle`. The first is the default.
const DATE_STYLES: &[&str] = &["short", "long", "year", "month", "weekday"];
const LIST_STYLES: &[&str] = &["and", "or", "commas", "spaces"];
const MOST_PARAMETERS: usize = 32;

/// A message that has passed every check.
#[derive(Debug, Clone)]
pub struct Definition {
    /// Its name.
    pub id: String,
    /// Its arguments, in order.
    pub parameters: Vec<Parameter>,
    /// The comment's other lines.
    pub notes: Vec<String>,
    /// The message as its file has it.
    pub source: String,
    /// The compiled pattern.
    pub pattern: String,
    cases: Cases,
    place: (String, usize),
}

/// The variants that differ in meaning, and not only in grammar: each as its argument's slot and its key.
type Cases = BTreeSet<(usize, String)>;

impl Definition {
    /// A fault at its first line.
    pub fn fault(&self, cause: String) -> Fault {
        Fault { path: self.place.0.clone(), line: self.place.1, cause }
    }

    /// What a message says for a key, if it is one choice among plain texts.
    pub fn choice(&self, key: &str) -> Option<&str> {
        let variants = self.pattern.strip_prefix(SELECT)?.get(1..)?.split_terminator(END);
        variants
            .filter_map(|variant| variant.split_once(VARIANT))
            .find(|(own, _)| ["", key].contains(own))
            .map(|found| found.1)
    }

    /// Its pattern with its text changed, for use in a language whose plurals are not those of English.
    pub(crate) fn recompiled(&self, change: fn(&str) -> String) -> Result<String, Fault> {
        let source = Source { path: &self.place.0, text: &self.source };
        let (id, value, _) = source.messages()?.remove(0);
        Ok(source.compile(id, &value, &self.parameters, Rules::Borrowed(change))?.0)
    }
}

/// Whose rules a pattern is compiled by.
#[derive(Clone, Copy)]
enum Rules<'r> {
    English,
    /// Those of a language with these plural categories.
    Own(&'r [String]),
    /// English in another language's place, with this change to its text. `[one]` then means exactly 1.
    Borrowed(fn(&str) -> String),
}

/// What is wrong, and where.
#[derive(Debug)]
pub struct Fault {
    path: String,
    line: usize,
    cause: String,
}

impl Fault {
    pub(crate) fn of_file(path: &Path, cause: impl Into<String>) -> Self {
        Self { path: path.display().to_string(), line: 1, cause: cause.into() }
    }
}

impl std::error::Error for Fault {}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}: {}", self.path, self.line, self.cause)
    }
}

/// A Fluent file.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Source<'a> {
    pub path: &'a str,
    pub text: &'a str,
}

/// A message as it is parsed: its id, its pattern and the lines of its comment.
type Parsed<'a> = (&'a str, Pattern<&'a str>, Vec<&'a str>);

impl<'a> Source<'a> {
    /// Reads a file, as any editor may have saved it, for `work`.
    pub fn with<T>(path: &Path, work: impl FnOnce(Source) -> Result<T, Fault>) -> Result<T, Fault> {
        let text = fs::read_to_string(path).map_err(|error| Fault::of_file(path, error.to_string()))?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        work(Source { path: &path.display().to_string(), text: &text })
    }

    /// The messages of a file that declares its own arguments, in order.
    pub fn definitions(self) -> Result<Vec<Definition>, Fault> {
        let define = |(id, value, comment): Parsed<'a>| {
            let (declared, notes): (Vec<_>, Vec<_>) =
                comment.into_iter().partition(|line| line.starts_with('$'));
            let parameters = self.parameters(&declared)?;
            let (pattern, cases) = self.compile(id, &value, &parameters, Rules::English)?;
            let (notes, Fault { path, line, .. }) =
                (notes.into_iter().map(str::to_owned).collect(), self.fault(id, ""));
            Ok(Definition {
                id: id.to_owned(),
                pattern,
                parameters,
                notes,
                source: self.entry_at(id),
                cases,
                place: (path, line),
            })
        };
        self.messages()?.into_iter().map(define).collect()
    }

    /// For each English message, its compiled translation if this file has one.
    pub fn translation(
        self,
        english: &[Definition],
        plurals: &[String],
    ) -> Result<Vec<Option<String>>, Fault> {
        let mut patterns = vec![None; english.len()];
        for (id, value, _) in self.messages()? {
            let place = english.iter().position(|definition| definition.id == id);
            let place = place.ok_or_else(|| {
                self.fault(id, format!("{id} is unused: the English file has no such message"))
            })?;
            let Definition { parameters, cases: wanted, .. } = &english[place];
            let (pattern, cases) = self.compile(id, &value, parameters, Rules::Own(plurals))?;
            if let Some((slot, key)) = wanted.difference(&cases).next() {
                return Err(self.fault(id, format!("{id} lacks [{key}] for ${}", parameters[*slot].name)));
            }
            if let Some((slot, key)) =
                cases.difference(wanted).find(|(slot, _)| parameters[*slot].kind == Kind::Choice)
            {
                return Err(self.fault(id, format!("${} is never [{key}]", parameters[*slot].name)));
            }
            patterns[place] = Some(pattern);
        }
        Ok(patterns)
    }

    fn messages(self) -> Result<Vec<Parsed<'a>>, Fault> {
        let resource = parser::parse(self.text)
            .map_err(|(_, errors)| self.fault_at(errors[0].pos.start, errors[0].kind.to_string()))?;
        let mut messages: Vec<Parsed> = Vec::new();
        for entry in resource.body {
            let message = match entry {
                Entry::Message(message) => message,
                Entry::Term(term) => return Err(self.fault(term.id.name, "terms are not supported")),
                _ => continue,
            };
            let id = message.id.name;
            check_name(id).map_err(|cause| self.fault(id, cause))?;
            if messages.iter().any(|earlier| earlier.0 == id) {
                return Err(self.fault(id, format!("{id} is defined twice")));
            }
            let Some(value) = message.value.filter(|_| message.attributes.is_empty()) else {
                return Err(self.fault(id, "attributes are not supported: give each its own message"));
            };
            messages.push((id, value, message.comment.map(|comment| comment.content).unwrap_or_default()));
        }
        Ok(messages)
    }

    /// Compiles the pattern of the message `id`, which must use each of these parameters and no other.
    fn compile(
        self,
        id: &'a str,
        value: &Pattern<&'a str>,
        parameters: &[Parameter],
        rules: Rules,
    ) -> Result<(String, Cases), Fault> {
        let (unused, (compiled, cases)) = (parameters.iter().collect(), Default::default());
        let mut compiler = Compiler { source: self, id, parameters, rules, unused, compiled, cases };
        compiler.pattern(value)?;
        match compiler.unused.first() {
            Some(parameter) => Err(self.fault(id, format!("{id} does not use ${}", parameter.name))),
            None => Ok((compiler.compiled, compiler.cases)),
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
    rules: Rules<'p>,
    unused: Vec<&'p Parameter>,
    compiled: String,
    cases: Cases,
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
        self.compiled +=
            &if let Rules::Borrowed(change) = self.rules { change(text) } else { text.to_owned() };
        Ok(())
    }

    fn inline(&mut self, expression: &InlineExpression<&'a str>) -> Result<(), Fault> {
        match expression {
            InlineExpression::StringLiteral { value } => {
                self.text(&unicode::unescape_unicode_to_string(value))
            }
            InlineExpression::VariableReference { id } => match self.variable(ARGUMENT, id.name)?.1 {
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
        if self.variable(ARGUMENT, id.name)?.1 != kind {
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
        let (slot, kind) = self.variable(SELECT, id.name)?;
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
            self.cases.extend((whole || kind == Kind::Choice).then(|| (slot, key.to_owned())));
            keyed.push((key, whole, variant));
        }
        let is_counted = matches!(kind, Kind::Number | Kind::Decimal | Kind::Percent);
        if let (Rules::Own(plurals), true) = (self.rules, is_counted) {
            let keys: Vec<_> = keyed.iter().filter(|(_, whole, _)| !whole).map(|&(key, ..)| key).collect();
            self.check_plurals(&keys, plurals, kind)?;
        }
        // The first match wins at run time, and an exact number beats a plural category.
        keyed.sort_by_key(|&(_, whole, variant)| (variant.default, !whole));
        for (key, _, variant) in keyed {
            self.compiled += match (key, self.rules) {
                _ if variant.default => "",
                ("one", Rules::Borrowed(_)) if is_counted => "1",
                _ => key,
            };
            self.compiled.push(VARIANT);
            self.pattern(&variant.value)?;
            self.compiled.push(END);
        }
        Ok(())
    }

    /// A selection that tells plural categories apart needs all that the language has. Where it has `few` and `many`, as
    /// Russian does, `other` is only for fractions. Where it has `many` alone, as Spanish does, that is only for millions.
    fn check_plurals(&self, keys: &[&'a str], plurals: &[String], kind: Kind) -> Result<(), Fault> {
        if let Some(key) = keys.iter().find(|key| !plurals.iter().any(|plural| plural == **key)) {
            return Err(self.source.fault(key, format!("this language has no plural category [{key}]")));
        }
        let has_few = plurals.iter().any(|plural| plural == "few");
        let is_needless = |plural: &str| match plural {
            "other" => has_few && kind == Kind::Number && keys.contains(&"many"),
            "many" => !has_few,
            _ => false,
        };
        let lacking = plurals.iter().find(|plural| !keys.contains(&plural.as_str()) && !is_needless(plural));
        match (keys.iter().find(|key| **key != "other"), lacking) {
            (Some(key), Some(plural)) => {
                Err(self.source.fault(key, format!("this selection lacks [{plural}]")))
            }
            _ => Ok(()),
        }
    }

    /// Writes a mark and a variable's slot.
    fn variable(&mut self, mark: char, name: &'a str) -> Result<(usize, Kind), Fault> {
        let slot = self.parameters.iter().position(|parameter| parameter.name == name);
        let slot = slot.ok_or_else(|| self.source.fault(name, format!("${name} is not declared")))?;
        self.unused.retain(|parameter| parameter.name != name);
        self.compiled.push(mark);
        self.number(slot);
        Ok((slot, self.parameters[slot].kind))
    }

    fn number(&mut self, number: usize) {
        self.compiled.push((ZERO + number as u8).into());
    }
}
