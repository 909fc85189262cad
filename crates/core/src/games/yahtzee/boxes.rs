//! Points for each box of a card.

use std::{
    collections::BTreeMap,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Category, Points, Rules};
use crate::Excerpt;

/// Points, or none, for each box. As data it maps the name of each box on the card to a number or null.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(
        rename = "YahtzeeBoxes",
        type = "Record<Exclude<YahtzeeBox, 'onePair' | 'twoPairs'>, number | null> & { onePair?: number | null; twoPairs?: number | null }"
    )
)]
pub struct Boxes {
    points: [Option<Points>; Category::COUNT],
    /// Whether it is a card of Yatzy.
    has_pairs: bool,
}

impl Boxes {
    /// Those of a card under these rules.
    pub fn of(rules: Rules, mut points: impl FnMut(Category) -> Option<Points>) -> Self {
        let points = Category::ALL
            .map(|category| Some(category).filter(|&category| rules.has(category)).and_then(&mut points));
        Self { points, has_pairs: false }.under(rules)
    }

    /// The same points, listed as a card under these rules.
    pub(super) fn under(self, rules: Rules) -> Self {
        Self { has_pairs: rules.has(Category::OnePair), ..self }
    }

    /// The points that there are, the upper boxes' first.
    pub fn written(&self) -> impl Iterator<Item = (Category, Points)> + use<> {
        Category::ALL.into_iter().zip(self.points).filter_map(|(category, points)| Some((category, points?)))
    }
}

impl Index<Category> for Boxes {
    type Output = Option<Points>;

    fn index(&self, category: Category) -> &Option<Points> {
        &self.points[category as usize]
    }
}

impl IndexMut<Category> for Boxes {
    fn index_mut(&mut self, category: Category) -> &mut Option<Points> {
        &mut self.points[category as usize]
    }
}

impl Serialize for Boxes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rules = if self.has_pairs { Rules::Yatzy } else { Rules::House };
        serializer.collect_map(rules.boxes().iter().map(|&category| (category, self[category])))
    }
}

impl<'de> Deserialize<'de> for Boxes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut given = BTreeMap::<String, Option<Points>>::deserialize(deserializer)?;
        let has_pairs = given.contains_key(Category::OnePair.name());
        let points = Category::ALL.map(|category| given.remove(category.name()).flatten());
        match given.keys().next() {
            Some(name) => Err(de::Error::custom(format!("{} is not a box", Excerpt::of(name)))),
            None => Ok(Self { points, has_pairs }),
        }
    }
}
