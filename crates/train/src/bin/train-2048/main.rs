//! Learns the 2048 network of one board size, and writes its file.
//!
//! `cargo run --release --bin train-2048 -- SIZE`
//!
//! docs/coach/2048.md explains the method. The seeds are fixed.

mod amend;
mod learner;
mod pack;
mod plan;

use std::error::Error;

use clap::{Parser, value_parser};
use learner::{Learner, Model};
use plan::{CLASSIC, Epochs, Plan, SMALL, roomy};
use tinygames_coach::games::twenty48::{
    big_board::BigBoard, board3::Board3, board4::Board4, fast_board::FastBoard,
};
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

fn train<F: FastBoard>(plan: &Plan, arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let teacher = (F::SIZE == 3).then(Solved::solve);
    teacher.iter().for_each(|solved| println!("perfect play scores {:.2}", solved.mean_score()));
    let run = |model, epochs: Epochs, seed| {
        let mut learner = Learner::<F>::new(plan, teacher.as_ref(), model, seed);
        for &(millions, rate) in epochs {
            learner.epoch(millions * 1_000_000 * u64::from(arguments.percent) / 100, rate);
        }
        learner.finish()
    };
    let (model, _) = run(Model::blank::<F>(plan), plan.explore, Seed::new(2048)?);
    let (model, importance) = run(model, plan.settle, Seed::new(4096)?);
    let mut bytes = pack::pack::<F>(&model, &importance, plan.bytes);
    bytes.extend(teacher.iter().flat_map(|solved| amend::amendments(&bytes, solved)).collect::<Vec<_>>());
    Ok(arguments.output.write(&format!("weights/2048/{}.bin", F::SIZE), &bytes)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    match arguments.size {
        3 => train::<Board3>(&SMALL, &arguments),
        4 => train::<Board4>(&CLASSIC, &arguments),
        5 => train::<BigBoard<5>>(&roomy(&[3, 4, 5]), &arguments),
        _ => train::<BigBoard<6>>(&roomy(&[5, 6, 7]), &arguments),
    }
}
