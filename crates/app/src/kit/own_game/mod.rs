//! The player's own game. Every change to it goes through here, and so is saved, and told to every feature.

mod entries;
mod links;
mod other_tabs;
mod pad;
mod seats;

use tinygames_core::{Game, History};
use tinygames_saves::{Autosave, Details, Edit, Origin, Ranking, Save, Setup, Start, current::Found};
use tinygames_text::{Message, entry, page, together};
use tinygames_ui::{self as ui, Move, Outcome, Roles, Screen, Session};

use super::{
    context::Context,
    effect::Effect,
    event::{Change, Event},
    feature::Host,
    reading::Reading,
    seating::Seating,
    settings::Once,
    storage::{Job, Stored},
};
use crate::protocol::Ticket;

/// The milliseconds for which moves gather before they go to the database, which keeps that off their frames.
const SEND_AFTER: u32 = 250;
/// The milliseconds between a change of game and the tidying that follows it. More changes do not put it off.
const TIDY_AFTER: u32 = 3000;

/// The game that the player is playing, whatever is on the board.
pub struct OwnGame<S: Screen> {
    /// At a table, that of the seat on the board.
    session: Session<S>,
    pub(crate) seating: Option<Seating<S::Game>>,
    autosave: Autosave,
    /// The results that are known for its seed, as they were last read.
    pub(crate) ranking: Ranking,
    /// Its par, if it is a daily and that is known.
    pub(crate) par: Option<u64>,
    /// Whether it was asked for as today's daily.
    pub(crate) is_todays: bool,
    /// Whether any game has been opened yet. Until then this is a stand-in.
    pub(crate) is_open: bool,
    lookout: Lookout,
    send_timer: Option<Ticket>,
    tidy_timer: Option<Ticket>,
}

/// What the game knows of the changes that other tabs store.
#[derive(Debug, Default)]
struct Lookout {
    search: Reading,
    /// The last write of the game that the search knew of.
    known_write: Option<(u32, u64)>,
    /// Whether storage has changed since the last search began.
    is_behind: bool,
    is_hidden: bool,
}

impl<S: Screen> Host for OwnGame<S> {
    fn current(&self) -> Option<Save> {
        Some(self.to_save())
    }

    fn ranking(&self) -> Ranking {
        self.ranking.clone()
    }

    fn held(&self) -> Vec<Save> {
        self.autosave.held(self.kept())
    }

    fn send(&mut self, cx: &mut Context) {
        self.send_timer = None;
        if let Some(batch) = self.autosave.take_batch(kept(&self.session, &self.seating)) {
            cx.store(Job::Send(batch));
        }
    }
}

/// The game that a save holds as its own, which at a table is the last seat's.
fn kept<'a, S: Screen>(
    session: &'a Session<S>,
    seating: &'a Option<Seating<S::Game>>,
) -> &'a History<S::Game> {
    match seating {
        Some(Seating { table, .. }) => &table.seats()[table.last()].history,
        None => session.history(),
    }
}

impl<S: Screen> OwnGame<S> {
    pub(crate) fn new(cx: &Context) -> Self {
        Self {
            session: Session::new(Setup::of(Default::default()).begin(&*cx.device), ""),
            seating: None,
            autosave: Autosave::new(&*cx.device),
            ranking: Ranking::default(),
            par: None,
            is_todays: false,
            is_open: false,
            lookout: Lookout::default(),
            send_timer: None,
            tidy_timer: None,
        }
    }

    /// A stored game, if it and any other seats that it has are sound.
    pub(crate) fn playable(save: &Save) -> Option<History<S::Game>> {
        save.history().filter(|_| save.details.table.is_empty() || save.table::<S::Game>().is_some())
    }

    /// The game as it would be stored.
    pub fn to_save(&self) -> Save {
        Save::of(self.autosave.id(), self.details(), self.kept())
    }

    pub(crate) fn session(&self) -> &Session<S> {
        &self.session
    }

    pub(crate) fn history(&self) -> &History<S::Game> {
        self.session.history()
    }

    pub(crate) fn autosave(&self) -> &Autosave {
        &self.autosave
    }

    pub(crate) fn details(&self) -> &Details {
        self.autosave.details()
    }

    fn kept(&self) -> &History<S::Game> {
        kept(&self.session, &self.seating)
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.details().origin
    }

    /// Its options, and its seed if that was chosen.
    pub(crate) fn setup(&self) -> Setup<S::Game> {
        self.origin().setup(self.history())
    }

    /// Whether the player enters its chance.
    pub(crate) fn is_followed(&self) -> bool {
        self.origin().is_followed()
    }

