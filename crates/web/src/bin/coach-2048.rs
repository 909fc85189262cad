//! The coach of 2048.

fn main() {
    tinygames_web::run_coach::<tinygames_core::Twenty48>();
}
