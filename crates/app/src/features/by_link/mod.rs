//! A table whose turns travel by link: what the others have done, and the button that sends the game on.

use maud::{Markup, html};
use tinygames_core::table::{Name, Seat, Table};
use tinygames_saves::Ranking;
use tinygames_text::{Roster, together, your_games};
use tinygames_ui::{Outcome, Screen};

use crate::kit::{Context, Controls, Draw, Event, Feature, OwnGame, Parts, Route, Transition, sharing};

/// Whether the game has been handed to the clipboard, which has yet to answer.
#[derive(Default)]
pub struct ByLink {
    is_sending: bool,
}

/// What can be done between two people's turns.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Sends the game to whoever is next.
    Send,
    /// Has them play on this device.
    PlayHere,
}

impl<S: Screen> Feature<OwnGame<S>> for ByLink {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let Some(turns) = game.shared_table().map(Table::peoples_turns) else { return Transition::Stay };
        game.hand_over(cx);
        game.set_turn_here(if msg == Msg::Send { turns.saturating_sub(1) } else { turns }, cx);
        self.is_sending = msg == Msg::Send;
        if self.is_sending {
            sharing::send(
                sharing::of_game(&game.to_save(), Name::default(), &Ranking::default(), &cx.site),
                cx,
            );
        } else {
            cx.announce(game.prompt());
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, _: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match event {
            Event::Copied(true) if std::mem::take(&mut self.is_sending) && !cx.has_dialog => {
                cx.respond(Outcome::told(your_games::copied()))
            }
            Event::Copied(false) if std::mem::take(&mut self.is_sending) && !cx.has_dialog => {
                return Transition::Go(Route::Share(None));
            }
            _ => {}
        }
        Transition::Stay
    }
}

impl<S: Screen> Draw<OwnGame<S>> for ByLink {
    fn draw(&self, game: &OwnGame<S>, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        let Some(table) = game.shared_table().filter(|table| !table.is_over() && !cx.has_activity) else {
            return;
        };
        let (roster, seat) = (Roster::own(table.standings()), &table.seats()[table.turn()]);
        if seat.player.level.is_some() || seat.is_in_mid_round() || table.peoples_turns() == 0 {
            return;
        }
        let name = roster.names[table.turn()].clone();
        let send = controls.button(together::send_turn(name.clone()), Msg::Send).once(true);
        if game.is_away() {
            parts.talk.prompt = together::waiting_for(name);
            parts.talk.add(html! { div #by-link .actions { (send.primary()) (controls.button(together::play_here(), Msg::PlayHere).once(true)) } });
        } else if game.details().turn_here.is_some() {
            parts.talk.grade = since::<S>(table, &roster);
        } else {
            parts.talk.is_offer = true;
            parts.talk.controls = html! { (send.with("id", "send-turn")) };
        }
    }
}

/// Each other seat's last turn, in the order of play.
fn since<S: Screen>(table: &Table<S::Game>, roster: &Roster) -> Markup {
    let count = table.seats().len();
    let last_turn = |place: usize| {
        let Seat { history, .. } = &table.seats()[place];
        let (mv, events, points) = history.latest(1).pop()?;
        Some(together::since(roster.short_name(place), points, S::logged(history.options(), mv, &events)))
    };
    html! {
        ul #since aria-label=(together::since_heading()) {
            @for said in (1..count).filter_map(|later| last_turn((table.turn() + later) % count)) { li { (said) } }
        }
    }
}
