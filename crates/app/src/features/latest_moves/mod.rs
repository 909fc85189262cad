//! What a roomy window shows beside the board in play: the latest moves, and the keys.

use maud::html;
use tinygames_text::{Message, page, rules};
use tinygames_ui::Screen;

use crate::kit::{Context, Controls, Draw, Event, Feature, NoMsg, OwnGame, Parts, Transition, widgets};

/// How many moves are listed.
const LISTED: usize = 8;

/// The least side of the board's area in the windows that the style sheets take for roomy.
const ROOMY: f32 = 520.0;

/// Each move's number, name and points, the latest first.
#[derive(Default)]
pub struct LatestMoves(Vec<(usize, Message, u64)>);

impl<S: Screen> Feature<OwnGame<S>> for LatestMoves {
    type Msg = NoMsg;

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, _: &mut Context) -> Transition {
        if matches!(event, Event::Game(_)) {
            let latest =
                game.history().latest(LISTED).into_iter().rev().zip((1..=game.history().moves().len()).rev());
            self.0 = latest
                .map(|((mv, events, points), number)| {
                    (number, S::logged(game.history().options(), mv, &events), points)
                })
                .collect();
        }
        Transition::Stay
    }
}

impl<S: Screen> Draw<OwnGame<S>> for LatestMoves {
    fn draw(&self, game: &OwnGame<S>, cx: &Context, _: &Controls<NoMsg>, parts: &mut Parts) {
        if cx.display.area.shorter() < ROOMY {
            return;
        }
        parts.aside = html! {
            @if !game.details().is_at_table() {
                section #log aria-labelledby="log-title" {
                    h2 #log-title { (page::latest_moves()) }
                    @if self.0.is_empty() { p { (page::no_moves_yet()) } }
                    ol {
                        @for (number, name, points) in &self.0 {
                            li { small { (number) } " " span { (name) } @if *points > 0 { " " b { (rules::gain(*points)) } } }
                        }
                    }
                }
            }
            details #keys { summary { (page::keys()) } dl.keys { (widgets::keys::<S>()) } }
        };
    }
}
