//! What a newcomer is told on the board, for their first few moves.

use maud::html;
use tinygames_ui::{Screen, Tip, Via};

use crate::kit::{Board, Context, Controls, Draw, Event, Feature, NoMsg, OwnGame, Parts, Transition};

/// Whether there are tips to give.
#[derive(Default)]
pub struct Tips {
    is_newcomer: bool,
}

impl Tips {
    /// A newcomer is told of the means that they last used, or else that the device has.
    fn tip<S: Screen>(&self, game: &OwnGame<S>, cx: &Context) -> Option<Tip> {
        if !self.is_newcomer || !game.origin().can_count() || cx.has_activity {
            return None;
        }
        let by_touch = cx.via.map_or(cx.display.is_touched, |via| via == Via::Touch);
        game.session().screen().tip(game.session().view(), cx.display.area, by_touch)
    }
}

impl<S: Screen> Feature<OwnGame<S>> for Tips {
    type Msg = NoMsg;

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, _: &mut Context) -> Transition {
        self.is_newcomer |= matches!(event, Event::FirstVisit);
        self.is_newcomer &= game.history().moves().len() <= Tip::MOVES && !game.is_over();
        Transition::Stay
    }

    fn annotate<'a>(&'a self, game: &OwnGame<S>, cx: &Context, board: &mut Board<'a>) {
        board.tip = self.tip(game, cx);
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Tips {
    /// The tip's words, for a screen reader.
    fn draw(&self, game: &OwnGame<S>, cx: &Context, _: &Controls<NoMsg>, parts: &mut Parts) {
        match self.tip(game, cx) {
            Some(Tip { said, room: None, .. }) if !parts.talk.is_offer => parts.talk.prompt = said,
            Some(tip) => parts.talk.add(html! { p #tip .unseen { (tip.said) } }),
            None => {}
        }
    }
}
