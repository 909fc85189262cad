//! When the board is painted, and when the work that can wait for that is done.

use tinygames_app::kit::{Event, settings::Switch};

use super::state::{BoardView, Shell, callback};
use crate::{canvas::Canvas, dom, theme};

/// If an input and a painting take more milliseconds than this, the chores wait until after the frame.
const QUICK: f64 = 2.5;

impl BoardView {
    pub fn new() -> Self {
        let on_frame = callback(|shell, _| {
            shell.board.iter_mut().for_each(|board| board.awaits_frame = false);
            shell.paint();
        });
        let (overlay, display, awaits_frame, is_overlay_stale, paint_time) = Default::default();
        Self { canvas: Canvas::new(), overlay, display, awaits_frame, is_overlay_stale, paint_time, on_frame }
    }
}

impl Shell {
    pub fn note_board(&mut self) {
        if let Some(board) = &mut self.board {
            board.is_overlay_stale |= self.app.wants_frame();
        }
    }

    pub fn paint_first(&mut self) {
        self.fit();
        self.paint();
        // The board's buttons are needed to play. Its table follows with the other chores.
        if let Some(board) = &mut self.board {
            board.overlay.set_controls(&self.app.scene(dom::now()).controls);
        }
    }

    /// Sees to the board after an input that began at this time.
    pub fn follow_input(&mut self, began: f64) {
        let Some(board) = &self.board else { return };
        // Whoever has the focus on a control may be about to read it.
        if dom::now() - began + board.paint_time < QUICK || self.input.chosen.is_some() {
            self.do_chores();
        }
        self.ask_for_frame();
    }

    pub fn restyle(&mut self) {
        let settings = self.styled.insert(self.app.settings().clone());
        if !settings.is_on(Switch::Sound) {
            self.audio.close();
        }
        let look = theme::apply(settings);
        let Some(BoardView { display, .. }) = &mut self.board else { return };
        (display.scheme, display.is_still) = look;
        display.is_touched = dom::matches("(pointer: coarse)");
        self.app.set_display(*display);
        self.ask_for_frame();
    }

    /// Matches the canvas to its place. True if that cleared it.
    fn fit(&mut self) -> bool {
        let Some(board) = self.board.as_mut().filter(|_| self.app.is_ready()) else { return false };
        if !board.canvas.fit() {
            return false;
        }
        (board.display.area, board.is_overlay_stale) = (board.canvas.stage, true);
        self.app.set_display(board.display);
        // What stands beside the board depends on the room.
        self.show();
        true
    }

    /// Paints at once, because a canvas is blank from its change of size until it is painted.
    pub fn resized(&mut self) {
        if self.fit() {
            self.paint();
            self.do_chores();
        }
    }

    fn ask_for_frame(&mut self) {
        if let Some(board) = self.board.as_mut().filter(|_| self.app.is_ready() && self.app.wants_frame())
            && !std::mem::replace(&mut board.awaits_frame, true)
        {
            let _ = dom::window().request_animation_frame(&board.on_frame);
        }
    }

    fn paint(&mut self) {
        let (Some(board), began) = (&mut self.board, dom::now()) else { return };
        if let Some((shapes, area)) = self.app.next_frame(began) {
            board.canvas.paint(shapes, area);
        }
        board.paint_time = dom::now() - began;
        if board.is_overlay_stale || self.audio.has_waiting() {
            dom::after(0, &callback(|shell, _| shell.do_chores()));
        }
        if !self.app.wants_frame() && self.app.board().is_some_and(|board| board.session.is_over()) {
            self.on_event(Event::Settled);
        }
        self.ask_for_frame();
    }

    /// The work that need not be on an input's own frame: sound, and the board's buttons and table.
    pub fn do_chores(&mut self) {
        if let Some(view) = &mut self.board
            && std::mem::take(&mut view.is_overlay_stale)
        {
            view.overlay.set_controls(&self.app.scene(dom::now()).controls);
            view.overlay.set_accessible_board(
                self.app.board().map(|board| board.session.accessible_board()).unwrap_or_default(),
            );
        }
        if self.audio.has_waiting() {
            self.sound();
        }
    }

    /// Opens the speaker, and sounds what waits.
    pub fn sound(&mut self) {
        if self.app.settings().is_on(Switch::Sound) {
            self.audio.unlock(&|| callback(|shell, _| shell.audio.play()));
            self.audio.play();
        }
    }
}
