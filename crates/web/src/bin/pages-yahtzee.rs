//! The module of the page of Yahtzee.

tinygames_web::pages!(tinygames_core::Yahtzee);
