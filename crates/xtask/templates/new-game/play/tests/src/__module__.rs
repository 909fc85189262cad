//! __Title__, with every deal made before the first move.

use serde_json::{Value, json};

use crate::{chance::Stream, model::{Model, Second, add, kind, number, place}};

/// The second implementation of __Title__.
pub const SECOND: Second = Second {
    start,
    follow,
    chance_in,
    events: &["took", "dealt"],
    surprises: true,
    probes: &["1", "2", "3", "4", "9", "0", "01", "+1", ""],
};

#[derive(Clone)]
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
{% if editor %}

    fn ways(&self, _: &str) -> Vec<Value> {
        if self.taken.len() == 9 {
            return vec![Value::Null];
        }
        let longer = |deals: Vec<Vec<usize>>, _| {
            deals.iter().flat_map(|deal| (1..=9).map(|card| [&deal[..], &[card]].concat())).collect()
        };
        let deals = self.rounds[0].iter().fold(vec![Vec::new()], longer);
        deals.iter().map(|cards| json!({ "cards": cards })).collect()
    }
{% endif %}
{% if editor %}

    fn after(&self, mv: &str, way: &Value) -> Box<dyn Model> {
        let mut after = self.clone();
        if let Some(cards) = way["cards"].as_array() {
            after.rounds[self.taken.len() + 1] = cards.iter().map(place).collect();
        }
        assert!(after.play(mv));
        Box::new(after)
    }
{% endif %}

    fn view(&self) -> Value {
        let (taken, score) = (self.taken.len(), self.taken.iter().sum::<usize>());
        json!({ "cards": self.rounds[taken.min(9)], "taken": taken, "score": score, "over": taken == 10 })
    }
}

fn chance_in(event: &Value) -> Option<Value> {
    (kind(event) == "dealt").then(|| json!({ "cards": event["cards"] }))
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
