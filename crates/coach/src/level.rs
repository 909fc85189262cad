//! A player's *level*: the mean result to expect of them. A score is mostly luck and decisions are not, so it goes by both.

use thiserror::Error;
use tinygames_core::{Game, History, Options, RecordError};

pub use crate::sample::{Loss, Prior, Sample};
use crate::{BadView, Coach, View};

/// How many games' worth of trust a [`Prior::spread`] gets, beside the spread of the games themselves.
const PRIOR_GAMES: f64 = 3.0;
/// A forecast that is so many standard errors from the results is about some other kind of player.
const FAR: f64 = 2.0;
/// A trend needs so many games in each half.
const FOR_TREND: usize = 3;

/// The measuring of one finished game.
pub struct Sampler<C: Coach> {
    history: History<C::Game>,
    loss: Loss,
}

impl<C: Coach> Sampler<C> {
    /// Readies it.
    pub fn new(mut history: History<C::Game>) -> Self {
        history.seek(0);
        Self { history, loss: Loss::default() }
    }

    /// The position that it has reached.
    pub fn view(&self) -> View<C> {
        self.history.view()
    }

    /// Weighs one more move. Gives the sample once there is none.
    pub fn advance(&mut self, coach: &mut C) -> Result<Option<Sample>, BadView> {
        let (moves, loss) = (self.history.moves().len(), self.loss);
        if let Some(&mv) = self.history.line().get(moves) {
            self.loss = loss + coach.loss(&self.view(), mv)?;
            self.history.redo();
            return Ok(None);
        }
        let (result, rounds) = C::result(&self.history);
        let par = coach.par(&C::Game::new(self.history.options(), self.history.seed()).view())?;
        let earned = |par: f64| par * f64::from(rounds) - C::SCALE.gain(0.0, loss.own);
        Ok(Some(Sample { result, rounds, luck: par.map_or(0.0, |par| result - earned(par)), loss }))
    }
}

/// Measures a whole game.
pub fn sample<C: Coach>(coach: &mut C, history: History<C::Game>) -> Result<Sample, BadView> {
    let mut sampler = Sampler::<C>::new(history);
    loop {
        if let Some(sample) = sampler.advance(coach)? {
            return Ok(sample);
        }
    }
}

/// The mean result to expect of a player.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Level {
    /// The best estimate.
    pub value: f64,
    /// From here to `high` holds the true mean nine times in ten.
    pub low: f64,
    /// See `low`.
    pub high: f64,
    /// How many games it is from.
    pub games: usize,
}

/// Which way a level is going.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Trend {
    Better,
    Worse,
}

impl Level {
    /// The level of these games, if there are any.
    pub fn of<C: Coach>(options: Options<C::Game>, samples: &[Sample]) -> Option<Self> {
        let all = Some(Sample::sum(samples)).filter(|all| all.rounds > 0)?;
        let prior = C::prior(options, &all);
        let earned = |sample: &Sample| (sample.result - prior.luck * sample.luck) / f64::from(sample.rounds);
        let mean = earned(&all).max(1.0);
        let squares: f64 =
            samples.iter().map(|each| f64::from(each.rounds) * (earned(each) - mean).powi(2)).sum();
        let freedom = samples.len() as f64 - 1.0 + PRIOR_GAMES;
        let variance = (squares + PRIOR_GAMES * prior.spread.powi(2)) / freedom / f64::from(all.rounds);
        // From here on it is in logarithms, since a run's length can be far above its mean but not far below.
        let (shift, error) = with_forecast(mean.ln(), variance.sqrt() / mean, prior.forecast);
        let (value, reach) = (mean * shift.exp(), (student(freedom) * error).exp());
        Some(Self { value, low: value / reach, high: value * reach, games: samples.len() })
    }

    /// The "give or take" of it.
    pub fn margin(&self) -> f64 {
        (self.high - self.low) / 2.0
    }

    /// The later half of some games against the earlier, if their ranges do not meet.
    pub fn trend<C: Coach>(options: Options<C::Game>, samples: &[Sample]) -> Option<Trend> {
        let (earlier, later) =
            Some(samples.split_at(samples.len() / 2)).filter(|(half, _)| half.len() >= FOR_TREND)?;
        let (earlier, later) = (Self::of::<C>(options, earlier)?, Self::of::<C>(options, later)?);
        let is_past_noise = later.low > earlier.high || later.high < earlier.low;
        is_past_noise.then(|| {
            if C::SCALE.gain(earlier.value, later.value) > 0.0 { Trend::Better } else { Trend::Worse }
        })
    }
}

/// How far a forecast moves the results' own figure, and the error that is left. It is heeded less the further it is
/// from that figure, and moves it by half its error at most, so that a player unlike those it was fitted to loses little.
fn with_forecast(own: f64, error: f64, forecast: Option<(f64, f64)>) -> (f64, f64) {
    let Some((forecast, doubt)) = forecast else { return (0.0, error) };
    let (gap, together) = (forecast - own, error.hypot(doubt));
    let heed = (1.0 - (gap / (FAR * together)).powi(2)).max(0.0).powi(2);
    let weight = heed * (error / together).powi(2);
    ((weight * gap).clamp(-error / 2.0, error / 2.0), error * (1.0 - weight / 2.0).sqrt())
}

/// The 95th percentile of Student's t, by the first terms of its series.
fn student(freedom: f64) -> f64 {
    1.645 + 1.524 / freedom + 1.42 / freedom.powi(2)
}

/// Why some games give no level. A game's number is from 1.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[allow(missing_docs)]
pub enum Unfit {
    #[error("a level needs at least one record")]
    Empty,
    #[error("there are over {MOST_GAMES} records, which is the limit")]
    TooMany,
    #[error("record {0}: {1}")]
    Record(usize, RecordError),
    #[error("record {0} is of a game that is not finished")]
    Unfinished(usize),
    #[error(
        "record {0} starts from a position or had its chance given, so its result says nothing of a level"
    )]
    Entered(usize),
    #[error("record {0} has other options than the first")]
    OtherOptions(usize),
}

/// The most games that a program may ask the level of.
pub const MOST_GAMES: usize = 10_000;

impl Unfit {
    /// Refuses a number of records that is not allowed.
    pub fn check_count(count: usize) -> Result<(), Self> {
        match count {
            0 => Err(Self::Empty),
            1..=MOST_GAMES => Ok(()),
            _ => Err(Self::TooMany),
        }
    }

    /// The games of some records, unless any is not a finished game with the options of the first.
    pub fn read<G: Game>(records: &[impl AsRef<str>]) -> Result<Vec<History<G>>, Self> {
        let mut games: Vec<History<G>> = Vec::new();
        for (record, number) in records.iter().zip(1..) {
            games.push(
                match History::<G>::from_record(record.as_ref())
                    .map_err(|error| Self::Record(number, error))?
                {
                    game if game.is_entered() => return Err(Self::Entered(number)),
                    game if !game.game().is_over() => return Err(Self::Unfinished(number)),
                    game if games.first().is_some_and(|first| first.options() != game.options()) => {
                        return Err(Self::OtherOptions(number));
                    }
                    game => game,
                },
            );
        }
        Ok(games)
    }
}
