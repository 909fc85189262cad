//! Draws Codebreak's controls: the holes of the guess, the palette and the buttons.

use tinygames_text::{Message, codebreak as text, rules};

use super::{
    layout::Panel,
    pegs,
    pieces::{self, card},
    state::{Action, Board, Cue, Scene},
    words,
};
use crate::{
    Colour, Control, Rect, Text,
    motion::{Millis, arch, ease_out, overshoot},
    widgets::button,
};

const FLIGHT: Millis = 150.0;
const SHAKE: Millis = 300.0;

/// The controls' ids. A colour's is its own number.
pub(super) struct Id;

impl Id {
    const HOLE: u16 = 10;
    /// Check and Next code are one button, so that it keeps the focus and a double click is one press.
    const GO: u16 = 20;
    const LIST: u16 = 21;
    const FIT: u16 = 22;
    pub const BEST: u16 = 23;
    const CROSS: u16 = 24;
    pub const COPY: u16 = 30;
}

/// A bold line in the middle of `area`, over a lesser one unless `note` is empty.
pub(super) fn caption(
    scene: &mut Scene,
    area: Rect,
    title: Message,
    note: Message,
    ink: Colour,
    lesser: Colour,
) {
    let size = (area.h * 0.33).min(area.w * 0.16).max(12.0).min(area.h * 0.5);
    if note.is_empty() {
        return scene.text(Text::new(title, area, size, ink).bold());
    }
    let small = (size * 0.76).max(11.0).min(size);
    let (top, bottom) = area.centred(area.w, area.h.min(1.16 * (size + small))).split_top(1.1 * size);
    scene.text(Text::new(title, top, size, ink).bold());
    scene.text(Text::new(note, bottom, small, lesser));
}

/// The guess being built, drawn in `area`, which is on its way to `resting`.
pub(super) fn guess(board: &Board, scene: &mut Scene, panel: &Panel, area: Rect, resting: Rect) {
    let Board { screen, shown, layout, scheme } = *board;
    let (row, holes) = (&screen.row, shown.view.options.pegs());
    if let Some(tray) = panel.tray {
        scene.fill(tray, card(tray).1, scheme.surface);
        scene.outline(tray, card(tray).1, 2.0, scheme.accent);
    }
    let shake = if screen.cue == Cue::Refused { 3.0 * scene.progress(screen.cued_at, SHAKE) } else { 0.0 };
    let swing = arch(shake.fract()) * if shake as u8 == 1 { -4.0 } else { 4.0 };
    let seat = |hole| pieces::seat(layout.hole(area.moved(swing, 0.0), hole)).scaled(0.94);
    for hole in 0..holes {
        // A whole hole would show round a peg, and blur its shape.
        let size = if row.colour(hole).is_some() { 0.42 } else { 0.9 };
        pieces::socket(scene, scheme, seat(hole).scaled(size), scheme.surface);
        if row.target(holes) == Some(hole) {
            let ring = seat(hole).scaled(if row.colour(hole).is_some() { 1.22 } else { 1.0 });
            scene.outline(ring, ring.w / 2.0, (ring.w * 0.06).max(2.0), scheme.accent);
        }
        let (id, target) = (Id::HOLE + hole as u16, layout.hole(resting, hole));
        scene.control(Control::new(
            id,
            target,
            text::hole(hole + 1, words::content(row, hole)),
            Action::Hole(hole),
        ));
    }
    for hole in 0..holes {
        let Some(colour) = row.colour(hole) else { continue };
        let place = match screen.cue {
            // A picked hole's colour is being stepped, which changes the peg where it stands.
            Cue::Placed(at) if at == hole && row.chosen.is_none() => {
                let t = ease_out(scene.progress(screen.cued_at, FLIGHT));
                pieces::seat(layout.swatch(panel, colour)).toward(seat(hole), t)
            }
            Cue::Copied => {
                let t = scene.progress(screen.cued_at + 30.0 * hole as f64, FLIGHT);
                seat(hole).scaled(0.4 + 0.6 * overshoot(t))
            }
            _ => seat(hole),
        };
        pegs::peg(scene, place, colour);
    }
}

pub(super) fn controls(board: &Board, scene: &mut Scene, panel: &Panel) {
    let Board { screen, shown, layout, scheme } = *board;
    let view = shown.view;
    for colour in 1..=view.options.colours() {
        let target = layout.swatch(panel, colour);
        let (seat, is_crossed) = (target.square().scaled(0.86), screen.is_crossed(colour));
        pegs::peg(scene, seat.scaled(if is_crossed { 0.6 } else { 1.0 }), colour);
        if is_crossed {
            scene.line(&[seat.at(0.1, 0.9), seat.at(0.9, 0.1)], seat.w * 0.08, scheme.ink);
        }
        let label = text::peg(text::colour(colour), is_crossed);
        scene.control(Control::new(colour.into(), target, label, Action::Place(colour)));
    }

    let (label, action) =
        if shown.won { (text::next_code(), Action::NextCode) } else { (text::check(), Action::Check) };
    let enabled = shown.won || screen.row.filled() == view.options.pegs();
    button(scene, scheme, panel.check, &label, true, enabled);
    if enabled {
        // Enter presses this button, so the focus belongs on it.
        scene.cursor = Some(Id::GO);
    } else {
        scene.outline(panel.check, (panel.check.h * 0.27).min(16.0), 1.0, scheme.line);
    }
    scene.control(Control { enabled, once: true, ..Control::new(Id::GO, panel.check, label, action) });

    if shown.won {
        let title = text::cracked_in(shown.guesses.len());
        let note = rules::points(shown.points());
        let Some(tray) = panel.tray else {
            return caption(scene, panel.tools, title, note, scheme.accent, scheme.ink);
        };
        caption(scene, tray, title, Message::default(), scheme.accent, scheme.ink);
        return caption(scene, panel.tools, note, Message::default(), scheme.ink, scheme.ink);
    }
    let tools = [
        (
            Id::LIST,
            Message::number(view.possible),
            text::possible(),
            text::list_button(view.possible),
            Action::List,
        ),
        (Id::FIT, text::fit_button_upper(), text::fit_button_lower(), text::fit_button(), Action::Fit),
        (Id::CROSS, text::cross_out_upper(), text::cross_out_lower(), text::cross_out(), Action::CrossOut),
    ];
    for (index, (id, title, note, label, action)) in tools.into_iter().enumerate() {
        let target = panel.tools.column(index, 3, (panel.tools.h * 0.1).min(panel.tools.w * 0.02));
        let pressed = (action == Action::CrossOut).then_some(screen.is_crossing);
        let inks = if pressed == Some(true) {
            (scheme.on_accent, scheme.on_accent)
        } else {
            (scheme.ink, scheme.muted)
        };
        button(scene, scheme, target, &Message::default(), pressed == Some(true), true);
        caption(scene, target.inset_xy(2.0, 0.0), title, note, inks.0, inks.1);
        scene.control(Control { once: true, pressed, ..Control::new(id, target, label, action) });
    }
}
