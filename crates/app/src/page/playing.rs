//! The modes in which the player's own game is on the board: playing it, and watching the coach play it.

use tinygames_saves::Edit;
use tinygames_text::{Message, page};
use tinygames_ui::{
    Change, Outcome, Screen, View,
    first_use::{LateBox, on_first_use},
};

use super::{
    command::{Command, Play},
    context::Context,
    finish::Finish,
    following::ChanceEntry,
    grading,
    own_game::OwnGame,
    turns::Wait,
};
use crate::{
    protocol::{Answer, Hint, Note, Question, Ticket},
    settings::{Once, Switch},
};

/// The coach's time for a hint, in milliseconds: long enough to be strong, and too short to wait for.
const HINT_TIME: u32 = 120;

/// Something that the page says once, beside a button that takes it up.
#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    /// What is said.
    pub said: Message,
    /// The button's label.
    pub label: Message,
    /// What the button does.
    pub command: Command,
}

/// What stands beside the board while the player plays. Any move clears it.
#[derive(Debug, Default)]
pub enum Playing {
    /// The screen's own prompt.
    #[default]
    Plain,
    /// An offer.
    Offering(Box<Offer>),
    /// The coach is working on a hint, and may have said how far it has got.
    Thinking(Ticket, Option<u8>),
    /// The coach's hint.
    Hinted(LateBox<Hint>),
    /// A move of a followed game waits for its chance.
    Entering(LateBox<ChanceEntry>),
    /// At a table, the board is about to be handed on, or a computer has it.
    Waiting(LateBox<Wait>),
    /// The coach is grading the last move.
    Grading(Ticket),
    /// Its grade.
    Graded(LateBox<Note>),
    /// The result, once the last move has played out.
    Result(LateBox<Finish>),
}

impl Playing {
    pub(super) fn offering(said: Message, label: Message, command: Command) -> Self {
        Self::Offering(Box::new(Offer { said, label, command }))
    }

    /// Follows up an input to the player's game.
    pub(super) fn respond<V>(&mut self, outcome: Outcome, context: &mut Context<V>) {
        if outcome.change != Change::Screen {
            *self = Self::Plain;
        }
        context.respond(outcome);
    }

    /// As [`Playing::respond`], for an input that may have made a move of the player's own choosing.
    pub(super) fn respond_to_choice<S: Screen>(
        &mut self,
        outcome: Outcome,
        game: &OwnGame<S>,
        context: &mut Context<View<S>>,
    ) {
        let is_graded = outcome.change == Change::Move && context.settings.is_on(Switch::Grading);
        self.respond(outcome, context);
        if is_graded {
            on_first_use(|| *self = grading::ask(game, context));
        }
    }

    pub(super) fn undo<S: Screen>(&mut self, game: &mut OwnGame<S>, context: &mut Context<View<S>>) {
        if matches!(self, Self::Entering(entry) if !entry.is_of_course) {
            return *self = Self::Plain;
        }
        let session = game.session();
        let is_help = session.can_undo() && !session.screen().can_take_back() && !session.is_over();
        if !(is_help && self.warns_of_help(&Play::Undo, game, context)) {
            let outcome = game.undo(context);
            self.respond(outcome, context);
        }
    }

    pub(super) fn ask_for_hint<S: Screen>(&mut self, game: &OwnGame<S>, context: &mut Context<View<S>>) {
        *self = Self::Thinking(ask_for_hint(game, context), None);
    }

    /// The first time that a device would make a game assisted, it says so and waits to be asked again.
    pub(super) fn warns_of_help<S: Screen>(
        &mut self,
        asked: &Play,
        game: &OwnGame<S>,
        context: &mut Context<View<S>>,
    ) -> bool {
        // An entered game, or one at a table, has no claim to Best to lose.
        let has_claim = !game.is_entered() && !game.autosave().details().is_at_table();
        let warns = has_claim && !game.is_assisted() && context.is_first(Once::WarnOfHelp);
        if warns {
            let help = match asked {
                Play::Hint => "hint",
                Play::Watch => "watch",
                _ => "undo",
            };
            context.announce(page::help_warning().then(page::ask_again()));
            *self =
                Self::offering(page::help_warning(), page::help_anyway(help), Command::Play(asked.clone()));
        }
        warns
    }

    pub(super) fn answered<S: Screen>(
        &mut self,
        ticket: Ticket,
        answer: Answer,
        game: &mut OwnGame<S>,
        context: &mut Context<View<S>>,
    ) {
        match *self {
            Self::Grading(awaited) if awaited == ticket => {
                return *self = grading::answered(answer, game, context);
            }
            Self::Result(ref mut finish) => return finish.answered(ticket, answer, context),
            Self::Thinking(awaited, _) if awaited == ticket => {}
            _ => return,
        }
        *self = match answer {
            Answer::Working(percent) => Self::Thinking(ask_for_hint(game, context), Some(percent)),
            Answer::Hint(hint) => {
                // Only help that was given counts.
                if let Some(best) = hint.moves.first().and_then(|best| best.mv.parse().ok()) {
                    game.take_hint(best, context);
                }
                context.status = None;
                context.announce(hint.reason.clone());
                Self::Hinted(LateBox::new(hint))
            }
            _ => Self::Plain,
        };
    }

    /// The move at a place in the hint.
    pub(super) fn hinted<M: std::str::FromStr>(&self, place: usize) -> Option<M> {
        let Self::Hinted(hint) = self else { return None };
        hint.moves.get(place)?.mv.parse().ok()
    }
}

fn ask_for_hint<S: Screen>(game: &OwnGame<S>, context: &mut Context<View<S>>) -> Ticket {
    context.ask(Question::Hint { view: game.session().view().clone(), millis: HINT_TIME })
}

/// The coach is playing the player's game.
#[derive(Debug, Clone, PartialEq)]
pub struct Watching {
    /// The coach's next move, or the pause before it is asked for.
    pub(super) awaited: Ticket,
    /// How far a long solve has got, in percent.
    pub(super) progress: Option<u8>,
}

impl Watching {
    pub(super) fn start<S: Screen>(game: &OwnGame<S>, context: &mut Context<View<S>>) -> Self {
        context.announce(page::coach_is_playing());
        Self::ask(game, context)
    }

    fn ask<S: Screen>(game: &OwnGame<S>, context: &mut Context<View<S>>) -> Self {
        let question =
            Question::Move { view: game.session().view().clone(), millis: 3 + context.speed.pause() / 20 };
        Self { awaited: context.ask(question), progress: None }
    }

    /// The pause is over, or the coach has answered. While a dialog is open it only waits.
    pub(super) fn go_on<S: Screen>(
        &mut self,
        ticket: Ticket,
        answer: Option<Answer>,
        is_paused: bool,
        game: &mut OwnGame<S>,
        context: &mut Context<View<S>>,
    ) {
        if ticket != self.awaited {
            return;
        }
        match answer {
            _ if is_paused => {}
            None => return *self = Self::ask(game, context),
            Some(Answer::Working(percent)) => {
                return *self = Self { progress: Some(percent), ..Self::ask(game, context) };
            }
            Some(Answer::Move(text)) => {
                if let Ok(mv) = text.parse() {
                    let now = context.now;
                    if !game.is_assisted() {
                        game.save(Edit::Help, context);
                    }
                    let outcome = game.edit(context, &mut |session| session.play(mv, now));
                    context.respond_at_speed(outcome);
                }
            }
            Some(_) => {}
        }
        *self = Self { awaited: context.wait(context.speed.pause()), progress: None };
    }
}
