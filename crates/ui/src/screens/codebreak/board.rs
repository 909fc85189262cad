//! Draws Codebreak's board: the hidden code, the guesses with their clues, and the marks.

use tinygames_core::codebreak::{Code, Guess};
use tinygames_text::{Message, codebreak as text};

use super::{
    layout::Layout,
    panel::{self, Id},
    pegs,
    pieces::{self, card},
    state::{Action, BEAT, Board, CodebreakScreen, Cue, Scene, ShownBoard, reveal_time},
    words,
};
use crate::{
    Colour, Control, Frame, Rect, Text,
    motion::{Millis, arch, ease_out, overshoot},
    widgets::{
        effects, letters,
        marks::{Mark, tag_width},
    },
};

const ADVANCE: Millis = 180.0;
const POP: Millis = 220.0;
const CELEBRATION: Millis = 1600.0;

pub(super) fn draw(
    screen: &CodebreakScreen,
    scene: &mut Scene,
    shown: &ShownBoard,
    layout: &Layout,
    frame: &Frame<Code>,
) {
    let scheme = &frame.scheme;
    let board = Board { screen, shown, layout, scheme };
    let (made, tries, open) = (shown.guesses.len(), shown.view.options.tries(), shown.secret.is_none());
    // Targets stand where the rows come to rest, so a quick tap does what a slow one would.
    let resting = if open { made } else { made.max(1) - 1 } as f32;
    let advance = shown.guessed_at.filter(|_| open).map_or(1.0, |at| ease_out(scene.progress(at, ADVANCE)));
    let row = |index| layout.row(index, resting + advance - 1.0);

    scene.fill(layout.board, card(layout.secret).1 + layout.secret.x - layout.board.x, scheme.sunken);
    pieces::key(scene, scheme, layout.key);
    board.secret(scene);
    for index in 0..tries {
        match shown.guesses.get(index) {
            Some(guess) => board.guess(scene, row(index), index, guess),
            None => board.vacant(scene, row(index), index, open && index == made),
        }
    }
    if let Some(controls) = &layout.panel {
        let holes = |row| controls.tray.unwrap_or(layout.parts(row)[1]);
        if open {
            panel::guess(&board, scene, controls, holes(row(made)), holes(layout.row(made, resting)));
        }
        panel::controls(&board, scene, controls);
        for (index, guess) in shown.guesses.iter().enumerate().filter(|_| open) {
            let label = text::copy_guess(index + 1, words::names(&guess.code), words::clue(guess.clue()));
            let target = layout.row(index, resting);
            scene.control(Control::new(Id::COPY + index as u16, target, label, Action::Copy(guess.code)));
        }
    }
    // Marks take the free rows from the current one on, and then the row of the hidden code.
    let first_free = made + usize::from(layout.panel.is_some() && !layout.folded);
    for (free, (mark, code)) in (first_free..).zip(frame.marks.each()) {
        let place = if free < tries { layout.row(free, resting) } else { layout.secret };
        board.mark(scene, place, mark, &code);
        if mark == Mark::Best {
            let label = text::use_best(words::names(&code));
            scene.control(Control::new(Id::BEST, place, label, Action::Copy(code)));
        }
    }
    if let Some(t) = board.revealed_at().filter(|_| shown.won).and_then(|at| scene.during(at, CELEBRATION)) {
        effects::cheer(scene, &frame.scheme, layout.board, None, t);
        effects::rising(scene, scheme, layout.parts(row(made - 1))[2], shown.points() as u64, t);
    }
}

