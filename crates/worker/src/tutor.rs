//! Answers a page's requests.

use std::error::Error;

use tinygames_coach::{Advice, BadView, Budget, Clock, Coach, Move, View};
use tinygames_core::History;

use crate::{Ask, Reply, Request, html::escape, study::Study};

/// The milliseconds of work after which a long task reports, and lets other requests in.
pub const SLICE: f64 = 50.0;

/// The alternatives that a hint shows. Yahtzee can have forty, and the rest are poor.
const MOST_RANKED: usize = 6;

/// A coach, and the review that it is working on.
pub struct Tutor<C: Coach> {
    coach: C,
    clock: Clock,
    study: Option<Study<C>>,
}

impl<C: Coach> Tutor<C> {
    /// A tutor that times its work by this clock.
    pub fn new(clock: Clock) -> Self {
        Self { coach: C::default(), clock, study: None }
    }

    /// Does one request's worth of work.
    pub fn answer(&mut self, request: Request<View<C>>) -> Reply {
        let id = request.id;
        self.attempt(request).map_or_else(|error| Reply::failure(id, &error), |reply| Reply { id, ..reply })
    }

    fn attempt(&mut self, request: Request<View<C>>) -> Result<Reply, Box<dyn Error>> {
        let text = request.text.unwrap_or_default();
        if let Ask::Hint | Ask::Move = request.ask {
            let view = request.view.ok_or("the request has no view")?;
            return self.advise(&view, request.number.into(), request.ask == Ask::Hint);
        }
        if request.ask == Ask::Review {
            self.study = None;
            self.study = Some(Study::new(History::from_record(&text)?, request.remembered.as_deref()));
        }
        let study = self.study.as_mut().ok_or("no review has been started")?;
        let position = request.number as usize;
        Ok(match request.ask {
            Ask::Note => study.note(position),
            Ask::Try => study.try_again(&mut self.coach, position, text.parse()?)?,
            _ => study.work(&mut self.coach, self.clock)?,
        })
    }

    fn advise(&mut self, view: &View<C>, ms: f64, explained: bool) -> Result<Reply, Box<dyn Error>> {
        let progress = prepare(&mut self.coach, view, self.clock)?;
        if progress.is_some() {
            return Ok(Reply { progress, ..Reply::default() });
        }
        let advice = self.coach.advise(view, Budget::Millis(ms, self.clock))?;
        let best = advice.moves.first().ok_or("the game is over")?;
        Ok(Reply {
            best: Some(best.mv.to_string()),
            said: explained.then(|| self.coach.reason(view, &advice)),
            html: explained.then(|| ranking::<C>(view, &advice)),
            ..Reply::default()
        })
    }
}

/// One slice of the work that a view needs first. Gives the share done, or `None` once it all is.
pub fn prepare<C: Coach>(coach: &mut C, view: &View<C>, clock: Clock) -> Result<Option<f32>, BadView> {
    let until = clock() + SLICE;
    loop {
        let done = coach.prepare(view)?;
        if done >= 1.0 || clock() >= until {
            return Ok((done < 1.0).then_some(done));
        }
    }
}

/// A button for each move: the best with its value, and the others with what they give up.
fn ranking<C: Coach>(view: &View<C>, advice: &Advice<Move<C>>) -> String {
    let scale = C::SCALE;
    let about = if advice.exact { "" } else { "about " };
    let items = advice.moves.iter().take(MOST_RANKED).enumerate().map(|(place, ranked)| {
        let loss = scale.loss(advice.moves[0].value, ranked.value);
        let figure = match place {
            0 => "best".to_owned(),
            _ if loss == 0.0 => "as good".to_owned(),
            _ if loss <= scale.least_shown() / 2.0 => "nearly as good".to_owned(),
            _ => format!("{}{}", if scale.lower_is_better { '+' } else { '−' }, scale.number(loss)),
        };
        format!(
            "<li><button data-do=\"play:{}\" title=\"{}: {about}{}\">{} <small>{figure}</small></button></li>",
            escape(ranked.mv),
            escape(scale.measure),
            scale.number(ranked.value),
            escape(C::label(view, ranked.mv)),
        )
    });
    items.collect()
}
