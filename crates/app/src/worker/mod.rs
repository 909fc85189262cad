//! The coach, as a page's worker: it answers each [`Question`] with data.

mod course;
mod note;
mod report;
mod review_job;
mod slice;
mod winning;

use std::cell::LazyCell;

use review_job::ReviewJob;
pub use slice::SLICE;
use slice::refused;
use tinygames_coach::{
    BadView, Budget, Clock, Coach,
    level::Sampler,
    opponent,
    puzzle::{RatedPuzzle, Stock},
};
use tinygames_core::{History, table::Level};
use tinygames_text::{Explained, Message, practice, review, rules};

use crate::protocol::{Answer, Asked, FreshPuzzle, Hint, Question, RankedMove, Rivals};

/// How many reviews are held. A result, a comparison and the review on the board may each be asking about their own.
const MOST_REVIEWS: usize = 4;

/// A coach, its puzzles, and the reviews that it is working on.
pub struct CoachWorker<G: Explained> {
    /// The coach, with whatever it has solved.
    pub coach: G::Coach,
    clock: Clock,
    /// Each with its record and its rivals. The one last asked about is last.
    reviews: Vec<(String, Rivals, ReviewJob<G>)>,
    stock: LazyCell<Stock>,
    /// The game that is being measured for a level, with its record.
    sampler: Option<(String, Sampler<G::Coach>)>,
}

impl<G: Explained> CoachWorker<G> {
    /// A worker that times its work by this clock.
    pub fn new(coach: G::Coach, clock: Clock) -> Self {
        Self { coach, clock, reviews: Vec::new(), stock: LazyCell::new(Stock::of::<G>), sampler: None }
    }

    /// Does one question's worth of work.
    pub fn answer(&mut self, Asked { question, rivals, .. }: &Asked) -> Answer {
        let question = serde_json::from_str(question).map_err(|error| Message::verbatim(error.to_string()));
        question.and_then(|question| self.attempt(question, rivals)).unwrap_or_else(Answer::Failed)
    }

    /// Does some work on a record's review, which is begun if need be.
    fn review(
        &mut self,
        record: String,
        stored: Option<&str>,
        rivals: &Rivals,
        work: impl FnOnce(&mut ReviewJob<G>, &mut G::Coach, Clock) -> Result<Answer, BadView>,
    ) -> Result<Answer, Message> {
        let mut job = match self.reviews.iter().position(|held| held.0 == record && held.1 == *rivals) {
            Some(place) => self.reviews.remove(place).2,
            None => {
                let history = History::from_record(&record).map_err(|error| Message::from(&error))?;
                ReviewJob::new(history, stored, rivals.read())
            }
        };
        let answer = work(&mut job, &mut self.coach, self.clock).map_err(refused)?;
        self.reviews.push((record, rivals.clone(), job));
        self.reviews.drain(..self.reviews.len().saturating_sub(MOST_REVIEWS));
        Ok(answer)
    }

    fn attempt(&mut self, question: Question<G::View>, rivals: &Rivals) -> Result<Answer, Message> {
        if let Question::Hint { view, .. }
        | Question::Move { view, .. }
        | Question::Opponent { view, .. }
        | Question::Judge { view, .. }
        | Question::Compare { view, .. }
        | Question::Solve { view, .. } = &question
            && let Some(percent) = slice::prepare(&mut self.coach, view, self.clock).map_err(refused)?
        {
            return Ok(Answer::Working(percent));
        }
        if let Some(answer) = winning::answer::<G>(&mut self.coach, &question, &rivals.read())? {
            return Ok(answer);
        }
        match question {
            Question::Hint { view } => self.hint(&view),
            Question::Move { view, millis } => {
                let advice =
                    self.coach.advise(&view, Budget::Millis(millis.into(), self.clock)).map_err(refused)?;
                advice
                    .moves
                    .first()
                    .map(|best| Answer::Move(best.mv.to_string()))
                    .ok_or_else(|| rules::already_over(false))
            }
            Question::Sample { record } => self.sample(record),
            Question::Review { record, stored } => {
                self.review(record, stored.as_deref(), rivals, ReviewJob::work)
            }
            Question::PerfectScore { record } => self.review(record, None, rivals, ReviewJob::perfect_score),
            Question::Note { record, position } => {
                self.review(record, None, rivals, |job, coach, clock| job.note(coach, position, clock))
            }
            Question::Judge { view, mv, mistake } => {
                note::judge::<G>(&mut self.coach, &view, &mv, mistake.as_deref()).map(Answer::Note)
            }
            Question::Compare { view, moves } => note::compare::<G>(&mut self.coach, &view, &moves),
            Question::Solve { view, mistake } => {
                note::explain::<G>(&mut self.coach, &view, None, mistake.as_deref()).map(Answer::Note)
            }
            Question::Opponent { view, level } => {
                let (rivals, round) = (rivals.read(), G::Coach::round(&view));
                let chosen = opponent::choose_against(
                    &mut self.coach,
                    &view,
                    winning::in_round(&rivals, round),
                    level,
                );
                chosen.map(|mv| Answer::Move(mv.to_string())).map_err(refused)
            }
            Question::OpponentsGame { record, level } => {
                let history = History::from_record(&record).map_err(|error| Message::from(&error))?;
                self.play_on(history, level).map_err(refused)
            }
            Question::Chances(seats) => self.chances(&seats).map_err(refused),
            Question::Puzzle(wish) => Self::puzzle(self.stock.next(&wish)),
            Question::DailyPuzzle(day) => Self::puzzle(self.stock.daily(day)),
            Question::Stage { chapter, place } => {
                course::set::<G>(&mut self.coach, &chapter, place, self.clock)
            }
            Question::Attempt { chapter, place, record, mv } => {
                course::rule::<G>(&mut self.coach, (&chapter, place), &record, mv.as_deref())
                    .map(Answer::Ruling)
            }
        }
    }

