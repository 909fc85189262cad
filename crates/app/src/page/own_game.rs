//! The player's own game. Every change to it goes through here, and so is saved.

use tinygames_core::History;
use tinygames_saves::{Batch, Edit, Keeper, News, Refused, Save, Setup, Start, current::Found};
use tinygames_text::page;
use tinygames_ui::{Change, Move, Outcome, Screen, Session, View};

use super::{
    context::Context,
    effect::{Effect, StorageJob},
};
use crate::{protocol::Ticket, settings::Once};

/// The milliseconds for which moves gather before they go to the database, which keeps that off their frames.
const SEND_AFTER: u32 = 250;
/// The milliseconds between a change of game and the tidying that follows it.
const TIDY_AFTER: u32 = 3000;

/// How this tab keeps up with the others.
#[derive(Debug, Default)]
struct Watch {
    /// The search under way, and the last write that it knew of.
    asked: Option<(Ticket, Option<(u32, u64)>)>,
    /// Whether storage has changed since the last search began.
    is_behind: bool,
    is_hidden: bool,
}

pub(super) struct OwnGame<S: Screen> {
    session: Session<S>,
    keeper: Keeper,
    /// How it was asked for, which is how it starts over.
    pub setup: Setup<S::Game>,
    /// Whether it was asked for as today's daily.
    pub is_todays: bool,
    watch: Watch,
    send_timer: Option<Ticket>,
    tidy_timer: Option<Ticket>,
}

impl<S: Screen> OwnGame<S> {
    pub fn new(context: &Context<View<S>>) -> Self {
        let setup = Setup::of(Default::default());
        Self {
            session: Session::new(setup.begin(&*context.device), ""),
            keeper: Keeper::new(&*context.device),
            setup,
            is_todays: false,
            watch: Watch::default(),
            send_timer: None,
            tidy_timer: None,
        }
    }

    pub fn session(&self) -> &Session<S> {
        &self.session
    }

    pub fn history(&self) -> &History<S::Game> {
        self.session.history()
    }

    pub fn keeper(&self) -> &Keeper {
        &self.keeper
    }

    /// Whether the player enters its chance.
    pub fn is_followed(&self) -> bool {
        self.keeper.details().followed
    }

    /// Whether that is so, or anything else of it has been entered. Playing it needs the code that loads on first use.
    pub fn is_entered(&self) -> bool {
        self.is_followed() || self.history().is_entered()
    }

    pub fn is_seen(&self) -> bool {
        !self.watch.is_hidden
    }

    pub fn take_waiting_move(&mut self) -> Option<Move<S>> {
        self.session.take_waiting()
    }

    pub fn to_save(&self) -> Save {
        Save::of(self.keeper.id(), self.keeper.details(), self.history())
    }

    pub fn held(&self) -> Vec<Save> {
        self.keeper.held(self.history())
    }

    /// Sets the game aside for another. What is known of the stores comes as `found`, or else is asked for.
    pub fn switch(
        &mut self,
        history: History<S::Game>,
        start: Start,
        found: Option<Found>,
        context: &mut Context<View<S>>,
    ) {
        let is_known =
            history.options() == self.history().options() && Setup::repeating(&history).day().is_none();
        let (is_taken_over, draft) = match &start {
            Start::Stored(save) => (false, save.details.draft.clone()),
            start => (*start == Start::TakenOver, String::new()),
        };
        let is_set_up = matches!(start, Start::New | Start::Followed) && history.is_entered();
        self.keeper.switch(&*context.device, self.session.history(), &history, start);
        (self.session, self.watch.asked) = (Session::new(history, &draft).followed(self.is_followed()), None);
        match found {
            Some(found) => drop(self.keeper.learn(self.session.history(), found)),
            None if is_known => {}
            None => self.look(context),
        }
        if is_taken_over {
            self.save(Edit::Help, context);
        } else if is_set_up {
            self.save(Edit::Move, context);
        }
        self.tidy_timer = Some(context.wait(TIDY_AFTER));
    }

    /// Changes the game or its screen, and saves what came of that.
    pub fn edit(
        &mut self,
        context: &mut Context<View<S>>,
        change: &mut dyn FnMut(&mut Session<S>) -> Outcome,
    ) -> Outcome {
        let outcome = change(&mut self.session);
        let edit = match outcome.change {
            Change::Move | Change::Redo => Edit::Move,
            // It mends a slip, and cannot change what has happened elsewhere.
            Change::Undo if self.is_followed() => Edit::Move,
            Change::Undo => Edit::Help,
            Change::Screen => Edit::Draft,
        };
        self.save(edit, context);
        // Some browsers put this request to the player, so it is made once, when there is something to keep.
        if edit == Edit::Move && context.is_first(Once::AskToPersist) {
            context.emit(Effect::AskToPersist);
        }
        outcome
    }

