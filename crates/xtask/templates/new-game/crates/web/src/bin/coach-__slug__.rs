//! The coach of __Title__.

fn main() {
    tinygames_web::run_coach::<tinygames_core::__Type__>();
}
