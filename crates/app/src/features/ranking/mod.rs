//! The ranking of a seed, and the field that takes a stretch of chat. Every page has it.

mod view;

use tinygames_core::record;
use tinygames_saves::{
    Ranking, SentGame,
    link::{Link, LinkError, Opponents, Results},
};
use tinygames_text::{Message, ranking};

use crate::{
    kit::{
        Context, Event, Feature, Host, Job, Reading, Route, Shared, Site, Stored, Transition, links, sharing,
        words,
    },
    protocol::Ticket,
};

/// A chat of many days has many seeds. All are kept, and the latest of them shown.
const MOST_SHOWN: usize = 8;
/// How many refused links are named.
const MOST_FAULTS: usize = 5;

/// The dialog as a value.
#[derive(Default)]
pub struct Rankings {
    seeds: Vec<Seed>,
    /// What stands in the field.
    typed: String,
    /// What came of the last paste, each part with whether it is a fault.
    said: Vec<(Message, bool)>,
    keeping: Option<Ticket>,
}

/// One seed's results.
#[derive(Default)]
struct Seed {
    /// Any record that starts from it.
    record: String,
    reading: Reading,
    ranking: Ranking,
}

/// What can be done in the dialog.
#[derive(Debug, Clone, PartialEq)]
pub enum Msg {
    /// The field holds this.
    Typed(String),
    /// Takes the results in it.
    Add,
    /// Opens the game that is ranked.
    Play(Link),
    /// Sets the player's result beside a friend's.
    Compare(SentGame, SentGame),
    /// Shares the ranking at this place.
    Share(usize),
}

impl Rankings {
    /// With the ranking of this record's seed, if there is a record.
    pub(crate) fn of(record: String, host: &dyn Host, cx: &mut Context) -> Self {
        let seeds = Vec::from_iter((!record.is_empty()).then(|| Seed { record, ..Seed::default() }));
        let mut dialog = Self { seeds, ..Self::default() };
        dialog.load(host, cx);
        dialog
    }

    /// With what was found in a pasted text.
    pub(crate) fn of_pasted(results: Result<Results, LinkError>, cx: &mut Context) -> Self {
        let mut dialog = Self::default();
        dialog.take(results, cx);
        dialog
    }

    fn load(&mut self, host: &dyn Host, cx: &mut Context) {
        for seed in &mut self.seeds {
            seed.reading.ask(host.held(), Job::LoadRanking(seed.record.clone(), cx.settings.own_name()), cx);
        }
    }

    fn take(&mut self, results: Result<Results, LinkError>, cx: &mut Context) {
        let Results { games, faults } = match results {
            Ok(results) if results.count() > 0 => results,
            other => {
                return self.said = vec![(
                    other.map_or_else(|error| words::link_error(&error), |_| ranking::none_found()),
                    true,
                )];
            }
        };
        self.said = Vec::from_iter(faults.iter().take(MOST_FAULTS).map(|(name, error)| {
            let name = Some(Message::verbatim(name.as_str())).filter(|name| !name.is_empty());
            (ranking::left_out(name.unwrap_or_else(ranking::nobody)).then(words::link_error(error)), true)
        }));
        if games.is_empty() {
            return;
        }
        self.said.insert(0, (ranking::found(games.len()), false));
        self.seeds.clear();
        for SentGame { record, .. } in games.iter().rev() {
            if self.seeds.len() < MOST_SHOWN
                && self.seeds.iter().all(|seed| record::start_of(&seed.record) != record::start_of(record))
            {
                self.seeds.push(Seed { record: record.clone(), ..Seed::default() });
            }
        }
        (self.typed, self.keeping) = (String::new(), Some(cx.store(Job::KeepResults(games))));
    }

    fn follow(&mut self, link: Link, cx: &Context) -> Transition {
        links::go(link, &cx.site)
            .map_err(|reason| self.said = vec![(reason, true)])
            .map_or(Transition::Stay, Transition::Go)
    }

    fn message(&self, place: usize, site: &Site) -> Option<Shared> {
        Some(sharing::of_ranking(&self.seeds.get(place)?.ranking, site))
    }
}

impl<P: Host> Feature<P> for Rankings {
    type Msg = Msg;

    fn update(&mut self, msg: Msg, _: &mut P, cx: &mut Context) -> Transition {
        match msg {
            Msg::Typed(text) => self.typed = text,
            Msg::Add => self.take(Results::find(&self.typed), cx),
            Msg::Play(link) => return self.follow(link, cx),
            Msg::Compare(own, other) => {
                let Some(table) = own.beside(&other) else { return Transition::Stay };
                let game = record::start_of(&own.record).slug.to_owned();
                if cx.site.is_page_of(&game) {
                    return Transition::Push(Route::Comparison(table, false));
                }
                return self.follow(Link { game, rest: Opponents::Table(table).after(String::new()) }, cx);
            }
            Msg::Share(place) => {
                return self
                    .message(place, &cx.site)
                    .map_or(Transition::Stay, |shared| Transition::Push(Route::ShareText(shared)));
            }
        }
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event, host: &mut P, cx: &mut Context) -> Transition {
        if let Some(Stored::ResultsKept(Err(_))) = event.stored(self.keeping) {
            self.said.push((ranking::not_kept(), true));
        }
        if let Event::StorageChanged = event {
            self.load(host, cx);
        }
        for seed in &mut self.seeds {
            if let Some(Stored::Ranking(ranking)) = seed.reading.on_event(event, cx) {
                seed.ranking = ranking.clone();
            }
        }
        Transition::Stay
    }

    fn shared(&self, site: &Site) -> Option<Shared> {
        self.message(0, site)
    }
}
