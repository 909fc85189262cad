//! The coach of Yahtzee.

fn main() {
    tinygames_web::run_coach::<tinygames_core::Yahtzee>();
}