    fn roles(&self) -> Roles {
        match self.origin() {
            Origin::CoachGuesses => Roles::CoachMoves,
            Origin::Followed | Origin::Pad => Roles::Followed,
            _ => Roles::Seeded,
        }
    }

    /// Whether its score counts for Best, as long as it has no help.
    pub(crate) fn counts(&self) -> bool {
        self.origin().can_count() && !self.details().practice
    }

    /// Whether it has ended, for every seat.
    pub(crate) fn is_over(&self) -> bool {
        self.details().is_over(self.kept())
    }

    /// Whether it has ended, with no entry left to decide on.
    pub(crate) fn has_result(&self) -> bool {
        self.is_over() && self.is_persons_turn() && !self.history().has_undone()
    }

    /// Whether whoever has the board has had help, or has moves taken back.
    pub(crate) fn is_assisted(&self) -> bool {
        match &self.seating {
            Some(seating) => seating.seat().is_assisted(),
            None => self.details().is_assisted(self.history().has_undone()),
        }
    }

    /// Whether the board is with a person, and it is their turn.
    pub(crate) fn is_persons_turn(&self) -> bool {
        let is_on_cards = self.pad().is_some_and(|pad| pad.rolling().is_none());
        !is_on_cards && !self.is_away() && self.seating.as_ref().is_none_or(Seating::is_persons_turn)
    }

    /// The move whose chance the player is to enter, and whether they can take it back and choose another.
    pub(crate) fn waiting_move(&self) -> Option<(Move<S>, bool)> {
        self.session.waiting().filter(|_| self.is_persons_turn())
    }

    /// Whether a person has a move to choose, if need be in place of one that waits for its chance.
    pub(crate) fn has_choice(&self) -> bool {
        self.is_persons_turn()
            && !self.is_over()
            && *self.origin() != Origin::OwnCode
            && self.waiting_move().is_none_or(|(_, can_cancel)| can_cancel)
    }

    /// Whether the board takes moves.
    pub(crate) fn is_live(&self) -> bool {
        self.is_persons_turn() && self.waiting_move().is_none() && self.origin().is_players_own()
    }

    /// One line on what to do next.
    pub(crate) fn prompt(&self) -> Message {
        match &self.seating {
            Some(seating) => seating.prompt(self.session.prompt()),
            None => self.pad_prompt().unwrap_or_else(|| self.session.prompt()),
        }
    }

    /// The record of the moves that stand.
    pub(crate) fn record_so_far(&self) -> String {
        self.history().standing().record()
    }

    /// Sets the game aside for one that is not stored yet.
    pub(crate) fn start(&mut self, history: History<S::Game>, origin: Origin, cx: &mut Context) {
        self.is_todays &= origin.setup(&history) == self.setup();
        self.open(history, Start::New(origin), None, cx);
    }

    /// Sets the game aside for another. What is known of the stores comes as `found`, or else is asked for.
    pub(crate) fn open(
        &mut self,
        history: History<S::Game>,
        start: Start,
        found: Option<Found>,
        cx: &mut Context,
    ) {
        self.switch(history, start, found, cx);
        (self.is_open, cx.status) = (true, None);
        cx.raise(Event::Game(Change::Opened));
    }

    fn switch(&mut self, history: History<S::Game>, start: Start, found: Option<Found>, cx: &mut Context) {
        // The stores have nothing to say of a fresh seed, unless it has another Best.
        let is_known = start == Start::New(Origin::Fresh) && history.options() == self.history().options();
        let (draft, first_edit) = match &start {
            Start::Stored(save) => (save.details.draft.clone(), None),
            Start::New(Origin::Pad) => (String::new(), None),
            Start::New(Origin::Replay(_)) => (String::new(), Some(Edit::Help)),
            Start::New(_) => (String::new(), history.is_entered().then_some(Edit::Move)),
            Start::AfterTheEnd => (String::new(), None),
        };
        self.autosave.switch(&*cx.device, kept(&self.session, &self.seating), &history, start);
        self.session = Session::with_roles(history, &draft, self.roles());
        self.lookout.search.cancel();
        self.take_stored_seats(&draft);
        match found {
            Some(found) => drop(self.autosave.learn(found)),
            None if is_known => {}
            None => self.look(cx),
        }
        first_edit.into_iter().for_each(|edit| self.save(edit, cx));
        self.tidy_timer.get_or_insert_with(|| cx.wait(TIDY_AFTER));
    }

