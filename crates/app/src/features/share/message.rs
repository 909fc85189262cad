//! What Share sends of a game: its result in words, and the fullest link that a chat will take.

use serde::Serialize;
use tinygames_core::table::{Name, Standings};
use tinygames_saves::{
    Save,
    link::{LONGEST_IN_CHAT, Link},
};
use tinygames_text::Roster;

use super::words;
use crate::kit::Site;

/// What `window.tinygames.share()` gives.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Shared {
    /// How the game went, with no link.
    pub text: String,
    /// It is empty for a game that has no link short enough.
    pub url: String,
}

pub fn of(save: &Save, name: Name, site: &Site) -> Shared {
    let links = fullest(save, name.clone())
        .chain(Link::challenge(save, name.clone()))
        .chain(Link::replay(save, false));
    let text = match standings(save, name) {
        Some(standings) => words::shared_standings(save, &Roster::shared(standings)),
        None => words::shared_result(save),
    };
    Shared { text, url: links.filter_map(|link| for_a_chat(&link, site)).next().unwrap_or_default() }
}

/// Its URL, unless that is too long.
pub fn for_a_chat(link: &Link, site: &Site) -> Option<String> {
    Some(link.address(&site.address)).filter(|url| url.len() <= LONGEST_IN_CHAT)
}

/// The standings of its seats. A duel's would give the rival's game away, so they wait for its end.
pub fn standings(save: &Save, name: Name) -> Option<Standings> {
    let mut standings = save.standings().filter(|standings| !standings.is_duel || save.over)?;
    if standings.is_duel {
        standings.seats[0].player.name = name;
    }
    Some(standings)
}

/// The links that hold every move and the players' names, the fullest first.
pub fn fullest(save: &Save, name: Name) -> impl Iterator<Item = Link> {
    let of_seats = standings(save, name.clone()).and_then(|_| Link::table(save, Some(name.clone())));
    of_seats.into_iter().chain(Link::result(save, name))
}
