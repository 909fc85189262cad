//! The choice of players.

use maud::{Markup, html};
use tinygames_core::table::Level;
use tinygames_text::{pad, page, together};
use tinygames_ui::Screen;

use super::{Msg, SeatsForm};
use crate::kit::{Context, Controls, Draw, LONGEST_FIELD, Parts, Seats, icon, widgets};

impl<S: Screen, P> Draw<P> for SeatsForm<S> {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        let title = match self.kind {
            Seats::Pad => pad::title(),
            Seats::OneDevice => together::one_device(),
            Seats::ByLink => together::by_link(),
        };
        parts.dialog = controls.dialog("together", title, table(self, controls));
    }
}

fn table<S: Screen>(form: &SeatsForm<S>, controls: &Controls<Msg>) -> Markup {
    let count = form.seats.len();
    html! {
        form data-do=(controls.on(Msg::Start)) {
            fieldset {
                legend.unseen { (together::players()) }
                @if form.kind == Seats::ByLink { p.quiet { (together::by_link_form()) } }
                @for (place, (typed, chosen)) in form.seats.iter().enumerate() {
                    div.seat {
                        (name(place, typed, *chosen, controls))
                        @if form.kind != Seats::Pad { (level(place, *chosen, controls)) }
                        @if count > *form.counts().start() {
                            (controls.button(together::remove_seat(place + 1), Msg::RemoveSeat(place)).icon(icon::CLOSE).once(true))
                        }
                    }
                }
                (controls.button(together::add_seat(), Msg::AddSeat).with("id", "add-seat").state("aria-disabled", count == *form.counts().end()))
                (widgets::options(form.options, |_| true, controls, Msg::Options))
                @if form.offers_real_dice() {
                    label {
                        (together::dice())
                        select #dice {
                            (controls.option(together::our_dice(), "ours", !form.has_real_dice, Msg::RealDice(false)))
                            (controls.option(together::real_dice(), "real", form.has_real_dice, Msg::RealDice(true)))
                        }
                    }
                }
            }
            p #new-error role="alert" { (form.fault) }
            button.primary { (page::start()) }
        }
    }
}

fn name(place: usize, typed: &str, chosen: Option<Level>, controls: &Controls<Msg>) -> Markup {
    html! {
        input aria-label=(together::seat_name(place + 1)) dir="auto" maxlength=(LONGEST_FIELD) autocomplete="off" autocapitalize="words"
            disabled[chosen.is_some()] value=(if chosen.is_some() { "" } else { typed })
            placeholder=(chosen.map_or_else(|| together::player(place + 1), |_| together::any_computer()))
            data-do=(controls.on_text(move |text| Msg::Name(place, text)));
    }
}

fn level(place: usize, chosen: Option<Level>, controls: &Controls<Msg>) -> Markup {
    html! {
        select aria-label=(together::seat_kind(place + 1)) {
            (controls.option(together::person(), "person", chosen.is_none(), Msg::Level(place, None)))
            optgroup label=(together::any_computer()) {
                @for level in Level::ALL {
                    (controls.option(together::level(level.name()), level.name(), chosen == Some(level), Msg::Level(place, Some(level))))
                }
            }
        }
    }
}
