//! The dice, the Roll button, and the sum that takes their place when the card is full.

use tinygames_core::yahtzee::{Die, Hold, Move, ROLLS, View};
use tinygames_text::yahtzee as text;

use super::{
    die,
    layout::Layout,
    state::{Scene, Spot, YahtzeeScreen, can_hold},
    words,
};
use crate::{
    Colour, ColourScheme, Control, Frame, Rect, Text,
    motion::{Millis, arch, ease_in},
    widgets::{
        letters,
        marks::{Mark, tag_width},
        raised,
    },
};

const PRESS: Millis = 140.0;
const PICK_UP: Millis = 220.0;
/// How far a die's tag may reach beyond its target.
const OVERHANG: f32 = 5.0;

pub(super) fn draw(
    screen: &YahtzeeScreen,
    scene: &mut Scene,
    layout: &Layout,
    view: &View,
    frame: &Frame<Move>,
) {
    let scheme = &frame.scheme;
    let corner = (layout.card.h * 0.035).clamp(8.0, 28.0);
    if view.over {
        let (w, h) = (layout.roll.right() - layout.tray.x, layout.roll.bottom() - layout.tray.y);
        let area = Rect { w: w.max(layout.tray.w), h: h.max(layout.tray.h), ..layout.tray };
        scene.fill(area, corner, scheme.sunken);
        return sum(scene, area, view, scheme);
    }
    scene.fill(layout.tray, corner, scheme.sunken);
    if let Some(heading) = layout.heading {
        scene.text(
            Text::new(
                text::turn(words::turn(view), view.options.rules().boxes().len()),
                heading,
                heading.h * 0.52,
                scheme.muted,
            )
            .bold(),
        );
    }
    for place in 0..5 {
        one_die(screen, scene, layout, place, view, frame);
    }
    button(screen, scene, layout.roll, view, frame);
}

fn one_die(
    screen: &YahtzeeScreen,
    scene: &mut Scene,
    layout: &Layout,
    place: usize,
    view: &View,
    frame: &Frame<Move>,
) {
    let (scheme, target) = (&frame.scheme, layout.dice[place]);
    let side = (target.w * 0.84).min(target.h * 0.74);
    let home = target.centred(side, side);
    // In a review the hold that was played is the one to show, and its mark shows it.
    let held = screen.held.0[place] && frame.marks.played.is_none();
    let tag_height = (side * 0.14 + 10.0).max(17.0);
    let label = text::die_button(place + 1, words::face(view, place));
    scene.control(Control {
        pressed: Some(screen.held.0[place]),
        ..Spot::Die(place).control(target, label, can_hold(view))
    });

    let Some(&face) = view.dice.get(place) else {
        scene.fill(home, die::radius(home), scheme.hollow());
        die::pips(scene, home, Die::ALL[place], scheme.sunken);
        if let (Some((_, at)), Some(dice)) = (screen.last, screen.picked_up)
            && let t = scene.progress(at, PICK_UP)
            && t < 1.0
        {
            die::draw(scene, home.scaled(1.0 - ease_in(t)), dice[place], None);
        }
        return;
    };
    let thrown = match screen.last {
        Some((Move::Reroll(Hold(kept)), _)) if kept[place] => 1.0,
        Some((_, at)) => scene.progress(at, die::lands(place)),
        None => 1.0,
    };
    if thrown < 1.0 && !held {
        die::tumbling(scene, home, face, place, thrown);
    } else {
        let squeeze = match screen.toggled {
            Some((which, at)) if which == place => 0.1 * arch(scene.progress(at, PRESS)),
            _ => 0.0,
        };
        die::draw(scene, home.scaled(1.0 - squeeze), face, held.then_some((scheme.accent, scheme.on_accent)));
    }

    let keeps = |mv| matches!(mv, Some(Move::Reroll(Hold(kept))) if kept[place]);
    let (best, played) = (keeps(frame.marks.best), keeps(frame.marks.played));
    if best || played {
        let mark = if best { Mark::Best } else { Mark::Played };
        mark.ring(scene, scheme, home.inset(-4.0), die::radius(home) + 4.0);
    }
    // Tags stand clear of the pips. In a tray too low for that, only the rings are drawn.
    let edge = home.centred(side, side * 0.76 + tag_height);
    if edge.h + tag_height > target.h + 2.0 * OVERHANG {
        if best && played {
            scene.dashes(home, die::radius(home), 2.0, Colour::INK);
        }
        return;
    }
    let room = |down| Rect::around(edge.at(0.5, down), target.w - 2.0, tag_height);
    if best {
        tag(scene, scheme, Mark::Best, room(0.0), text::keep().into());
    } else if held && frame.live && matches!(frame.marks.best, Some(Move::Reroll(_))) {
        // This die is why Roll has lost its tag.
        tag(scene, scheme, Mark::Best, room(0.0), text::roll().into());
    }
    if held || played {
        let word = if held { text::held() } else { text::kept() };
        tag(scene, scheme, Mark::Played, room(1.0), word.into());
    } else if side >= 90.0 && layout.heading.is_some() && frame.live && can_hold(view) {
        // A screen this large and wide is likely to have a keyboard.
        let below = Rect::around(target.at(0.5, 0.96), side, tag_height);
        scene.text(Text::new(text::key_hint(place + 1), below, tag_height * 0.5, scheme.muted));
    }
}

