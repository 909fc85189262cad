//! The drawing of Chute.

use tinygames_core::{
    Tile,
    chute::{Column, View},
};
use tinygames_text::chute as text;

use super::{
    fall::{self, TILES, room},
    layout::Layout,
    state::{Action, ChuteScreen, crowded, top},
};
use crate::{
    Colour, ColourScheme, Control, Frame, Point, Rect, Text,
    motion::{Millis, arch, ease_out, overshoot},
    widgets::{marks::tag_width, tile},
};

type Scene = crate::Scene<Action>;

const GLIDE: Millis = 80.0;
/// How long the next block takes to come to hand.
const DEAL: Millis = 220.0;
const SHAKE: Millis = 320.0;

pub(super) fn all(screen: &ChuteScreen, scene: &mut Scene, view: &View, frame: &Frame<Column>) {
    let (scheme, layout) = (&frame.scheme, &Layout::new(frame.stage, view));
    let playing = frame.live && !view.over;
    let aim = match frame.marks.played {
        Some(column) if !playing => column.index(),
        _ => screen.aim,
    };
    let last = screen.last.as_ref();
    let overflow = last.filter(|fall| fall.landed.is_none());
    let settled = last.map_or(1.0, |fall| scene.progress(fall.settled_at(), GLIDE));

    // The blocks come first, because the well that they make at this instant decides what is under them.
    let drawn = last.map(|fall| fall.draw(scene, layout));
    if drawn.is_none() {
        fall::resting(scene, layout, &view.well);
    }
    let mut blocks = std::mem::take(&mut scene.shapes);
    let well = drawn.as_ref().unwrap_or(&view.well);

    let next = tray(scene, layout, view, screen.target(view), scheme);
    shafts(scene, layout, view, scheme, well, playing.then_some(aim));
    for (column, stack) in well.iter().enumerate() {
        let marked = frame.marks.each().any(|(_, marked)| marked.index() == column);
        let has_ghost = playing && column == aim && !marked;
        if has_ghost && settled > 0.0 {
            ghost(scene, layout, view, scheme, aim, settled);
        }
        let room = view.options.rows() - stack.len();
        if crowded(view, stack.len()) && room > usize::from(has_ghost || marked) {
            warning_sign(scene, scheme, layout.cell(column, view.options.rows() as f32 - 1.0));
        }
    }
    feet(scene, layout, view, frame, well, playing.then_some(aim));

    let mut hand = layout.hand(aim);
    if let Some((from, at)) = screen.glide.filter(|_| playing) {
        hand = layout.hand(from).toward(hand, ease_out(scene.progress(at, GLIDE)));
    }
    let alarm = screen.warned_at.or(overflow.map(|fall| fall.at));
    if let Some(at) = alarm {
        // The block knocks on the full column, twice.
        let t = scene.progress(at, SHAKE);
        hand = hand.moved(0.0, hand.h * 0.2 * (1.0 - t / 2.0) * arch((2.0 * t).fract()));
    }
    if !view.over {
        carriage(
            scene,
            layout,
            scheme,
            hand,
            if room(view, aim) == 0 { scheme.danger } else { scheme.accent },
        );
    }
    scene.shapes.append(&mut blocks);
    if alarm.is_some() {
        let shaft = layout.shaft(aim).inset(-layout.gap / 4.0);
        scene.outline(shaft, tile::radius(hand) + layout.gap, (layout.gap * 0.7).max(2.5), scheme.danger);
    }
    marks(scene, layout, view, frame);
    let dealt = last.filter(|_| overflow.is_none()).map_or(1.0, |fall| scene.progress(fall.at, DEAL));
    TILES.draw(scene, next.scaled(0.4 + 0.6 * overshoot(dealt)), view.next);
    // A finished run that was loaded does not say which column overflowed.
    if !view.over || last.is_some() {
        TILES.draw(scene, next.toward(hand, ease_out(dealt)), view.hand);
    }
    if let Some(fall) = last {
        fall.effects(scene, layout, frame);
    }

    for column in 0..view.well.len() {
        let label = text::drop(view.hand, column + 1, top(view, column), room(view, column));
        let drop = Control::new(column as u16, layout.target(column), label, Action::Drop(column + 1));
        // One double tap must not both raise the warning and confirm it.
        scene.control(Control { hover: Some(Action::Point(column)), once: room(view, column) == 0, ..drop });
    }
    scene.cursor = Some(aim as u16);
}

