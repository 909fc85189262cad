//! Learns the 2048 network of one board size, and writes its file.
//!
//! `cargo run --release --bin train-2048 -- SIZE`
//!
//! docs/coach/2048.md explains the method. The seeds are fixed.

mod learner;
mod pack;

use std::error::Error;

use clap::{Parser, value_parser};
use learner::{Learner, Model};
use tinygames_coach::games::twenty48::{field::Field, packed::Packed, plain::Plain, tight::Tight};
use tinygames_core::Seed;
use tinygames_train::{Output, Solved};

/// Learns the 2048 network of one board size.
#[derive(Parser)]
#[command(name = "train-2048")]
struct Arguments {
    /// The board's size, from 3 to 6
    #[arg(value_parser = value_parser!(u8).range(3..=6))]
    size: u8,
    /// How long to train, as a percentage of the run that makes the shipped weights
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u16).range(1..))]
    percent: u16,
    #[command(flatten)]
    output: Output,
}

/// For each phase, the millions of moves at which it ends and its rate of learning.
type Phases = &'static [(u64, f32)];

/// What differs from one board size to another.
struct Plan {
    /// High rates, which find the way to play.
    explore: Phases,
    /// Low rates, which take the noise out of the weights.
    settle: Phases,
    /// The entropy that the file may have, in bytes.
    bytes: f32,
    /// A lesson stops when its tiles add up to this.
    last_total: u64,
    /// Lessons start from positions met at each multiple of this total, so that late play gets its share.
    leg: u64,
    /// A roomy board is seldom lost under the real deal. Most of its lessons deal every rank up to one of
    /// these, equally often, and each such deal has a bias of its own.
    harsh_deals: &'static [u8],
}

const TIGHT: Plan = Plan {
    explore: &[(10, 0.6), (50, 0.5)],
    settle: &[(40, 0.2)],
    bytes: 190_000.0,
    last_total: 2048,
    leg: 256,
    harsh_deals: &[],
};

const CLASSIC: Plan = Plan {
    explore: &[(5, 6.0), (20, 6.0), (60, 6.0), (150, 5.0), (300, 5.0), (500, 4.0), (700, 3.0)],
    settle: &[(80, 0.5)],
    bytes: 620_000.0,
    last_total: 33_280,
    leg: 4096,
    harsh_deals: &[],
};

const fn roomy(harsh_deals: &'static [u8]) -> Plan {
    Plan {
        explore: &[(5, 6.0)],
        settle: &[(10, 1.5)],
        bytes: 4_500.0,
        last_total: 1 << 18,
        leg: 1 << 18,
        harsh_deals,
    }
}

fn train<F: Field>(plan: &Plan, arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let teacher = (F::SIZE == 3).then(Solved::solve);
    teacher.iter().for_each(|solved| println!("perfect play scores {:.2}", solved.mean_score()));
    let run = |model, phases: Phases, seed| {
        let mut learner = Learner::<F>::new(plan, teacher.as_ref(), model, seed);
        for &(millions, rate) in phases {
            learner.phase(millions * 1_000_000 * u64::from(arguments.percent) / 100, rate);
        }
        learner.finish()
    };
    let (model, _) = run(Model::blank::<F>(plan), plan.explore, Seed::new(2048)?);
    let (model, importance) = run(model, plan.settle, Seed::new(4096)?);
    let bytes = pack::pack::<F>(&model, &importance, plan.bytes);
    Ok(arguments.output.write(&format!("weights/2048/{}.bin", F::SIZE), &bytes)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    match arguments.size {
        3 => train::<Tight>(&TIGHT, &arguments),
        4 => train::<Packed>(&CLASSIC, &arguments),
        5 => train::<Plain<5>>(&roomy(&[3, 4, 5]), &arguments),
        _ => train::<Plain<6>>(&roomy(&[5, 6, 7]), &arguments),
    }
}
