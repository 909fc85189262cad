//! English, built in: for the terminal, the npm package, the build and the tests.

use jiff::{Timestamp, civil::Date};

use crate::{DateStyle, Decimal, ListStyle, Locale, Plural};

/// Every file, compiled.
pub const COMPILED: &str = include_str!(concat!(env!("OUT_DIR"), "/english.txt"));

/// British English. It knows no time zone, so its times are in UTC.
#[derive(Debug, Clone, Copy)]
pub struct English;

impl Locale for English {
    fn plural(&self, number: Decimal) -> Plural {
        if self.decimal(number).trim_start_matches('-') == "1" { Plural::One } else { Plural::Other }
    }

    fn decimal(&self, Decimal { value, places }: Decimal) -> String {
        let text = format!("{value:.*}", places.into());
        let is_zero = text.chars().all(|c| matches!(c, '-' | '0' | '.'));
        if is_zero { text.replace('-', "") } else { text }
    }

    fn percent(&self, number: Decimal) -> String {
        self.decimal(number) + "%"
    }

    fn list(&self, items: &[String], style: ListStyle) -> String {
        match (style, items) {
            (ListStyle::And, [most @ .., last]) if !most.is_empty() => {
                format!("{} and {last}", most.join(", "))
            }
            (ListStyle::Or, [most @ .., last]) if !most.is_empty() => {
                format!("{} or {last}", most.join(", "))
            }
            (ListStyle::Spaces, _) => items.join(" "),
            _ => items.join(", "),
        }
    }

    fn date(&self, date: u32, style: DateStyle) -> String {
        let pattern = match style {
            DateStyle::Short => "%-d %b",
            DateStyle::Long => "%-d %B",
            DateStyle::Year => "%-d %b %Y",
            DateStyle::Month => "%B %Y",
            DateStyle::Weekday => "%a",
        };
        let digits = date.to_string();
        Date::strptime("%Y%m%d", &digits).map_or(digits, |date| date.strftime(pattern).to_string())
    }

    fn time(&self, time: u64) -> String {
        let instant = i64::try_from(time).ok().and_then(|time| Timestamp::from_millisecond(time).ok());
        instant.unwrap_or(Timestamp::MAX).strftime("%-d %b %Y, %H:%M").to_string()
    }
}
