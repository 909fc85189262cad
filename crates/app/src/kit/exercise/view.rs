//! An exercise's prompt, reason and toolbar.

use maud::html;
use tinygames_text::{Message, practice, shared};
use tinygames_ui::Screen;

use super::{Exercise, Msg};
use crate::kit::{
    controls::Controls,
    icon,
    parts::{Parts, Talk},
    route::{Route, Shared},
    widgets,
};

/// Once it is done, `outlook` stands under the reason and `way_on` labels the button that leaves it. What can be
/// `shared` then takes the place of the answer. There is no exercise while the next is on its way.
pub(crate) fn view<S: Screen>(
    exercise: Option<&Exercise<S>>,
    [name, outlook, way_on]: [Message; 3],
    shared: Option<Shared>,
    controls: &Controls<Msg>,
    parts: &mut Parts,
) {
    let is = |test: fn(&Exercise<S>) -> bool| exercise.is_some_and(test);
    let (is_done, is_played) = (is(Exercise::is_done), is(Exercise::is_played));
    parts.layout = "exercise";
    parts.header = widgets::header::<S::Game>(name, None);
    parts.talk = Talk::saying(exercise.map_or_else(practice::setting, Exercise::prompt));
    parts.talk.progress = exercise.and_then(Exercise::progress);
    parts.viewer = Some(html! {
        section #viewer .reason {
            @if let Some(exercise) = exercise.filter(|_| is_done) {
                (widgets::reason(&exercise.note))
                @if !outlook.is_empty() { p.quiet { (outlook) } }
            }
        }
    });
    let tool = |label: Message, path, msg, is_available: bool| {
        controls.button(label, msg).glyph(path).state("aria-disabled", !is_available)
    };
    let way_on = if is_done { way_on } else { practice::skip() };
    let tools = html! {
        @match shared.filter(|_| is_done) {
            Some(text) => (controls.link(shared::share(), Route::ShareText(text)).glyph(icon::SHARE).once(true)),
            None => (tool(practice::answer(), icon::HINT, Msg::Answer, is(Exercise::is_open)).named(practice::answer_in_full())),
        }
        (tool(practice::before(), icon::STEP_BACK, Msg::Before, is_done && is_played).named(practice::before_in_full()))
        (tool(practice::after(), icon::STEP, Msg::After, is_done && !is_played).named(practice::after_in_full()))
        (tool(way_on, icon::ONWARD, Msg::Next, exercise.is_some()).once(true).flag("data-onward", is_done))
        (controls.link(shared::close(), Route::Back).glyph(icon::CLOSE))
    };
    parts.toolbar = (practice::actions(), tools);
}
