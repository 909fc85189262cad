//! One player's column of a pad.

use std::ops::Range;

use crate::{
    History, Options, Position as _, Seed, Yahtzee,
    record::Step,
    table::Name,
    yahtzee::{Card, Category, Move, Points, Position, ROLLS, Rules, YAHTZEE_BONUS},
};

/// What is written in one box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// The box.
    pub category: Category,
    /// What it holds.
    pub points: Points,
    /// Whether it took five alike once the Yahtzee box was filled. That earns a bonus for as long as that box holds 50.
    pub is_joker: bool,
}

impl Cell {
    /// All that a box can hold, with or without a joker.
    pub fn choices(rules: Rules, category: Category, is_joker: bool) -> Vec<Self> {
        let jokers = || crate::yahtzee::Die::ALL.map(|face| category.pays(&[face; 5], rules, true));
        let has_jokers = rules == Rules::Official && category != Category::Yahtzee;
        let values = category
            .values(rules)
            .iter()
            .filter(|points| !is_joker || has_jokers && jokers().contains(points));
        values.filter(|_| rules.has(category)).map(|&points| Self { category, points, is_joker }).collect()
    }

    pub(super) fn is_possible(self, rules: Rules) -> bool {
        Self::choices(rules, self.category, self.is_joker).contains(&self)
    }
}

/// A player, and what they have written.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Column {
    /// It may be empty.
    pub name: Name,
    /// Whether they have gone, so that the game neither waits for them nor can be won by them.
    pub has_left: bool,
    /// In the order of their first writing, each with the moves of its turn if the dice were entered.
    pub(super) turns: Vec<(Cell, Vec<Step<Move>>)>,
}

impl Column {
    /// A blank one.
    pub fn of(name: Name) -> Self {
        Self { name, ..Self::default() }
    }

    /// What is written, the earliest first.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.turns.iter().map(|turn| turn.0)
    }

    /// The number from 0 of the turn that filled a box.
    pub fn turn_of(&self, category: Category) -> Option<usize> {
        self.cells().position(|cell| cell.category == category)
    }

    /// What is written in a box.
    pub fn cell(&self, category: Category) -> Option<Cell> {
        self.cells().find(|cell| cell.category == category)
    }

    /// The card after so many turns, with its bonuses worked out.
    pub(super) fn card(&self, rules: Rules, turns: usize) -> Card {
        let mut card = Card::blank(rules);
        self.cells().take(turns).for_each(|cell| card.boxes[cell.category] = Some(cell.points));
        if card.boxes[Category::Yahtzee] > Some(0) {
            card.yahtzee_bonus =
                YAHTZEE_BONUS * self.cells().take(turns).filter(|cell| cell.is_joker).count() as u32;
        }
        card
    }

    /// Some of its turns as a game. `None` unless their dice were entered, and still lead to what is written.
    pub(super) fn history(
        &self,
        options: Options<Yahtzee>,
        seed: Seed,
        turns: Range<usize>,
    ) -> Option<History<Yahtzee>> {
        let [before, after] = [turns.start, turns.end].map(|turns| self.card(options.rules(), turns));
        let start = match turns.start {
            0 => History::new(options, seed),
            _ => History::from_view(&Position::of(&before, Vec::new(), ROLLS).to_view(), seed).ok()?,
        };
        let mut record = start.part(0..0);
        record.steps = self.turns.get(turns)?.iter().flat_map(|turn| turn.1.clone()).collect();
        History::load(&record).ok().filter(|history| history.view().score_card() == after)
    }
}
