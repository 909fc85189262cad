//! Yahtzee by matching text: a hand is its sorted digits, and all the dice of a game are cast beforehand.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{
    chance::Stream,
    model::{Model, Second, add, kind, number},
};

/// The boxes, from the top of the card.
pub const BOXES: [&str; 13] = [
    "ones",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "threeKind",
    "fourKind",
    "fullHouse",
    "smallStraight",
    "largeStraight",
    "yahtzee",
    "chance",
];

/// Yatzy's lower boxes, from the top.
const YATZY: [&str; 9] = [
    "onePair",
    "twoPairs",
    "threeKind",
    "fourKind",
    "smallStraight",
    "largeStraight",
    "fullHouse",
    "chance",
    "yahtzee",
];

/// The boxes of a rule set, from the top of the card.
pub fn boxes(rules: &str) -> Vec<&'static str> {
    if rules == "yatzy" { [&BOXES[..6], &YATZY].concat() } else { BOXES.into() }
}

pub(crate) const SECOND: Second = Second {
    start,
    follow,
    chance_in,
    events: &["rolled", "scored", "upperBonus", "yahtzeeBonus"],
    surprises: true,
    probes: &[
        "roll",
        "roll:00000",
        "roll:10100",
        "roll:11111",
        "roll:1010",
        "roll:101000",
        "roll:10200",
        "roll:",
        "score:ones",
        "score:yahtzee",
        "score:chance",
        "score:onePair",
        "score:twoPairs",
        "score:Chance",
        "score:",
        "score",
    ],
};

/// What is written, by box.
pub type Card = BTreeMap<&'static str, u64>;

/// What a hand pays in a box, jokers aside.
pub fn pays(dice: &[u8], name: &str, rules: &str) -> u64 {
    let mut sorted = dice.to_vec();
    sorted.sort();
    let groups: Vec<&[u8]> = sorted.chunk_by(|a, b| a == b).collect();
    let faces: String = groups.iter().map(|group| group[0].to_string()).collect();
    let shape: String = groups.iter().map(|group| group.len().to_string()).collect();
    let pips = |counted: &dyn Fn(u8) -> bool| {
        dice.iter().filter(|&&die| counted(die)).map(|&die| u64::from(die)).sum()
    };
    let text: String = sorted.iter().map(u8::to_string).collect();
    let runs = |length: usize| {
        Vec::from_iter((1..=6).filter(|face: &u64| text.contains(&face.to_string().repeat(length))))
    };
    let best = |length: usize| runs(length).last().map_or(0, |face| face * length as u64);
    match (name, shape.as_str()) {
        ("onePair", _) => best(2),
        ("twoPairs", "122" | "212" | "221" | "23" | "32") => 2 * runs(2).iter().sum::<u64>(),
        ("threeKind", _) if rules == "yatzy" => best(3),
        ("fourKind", _) if rules == "yatzy" => best(4),
        ("fullHouse", "23" | "32") if rules == "yatzy" => pips(&|_| true),
        ("smallStraight", _) if rules == "yatzy" => 15 * u64::from(text == "12345"),
        ("largeStraight", _) if rules == "yatzy" => 20 * u64::from(text == "23456"),
        ("chance", _) | ("fourKind", "14" | "41" | "5") => pips(&|_| true),
        ("threeKind", _) if shape.contains(['3', '4', '5']) => pips(&|_| true),
        ("fullHouse", "23" | "32") => 25,
        ("fullHouse", "5") if rules == "house" => 25,
        ("smallStraight", _) if ["1234", "2345", "3456"].iter().any(|run| faces.contains(run)) => 30,
        ("largeStraight", _) if faces == "12345" || faces == "23456" => 40,
        ("yahtzee", "5") => 50,
        _ => pips(&|die| BOXES[usize::from(die) - 1] == name),
    }
}

fn is_joker(card: &Card, dice: &[u8], rules: &str) -> bool {
    rules == "official" && card.contains_key("yahtzee") && pays(dice, "yahtzee", rules) == 50
}

/// The boxes that may take a hand, with what each would pay.
pub fn offers(card: &Card, dice: &[u8], rules: &str) -> Card {
    let open = |names: &[&'static str], pay: &dyn Fn(&str) -> u64| -> Card {
        names.iter().filter(|name| !card.contains_key(*name)).map(|&name| (name, pay(name))).collect()
    };
    if !is_joker(card, dice, rules) {
        return open(&boxes(rules), &|name| pays(dice, name, rules));
    }
    let pips = 5 * u64::from(dice[0]);
    let in_full = |name: &str| match name {
        "fullHouse" => 25,
        "smallStraight" => 30,
        "largeStraight" => 40,
        _ => pips,
    };
    let own = BOXES[usize::from(dice[0]) - 1];
    let choices = [open(&[own], &|_| pips), open(&BOXES[6..], &in_full), open(&BOXES[..6], &|_| 0)];
    choices.into_iter().find(|choice| !choice.is_empty()).unwrap_or_default()
}

#[derive(Clone)]
struct Yahtzee {
    rules: String,
    /// The five dice of each roll that a game can have.
    casts: Vec<[u8; 5]>,
    /// The holds of this turn's rolls.
    turn: Vec<Vec<bool>>,
    card: Card,
    extras: u64,
}

