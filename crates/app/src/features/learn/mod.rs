//! The door to a game's course and puzzles, with the player's level; and what follows a chapter.

mod end;
mod links;
mod view;

pub use end::ChapterEnd;
pub use links::Open;
use tinygames_saves::{Save, statistics::Group};

use crate::{
    kit::{
        Change, Context, Event, Feature, Job, Route, Stored, Transition,
        course::{self, Outline},
        learning::Learning,
        levels::{Levels, WINDOW},
    },
    protocol::Ticket,
};

/// The dialog as a value.
pub struct Learn {
    chapters: Vec<Outline>,
    learning: Learning,
    /// The level is that of the games with these options, which are those of the player's game.
    options: String,
    /// The reading of those games, until it is done.
    games_job: Option<Ticket>,
    levels: Option<Levels>,
}

impl Learn {
    pub(crate) fn open(slug: &'static str, own: Save, held: Vec<Save>, cx: &mut Context) -> Self {
        Self {
            chapters: course::chapters(slug),
            learning: Learning::start(slug, cx.device.now().day, cx),
            options: own.options.clone(),
            games_job: Some(cx.store_beside(held, Job::LoadRivals(Box::new(own)))),
            levels: None,
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) {
        self.learning.on_event(event, cx);
        if let Event::Game(Change::Uncovered) = event {
            self.learning.day = cx.device.now().day;
            self.learning.read_again(cx);
        }
        if let Some(Stored::Games(games)) = event.stored(self.games_job) {
            let group = Group { options: self.options.clone(), assisted: false };
            self.levels = Levels::start(&games.statistics(self.learning.slug, &group).finished, WINDOW, cx);
            self.games_job = None;
        }
        self.levels.iter_mut().for_each(|levels| levels.on_event(event, cx));
    }
}

impl<P> Feature<P> for Learn {
    type Msg = Open;

    fn update(&mut self, Open(route): Open, _: &mut P, _: &mut Context) -> Transition {
        Transition::Push(route)
    }

    fn on_event(&mut self, event: &Event, _: &mut P, cx: &mut Context) -> Transition {
        self.hear(event, cx);
        Transition::Stay
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Learn)
    }
}
