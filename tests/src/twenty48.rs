//! 2048 with one slide, to the left, on a board that is turned to suit.

use serde_json::{Value, json};

use crate::{
    chance::Sample,
    model::{Model, Second, add, kind, number, place},
};

/// Rows from the top, with 0 for an empty cell.
pub type Rows = Vec<Vec<u64>>;

/// Each move, at the place that counts the clockwise quarter turns which make it a slide to the left.
pub const SIDES: [&str; 4] = ["left", "down", "right", "up"];

const NEW_TILES: [u64; 10] = [4, 2, 2, 2, 2, 2, 2, 2, 2, 2];

pub(crate) const SECOND: Second = Second {
    start,
    follow,
    chance_in,
    events: &["slid", "joined", "won", "appeared"],
    surprises: true,
    probes: &["up", "down", "left", "right", "Up", "w", "left ", "upup"],
};

/// A line after a slide toward its start, and the pay: each run of equal tiles is taken two at a time.
pub fn close_up(line: &[u64]) -> (Vec<u64>, u64) {
    let tiles: Vec<u64> = line.iter().copied().filter(|&tile| tile > 0).collect();
    let groups = || tiles.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(2));
    let mut closed: Vec<u64> = groups().map(|group| group.iter().sum()).collect();
    closed.resize(line.len(), 0);
    (closed, groups().filter(|group| group.len() == 2).flatten().sum())
}

/// The board after so many clockwise quarter turns.
pub fn turned(rows: &Rows, quarters: usize) -> Rows {
    let turn =
        |rows: Rows, _| (0..rows.len()).map(|x| rows.iter().rev().map(|row| row[x]).collect()).collect();
    (0..quarters % 4).fold(rows.clone(), turn)
}

/// Whether no cell is empty and no two neighbours are equal. It never tries a slide.
pub fn is_stuck(rows: &Rows) -> bool {
    let lines = [rows.clone(), turned(rows, 1)].concat();
    lines.iter().all(|line| !line.contains(&0) && line.windows(2).all(|pair| pair[0] != pair[1]))
}

#[derive(Clone)]
struct Twenty48 {
    rows: Rows,
    chance: Sample,
    goal: u64,
    score: u64,
    moves: u64,
}

fn start(options: &Value, seed: u64) -> Box<dyn Model> {
    let size = place(&options["size"]);
    let (rows, goal) = (vec![vec![0; size]; size], number(&options["goal"]));
    let mut game = Twenty48 { rows, chance: Sample(seed), goal, score: 0, moves: 0 };
    game.deal();
    game.deal();
    Box::new(game)
}

impl Twenty48 {
    fn deal(&mut self) {
        let mut gaps: Vec<_> = self.rows.iter_mut().flatten().filter(|cell| **cell == 0).collect();
        let chosen = self.chance.below(gaps.len());
        *gaps[chosen] = NEW_TILES[self.chance.below(10)];
    }

    fn slide(&mut self, mv: &str) -> bool {
        let Some(quarters) = SIDES.iter().position(|side| *side == mv) else { return false };
        let before = turned(&self.rows, quarters);
        let (after, pay): (Rows, Vec<u64>) = before.iter().map(|row| close_up(row)).unzip();
        if after == before {
            return false;
        }
        self.rows = turned(&after, 4 - quarters);
        self.score += pay.iter().sum::<u64>();
        self.moves += 1;
        true
    }

    fn slid(&self, mv: &str) -> Self {
        let mut slid = self.clone();
        assert!(slid.slide(mv));
        slid
    }
}

impl Model for Twenty48 {
    fn play(&mut self, mv: &str) -> bool {
        self.slide(mv).then(|| self.deal()).is_some()
    }

    fn ways(&self, mv: &str) -> Vec<Value> {
        let size = self.rows.len();
        let gaps = (0..).zip(self.slid(mv).rows.concat()).filter(|&(_, tile)| tile == 0);
        let tiles = |gap: usize| {
            NEW_TILES.map(|value| json!({ "row": gap / size, "column": gap % size, "value": value }))
        };
        gaps.flat_map(|(gap, _)| tiles(gap)).collect()
    }

    fn after(&self, mv: &str, way: &Value) -> Box<dyn Model> {
        let mut after = self.slid(mv);
        after.rows[place(&way["row"])][place(&way["column"])] = number(&way["value"]);
        Box::new(after)
    }

    fn view(&self) -> Value {
        let won = self.rows.iter().flatten().any(|&tile| tile >= self.goal);
        json!({ "board": self.rows, "score": self.score, "moves": self.moves, "won": won, "over": is_stuck(&self.rows) })
    }
}

fn chance_in(event: &Value) -> Option<Value> {
    let at = &event["at"];
    (kind(event) == "appeared")
        .then(|| json!({ "row": at["row"], "column": at["column"], "value": event["value"] }))
}

/// A cell holds the sum of the tiles in it, so a join only confirms what two slides have made.
fn follow(view: &mut Value, event: &Value) {
    fn cell<'a>(view: &'a mut Value, at: &Value) -> &'a mut Value {
        &mut view["board"][place(&at["row"])][place(&at["column"])]
    }
    let value = &event["value"];
    match kind(event) {
        "slid" => {
            assert_ne!(event["from"], event["to"]);
            assert_eq!(std::mem::replace(cell(view, &event["from"]), 0.into()), *value);
            add(cell(view, &event["to"]), number(value));
        }
        "joined" => {
            assert_eq!(cell(view, &event["at"]), value);
            add(&mut view["score"], number(value));
        }
        "won" => assert_eq!(std::mem::replace(&mut view["won"], true.into()), false),
        "appeared" => {
            assert_eq!(std::mem::replace(cell(view, &event["at"]), value.clone()), 0);
            add(&mut view["moves"], 1);
        }
        other => assert_eq!(other, "over"),
    }
}
