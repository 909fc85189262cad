//! The page of Chute.

fn main() {
    tinygames_web::run::<tinygames_core::Chute>();
}
