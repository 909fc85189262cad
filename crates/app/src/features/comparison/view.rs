//! The dialog that sets the seats' reviews side by side.

use maud::{Markup, html};
use tinygames_core::Game;
use tinygames_text::{page, shared, together};
use tinygames_ui::Screen;

use super::{Comparison, Msg};
use crate::kit::{Context, Controls, Draw, Parts, sheet, widgets};

impl<S: Screen, P> Draw<P> for Comparison<S> {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = controls.dialog("comparison", self.roster.verdict(), body(self, controls));
    }
}

fn body<S: Screen>(comparison: &Comparison<S>, controls: &Controls<Msg>) -> Markup {
    let Comparison { table, roster, reports, request, .. } = comparison;
    let progress = request.as_ref().filter(|request| request.is_waiting()).map(|request| {
        (100 * reports.len() + usize::from(request.progress().unwrap_or(0))) / table.seats().len()
    });
    // Luck is compared only where it is known exactly.
    let merits =
        Vec::from_iter(reports.iter().map(|report| (report.accuracy, report.exact.then_some(report.luck))));
    html! {
        div #findings role="status" {
            @match request {
                Some(request) if request.has_failed() => { p { (page::coach_not_loaded()) } (request.retry_button(controls, Msg::Retry)) }
                Some(_) => p { (page::coach_is_reviewing()) },
                None if !table.is_over() => p { (together::no_verdict_yet()) },
                None => p { (roster.findings(&merits)) },
            }
        }
        progress max="100" value=(progress.unwrap_or(100)) aria-label=(page::progress()) hidden[progress.is_none()] {}
        @if table.is_duel() && table.is_over() { (parting(comparison, controls)) }
        ol.reviews hidden[!table.is_over()] {
            @for place in roster.ranking() {
                @let seat = &roster.standings.seats[place];
                li.winner[roster.standings.winners.contains(&place)] {
                    h3 { bdi { (roster.names[place]) } }
                    p { b.points { (seat.score) } (widgets::mark(seat)) }
                    div {
                        @if let Some(report) = reports.get(place) {
                            p { b { (report.verdict) } }
                            p.quiet { (report.fortune) }
                        }
                    }
                    (controls.button(shared::review(), Msg::Review(place)).named(together::review_of(roster.names[place].clone())))
                }
            }
        }
        @if comparison.can_play_on() { div.actions { (controls.button(together::play_on_here(), Msg::PlayOn).primary()) } }
        @if S::Game::TAKES_TURNS && (comparison.is_shared || !table.is_over()) { (sheet::of_table::<S>(table, roster, &[])) }
    }
}

fn parting<S: Screen>(
    Comparison { parting, roster, .. }: &Comparison<S>,
    controls: &Controls<Msg>,
) -> Markup {
    let Some(parting) = parting else { return html! { p #parting { (together::never_parted()) } } };
    html! {
        div #parting {
            p { (together::parted(parting.position + 1)) @if let Some((_, None)) = parting.moves { " " (together::moves_alike()) } }
            @if let Some((names, better)) = &parting.moves {
                @for (place, name) in names.iter().enumerate() {
                    p { (together::did(roster.names[place].clone(), name.clone())) @if *better == Some(place) { " " b { (together::better_move()) } } }
                }
            }
            (controls.button(together::show_parting(), Msg::Parting))
        }
    }
}
