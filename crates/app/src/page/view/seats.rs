//! A game with others, in play: the standings, the score sheet, what is waited for, and the result.

use maud::{Markup, html};
use tinygames_core::{Game, table::Table};
use tinygames_text::{Message, Roster, Worded, page, shared, together};
use tinygames_ui::Screen;

use super::bars::score;
use crate::{
    library::protocol::LibraryTask,
    page::{
        app::App,
        command::{Command, DialogKind, Play, Together},
        seating::Seating,
        turns::Stage,
    },
    panel::{Controls, icon},
    seats::scores,
};

/// With more seats than this, only the score sheet has room for their chances.
const MOST_WITH_CHANCES: usize = 2;

/// What stands in the header, after the way to the hub.
pub fn header<G: Worded>(seating: &Seating<G>, controls: &Controls<Command>) -> Markup {
    let (roster, table, chances) = (seating.roster(), &seating.table, seating.chances());
    if !table.is_duel() {
        return html! {
            div #name { h1 #title { (G::title()) } }
            div #seats role="group" aria-label=(together::standings()) {
                @for (place, seat) in roster.standings.seats.iter().enumerate() {
                    div.assisted[seat.assisted].shown[place == seating.on_board] aria-current=[(place == seating.on_board && !table.is_over()).then_some("true")] {
                        bdi { (roster.short_name(place)) } " " b { (seat.score) }
                        @if let Some(chance) = chances.get(place).filter(|_| chances.len() <= MOST_WITH_CHANCES) {
                            " " small title=(together::chance_to_win()) { span.unseen { (together::chance_to_win()) " " } (chance) }
                        }
                    }
                }
                (controls.button(together::score_sheet(), Command::Show(DialogKind::ScoreSheet)).icon(icon::DOWN))
            }
        };
    }
    let (own, rival) = (seating.seat(), Table::<G>::RIVAL);
    let label = if own.assisted { page::score(true) } else { together::you() };
    html! {
        div #name {
            h1 #title { (G::title()) }
            div #mode { @if table.awaits_rival() { (together::duel()) } @else { (together::to_beat(roster.standings.seats[rival].score)) } }
            @if let Some(chance) = chances.first() { div #chance { span { (together::chance_to_win()) } " " b { (chance) } } }
        }
        dl #scores .duel {
            (score("score", label, own.assisted.then(page::help_warning), own.assisted, own.history.game().score()))
            (score("rival", roster.short_name(rival), Some(together::at_this_point(roster.names[rival].clone())), false, seating.shown(rival).0))
        }
    }
}

/// The whole sheet, with a column for each seat. The seat that is `current` is picked out.
pub fn score_sheet<S: Screen>(
    table: &Table<S::Game>,
    roster: &Roster,
    current: Option<usize>,
    chances: &[Message],
) -> Markup {
    let columns: Vec<_> = table.seats().iter().map(|seat| S::score_sheet(&seat.history.view())).collect();
    html! {
        table.score-sheet aria-label=(together::score_sheet()) {
            thead { tr { td {} @for place in 0..columns.len() { th.current[current == Some(place)] scope="col" { bdi { (roster.short_name(place)) } } } } }
            tbody {
                @for (row, (label, _)) in columns[0].iter().enumerate() {
                    tr {
                        th scope="row" { (label) }
                        @for (place, column) in columns.iter().enumerate() {
                            td.current[current == Some(place)] { @if let Some(points) = column[row].1 { (points) } }
                        }
                    }
                }
            }
            @if !chances.is_empty() {
                tfoot { tr { th scope="row" { (together::chance_to_win()) } @for chance in chances { td { (chance) } } } }
            }
        }
    }
}

/// The sheet of the player's own table, if they are at one.
pub fn own_score_sheet<S: Screen>(app: &App<S>) -> Markup {
    html! {
        @if let Some(seating) = app.game.seating.as_ref().filter(|seating| !seating.table.is_duel()) {
            (score_sheet::<S>(&seating.table, &seating.roster(), Some(seating.on_board).filter(|_| !seating.table.is_over()), &seating.chances()))
        }
    }
}

pub fn skip<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    let button = |label| controls.button(label, Command::Together(Together::Skip)).with("id", "skip");
    html! {
        @match app.waiting().filter(|_| app.can_skip()) {
            Some(wait) if wait.stage == Stage::Stalled => (button(together::try_again())),
            Some(_) => (button(together::skip()).named(together::skip_in_full())),
            None => {}
        }
    }
}

pub fn result<G: Game>(seating: &Seating<G>, controls: &Controls<Command>) -> Markup {
    let roster = seating.roster();
    let is_with_a_friend = roster.standings.is_with_a_friend();
    let share = |label| controls.button(label, Command::StoredGames(LibraryTask::Share));
    let again = |label| controls.button(label, Command::Play(Play::Again));
    html! {
        section #result tabindex="-1" aria-labelledby="verdict" {
            h2 #verdict { (roster.verdict()) }
            div #summary { (scores(&roster)) }
            div.actions {
                (if is_with_a_friend { share(together::send_back()) } else { again(together::rematch()) }.primary())
                (controls.button(shared::review(), Command::Review))
                (if is_with_a_friend { again(page::new_game()) } else { share(shared::share()) })
            }
        }
    }
}
