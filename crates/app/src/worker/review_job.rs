//! One game's review, from its first slice of work to the questions that a player asks of it.

use tinygames_coach::{
    BadView, Clock,
    perfect::PerfectGame,
    review::{Review, Reviewer},
};
use tinygames_core::History;
use tinygames_text::{Account, Explained, Message, review};

use super::{
    note, report,
    slice::{SLICE, percent, prepare},
    winning::in_round,
};
use crate::protocol::{Answer, Note, Report, Rounds};

/// The least milliseconds between two reports of a review under way.
const REPORT_EVERY: f64 = 200.0;

/// A game and its review so far.
pub struct ReviewJob<G: Explained> {
    history: History<G>,
    reviewer: Reviewer<G::Coach>,
    /// As it was last reported.
    review: Option<Review<Account<G>>>,
    /// Whether that was the whole of it.
    is_whole: bool,
    report_at: f64,
    rivals: Rounds<G::View>,
    /// The coach's own game with the same chance.
    perfect: Option<PerfectGame<G>>,
}

impl<G: Explained> ReviewJob<G> {
    /// Starts afresh, unless `stored` is a review of this game that this release can read.
    pub fn new(history: History<G>, stored: Option<&str>, rivals: Rounds<G::View>) -> Self {
        let reviewer = stored.and_then(|text| Reviewer::recall(history.clone(), text));
        let reviewer = reviewer.unwrap_or_else(|| Reviewer::new(history.clone()));
        Self { history, reviewer, review: None, is_whole: false, report_at: 0.0, rivals, perfect: None }
    }

    /// Judges moves for one slice of time.
    pub fn work(&mut self, coach: &mut G::Coach, clock: Clock) -> Result<Answer, BadView> {
        if !self.reviewer.is_done() {
            if let Some(percent) = prepare(coach, self.reviewer.view(), clock)? {
                return Ok(Answer::Working(percent));
            }
            let until = clock() + SLICE;
            while self.reviewer.advance(coach)? && clock() < until {}
        }
        let (progress, began) =
            ((!self.reviewer.is_done()).then(|| percent(self.reviewer.progress())), clock());
        if let Some(percent) = progress.filter(|_| began < self.report_at) {
            return Ok(Answer::Working(percent));
        }
        if progress.is_none() && !std::mem::replace(&mut self.is_whole, true) {
            self.reviewer.credit_gambles(coach, |round| in_round(&self.rivals, round))?;
        }
        let review = self.review.insert(self.reviewer.review());
        let stored = if progress.is_none() { self.reviewer.remember() } else { String::new() };
        let report = Report { stored, ..report::of(review, &mut self.history, progress) };
        // A report costs more as the review grows. Spacing them by their cost keeps the whole linear.
        self.report_at = began + REPORT_EVERY.max(20.0 * (clock() - began));
        Ok(Answer::Review(Box::new(report)))
    }

    /// Has the coach play the same chance for one slice of time.
    pub fn perfect_score(&mut self, coach: &mut G::Coach, clock: Clock) -> Result<Answer, BadView> {
        self.perfect = self.perfect.take().or_else(|| PerfectGame::beside(&self.history));
        let Some(game) = &mut self.perfect else { return Ok(Answer::PerfectScore(None)) };
        if let Some(percent) = prepare(coach, &game.view(), clock)? {
            return Ok(Answer::Working(percent));
        }
        let until = clock() + SLICE;
        while game.advance(coach)? {
            if clock() >= until {
                return Ok(Answer::Working(99));
            }
        }
        Ok(Answer::PerfectScore(game.score()))
    }

    /// What was played after `position` moves, and how good it was, once the review has got that far.
    pub fn note(&mut self, coach: &mut G::Coach, position: usize, clock: Clock) -> Result<Answer, BadView> {
        let is_reached = self.review.as_ref().is_some_and(|review| position + 1 < review.outlooks.len());
        if is_reached || self.is_whole {
            return self.judged(coach, position).map(Answer::Note);
        }
        Ok(Answer::Working(self.work(coach, clock)?.progress().unwrap_or(99)))
    }

    fn judged(&mut self, coach: &mut G::Coach, position: usize) -> Result<Note, BadView> {
        let Some(review) = self.review.as_ref().filter(|review| position < review.outlooks.len()) else {
            return Ok(Note::default());
        };
        let prospects = review::prospects(G::measure(), G::number(review.outlooks[position]));
        let Some(decision) = review.decision(position) else {
            let said =
                if position + 1 < review.outlooks.len() { review::no_choice() } else { Message::default() };
            return Ok(Note { said: said.then(prospects), ..Note::default() });
        };
        let labels = G::labels(&mut self.history, decision);
        let verdict =
            note::verdict(labels, decision.grade, G::graded(decision.grade, decision.cost, review.exact));
        Ok(Note {
            said: review::move_number(position + 1).then(verdict).then(prospects),
            best: decision.best.clone(),
            played: decision.played.clone(),
            grade: Some(decision.grade),
            why: G::why_poor(coach, &mut self.history, decision)?.unwrap_or_default(),
            theme: decision.theme.map(note::theme::<G>),
        })
    }
}
