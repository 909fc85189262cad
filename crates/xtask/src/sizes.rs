//! The sizes of the large downloads, and the limits that two kinds of them have.

use std::fmt;

use anyhow::{Result, ensure};

use crate::built;
use crate::project::{self, Project};

/// Limits, in gzipped bytes.
const PAGES: usize = 700_000;
const WEIGHTS: usize = 4_000_000;

struct Size {
    file: String,
    bytes: usize,
    limit: Option<usize>,
}

/// The gzipped size of each module and of each game's weights.
pub struct Sizes(Vec<Size>);

impl Sizes {
    pub fn measure(project: &Project) -> Result<Self> {
        let mut sizes = Vec::new();
        for file in project::files_under(&project.path("www/built")) {
            let limit = match file.as_str() {
                "coach.wasm" => None,
                _ if file.ends_with(".wasm") => Some(PAGES),
                _ if file.starts_with("weights-") => Some(WEIGHTS),
                _ => continue,
            };
            let bytes = built::gzip(&project::read(&built::path(project, &file))?)?.len();
            sizes.push(Size { file, bytes, limit });
        }
        Ok(Self(sizes))
    }

    pub fn enforce(&self) -> Result<()> {
        let is_over = |size: &&Size| size.limit.is_some_and(|limit| size.bytes > limit);
        let over: Vec<_> = self.0.iter().filter(is_over).map(|size| size.file.as_str()).collect();
        ensure!(over.is_empty(), "over the size limit: {}", over.join(", "));
        Ok(())
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "In www/built, gzipped:")?;
        for Size { file, bytes, limit } in &self.0 {
            let limit = limit.map(|limit| format!(" of {}", limit / 1000)).unwrap_or_default();
            writeln!(f, "  {file:<24}{:>7.1} KB{limit}", *bytes as f64 / 1000.0)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_byte_over_a_limit_fails() {
        let pages =
            |bytes| Sizes(vec![Size { file: "pages-a.wasm".into(), bytes, limit: Some(PAGES) }]).enforce();
        assert!(pages(PAGES).is_ok());
        assert_eq!(pages(PAGES + 1).unwrap_err().to_string(), "over the size limit: pages-a.wasm");
    }
}
