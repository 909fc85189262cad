//! Works out Codebreak's opening book, and writes its file.
//!
//! `cargo run --release --bin train-codebreak`

use std::io;

use clap::Parser;
use tinygames_coach::games::codebreak::book_line;
use tinygames_train::Output;

/// Works out Codebreak's opening book.
#[derive(Parser)]
#[command(name = "train-codebreak")]
struct Arguments {
    #[command(flatten)]
    output: Output,
}

fn main() -> io::Result<()> {
    let Arguments { output } = Arguments::parse();
    let lines = String::from_iter((6..=12).map(book_line));
    output.write("src/games/codebreak/trained/openings.txt", format!("[\n{lines}]\n").as_bytes())
}
