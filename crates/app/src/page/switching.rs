//! How another game takes the board: a new one, a stored one, a replay or a puzzle.

use tinygames_core::{History, Options};
use tinygames_saves::{
    Setup, Start,
    current::Found,
    link::{Address, LANGUAGE},
};
use tinygames_text::{page, together};
use tinygames_ui::{
    Screen,
    first_use::{LateBox, on_first_use},
};

use super::{
    app::App,
    command::{Command, Play},
    extras::EXTRAS_AFTER,
    mode::Mode,
    opening::{self, Layer, Opening},
    playing::Playing,
    practice::Practice,
};
use crate::{
    library::protocol::{LibraryTask, Tab},
    protocol::Ticket,
    settings::Once,
};

impl<S: Screen> App<S> {
    /// Starts over. One key does that, so the way back is offered until the new game has a move.
    pub(super) fn restart(&mut self) {
        let (id, others) = (self.game.autosave().id().to_owned(), self.game.autosave().details().table_moves);
        let is_under_way = self.game.history().line().len() + others > 0 && !self.game.is_over();
        let (earlier, seed) = (std::mem::take(&mut self.mode), self.game.setup.seed);
        if self.game.seating.is_some() {
            on_first_use(|| self.start_over_together());
        } else {
            self.begin(self.game.setup);
        }
        if is_under_way {
            let seed = seed.map(|seed| format!("&seed={seed}")).unwrap_or_default();
            let back = Command::Play(Play::Open(format!("?resume={id}{seed}")));
            self.mode = Mode::Playing(Playing::offering(page::started_over(), page::go_back(), back));
        } else if matches!(&earlier, Mode::Playing(Playing::Offering(offer)) if offer.said == page::started_over())
        {
            self.mode = earlier;
        }
    }

    pub(super) fn begin(&mut self, setup: Setup<S::Game>) {
        let has_result = self.game.is_over();
        self.start(setup.begin(&*self.context.device), Start::New, setup);
        self.context.announce(page::new_game_started().then(self.game.session().prompt()));
        self.warn_of_eviction(has_result);
    }

    pub(super) fn take_over(&mut self) {
        let Some(session) = self.mode.replay().map(|replay| &replay.session) else { return };
        if session.is_over() {
            return self.context.refuse(page::over_here());
        }
        let history = session.history().standing();
        self.start(history.clone(), Start::TakenOver, Setup::repeating(&history));
        self.context.announce(page::taken_over());
    }

    pub(super) fn start(&mut self, history: History<S::Game>, start: Start, setup: Setup<S::Game>) {
        self.game.is_todays &= setup == self.game.setup;
        self.game.setup = setup;
        self.game.switch(history, start, None, &mut self.context);
        (self.mode, self.dialog, self.opening) = (Mode::default(), None, None);
    }

    /// Once there is a result to lose, says once what a browser may do with it.
    fn warn_of_eviction(&mut self, has_result: bool) {
        if has_result
            && !self.game.is_over()
            && self.game.seating.is_none()
            && self.context.is_first(Once::WarnOfEviction)
        {
            let command = Command::StoredGames(LibraryTask::Show(Tab::Data));
            self.mode =
                Mode::Playing(Playing::offering(page::eviction_warning(), page::keep_safe(), command));
        }
    }

    /// Opens what an address asks for. `note` comes with the page's own address, as it loads.
    pub(super) fn open(&mut self, address: &str, note: Option<&str>) {
        let (mut address, layer) = match Address::<S::Game>::read_plain(address) {
            Some(address) => (address, None),
            None => on_first_use(|| opening::read(address, &mut self.context)),
        };
        if note.is_some() {
            self.is_embedded = address.embedded;
            self.language_flag = address.language.take().map(|code| format!("{LANGUAGE}={code}"));
        }
        // A replay, a puzzle or a table to look at leaves the player's game as it is.
        if let (None, Address { setup: None, daily: false, followed: false, resume: None, .. }, Some(layer)) =
            (note, &address, &layer)
        {
            return self.show_layer(layer);
        }
        // The defaults have no query, and only on arrival does that mean the game last played.
        address.setup = address.setup.or(note.is_none().then(|| Setup::of(Options::default())));
        let opening = Opening::of(address, layer, note.unwrap_or_default(), &self.context);
        self.opening.insert(opening).search(&self.game, &mut self.context);
    }

    pub(super) fn show_layer(&mut self, layer: &Layer) {
        self.close_dialog();
        on_first_use(|| {
            let context = &mut self.context;
            self.mode = match layer {
                Layer::Editor => return self.open_editor(),
                Layer::Opponents(address) => {
                    if let Err(error) = self.join(&Address::read(address)) {
                        self.context.notify(together::link_not_opened().then((&error).into()));
                    }
                    return;
                }
                Layer::Puzzles(wanted) => Mode::Practising(LateBox::new(Practice::start(*wanted, context))),
                Layer::Replay(link) => match opening::replayed(link, self.game.history()) {
                    Ok(history) => Mode::viewing(history, link.review, context),
                    Err(notice) => {
                        context.notify(notice);
                        Mode::default()
                    }
                },
            }
        });
    }

    pub(super) fn search_again(&mut self) {
        if let Some(opening) = &mut self.opening {
            opening.search(&self.game, &mut self.context);
        }
    }

    pub(super) fn found(&mut self, ticket: Ticket, found: Found) {
        let Some(mut opening) = self.opening.take_if(|opening| opening.ticket == ticket) else {
            if self.game.found(ticket, found, &mut self.context) && self.mode.playing().is_some() {
                self.mode = Mode::default();
                self.stage.invalidate();
            }
            return;
        };
        let (has_result, is_first_game) = (found.has_result, found.order == 0);
        if found.archive_waits && !std::mem::replace(&mut opening.has_upgraded, true) {
            self.opening = Some(opening);
            return on_first_use(|| self.send_to_library(LibraryTask::Upgrade));
        }
        if !opening.finish(found, &mut self.game, &mut self.context) {
            return self.opening.insert(opening).search(&self.game, &mut self.context);
        }
        if std::mem::replace(&mut self.is_ready, true) {
            self.context.announce(self.game.prompt());
        } else {
            (self.is_newcomer, self.extras_timer) = (is_first_game, Some(self.context.wait(EXTRAS_AFTER)));
        }
        (self.mode, self.context.status) = (Mode::default(), None);
        self.stage.invalidate();
        match &opening.layer {
            Some(layer) => self.show_layer(layer),
            None => self.warn_of_eviction(has_result),
        }
    }
}
