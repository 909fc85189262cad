//! A table in play: the standings, the score sheet, and what is waited for.

use maud::{Markup, html};
use tinygames_text::{Message, Worded, together, your_games};
use tinygames_ui::Screen;

use super::{ScoreSheet, Skip, Turns, Wait, is_computers};
use crate::kit::{Context, Controls, Draw, NoMsg, OwnGame, Parts, Route, Seating, icon, widgets};

/// With more seats than this, only the score sheet has room for their chances.
const MOST_WITH_CHANCES: usize = 2;

impl<S: Screen> Draw<OwnGame<S>> for Turns {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<Skip>, parts: &mut Parts) {
        let Some(seating) = game.seating.as_ref().filter(|seating| !seating.table.is_duel()) else { return };
        let chances = &self.chances.seats;
        parts.header = header(seating, chances, controls);
        parts.viewer = Some(html! { section #viewer .at-table { (sheet::<S>(seating, chances)) } });
        let Some(wait) = &self.wait else { return };
        if !self.said.is_empty() {
            parts.talk.prompt = self.said.clone();
        }
        parts.talk.add(match wait {
            Wait::Thinking(request) if request.has_failed() => request.retry_button(controls, Skip),
            _ if is_computers(game) => {
                html! { (controls.button(together::skip(), Skip).with("id", "skip").named(together::skip_in_full())) }
            }
            _ => Markup::default(),
        });
    }
}

impl<S: Screen> Draw<OwnGame<S>> for ScoreSheet {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<NoMsg>, parts: &mut Parts) {
        let sheet = game.seating.as_ref().map(|seating| sheet::<S>(seating, &self.0.seats));
        parts.dialog = controls.dialog(
            "score-sheet",
            your_games::side_by_side(
                together::score_sheet(),
                S::Game::options_name(game.history().options()),
            ),
            sheet.unwrap_or_default(),
        );
    }
}

fn header<G: Worded>(seating: &Seating<G>, chances: &[Message], controls: &Controls<Skip>) -> Markup {
    let roster = seating.roster();
    html! {
        div #name { h1 #title { (G::title()) } div #mode { (G::options_name(seating.table.options())) } }
        div #seats role="group" aria-label=(together::standings()) {
            @for (place, seat) in roster.standings.seats.iter().enumerate() {
                @let is_shown = place == seating.on_board;
                div.assisted[seat.assisted].shown[is_shown] aria-current=[(is_shown && !seating.table.is_over()).then_some("true")] {
                    bdi { (roster.short_name(place)) } " " b { (seat.score) }
                    @if let Some(chance) = chances.get(place).filter(|_| chances.len() <= MOST_WITH_CHANCES) {
                        " " small title=(together::chance_to_win()) { span.unseen { (together::chance_to_win()) " " } (chance) }
                    }
                }
            }
            (controls.link(together::score_sheet(), Route::ScoreSheet(chances.to_vec())).icon(icon::DOWN))
        }
    }
}

fn sheet<S: Screen>(seating: &Seating<S::Game>, chances: &[Message]) -> Markup {
    let current = Some(seating.on_board).filter(|_| !seating.table.is_over());
    widgets::score_sheet::<S>(&seating.table, &seating.roster(), current, chances)
}
