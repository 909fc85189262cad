//! The coach of Chute.

fn main() {
    tinygames_web::run_coach::<tinygames_core::Chute>();
}
