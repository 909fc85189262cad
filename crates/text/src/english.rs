//! English, built in: for the terminal, the npm package, the build and the tests.

use crate::{DateStyle, Decimal, ListStyle, Locale, Plural};

/// Every file, compiled.
pub const COMPILED: &str = include_str!(concat!(env!("OUT_DIR"), "/english.txt"));

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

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
        let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
        let Some(name) = MONTHS.get((month as usize).wrapping_sub(1)) else { return date.to_string() };
        match style {
            DateStyle::Short => format!("{day} {name:.3}"),
            DateStyle::Long => format!("{day} {name}"),
            DateStyle::Year => format!("{day} {name:.3} {year}"),
            DateStyle::Month => format!("{name} {year}"),
            DateStyle::Weekday => weekday(year, month, day).to_owned(),
        }
    }

    fn time(&self, time: u64) -> String {
        let minutes = time / 60_000;
        let date = self.date(date_of(minutes / (24 * 60)), DateStyle::Year);
        format!("{date}, {:02}:{:02}", minutes / 60 % 24, minutes % 60)
    }
}

/// Zeller's congruence, in which January and February end the year before. The calendar repeats every 400 years.
fn weekday(year: u32, month: u32, day: u32) -> &'static str {
    let (year, month) = if month < 3 { (year + 399, month + 12) } else { (year, month) };
    let count = day + 13 * (month + 1) / 5 + year + year / 4 - year / 100 + year / 400;
    ["Sat", "Sun", "Mon", "Tue", "Wed", "Thu", "Fri"][count as usize % 7]
}

/// The date, as `20261225`, that is this many days after the first of 1970. It stops at the end of 9999.
fn date_of(mut days: u64) -> u32 {
    for year in 1970..=9999_u32 {
        let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        for (month, length) in (1..).zip([31, 28 + u64::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
            if days < length {
                return year * 10_000 + month * 100 + days as u32 + 1;
            }
            days -= length;
        }
    }
    99_991_231
}
