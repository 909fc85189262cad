//! One game's review, from its first slice of work to the questions that a player asks of it.

use std::error::Error;

use tinygames_coach::{
    BadView, Clock, Coach, Grade, Move,
    review::{Review, Reviewer, labels},
};
use tinygames_core::{Game, History};

use crate::{
    Reply, graph,
    html::capitalised,
    report,
    tutor::{SLICE, prepare},
};

/// The least milliseconds between two pictures of a review under way.
const REDRAW: f64 = 200.0;

/// A game and its review so far.
pub struct Study<C: Coach> {
    history: History<C::Game>,
    /// `None` once the review is whole.
    reviewer: Option<Reviewer<C>>,
    review: Option<Review>,
    redraw_at: f64,
}

impl<C: Coach> Study<C> {
    /// Starts afresh, unless `remembered` is a review of this game that this release can read.
    pub fn new(history: History<C::Game>, remembered: Option<&str>) -> Self {
        let reviewer = remembered.and_then(|text| Reviewer::recall(history.clone(), text));
        let reviewer = reviewer.unwrap_or_else(|| Reviewer::new(history.clone()));
        Self { history, reviewer: Some(reviewer), review: None, redraw_at: 0.0 }
    }

    /// Judges moves for one slice of time.
    pub fn work(&mut self, coach: &mut C, clock: Clock) -> Result<Reply, BadView> {
        let Some(reviewer) = &mut self.reviewer else { return Ok(self.picture()) };
        if !reviewer.is_done()
            && let progress @ Some(_) = prepare(coach, reviewer.view(), clock)?
        {
            return Ok(Reply { progress, ..Reply::default() });
        }
        let until = clock() + SLICE;
        while reviewer.advance(coach)? && clock() < until {}
        if reviewer.is_done() {
            let remember = Some(reviewer.remember());
            self.review = Some(reviewer.review());
            self.reviewer = None;
            return Ok(Reply { remember, ..self.picture() });
        }
        let (progress, began) = (Some(reviewer.progress()), clock());
        if began < self.redraw_at {
            return Ok(Reply { progress, ..Reply::default() });
        }
        self.review = Some(reviewer.review());
        let picture = self.picture();
        // A picture costs more as the review grows. Spacing them by their cost keeps the whole linear.
        self.redraw_at = began + REDRAW.max(20.0 * (clock() - began));
        Ok(Reply { progress, ..picture })
    }

    fn picture(&mut self) -> Reply {
        let Some(review) = &self.review else { return Reply::default() };
        let done = self.reviewer.is_none();
        let mut html = report::overview(review, done);
        if done {
            html += &report::costliest::<C>(review, &mut self.history);
            html += &report::table::<C>(review, &mut self.history);
        }
        Reply {
            html: Some(html),
            graph: Some(graph::draw(&C::SCALE, review, self.history.line().len())),
            said: done.then(|| format!("Review ready. {}", review.summary)),
            accuracy: review.accuracy.filter(|_| done),
            ..Reply::default()
        }
    }

    /// What was played after `position` moves, and how good it was.
    pub fn note(&mut self, position: usize) -> Reply {
        let Some(review) = &self.review else { return Reply::default() };
        let Some(&worth) = review.prospects.get(position) else { return Reply::default() };
        let prospects = format!("{}: {}.", C::SCALE.measure, C::SCALE.number(worth));
        let Ok(place) = review.decisions.binary_search_by_key(&position, |decision| decision.index) else {
            let said = if position + 1 < review.prospects.len() { "No choice to make here. " } else { "" };
            return Reply { said: Some(format!("{said}{prospects}")), ..Reply::default() };
        };
        let decision = &review.decisions[place];
        let verdict = verdict::<C>(labels::<C>(&mut self.history, decision), decision.loss, review.exact);
        Reply {
            said: Some(format!("Move {}. {verdict} {prospects}", position + 1)),
            best: Some(decision.best.clone()),
            played: Some(decision.played.clone()),
            ..Reply::default()
        }
    }

    /// How good `mv` would have been after `position` moves.
    pub fn try_again(
        &mut self,
        coach: &mut C,
        position: usize,
        mv: Move<C>,
    ) -> Result<Reply, Box<dyn Error>> {
        self.history.seek(position);
        self.history.game().clone().play(mv)?;
        let view = self.history.view();
        let appraisal = coach.appraise(&view, mv)?;
        let loss = C::SCALE.loss(appraisal.best.value, appraisal.chosen.value);
        let best = if loss > 0.0 { appraisal.best.mv } else { mv };
        let verdict = verdict::<C>([mv, best].map(|mv| C::label(&view, mv)), loss, appraisal.exact);
        Ok(Reply {
            said: Some(format!("Your try. {verdict}")),
            best: Some(best.to_string()),
            played: Some(mv.to_string()),
            ..Reply::default()
        })
    }
}

fn verdict<C: Coach>([played, best]: [String; 2], loss: f64, exact: bool) -> String {
    match C::SCALE.grade(loss) {
        Grade::Best => format!("{played}: the best move."),
        grade => {
            format!("{played}: {}, {}. Best: {best}.", capitalised(grade.name()), C::SCALE.cost(loss, exact))
        }
    }
}