/// Draws the tray's words and figures, and gives the place of the next block.
fn tray(scene: &mut Scene, layout: &Layout, view: &View, target: Option<u64>, scheme: &ColourScheme) -> Rect {
    let tray = layout.tray;
    let figures =
        target.map(|block| (text::target(), block)).into_iter().chain([(text::drops(), view.drops.into())]);
    if layout.beside {
        let size = (tray.w * 0.15).clamp(11.0, 24.0);
        let (card, rest) = tray.split_top((tray.w * 1.15).min(tray.h * 0.5));
        scene.fill(card, card.w * 0.16, scheme.sunken);
        let (label, place) = card.inset(card.w * 0.08).split_top(size * 1.4);
        scene.text(Text::new(text::next(), label, size * 1.1, scheme.ink).bold());
        for (at, (name, figure)) in figures.enumerate() {
            let (label, value) = rest.row(at, 2, 0.0).centred(rest.w, size * 3.0).split_top(size * 1.3);
            scene.text(Text::new(name, label, size, scheme.muted));
            scene.text(Text::new(figure.to_string(), value, size * 1.4, scheme.ink).bold());
        }
        return place.square().scaled(0.86);
    }
    let tray = tray.split_top(tray.h * 0.88).0;
    let size = (tray.h * 0.27).clamp(11.0, 22.0);
    let (rest, card) = tray.split_left(tray.w - size * 3.9 - tray.h * 1.1);
    scene.fill(card, card.h * 0.24, scheme.sunken);
    let (label, place) = card.inset(card.h * 0.1).split_left(size * 3.9);
    scene.text(Text::new(text::next(), label, size * 1.15, scheme.ink).bold());
    for (at, (name, figure)) in figures.enumerate() {
        let area = Rect { w: rest.w.min(size * 13.0), ..rest }.column(at, 2, 4.0).moved(2.0, 0.0);
        let (label, value) = area.split_top(area.h * 0.44);
        scene.text(Text::new(name, label, size, scheme.muted).left());
        scene.text(Text::new(figure.to_string(), value, (value.h * 0.8).max(12.0), scheme.ink).bold().left());
    }
    place
}

/// What holds the block in hand: it rides a rail on a runner at each side, and points down.
fn carriage(scene: &mut Scene, layout: &Layout, scheme: &ColourScheme, hand: Rect, colour: Colour) {
    let rail = Rect { y: layout.hand(0).y, h: hand.h, ..layout.well() };
    scene.fill(
        rail.centred(rail.w - 2.0 * layout.gap, (layout.gap * 0.7).max(2.0)),
        layout.gap,
        scheme.sunken,
    );
    let rim = (layout.gap * 0.65).max(1.5);
    let holder = hand.inset(-rim);
    let reach = (hand.w * 0.16).min(holder.x - rail.x).min(rail.right() - holder.right()).max(0.0);
    scene.fill(holder.centred(holder.w + 2.0 * reach, hand.h * 0.22), hand.h * 0.11, colour);
    scene.fill(holder, tile::radius(hand) + rim, colour);
    let tip = Rect::around(holder.at(0.5, 1.0), hand.h * 0.36, hand.h * 0.32);
    scene.polygon(&[tip.at(0.0, 0.45), tip.at(1.0, 0.45), tip.at(0.5, 1.0)], colour);
    // The socket shows while the next block is on its way.
    scene.fill(hand.inset(0.5), tile::radius(hand), colour.mix(Colour::BLACK, 0.25));
}

/// The well, and the room that is left in each column: lit if it is aimed at, and red if it is short.
fn shafts(
    scene: &mut Scene,
    layout: &Layout,
    view: &View,
    scheme: &ColourScheme,
    well: &[Vec<Tile>],
    aim: Option<usize>,
) {
    let radius = tile::radius(layout.hand(0));
    scene.fill(layout.well(), radius + layout.gap, scheme.sunken);
    for (column, stack) in well.iter().enumerate() {
        let colour = match aim {
            _ if crowded(view, stack.len()) => scheme.hollow().mix(scheme.danger, 0.13),
            Some(aim) if aim == column => scheme.hollow().mix(scheme.accent, 0.11),
            _ => scheme.hollow(),
        };
        let shaft = layout.shaft(column).inset(layout.gap / 2.0);
        if stack.len() < view.options.rows() {
            let floor = layout.cell(column, stack.len() as f32).bottom();
            scene.fill(Rect { h: floor - shaft.y, ..shaft }, radius, colour);
        }
        // Ticks between the rows let the eye count that room.
        for row in stack.len() + 1..view.options.rows() {
            let cell = layout.cell(column, row as f32 - 0.5);
            scene.fill(cell.centred(cell.w * 0.2, 2.0), 1.0, colour.mix(scheme.ink, 0.12));
        }
    }
}

