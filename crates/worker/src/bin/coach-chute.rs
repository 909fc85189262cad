//! The coach of Chute.

fn main() {
    tinygames_worker::run::<tinygames_core::Chute>();
}
