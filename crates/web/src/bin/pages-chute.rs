//! The module of the page of Chute.

tinygames_web::pages!(tinygames_core::Chute);
