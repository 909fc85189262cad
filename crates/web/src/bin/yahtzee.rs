//! The page of Yahtzee.

fn main() {
    tinygames_web::run::<tinygames_core::Yahtzee>();
}
