//! Codebreak: find a hidden row of colours from the clues that guesses earn.

mod chance;
mod code;
mod impossible;
mod position;
mod state;

use crate::{
    Ending, FigureKind, Game, Options, Preset, Seed, Summary, Tally,
    milestone::{Milestone, Test},
    options::{Allowed, Spec},
};
pub use code::{Clue, Code, Guess};
pub use impossible::Impossible;
pub use position::Position;
pub use state::{Codebreak, Event, Illegal, View, possible};

const THREE_CODES: &[(&str, &str)] = &[("codes", "3")];

impl Game for Codebreak {
    const SLUG: &str = "codebreak";
    const TITLE: &str = "Codebreak";
    const OPTIONS: &[Spec] = &[
        Spec {
            name: "pegs",
            allowed: Allowed::Range(Code::SHORTEST as u32, Code::LONGEST as u32),
            default: 4,
        },
        Spec { name: "colours", allowed: Allowed::Range(4, Code::MOST_COLOURS as u32), default: 6 },
        Spec { name: "tries", allowed: Allowed::Range(6, 12), default: 10 },
        Spec { name: "codes", allowed: Allowed::Range(0, 99), default: 0 },
    ];
    const PRESETS: &[Preset] = &[
        Preset { key: "classic", options: &[] },
        Preset { key: "one-code", options: &[("codes", "1")] },
        Preset { key: "three-codes", options: THREE_CODES },
        Preset { key: "expert", options: &[("pegs", "5"), ("colours", "8"), ("tries", "12")] },
    ];
    const DAILY: &[(&str, &str)] = THREE_CODES;
    const FIGURE: FigureKind = FigureKind::Mean;
    const LUCK_IGNORES: &[&str] = &["tries", "codes"];

    const MILESTONES: &[Milestone<Self>] = &[
        Milestone::new("codes", 1, Test::Count),
        Milestone::new("codes", 5, Test::Count),
        Milestone::new("codes", 20, Test::Count),
        Milestone::new("guesses", 5, Test::Game(Self::has_cracked_within)),
        Milestone::new("guesses", 4, Test::Game(Self::has_cracked_within)),
        Milestone::new("guesses", 3, Test::Game(Self::has_cracked_within)),
    ];

    type Move = Code;
    type Illegal = Illegal;
    type Event = Event;
    type View = View;
    type Position = Position;
    type Chance = Clue;
    type Impossible = Impossible;

    fn new(options: Options<Self>, seed: Seed) -> Self {
        let secret = Self::deal(&options, seed, 0);
        Self {
            options,
            seed,
            secret,
            guesses: Vec::new(),
            cracked: 0,
            spent: 0,
            quickest: None,
            score: 0,
            ending: None,
        }
    }

    fn apply(&mut self, code: Code) -> Result<Vec<Event>, Illegal> {
        self.guess(code, Self::count_possible)
    }

    fn apply_quietly(&mut self, code: Code) -> Result<(), Illegal> {
        self.guess(code, |_| 0).map(drop)
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.ending = Some(ending);
        Event::Over { ending, secret: self.secret }
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn moves(&self) -> Vec<Code> {
        self.options.all_codes().collect()
    }

    fn view(&self) -> View {
        let Self { options, cracked, score, ending, .. } = *self;
        let (guesses, possible, over) = (self.guesses.clone(), self.count_possible(), self.is_over());
        View { options, guesses, possible, cracked, score, over, ending, secret: over.then_some(self.secret) }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn round(&self) -> Option<usize> {
        Some(self.cracked as usize)
    }

    fn summary(&self) -> Summary {
        Summary {
            tally: Tally { amount: self.spent.into(), out_of: self.cracked.into() },
            count: self.cracked.into(),
        }
    }

    fn move_bits(options: &Options<Self>) -> u32 {
        3 * options.pegs() as u32
    }

    fn pack(_: &Options<Self>, code: Code) -> u16 {
        code.pegs().iter().fold(0, |number, &colour| number * 8 + u16::from(colour - 1))
    }

    fn unpack(options: &Options<Self>, number: u16) -> Option<Code> {
        let last = options.pegs() - 1;
        Some(Code::from_fn(options.pegs(), |place| 1 + (number >> (3 * (last - place))) as u8 % 8))
    }
}
