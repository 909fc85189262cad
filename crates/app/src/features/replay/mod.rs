//! A game being stepped through, while the player's own waits.

use maud::html;
use tinygames_core::Game;
use tinygames_text::{entry, page, rules, shared};
use tinygames_ui::{Screen, input::Shortcut};

use crate::kit::{
    Action, Board, Context, Controls, Draw, Event, Feature, Keystroke, Parts, Route, Talk, Transition,
    Viewed,
    playback::{self, Playback},
};

/// The game, and the position shown.
pub struct Replay<S: Screen>(Playback<S>);

/// What can be done in a replay.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Moves about in it.
    Playback(playback::Msg),
    /// Has the coach review it.
    Review,
}

impl<S: Screen> Replay<S> {
    pub(crate) fn open(game: Viewed, cx: &mut Context) -> Option<Self> {
        Playback::open(game, 0, cx).map(Self)
    }
}

impl<S: Screen, P> Feature<P> for Replay<S> {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        match msg {
            Msg::Playback(msg) => self.0.update(msg, cx),
            Msg::Review => {
                Transition::Replace(Route::Review(Viewed { position: None, ..self.0.game.clone() }))
            }
        }
    }

    fn on_event(&mut self, event: &Event, _: &mut P, cx: &mut Context) -> Transition {
        self.0.on_event(event, cx);
        Transition::Stay
    }

    fn on_key(&self, key: Keystroke, _: &P) -> Option<Action<Msg>> {
        let review = (key.shortcut == Some(Shortcut::Hint)).then_some(Action::Own(Msg::Review));
        review.or_else(|| Some(self.0.on_key(key)?.map(Msg::Playback)))
    }

    fn board<'a>(&'a self, _: &'a P) -> Option<Board<'a>> {
        Some(Board::new(&self.0.session, false))
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Replay(self.0.viewed()))
    }
}

impl<S: Screen, P> Draw<P> for Replay<S> {
    fn draw(&self, _: &P, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        let (steering, is_position) = (controls.nested(Msg::Playback), self.0.length() == 0);
        parts.layout = "replay";
        parts.talk = Talk::saying(match self.0.session.verdict() {
            _ if is_position => entry::shared_position(),
            Some(verdict) => rules::verdict_sentence(verdict),
            None => page::replay_prompt(),
        });
        let below = html! {
            div.actions {
                @if is_position { (steering.button(entry::play_on(), playback::Msg::TakeOver).primary()) }
                @else if tinygames_coach::has_coach(S::Game::SLUG) { (controls.button(shared::review(), Msg::Review).primary()) }
                (Playback::<S>::edit_button(&steering))
            }
            div #report {}
        };
        self.0.view(None, below, cx, &steering, parts);
    }
}
