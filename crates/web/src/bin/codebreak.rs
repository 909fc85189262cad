//! The page of Codebreak.

fn main() {
    tinygames_web::run::<tinygames_core::Codebreak>();
}
