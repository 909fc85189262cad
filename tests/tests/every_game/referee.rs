//! Plays a game beside its second implementation, and checks every move against it.

use std::collections::BTreeSet;

use serde_json::Value;
use tinygames_core::{Game, History};
use tinygames_tests::{Model, Second, assert_agrees, second};

use crate::support::data;

pub struct Referee<G: Game> {
    pub game: History<G>,
    pub second: Second,
    model: Box<dyn Model>,
    view: Value,
    /// The types of the events so far, with `refused` if a move was.
    pub seen: BTreeSet<String>,
}

impl<G: Game> Referee<G> {
    /// Takes a game in which no move has been made.
    pub fn new(game: History<G>) -> Self {
        let (second, view) = (second(G::SLUG), data(&game.view()));
        let model = (second.start)(&view["options"], game.seed().get().into());
        assert_eq!((&view["game"], &view["options"]), (&G::SLUG.into(), &data(&game.options())));
        assert_agrees(&view, &*model);
        Self { game, second, model, view, seen: BTreeSet::new() }
    }

    /// Tries a move in both. True if it was made.
    pub fn attempt(&mut self, text: &str) -> bool {
        let before = self.game.clone();
        let outcome = self.game.play_text(text);
        assert_eq!(outcome.is_ok(), self.model.play(text), "{text} after {}", before.record());
        let Ok(events) = outcome else {
            assert!(self.game == before, "{text} was refused, but changed the game");
            self.seen.insert("refused".to_owned());
            return false;
        };
        let (events, view) = (data(&events), self.game.view());
        let next = data(&view);
        assert_agrees(&next, &*self.model);
        assert_eq!(self.second.after(&self.view, &events), next, "the events were {events}");
        assert_eq!(serde_json::from_value::<G::View>(next.clone()).unwrap(), view);
        assert_eq!(self.game.game().score(), next["score"]);
        self.seen.extend(
            events.as_array().unwrap().iter().map(|event| event["type"].as_str().unwrap().to_owned()),
        );
        self.view = next;
        true
    }
}
