//! The guess being built.

use tinygames_core::codebreak::Code;

/// A row of holes, some of them filled.
#[derive(Debug, Default)]
pub(super) struct Row {
    /// Each peg's hole and colour, in the order placed.
    placed: Vec<(usize, u8)>,
    /// The hole that the player picked for the next peg.
    pub chosen: Option<usize>,
}

impl Row {
    /// A full row, as if placed from left to right.
    pub fn of(code: &Code) -> Self {
        Self { placed: code.pegs().iter().copied().enumerate().collect(), chosen: None }
    }

    /// Reads [`Row::text`], if it fits a board of this size.
    pub fn parse(text: &str, holes: usize, colours: u8) -> Option<Self> {
        let mut row = Self::default();
        for pair in text.as_bytes().chunks(2) {
            let (hole, colour) = (usize::from(pair[0].checked_sub(b'a')?), pair.get(1)?.checked_sub(b'0')?);
            (hole < holes && (1..=colours).contains(&colour)).then(|| row.put(hole, colour))?;
        }
        Some(row)
    }

    /// A letter for the hole and a digit for the colour of each peg, in the order placed: `a1c4`.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for &(hole, colour) in &self.placed {
            text.push((b'a' + hole as u8).into());
            text.push((b'0' + colour).into());
        }
        text
    }

    pub fn filled(&self) -> usize {
        self.placed.len()
    }

    pub fn colour(&self, hole: usize) -> Option<u8> {
        self.placed.iter().find(|peg| peg.0 == hole).map(|peg| peg.1)
    }

    /// Where the next peg goes.
    pub fn target(&self, holes: usize) -> Option<usize> {
        self.chosen.or_else(|| (0..holes).find(|&hole| self.colour(hole).is_none()))
    }

    /// The hole of the peg placed last.
    pub fn latest(&self) -> Option<usize> {
        self.placed.last().map(|peg| peg.0)
    }

    /// Places a peg, in the stead of any that was there.
    pub fn put(&mut self, hole: usize, colour: u8) {
        self.take(hole);
        self.placed.push((hole, colour));
    }

    /// Empties a hole, and gives the colour that it held.
    pub fn take(&mut self, hole: usize) -> Option<u8> {
        self.chosen = None;
        let place = self.placed.iter().position(|peg| peg.0 == hole)?;
        Some(self.placed.remove(place).1)
    }

    /// The guess, once every hole is filled.
    pub fn code(&self, holes: usize) -> Option<Code> {
        let mut colours = [0; Code::LONGEST];
        for &(hole, colour) in &self.placed {
            colours[hole] = colour;
        }
        Code::new(&colours[..holes])
    }
}
