//! The coach of Codebreak.

fn main() {
    tinygames_worker::run::<tinygames_core::Codebreak>();
}
