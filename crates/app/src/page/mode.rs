//! What a page is doing, and the changes between the ways of looking at a game.

use tinygames_core::History;
use tinygames_text::page;
use tinygames_ui::{
    Marks, Move, Screen, Session, View,
    first_use::{LateBox, on_first_use},
};

use super::{
    command::{Solving, Viewer},
    context::Context,
    exercise::{Exercise, Phase},
    playing::{Playing, Watching},
    practice::Practice,
    replay::{Lesson, Replay, Review},
};
use crate::protocol::Ticket;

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
    /// The player tries one of its decisions again, as a lesson.
    Retrying(Replay<S>, Review, LateBox<Lesson<S>>),
    /// The player solves puzzles, while their own game waits.
    Practising(LateBox<Practice<S>>),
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
            Self::Playing(_) | Self::Watching(_) | Self::Practising(_) => None,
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

    /// The lesson or the puzzle that is on the board.
    pub fn exercise(&self) -> Option<&Exercise<S>> {
        match self {
            Self::Retrying(.., lesson) => Some(&lesson.exercise),
            Self::Practising(practice) => practice.exercise(),
            _ => None,
        }
    }

    pub(super) fn exercise_mut(&mut self) -> Option<&mut Exercise<S>> {
        match self {
            Self::Retrying(.., lesson) => Some(&mut lesson.exercise),
            Self::Practising(practice) => practice.exercise_mut(),
            _ => None,
        }
    }

    /// Whether the player's own game is on the board.
    pub fn is_own_game(&self) -> bool {
        matches!(self, Self::Playing(_) | Self::Watching(_))
    }

    /// Whether it is a lesson or the puzzles.
    pub(super) fn is_solving(&self) -> bool {
        matches!(self, Self::Retrying(..) | Self::Practising(_))
    }

    /// The session on the board, unless it is the player's own.
    pub(super) fn session(&self) -> Option<&Session<S>> {
        match self {
            Self::Retrying(.., lesson) => Some(&lesson.exercise.session),
            Self::Practising(practice) => practice.shown.as_ref().map(|(_, exercise)| &exercise.session),
            _ => self.replay().map(|replay| &replay.session),
        }
    }

    /// Whether the board takes moves.
    pub fn is_live(&self) -> bool {
        self.is_own_game() && !matches!(self, Self::Playing(Playing::Entering(_) | Playing::Waiting(_)))
            || self.exercise().is_some_and(|exercise| matches!(exercise.phase(), Phase::Trying))
    }

    /// Whether moves come by themselves.
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Watching(_)) || self.replay().is_some_and(|replay| replay.running.is_some())
    }

    /// How many times Back would close something.
    pub(super) fn layers(&self) -> usize {
        usize::from(!self.is_own_game()) + usize::from(matches!(self, Self::Retrying(..)))
    }

    pub(super) fn marks(&self) -> Marks<Move<S>> {
        match self {
            Self::Playing(hinted @ Playing::Hinted(_)) => {
                on_first_use(|| Marks { best: hinted.hinted(0), played: None })
            }
            Self::Reviewing(_, Review { note, .. }) => {
                on_first_use(|| Marks { best: note.best.parse().ok(), played: note.played.parse().ok() })
            }
            _ => self.exercise().map_or(Marks::NONE, |exercise| on_first_use(|| exercise.marks())),
        }
    }

    /// The state of play, which ends any watching. `None` while another game is on the board.
    pub(super) fn playing(&mut self) -> Option<&mut Playing> {
        if matches!(self, Self::Watching(_)) {
            *self = Self::default();
        }
        if let Self::Playing(playing) = self { Some(playing) } else { None }
    }

    pub(super) fn with_review(self, context: &mut Context<View<S>>) -> Self {
        let Self::Replaying(mut replay) = self else { return self };
        // The summary is of the whole game, so the board shows how that ended.
        replay.seek(replay.length());
        let review = Review::start(&replay, context);
        Self::Reviewing(replay, review)
    }

    /// Whether the answer with this ticket is still wanted.
    pub(super) fn awaits(&self, ticket: Ticket) -> bool {
        match self {
            Self::Playing(Playing::Thinking(awaited, _) | Playing::Grading(awaited))
            | Self::Watching(Watching { awaited, .. }) => *awaited == ticket,
            Self::Practising(practice) if practice.awaits(ticket) => true,
            _ if self.exercise().is_some_and(|exercise| exercise.awaits(ticket)) => true,
            _ => self.review().is_some_and(|review| review.awaits(ticket)),
        }
    }

    /// Drops all that waits on the coach.
    pub(super) fn without_coach(self) -> Self {
        match self {
            Self::Reviewing(replay, _) | Self::Retrying(replay, ..) => Self::Replaying(replay),
            Self::Watching(_)
            | Self::Practising(_)
            | Self::Playing(Playing::Thinking(..) | Playing::Grading(_)) => Self::default(),
            other => other,
        }
    }

    /// Moves about in the replay. That ends a lesson, and has the review speak of the new position.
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
            Self::Reviewing(mut replay, mut review) => {
                steer(&mut replay, context);
                review.ask_for_note(&replay, context);
                Self::Reviewing(replay, review)
            }
            Self::Retrying(replay, mut review, lesson) => {
                review.lessons_done.extend(Some(lesson.place).filter(|_| lesson.exercise.is_done()));
                Self::Reviewing(replay, review).steer(context, steer)
            }
            other => other,
        }
    }

    pub(super) fn view(self, command: Viewer, context: &mut Context<View<S>>) -> Self {
        match (command, self) {
            (Viewer::Lesson(place), mode) => match mode.steer(context, |replay, _| replay.running = None) {
                Self::Reviewing(replay, mut review) => match review.lesson(place, &replay, context) {
                    Some(lesson) => Self::Retrying(replay, review, LateBox::new(lesson)),
                    None => Self::Reviewing(replay, review),
                },
                other => other,
            },
            (Viewer::CancelReview, mode) if mode.review().is_some() => mode.without_coach(),
            (Viewer::Close, mode) if !mode.is_own_game() => {
                context.announce(page::back_to_your_game());
                Self::default()
            }
            (_, mode) => mode.steer(context, |replay, context| match command {
                Viewer::Seek(position) => replay.seek(position),
                Viewer::Scrub(share) => replay.seek((share.min(1000) * replay.length() + 500) / 1000),
                Viewer::Back => replay.back(context),
                Viewer::Step => replay.step(context),
                Viewer::Toggle => replay.toggle(context),
                Viewer::Lesson(_) | Viewer::CancelReview | Viewer::TakeOver | Viewer::Close => {}
            }),
        }
    }

    pub(super) fn solve(mut self, command: Solving, context: &mut Context<View<S>>) -> Self {
        match (command, &mut self) {
            (Solving::Next, Self::Retrying(_, review, lesson)) => {
                let next = lesson.place + 1;
                if !review.has_lesson(next) {
                    context.announce(page::back_to_review());
                }
                return self.view(Viewer::Lesson(next), context);
            }
            (Solving::Next, Self::Practising(practice)) => practice.go_on(context),
            (_, mode) => mode.exercise_mut().into_iter().for_each(|exercise| exercise.obey(command, context)),
        }
        self
    }

    /// A pause is over. While a dialog is open a replay only waits.
    pub(super) fn timer(mut self, ticket: Ticket, is_paused: bool, context: &mut Context<View<S>>) -> Self {
        if let Some(exercise) = self.exercise_mut() {
            exercise.timer(ticket, context);
        }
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
