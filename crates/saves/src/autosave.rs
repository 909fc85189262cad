//! One tab's side of saving: the game on its page, written after every change.

use tinygames_core::{Game, History, pad::Pad, table::Table};

use crate::{
    Batch, Details, Device, Origin, Refused, Save, Setup,
    current::{Bookmark, Choice, Found, Wanted},
    journal::Slot,
    snapshot::journal_row,
};

/// How a game comes onto the page.
#[derive(Debug, Clone, PartialEq)]
pub enum Start {
    /// It is not stored yet.
    New(Origin),
    /// From the finished game on the page, whose result is final.
    AfterTheEnd,
    /// From storage.
    Stored(Box<Save>),
}

/// What was done to the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    /// A move was made, or made again.
    Move,
    /// A move was made in place of others that had been taken back, which is help.
    Retake,
    /// A move was taken back.
    Undo,
    /// An entry was made in a followed game, or taken out, anywhere in its line.
    Entry,
    /// Only the half-made move changed.
    Draft,
    /// The coach helped.
    Help,
    /// Only its details changed: it has turned out to be practice, or its other seats are known.
    Details,
}

/// What the stores say of the game on the page.
#[derive(Debug, Clone, PartialEq)]
pub enum OtherTabs {
    /// Nothing.
    Nothing,
    /// Another tab has played on from here, to there.
    PlayedOn(Box<Save>),
    /// Another tab has played different moves, and both games are kept.
    Parted,
    /// This seed had been attempted before, which is to be saved as [`Edit::Details`].
    Practice,
}

/// The game on the page.
#[derive(Debug, Clone)]
struct OpenGame {
    id: String,
    details: Details,
    slot: Slot,
    /// Whether the database has yet to be sent the last change.
    is_unsent: bool,
    /// Whether local storage refused the last change.
    is_refused: bool,
    /// The key of the row last sent, which the next one makes needless.
    sent_key: Option<String>,
    /// How many forks of it were known.
    forks: Option<usize>,
    /// Whether it is new, and the stores have yet to say what came before it.
    is_fresh: bool,
}

impl OpenGame {
    fn new(device: &dyn Device, id: String, details: Details) -> Self {
        let slot = Slot::new(device);
        Self {
            id,
            details,
            slot,
            is_unsent: false,
            is_refused: false,
            sent_key: None,
            forks: None,
            is_fresh: false,
        }
    }

    fn blank(device: &dyn Device) -> Self {
        let now = device.now();
        let id = format!("{}-{}", now.time, device.random());
        Self { forks: Some(0), is_fresh: true, ..Self::new(device, id, Details::new(now)) }
    }
}

/// Saves the game on a page, and holds each change until a store has taken it.
#[derive(Debug, Clone)]
pub struct Autosave {
    game: OpenGame,
    /// What the database is to be sent next.
    outbox: Batch,
    /// The copies that local storage refused, until the database has them.
    unsaved: Vec<Save>,
    /// Whether the database refused the last write.
    is_failing: bool,
    order: u64,
    /// The options of the game on the page, and the best score that is stored for them.
    best: (String, u64),
}

impl Autosave {
    /// Starts with a new game that has no move.
    pub fn new(device: &dyn Device) -> Self {
        let (game, outbox) = (OpenGame::blank(device), Batch::default());
        Self { game, outbox, unsaved: Vec::new(), is_failing: false, order: 0, best: Default::default() }
    }

    /// The id of the game on the page.
    pub fn id(&self) -> &str {
        &self.game.id
    }

    /// How it has been played.
    pub fn details(&self) -> &Details {
        &self.game.details
    }

    /// The best score reached without help, this game included.
    pub fn best(&self) -> u64 {
        let Details { unaided, practice, .. } = self.game.details;
        self.best.1.max(if practice { 0 } else { unaided })
    }

    /// Whether some move is in neither store.
    pub fn is_losing(&self) -> bool {
        self.is_failing && (self.game.is_refused || !self.unsaved.is_empty())
    }

    /// Whether the database has yet to get some change.
    pub fn has_unsent(&self) -> bool {
        self.game.is_unsent || !self.outbox.put.is_empty() || !self.unsaved.is_empty()
    }

    /// Whether the last change would not outlast a closed tab until the database has it.
    pub fn is_urgent(&self) -> bool {
        self.game.is_unsent && self.game.is_refused
    }

    /// What a reload needs in order to find this game again.
    pub fn bookmark(&self) -> Bookmark {
        let writer = self.game.details.versions.last().map_or(0, |(writer, _)| writer);
        Bookmark { id: self.game.id.clone(), writer }
    }

    /// Queues the last change to `leaving`, and saves `coming` from now on.
    pub fn switch<G: Game>(
        &mut self,
        device: &dyn Device,
        leaving: &History<G>,
        coming: &History<G>,
        start: Start,
    ) {
        self.queue(leaving);
        let options = Setup::of(coming.options()).query();
        let best = if options == self.best.0 { self.best() } else { 0 };
        self.best = (options, best);
        let before = std::mem::replace(&mut self.game, OpenGame::blank(device));
        let details = &mut self.game.details;
        match start {
            Start::New(origin) => {
                let was_attempt = before.details.origin.is_attempt()
                    && (before.details.practice || !leaving.line().is_empty());
                let is_repeat =
                    was_attempt && origin.is_attempt() && Choice::of(leaving) == Choice::of(coming);
                details.practice = is_repeat || matches!(origin, Origin::Replay(_));
                details.origin = origin;
            }
            Start::AfterTheEnd => {
                let Details { origin, assisted, practice, copy_of, .. } = before.details;
                details.practice = practice || origin.is_attempt();
                (details.origin, details.assisted) = (origin, assisted);
                details.copy_of = if copy_of.is_empty() { before.id } else { copy_of };
            }
            Start::Stored(save) => self.game = OpenGame::new(device, save.id, save.details),
        }
    }

