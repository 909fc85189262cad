//! The layout and drawing of 2048.

use std::f32::consts::{FRAC_PI_2, PI};

use tinygames_core::{
    Tile,
    twenty48::{Cell, Direction, Event, View},
};
use tinygames_text::twenty48 as text;

use super::state::{SLIDE, TILES, Twenty48Screen};
use crate::{
    Colour, ColourScheme, Frame, Rect, Text,
    motion::{Millis, arch, ease_out, overshoot},
    widgets::{effects, letters, marks::Mark, tile},
};

type Scene = crate::Scene<Direction>;

const POP: Millis = 170.0;
const RISE: Millis = 620.0;
const NUDGE: Millis = 160.0;
const CELEBRATION: Millis = 2200.0;

pub(super) struct Layout {
    pub board: Rect,
    size: usize,
}

impl Layout {
    pub fn new(stage: Rect, size: u8) -> Self {
        Self { board: stage.inset((stage.shorter() * 0.035).clamp(6.0, 32.0)).square(), size: size.into() }
    }

    fn gap(&self) -> f32 {
        self.board.w * 0.1 / self.size as f32
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let gap = self.gap();
        self.board.inset(gap).row(cell.row.into(), self.size, gap).column(cell.column.into(), self.size, gap)
    }
}

/// One step that way, as x and y, and the angle of an arrow that points that way.
fn heading(direction: Direction) -> (f32, f32, f32) {
    match direction {
        Direction::Up => (0.0, -1.0, 0.0),
        Direction::Right => (1.0, 0.0, FRAC_PI_2),
        Direction::Down => (0.0, 1.0, PI),
        Direction::Left => (-1.0, 0.0, -FRAC_PI_2),
    }
}

pub(super) fn all(screen: &Twenty48Screen, scene: &mut Scene, view: &View, frame: &Frame<Direction>) {
    let scheme = &frame.scheme;
    let mut layout = Layout::new(frame.stage, view.board.size());
    if let Some((direction, at)) = screen.blocked {
        let ((x, y, _), push) = (heading(direction), 5.0 * arch(scene.progress(at, NUDGE)));
        layout.board = layout.board.moved(x * push, y * push);
    }
    let corner = tile::radius(layout.cell(Cell { row: 0, column: 0 }));
    scene.fill(layout.board, corner + layout.gap(), scheme.sunken);
    for cell in view.board.cells() {
        scene.fill(layout.cell(cell), corner, scheme.hollow());
    }
    match &screen.last {
        Some((events, at)) if scene.progress(*at, SLIDE) < 1.0 => sliding(scene, &layout, view, events, *at),
        Some((events, at)) => settling(scene, &layout, view, scheme, events, at + SLIDE),
        None => settling(scene, &layout, view, scheme, &[], 0.0),
    }
    for (mark, direction) in frame.marks.each() {
        pointer(scene, &layout, frame, mark, direction);
    }
    if let Some(t) = screen.won_at.and_then(|at| scene.during(at, CELEBRATION)) {
        effects::cheer(scene, &frame.scheme, layout.board, Some(&text::banner(view.options.goal())), t);
    }
}

/// The tiles as they were before the joins and the new tile, each on its way.
fn sliding(scene: &mut Scene, layout: &Layout, view: &View, events: &[Event], at: Millis) {
    let t = ease_out(scene.progress(at, SLIDE));
    for cell in view.board.cells() {
        let Some(mut value) = view.board.get(cell) else { continue };
        // How many of the cell's tiles were there all along.
        let mut standing = 1;
        for event in events {
            match *event {
                Event::Slid { to: at, .. } | Event::Appeared { at, .. } if at == cell => standing -= 1,
                Event::Joined { at, .. } if at == cell => {
                    standing += 1;
                    value = Tile::from_rank(value.rank() - 1).unwrap_or(value);
                }
                _ => {}
            }
        }
        if standing > 0 {
            TILES.draw(scene, layout.cell(cell), value);
        }
    }
    for event in events {
        if let Event::Slid { from, to, value } = *event {
            TILES.draw(scene, layout.cell(from).toward(layout.cell(to), t), value);
        }
    }
}

/// The tiles as they are: joined ones pop, the new one grows, and points rise.
fn settling(
    scene: &mut Scene,
    layout: &Layout,
    view: &View,
    scheme: &ColourScheme,
    events: &[Event],
    since: Millis,
) {
    for cell in view.board.cells() {
        let Some(value) = view.board.get(cell) else { continue };
        let scale = events.iter().find_map(|event| match *event {
            Event::Joined { at, .. } if at == cell => Some(1.0 + 0.14 * arch(scene.progress(since, POP))),
            Event::Appeared { at, .. } if at == cell => {
                Some(0.3 + 0.7 * overshoot(scene.progress(since, POP)))
            }
            _ => None,
        });
        TILES.draw(scene, layout.cell(cell).scaled(scale.unwrap_or(1.0)), value);
    }
    for event in events {
        if let Event::Joined { at, value } = *event
            && let Some(t) = scene.during(since, RISE)
        {
            effects::rising(scene, scheme, layout.cell(at), value.value(), t);
        }
    }
}

fn arrow(scene: &mut Scene, within: Rect, direction: Direction, colour: Colour) {
    let area = within.square().scaled(0.36);
    scene.group(area.centre(), heading(direction).2, 1.0, |scene| {
        let width = area.w * 0.15;
        scene.line(&[area.at(0.08, 0.44), area.at(0.5, 0.0), area.at(0.92, 0.44)], width, colour);
        scene.line(&[area.at(0.5, 0.0), area.at(0.5, 1.0)], width, colour);
    });
}

/// A bar along the side that a marked move slides to, and a badge on the grid's lines, clear of the numbers.
fn pointer(scene: &mut Scene, layout: &Layout, frame: &Frame<Direction>, mark: Mark, direction: Direction) {
    let ((x, y, _), scheme, gap) = (heading(direction), &frame.scheme, layout.gap());
    let (lines, colour) = (layout.board.inset(gap / 2.0), mark.colour(scheme));
    let middle = lines.at(0.5 + x / 2.0, 0.5 + y / 2.0);
    let (long, thick) = (lines.w - 4.0 * gap, gap * 0.7);
    let bar = if x == 0.0 { Rect::around(middle, long, thick) } else { Rect::around(middle, thick, long) };
    scene.fill(bar, thick / 2.0, colour);

    let height = (lines.w / layout.size as f32 * 0.4).clamp(16.0, 48.0);
    let width = height * (0.4 * letters(&mark.word()) + 1.5);
    let between_rows = (layout.size / 2) as f32 / layout.size as f32;
    let down = if y == 0.0 { between_rows } else { 0.5 + y / 2.0 };
    let mut badge =
        Rect::around(lines.inset_xy(width / 2.0 - gap / 2.0, 0.0).at(0.5 + x / 2.0, down), width, height);
    badge.y = badge.y.max(frame.stage.y + 2.0).min(frame.stage.bottom() - height - 2.0);
    scene.fill(badge.inset(-2.0), height / 2.0 + 2.0, scheme.bg);
    scene.fill(badge, height / 2.0, colour);
    let (icon, word) = badge.inset_xy(height * 0.2, 0.0).split_left(height * 0.85);
    arrow(scene, icon.scaled(1.7), direction, scheme.bg);
    scene.text(Text::new(mark.word(), word, height * 0.62, scheme.bg).bold());
}
