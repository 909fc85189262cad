//! One drop, played back from its events: the fall, then the cascade link by link.

use tinygames_core::{
    Chute, Tile,
    chute::{Cell, Event, View},
};
use tinygames_text::chute as text;

use super::layout::Layout;
use crate::{
    Frame, Played, Rect, Scene, Screen, Text,
    motion::{Millis, arch, ease_in, overshoot},
    sound::{Tone, Voice},
    widgets::{effects, raised, tile},
};

pub(super) const TILES: tile::Palette = tile::Palette::COOL;
const SQUASH: Millis = 110.0;
const RISE: Millis = 620.0;
/// How long the chain count stays after its last link.
const LINGER: Millis = 800.0;
/// The share of a link in which the pair closes up. In the rest, the new block pops and others fall.
const CLOSING: f64 = 0.45;
/// The shortest chain that is celebrated.
const GRAND_CHAIN: usize = 5;

/// One link of a cascade.
#[derive(Debug, Clone, Copy)]
pub(super) struct Join {
    from: Cell,
    into: Cell,
    pub value: Tile,
}

/// A drop, and when it was made.
#[derive(Debug)]
pub(super) struct Fall {
    pub at: Millis,
    /// The well before the drop.
    before: Vec<Vec<Tile>>,
    /// Where the block landed, unless it overflowed.
    pub landed: Option<(Cell, Tile)>,
    pub joins: Vec<Join>,
    /// How long the block is in the air.
    flight: Millis,
    /// How long a link takes. A long cascade is played faster.
    link: Millis,
    over: bool,
    /// The target that it has made, if it has.
    pub reached: Option<u64>,
}

/// Draws blocks at rest.
pub(super) fn resting<A>(scene: &mut Scene<A>, layout: &Layout, well: &[Vec<Tile>]) {
    blocks(scene, layout, well, &|_, rect| Some(rect));
}

/// Draws each block where `place` puts it, given its cell and that cell's rectangle.
fn blocks<A>(
    scene: &mut Scene<A>,
    layout: &Layout,
    well: &[Vec<Tile>],
    place: &dyn Fn(Cell, Rect) -> Option<Rect>,
) {
    for (column, stack) in well.iter().enumerate() {
        for (row, &block) in stack.iter().enumerate() {
            if let Some(rect) = place(Cell { column, row }, layout.cell(column, row as f32)) {
                TILES.draw(scene, rect, block);
            }
        }
    }
}

impl Fall {
    pub fn new(played: &Played<impl Screen<Game = Chute>>, reached: Option<u64>, at: Millis) -> Self {
        let (mut landed, mut joins) = (None, Vec::new());
        for event in played.events {
            match *event {
                Event::Landed { at, value } => landed = Some((at, value)),
                Event::Joined { from, into, value, .. } => joins.push(Join { from, into, value }),
                _ => {}
            }
        }
        let rows = room(played.before, played.mv.index());
        Self {
            at,
            before: played.before.well.clone(),
            landed,
            flight: 80.0 + 13.0 * rows as f64,
            link: (1200.0 / joins.len().max(1) as f32).clamp(90.0, 220.0).into(),
            joins,
            over: played.after.over,
            reached,
        }
    }

    /// Milliseconds from the drop until `links` links have been played.
    fn after(&self, links: f64) -> Millis {
        self.flight + links * self.link
    }

    /// When every block is in its place.
    pub fn settled_at(&self) -> Millis {
        self.at + self.after(self.joins.len() as f64)
    }

    /// A thud, then a note for each link, each higher than the last.
    pub fn tones(&self) -> Vec<Tone> {
        let mut tones = vec![Tone::new(Voice::Thud, 1, self.flight)];
        let root = self.joins.first().map_or(0, |join| (join.value.rank() - 2).min(6));
        for link in 0..self.joins.len() {
            tones.push(Tone::new(Voice::Pluck, root + link as u8, self.after(link as f64 + CLOSING)));
        }
        let end = self.after(self.joins.len() as f64);
        if self.over {
            tones.extend(Tone::farewell(end + 150.0));
        } else if self.joins.len() >= GRAND_CHAIN || self.reached.is_some() {
            tones.extend(Tone::fanfare(end));
        }
        tones
    }

