//! The level of the player's latest games: what each says of it comes from storage, or else from the coach, and is then stored.

use tinygames_coach::{
    Coached,
    level::{Level, Sample, Trend},
    with_coached_game,
};
use tinygames_saves::Save;
use tinygames_text::{Explained, Message, level};

use super::{
    context::Context,
    event::Event,
    options_of,
    request::Request,
    storage::{Job, Stored},
};
use crate::protocol::{Answer, Question, Ticket};

/// A level is that of so many games.
pub const WINDOW: usize = 20;
/// How many games a chart shows.
pub const CHARTED: usize = 30;

/// The measuring of some games with one set of options. Only those few are measured, however many are stored.
pub struct Levels {
    slug: String,
    options: String,
    /// Each record, oldest first, with its sample once that is known.
    games: Vec<(String, Option<Sample>)>,
    recall: Ticket,
    /// The place of the game that the coach has been asked about.
    request: Option<(usize, Request)>,
}

impl Levels {
    /// Starts on the last `most` of these finished games, which are oldest first. `None` if there is none, or no coach.
    pub fn start(saves: &[&Save], most: usize, cx: &mut Context) -> Option<Self> {
        let Save { game, options, .. } =
            saves.last().filter(|save| tinygames_coach::has_coach(&save.game))?;
        let records =
            Vec::from_iter(saves[saves.len().saturating_sub(most)..].iter().map(|save| save.record.clone()));
        let games = records.iter().map(|record| (record.clone(), None)).collect();
        Some(Self {
            slug: game.clone(),
            options: options.clone(),
            games,
            recall: cx.store(Job::RecallSamples(records)),
            request: None,
        })
    }

    pub fn on_event(&mut self, event: &Event, cx: &mut Context) {
        if let Some(Stored::Samples(texts)) = event.stored(self.recall) {
            self.games.iter_mut().zip(texts).for_each(|(game, text)| game.1 = Sample::parse(text));
        } else if let Some((place, request)) = &mut self.request
            && let Some(Ok(Answer::Sample(sample))) = request.on_event(event, cx)
        {
            cx.store(Job::StoreSample(self.games[*place].0.clone(), sample.to_text()));
            self.games[*place].1 = Some(sample);
        } else {
            return;
        }
        self.request = self.games.iter().rposition(|(_, sample)| sample.is_none()).map(|place| {
            (
                place,
                Request::ask_of(
                    &self.slug,
                    &Question::<()>::Sample { record: self.games[place].0.clone() },
                    cx,
                ),
            )
        });
    }

    /// How many games are measured, and of how many, while the work goes on.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let done = self.games.iter().filter(|(_, sample)| sample.is_some()).count();
        (done < self.games.len() && !self.has_failed()).then_some((done, self.games.len()))
    }

    fn has_failed(&self) -> bool {
        self.request.as_ref().is_some_and(|(_, request)| request.has_failed())
    }

    /// Every sample, once they are all known.
    fn samples(&self) -> Vec<Sample> {
        self.games.iter().map(|(_, sample)| *sample).collect::<Option<_>>().unwrap_or_default()
    }

    /// The level as it stood after each game.
    pub fn over_time(&self) -> Vec<Level> {
        let samples = self.samples();
        let after = |count: usize| {
            let window = &samples[count.saturating_sub(WINDOW)..count];
            with_coached_game!(self.slug.as_str(), G => Level::of::<<G as Coached>::Coach>(options_of(&self.options), window))?
        };
        (1..=samples.len()).filter_map(after).collect()
    }

    /// The level as it stands, or why it is not known.
    pub fn said(&self) -> Message {
        match self.over_time().last() {
            Some(level) => with_coached_game!(self.slug.as_str(), G => G::level(level)).unwrap_or_default(),
            None if self.has_failed() => level::failed(),
            None => level::working(),
        }
    }

    /// The trend of the last two windows, if it is past the noise.
    pub fn trend(&self) -> Option<Trend> {
        let samples = self.samples();
        let latest = &samples[samples.len().saturating_sub(2 * WINDOW)..];
        with_coached_game!(self.slug.as_str(), G => Level::trend::<<G as Coached>::Coach>(options_of(&self.options), latest))?
    }
}
