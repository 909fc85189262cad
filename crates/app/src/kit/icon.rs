//! Drawings in a box of 24 by 24.

use maud::{Markup, html};

pub fn drawing(path: &str) -> Markup {
    html! { svg.glyph viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const LEFT: &str = "M15 5l-7 7 7 7";
pub const RIGHT: &str = "m9 5 7 7-7 7";
pub const DOWN: &str = "m7 10 5 5 5-5";
pub const UNDO: &str = "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4";
pub const HINT: &str = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4";
pub const MENU: &str = "M4 7h16M4 12h16M4 17h16";
pub const STEP_BACK: &str = "M6 5v14M18 5l-8 7 8 7z";
pub const STEP: &str = "M18 5v14M6 5l8 7-8 7z";
pub const ONWARD: &str = "M4 12h15m-6-7 7 7-7 7";
pub const ERASE: &str = "M9 5h11v14H9l-6-7zm3 4 5 6m0-6-5 6";
pub const PLAY: &str = "M7 4l13 8-13 8z";
pub const PAUSE: &str = "M8 5v14m8-14v14";
pub const FLAG: &str = "M6 21V4h12l-3 4 3 4H6";
pub const DONE: &str = "m5 13 5 5 9-11";
pub const GAMES: &str = "M4 4h7v7H4zm9 0h7v7h-7zM4 13h7v7H4zm12.5 0v7M13 16.5h7";
pub const CHART: &str = "M4 4v16h16M9 16v-4m4 4V8m4 8v-6";
pub const SHARE: &str = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";
pub const DELETE: &str = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13";
pub const LEARN: &str = "m2 9 10-5 10 5-10 5zm4 2.5V16c3 3 9 3 12 0v-4.5M22 9v6";
pub const STAR: &str = "m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z";
pub const AGAIN: &str = "M4 4v5h5M4.5 9A8 8 0 1 1 4 13";
pub const FRIENDS: &str = "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7m-6.5 9c0-8 13-8 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4m2 3.8c2 .8 3.5 2.7 3.5 5.5";
pub const PAD: &str = "M4 4h16v16H4zm0 5h16M10 4v16m5-16v16";
pub const UP: &str = "m7 14 5-5 5 5";
pub const PERSON: &str = "M12 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7m-7 9c0-8 14-8 14 0";
