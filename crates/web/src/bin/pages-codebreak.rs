//! The module of the page of Codebreak.

tinygames_web::pages!(tinygames_core::Codebreak);