    fn chances(&mut self, seats: &[G::View]) -> Result<Answer, BadView> {
        for view in seats {
            if let Some(percent) = slice::prepare(&mut self.coach, view, self.clock)? {
                return Ok(Answer::Working(percent));
            }
        }
        self.coach.chances_of_winning(seats).map(Answer::Chances)
    }

    /// Has the computer play for one slice of time.
    fn play_on(&mut self, mut history: History<G>, level: Level) -> Result<Answer, BadView> {
        if let Some(percent) = slice::prepare(&mut self.coach, &history.view(), self.clock)? {
            return Ok(Answer::Working(percent));
        }
        let until = (self.clock)() + SLICE;
        while !history.game().is_over() {
            opponent::play(&mut self.coach, &mut history, level)?;
            if (self.clock)() >= until {
                break;
            }
        }
        Ok(Answer::Played(history.record()))
    }

    fn puzzle(chosen: Option<&RatedPuzzle>) -> Result<Answer, Message> {
        let rated = chosen.ok_or_else(practice::none_in_stock)?.clone();
        Ok(Answer::Puzzle(FreshPuzzle { record: rated.record::<G::Coach>(), rated }))
    }

    /// Measures a game for one slice of time.
    fn sample(&mut self, record: String) -> Result<Answer, Message> {
        let (_, sampler) = match self.sampler.take().filter(|(held, _)| *held == record) {
            Some(held) => self.sampler.insert(held),
            None => {
                let history = History::from_record(&record).map_err(|error| Message::from(&error))?;
                self.sampler.insert((record, Sampler::new(history)))
            }
        };
        if let Some(percent) =
            slice::prepare(&mut self.coach, &sampler.view(), self.clock).map_err(refused)?
        {
            return Ok(Answer::Working(percent));
        }
        let until = (self.clock)() + SLICE;
        loop {
            if let Some(sample) = sampler.advance(&mut self.coach).map_err(refused)? {
                return Ok(Answer::Sample(sample));
            }
            if (self.clock)() >= until {
                return Ok(Answer::Working(99));
            }
        }
    }

    fn hint(&mut self, view: &G::View) -> Result<Answer, Message> {
        let advice = self.coach.consider(view).map_err(refused)?;
        let reason = self.coach.reason(view, &advice).ok_or_else(|| rules::already_over(false))?;
        let (scale, figures) = (G::Coach::SHOWN, advice.values());
        let listed = advice.moves.iter().zip(&figures).take(Hint::MOST_MOVES);
        let moves = listed.enumerate().map(|(place, (ranked, &figure))| {
            // The margin is that between the figures as they are shown, so that a reader's subtraction agrees.
            let margin = scale.gain(scale.rounded(figure), scale.rounded(figures[0]));
            RankedMove {
                mv: ranked.mv.to_string(),
                label: G::label(view, ranked.mv),
                margin: match place {
                    0 => review::margin_best(),
                    _ if scale.loss(figures[0], figure) == 0.0 => review::margin_none(),
                    _ if margin <= 0.0 => review::margin_slight(),
                    _ => review::margin(scale.lower_is_better, G::number(margin)),
                },
                value: G::hint_value(view, scale.rounded(figure), advice.exact),
            }
        });
        Ok(Answer::Hint(Hint {
            reason: G::reason(view, &reason),
            moves: moves.collect(),
            spots: G::Coach::spots(view, &reason),
        }))
    }
}
