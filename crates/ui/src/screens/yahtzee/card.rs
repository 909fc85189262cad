//! The score card: what is written, what the dice would pay, and the way to the bonus.

use tinygames_core::yahtzee::{Category, Move, Rules, UPPER_TARGET, View};
use tinygames_text::{Message, rules, yahtzee as text};

use super::{
    die, layout,
    state::{Scene, Spot, YahtzeeScreen},
    words,
};
use crate::{
    Colour, ColourScheme, Control, Frame, Point, Rect, Text,
    motion::{Millis, arch, ease_out},
    widgets::{
        effects, letters,
        marks::{Mark, tag_width},
    },
};

const REVEAL: Millis = 140.0;
const WRITE: Millis = 320.0;
const RISE: Millis = 800.0;

/// The parts of one line of the card.
struct Line {
    icon: Rect,
    words: Rect,
    cell: Rect,
    /// The font size of the name.
    size: f32,
    mark: Option<Mark>,
}

impl Line {
    /// `unit` scales the parts, and is the same on every line.
    fn new(rect: Rect, unit: f32) -> Self {
        let (icon, rest) = rect.split_left(unit * 0.84);
        let (words, cell) = rest.split_left(rest.w - unit * 1.1);
        Self {
            icon: icon.centred(unit * 0.52, unit * 0.52).moved(unit * 0.02, 0.0),
            words,
            cell: cell.centred(unit * 0.9, (rect.h * 0.76).min(unit * 0.84)).moved(-unit * 0.03, 0.0),
            size: (unit * 0.25 + 3.0).max(12.0),
            mark: None,
        }
    }

    /// Writes the name, with a note under it where there is room. A mark's tag takes the note's place.
    fn name(
        &self,
        scene: &mut Scene,
        scheme: &ColourScheme,
        name: Message,
        note: Message,
        (ink, lesser): (Colour, Colour),
    ) {
        let two_lines = self.words.h >= 32.0 && !note.is_empty();
        let small = (self.size * 0.76).max(11.0);
        let (up, down) = if two_lines { (small * 0.62, self.size * 0.64) } else { (0.0, 0.0) };
        let middle = self.words.centred(self.words.w, self.size);
        let (first, second) = (middle.moved(0.0, -up), middle.moved(0.0, down));
        let mut room = first.w;
        if let Some(mark) = self.mark {
            let height = (small * 1.35).max(17.0);
            let half_width = tag_width(height, &mark.word()) / 2.0;
            let x = if two_lines { second.x + half_width } else { second.right() - half_width };
            room -= if two_lines { 0.0 } else { 2.0 * half_width + 2.0 };
            mark.tag(scene, scheme, Point { x, y: second.centre().y + down * 0.2 }, height, &mark.word());
        } else if two_lines {
            scene.text(Text::new(note, second, small, lesser).left());
        }
        // Where a tag leaves too little room to read the name, the icon stands for it.
        let name = String::from(name);
        if room == first.w || room >= 5.0 * letters(&name) {
            scene.text(Text::new(name, Rect { w: room, ..first }, self.size, ink).left());
        }
    }

    fn radius(&self) -> f32 {
        self.cell.h * 0.26
    }

    fn number(&self, scene: &mut Scene, text: String, scale: f32, ink: Colour) {
        scene.text(
            Text::new(
                text,
                self.cell.scaled(scale.max(1.0)).inset_xy(1.5, 0.0),
                self.size * 1.16 * scale,
                ink,
            )
            .bold(),
        );
    }
}

