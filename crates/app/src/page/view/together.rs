//! The dialogs of playing together: choosing the players, and comparing them.

use maud::{Markup, html};
use tinygames_core::{
    Game,
    table::{Level, SEATS},
};
use tinygames_text::{Decimal, Worded, page, review, shared, together};
use tinygames_ui::{Screen, entry::Entered};

use super::{dialogs, seats};
use crate::{
    page::{
        command::{Command, DialogKind, Together},
        comparison::Comparison,
        together::TableForm,
    },
    panel::{Controls, icon},
};

pub fn choices<G: Entered>(form: &TableForm<G>, controls: &Controls<Command>) -> Markup {
    html! {
        @if G::TAKES_TURNS { (table(form, controls)) }
        h3 { (together::duel_the_computer()) }
        p.quiet { (together::duel_note()) }
        div.choices.levels {
            @for level in Level::ALL {
                (controls.button(together::level(level.name()), Command::Together(Together::Duel(level))).note(together::level_note(level.name())))
            }
        }
        h3 { (together::duel_a_friend()) }
        p.quiet { (together::duel_a_friend_note()) }
        @if G::secret_slots(form.options).is_some() {
            div.choices { (controls.button(together::set_a_code(), Command::Show(DialogKind::Secret)).note(together::set_a_code_note())) }
        }
    }
}

fn table<G: Worded>(form: &TableForm<G>, controls: &Controls<Command>) -> Markup {
    let option = |label, value: &str, is_chosen, command| {
        controls.option(label, value, is_chosen, Command::Together(command))
    };
    let count = form.seats.len();
    html! {
        form data-do=(controls.on(Command::Together(Together::Start))) {
            fieldset {
                legend { (together::at_one_table()) }
                @for (place, (typed, chosen)) in form.seats.iter().enumerate() {
                    div.seat {
                        input aria-label=(together::seat_name(place + 1)) dir="auto" autocomplete="off" autocapitalize="words"
                            disabled[chosen.is_some()] value=(if chosen.is_some() { "" } else { typed })
                            placeholder=(chosen.map_or_else(|| together::player(place + 1), |_| together::any_computer()))
                            data-do=(controls.on(Command::Together(Together::Name(place, String::new()))));
                        select aria-label=(together::seat_kind(place + 1)) {
                            (option(together::person(), "person", chosen.is_none(), Together::Level(place, None)))
                            optgroup label=(together::any_computer()) {
                                @for level in Level::ALL {
                                    (option(together::level(level.name()), level.name(), *chosen == Some(level), Together::Level(place, Some(level))))
                                }
                            }
                        }
                        @if count > *SEATS.start() {
                            (controls.button(together::remove_seat(place + 1), Command::Together(Together::RemoveSeat(place))).icon(icon::CLOSE).once(true))
                        }
                    }
                }
                (controls.button(together::add_seat(), Command::Together(Together::AddSeat)).with("id", "add-seat").state("aria-disabled", count == *SEATS.end()))
                (dialogs::options(form.options, |_| true, |place, value| Command::Together(Together::Option(place, value)), controls))
                label {
                    (together::dice())
                    select #dice {
                        (option(together::our_dice(), "ours", !form.has_real_dice, Together::RealDice(false)))
                        (option(together::real_dice(), "real", form.has_real_dice, Together::RealDice(true)))
                    }
                }
            }
            p #new-error role="alert" { (form.fault) }
            button.primary { (page::start()) }
        }
    }
}

pub fn comparison<S: Screen>(comparison: &Comparison<S::Game>, controls: &Controls<Command>) -> Markup {
    let Comparison { table, roster, reports, .. } = comparison;
    html! {
        div #findings role="status" {
            @match comparison.progress() {
                _ if comparison.has_failed => p { (page::coach_not_loaded()) },
                Some(_) => p { (page::coach_is_reviewing()) },
                None => p { (comparison.findings()) },
            }
        }
        progress max="100" value=(comparison.progress().unwrap_or(100)) aria-label=(page::progress())
            hidden[comparison.progress().is_none() || comparison.has_failed] {}
        ol.reviews {
            @for place in roster.ranking() {
                @let seat = &roster.standings.seats[place];
                li.winner[roster.standings.winners.contains(&place)] {
                    h3 { bdi { (roster.names[place]) } }
                    p { b.points { (seat.score) } @if seat.assisted { " " small { (together::assisted()) } } }
                    div {
                        @if let Some(report) = reports.get(place) {
                            @if let Some(accuracy) = report.accuracy {
                                p { b { (shared::percent(Decimal::new(accuracy, 0))) } " " (review::accuracy(report.exact)) }
                            }
                            p { (report.verdict) }
                            p.quiet { (report.fortune) }
                        }
                    }
                    (controls.button(shared::review(), Command::Together(Together::ReviewSeat(place))).named(together::review_of(roster.names[place].clone())))
                }
            }
        }
        @if comparison.can_play_on() {
            div.actions { (controls.button(together::play_on_here(), Command::Together(Together::PlayOn)).primary()) }
        }
        @if comparison.shared.is_some() && S::Game::TAKES_TURNS { (seats::score_sheet::<S>(table, roster, None, &[])) }
    }
}
