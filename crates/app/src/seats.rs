//! A table's scores, as a game's page and the library both list them.

use maud::{Markup, html};
use tinygames_core::table::Standing;
use tinygames_text::{Roster, together};

/// Every name with its score, the highest first.
pub fn scores(roster: &Roster) -> Markup {
    html! {
        ol.final-scores {
            @for place in roster.ranking() {
                @let Standing { score, assisted, .. } = roster.standings.seats[place];
                li { bdi { (roster.names[place]) } " " b { (score) } @if assisted { " " small { (together::assisted()) } } }
            }
        }
    }
}
