//! The page of Codebreak.

fn main() {
    tinygames_web::run_page::<tinygames_core::Codebreak>();
}
