//! One game's review, from its first slice of work to the questions that a player asks of it.

use tinygames_coach::{
    BadView, Clock, Coach, Grade,
    review::{Review, Reviewer},
};
use tinygames_core::History;
use tinygames_text::{Account, Explained, Message, grade_heading, review};

use super::{
    report,
    slice::{SLICE, percent, prepare},
};
use crate::protocol::{Answer, Note, Report};

/// The least milliseconds between two reports of a review under way.
const REPORT_EVERY: f64 = 200.0;

/// A game and its review so far.
pub struct ReviewJob<G: Explained> {
    history: History<G>,
    reviewer: Reviewer<G::Coach>,
    /// As it was last reported.
    review: Option<Review<Account<G>>>,
    report_at: f64,
}

impl<G: Explained> ReviewJob<G> {
    /// Starts afresh, unless `stored` is a review of this game that this release can read.
    pub fn new(history: History<G>, stored: Option<&str>) -> Self {
        let reviewer = stored.and_then(|text| Reviewer::recall(history.clone(), text));
        let reviewer = reviewer.unwrap_or_else(|| Reviewer::new(history.clone()));
        Self { history, reviewer, review: None, report_at: 0.0 }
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
        let review = self.review.insert(self.reviewer.review());
        let stored = if progress.is_none() { self.reviewer.remember() } else { String::new() };
        let report = Report { stored, ..report::of(review, &mut self.history, progress) };
        // A report costs more as the review grows. Spacing them by their cost keeps the whole linear.
        self.report_at = began + REPORT_EVERY.max(20.0 * (clock() - began));
        Ok(Answer::Review(Box::new(report)))
    }

    /// What was played after `position` moves, and how good it was.
    pub fn note(&mut self, position: usize) -> Note {
        let Some(review) = self.review.as_ref().filter(|review| position < review.prospects.len()) else {
            return Note::default();
        };
        let prospects = review::prospects(G::measure(), G::number(review.prospects[position]));
        let Ok(place) = review.decisions.binary_search_by_key(&position, |decision| decision.index) else {
            let said =
                if position + 1 < review.prospects.len() { review::no_choice() } else { Message::default() };
            return Note { said: said.then(prospects), ..Note::default() };
        };
        let decision = &review.decisions[place];
        let verdict = verdict::<G>(G::labels(&mut self.history, decision), decision.loss, review.exact);
        Note {
            said: review::move_number(position + 1).then(verdict).then(prospects),
            best: decision.best.clone(),
            played: decision.played.clone(),
        }
    }

    /// How good a move would have been after `position` moves.
    pub fn retry(&mut self, coach: &mut G::Coach, position: usize, mv: &str) -> Result<Note, Message> {
        let mv: G::Move = mv.parse().map_err(|error| Message::from(&error))?;
        self.history.seek(position);
        self.history.game().clone().play(mv).map_err(|refusal| G::refused(&refusal))?;
        let view = self.history.view();
        let appraisal = coach.appraise(&view, mv).map_err(|error| Message::from(&error))?;
        let loss = G::Coach::SCALE.loss(appraisal.best.value, appraisal.chosen.value);
        let best = if loss > 0.0 { appraisal.best.mv } else { mv };
        let verdict = verdict::<G>([mv, best].map(|mv| G::label(&view, mv)), loss, appraisal.exact);
        Ok(Note { said: review::your_try().then(verdict), best: best.to_string(), played: mv.to_string() })
    }
}

fn verdict<G: Explained>([played, best]: [Message; 2], loss: f64, exact: bool) -> Message {
    match G::Coach::SCALE.grade(loss) {
        Grade::Best => review::was_best(played),
        grade => review::was_not_best(played, grade_heading(grade), G::cost(loss, exact), best),
    }
}