    /// Notes the other seats of the game on the page, for its next save.
    pub fn seat<G: Game>(&mut self, table: &Table<G>) {
        self.game.details.seat(table);
    }

    /// Likewise for a pad.
    pub fn set_pad(&mut self, pad: Pad) {
        self.game.details.pad = Some(pad);
    }

    /// Likewise for [`Details::turn_here`].
    pub fn set_turn_here(&mut self, turn: usize) {
        self.game.details.turn_here = Some(turn);
    }

    /// Saves a change in local storage, at a cost that does not grow with the game. `draft` is the half-made
    /// move, or nothing. A game with neither is not stored unless it was set up, and no help changes a result.
    pub fn save<G: Game>(&mut self, device: &dyn Device, history: &History<G>, draft: &str, edit: Edit) {
        let OpenGame { id, details, slot, .. } = &mut self.game;
        let (now, is_stored) = (device.now(), details.versions.last().is_some());

        let is_final = is_stored && history.game().is_over() && matches!(edit, Edit::Draft | Edit::Help);
        if is_final || edit == Edit::Draft && details.draft == draft {
            return;
        }
        details.assisted |= matches!(edit, Edit::Help | Edit::Retake);
        let is_set_up = history.is_entered()
            || !details.table.is_empty()
            || matches!(details.origin, Origin::Replay(_) | Origin::Pad);
        if !is_stored && history.line().is_empty() && draft.is_empty() && !is_set_up {
            return;
        }
        if !is_stored {
            (details.started, details.day) = (now.time, now.day);
        }
        if details.origin.can_count() && !details.is_assisted(history.has_undone()) {
            details.unaided = history.game().score();
        }
        details.on_day |= details.pad.is_none()
            && matches!(edit, Edit::Move | Edit::Retake)
            && Setup::repeating(history).day() == Some(now.day);
        draft.clone_into(&mut details.draft);
        // What is learnt of a game after its end does not make it the one last played.
        if !(is_stored && edit == Edit::Details && history.game().is_over()) {
            self.order = now.time.max(self.order.max(details.order) + 1);
            (details.updated, details.order) = (now.time, self.order);
        }
        if edit == Edit::Entry {
            slot.forget_chunks();
        }
        details.versions.advance(slot.writer);
        self.game.is_refused = slot.write(device, id, details, history).is_err();
        self.game.is_unsent = true;
    }

    /// What the database has yet to be sent. Tell [`Autosave::sent`] how that went.
    pub fn take_batch<G: Game>(&mut self, history: &History<G>) -> Option<Batch> {
        self.queue(history);
        for row in self.unsaved.iter().map(journal_row) {
            if !self.outbox.put.contains(&row) {
                self.outbox.put.push(row);
            }
        }
        Some(std::mem::take(&mut self.outbox)).filter(|batch| !batch.put.is_empty())
    }

    /// Learns whether the database took a batch.
    pub fn sent(&mut self, batch: &Batch, outcome: Result<(), Refused>) {
        self.is_failing = outcome.is_err();
        if outcome.is_ok() {
            self.unsaved.retain(|save| !batch.put.contains(&journal_row(save)));
        }
    }

    /// The copies that perhaps only this page has, for [`Stores::held`](crate::Stores::held).
    pub fn held<G: Game>(&self, history: &History<G>) -> Vec<Save> {
        let mut held = self.unsaved.clone();
        if self.game.is_refused {
            held.push(Save::of(&self.game.id, &self.game.details, history));
        }
        held
    }

    /// What to look up in the stores for [`Autosave::learn`].
    pub fn own<G: Game>(&self, history: &History<G>) -> Wanted {
        Wanted::Own(self.bookmark(), Choice::of(history))
    }

    /// Compares the game on the page with what the stores hold of it.
    pub fn learn(&mut self, found: Found) -> OtherTabs {
        self.order = self.order.max(found.order);
        self.best = (found.choice.options, found.best);
        let OpenGame { details, forks, id, is_fresh, .. } = &mut self.game;
        // Only what was there at the start counts: that is the first answer, and any before the first move.
        let is_at_start = std::mem::take(is_fresh) || found.save.is_none();
        let is_repeat = is_at_start && found.has_other_attempt && details.origin.is_attempt();
        let is_practice = is_repeat || found.save.as_ref().is_some_and(|save| save.details.practice);
        let has_become_practice = is_practice && !std::mem::replace(&mut details.practice, true);
        let otherwise = if has_become_practice { OtherTabs::Practice } else { OtherTabs::Nothing };
        let Some(save) = found.save else { return otherwise };
        let (ours, theirs) = (&details.versions, &save.details.versions);
        if theirs.include(ours) && theirs.last() != ours.last() {
            return OtherTabs::PlayedOn(Box::new(save));
        }
        id.clone_from(&save.id);
        let known = forks.replace(found.forks);
        if known.is_some_and(|known| found.forks > known) { OtherTabs::Parted } else { otherwise }
    }

    /// Puts the last change in the outbox.
    fn queue<G: Game>(&mut self, history: &History<G>) {
        if !std::mem::take(&mut self.game.is_unsent) {
            return;
        }
        let save = Save::of(&self.game.id, &self.game.details, history);
        let row = journal_row(&save);
        self.outbox.delete.extend(self.game.sent_key.replace(row.key.clone()));
        self.outbox.put.push(row);
        self.unsaved.retain(|earlier| !save.includes(earlier));
        if self.game.is_refused {
            self.unsaved.push(save);
        }
    }
}