/// A mark's tag, with a rim that parts it from a die of its own colour.
fn tag(scene: &mut Scene, scheme: &ColourScheme, mark: Mark, room: Rect, word: String) {
    let rect = room.centred(tag_width(room.h, &word).min(room.w), room.h);
    scene.fill(rect.inset(-1.0), rect.h / 2.0 + 1.0, scheme.sunken);
    mark.tag_in(scene, scheme, rect, &word);
}

/// The Roll button, with a pip for each roll of the turn: solid while it is still to come.
fn button(screen: &YahtzeeScreen, scene: &mut Scene, rect: Rect, view: &View, frame: &Frame<Move>) {
    let scheme = &frame.scheme;
    let enabled = view.rolls_left > 0 && screen.held != Hold::ALL;
    let label = text::roll_button(view.rolls_left);
    scene.control(Control { once: true, ..Spot::Roll.control(rect, label, enabled) });

    let radius = (rect.h * 0.27).min(24.0);
    let (face, ink) = if enabled && frame.live {
        (raised(scene, rect, radius, scheme.accent), scheme.on_accent)
    } else {
        scene.fill(rect, radius, scheme.hollow());
        scene.outline(rect, radius, 1.0, scheme.line);
        (rect, scheme.muted)
    };
    let wide = rect.w > 3.0 * rect.h;
    let size = (rect.h * if wide { 0.36 } else { 0.32 }).max(13.0);
    let word = String::from(match view.rolls_left {
        _ if !wide => text::roll(),
        0 => text::pick_a_box(),
        _ if !frame.live => text::rolls_left(view.rolls_left),
        ROLLS => text::roll(),
        _ => text::roll_again(),
    });
    let (words, pips) = if wide {
        let length = (size * 0.62 * letters(&word)).min(face.w - size * 3.8);
        let (words, rest) = face.centred(length + size * 2.4, face.h).split_left(length);
        (words, rest.split_left(size * 0.5).1)
    } else {
        (
            face.split_top(face.h * 0.74).0.inset_xy(4.0, 0.0),
            Rect::around(face.at(0.5, 0.75), size * 2.1, size),
        )
    };
    scene.text(Text::new(word, words, size, ink).bold());
    for roll in 0..ROLLS {
        let pip = pips.column(roll.into(), 3, pips.w * 0.1).square();
        if roll < view.rolls_left {
            scene.fill(pip, pip.w / 2.0, ink);
        } else {
            scene.outline(pip, pip.w / 2.0, pip.w * 0.14, ink.faded(0.7));
        }
    }
    let is_tagged = |&(mark, mv): &(Mark, Move)| match mv {
        Move::Score(_) => false,
        // Pressing what is tagged Best must make the best move.
        Move::Reroll(hold) if mark == Mark::Best && frame.live => hold == screen.held,
        _ => true,
    };
    // Where both moves are rolls, they differ in the dice that they keep, and the dice show that. So the button stands
    // for the best, unless the other keeps none.
    let keeps_none = |&(_, mv): &(Mark, Move)| mv == Move::Reroll(Hold::default());
    if let Some((mark, _)) = frame.marks.each().filter(is_tagged).max_by_key(keeps_none) {
        mark.ring(scene, scheme, rect.inset(-4.0), radius + 4.0);
        let room = Rect::around(rect.at(0.5, -0.04), rect.w, (rect.h * 0.3).clamp(17.0, 26.0));
        tag(scene, scheme, mark, room, mark.word());
    }
}

/// How the final score adds up: across a wide area, or down a tall one.
fn sum(scene: &mut Scene, area: Rect, view: &View, scheme: &ColourScheme) {
    let (upper, bonus) = (view.score_card().upper(), view.upper_bonus + view.yahtzee_bonus);
    let parts = [
        (text::upper(), upper),
        (text::lower(), view.score - upper - bonus),
        (text::bonus(), bonus),
        (text::total(), view.score),
    ];
    let inside = area.inset(area.shorter() * 0.07);
    for (index, (name, points)) in parts.into_iter().enumerate() {
        let cell = if area.w > area.h { inside.column(index, 4, 0.0) } else { inside.row(index, 4, 0.0) };
        let (mut name_ink, mut ink) = (scheme.muted, scheme.ink);
        if index == 3 {
            scene.fill(cell, cell.shorter() * 0.16, scheme.accent);
            (name_ink, ink) = (scheme.on_accent, scheme.on_accent);
        }
        let size = (cell.h * 0.42).min(cell.w * 0.36);
        let small = (size * 0.46).max(11.0);
        let (top, bottom) = cell.centred(cell.w, (size + small) * 1.15).split_top(small * 1.15);
        scene.text(Text::new(name, top, small, name_ink));
        scene.text(Text::new(points.to_string(), bottom, size, ink).bold());
    }
}
