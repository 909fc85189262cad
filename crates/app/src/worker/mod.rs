//! The coach, as a page's worker: it answers each [`Question`] with data.

mod report;
mod review_job;
mod slice;

use review_job::ReviewJob;
pub use slice::SLICE;
use tinygames_coach::{Advice, Budget, Clock, Coach};
use tinygames_core::History;
use tinygames_text::{Explained, Message, review};

use crate::protocol::{Answer, Hint, Question, RankedMove};

/// The alternatives that a hint shows. Yahtzee can have forty, and the rest are poor.
const MOST_RANKED: usize = 6;

/// A coach, and the review that it is working on.
pub struct CoachWorker<G: Explained> {
    coach: G::Coach,
    clock: Clock,
    review: Option<ReviewJob<G>>,
}

impl<G: Explained> CoachWorker<G> {
    /// A worker that times its work by this clock.
    pub fn new(clock: Clock) -> Self {
        Self { coach: G::Coach::default(), clock, review: None }
    }

    /// Does one question's worth of work.
    pub fn answer(&mut self, question: Question<G::View>) -> Answer {
        self.attempt(question).unwrap_or_else(Answer::Failed)
    }

    fn attempt(&mut self, question: Question<G::View>) -> Result<Answer, Message> {
        if let Question::Review { record, stored } = &question {
            self.review = None;
            let history = History::from_record(record).map_err(|error| Message::from(&error))?;
            self.review = Some(ReviewJob::new(history, stored.as_deref()));
        }
        let job = self.review.as_mut().ok_or_else(review::not_started);
        match question {
            Question::Hint { view, millis } => self.advise(&view, millis, Self::explain),
            Question::Move { view, millis } => {
                self.advise(&view, millis, |_, _, advice| Answer::Move(advice.moves[0].mv.to_string()))
            }
            Question::Review { .. } | Question::More => {
                job?.work(&mut self.coach, self.clock).map_err(|error| Message::from(&error))
            }
            Question::Note { position } => Ok(Answer::Note(job?.note(position))),
            Question::Retry { position, mv } => job?.retry(&mut self.coach, position, &mv).map(Answer::Note),
        }
    }

    /// `answer` is given advice that has a move.
    fn advise(
        &mut self,
        view: &G::View,
        millis: u32,
        answer: fn(&mut Self, &G::View, &Advice<G::Move>) -> Answer,
    ) -> Result<Answer, Message> {
        let refused = |error| Message::from(&error);
        if let Some(percent) = slice::prepare(&mut self.coach, view, self.clock).map_err(refused)? {
            return Ok(Answer::Working(percent));
        }
        let advice = self.coach.advise(view, Budget::Millis(millis.into(), self.clock)).map_err(refused)?;
        if advice.moves.is_empty() {
            return Err(tinygames_text::rules::already_over(false));
        }
        Ok(answer(self, view, &advice))
    }

    fn explain(&mut self, view: &G::View, advice: &Advice<G::Move>) -> Answer {
        let scale = G::Coach::SCALE;
        let moves = advice.moves.iter().take(MOST_RANKED).enumerate().map(|(place, ranked)| {
            let loss = scale.loss(advice.moves[0].value, ranked.value);
            RankedMove {
                mv: ranked.mv.to_string(),
                label: G::label(view, ranked.mv),
                margin: match place {
                    0 => review::margin_best(),
                    _ if loss == 0.0 => review::margin_none(),
                    _ if loss <= scale.least_shown() / 2.0 => review::margin_slight(),
                    _ => review::margin(scale.lower_is_better, G::number(loss)),
                },
                value: review::value(G::measure(), advice.exact, G::number(ranked.value)),
            }
        });
        let reason = self.coach.reason(view, advice).map(|reason| G::reason(view, &reason));
        Answer::Hint(Hint { reason: reason.unwrap_or_default(), moves: moves.collect() })
    }
}
