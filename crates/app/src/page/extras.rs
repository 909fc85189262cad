//! What a page adds to plain play once its second part has come: a newcomer's tips, and the latest moves.

use tinygames_core::History;
use tinygames_text::Message;
use tinygames_ui::{Screen, Tip, Via};

use super::{app::App, mode::Mode, playing::Playing};

/// The milliseconds after a page is playable at which it asks for its second part.
pub(super) const EXTRAS_AFTER: u32 = 300;
/// How many moves are listed.
const LISTED: usize = 8;

/// One of the latest moves.
pub(super) struct Logged {
    /// Its number, from 1.
    pub number: usize,
    pub name: Message,
    pub points: u64,
}

#[derive(Default)]
pub(super) struct Extras {
    /// The latest first.
    pub log: Vec<Logged>,
    /// The game that the log is of, with its count of moves and the last of them.
    logged: (String, usize, String),
}

impl Extras {
    fn keep_log<S: Screen>(&mut self, id: &str, history: &History<S::Game>) {
        let moves = history.moves();
        let state = (id.to_owned(), moves.len(), moves.last().map(ToString::to_string).unwrap_or_default());
        if std::mem::replace(&mut self.logged, state) != self.logged {
            let latest = history.latest(LISTED).into_iter().rev().zip((1..=moves.len()).rev());
            self.log = latest
                .map(|((mv, events, points), number)| Logged { number, name: S::logged(mv, &events), points })
                .collect();
        }
    }
}

impl<S: Screen> App<S> {
    /// Brings them up to date with the game.
    pub(super) fn keep_extras(&mut self) {
        let Some(extras) = &mut self.extras else { return };
        let history = self.game.history();
        self.is_newcomer &= history.moves().len() <= Tip::MOVES && !self.game.is_over();
        if self.stage.has_panel_beside() {
            extras.keep_log::<S>(self.game.autosave().id(), history);
        }
    }

    /// What a newcomer is told now. They are told of the means that they last used, or else that the device has.
    pub fn tip(&self) -> Option<Tip> {
        let is_alone = !self.game.is_entered() && !self.game.autosave().details().is_at_table();
        let is_due = self.is_newcomer && self.extras.is_some() && is_alone;
        if !is_due || !matches!(self.mode, Mode::Playing(Playing::Plain)) {
            return None;
        }
        let (session, display) = (self.game.session(), self.stage.display());
        let by_touch = self.context.via.map_or(display.is_touched, |via| via == Via::Touch);
        session.screen().tip(session.view(), display.area, by_touch)
    }
}