/// A triangle with an exclamation mark.
fn warning_sign(scene: &mut Scene, scheme: &ColourScheme, cell: Rect) {
    let side = (cell.shorter() * 0.36).max((cell.shorter() * 0.7).min(14.0));
    let sign = cell.centred(side * 1.1, side);
    let corners = [sign.at(0.5, 0.0), sign.at(1.0, 1.0), sign.at(0.0, 1.0), sign.at(0.5, 0.0)];
    scene.polygon(&corners, scheme.danger);
    scene.line(&corners, side * 0.18, scheme.danger);
    scene.line(&[sign.at(0.5, 0.32), sign.at(0.5, 0.62)], side * 0.13, scheme.bg);
    scene.disc(sign.at(0.5, 0.85), side * 0.08, scheme.bg);
}

/// Where the block in hand would land.
fn ghost(scene: &mut Scene, layout: &Layout, view: &View, scheme: &ColourScheme, aim: usize, opacity: f32) {
    if room(view, aim) > 0 {
        let rect = layout.cell(aim, view.well[aim].len() as f32);
        let colour = if crowded(view, view.well[aim].len()) { scheme.danger } else { scheme.accent };
        scene.group(rect.centre(), 0.0, opacity, |scene| {
            scene.dashes(rect, tile::radius(rect), (rect.h * 0.035).max(1.5), colour);
            tile::number(scene, rect.scaled(0.95), view.hand, colour);
        });
    }
}

/// Each column's number, or a tag if it is full. `well` is the well as drawn.
fn feet(
    scene: &mut Scene,
    layout: &Layout,
    view: &View,
    frame: &Frame<Column>,
    well: &[Vec<Tile>],
    aim: Option<usize>,
) {
    let scheme = &frame.scheme;
    for (column, stack) in well.iter().enumerate() {
        let (crowded, room) = (crowded(view, stack.len()), view.options.rows() - stack.len());
        // The tags of marked moves take this line.
        if frame.marks.each().any(|(_, marked)| marked.index().abs_diff(column) <= spread(layout)) {
            continue;
        }
        let foot = layout.foot(column);
        let size = (foot.h * 0.56).max(12.0);
        let (word, colour) = match room {
            0 => (text::full().into(), scheme.bg),
            _ if crowded => ((column + 1).to_string(), scheme.danger),
            _ => ((column + 1).to_string(), if aim == Some(column) { scheme.accent } else { scheme.muted }),
        };
        if room == 0 {
            scene.fill(foot.centred((size * 3.2).min(foot.w - 1.0), foot.h), foot.h / 2.0, scheme.danger);
        }
        scene.text(Text { bold: crowded || aim == Some(column), ..Text::new(word, foot, size, colour) });
    }
}

/// How many columns to each side a tag may cover.
fn spread(layout: &Layout) -> usize {
    let foot = layout.foot(0);
    usize::from(foot.w < foot.h * 3.3)
}

/// A ring round each marked column and its landing cell, with a tag at its foot.
fn marks(scene: &mut Scene, layout: &Layout, view: &View, frame: &Frame<Column>) {
    let scheme = &frame.scheme;
    for (mark, column) in frame.marks.each() {
        let column = column.index();
        let landing = layout.cell(column, view.well[column].len() as f32);
        mark.ring(scene, scheme, layout.shaft(column), tile::radius(landing) + layout.gap / 2.0);
        if room(view, column) > 0 {
            let arrow = landing.square().scaled(0.4);
            let points = [arrow.at(0.0, 0.25), arrow.at(0.5, 0.75), arrow.at(1.0, 0.25)];
            scene.line(&points, (arrow.w * 0.18).max(2.0), mark.colour(scheme));
        }
        let foot = layout.foot(column);
        // Two tags keep to their own sides of a line between their columns, which leaves room for both.
        let (half, reach) = (tag_width(foot.h, &mark.word()) / 2.0, foot.h * 3.3);
        let inside = |x: f32, by: f32| x.max(frame.stage.x + by).min(frame.stage.right() - by);
        let mut x = inside(foot.centre().x, half);
        for (_, other) in frame.marks.each().filter(|(_, other)| other.index() != column) {
            let between = inside((foot.centre().x + layout.foot(other.index()).centre().x) / 2.0, reach);
            x = if other.index() < column { x.max(between + half) } else { x.min(between - half) };
        }
        mark.tag(scene, scheme, Point { x, ..foot.centre() }, foot.h, &mark.word());
    }
}
