//! The shipped Russian, under Unicode's plural rules for it. A browser test does the same with `Intl`.

use std::path::Path;

use tinygames_fluent::{Catalogue, Language};
use tinygames_text::{DateStyle, Decimal, English, ListStyle, Locale, Plural, install, rules, yahtzee_coach};

struct Russian;

impl Locale for Russian {
    fn plural(&self, Decimal { value, places }: Decimal) -> Plural {
        match (value as u64 % 10, value as u64 % 100) {
            _ if places > 0 => Plural::Other,
            (_, 11..=14) => Plural::Many,
            (1, _) => Plural::One,
            (2..=4, _) => Plural::Few,
            _ => Plural::Many,
        }
    }

    fn decimal(&self, number: Decimal) -> String {
        English.decimal(number).replace('.', ",")
    }

    fn percent(&self, _: Decimal) -> String {
        unreachable!("no percentage is shown")
    }

    fn list(&self, _: &[String], _: ListStyle) -> String {
        unreachable!("no list is shown")
    }

    fn date(&self, _: u32, _: DateStyle) -> String {
        unreachable!("no date is shown")
    }

    fn time(&self, _: u64) -> String {
        unreachable!("no time is shown")
    }
}

#[test]
fn points_take_three_forms_and_a_fraction_its_own() {
    let russian = Language::all(Path::new("locales"))
        .unwrap()
        .into_iter()
        .find(|language| language.code == "ru")
        .unwrap();
    let english = Catalogue::read(Path::new("locales/en")).unwrap();
    let catalogue = english.translated(&russian, Path::new("locales/ru"), |_| true).unwrap();
    install(Box::new(Russian), &catalogue.compiled());
    let whole = [1, 2, 5, 11, 21].map(|points| rules::points(points).to_string());
    assert_eq!(whole, ["1 очко", "2 очка", "5 очков", "11 очков", "21 очко"]);
    assert_eq!(yahtzee_coach::amount("exact", Decimal::new(5.1, 1)).to_string(), "5,1 очка");
}