impl Board<'_> {
    /// When the last guess's clue is all in sight.
    fn revealed_at(&self) -> Option<Millis> {
        Some(self.shown.guessed_at? + reveal_time(self.shown.guesses.last()?))
    }

    fn seat(&self, row: Rect, hole: usize) -> Rect {
        pieces::seat(self.layout.hole(self.layout.parts(row)[1], hole))
    }

    fn pegs(&self, scene: &mut Scene, row: Rect, code: &Code) {
        for (hole, &colour) in code.pegs().iter().enumerate() {
            pegs::peg(scene, self.seat(row, hole), colour);
        }
    }

    fn number(&self, scene: &mut Scene, row: Rect, index: usize, colour: Colour) {
        let area = self.layout.parts(row)[0];
        let size = (area.w * 0.4).min(area.h * 0.4).max(11.0).min(area.h);
        scene.text(Text::new((index + 1).to_string(), area, size, colour).bold());
    }

    fn secret(&self, scene: &mut Scene) {
        let Self { screen, shown, layout, scheme } = *self;
        let (row, options) = (layout.secret, &shown.view.options);
        let ground = Colour::rgb(if scheme.dark { 0x2f2c5c } else { 0x2b2857 });
        scene.fill(row, card(row).1, ground);
        for hole in 0..options.pegs() {
            let (seat, delay) = (self.seat(row, hole), 70.0 * hole as f64);
            let Some(secret) = shown.secret else {
                let t =
                    if screen.cue == Cue::Dealt { scene.progress(screen.cued_at + delay, POP) } else { 1.0 };
                pegs::hidden(scene, seat.scaled(0.4 + 0.6 * overshoot(t)));
                continue;
            };
            // The cover shrinks away, and the peg springs up in its place.
            match self.revealed_at().map_or(1.0, |at| scene.progress(at + delay, 1.5 * POP)) {
                t @ ..0.3 => pegs::hidden(scene, seat.scaled(1.0 - 2.0 * t)),
                t => {
                    pegs::peg(scene, seat.scaled(0.4 + 0.6 * overshoot((t - 0.3) / 0.7)), secret.pegs()[hole])
                }
            }
        }
        let [_, _, clue, sign] = layout.parts(row);
        let area = Rect { w: clue.w + sign.w, ..clue }.inset_xy(2.0, 0.0);
        let number = match options.codes() {
            Some(codes) => text::code_of(shown.number(), codes, area.w < 48.0),
            None => Message::number(shown.number()),
        };
        let (title, note) = match shown.secret {
            None if layout.panel.is_none() => (Message::number(shown.view.possible), text::possible()),
            _ if shown.view.over && !shown.won => (text::answer(), Message::default()),
            _ if area.w < 72.0 || letters(&number.to_string()) > 3.0 => (text::code_heading(), number),
            _ => (text::code_numbered(number), Message::default()),
        };
        panel::caption(scene, area, title, note, Colour::WHITE, Colour::WHITE);
    }

    fn guess(&self, scene: &mut Scene, row: Rect, index: usize, guess: &Guess) {
        let Self { screen, shown, layout, scheme } = *self;
        let ((face, radius), [_, _, clue, sign]) = (card(row), layout.parts(row));
        scene.fill(face, radius, scheme.surface);
        if guess.cracks() {
            scene.outline(face, radius, 2.0, scheme.accent);
        } else if screen.cue == Cue::Contradicted(index) {
            scene.dashes(face, radius, 2.0, scheme.danger);
        }
        self.number(scene, row, index, scheme.muted);
        let since = shown.guessed_at.filter(|_| index + 1 == shown.guesses.len());
        let cheer = self.revealed_at().filter(|_| guess.cracks());
        for (hole, &colour) in guess.code.pegs().iter().enumerate() {
            let hop = cheer.map_or(0.0, |at| arch(scene.progress(at + 70.0 * hole as f64, 1.5 * POP)));
            pegs::peg(scene, self.seat(row, hole).moved(0.0, -0.25 * row.h * hop), colour);
        }
        let holes = guess.code.pegs().len();
        let plate = pieces::CluePlate::new(clue.centred(clue.w, face.h), holes);
        pieces::plate(scene, scheme, plate.rect);
        for place in 0..holes {
            let (centre, radius) = plate.place(place);
            let t = match since {
                _ if place >= usize::from(guess.black + guess.white) => 0.0,
                Some(at) => scene.progress(at + BEAT * (place + 1) as f64, POP),
                None => 1.0,
            };
            if t > 0.0 {
                pieces::clue_peg(scene, centre, radius * overshoot(t), place < guess.black.into());
            } else {
                scene.disc(centre, radius * 0.28, Colour::INK.faded(0.25));
            }
        }
        if layout.panel.is_some() && shown.secret.is_none() && !layout.folded {
            let size = (sign.w * 0.36).min(row.h * 0.3);
            let sheet = sign.centred(size, size).moved(-0.2 * size, 0.0);
            let (line, ink) = ((size * 0.12).max(1.0), scheme.muted.mix(scheme.surface, 0.25));
            scene.outline(sheet.moved(-0.18 * size, -0.18 * size), size * 0.25, line, ink);
            let front = sheet.moved(0.18 * size, 0.18 * size);
            scene.fill(front, size * 0.25, scheme.surface);
            scene.outline(front, size * 0.25, line, ink);
        }
    }

    fn vacant(&self, scene: &mut Scene, row: Rect, index: usize, current: bool) {
        let Self { screen, shown, layout, scheme } = *self;
        let (face, radius) = card(row);
        let ground = if current { scheme.surface } else { scheme.hollow() };
        scene.fill(face, radius, ground);
        self.number(scene, row, index, if current { scheme.accent } else { scheme.muted });
        if current {
            scene.outline(face, radius, 2.0, scheme.accent);
            if layout.panel.is_some() && !layout.folded {
                return;
            }
        }
        for hole in 0..shown.view.options.pegs() {
            match screen.row.colour(hole).filter(|_| current) {
                Some(colour) => pegs::peg(scene, self.seat(row, hole), colour),
                None => pieces::socket(scene, scheme, self.seat(row, hole).scaled(0.42), ground),
            }
        }
    }

    fn mark(&self, scene: &mut Scene, row: Rect, mark: Mark, code: &Code) {
        let [number, _, clue, sign] = self.layout.parts(row);
        let (face, radius) = if row == self.layout.secret { (row, card(row).1) } else { card(row) };
        scene.fill(face, radius, self.scheme.surface);
        mark.ring(scene, self.scheme, face, radius);
        // For a tag that would be too small to read, the pegs take the number's place and then close up.
        let breadth = tag_width(1.0, &mark.word()) + 0.2;
        let lack = (15.0 * breadth - clue.w - sign.w).max(0.0);
        let shift = lack.min(number.w - 2.0);
        let pegs = Rect { x: row.x - shift, w: row.w - 1.25 * (lack - shift), ..row };
        self.pegs(scene, pegs.inset_xy(0.0, row.h * 0.05), code);
        let area = Rect { x: clue.x - lack, w: clue.w + sign.w + lack, ..clue };
        let height = (row.h * 0.42).max(17.0).min(area.w / breadth).min(row.h);
        mark.tag(scene, self.scheme, area.centre(), height, &mark.word());
    }
}