pub(super) fn draw(screen: &YahtzeeScreen, scene: &mut Scene, card: Rect, view: &View, frame: &Frame<Move>) {
    let (scheme, rules) = (&frame.scheme, view.options.rules());
    let rows = layout::rows(rules);
    let corner = (card.h * 0.035).clamp(8.0, 28.0);
    let unit = (card.h / rows as f32 * 1.05).min(card.w * 0.118);
    for column in 0..2 {
        let half = layout::half(card, column);
        scene.fill(half, corner, scheme.surface);
        scene.outline(half, corner, 1.0, scheme.line);
        for row in 1..rows {
            scene.fill(Rect { h: 1.0, ..half.row(row, rows, 0.0) }, 0.0, scheme.line.faded(0.6));
        }
    }
    // Previews wait for the dice, so as not to give the roll away.
    let revealed = screen.last.map_or(1.0, |(_, at)| scene.progress(at + die::LANDED - REVEAL, REVEAL));
    for &category in view.options.rules().boxes() {
        let rect = layout::line(card, rules, category);
        let chosen = screen.selected() == Some(category);
        if chosen {
            scene.fill(rect.inset(1.5), corner * 0.8, scheme.accent);
        }
        let mark = frame.marks.each().find(|&(_, mv)| mv == Move::Score(category)).map(|(mark, _)| mark);
        let line = Line { mark, ..Line::new(rect, unit) };
        one_box(screen, scene, &line, category, revealed, view, scheme);
        if let Some(mark) = mark {
            mark.ring(scene, scheme, rect, corner * 0.8);
        }
    }
    let coming = screen.selected().filter(|category| category.face().is_some());
    let coming = coming.and_then(|category| view.previews[category]).unwrap_or(0);
    bonus(scene, &Line::new(layout::bonus_line(card, rules), unit), coming.into(), view, scheme);

    if let Some((Move::Score(category), at)) = screen.last
        && let Some(points @ 1..) = view.card[category]
        && let Some(t) = scene.during(at, RISE)
    {
        let cell = Line::new(layout::line(card, rules, category), unit).cell;
        effects::rising(scene, scheme, Rect { h: cell.h * 2.0, ..cell }, points.into(), t);
    }
}

pub(super) fn controls(scene: &mut Scene, card: Rect, view: &View) {
    for &category in view.options.rules().boxes() {
        let (state, points) = words::contents(category, view);
        let label = text::box_button(words::name(view, category), state, points);
        let control = Spot::Box(category).control(
            layout::line(card, view.options.rules(), category),
            label,
            view.previews[category].is_some(),
        );
        // The second half of a double click finds the box filled, and is no mistake to warn of.
        scene.control(Control { once: view.card[category].is_some(), ..control });
    }
}

fn one_box(
    screen: &YahtzeeScreen,
    scene: &mut Scene,
    line: &Line,
    category: Category,
    revealed: f32,
    view: &View,
    scheme: &ColourScheme,
) {
    let (chosen, written) = (screen.selected() == Some(category), view.card[category]);
    let (figure, inks, emblem) = match written {
        _ if chosen => (scheme.accent, (scheme.on_accent, scheme.on_accent), scheme.on_accent),
        Some(_) => (scheme.muted, (scheme.muted, scheme.muted), scheme.surface.mix(scheme.line, 0.45)),
        None => (scheme.surface, (scheme.ink, scheme.muted), scheme.accent),
    };
    icon(scene, line.icon, category, emblem, figure);
    let extra = category == Category::Yahtzee && view.yahtzee_bonus > 0;
    let name = if extra { text::yahtzee_with_bonus(view.yahtzee_bonus) } else { words::name(view, category) };
    let joker = view.rolled().is_some_and(|dice| view.score_card().is_joker(&dice));
    let note = match category.face() {
        _ if chosen && screen.tapped => text::tap_again(),
        _ if written.is_some() => Message::default(),
        _ if joker && view.previews[category].is_some() => text::joker(),
        Some(face) => text::upper_note(face.pips()),
        None if view.options.rules() == Rules::Yatzy => text::yatzy_note(category.name()),
        None => text::category_note(category.name()),
    };
    line.name(scene, scheme, name, note, inks);

    if let Some(points) = written {
        let t = match screen.last {
            Some((Move::Score(last), at)) if last == category => scene.progress(at, WRITE),
            _ => 1.0,
        };
        if t < 1.0 {
            scene.fill(
                line.cell.scaled(1.0 + 0.2 * ease_out(t)),
                line.radius(),
                scheme.accent.faded(0.5 * (1.0 - t)),
            );
        }
        return line.number(scene, points.to_string(), 1.1 + 0.4 * arch(t), scheme.ink);
    }
    // An open box always has its slot, and a filled one never, so the two differ without colour.
    scene.fill(line.cell, line.radius(), if chosen { scheme.surface } else { scheme.bg });
    scene.outline(line.cell, line.radius(), 1.0, scheme.line);
    let Some(points) = view.previews[category] else { return };
    scene.group(line.cell.centre(), 0.0, if chosen { 1.0 } else { revealed }, |scene| {
        if points == 0 {
            return line.number(scene, "0".to_owned(), 0.9, scheme.muted);
        }
        if !chosen {
            scene.fill(line.cell, line.radius(), scheme.surface.mix(scheme.accent, 0.1));
            scene.outline(line.cell, line.radius(), (line.size * 0.1).max(1.5), scheme.accent);
        }
        line.number(scene, rules::gain(points).into(), 0.9, scheme.accent);
    });
}

