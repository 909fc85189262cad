//! The page of Chute.

fn main() {
    tinygames_web::run_page::<tinygames_core::Chute>();
}
