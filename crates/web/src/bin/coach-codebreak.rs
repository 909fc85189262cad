//! The coach of Codebreak.

fn main() {
    tinygames_web::run_coach::<tinygames_core::Codebreak>();
}
