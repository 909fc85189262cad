//! Codebreak with codes as text, clues by formula, and a list of suspects that each clue thins.

use serde_json::{Value, json};

use crate::{
    chance::Stream,
    model::{Model, Second, add, kind, number, place},
};

pub(crate) const SECOND: Second = Second {
    start,
    follow,
    chance_in,
    events: &["guessed", "cracked", "dealt"],
    surprises: true,
    probes: &["11", "123", "1234", "12344", "123456", "888", "1178", "11118", "1110", "1119", "1 22"],
};

/// Black and white: the places that agree, and the sum over colours of the smaller count, less those.
pub fn clue(secret: &[u8], guess: &[u8]) -> (u8, u8) {
    let mut counts = [[0u8; 2]; 8];
    let mut black = 0;
    for (&mine, &theirs) in secret.iter().zip(guess) {
        counts[usize::from(mine - b'1')][0] += 1;
        counts[usize::from(theirs - b'1')][1] += 1;
        black += u8::from(mine == theirs);
    }
    (black, counts.iter().map(|&[mine, theirs]| mine.min(theirs)).sum::<u8>() - black)
}

/// The common mistake: white for every misplaced peg whose colour is anywhere in the secret.
pub fn naive_clue(secret: &[u8], guess: &[u8]) -> (u8, u8) {
    secret.iter().zip(guess).fold((0, 0), |(black, white), (mine, theirs)| {
        if mine == theirs { (black + 1, white) } else { (black, white + u8::from(secret.contains(theirs))) }
    })
}

/// Every code, lowest first.
pub fn all_codes(pegs: usize, colours: usize) -> Vec<String> {
    let longer = |codes: Vec<String>, _| {
        codes.iter().flat_map(|code| (1..=colours).map(move |colour| format!("{code}{colour}"))).collect()
    };
    (0..pegs).fold(vec![String::new()], longer)
}

#[derive(Clone)]
struct Codebreak {
    options: Value,
    chance: Stream,
    codes: Vec<String>,
    secret: String,
    /// Places in `codes`.
    suspects: Vec<usize>,
    guesses: Vec<Value>,
    /// What each cracked code paid.
    pay: Vec<usize>,
    over: bool,
}

fn start(options: &Value, seed: u64) -> Box<dyn Model> {
    let mut game = Codebreak {
        options: options.clone(),
        chance: Stream::new(seed),
        codes: all_codes(place(&options["pegs"]), place(&options["colours"])),
        secret: String::new(),
        suspects: Vec::new(),
        guesses: Vec::new(),
        pay: Vec::new(),
        over: false,
    };
    game.deal();
    Box::new(game)
}

impl Codebreak {
    fn deal(&mut self) {
        let [pegs, colours] = ["pegs", "colours"].map(|name| place(&self.options[name]));
        self.secret = (0..pegs).map(|_| (self.chance.below(colours) + 1).to_string()).collect();
        self.suspects = (0..self.codes.len()).collect();
        self.guesses.clear();
    }
}

impl Model for Codebreak {
    fn play(&mut self, mv: &str) -> bool {
        if self.over || self.codes.binary_search_by(|code| code.as_str().cmp(mv)).is_err() {
            return false;
        }
        let tries_with_this = place(&self.options["tries"]) - self.guesses.len();
        let (black, white) = clue(self.secret.as_bytes(), mv.as_bytes());
        self.suspects.retain(|&code| clue(self.codes[code].as_bytes(), mv.as_bytes()) == (black, white));
        self.guesses.push(json!({ "code": mv, "black": black, "white": white }));
        if mv == self.secret {
            self.pay.push(tries_with_this);
            self.over = self.options["codes"] == self.pay.len();
            if !self.over {
                self.deal();
            }
        } else {
            self.over = tries_with_this == 1;
        }
        true
    }

    fn ways(&self, mv: &str) -> Vec<Value> {
        let clues = self.suspects.iter().map(|&code| clue(self.codes[code].as_bytes(), mv.as_bytes()));
        clues.map(|(black, white)| json!({ "black": black, "white": white })).collect()
    }

    fn after(&self, mv: &str, way: &Value) -> Box<dyn Model> {
        let wanted = (number(&way["black"]) as u8, number(&way["white"]) as u8);
        let mut suspects = self.suspects.iter().map(|&code| &self.codes[code]);
        let secret = suspects.find(|code| clue(code.as_bytes(), mv.as_bytes()) == wanted).unwrap();
        let mut after = Self { secret: secret.clone(), ..self.clone() };
        assert!(after.play(mv));
        Box::new(after)
    }

    fn view(&self) -> Value {
        let mut view = json!({
            "guesses": self.guesses, "possible": self.suspects.len(), "cracked": self.pay.len(),
            "score": self.pay.iter().sum::<usize>(), "over": self.over,
        });
        if self.over {
            view["secret"] = self.secret.as_str().into();
        }
        view
    }
}

fn chance_in(event: &Value) -> Option<Value> {
    (kind(event) == "guessed").then(|| json!({ "black": event["black"], "white": event["white"] }))
}

fn follow(view: &mut Value, event: &Value) {
    match kind(event) {
        "guessed" => {
            let row = json!({ "code": event["code"], "black": event["black"], "white": event["white"] });
            view["guesses"].as_array_mut().unwrap().push(row);
            view["possible"] = event["possible"].clone();
        }
        "cracked" => {
            add(&mut view["cracked"], 1);
            add(&mut view["score"], number(&event["points"]));
        }
        "dealt" => {
            view["guesses"] = json!([]);
            view["possible"] = event["possible"].clone();
        }
        other => {
            assert_eq!(other, "over");
            view["secret"] = event["secret"].clone();
        }
    }
}
