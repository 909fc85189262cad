//! The rules of __Title__: take one of the cards on offer, ten times over.

{% if editor %}
mod chance;
mod position;
{% endif %}
mod state;

{% if editor %}
pub use chance::Deal;
pub use position::{Impossible, Position};
{% endif %}
use state::deal;
pub use state::{__Type__, Event, HIGHEST, NoSuchCard, Place, ROUNDS, View};

use crate::{
    Ending, FigureKind, Game, Options, Preset, Seed, Summary, Tally,
    options::{Allowed, Spec},
};

impl Game for __Type__ {
    const SLUG: &str = "__slug__";
    const TITLE: &str = "__Title__";
    const OPTIONS: &[Spec] = &[Spec { name: "cards", allowed: Allowed::Range(2, 4), default: 3 }];
    const PRESETS: &[Preset] =
        &[Preset { key: "classic", options: &[] }, Preset { key: "wide", options: &[("cards", "4")] }];
    const DAILY: &[(&str, &str)] = &[];
    const FIGURE: FigureKind = FigureKind::Mean;

    type Move = Place;
    type Illegal = NoSuchCard;
    type Event = Event;
    type View = View;
{% if editor %}
    type Position = Position;
    type Chance = Deal;
    type Impossible = Impossible;
{% else %}
    type Position = crate::SeedOnly;
    type Chance = crate::SeedOnly;
    type Impossible = crate::NotEnterable;
{% endif %}

    fn new(options: Options<Self>, seed: Seed) -> Self {
        Self { options, seed, cards: deal(options, seed, 0), taken: 0, score: 0, ending: None }
    }

    fn apply(&mut self, place: Place) -> Result<Vec<Event>, NoSuchCard> {
        self.cards.get(place.index()).ok_or(NoSuchCard(place))?;
        Ok(self.take(place, deal(self.options, self.seed, self.taken + 1)))
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.ending = Some(ending);
        Event::Over { ending }
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn moves(&self) -> Vec<Place> {
        (1..=self.options.cards()).map(Place).collect()
    }

    fn view(&self) -> View {
        let Self { options, taken, score, ending, .. } = *self;
        View { options, cards: self.cards.clone(), taken, score, over: self.is_over(), ending }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn summary(&self) -> Summary {
        Summary { tally: Tally { amount: self.score, out_of: self.taken.into() }, count: self.taken.into() }
    }

    fn move_bits(_: &Options<Self>) -> u32 {
        4
    }

    fn pack(_: &Options<Self>, place: Place) -> u16 {
        place.0.into()
    }

    fn unpack(_: &Options<Self>, number: u16) -> Option<Place> {
        Place::new(number.try_into().ok()?)
    }
}
