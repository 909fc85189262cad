//! How another game takes the board: a new one, a stored one, a replay or a puzzle.

use tinygames_core::{History, Options};
use tinygames_saves::{
    Setup, Start,
    current::Found,
    link::{Address, has_escapes},
};
use tinygames_text::page;
use tinygames_ui::{
    Screen,
    first_use::{LateBox, on_first_use},
};

use super::{
    app::App,
    command::{Command, Play},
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
        let (id, session) = (self.game.keeper().id().to_owned(), self.game.session());
        let is_under_way = !session.history().line().is_empty() && !session.is_over();
        let (earlier, seed) = (std::mem::take(&mut self.mode), self.game.setup.seed);
        self.begin(self.game.setup);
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
        let has_result = self.game.session().is_over();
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
        if has_result && !self.game.session().is_over() && self.context.is_first(Once::WarnOfEviction) {
            let command = Command::Library(LibraryTask::Show(Tab::Data));
            self.mode =
                Mode::Playing(Playing::offering(page::eviction_warning(), page::keep_safe(), command));
        }
    }

    /// Opens what an address asks for. `note` comes with the page's own address, as it loads.
    pub(super) fn open(&mut self, address: &str, note: Option<&str>) {
        let mut address = if has_escapes(address) {
            on_first_use(|| Address::<S::Game>::read(address))
        } else {
            Address::read_unescaped(address)
        };
        // A replay or a puzzle alone leaves the player's game as it is.
        if let (None, Address { setup: None, daily: false, followed: false, resume: None, .. }) =
            (note, &address)
            && let Some(layer) = Layer::of(&mut address)
        {
            return self.show_layer(&layer);
        }
        // The defaults have no query, and only on arrival does that mean the game last played.
        address.setup = address.setup.or(note.is_none().then(|| Setup::of(Options::default())));
        let opening = Opening::of(address, note.unwrap_or_default(), &mut self.context);
        self.opening.insert(opening).search(&self.game, &mut self.context);
    }

    pub(super) fn show_layer(&mut self, layer: &Layer) {
        self.close_dialog();
        on_first_use(|| {
            let context = &mut self.context;
            self.mode = match layer {
                Layer::Editor => return self.open_editor(),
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
        let has_result = found.has_result;
        if found.archive_waits && !std::mem::replace(&mut opening.has_upgraded, true) {
            self.opening = Some(opening);
            return on_first_use(|| self.send_to_library(LibraryTask::Upgrade));
        }
        if !opening.finish(found, &mut self.game, &mut self.context) {
            return self.opening.insert(opening).search(&self.game, &mut self.context);
        }
        if std::mem::replace(&mut self.is_ready, true) {
            self.context.announce(self.game.session().prompt());
        }
        (self.mode, self.context.status) = (Mode::default(), None);
        self.stage.invalidate();
        match &opening.layer {
            Some(layer) => self.show_layer(layer),
            None => self.warn_of_eviction(has_result),
        }
    }
}
