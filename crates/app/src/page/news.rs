//! What a page does with news from the browser, the stores, the coach and the library.

use tinygames_saves::{Setup, link::Address};
use tinygames_text::{Message, page, practice};
use tinygames_ui::{Marks, Move, Screen, first_use::on_first_use};

use super::{
    app::App,
    command::{Command, News, Play, Viewer},
    dialog::Dialog,
    effect::{Effect, Focus},
    mode::Mode,
    opening::Layer,
    playing::Playing,
};
use crate::{
    library::protocol::Report,
    protocol::{Answer, Ticket},
};

/// How often a finished daily looks at the date, in milliseconds.
const DATE_EVERY: u32 = 30_000;

impl<S: Screen> App<S> {
    pub(super) fn hear(&mut self, news: News) {
        let before = self.board_state();
        match news {
            News::Loaded(address, note) => self.open(&address, Some(&note)),
            News::Timer(ticket) => {
                self.game.timer(ticket, &mut self.context);
                if !self.is_plain() {
                    on_first_use(|| self.timer(ticket));
                }
            }
            News::Found(ticket, found) => self.found(ticket, *found),
            News::Sent(batch, outcome) => self.game.sent(&batch, outcome, &mut self.context),
            News::StorageChanged | News::Library(Report::Changed) => {
                self.context.settings.refresh(&*self.context.device);
                self.game.storage_changed(&mut self.context);
            }
            News::Visible(is_visible) => self.game.set_visible(is_visible, &mut self.context),
            News::PartNotLoaded => self.context.notify(page::part_not_loaded()),
            news => on_first_use(|| self.hear_beyond_play(news)),
        }
        if matches!(self.mode, Mode::Watching(_)) && self.game.session().is_over() {
            self.mode = Mode::default();
        }
        if before != self.board_state() {
            self.stage.invalidate();
        }
    }

    /// All of the board that news can change without a command.
    fn board_state(&self) -> (usize, Marks<Move<S>>, bool) {
        (self.session().history().moves().len(), self.mode.marks(), self.mode.is_live())
    }

    fn hear_beyond_play(&mut self, news: News) {
        let is_paused = self.dialog.is_some();
        match news {
            News::Navigated(fragment) => match Address::<S::Game>::read(&fragment).replay {
                // Forward can come to the entry of a closed dialog, which has the open replay's address.
                Some(link) if self.address().ends_with(&link.fragment()) => {}
                Some(link) => self.update_as_player(|app| app.show_layer(&Layer::Replay(link))),
                None => self.update_as_player(|app| app.obey(Command::Viewer(Viewer::Close))),
            },
            News::Answer(ticket, Answer::Failed(cause)) if self.mode.awaits(ticket) => {
                self.give_up_on_coach(page::coach_could_not_answer().then(cause))
            }
            News::CoachFailed => self.give_up_on_coach(page::coach_not_loaded()),
            News::Answer(ticket, answer) => match &mut self.mode {
                Mode::Playing(playing) => playing.answered(ticket, answer, &mut self.game, &mut self.context),
                Mode::Watching(watching) => {
                    watching.go_on(ticket, Some(answer), is_paused, &mut self.game, &mut self.context)
                }
                Mode::Reviewing(replay, review) => review.answered(ticket, answer, replay, &mut self.context),
                Mode::Retrying(.., lesson) => lesson.exercise.answered(ticket, answer, &mut self.context),
                Mode::Practising(practice) => practice.answered(ticket, answer, &mut self.context),
                Mode::Replaying(_) => {}
            },
            News::Recalled(ticket, stored) => {
                if let Mode::Reviewing(replay, review) = &mut self.mode {
                    review.recalled(ticket, stored, replay, &mut self.context);
                }
            }
            News::Puzzles(ticket, stored) => {
                if let Mode::Practising(practice) = &mut self.mode {
                    practice.recalled(ticket, stored, &mut self.context);
                }
            }
            News::PuzzleNotSaved => self.context.notify(practice::not_saved()),
            News::Settled => self.settle(),
            News::Library(Report::Opened) => self.dialog = Some(Dialog::Library),
            News::Library(Report::Closed) => {
                self.update_as_player(|app| drop(app.dialog.take_if(|dialog| *dialog == Dialog::Library)))
            }
            News::Library(Report::Open(address)) => {
                self.update_as_player(|app| app.play(Play::Open(address)))
            }
            News::Library(Report::Upgraded) => self.search_again(),
            News::LibraryFailed => {
                self.update_as_player(|app| app.dialog = None);
                self.context.notify(page::library_not_loaded());
                self.search_again();
            }
            // Play needs these, so `hear` has taken them.
            News::Loaded(..)
            | News::Timer(_)
            | News::Found(..)
            | News::Sent(..)
            | News::StorageChanged
            | News::Library(Report::Changed)
            | News::Visible(_)
            | News::PartNotLoaded => {}
        }
    }

    /// For news that is the player's doing, after which the game has the keys.
    fn update_as_player(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        self.context.status = None;
        self.stage.invalidate();
        self.context.emit(Effect::Focus(Focus::Board));
    }

    fn timer(&mut self, ticket: Ticket) {
        let is_paused = self.dialog.is_some();
        match &mut self.mode {
            Mode::Watching(watching) => {
                watching.go_on(ticket, None, is_paused, &mut self.game, &mut self.context)
            }
            Mode::Playing(Playing::Result(_)) if self.date_timer == Some(ticket) => {
                self.date_timer = Some(self.context.wait(DATE_EVERY))
            }
            _ => self.change_mode(|mode, context| mode.timer(ticket, is_paused, context)),
        }
    }

    fn give_up_on_coach(&mut self, notice: Message) {
        self.change_mode(|mode, _| mode.without_coach());
        self.context.notify(notice);
    }

    /// The result waits for the last move to play out.
    fn settle(&mut self) {
        if self.game.session().is_over() && matches!(self.mode, Mode::Playing(Playing::Plain)) {
            self.mode = Mode::Playing(Playing::Result(false));
            // The result offers the new day's daily, so it is drawn again from time to time.
            self.date_timer =
                Setup::repeating(self.game.history()).day().map(|_| self.context.wait(DATE_EVERY));
            if self.dialog.is_none() {
                self.context.emit(Effect::Focus(Focus::Result));
            }
        }
    }
}
