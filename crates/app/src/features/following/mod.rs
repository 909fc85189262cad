//! A game that is played elsewhere: after each move, the player enters what chance did.

use maud::html;
use tinygames_core::{ChanceError, Game, Impossibility};
use tinygames_text::{Message, Worded, entry, together};
use tinygames_ui::{Screen, entry::Problem};

use crate::kit::{
    Action, Change, Context, Controls, Draw, Event, Feature, Focus, Help, Keystroke, OwnGame, Parts, Route,
    Transition,
    form::{self, SlotForm},
    icon,
};

/// What is being entered.
#[derive(Default)]
pub struct Following {
    /// The slots for the chance of the move that waits.
    form: Option<SlotForm>,
    /// Whether the coach chose the last move, and so chooses the next.
    is_watched: bool,
}

/// Input to those slots.
#[derive(Debug, Clone, PartialEq)]
pub struct Enter(pub form::Msg);

impl<S: Screen> Feature<OwnGame<S>> for Following {
    type Msg = Enter;

    fn update(&mut self, Enter(msg): Enter, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let Some(form) = self.form.as_mut().filter(|_| !cx.has_dialog && !cx.is_covered) else {
            return Transition::Stay;
        };
        let is_last = form.update(msg, cx);
        form.problems = form.unreadable(false);
        let change = if self.is_watched { Change::Coached } else { Change::Chosen };
        if is_last && form.problems.is_empty() && play(form, change, game, cx) {
            cx.focus = Some(Focus::Board);
            return self.help(game, cx);
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let Event::Game(change) = *event else { return Transition::Stay };
        self.is_watched = change == Change::Coached;
        if change != Change::Uncovered {
            self.form = S::ENTRY.zip(game.waiting_move()).map(|(entry, (mv, _))| {
                let group = entry.chance_slots(game.session().view(), mv);
                cx.announce_after_move(group.title.clone());
                SlotForm::new(vec![group], Vec::new())
            });
        }
        if self.form.is_some() && !cx.has_dialog {
            cx.focus = Some(Focus::Slot);
        }
        if matches!(change, Change::Chosen | Change::Coached) {
            Transition::Stay
        } else {
            self.help(game, cx)
        }
    }

    fn on_key(&self, key: Keystroke, game: &OwnGame<S>) -> Option<Action<Enter>> {
        let (_, can_cancel) = game.waiting_move()?;
        (key.is_escape && can_cancel).then_some(Action::Go(Route::Ask(Help::Undo)))
    }
}

impl<S: Screen> Draw<OwnGame<S>> for Following {
    fn draw(&self, game: &OwnGame<S>, cx: &Context, controls: &Controls<Enter>, parts: &mut Parts) {
        if let Some((form, (_, can_cancel))) = self.form.as_ref().zip(game.waiting_move()) {
            let slots = controls.nested(Enter);
            parts.talk.prompt = Message::default();
            parts.entry = html! {
                div #entry .of-course[!can_cancel] {
                    (form.fields(&slots))
                    (form.keypad(false, &slots))
                    @if can_cancel { (controls.link(entry::cancel(), Route::Ask(Help::Undo)).icon(icon::CLOSE)) }
                }
            };
        } else if game.is_coachs() && !game.is_over() && !cx.has_activity {
            // The coach was stopped, or has failed, and nobody else can move.
            parts.talk.prompt = Message::default();
            parts.talk.controls =
                html! { (controls.link(together::try_again(), Route::Watch).with("class", "retry")) };
        }
    }
}

impl Following {
    /// The help that goes on from move to move. It follows from what is stored, and so outlasts a reload or an undo.
    fn help<S: Screen>(&self, game: &OwnGame<S>, cx: &Context) -> Transition {
        let has_choice = game.has_choice() && game.waiting_move().is_none();
        if !game.is_followed() || !has_choice || cx.is_covered || !tinygames_coach::has_coach(S::Game::SLUG) {
            Transition::Stay
        } else if game.is_coachs() || self.is_watched {
            Transition::Go(Route::Watch)
        } else if game.history().is_from_a_position() || game.is_assisted() {
            Transition::Go(Route::Hint)
        } else {
            Transition::Stay
        }
    }
}

/// Makes the waiting move, if its chance is whole and can have happened. Otherwise the form says why not.
fn play<S: Screen>(form: &mut SlotForm, change: Change, game: &mut OwnGame<S>, cx: &mut Context) -> bool {
    let Some((entry, (mv, _))) = S::ENTRY.zip(game.waiting_move()) else { return false };
    let Some(chance) = entry.chance(game.session().view(), mv, &form.values()) else { return false };
    let mut refusal = None;
    let outcome = game.edit(change, cx, |session, cx| {
        session.play_given(mv, chance, cx.now).map_err(|error| refusal = Some(error)).unwrap_or_default()
    });
    let Some(refusal) = refusal else {
        cx.respond(outcome);
        return true;
    };
    let fields = if let ChanceError::Impossible(fault) = &refusal { fault.fields() } else { Vec::new() };
    form.problems.push(Problem { fields, said: S::Game::chance_refused(&refusal) });
    form.go_to_problem();
    false
}
