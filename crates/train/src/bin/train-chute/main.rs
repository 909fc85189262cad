//! Makes the weights of Chute's coach by self-play, and writes them over the ones that are built in.
//!
//! ```sh
//! cargo run --release --bin train-chute -- classic|wide|rush|shallow|shape-classic|shape-wide|lifespans [ROUNDS]
//! ```

mod adam;
mod learn;
mod lifespans;
mod model;
mod play;
mod starts;
mod tune;

use std::io;

use clap::{Parser, ValueEnum};
use tinygames_coach::games::chute::{
    network::Trained,
    prize::Prized,
    search::{Position, search},
};
use tinygames_core::chute::Deal;
use tinygames_train::{Output, table};

/// Learns the weights of Chute's coach.
#[derive(Parser)]
#[command(name = "train-chute")]
struct Arguments {
    /// What to learn
    subject: Subject,
    /// How long to train: a network's batches, or the shape's generations
    rounds: Option<u32>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    /// The network of the classic deal
    Classic,
    /// The network of the wide deal
    Wide,
    /// The network that plays Rush for prizes
    Rush,
    /// The network of the classic deal's wide and shallow wells
    Shallow,
    /// The classic deal's evaluation of wells that no network knows
    ShapeClassic,
    /// The same for the wide deal
    ShapeWide,
    /// How long the coach's runs last in each well
    Lifespans,
}

/// The runs behind each line of progress.
const TRIALS: u32 = 30;

fn network(which: Trained, batches: u32) -> Vec<u8> {
    let setting = which.setting();
    let report = |batch, network: &model::Model, prize| {
        let look =
            |position: &Position| search(&Prized::new(network, prize, setting, &position.grid), position, 0);
        let drops: u32 = (0..TRIALS).map(|seed| play::run(look, setting, seed)).sum();
        println!("batch {batch} of {batches}: {} drops a run", drops / TRIALS);
    };
    learn::learn(setting, which.prize(), batches as usize, report).to_bytes()
}

fn main() -> io::Result<()> {
    let Arguments { subject, rounds, output } = Arguments::parse();
    let shape = |deal| format!("{:?}\n", tune::tune(deal, rounds.unwrap_or(30))).into_bytes();
    let train = |which: Trained, batches| {
        output
            .write(&format!("weights/chute/{}.bin", which.name()), &network(which, rounds.unwrap_or(batches)))
    };
    let write_table =
        |name, bytes: Vec<u8>| output.write(&format!("src/games/chute/trained/{name}.txt"), &bytes);
    match subject {
        Subject::Classic => train(Trained::Classic, 40_000),
        Subject::Wide => train(Trained::Wide, 350_000),
        Subject::Rush => train(Trained::Rush, 1_000_000),
        Subject::Shallow => train(Trained::Shallow, 40_000),
        Subject::Lifespans => write_table("lifespans", table(&lifespans::measure_all())),
        Subject::ShapeClassic => write_table("shape-classic", shape(Deal::Classic)),
        Subject::ShapeWide => write_table("shape-wide", shape(Deal::Wide)),
    }
}
