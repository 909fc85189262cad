//! Chute as a heap of blocks that each know their place. All equal pairs are listed, and ranked to pick one.

use serde_json::{Value, json};

use crate::{
    chance::Stream,
    model::{Model, Second, add, kind, number, place},
};

pub(crate) const SECOND: Second = Second {
    start,
    follow,
    chance_in,
    events: &["landed", "joined", "fell", "dealt", "overflowed"],
    surprises: true,
    probes: &["0", "1", "2", "3", "6", "8", "9", "01", "+1", "1.0", "12"],
};

/// A column from the left and a row from the floor, both from 0.
pub type Spot = (i32, i32);

/// A join: the spot given up, the spot kept, and the block made.
pub type Join = (Spot, Spot, u64);

/// A plausible misreading of how a well settles.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Mistake {
    /// Rows are visited from the top.
    ScanDownward,
    /// A row is visited from the right.
    RightToLeft,
    /// A block looks to its right before it looks below.
    SidewaysFirst,
    /// A sideways pair keeps the right cell.
    KeepRight,
    /// A block is compared with the one above it.
    CompareUpward,
    /// Blocks fall when the joining is done, and nothing joins after that.
    FallOnce,
}

/// A run of Chute.
#[derive(Clone)]
pub struct Chute {
    columns: i32,
    rows: i32,
    bag: &'static [u64],
    chance: Stream,
    mistake: Option<Mistake>,
    blocks: Vec<(Spot, u64)>,
    drops: u64,
    longest_chain: usize,
    /// The block to drop now.
    pub hand: u64,
    /// The block after it.
    pub next: u64,
    /// The points so far.
    pub score: u64,
    /// Whether a column has overflowed.
    pub over: bool,
}

fn start(options: &Value, seed: u64) -> Box<dyn Model> {
    Box::new(Chute::new(options, seed, None))
}

impl Chute {
    /// A run by the rules, or with one mistake in them.
    pub fn new(options: &Value, seed: u64, mistake: Option<Mistake>) -> Self {
        let bag: &[u64] = if options["deal"] == "wide" { &[2, 4, 8, 16, 32, 64] } else { &[4, 2, 2] };
        let mut chance = Stream::new(seed);
        let (hand, next) = (chance.pick(bag), chance.pick(bag));
        let [columns, rows] = ["columns", "rows"].map(|name| number(&options[name]) as i32);
        let (blocks, drops, longest_chain) = (Vec::new(), 0, 0);
        Self {
            columns,
            rows,
            bag,
            chance,
            mistake,
            blocks,
            drops,
            longest_chain,
            hand,
            next,
            score: 0,
            over: false,
        }
    }

    /// Drops the block in hand. Gives where it landed and each join, or `None` if the run ends.
    pub fn drop_in(&mut self, column: i32) -> Option<(Spot, Vec<Join>)> {
        let height = self.blocks.iter().filter(|((x, _), _)| *x == column).count() as i32;
        if height == self.rows {
            self.over = true;
            return None;
        }
        self.blocks.push(((column, height), self.hand));
        (self.hand, self.next) = (self.next, self.chance.pick(self.bag));
        let mut joins = Vec::new();
        loop {
            if self.mistake != Some(Mistake::FallOnce) {
                self.fall();
            }
            let Some(join @ (lost, kept, made)) = self.best_pair() else { break };
            self.blocks.retain(|&(spot, _)| spot != lost && spot != kept);
            self.blocks.push((kept, made));
            self.score += made;
            joins.push(join);
        }
        self.fall();
        self.drops += 1;
        self.longest_chain = self.longest_chain.max(joins.len());
        Some(((column, height), joins))
    }

    /// The columns from the left, each from the floor up.
    pub fn well(&self) -> Vec<Vec<u64>> {
        let mut well = vec![Vec::new(); self.columns as usize];
        self.blocks.iter().for_each(|&((x, _), value)| well[x as usize].push(value));
        well
    }

