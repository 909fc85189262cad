//! The coach of Yahtzee.

fn main() {
    tinygames_worker::run::<tinygames_core::Yahtzee>();
}
