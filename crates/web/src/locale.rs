//! Plurals, numbers, lists and dates, as the browser's `Intl` has them.

use std::cell::RefCell;

use js_sys::{Array, Date, Function, JSON, Reflect};
use tinygames_text::{DateStyle, Decimal, ListStyle, Locale, Plural, rules};
use wasm_bindgen::prelude::*;

use crate::{dom, loader};

/// The page's language, as `Intl` is to take it. The catalogue's English is British.
fn language() -> JsValue {
    let code = dom::member(&dom::root(), "lang");
    if code == "en" { "en-GB".into() } else { code }
}

#[wasm_bindgen]
extern "C" {
    /// Any of `Intl`'s formatters.
    #[derive(Clone)]
    type Formatter;

    #[wasm_bindgen(method)]
    fn format(this: &Formatter, value: &JsValue) -> String;

    #[wasm_bindgen(method)]
    fn select(this: &Formatter, value: f64) -> String;
}

/// The day on which weeks start in the browser's own locale, from Monday as 0.
pub fn first_weekday() -> u32 {
    let class: Function = dom::member(&dom::member(&dom::window(), "Intl"), "Locale").unchecked_into();
    let wanted = Array::of1(&dom::member(&dom::window().navigator(), "language"));
    let locale = Reflect::construct(&class, &wanted).unwrap_or_default();
    // The standard first had it as a property, and some browsers have neither.
    let weeks = [dom::call(&locale, "getWeekInfo", &JsValue::UNDEFINED), dom::member(&locale, "weekInfo")];
    weeks.iter().find_map(|week| dom::member(week, "firstDay").as_f64()).map_or(0, |day| day as u32 - 1)
}

/// Makes the messages that were loaded with a module ready for use.
pub fn install() {
    tinygames_text::install(Box::new(Intl::default()), &loader::messages());
}

/// The formatters made so far, by kind and options. Making one takes far longer than using it.
#[derive(Default)]
struct Intl(RefCell<Vec<(&'static str, String, Formatter)>>);

impl Intl {
    fn formatter(&self, kind: &'static str, options: &str) -> Formatter {
        let mut made = self.0.borrow_mut();
        if let Some((.., formatter)) = made.iter().find(|made| made.0 == kind && made.1 == options) {
            return formatter.clone();
        }
        let class: Function = dom::member(&dom::member(&dom::window(), "Intl"), kind).unchecked_into();
        let arguments = Array::of2(&language(), &JSON::parse(&format!("{{{options}}}")).unwrap_throw());
        let formatter: Formatter = Reflect::construct(&class, &arguments).unwrap_throw().unchecked_into();
        made.push((kind, options.to_owned(), formatter.clone()));
        formatter
    }

    fn for_numbers(&self, kind: &'static str, places: u8, more: &str) -> Formatter {
        self.formatter(kind, &format!(r#""useGrouping":false,"minimumFractionDigits":{places},"maximumFractionDigits":{places}{more}"#))
    }

    fn number(&self, Decimal { value, places }: Decimal, more: &str) -> String {
        let is_nothing = value.abs() * 10f64.powi(places.into()) < 0.5;
        self.for_numbers("NumberFormat", places, more).format(&if is_nothing { 0.0 } else { value }.into())
    }
}

impl Locale for Intl {
    fn plural(&self, number: Decimal) -> Plural {
        let key = self.for_numbers("PluralRules", number.places, "").select(number.value);
        Plural::ALL.into_iter().find(|plural| plural.key() == key).unwrap_or(Plural::Other)
    }

    fn decimal(&self, number: Decimal) -> String {
        self.number(number, "")
    }

    fn percent(&self, number: Decimal) -> String {
        self.number(number, r#","style":"unit","unit":"percent""#)
    }

    fn list(&self, items: &[String], style: ListStyle) -> String {
        let options = match style {
            ListStyle::And => "",
            ListStyle::Or => r#""type":"disjunction""#,
            // `Intl` has no list that is plain in every language.
            ListStyle::Commas => return items.join(&String::from(rules::list_comma())),
            ListStyle::Spaces => return items.join(" "),
        };
        self.formatter("ListFormat", options).format(&items.iter().map(JsValue::from).collect::<Array>())
    }

    fn date(&self, date: u32, style: DateStyle) -> String {
        let options = match style {
            DateStyle::Short => r#""day":"numeric","month":"short""#,
            DateStyle::Long => r#""day":"numeric","month":"long""#,
            DateStyle::Year => r#""dateStyle":"medium""#,
            DateStyle::Month => r#""month":"long","year":"numeric""#,
            DateStyle::Weekday => r#""weekday":"short""#,
        };
        // At noon, which no change of the clocks skips.
        let noon = Date::new_with_year_month_day_hr(
            date / 10_000,
            (date / 100 % 100) as i32 - 1,
            (date % 100) as i32,
            12,
        );
        self.formatter("DateTimeFormat", options).format(&noon)
    }

    fn time(&self, time: u64) -> String {
        let options = r#""dateStyle":"medium","timeStyle":"short""#;
        self.formatter("DateTimeFormat", options).format(&(time as f64).into())
    }
}
