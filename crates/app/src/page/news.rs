//! What a page does with news from the browser, the stores, the coach and the library.

use tinygames_saves::link::Address;
use tinygames_text::{Message, page, practice};
use tinygames_ui::{
    Marks, Move, Screen,
    first_use::{LateBox, on_first_use},
};

use super::{
    app::App,
    command::{Command, News, Play, Viewer},
    comparison::Comparison,
    dialog::Dialog,
    effect::{Effect, Focus},
    finish::Finish,
    mode::Mode,
    playing::Playing,
    turns::Stage,
};
use crate::{
    library::protocol::Report,
    protocol::{Answer, Ticket},
};

impl<S: Screen> App<S> {
    pub(super) fn hear(&mut self, news: News) {
        let before = self.board_state();
        match news {
            News::Loaded(address, note) => self.open(&address, Some(&note)),
            News::Timer(ticket) => {
                self.game.timer(ticket, &mut self.context);
                if !self.is_plain() || self.extras_timer == Some(ticket) {
                    on_first_use(|| self.timer(ticket));
                }
            }
            News::Found(ticket, found) => self.found(ticket, *found),
            News::Sent(batch, outcome) => self.game.sent(&batch, outcome, &mut self.context),
            News::StorageChanged | News::StoredGames(Report::Changed) => {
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
            News::Navigated(fragment) => {
                let address = Address::<S::Game>::read(&fragment);
                if address.replay.is_none() && address.opponents.is_none() {
                    self.update_as_player(|app| app.obey(Command::Viewer(Viewer::Close)));
                // Forward can come to the entry of a closed dialog, which has the open replay's address.
                } else if !self.address().ends_with(&address.text()) {
                    self.update_as_player(|app| app.open(&fragment, None));
                }
            }
            News::Answer(ticket, answer) if self.chances_await(ticket) => self.answered_chances(Some(answer)),
            News::Answer(ticket, answer) if self.table_awaits(ticket) => self.answered_at_table(answer),
            News::Answer(ticket, answer) if self.comparison_awaits(ticket) => {
                self.answered_comparison(answer)
            }
            News::Answer(ticket, Answer::Failed(cause)) if self.mode.awaits(ticket) => {
                self.give_up_on_coach(page::coach_could_not_answer().then(cause))
            }
            News::CoachFailed if self.waits_on_coach() => self.give_up_on_coach(page::coach_not_loaded()),
            News::CoachFailed => {
                self.finish().into_iter().for_each(Finish::without_coach);
                self.answered_chances(None);
            }
            News::Answer(ticket, answer) => match &mut self.mode {
                Mode::Playing(playing) => playing.answered(ticket, answer, &mut self.game, &mut self.context),
                Mode::Watching(watching) => {
                    watching.go_on(ticket, Some(answer), is_paused, &mut self.game, &mut self.context)
                }
                Mode::Reviewing(replay, review) => {
                    let is_own = !self.comparison.as_ref().is_some_and(Comparison::is_of_a_stranger);
                    review.answered(ticket, answer, replay, is_own, &mut self.context)
                }
                Mode::Retrying(.., lesson) => lesson.exercise.answered(ticket, answer, &mut self.context),
                Mode::Practising(practice) => practice.answered(ticket, answer, &mut self.context),
                Mode::Replaying(_) => {}
            },
            News::Recalled(ticket, stored) => match &mut self.mode {
                Mode::Reviewing(_, review) => review.request.recalled(ticket, stored, &mut self.context),
                Mode::Playing(Playing::Result(finish)) => finish.recalled(ticket, stored, &mut self.context),
                _ => {}
            },
            News::Puzzles(ticket, stored) => {
                if let Mode::Practising(practice) = &mut self.mode {
                    practice.recalled(ticket, stored, &mut self.context);
                }
            }
            News::PuzzleNotSaved => self.context.notify(practice::not_saved()),
            News::Settled => self.settle(),
            News::StoredGames(Report::Opened) => self.dialog = Some(Dialog::StoredGames),
            News::StoredGames(Report::Closed) => self.update_as_player(|app| {
                drop(app.dialog.take_if(|dialog| matches!(dialog, Dialog::StoredGames)))
            }),
            News::StoredGames(Report::Open(address)) => {
                self.update_as_player(|app| app.play(Play::Open(address)))
            }
            News::StoredGames(Report::Upgraded) => self.search_again(),
            News::StoredGames(Report::Assessed(id, assessment)) => {
                let is_own = id == self.game.autosave().id();
                if let Some(finish) = self.finish().filter(|_| is_own) {
                    (finish.awaits_library, finish.assessment) = (false, Some(assessment));
                }
            }
            News::LibraryFailed
                if self.finish().is_some_and(|finish| std::mem::take(&mut finish.awaits_library)) => {}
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
            | News::StoredGames(Report::Changed)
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
            _ if self.extras_timer == Some(ticket) => {
                self.extras = Some(LateBox::new(Default::default()));
                self.stage.allow_extras();
            }
            Mode::Watching(watching) => {
                watching.go_on(ticket, None, is_paused, &mut self.game, &mut self.context)
            }
            Mode::Playing(Playing::Waiting(_)) => self.timer_at_table(ticket),
            Mode::Playing(Playing::Result(finish)) => finish.timer(ticket, &mut self.context),
            _ => self.change_mode(|mode, context| mode.timer(ticket, is_paused, context)),
        }
    }

    /// Whether the coach has work that the player is waiting for, and not only figures that they can do without.
    fn waits_on_coach(&self) -> bool {
        let is_idle = match &self.mode {
            Mode::Playing(Playing::Waiting(wait)) => !matches!(wait.stage, Stage::Thinking(_)),
            Mode::Playing(playing) => !matches!(playing, Playing::Thinking(..) | Playing::Grading(_)),
            mode => matches!(mode, Mode::Replaying(_)),
        };
        let has_rival_to_play =
            self.game.seating.as_ref().is_some_and(|seating| seating.table.awaits_rival());
        !is_idle || has_rival_to_play || self.comparison.is_some()
    }

    pub(super) fn give_up_on_coach(&mut self, notice: Message) {
        self.stall_table();
        self.comparison.iter_mut().for_each(|comparison| comparison.has_failed = true);
        self.change_mode(|mode, _| mode.without_coach());
        self.context.notify(notice);
    }
}
