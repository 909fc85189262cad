//! A table in play: the standings, the score sheet, and what is waited for.

use maud::{Markup, html};
use tinygames_text::{Message, Roster, Worded, together, your_games};
use tinygames_ui::Screen;
use unicode_width::UnicodeWidthStr;

use super::{ScoreSheet, Skip, Turns, Wait, is_computers};
use crate::kit::{Context, Controls, Draw, NoMsg, OwnGame, Parts, Route, Seating, icon, sheet};

/// With more seats than this, only the score sheet has room for their chances.
const MOST_WITH_CHANCES: usize = 2;

impl<S: Screen> Draw<OwnGame<S>> for Turns {
    fn draw(&self, game: &OwnGame<S>, cx: &Context, controls: &Controls<Skip>, parts: &mut Parts) {
        let Some(seating) = game.seating.as_ref().filter(|seating| !seating.table.is_duel()) else { return };
        let chances = &self.chances.seats;
        parts.header = header(seating, chances, cx.display.area.w, controls);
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

/// The seats that a header of this width has room for with their whole names: the one on the board, and then the leaders.
fn fitting(roster: &Roster, on_board: usize, width: f32) -> Vec<usize> {
    /// In pixels: a letter of a name, the least for a seat, and all that stands beside the seats.
    const SIZES: [f32; 3] = [7.0, 34.0, 72.0];
    let [letter, least, beside] = SIZES;
    let first = roster.standings.winners.first().copied().unwrap_or(on_board);
    let mut room = width - beside;
    let others = roster.ranking().into_iter().filter(|&place| place != first);
    Vec::from_iter([first].into_iter().chain(others).take_while(|&place| {
        room -= (letter * roster.short_name(place).to_string().width() as f32).max(least) + letter;
        room >= 0.0 || place == first
    }))
}

fn header<G: Worded>(
    seating: &Seating<G>,
    chances: &[Message],
    width: f32,
    controls: &Controls<Skip>,
) -> Markup {
    /// The pixels that the game's name takes.
    const TITLE: f32 = 110.0;
    let roster = seating.roster();
    let (shown, is_crowded) = (
        fitting(&roster, seating.on_board, width),
        fitting(&roster, seating.on_board, width - TITLE).len() < roster.names.len(),
    );
    html! {
        div #name .spare[is_crowded] { h1 #title { (G::title()) } div #mode { (G::options_name(seating.table.options())) } }
        div #seats role="group" aria-label=(together::standings()) {
            @for (place, seat) in roster.standings.seats.iter().enumerate() {
                @let is_current = place == seating.on_board && !seating.table.is_over();
                div.assisted[seat.assisted].spare[!shown.contains(&place)].winner[roster.standings.winners.contains(&place)] aria-current=[is_current.then_some("true")] {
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
    sheet::of_table::<S>(&seating.table, &seating.roster(), chances)
}
