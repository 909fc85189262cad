//! A game that is played elsewhere: after each move the player enters what chance did, and can change any entry later.

mod view;

use tinygames_core::{ChanceError, Game, Impossibility};
use tinygames_saves::Origin;
use tinygames_text::{Message, Worded, entry, together};
use tinygames_ui::{Screen, entry::Problem};

use crate::kit::{
    Action, Board, Change, Context, Event, Feature, Focus, Keystroke, NoMsg, OwnGame, Route, Transition,
    form::{self, SlotForm},
};

/// What is being entered.
#[derive(Default)]
pub struct Following {
    /// The slots for the chance of the move that waits.
    form: Option<SlotForm>,
    /// Whether the coach chose the last move, and so chooses the next.
    is_watched: bool,
}

/// The dialog that lists the entries, for one to be changed.
pub struct EntryList;

/// What can be done with entries.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// Input to the slots.
    Slots(form::Msg),
    /// Goes to the entry that starts at this place in this seat's line, to make it anew.
    Change(usize, usize),
    /// Leaves the entry in hand as it was, and plays the later ones again.
    Keep,
    /// Takes it out.
    Remove,
}

impl<S: Screen> Feature<OwnGame<S>> for Following {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match msg {
            _ if !game.is_followed() || cx.has_dialog || cx.is_covered => {}
            Msg::Slots(msg) => return self.fill(msg, game, cx),
            Msg::Change(seat, start) => game.go_to_entry(seat, start, cx),
            Msg::Keep => drop(game.catch_up(cx)),
            Msg::Remove => game.remove_entry(cx),
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let Event::Game(change) = *event else { return Transition::Stay };
        self.is_watched = change == Change::Coached;
        if change != Change::Uncovered {
            self.form = S::ENTRY.zip(game.waiting_move()).map(|(entry, (mv, _))| {
                let mut group = entry.chance_slots(game.session().view(), mv);
                if let Some(seating) = &game.seating {
                    group.title = together::did(seating.name_on_board(), group.title);
                }
                cx.announce_after_move(
                    obstacle(game).map(|problem| problem.said).unwrap_or_default().then(group.title.clone()),
                );
                let mut form = SlotForm::new(vec![group], Vec::new(), false);
                form.fill(game.session().entered());
                form.problems.extend(obstacle(game));
                form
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

    fn on_key(&self, key: Keystroke, game: &OwnGame<S>) -> Option<Action<Msg>> {
        let cancel = (key.is_escape && game.can_cancel()).then_some(Action::Go(Route::Back));
        cancel.or(self.form.as_ref()?.on_key(key).map(|msg| Action::Own(Msg::Slots(msg))))
    }

    fn annotate<'a>(&'a self, game: &OwnGame<S>, cx: &Context, board: &mut Board<'a>) {
        let Some(entry) =
            S::ENTRY.filter(|_| game.is_followed() && game.is_persons_turn() && game.pad().is_none())
        else {
            return;
        };
        let (history, seat) = (game.history(), game.seating.as_ref().map_or(0, |seating| seating.on_board));
        for (place, rect) in entry.on_board(history, game.session().view(), cx.display.area, board.is_live) {
            let start = history.entries().take_while(|&start| start <= place).last().unwrap_or(0);
            let name =
                entry::change(entry.name(history.options(), history.line()[place], history.given(place)));
            board.links.push((rect, name, Route::Entry(seat, start)));
        }
    }
}

impl<S: Screen> Feature<OwnGame<S>> for EntryList {
    type Msg = NoMsg;
}

impl Following {
    /// Takes input to the slots, and makes the waiting move once its chance is whole and can have happened.
    fn fill<S: Screen>(&mut self, msg: form::Msg, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        let Some(((form, entry), (mv, _))) = self.form.as_mut().zip(S::ENTRY).zip(game.waiting_move()) else {
            return Transition::Stay;
        };
        let is_last = form.update(msg, cx);
        form.problems = form.unreadable(false);
        game.note_entered(form.filled(), cx);
        let chance = entry.chance(game.session().view(), mv, &form.values());
        let Some(chance) = chance.filter(|_| is_last && form.problems.is_empty()) else {
            form.problems.extend(obstacle(game));
            return Transition::Stay;
        };
        match game.enter((mv, chance), if self.is_watched { Change::Coached } else { Change::Chosen }, cx) {
            Ok(outcome) => {
                cx.respond(outcome);
                cx.focus = Some(Focus::Board);
                self.help(game, cx)
            }
            Err(refusal) => {
                form.problems.push(problem::<S::Game>(Message::default(), &refusal));
                form.go_to_problem();
                Transition::Stay
            }
        }
    }

    /// The help that goes on from move to move. It follows from what is stored, and so outlasts a reload or an undo.
    fn help<S: Screen>(&self, game: &OwnGame<S>, cx: &Context) -> Transition {
        let has_choice = game.has_choice() && game.waiting_move().is_none() && obstacle(game).is_none();
        if !game.is_followed() || !has_choice || cx.is_covered || !tinygames_coach::has_coach(S::Game::SLUG) {
            Transition::Stay
        } else if *game.origin() == Origin::CoachGuesses || self.is_watched {
            Transition::Go(Route::Watch)
        } else if game.history().is_from_a_position() && game.pad().is_none() || game.is_assisted() {
            Transition::Go(Route::Hint)
        } else {
            Transition::Stay
        }
    }
}

fn problem<G: Worded>(lead: Message, refusal: &tinygames_core::GivenError<G>) -> Problem {
    let fields = if let ChanceError::Impossible(fault) = refusal { fault.fields() } else { Vec::new() };
    Problem { fields, said: lead.then(G::chance_refused(refusal)) }
}

/// Which kept entry cannot be played, and why.
fn obstacle<S: Screen>(game: &OwnGame<S>) -> Option<Problem> {
    let (history, entry) = (game.history(), S::ENTRY.filter(|_| game.is_followed())?);
    let (refusal, place) = (history.obstacle()?, history.moves().len());
    let name = entry.name(history.options(), history.line()[place], history.given(place));
    Some(problem::<S::Game>(entry::does_not_fit(history.entry() + 1, name), &refusal))
}