    /// Changes the game or its screen, and saves what came of that. If the game has changed, that is told as `change`.
    pub(crate) fn edit(
        &mut self,
        change: Change,
        cx: &mut Context,
        edit: impl FnOnce(&mut Session<S>, &mut Context) -> Outcome,
    ) -> Outcome {
        let (waited, had_undone) = (self.session.waiting(), self.history().has_undone());
        let mut outcome = edit(&mut self.session, cx);
        if outcome.change == ui::Change::Move && self.finish_turn_on_pad(cx) {
            return outcome;
        }
        let has_changed = outcome.change != ui::Change::Screen || self.session.waiting() != waited;
        let edit = match outcome.change {
            ui::Change::Screen => Edit::Draft,
            ui::Change::Undo => Edit::Undo,
            ui::Change::Move if had_undone && self.is_followed() => Edit::Entry,
            ui::Change::Move if had_undone && self.is_persons_turn() => Edit::Retake,
            ui::Change::Move | ui::Change::Redo => Edit::Move,
        };
        self.save(edit, cx);
        let is_caught_up = outcome.change == ui::Change::Move && self.is_followed() && self.catch_up(cx);
        if is_caught_up {
            // If one of them does not fit, the prompt says that.
            let is_whole = !self.has_kept_entries();
            (outcome.reaction.said, outcome.shown) =
                (if is_whole { entry::later_entries_kept() } else { Message::default() }, is_whole);
        } else if has_changed {
            cx.raise(Event::Game(change));
        }
        // Some browsers put this request to the player, so it is made once, when there is something to keep.
        if edit == Edit::Move && cx.is_first(Once::AskToPersist) {
            cx.emit(Effect::AskToPersist);
        }
        outcome
    }

    /// Takes back one step. A result is final, so after the end that is done in a copy. What was entered by hand can
    /// always be mended.
    pub(crate) fn undo(&mut self, cx: &mut Context) -> Outcome {
        if self.take_back_entered(cx) || self.cancel_waiting_move(cx) {
            return Outcome::default();
        }
        if self.pad().is_some() && !self.history().game().is_mid_turn() {
            self.change_pad(cx, |pad| pad.set_rolling(None));
            return Outcome::default();
        }
        if !self.is_last_move_own() {
            return Outcome::refusal(together::others_turn());
        }
        let needs_copy = self.is_over() && !self.is_followed();
        if self.seating.is_some() {
            self.ready_seats_for_undo(needs_copy, cx);
        } else if needs_copy {
            self.switch(self.history().clone(), Start::AfterTheEnd, None, cx);
        }
        let mut outcome = self.edit(Change::Stepped, cx, |session, _| session.undo());
        if needs_copy && !outcome.refused {
            outcome.reaction.said = outcome.reaction.said.then(page::plays_on_in_copy());
            outcome.shown = true;
        }
        outcome
    }

    /// Readies the board for a move that is about to be made.
    pub(crate) fn suggest(&mut self, mv: &str, cx: &mut Context) {
        mv.parse().into_iter().for_each(|mv| self.session.suggest(mv));
        cx.needs_paint = true;
    }

    /// Makes a move that the coach or a computer has chosen.
    pub(crate) fn play_coached(&mut self, mv: &str, cx: &mut Context) -> Outcome {
        let Ok(mv) = mv.parse() else { return Outcome::default() };
        self.edit(Change::Coached, cx, |session, cx| session.play(mv, cx.now))
    }

    /// Notes that whoever has the board has had help.
    pub(crate) fn mark_assisted(&mut self, cx: &mut Context) {
        let is_marked =
            self.seating.as_ref().map_or(self.details().assisted, |seating| seating.seat().assisted);
        self.save(if is_marked || self.pad().is_some() { Edit::Draft } else { Edit::Help }, cx);
    }

    pub(crate) fn save(&mut self, edit: Edit, cx: &mut Context) {
        let is_blank = self.history().line().is_empty() && !self.session.has_draft();
        let draft = if is_blank { String::new() } else { self.session.draft() };
        if edit != Edit::Draft {
            self.note_seats(edit);
        }
        self.autosave.save(&*cx.device, kept(&self.session, &self.seating), &draft, edit);
        if self.autosave.is_urgent() {
            self.send(cx);
        } else if self.autosave.has_unsent() && self.send_timer.is_none() {
            self.send_timer = Some(cx.wait(SEND_AFTER));
        }
    }

    /// Keeps the stores up to date with the game, and the game with other tabs.
    pub(crate) fn on_event(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Visible(_) => self.send(cx),
            Event::Stored(_, Stored::Sent(batch, outcome)) => self.autosave.sent(batch, *outcome),
            _ if event.ends(self.send_timer) => self.send(cx),
            _ if event.ends(self.tidy_timer) => {
                self.tidy_timer = None;
                cx.store(Job::Tidy(S::Game::SLUG));
            }
            _ => {}
        }
        self.keep_up(event, cx);
    }
}