    /// Draws the blocks as they are at the scene's time, and gives the well that it drew.
    pub fn draw<A>(&self, scene: &mut Scene<A>, layout: &Layout) -> Vec<Vec<Tile>> {
        let mut well = self.before.clone();
        let place = |cell: Cell| layout.cell(cell.column, cell.row as f32);
        let Some((landing, block)) = self.landed else {
            resting(scene, layout, &well);
            return well;
        };
        let flown = scene.progress(self.at, self.flight);
        if flown < 1.0 {
            resting(scene, layout, &well);
            let (start, end) = (layout.hand(landing.column), place(landing));
            let rect = start.toward(end, 0.3 * flown + 0.7 * ease_in(flown));
            let tail = (rect.y - start.y).min(2.0 * rect.h);
            let trail = Rect { y: rect.y - tail, h: tail + rect.h, ..rect }.inset_xy(rect.w * 0.08, 0.0);
            scene.fill(trail, tile::radius(rect), TILES.colours(block).0.faded(0.3));
            TILES.draw(scene, rect, block);
            return well;
        }
        well[landing.column].push(block);
        for (link, &Join { from, into, value }) in self.joins.iter().enumerate() {
            let start = self.at + self.after(link as f64);
            let closed = scene.progress(start, self.link * CLOSING);
            if closed < 1.0 {
                blocks(scene, layout, &well, &|cell, rect| (cell != from).then_some(rect));
                let rect = place(from).toward(place(into), ease_in(closed));
                TILES.draw(scene, rect, well[from.column][from.row]);
                return well;
            }
            well[into.column][into.row] = value;
            well[from.column].remove(from.row);
            let t = scene.progress(start + self.link * CLOSING, self.link * (1.0 - CLOSING));
            if t < 1.0 {
                blocks(scene, layout, &well, &|cell, rect| {
                    let falling = cell.column == from.column && cell.row >= from.row;
                    let above = layout.cell(cell.column, cell.row as f32 + 1.0 - ease_in(t));
                    (cell != into).then_some(if falling { above } else { rect })
                });
                TILES.draw(scene, place(into).scaled(1.0 + 0.16 * arch(t)), value);
                return well;
            }
        }
        let squash =
            if self.joins.is_empty() { arch(scene.progress(self.settled_at(), SQUASH)) } else { 0.0 };
        blocks(scene, layout, &well, &|cell, rect| {
            Some(if cell == landing { rect.split_top(0.12 * squash * rect.h).1 } else { rect })
        });
        well
    }

    /// Draws the points that rise from each join, and the count of the chain so far.
    pub fn effects<A, M>(&self, scene: &mut Scene<A>, layout: &Layout, frame: &Frame<M>) {
        let scheme = &frame.scheme;
        let made_at = |link: usize| self.at + self.after(link as f64 + CLOSING);
        let mut chain = None;
        for (link, join) in self.joins.iter().enumerate() {
            // The points of one link give way to those of the next, so that they never pile up.
            let stay = if link + 1 < self.joins.len() { 1.3 * self.link } else { RISE };
            if let Some(t) = scene.during(made_at(link), stay) {
                let from = layout.cell(join.into.column, join.into.row as f32);
                effects::rising(scene, scheme, from, join.value.value(), t);
            }
            if link > 0
                && let Some(t) = scene.during(made_at(link), LINGER)
            {
                chain = Some((link + 1, t));
            }
        }
        let well = layout.well();
        if (self.joins.len() >= GRAND_CHAIN || self.reached.is_some())
            && let Some(t) = scene.during(made_at(self.joins.len() - 1), 1.6 * LINGER)
        {
            effects::cheer(scene, &frame.scheme, well, self.reached.map(text::target_made).as_ref(), t);
        }
        let Some((count, t)) = chain else { return };
        let height = (well.shorter() * 0.13).clamp(28.0, 72.0);
        // It stands in the empty top of the well, unless that is where the joins are.
        let high = layout.cell(0, self.joins[0].into.row as f32).y < well.y + height * 1.4;
        let badge = Rect::around(well.inset(height * 0.9).at(0.5, f32::from(high)), height * 3.1, height)
            .scaled(0.7 + 0.3 * overshoot((t * 5.0).min(1.0)));
        scene.group(badge.centre(), 0.0, ((1.0 - t) * 4.0).min(1.0), |scene| {
            let face = raised(scene, badge, badge.h * 0.32, scheme.accent).inset_xy(badge.h * 0.25, 0.0);
            scene.text(Text::new(text::chain(count), face, badge.h * 0.48, scheme.on_accent).bold());
        });
    }
}

/// How many more blocks a column takes.
pub(super) fn room(view: &View, column: usize) -> usize {
    view.options.rows() - view.well[column].len()
}
