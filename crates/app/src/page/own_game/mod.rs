//! The player's own game. Every change to it goes through here, and so is saved.

mod seats;

use tinygames_core::{Game, History};
use tinygames_saves::{Autosave, Batch, Edit, OtherTabs, Refused, Save, Setup, Start, current::Found};
use tinygames_text::{Message, page};
use tinygames_ui::{
    Change, Move, Outcome, Screen, Session, View,
    first_use::{LateBox, on_first_use},
};

use super::{
    context::Context,
    effect::{Effect, StorageJob},
    seating::Seating,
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
    /// At a table, that of the seat on the board.
    session: Session<S>,
    pub seating: Option<LateBox<Seating<S::Game>>>,
    autosave: Autosave,
    /// How it was asked for, which is how it starts over.
    pub setup: Setup<S::Game>,
    /// Whether it was asked for as today's daily.
    pub is_todays: bool,
    watch: Watch,
    send_timer: Option<Ticket>,
    tidy_timer: Option<Ticket>,
}

/// The game that a save holds as its own, which at a table is the last seat's.
fn kept<'a, S: Screen>(
    session: &'a Session<S>,
    seating: &'a Option<LateBox<Seating<S::Game>>>,
) -> &'a History<S::Game> {
    match seating {
        Some(seating) => on_first_use(|| &seating.table.seats()[seating.table.last()].history),
        None => session.history(),
    }
}

/// A stored game, if it and any other seats that it has are sound.
pub(super) fn playable<G: Game>(save: &Save) -> Option<History<G>> {
    save.history().filter(|_| save.details.table.is_empty() || on_first_use(|| save.table::<G>().is_some()))
}

impl<S: Screen> OwnGame<S> {
    pub fn new(context: &Context<View<S>>) -> Self {
        let setup = Setup::of(Default::default());
        Self {
            session: Session::new(setup.begin(&*context.device), ""),
            seating: None,
            autosave: Autosave::new(&*context.device),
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

    pub fn autosave(&self) -> &Autosave {
        &self.autosave
    }

    /// Whether the player enters its chance.
    pub fn is_followed(&self) -> bool {
        self.autosave.details().followed
    }

    /// Whether that is so, or anything else of it has been entered.
    pub fn is_entered(&self) -> bool {
        self.is_followed() || self.history().is_entered()
    }

    /// Whether it can be played without the code that loads on first use.
    pub fn is_basic(&self) -> bool {
        !self.is_entered() && self.seating.is_none()
    }

    fn kept(&self) -> &History<S::Game> {
        kept(&self.session, &self.seating)
    }

    /// Whether it has ended, for every seat.
    pub fn is_over(&self) -> bool {
        self.kept().game().is_over()
    }

    /// Whether whoever has the board has had help.
    pub fn is_assisted(&self) -> bool {
        self.seating
            .as_ref()
            .map_or(self.autosave.details().assisted, |seating| on_first_use(|| seating.seat().assisted))
    }

    /// One line on what to do next.
    pub fn prompt(&self) -> Message {
        let prompt = self.session.prompt();
        match &self.seating {
            Some(seating) => on_first_use(|| seating.prompt(prompt)),
            None => prompt,
        }
    }

    pub fn is_seen(&self) -> bool {
        !self.watch.is_hidden
    }

    pub fn take_waiting_move(&mut self) -> Option<Move<S>> {
        self.session.take_waiting()
    }

    pub fn to_save(&self) -> Save {
        Save::of(self.autosave.id(), self.autosave.details(), self.kept())
    }

    pub fn held(&self) -> Vec<Save> {
        self.autosave.held(self.kept())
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
        self.autosave.switch(&*context.device, kept(&self.session, &self.seating), &history, start);
        (self.session, self.watch.asked) = (Session::new(history, &draft).followed(self.is_followed()), None);
        self.seating = None;
        if !self.autosave.details().table.is_empty() {
            on_first_use(|| self.take_stored_seats(&draft));
        }
        match found {
            Some(found) => drop(self.autosave.learn(kept(&self.session, &self.seating), found)),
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
        let was_over = self.is_over();
        if self.seating.is_some() {
            on_first_use(|| self.ready_seats_for_undo(context));
        } else if was_over {
            self.switch(self.history().clone(), Start::AfterTheEnd, None, context);
        }
        let mut outcome = self.edit(context, &mut Session::undo);
        if was_over && !outcome.refused {
            outcome.reaction.said = outcome.reaction.said.then(page::plays_on_in_copy());
            outcome.shown = true;
        }
        outcome
    }

    /// Readies the board for a move that is about to be made.
    pub fn suggest(&mut self, mv: Move<S>) {
        self.session.suggest(mv);
    }

    /// Notes that the coach has shown this move, and readies the board for it.
    pub fn take_hint(&mut self, mv: Move<S>, context: &mut Context<View<S>>) {
        self.session.suggest(mv);
        self.save(Edit::Help, context);
    }

    pub fn save(&mut self, edit: Edit, context: &mut Context<View<S>>) {
        let is_blank = self.history().line().is_empty() && !self.session.has_draft();
        let draft = if is_blank { String::new() } else { self.session.screen().draft() };
        if self.seating.is_some() && edit != Edit::Draft {
            on_first_use(|| self.note_seats(edit));
        }
        self.autosave.save(&*context.device, kept(&self.session, &self.seating), &draft, edit);
        if self.autosave.is_urgent() {
            self.send(context);
        } else if self.autosave.has_unsent() && self.send_timer.is_none() {
            self.send_timer = Some(context.wait(SEND_AFTER));
        }
    }

    /// Sends the database what it lacks, without delay.
    pub fn send(&mut self, context: &mut Context<View<S>>) {
        self.send_timer = None;
        if let Some(batch) = self.autosave.take_batch(kept(&self.session, &self.seating)) {
            context.emit(Effect::Store(StorageJob::Send(batch)));
        }
    }

    pub fn sent(&mut self, batch: &Batch, outcome: Result<(), Refused>, context: &mut Context<View<S>>) {
        self.autosave.sent(batch, outcome);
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
            (Some((ticket, self.autosave.details().versions.last())), false);
        context.emit(Effect::Store(StorageJob::Find(ticket, self.autosave.own(self.kept()), self.held())));
    }

    /// Takes the answer to [`OwnGame::look`]. True if another tab has played on, and this one has followed.
    pub fn found(&mut self, ticket: Ticket, found: Found, context: &mut Context<View<S>>) -> bool {
        if found.damaged {
            context.notify(page::save_damaged());
        }
        let Some((_, write)) = self.watch.asked.take_if(|asked| asked.0 == ticket) else { return false };
        // An answer about a game that had no move yet holds, whatever has been played since.
        let is_stale = write.is_some() && write != self.autosave.details().versions.last();
        let news = if is_stale {
            OtherTabs::Nothing
        } else {
            self.autosave.learn(kept(&self.session, &self.seating), found.clone())
        };
        let mut has_followed = false;
        match news {
            OtherTabs::PlayedOn(save) => {
                if let Some(history) = playable(&save) {
                    self.switch(history, Start::Stored(save), Some(found), context);
                    has_followed = true;
                }
            }
            OtherTabs::Parted => context.notify(page::played_in_another_tab()),
            OtherTabs::Practice => self.save(Edit::Details, context),
            OtherTabs::Nothing => {}
        }
        if is_stale || self.watch.is_behind {
            self.storage_changed(context);
        }
        has_followed
    }
}
