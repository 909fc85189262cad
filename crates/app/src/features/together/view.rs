//! The choice of players.

use maud::{Markup, html};
use tinygames_core::{
    Game,
    table::{Level, SEATS},
};
use tinygames_saves::Setup;
use tinygames_text::{Worded, page, together, your_games};
use tinygames_ui::Screen;

use super::{Msg, Together};
use crate::kit::{Context, Controls, Draw, LONGEST_FIELD, Parts, Route, icon, widgets};

impl<S: Screen, P> Draw<P> for Together<S> {
    fn draw(&self, _: &P, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = controls.dialog("together", together::title(), body(self, controls));
    }
}

fn body<S: Screen>(form: &Together<S>, controls: &Controls<Msg>) -> Markup {
    html! {
        @if S::Game::TAKES_TURNS { (table(form, controls)) }
        @if tinygames_coach::has_coach(S::Game::SLUG) {
            h3 { (together::duel_the_computer()) }
            p.quiet { (your_games::side_by_side(S::Game::options_name(form.duel_options()), together::duel_note())) }
            div.choices.levels {
                @for level in Level::ALL {
                    (controls.button(together::level(level.name()), Msg::Duel(level)).note(together::level_note(level.name())))
                }
            }
        }
        h3 { (together::duel_a_friend()) }
        p.quiet { (together::duel_a_friend_note()) }
        @if S::ENTRY.is_some_and(|entry| entry.secret_slots(form.setup.options).is_some()) {
            div.choices { (controls.link(together::set_a_code(), Route::Secret(Setup::of(form.setup.options).query())).note(together::set_a_code_note())) }
        }
    }
}

fn table<S: Screen>(form: &Together<S>, controls: &Controls<Msg>) -> Markup {
    let count = form.seats.len();
    html! {
        form data-do=(controls.on(Msg::Start)) {
            fieldset {
                legend { (together::at_one_table()) }
                @for (place, (typed, chosen)) in form.seats.iter().enumerate() {
                    div.seat {
                        (seat(place, typed, *chosen, controls))
                        @if count > *SEATS.start() {
                            (controls.button(together::remove_seat(place + 1), Msg::RemoveSeat(place)).icon(icon::CLOSE).once(true))
                        }
                    }
                }
                (controls.button(together::add_seat(), Msg::AddSeat).with("id", "add-seat").state("aria-disabled", count == *SEATS.end()))
                (widgets::options(form.setup.options, |_| true, controls, Msg::Options))
                @if S::ENTRY.is_some() {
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

fn seat(place: usize, typed: &str, chosen: Option<Level>, controls: &Controls<Msg>) -> Markup {
    html! {
        input aria-label=(together::seat_name(place + 1)) dir="auto" maxlength=(LONGEST_FIELD) autocomplete="off" autocapitalize="words"
            disabled[chosen.is_some()] value=(if chosen.is_some() { "" } else { typed })
            placeholder=(chosen.map_or_else(|| together::player(place + 1), |_| together::any_computer()))
            data-do=(controls.on_text(move |text| Msg::Name(place, text)));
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
