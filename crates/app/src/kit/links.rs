//! Where a link to a game leads.

use tinygames_saves::link::Link;
use tinygames_text::{Message, your_games};

use super::{
    route::{NewGame, Route},
    site::Site,
    words::title,
};

/// On a link's own page nothing is loaded, so a game that could not be saved is not lost.
pub fn go(link: Link, site: &Site) -> Result<Route, Message> {
    if site.is_page_of(&link.game) {
        Ok(Route::Play(NewGame::Address(link.rest)))
    } else if link.fits_an_address() {
        Ok(Route::Leave(link.address(&site.address)))
    } else {
        Err(your_games::paste_on_its_page(title(&link.game)))
    }
}
