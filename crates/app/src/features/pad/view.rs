//! The cards side by side, and what stands around them.

use maud::{Markup, html};
use tinygames_core::{
    pad::Pad,
    yahtzee::{Card, Category, Rules},
};
use tinygames_text::{Message, Roster, Worded, pad as text, page, shared, together, wording, yahtzee};
use tinygames_ui::Screen;

use super::{Cards, Msg};
use crate::kit::{Context, Controls, Draw, Help, NewGame, OwnGame, Parts, Route, icon, sheet, widgets};

impl<S: Screen> Draw<OwnGame<S>> for Cards {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        let Some(pad) = game.pad() else { return };
        let roster = Roster::own(pad.standings());
        let mode = if pad.rolling().is_some() {
            roster.verdict()
        } else {
            S::Game::options_name(game.history().options())
        };
        parts.header = html! { div #name { h1 #title { (text::title()) } div #mode .whose[pad.rolling().is_some()] { (mode) } } };
        parts.toolbar.1 = self.tools(pad, game, controls);
        if pad.rolling().is_some() {
            return;
        }
        parts.layout = "pad";
        parts.viewer = Some(
            html! { section #viewer .pad { (sheet::frame(&roster, self.rows(pad, &roster, controls))) } },
        );
        parts.result = pad.is_over().then(|| {
            html! {
                section #result tabindex="-1" aria-labelledby="verdict" {
                    h2 #verdict { (roster.verdict()) }
                    (parts.friends)
                    div.actions {
                        (controls.link(together::rematch(), Route::Play(NewGame::Again)).primary().once(true))
                        (controls.link(shared::share(), Route::Share(None)).once(true))
                    }
                }
            }
        });
    }
}

impl Cards {
    fn tools<S: Screen>(&self, pad: &Pad, game: &OwnGame<S>, controls: &Controls<Msg>) -> Markup {
        html! {
            @if pad.rolling().is_some() {
                (controls.link(page::undo(), Route::Ask(Help::Undo)).glyph(icon::UNDO).with("id", "undo"))
                (controls.link(page::hint(), Route::Ask(Help::Hint)).glyph(icon::HINT).with("id", "hint").state("aria-disabled", !game.has_choice()))
                (controls.button(text::back_to_pad(), Msg::Cards).glyph(icon::PAD))
            } @else {
                (controls.button(page::undo(), Msg::Undo).glyph(icon::UNDO).with("id", "undo").state("aria-disabled", self.earlier.len() < 2))
                (controls.link(together::players(), Route::Players).glyph(icon::PERSON))
                (widgets::doors(true, controls))
            }
            (widgets::menu(controls))
        }
    }

    fn rows(&self, pad: &Pad, roster: &Roster, controls: &Controls<Msg>) -> Markup {
        let (rules, cards) =
            (pad.rules(), Vec::from_iter((0..roster.names.len()).map(|place| pad.card(place))));
        let sum = |label: Message, figure: fn(&Card) -> Option<u32>| {
            sheet::row(&label, cards.iter().map(figure), roster)
        };
        html! {
            tbody {
                @for (row, &category) in rules.boxes().iter().enumerate() {
                    @let name = wording::yahtzee::category(rules, category);
                    tr {
                        th scope="row" { (name) }
                        @for (place, card) in cards.iter().enumerate() {
                            @let (points, is_cursor) = (card.boxes[category], self.cursor(pad) == (place, row));
                            @let label = text::cell_state(text::cell(roster.names[place].clone(), name.clone()), points.is_some(), points.unwrap_or(0));
                            td class=(sheet::class(roster, place)) {
                                button.cursor[is_cursor] type="button" tabindex=(if is_cursor { 0 } else { -1 }) aria-label=(label) data-once data-do=(controls.on(Msg::Open(place, row))) {
                                    @if let Some(points) = points { (points) }
                                }
                            }
                        }
                    }
                    @if category == Category::Sixes {
                        (sum(text::upper_sum(), |card| Some(card.upper())))
                        (sum(yahtzee::bonus(), |card| Some(card.upper_bonus()).filter(|&bonus| bonus > 0 || card.upper_within_reach() == 0)))
                    }
                }
                @if rules == Rules::Official { (sum(yahtzee::yahtzee_bonus(), |card| Some(card.yahtzee_bonus).filter(|&bonus| bonus > 0))) }
                (sum(yahtzee::total(), |card| Some(card.total())))
            }
        }
    }
}
