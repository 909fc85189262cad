//! The coach of 2048.

fn main() {
    tinygames_worker::run::<tinygames_core::Twenty48>();
}
