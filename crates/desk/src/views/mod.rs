//! The dialog's views. Each builds its elements from the state, and changes nothing.

mod chart;
mod daily;
mod data;
mod games;
mod share;
mod statistics;

use web_sys::HtmlElement;

use crate::{
    html, site,
    state::{Desk, View},
};

pub fn draw(desk: &Desk, view: &HtmlElement) {
    let entries = desk.library.games.of_game(&desk.place.game);
    match desk.view {
        View::Games => games::draw(desk, &entries, view),
        View::Daily => daily::draw(desk, &entries, view),
        View::Statistics => statistics::draw(desk, &entries, view),
        View::Data => data::draw(desk, view),
        View::Share => return share::draw(desk, view),
    }
    if site::keeps_pages_apart()
        && (desk.view == View::Data || site::own_game().as_ref() != Some(&desk.place.game))
    {
        let note =
            "From disk, Firefox keeps each page's games apart. A game's own are in the menu of its page.";
        html::add(view, "p.quiet", note);
    }
}

/// Says why a view has nothing to show.
fn empty(view: &HtmlElement, heading: &str, text: &str) {
    let empty = html::add(view, "div.empty", "");
    html::add(&empty, "h3", heading);
    html::add(&empty, "p.quiet", text);
}
