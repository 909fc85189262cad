//! Makes the weights of Chute's coach by self-play, and writes them over the ones that are built in.
//!
//! ```sh
//! cargo run --release -p tinygames-coach --example chute_train -- classic|wide|shape [ROUNDS]
//! ```

mod adam;
mod dice;
mod learn;
mod play;
mod starts;
mod tune;

use std::{env, error::Error, fs, path::Path};

use tinygames_coach::games::chute::network::Network;
use tinygames_core::chute::Deal;

const USAGE: &str = "expected classic, wide or shape, and then perhaps a number of rounds";
/// The runs behind each line of progress.
const TRIALS: u32 = 10;

fn network(deal: Deal, batches: u32) -> Vec<u8> {
    let setting = Network::setting(deal);
    let report = |batch, network: &Network| {
        let drops: u32 = (0..TRIALS).map(|seed| play::run(network, setting, seed)).sum();
        println!("batch {batch} of {batches}: {} drops a run", drops / TRIALS);
    };
    learn::learn(setting, batches as usize, report).to_bytes()
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let what = arguments.next().ok_or(USAGE)?;
    let rounds = arguments.next().map(|text| text.parse::<u32>()).transpose().map_err(|_| USAGE)?;
    let (file, bytes) = match what.as_str() {
        "classic" => ("weights/chute/classic.bin", network(Deal::Classic, rounds.unwrap_or(40_000))),
        "wide" => ("weights/chute/wide.bin", network(Deal::Wide, rounds.unwrap_or(120_000))),
        "shape" => (
            "src/games/chute/trained/shape.txt",
            format!("{:?}\n", tune::tune(rounds.unwrap_or(12))).into_bytes(),
        ),
        _ => return Err(USAGE.into()),
    };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    fs::write(&path, bytes)?;
    println!("wrote {}", path.display());
    Ok(())
}
