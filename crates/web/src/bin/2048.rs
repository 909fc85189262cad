//! The page of 2048.

fn main() {
    tinygames_web::run::<tinygames_core::Twenty48>();
}
