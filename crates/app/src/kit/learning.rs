//! What the player has done in one game's Learn: read from storage, added to, and kept up with other tabs.

use tinygames_saves::{
    Day, Puzzle,
    learning::{self, Entry, Progress},
};
use tinygames_text::learn;

use super::{
    context::Context,
    event::Event,
    reading::Reading,
    storage::{Job, Stored},
};
use crate::protocol::Ticket;

pub struct Learning {
    pub slug: &'static str,
    /// The date whose puzzle is among `puzzles`, if it has been tried.
    pub day: Day,
    pub progress: Progress,
    /// Those that come back, unless they could not be read.
    pub puzzles: Option<Vec<Puzzle>>,
    /// Whether storage has answered yet.
    pub is_known: bool,
    /// What has been added here. A reading that had begun by then lacks it.
    added: Vec<Entry>,
    recall: Reading,
    filing: Option<Ticket>,
}

impl Learning {
    pub fn start(slug: &'static str, day: Day, cx: &mut Context) -> Self {
        let (progress, puzzles, is_known, added, recall, filing) = Default::default();
        let mut learning = Self { slug, day, progress, puzzles, is_known, added, recall, filing };
        learning.read_again(cx);
        learning
    }

    pub fn read_again(&mut self, cx: &mut Context) {
        self.recall.ask(Vec::new(), Job::RecallLearning(self.slug, self.day), cx);
    }

    pub fn add(&mut self, entry: Entry, cx: &mut Context) {
        learning::note(&*cx.device, self.slug, &entry);
        self.filing = Some(cx.store(Job::FileLearning(self.slug, entry.clone())));
        self.progress.add(entry.clone());
        self.added.push(entry);
    }

    pub fn on_event(&mut self, event: &Event, cx: &mut Context) {
        if let Some(Stored::Learning(progress, puzzles)) = self.recall.on_event(event, cx) {
            (self.progress, self.puzzles, self.is_known) = (progress.clone(), puzzles.clone(), true);
            self.added.iter().for_each(|entry| self.progress.add(entry.clone()));
        }
        if let Some(Stored::Written(Err(_))) = event.stored(self.filing) {
            cx.notify(learn::not_saved());
        }
        if matches!(event, Event::StorageChanged) && self.is_known {
            self.read_again(cx);
        }
    }

    /// The puzzles that are due, the longest waiting first.
    pub fn due(&self, today: Day) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().flatten().filter(move |puzzle| puzzle.is_due(today))
    }

    /// The puzzle of its date, if that has been tried.
    pub fn daily(&self) -> Option<&Puzzle> {
        self.puzzles.iter().flatten().find(|puzzle| puzzle.daily == Some(self.day))
    }
}