fn start(options: &Value, seed: u64) -> Box<dyn Model> {
    let mut chance = Stream::new(seed);
    let casts = (0..45).map(|_| [(); 5].map(|()| chance.pick(&[1, 2, 3, 4, 5, 6]))).collect();
    Box::new(Yahtzee {
        rules: options["rules"].as_str().unwrap_or("house").to_owned(),
        casts,
        turn: Vec::new(),
        card: Card::new(),
        extras: 0,
    })
}

impl Yahtzee {
    /// Each die shows its cast from the last roll that did not keep it.
    fn dice(&self) -> Vec<u8> {
        let last_cast = |die: usize| self.turn.iter().rposition(|hold| !hold[die]);
        (0..5).filter_map(|die| Some(self.casts[3 * self.card.len() + last_cast(die)?][die])).collect()
    }

    fn offers(&self) -> Card {
        if self.turn.is_empty() { Card::new() } else { offers(&self.card, &self.dice(), &self.rules) }
    }
}

impl Model for Yahtzee {
    fn play(&mut self, mv: &str) -> bool {
        if let Some((name, points)) =
            self.offers().into_iter().find(|(name, _)| mv == format!("score:{name}"))
        {
            if is_joker(&self.card, &self.dice(), &self.rules) && self.card["yahtzee"] == 50 {
                self.extras += 1;
            }
            self.card.insert(name, points);
            self.turn.clear();
            return true;
        }
        let hold = match self.turn.len() {
            0 if mv == "roll" && self.card.len() < boxes(&self.rules).len() => "00000",
            1 | 2 if (0..31).any(|hold| mv == format!("roll:{hold:05b}")) => &mv[5..],
            _ => return false,
        };
        self.turn.push(hold.chars().map(|digit| digit == '1').collect());
        true
    }

    fn ways(&self, mv: &str) -> Vec<Value> {
        let Some(hold) = mv.strip_prefix("roll") else { return vec![Value::Null] };
        let (dice, mut hands) = (self.dice(), vec![Vec::new()]);
        for (die, digit) in hold.strip_prefix(':').unwrap_or("00000").char_indices() {
            let faces = if digit == '1' { dice[die]..=dice[die] } else { 1..=6 };
            hands = hands
                .iter()
                .flat_map(|hand| faces.clone().map(|face| [&hand[..], &[face]].concat()))
                .collect();
        }
        hands.iter().map(|hand| json!({ "dice": hand })).collect()
    }

    fn after(&self, mv: &str, way: &Value) -> Box<dyn Model> {
        let mut after = self.clone();
        if !way.is_null() {
            after.casts[3 * self.card.len() + self.turn.len()] =
                [0, 1, 2, 3, 4].map(|die| number(&way["dice"][die]) as u8);
        }
        assert!(after.play(mv));
        Box::new(after)
    }

    fn view(&self) -> Value {
        let upper: u64 = BOXES[..6].iter().filter_map(|name| self.card.get(name)).sum();
        let bonus = u64::from(upper > 62) * if self.rules == "yatzy" { 50 } else { 35 };
        let over = self.card.len() == boxes(&self.rules).len();
        json!({
            "dice": self.dice(),
            "held": self.turn.last().unwrap_or(&vec![false; 5]),
            "rollsLeft": if over { 0 } else { 3 - self.turn.len() },
            "card": every_box(&self.rules, &self.card),
            "previews": every_box(&self.rules, &self.offers()),
            "upperBonus": bonus,
            "yahtzeeBonus": 100 * self.extras,
            "score": self.card.values().sum::<u64>() + bonus + 100 * self.extras,
            "over": over,
        })
    }
}

fn chance_in(event: &Value) -> Option<Value> {
    (kind(event) == "rolled").then(|| json!({ "dice": event["dice"] }))
}

fn every_box(rules: &str, card: &Card) -> Value {
    boxes(rules).iter().map(|name| (*name, card.get(name).copied())).collect()
}

fn follow(view: &mut Value, event: &Value) {
    match kind(event) {
        "rolled" => {
            for die in (0..5).filter(|&die| event["held"][die] == true) {
                assert_eq!(view["dice"][die], event["dice"][die]);
            }
            for field in ["dice", "held", "rollsLeft", "previews"] {
                view[field] = event[field].clone();
            }
        }
        "scored" => {
            let name = event["box"].as_str().unwrap();
            assert_eq!(view["previews"][name], event["points"]);
            view["card"][name] = event["points"].clone();
            add(&mut view["score"], number(&event["points"]));
            view["dice"] = json!([]);
            view["held"] = vec![false; 5].into();
            view["rollsLeft"] = 3.into();
            view["previews"] = every_box(view["options"]["rules"].as_str().unwrap(), &Card::new());
        }
        bonus @ ("upperBonus" | "yahtzeeBonus") => {
            add(&mut view[bonus], number(&event["points"]));
            add(&mut view["score"], number(&event["points"]));
        }
        other => {
            assert_eq!(other, "over");
            view["rollsLeft"] = 0.into();
        }
    }
}