    /// Takes back a move. A result is final, so after the end that is done in a copy.
    pub fn undo(&mut self, context: &mut Context<View<S>>) -> Outcome {
        let was_over = self.session.is_over();
        if was_over {
            self.switch(self.history().clone(), Start::AfterTheEnd, None, context);
        }
        let mut outcome = self.edit(context, &mut Session::undo);
        if was_over {
            outcome.reaction.said = outcome.reaction.said.then(page::plays_on_in_copy());
            outcome.shown = true;
        }
        outcome
    }

    /// Notes that the coach has shown this move, and readies the board for it.
    pub fn take_hint(&mut self, mv: Move<S>, context: &mut Context<View<S>>) {
        self.session.suggest(mv);
        self.save(Edit::Help, context);
    }

    pub fn save(&mut self, edit: Edit, context: &mut Context<View<S>>) {
        let is_blank = self.history().line().is_empty() && !self.session.has_draft();
        let draft = if is_blank { String::new() } else { self.session.screen().draft() };
        self.keeper.save(&*context.device, self.session.history(), &draft, edit);
        if self.keeper.is_urgent() {
            self.send(context);
        } else if self.keeper.has_unsent() && self.send_timer.is_none() {
            self.send_timer = Some(context.wait(SEND_AFTER));
        }
    }

    /// Sends the database what it lacks, without delay.
    pub fn send(&mut self, context: &mut Context<View<S>>) {
        self.send_timer = None;
        if let Some(batch) = self.keeper.take_batch(self.session.history()) {
            context.emit(Effect::Store(StorageJob::Send(batch)));
        }
    }

    pub fn sent(&mut self, batch: &Batch, outcome: Result<(), Refused>, context: &mut Context<View<S>>) {
        self.keeper.sent(batch, outcome);
        if self.watch.is_behind && self.watch.asked.is_none() {
            self.look(context);
        }
    }

    pub fn tidies_at(&self, ticket: Ticket) -> bool {
        self.tidy_timer == Some(ticket)
    }

    pub fn timer(&mut self, ticket: Ticket, context: &mut Context<View<S>>) {
        if self.send_timer == Some(ticket) {
            self.send(context);
        } else if self.tidies_at(ticket) {
            context.emit(Effect::Store(StorageJob::Tidy));
        }
    }

    /// Another tab has stored something. A hidden tab waits until it is seen, or moves.
    pub fn storage_changed(&mut self, context: &mut Context<View<S>>) {
        self.watch.is_behind = true;
        if !self.watch.is_hidden && self.watch.asked.is_none() {
            self.look(context);
        }
    }

    pub fn set_visible(&mut self, is_visible: bool, context: &mut Context<View<S>>) {
        self.watch.is_hidden = !is_visible;
        self.send(context);
        // A tab that was frozen has heard nothing.
        self.storage_changed(context);
    }

    fn look(&mut self, context: &mut Context<View<S>>) {
        let ticket = context.ticket();
        (self.watch.asked, self.watch.is_behind) =
            (Some((ticket, self.keeper.details().versions.last())), false);
        context.emit(Effect::Store(StorageJob::Find(ticket, self.keeper.own(self.history()), self.held())));
    }

    /// Takes the answer to [`OwnGame::look`]. True if another tab has played on, and this one has followed.
    pub fn found(&mut self, ticket: Ticket, found: Found, context: &mut Context<View<S>>) -> bool {
        if found.damaged {
            context.notify(page::save_damaged());
        }
        let Some((_, write)) = self.watch.asked.take_if(|asked| asked.0 == ticket) else { return false };
        // An answer about a game that had no move yet holds, whatever has been played since.
        let is_stale = write.is_some() && write != self.keeper.details().versions.last();
        let news =
            if is_stale { News::Nothing } else { self.keeper.learn(self.session.history(), found.clone()) };
        let mut has_followed = false;
        match news {
            News::PlayedOn(save) => {
                if let Some(history) = save.history() {
                    self.switch(history, Start::Stored(save), Some(found), context);
                    has_followed = true;
                }
            }
            News::Parted => context.notify(page::played_in_another_tab()),
            News::Practice => self.save(Edit::Practice, context),
            News::Nothing => {}
        }
        if is_stale || self.watch.is_behind {
            self.storage_changed(context);
        }
        has_followed
    }
}
