//! The module of the page of 2048.

tinygames_web::pages!(tinygames_core::Twenty48);
