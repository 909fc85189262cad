//! __Title__, with every deal made before the first move.

use serde_json::{Value, json};

use crate::{Model, Second, add, chance::Stream, kind, number, place};

/// The second implementation of __Title__.
pub const SECOND: Second = Second {
    start,
    follow,
    events: &["took", "dealt"],
    surprises: true,
    probes: &["1", "2", "3", "4", "9", "0", "01", "+1", ""],
};

struct Deals {
    rounds: Vec<Vec<usize>>,
    taken: Vec<usize>,
}

fn start(options: &Value, seed: u64) -> Box<dyn Model> {
    let mut stream = Stream::new(seed);
    let deal = |_| (0..place(&options["cards"])).map(|_| 1 + stream.below(9)).collect();
    Box::new(Deals { rounds: (0..10).map(deal).collect(), taken: Vec::new() })
}

impl Model for Deals {
    fn play(&mut self, mv: &str) -> bool {
        let Some(cards) = self.rounds.get(self.taken.len()) else { return false };
        let chosen = cards.iter().zip(1..).find(|(_, place)| place.to_string() == mv);
        self.taken.extend(chosen.map(|(card, _)| card));
        chosen.is_some()
    }

    fn view(&self) -> Value {
        let (taken, score) = (self.taken.len(), self.taken.iter().sum::<usize>());
        json!({ "cards": self.rounds[taken.min(9)], "taken": taken, "score": score, "over": taken == 10 })
    }
}

fn follow(view: &mut Value, event: &Value) {
    match kind(event) {
        "took" => {
            add(&mut view["score"], number(&event["value"]));
            add(&mut view["taken"], 1);
        }
        "dealt" => view["cards"] = event["cards"].clone(),
        other => assert_eq!(other, "over"),
    }
}
