//! The cards of __Title__, as a player enters them.

use tinygames_core::{
    __Type__,
    __module__::{Deal, Place, Position, View},
    Options, Position as _,
    position::Field,
};
use tinygames_text::__module___position as text;

use crate::entry::{Arrangement, Entry, Group, Problem, Slot, Values};

fn card_slots(options: Options<__Type__>) -> Group {
    let count = usize::from(options.cards());
    let slots = (0..count).map(|place| Slot::number(Field::at("cards", &[place]), text::card(place + 1), 1..=9));
    Group { title: text::cards(), arrangement: Arrangement::Rows(count), slots: slots.collect() }
}

fn cards(options: Options<__Type__>, values: &Values) -> Result<Vec<u8>, Problem> {
    (0..options.cards().into()).map(|place| values.need("cards", &[place], text::card_missing())).collect()
}

pub(super) struct __Type__Entry;

impl Entry<__Type__> for __Type__Entry {
    fn position_options(&self) -> &'static [&'static str] {
        &["cards"]
    }

    fn position_slots(&self, options: Options<__Type__>) -> Vec<Group> {
        vec![card_slots(options), Group::score()]
    }

    fn values(&self, view: &View) -> Values {
        let mut values = Values::default();
        view.cards.iter().enumerate().for_each(|(place, &card)| values.put("cards", &[place], card));
        values.put_score(view.score);
        values
    }

    fn position(&self, options: Options<__Type__>, values: &Values) -> Result<View, Problem> {
        let (game, taken, over, ending) = Default::default();
        let (cards, score) = (cards(options, values)?, values.get("score", &[]));
        Ok(Position { game, options: options.into(), cards, taken, score, over, ending }.to_view())
    }

    fn chance_slots(&self, view: &View, _: Place) -> Group {
        card_slots(view.options)
    }

    fn chance(&self, view: &View, _: Place, values: &Values) -> Option<Deal> {
        cards(view.options, values).ok().map(|cards| Deal { cards })
    }
}
