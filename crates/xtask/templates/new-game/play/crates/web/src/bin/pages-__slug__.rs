//! The module of the page of __Title__.

tinygames_web::pages!(tinygames_core::__Type__);
