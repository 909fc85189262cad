//! A game's result, and what is found out about it while it is on show.

mod ranking;
mod view;

use ranking::Ranking;
use tinygames_core::Game;
use tinygames_saves::{Setup, statistics::Group};
use tinygames_text::page;
use tinygames_ui::Screen;

use crate::{
    kit::{
        Change, Context, Event, Feature, Focus, Host, Job, OwnGame, Request, Stored, Transition, Viewed,
        levels::{Levels, WINDOW},
        review_request::ReviewRequest,
    },
    protocol::{Answer, Question, Rivals, Ticket},
};

/// The result, which is shown once the last move has played out.
#[derive(Default)]
pub struct GameResult {
    figures: Option<Figures>,
    /// Whether it is back from under a review or the like, so that its confetti has fallen already.
    is_again: bool,
}

/// The player has asked the coach for a move, in a game that has none left.
#[derive(Debug, Clone, PartialEq)]
pub struct NoMoveLeft;

/// Nobody has asked for these, so one that cannot be had is left out with no notice.
#[derive(Default)]
struct Figures {
    has_asked_coach: bool,
    review: Option<ReviewRequest>,
    levels: Option<Levels>,
    perfect_request: Option<Request>,
    /// What perfect play scores.
    perfect: Option<u64>,
    /// The reading of the games to rank it among.
    ranking_job: Option<Ticket>,
    ranking: Option<Ranking>,
}

impl<S: Screen> Feature<OwnGame<S>> for GameResult {
    type Msg = NoMoveLeft;

    fn update(&mut self, _: NoMoveLeft, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        self.figures.get_or_insert_with(|| Figures::start(game, cx)).has_asked_coach = true;
        cx.refuse(page::no_move_to_coach());
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, game: &mut OwnGame<S>, cx: &mut Context) -> Transition {
        match (&mut self.figures, event) {
            (_, Event::Game(change)) => {
                *self = Self { figures: None, is_again: *change == Change::Uncovered }
            }
            (Some(figures), _) => figures.on_event(event, game, cx),
            (None, Event::Settled) if game.has_result() && !cx.is_covered => {
                (self.figures, cx.focus) = (Some(Figures::start(game, cx)), Some(Focus::Result));
            }
            (None, _) => {}
        }
        Transition::Stay
    }
}

impl Figures {
    fn start<S: Screen>(game: &mut OwnGame<S>, cx: &mut Context) -> Self {
        // Seats have reviews of their own.
        let is_alone = is_alone(game);
        let is_reviewed =
            is_alone && game.origin().is_players_own() && tinygames_coach::has_coach(S::Game::SLUG);
        game.send(cx);
        Self {
            review: is_reviewed.then(|| {
                ReviewRequest::start::<S::Game>(
                    Viewed { is_own: true, ..Viewed::of(game.history().record()) },
                    cx,
                )
            }),
            ranking_job: (is_alone && game.origin().can_count())
                .then(|| cx.store_beside(game.held(), Job::LoadRivals(Box::new(game.to_save())))),
            ..Self::default()
        }
    }

    fn on_event<S: Screen>(&mut self, event: &Event, game: &OwnGame<S>, cx: &mut Context) {
        if let Some(Ok(report)) = self.review.as_mut().and_then(|review| review.on_event(event, cx))
            && report.progress.is_none()
        {
            let question = Question::<()>::PerfectScore { record: game.history().record() };
            self.perfect_request = report.exact.then(|| Request::ask(&question, &Rivals::default(), cx));
        }
        if let Some(Ok(Answer::PerfectScore(score))) =
            self.perfect_request.as_mut().and_then(|request| request.on_event(event, cx))
        {
            self.perfect = score;
        }
        if let Some(Stored::Games(games)) = event.stored(self.ranking_job) {
            let save = game.to_save();
            self.ranking = Some(Ranking::of(&save, games, &*cx.device));
            let counted = games
                .statistics(&save.game, &Group { options: save.options.clone(), assisted: false })
                .finished;
            self.levels =
                (save.counts() && !save.is_assisted()).then(|| Levels::start(&counted, WINDOW, cx)).flatten();
        }
        self.levels.iter_mut().for_each(|levels| levels.on_event(event, cx));
    }
}

/// Whether the result is the player's own, and not a table's or a duel's. A friend's daily stands in its ranking.
fn is_alone<S: Screen>(game: &OwnGame<S>) -> bool {
    game.seating.as_ref().is_none_or(|seating| {
        seating.table.standings().is_with_a_friend() && Setup::repeating(game.history()).day().is_some()
    })
}
