//! The page of __Title__.

fn main() {
    tinygames_web::run_page::<tinygames_core::__Type__>();
}
