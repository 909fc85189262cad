//! Learns what positions are worth to people, from the games of the methods, and writes that over what is built in.
//!
//! `cargo run --release --bin train-methods -- 2048|chute`
//!
//! docs/coach/methods.md explains how. The seeds are fixed.

mod chute;
mod curves;
mod fast_game;
mod forecasts;
mod regression;
mod twenty48;

use std::{fmt::Debug, io};

use clap::{Parser, ValueEnum};

/// Learns a person's chance of lasting, and what their losses say of their level.
#[derive(Parser)]
#[command(name = "train-methods")]
struct Arguments {
    /// The game to learn
    game: Game,
    /// Fit the curves and the forecasts to the networks that ship, and learn no new ones
    #[arg(long)]
    fit_only: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    #[value(name = "2048")]
    Twenty48,
    Chute,
}

fn ship_table(module: &str, name: &str, rows: &[impl Debug]) -> io::Result<()> {
    tinygames_train::ship(&format!("src/games/{module}/trained/{name}.txt"), &tinygames_train::table(rows))
}

fn main() -> io::Result<()> {
    let Arguments { game, fit_only } = Arguments::parse();
    let (module, (curves, forecasts)) = match game {
        Game::Twenty48 => ("twenty48", twenty48::train(fit_only)?),
        Game::Chute => ("chute", chute::fit()),
    };
    ship_table(module, "curves", &curves)?;
    ship_table(module, "forecasts", &forecasts)
}
