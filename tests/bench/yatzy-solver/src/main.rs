//! Prints the milliseconds that `yatzy-solver` takes to solve the American rules.

use std::{hint::black_box, time::Instant};

use yatzy_solver::{Solver, Variant};

fn main() {
    let rules = Variant::american();
    let began = Instant::now();
    black_box(Solver::build(&rules));
    println!("{}", began.elapsed().as_secs_f64() * 1000.0);
}