    /// Leaves the blocks sorted by spot.
    fn fall(&mut self) {
        self.blocks.sort();
        for column in self.blocks.chunk_by_mut(|a, b| a.0.0 == b.0.0) {
            column.iter_mut().zip(0..).for_each(|(((_, y), _), row)| *y = row);
        }
    }

    fn best_pair(&self) -> Option<Join> {
        let errs = |mistake| self.mistake == Some(mistake);
        let sign = |mistake| if errs(mistake) { -1 } else { 1 };
        let rank = |(x, y): Spot, sideways: i32| {
            (
                y * sign(Mistake::ScanDownward),
                x * sign(Mistake::RightToLeft),
                sideways * sign(Mistake::SidewaysFirst),
            )
        };
        let mut pairs = Vec::new();
        for &(here @ (x, y), value) in &self.blocks {
            let (above, right) = ((x, y + 1), (x + 1, y));
            if self.blocks.contains(&(above, value)) {
                let visited = if errs(Mistake::CompareUpward) { here } else { above };
                pairs.push((rank(visited, 0), (above, here, value + value)));
            }
            if self.blocks.contains(&(right, value)) {
                let (lost, kept) = if errs(Mistake::KeepRight) { (here, right) } else { (right, here) };
                pairs.push((rank(here, 1), (lost, kept, value + value)));
            }
        }
        pairs.into_iter().min().map(|(_, join)| join)
    }
}

impl Model for Chute {
    fn play(&mut self, mv: &str) -> bool {
        let column = (0..self.columns).find(|column| (column + 1).to_string() == mv && !self.over);
        column.map(|column| self.drop_in(column)).is_some()
    }

    fn ways(&self, mv: &str) -> Vec<Value> {
        let mut tried = self.clone();
        assert!(tried.play(mv));
        if tried.over {
            vec![Value::Null]
        } else {
            self.bag.iter().map(|next| json!({ "next": next })).collect()
        }
    }

    fn after(&self, mv: &str, way: &Value) -> Box<dyn Model> {
        let mut after = self.clone();
        assert!(after.play(mv));
        after.next = way["next"].as_u64().unwrap_or(self.next);
        Box::new(after)
    }

    fn view(&self) -> Value {
        json!({
            "well": self.well(), "hand": self.hand, "next": self.next, "score": self.score,
            "drops": self.drops, "longestChain": self.longest_chain, "over": self.over,
        })
    }
}

fn chance_in(event: &Value) -> Option<Value> {
    (kind(event) == "dealt").then(|| json!({ "next": event["next"] }))
}

/// Puts a block, or null, in a cell and gives what was there. A gap stays as null until it is filled.
fn swap(view: &mut Value, at: &Value, block: Value) -> Value {
    let (column, row) = (view["well"][place(&at["column"])].as_array_mut().unwrap(), place(&at["row"]));
    column.resize(column.len().max(row + 1), Value::Null);
    let old = std::mem::replace(&mut column[row], block);
    while column.last() == Some(&Value::Null) {
        column.pop();
    }
    old
}

fn follow(view: &mut Value, event: &Value) {
    let value = &event["value"];
    match kind(event) {
        "landed" => {
            assert_eq!(view["hand"], *value);
            assert_eq!(swap(view, &event["at"], value.clone()), Value::Null);
            add(&mut view["drops"], 1);
        }
        "joined" => {
            assert_eq!(swap(view, &event["from"], Value::Null), number(value) / 2);
            assert_eq!(swap(view, &event["into"], value.clone()), number(value) / 2);
            add(&mut view["score"], number(value));
            view["longestChain"] = number(&view["longestChain"]).max(number(&event["link"])).into();
        }
        "fell" => {
            assert_eq!(swap(view, &event["from"], Value::Null), *value);
            assert_eq!(swap(view, &event["to"], value.clone()), Value::Null);
        }
        "dealt" => {
            assert_eq!(view["next"], event["hand"]);
            view["hand"] = event["hand"].clone();
            view["next"] = event["next"].clone();
        }
        "overflowed" => {
            assert_eq!(
                view["options"]["rows"],
                view["well"][place(&event["column"])].as_array().unwrap().len()
            );
        }
        other => assert_eq!(other, "over"),
    }
}
