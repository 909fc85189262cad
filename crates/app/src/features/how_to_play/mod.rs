//! The rules and the keys, in a dialog.

use maud::html;
use tinygames_text::page;
use tinygames_ui::Screen;

use crate::kit::{Context, Controls, Draw, Feature, NoMsg, OwnGame, Parts, widgets};

/// That dialog.
pub struct HowToPlay;

impl<S: Screen> Feature<OwnGame<S>> for HowToPlay {
    type Msg = NoMsg;
}

impl<S: Screen> Draw<OwnGame<S>> for HowToPlay {
    fn draw(&self, _: &OwnGame<S>, _: &Context, controls: &Controls<NoMsg>, parts: &mut Parts) {
        let body = html! {
            ul #help-rules { @for rule in S::rules() { li { (rule) } } }
            h3 { (page::keys()) }
            dl #help-keys .keys { (widgets::keys::<S>()) }
            p { a href="how-to-play.html" { (page::worked_example()) } }
        };
        parts.dialog = controls.dialog("help", page::how_to_play(), body);
    }
}
