//! The page of 2048.

fn main() {
    tinygames_web::run_page::<tinygames_core::Twenty48>();
}
