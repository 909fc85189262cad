//! Reorderings of places and colours. They change no clue, so they turn one plan into another as good.

use std::array;

use super::super::board::{Board, Id};

/// One reordering of the places together with one of the colours.
#[derive(Clone, Copy)]
pub struct Symmetry {
    /// What each place's colour is multiplied by in the new code's number.
    weights: [Id; 4],
    colours: [u8; 8],
}

/// All the symmetries of a board of up to four pegs.
pub struct Symmetries {
    /// The first leaves the places as they are.
    weights: Vec<[Id; 4]>,
    colours: Vec<[u8; 8]>,
    /// Each code's colours, from 0.
    digits: Vec<[u8; 4]>,
}

/// Every order of the numbers below `count`, padded with zeros. The first is the natural one.
fn orders<const N: usize>(count: usize) -> Vec<[u8; N]> {
    (0..count).fold(vec![[0; N]], |orders, last| {
        let grown = |order: [u8; N]| {
            (0..=last).rev().map(move |place| {
                let mut order = order;
                order[last] = last as u8;
                order.swap(place, last);
                order
            })
        };
        orders.into_iter().flat_map(grown).collect()
    })
}

impl Symmetries {
    pub fn new(board: &Board) -> Self {
        let weight = |place: u8| Id::from(board.colours).pow(board.pegs as u32 - 1 - u32::from(place));
        let weights = |order: [u8; 4]| array::from_fn(|i| if i < board.pegs { weight(order[i]) } else { 0 });
        let digits = |pegs: &[u8]| array::from_fn(|i| pegs.get(i).map_or(0, |colour| colour - 1));
        Self {
            weights: orders(board.pegs).into_iter().map(weights).collect(),
            colours: orders(board.colours.into()),
            digits: board.codes.iter().map(|code| digits(code.pegs())).collect(),
        }
    }

    pub fn apply(&self, symmetry: &Symmetry, code: Id) -> Id {
        let places = self.digits[usize::from(code)].iter().zip(symmetry.weights);
        places.map(|(&digit, weight)| Id::from(symmetry.colours[usize::from(digit) % 8]) * weight).sum()
    }

    /// The symmetries that turn a set of codes into itself.
    pub fn of(&self, codes: &[Id]) -> Vec<Symmetry> {
        let mut is_in = vec![false; self.digits.len()];
        codes.iter().for_each(|&code| is_in[usize::from(code)] = true);
        let fitting = |weights: [Id; 4]| {
            let all = self.colours.iter().map(move |&colours| Symmetry { weights, colours });
            all.filter(|symmetry| {
                codes.len() == self.digits.len()
                    || codes.iter().all(|&code| is_in[usize::from(self.apply(symmetry, code))])
            })
        };
        // For each order of places, one symmetry gives the rest when followed by those of colours alone.
        let recolourings: Vec<Symmetry> = fitting(self.weights[0]).collect();
        let mut group = Vec::new();
        for Symmetry { weights, colours } in
            self.weights.iter().filter_map(|&weights| fitting(weights).next())
        {
            let then = |next: &Symmetry| colours.map(|colour| next.colours[usize::from(colour)]);
            group.extend(recolourings.iter().map(|next| Symmetry { weights, colours: then(next) }));
        }
        group
    }
}
