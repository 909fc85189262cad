//! Fits the curves that give a casual player's chance of lasting, and writes them over those that are built in.
//!
//! `cargo run --release --bin fit-casual -- 2048|chute`
//!
//! docs/coach/casual.md explains the method. The seeds are fixed.

mod chute;
mod regression;
mod trials;
mod twenty48;

use std::io;

use clap::{Parser, ValueEnum};
use tinygames_train::Output;

/// Fits a casual player's chance of lasting.
#[derive(Parser)]
#[command(name = "fit-casual")]
struct Arguments {
    /// The game whose curves to fit
    game: Game,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    #[value(name = "2048")]
    Twenty48,
    Chute,
}

fn main() -> io::Result<()> {
    let Arguments { game, output } = Arguments::parse();
    let (module, curves) = match game {
        Game::Twenty48 => ("twenty48", twenty48::curves()),
        Game::Chute => ("chute", chute::curves()),
    };
    let rows: Vec<_> = curves.iter().map(|curve| format!("    {curve:.3?},\n")).collect();
    output.write(
        &format!("src/games/{module}/trained/casual.txt"),
        format!("[\n{}]\n", rows.concat()).as_bytes(),
    )
}