/// A box's emblem: its face for an upper box, and the shape of what it asks for in a lower one.
fn icon(scene: &mut Scene, rect: Rect, category: Category, colour: Colour, figure: Colour) {
    /// Outlines, as x and y in twentieths of the emblem.
    const HOUSE: &[(u8, u8)] = &[(10, 3), (17, 10), (15, 10), (15, 16), (5, 16), (5, 10), (3, 10)];
    const STAR: &[(u8, u8)] =
        &[(10, 3), (12, 8), (17, 8), (13, 11), (15, 16), (10, 13), (5, 16), (7, 11), (3, 8), (8, 8)];
    scene.fill(rect, die::radius(rect), colour);
    if let Some(face) = category.face() {
        return die::pips(scene, rect, face, figure);
    }
    match category {
        Category::FullHouse | Category::Yahtzee => {
            let outline = if category == Category::Yahtzee { STAR } else { HOUSE };
            let points: Vec<_> =
                outline.iter().map(|&(x, y)| rect.at(f32::from(x) / 20.0, f32::from(y) / 20.0)).collect();
            scene.polygon(&points, figure);
        }
        Category::SmallStraight | Category::LargeStraight => {
            let steps = if category == Category::SmallStraight { 4 } else { 5 };
            for step in 0..steps {
                let bar = rect.scaled(0.66).column(step, steps, rect.w * 0.045);
                let rise = bar.h * (step + 1) as f32 / steps as f32;
                scene.fill(bar.split_top(bar.h - rise).1, rect.w * 0.02, figure);
            }
        }
        Category::TwoPairs => {
            for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                let square = rect.scaled(0.6).row(row, 2, rect.w * 0.14).column(column, 2, rect.w * 0.05);
                scene.fill(square, rect.w * 0.05, figure);
            }
        }
        _ => {
            let sign = match category {
                Category::OnePair => "2×",
                Category::ThreeKind => "3×",
                Category::FourKind => "4×",
                _ => "?",
            };
            let sign = if rect.w < 21.0 { sign.get(..1).unwrap_or(sign) } else { sign };
            scene.text(Text::new(sign, rect, (rect.h * 0.5).max(11.0), figure).bold());
        }
    }
}

/// The upper subtotal on its way to 63. `coming` is what the selected box would add.
fn bonus(scene: &mut Scene, line: &Line, coming: u32, view: &View, scheme: &ColourScheme) {
    let upper = view.score_card().upper();
    let (earned, missed) =
        (view.upper_bonus > 0, upper + view.score_card().upper_within_reach() < UPPER_TARGET);
    let room = Rect { x: line.icon.x, w: line.words.right() - line.icon.x - line.size * 0.4, ..line.words };
    let text = room.centred(room.w, line.size).moved(0.0, -line.size * 0.36);
    let size = (line.size * 0.84).max(11.0);
    let (name, count) = text.split_left(text.w * 0.48);
    scene.text(Text::new(text::bonus(), name, size, scheme.muted).left());
    scene.text(Text::new(text::bonus_progress(upper, UPPER_TARGET), count, size, scheme.ink).bold().right());

    let bar = room.centred(room.w, line.size * 0.42).moved(0.0, line.size * 0.62);
    let ink = if missed { scheme.muted } else { scheme.accent };
    for (points, colour) in [(UPPER_TARGET, scheme.sunken), (upper + coming, ink.faded(0.45)), (upper, ink)] {
        if points > 0 {
            let share = points.min(UPPER_TARGET) as f32 / UPPER_TARGET as f32;
            scene.fill(Rect { w: (bar.w * share).max(bar.h), ..bar }, bar.h / 2.0, colour);
        }
    }
    if earned || missed {
        line.number(scene, view.upper_bonus.to_string(), 1.1, scheme.ink);
    } else {
        scene.dashes(line.cell, line.radius(), 1.0, scheme.line.mix(scheme.muted, 0.4));
        line.number(scene, view.options.rules().upper_bonus().to_string(), 0.84, scheme.muted);
    }
}
