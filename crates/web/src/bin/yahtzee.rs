//! The page of Yahtzee.

fn main() {
    tinygames_web::run_page::<tinygames_core::Yahtzee>();
}
