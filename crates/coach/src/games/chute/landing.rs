//! What a player can see of a drop, found by the rules alone. Reasons and faults are made of these.

use tinygames_core::{
    Tile,
    chute::{Column, Event, View},
};

/// A drop into an open column.
#[derive(Debug, Clone, Copy)]
pub struct Landing {
    /// The block that it lands on.
    pub on: Option<Tile>,
    /// The block to the left of where it lands, if that is smaller.
    pub smaller_left: Option<Tile>,
    /// The joins that it makes.
    pub links: u8,
    /// The largest block from them.
    pub made: Tile,
    /// The most joins that the next block can then make.
    pub next_links: u8,
    /// Whether the next block must then come to rest on a smaller one. `None` if it has no place at all.
    pub next_buries: Option<bool>,
    /// The cells left in its column, once the well has settled.
    pub room: usize,
}

impl Landing {
    /// Plays a drop. `None` if the column is full.
    pub fn of(view: &View, column: Column) -> Option<Self> {
        let (mut well, mut made) = (view.options.well_of(&view.well)?, view.hand);
        let mut note = |event| {
            if let Event::Joined { value, .. } = event {
                made = made.max(value);
            }
        };
        let links = well.drop_block(column, view.hand, &mut note)?.links;
        let after = well.columns();
        let next = after.iter().enumerate().filter_map(|(index, blocks)| {
            let links = { well }.drop_block(Column::from_index(index)?, view.next, &mut |_| ())?.links;
            Some((links, links == 0 && blocks.last().is_some_and(|&top| top < view.next)))
        });
        let next: Vec<_> = next.collect();
        let blocks = &view.well[column.index()];
        let left = column.index().checked_sub(1).and_then(|left| view.well[left].get(blocks.len()));
        Some(Self {
            on: blocks.last().copied(),
            smaller_left: left.copied().filter(|&left| left < view.hand),
            links,
            made,
            next_links: next.iter().map(|&(links, _)| links).max().unwrap_or(0),
            next_buries: next.iter().map(|&(_, buries)| buries).min(),
            room: view.options.rows() - after[column.index()].len(),
        })
    }

    /// The smaller block that the one in hand comes to rest on.
    pub fn buried(&self, hand: Tile) -> Option<Tile> {
        self.on.filter(|&top| self.links == 0 && top < hand)
    }
}
