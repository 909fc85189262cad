//! What a page is doing, and the changes between the ways of looking at a game.

use tinygames_core::History;
use tinygames_text::page;
use tinygames_ui::{Change, Marks, Move, Outcome, Screen, Session, View, first_use::on_first_use};

use super::{
    command::Viewer,
    context::Context,
    playing::{Playing, Watching},
    replay::{Replay, Review},
};
use crate::protocol::{Question, Ticket};

/// What a page is doing. Each variant holds only its own data.
pub enum Mode<S: Screen> {
    /// The player plays their own game.
    Playing(Playing),
    /// The coach plays it.
    Watching(Watching),
    /// A game is being stepped through, while the player's own waits.
    Replaying(Replay<S>),
    /// The same, with its review.
    Reviewing(Replay<S>, Review),
    /// The player tries one of its decisions again, on a copy of the position.
    Retrying(Replay<S>, Review, Box<Session<S>>),
}

impl<S: Screen> Default for Mode<S> {
    fn default() -> Self {
        Self::Playing(Playing::Plain)
    }
}

impl<S: Screen> Mode<S> {
    pub(super) fn viewing(
        history: History<S::Game>,
        with_review: bool,
        context: &mut Context<View<S>>,
    ) -> Self {
        let mode = Self::Replaying(Replay::new(history, context));
        if with_review { mode.with_review(context) } else { mode }
    }

    /// The replay that is open.
    pub fn replay(&self) -> Option<&Replay<S>> {
        match self {
            Self::Playing(_) | Self::Watching(_) => None,
            Self::Replaying(replay) | Self::Reviewing(replay, _) | Self::Retrying(replay, ..) => Some(replay),
        }
    }

    /// The review that is open.
    pub fn review(&self) -> Option<&Review> {
        match self {
            Self::Reviewing(_, review) | Self::Retrying(_, review, _) => Some(review),
            _ => None,
        }
    }

    /// The session on the board, unless it is the player's own.
    pub(super) fn session(&self) -> Option<&Session<S>> {
        match self {
            Self::Retrying(.., attempt) => Some(attempt),
            _ => self.replay().map(|replay| &replay.session),
        }
    }

    /// Whether the board takes moves.
    pub fn is_live(&self) -> bool {
        !matches!(self, Self::Replaying(_) | Self::Reviewing(..))
    }

    /// Whether moves come by themselves.
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Watching(_)) || self.replay().is_some_and(|replay| replay.running.is_some())
    }

    /// How many times Back would close something.
    pub(super) fn layers(&self) -> usize {
        usize::from(self.replay().is_some()) + usize::from(matches!(self, Self::Retrying(..)))
    }

    pub(super) fn marks(&self) -> Marks<Move<S>> {
        match self {
            Self::Playing(hinted @ Playing::Hinted(_)) => {
                on_first_use(|| Marks { best: hinted.hinted(0), played: None })
            }
            Self::Reviewing(_, Review { note, .. }) => {
                on_first_use(|| Marks { best: note.best.parse().ok(), played: note.played.parse().ok() })
            }
            _ => Marks::NONE,
        }
    }

    /// The state of play, which ends any watching. `None` while a replay is open.
    pub(super) fn playing(&mut self) -> Option<&mut Playing> {
        if matches!(self, Self::Watching(_)) {
            *self = Self::default();
        }
        if let Self::Playing(playing) = self { Some(playing) } else { None }
    }

    pub(super) fn with_review(self, context: &mut Context<View<S>>) -> Self {
        let Self::Replaying(replay) = self else { return self };
        let review = Review::start(&replay, context);
        Self::Reviewing(replay, review)
    }

    /// Whether the answer with this ticket is still wanted.
    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        match self {
            Self::Playing(Playing::Thinking(awaited, _)) | Self::Watching(Watching { awaited, .. }) => {
                *awaited == ticket
            }
            _ => self.review().is_some_and(|review| review.awaits(ticket)),
        }
    }

    /// Drops all that waits on the coach.
    pub(super) fn without_coach(self) -> Self {
        match self {
            Self::Reviewing(replay, _) | Self::Retrying(replay, ..) => Self::Replaying(replay),
            Self::Watching(_) | Self::Playing(Playing::Thinking(..)) => Self::default(),
            other => other,
        }
    }

    /// Moves about in the replay. That ends a second try, and has the review speak of the new position.
    pub(super) fn steer(
        self,
        context: &mut Context<View<S>>,
        steer: impl FnOnce(&mut Replay<S>, &mut Context<View<S>>),
    ) -> Self {
        match self {
            Self::Replaying(mut replay) => {
                steer(&mut replay, context);
                Self::Replaying(replay)
            }
            Self::Reviewing(mut replay, mut review) | Self::Retrying(mut replay, mut review, _) => {
                steer(&mut replay, context);
                review.ask_for_note(Question::Note { position: replay.position() }, context);
                Self::Reviewing(replay, review)
            }
            other => other,
        }
    }

    pub(super) fn view(self, command: Viewer, context: &mut Context<View<S>>) -> Self {
        match (command, self) {
            (
                Viewer::Retry(position),
                Self::Reviewing(mut replay, mut review) | Self::Retrying(mut replay, mut review, _),
            ) => {
                replay.seek(position);
                review.forget_note();
                context.announce(page::your_turn(replay.position() + 1));
                let attempt = Box::new(Session::new(replay.session.history().standing(), ""));
                Self::Retrying(replay, review, attempt)
            }
            (Viewer::CancelReview, mode) if mode.review().is_some() => mode.without_coach(),
            (Viewer::Close, mode) if mode.replay().is_some() => {
                context.announce(page::back_to_your_game());
                Self::default()
            }
            (_, mode) => mode.steer(context, |replay, context| match command {
                Viewer::Seek(position) => replay.seek(position),
                Viewer::Scrub(share) => replay.seek((share.min(1000) * replay.length() + 500) / 1000),
                Viewer::Back => replay.back(context),
                Viewer::Step => replay.step(context),
                Viewer::Toggle => replay.toggle(context),
                Viewer::Retry(_) | Viewer::CancelReview | Viewer::TakeOver | Viewer::Close => {}
            }),
        }
    }

    /// Follows up an input in a second try. A whole move ends the try, and goes to the coach to be graded.
    pub(super) fn tried(self, outcome: Outcome, context: &mut Context<View<S>>) -> Self {
        match self {
            Self::Retrying(replay, mut review, attempt) if outcome.change == Change::Move => {
                let mv = attempt.history().moves().last().map(ToString::to_string).unwrap_or_default();
                let view = replay.session.view().clone();
                review.ask_for_note(Question::Judge { view, mv, mistake: None }, context);
                Self::Reviewing(replay, review)
            }
            other => {
                context.respond(outcome);
                other
            }
        }
    }

    /// The pause between a replay's moves is over. While a dialog is open it only waits.
    pub(super) fn timer(mut self, ticket: Ticket, is_paused: bool, context: &mut Context<View<S>>) -> Self {
        let (Self::Replaying(replay) | Self::Reviewing(replay, _)) = &mut self else { return self };
        if replay.running != Some(ticket) {
            self
        } else if is_paused {
            replay.running = Some(context.wait(context.speed.pause()));
            self
        } else {
            self.steer(context, Replay::play_on)
        }
    }
}
