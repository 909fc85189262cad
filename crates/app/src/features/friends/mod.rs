//! The door to every way of playing with friends.

use maud::{Markup, html};
use tinygames_core::{Game, pad::Pad};
use tinygames_saves::{Details, Origin, Save, Setup};
use tinygames_text::{Message, pad, ranking, together};
use tinygames_ui::Screen;

use crate::kit::{Context, Controls, Draw, Feature, OwnGame, Parts, Route, Seats, Transition, icon, widgets};

/// The dialog.
pub struct Friends;

/// Opens something over it, so that Back comes back.
#[derive(Debug, Clone, PartialEq)]
pub struct Open(pub Route);

impl<S: Screen> Feature<OwnGame<S>> for Friends {
    type Msg = Open;

    fn update(&mut self, Open(route): Open, _: &mut OwnGame<S>, _: &mut Context) -> Transition {
        Transition::Push(route)
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Friends {
    fn draw(&self, game: &OwnGame<S>, cx: &Context, controls: &Controls<Open>, parts: &mut Parts) {
        parts.dialog = controls.dialog("friends", together::title(), body(game, cx, controls));
    }
}

fn body<S: Screen>(game: &OwnGame<S>, cx: &Context, controls: &Controls<Open>) -> Markup {
    let way = |path, name: Message, note, route| widgets::way(controls.button(name, Open(route)), path, note);
    let (options, is_seeded) = (game.history().options(), game.origin().can_count());
    // A game that nobody else can be dealt has today's daily sent in its place.
    let challenge = (!is_seeded).then(|| {
        let (now, origin) = (cx.device.now(), Origin::Daily);
        Box::new(Save::of(
            "daily",
            &Details { origin, ..Details::new(now) },
            &Setup::<S::Game>::daily(now.day).begin(&*cx.device),
        ))
    });
    let ranked =
        if game.ranking.others().count() > 0 { game.history().part(0..0).to_text() } else { String::new() };
    html! {
        ul.doorways {
            (way(icon::FLAG, together::challenge(), if is_seeded { together::challenge_note(game.is_over()) } else { together::challenge_daily() }, Route::Share(challenge)))
            (way(icon::CHART, ranking::title(), ranking::title_note(), Route::Ranking(ranked)))
            @if Pad::is_for::<S::Game>() { (way(icon::PAD, pad::title(), pad::title_note(), Route::Seats(Seats::Pad))) }
            @if S::Game::TAKES_TURNS {
                (way(icon::FRIENDS, together::one_device(), together::one_device_note(), Route::Seats(Seats::OneDevice)))
                (way(icon::SHARE, together::by_link(), together::by_link_note(), Route::Seats(Seats::ByLink)))
            }
            @if S::ENTRY.is_some_and(|entry| entry.secret_slots(options).is_some()) {
                (way(icon::HINT, together::set_a_code(), together::set_a_code_note(), Route::Secret(Setup::of(options).query())))
            }
        }
    }
}
