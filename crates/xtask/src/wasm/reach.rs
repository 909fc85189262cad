//! Which of a module's constants and function pointers can be reached without calling certain functions.
//!
//! In finished code a pointer looks like any other number, so this reads the linker's relocations, which say
//! what each function and each piece of data refers to.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::{Context, Result, bail};
use rustc_demangle::demangle;
use wasmparser::{
    DataKind, ElementItems, ExternalKind, KnownCustom, Linking, Name, Operator, Parser, Payload,
    RelocationType, SymbolInfo, TypeRef,
};

/// What has to be there for as long as none of those functions is called.
#[derive(Debug, Default)]
pub struct Reach {
    /// The addresses of all constants, and of those that are needed.
    pub constants: Range<usize>,
    pub needed: Vec<Range<usize>>,
    /// The places in the function table.
    pub slots: HashSet<usize>,
    /// The names of the functions.
    pub functions: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Item {
    Function(u32),
    /// The bytes of the file that hold it, and its address.
    Data(Range<usize>, usize),
}

/// A module that was linked with `--emit-relocs`. Every place is an offset in its file.
#[derive(Default)]
struct Linked {
    names: HashMap<u32, String>,
    bodies: HashMap<u32, Range<usize>>,
    segments: Vec<(Range<usize>, usize)>,
    table: Vec<u32>,
    roots: Vec<Item>,
    symbols: Vec<Option<Item>>,
    /// In order of place: the symbol that is referred to there, and whether by a function pointer.
    references: Vec<(usize, u32, bool)>,
}

impl Reach {
    pub fn of(wasm: &[u8], is_left_out: impl Fn(&str) -> bool) -> Result<Self> {
        let linked = Linked::read(wasm)?;
        let (bytes, start) = linked.segments.first().context("the module has no constants")?;
        let mut reach = Self { constants: *start..start + bytes.len(), ..Self::default() };
        let (mut seen, mut pointed_at, mut waiting) = (HashSet::new(), HashSet::new(), linked.roots.clone());
        while let Some(item) = waiting.pop() {
            let place = match &item {
                _ if !seen.insert(item.clone()) => continue,
                Item::Function(index) if linked.names.get(index).is_some_and(|name| is_left_out(name)) => {
                    continue;
                }
                Item::Function(index) => {
                    reach.functions.extend(linked.names.get(index).cloned());
                    linked.bodies.get(index).cloned().unwrap_or_default()
                }
                Item::Data(bytes, _) if linked.is_source_location(bytes, wasm) => continue,
                Item::Data(bytes, address) => {
                    reach.needed.push(*address..address + bytes.len());
                    bytes.clone()
                }
            };
            for (target, is_pointer) in linked.targets(&place) {
                pointed_at.extend(Some(target).filter(|_| is_pointer && !linked.only_describes(&item)));
                waiting.push(target.clone());
            }
        }
        // The table's first place is left empty, for the null pointer.
        let places =
            (1..).zip(&linked.table).filter(|(_, index)| pointed_at.contains(&Item::Function(**index)));
        reach.slots = places.map(|(place, _)| place).collect();
        Ok(reach)
    }
}

impl Linked {
    fn read(wasm: &[u8]) -> Result<Self> {
        let (mut linked, mut sections, mut functions) = (Self::default(), Vec::new(), 0);
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            sections.extend(payload.as_section().map(|(_, place)| place.start));
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        functions += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        if export.kind == ExternalKind::Func {
                            linked.roots.push(Item::Function(export.index));
                        }
                    }
                }
                Payload::ElementSection(elements) => {
                    let element = elements.into_iter().next().context("the table is empty")??;
                    let ElementItems::Functions(table) = element.items else {
                        bail!("the table holds no functions")
                    };
                    linked.table = table.into_iter().collect::<Result<_, _>>()?;
                }
                Payload::CodeSectionEntry(body) => {
                    linked.bodies.insert(functions, body.range());
                    functions += 1;
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        let DataKind::Active { offset_expr, .. } = segment.kind else {
                            bail!("a segment is passive")
                        };
                        let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
                            bail!("a segment has no fixed address")
                        };
                        let end = segment.range.end;
                        linked.segments.push((end - segment.data.len()..end, value as usize));
                    }
                }
                Payload::CustomSection(section) => linked.read_custom(section.as_known(), &sections)?,
                _ => {}
            }
        }
        if linked.references.is_empty() {
            bail!("the module was linked without its relocations");
        }
        linked.references.sort_unstable();
        // Data that can change is all kept, and so is what it refers to.
        linked
            .roots
            .extend(linked.segments.iter().skip(1).map(|(bytes, start)| Item::Data(bytes.clone(), *start)));
        Ok(linked)
    }

    fn read_custom(&mut self, section: KnownCustom, sections: &[usize]) -> Result<()> {
        match section {
            KnownCustom::Name(parts) => {
                for part in parts {
                    let Name::Function(names) = part? else { continue };
                    self.names.extend(
                        names
                            .into_iter()
                            .flatten()
                            .map(|naming| (naming.index, demangle(naming.name).to_string())),
                    );
                }
            }
            KnownCustom::Linking(parts) => {
                for part in parts {
                    let Linking::SymbolTable(symbols) = part? else { continue };
                    self.symbols =
                        symbols.into_iter().map(|symbol| Ok(self.item(symbol?))).collect::<Result<_>>()?;
                }
            }
            KnownCustom::Reloc(relocations) => {
                let start = sections[relocations.section_index() as usize];
                for entry in relocations.entries() {
                    let entry = entry?;
                    let is_pointer =
                        matches!(entry.ty, RelocationType::TableIndexSleb | RelocationType::TableIndexI32);
                    if entry.ty != RelocationType::TypeIndexLeb {
                        self.references.push((start + entry.offset as usize, entry.index, is_pointer));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn item(&self, symbol: SymbolInfo) -> Option<Item> {
        match symbol {
            SymbolInfo::Func { index, .. } => Some(Item::Function(index)),
            SymbolInfo::Data { symbol: Some(data), .. } => {
                let ((bytes, start), offset) =
                    (self.segments.get(data.index as usize)?, data.offset as usize);
                Some(Item::Data(
                    bytes.start + offset..bytes.start + offset + data.size as usize,
                    start + offset,
                ))
            }
            _ => None,
        }
    }

    fn targets(&self, place: &Range<usize>) -> impl Iterator<Item = (&Item, bool)> {
        let [from, to] =
            [place.start, place.end].map(|at| self.references.partition_point(|found| found.0 < at));
        let target = |&(_, symbol, is_pointer): &(usize, u32, bool)| {
            Some((self.symbols[symbol as usize].as_ref()?, is_pointer))
        };
        self.references[from..to].iter().filter_map(target)
    }

    /// Whether this is one of the functions that wasm-bindgen runs in the build, and then removes.
    fn only_describes(&self, item: &Item) -> bool {
        let Item::Function(index) = item else { return false };
        self.names.get(index).is_some_and(|name| name.contains("bindgen") && name.contains("describe"))
    }

    /// A file's name, a line and a column, which only a panic's message would read.
    fn is_source_location(&self, bytes: &Range<usize>, wasm: &[u8]) -> bool {
        let names_file = |(target, _): (&Item, _)| matches!(target, Item::Data(name, _) if wasm[name.clone()].ends_with(b".rs\0"));
        bytes.len() == 16 && self.targets(bytes).any(names_file)
    }
}
