//! One game's dailies: today's, the streak, and a calendar of the past.

use tinygames_archive::{
    Entry,
    daily::{Dailies, is_on_time, month_from, weekday},
};
use tinygames_core::{Game, Options, with_game};
use tinygames_keep::Day;
use tinygames_web::{dom, keeping::now};
use web_sys::HtmlElement;

use crate::{
    html::{self, add},
    state::Desk,
};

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

fn month_name(day: Day) -> &'static str {
    MONTHS[day.month() as usize - 1]
}

/// The action that opens a date's first attempt, or begins it.
fn action(day: Day, attempt: Option<&Entry>) -> String {
    attempt.map_or_else(|| format!("play:{}", day.number()), |entry| format!("resume:{}", entry.kept.id))
}

pub fn draw(desk: &Desk, entries: &[&Entry], view: &HtmlElement) {
    let (dailies, today) = (Dailies::of(entries), now().day);
    let attempt = dailies.attempt(today);
    let mode = with_game!(desk.place.game.as_str(), G => Options::<G>::preset(G::DAILY).name());
    let help = if attempt.is_some_and(|entry| entry.kept.assisted) { ", assisted" } else { "" };
    let (state, invitation) = match attempt.map(|entry| &entry.facts) {
        None => (format!("{}, with the same luck for everyone.", mode.unwrap_or_default()), "Play"),
        Some(facts) if facts.over => (format!("Finished with {}{help}.", facts.score), "Open"),
        Some(facts) => (format!("Under way, at {}{help}.", facts.score), "Resume"),
    };
    let card = add(view, "div.today", "");
    let words = add(&card, "div", "");
    add(&words, "h3", &format!("Today, {} {}", today.of_month(), month_name(today)));
    add(&words, "p", &state);
    let button = html::primary(&card, invitation, &action(today, attempt));
    dom::set(&button, "aria-label", &format!("{invitation} today's daily"));

    html::figures(
        view,
        &[
            ("Streak", dailies.streak(today).to_string()),
            ("Longest", dailies.longest_streak().to_string()),
            ("Finished", dailies.finished().to_string()),
        ],
    );
    calendar(&dailies, desk.place.month.unwrap_or(today), today, view);
    let rule = "Your first attempt counts. Any past day can be played, but only a game begun on its own day \
                adds to a streak.";
    add(view, "p.quiet", rule);
}

fn calendar(dailies: &Dailies, month: Day, today: Day, view: &HtmlElement) {
    let step = |months| {
        month_from(month, months)
            .filter(|first| *first <= today)
            .map(|first| format!("month:{}", first.number()))
    };
    let title = format!("{} {}", month_name(month), month.year());
    html::stepper(view, &title, ("Month before", step(-1)), ("Month after", step(1)));

    let grid = add(view, "div.calendar", "");
    dom::set(&grid, "role", "group");
    dom::set(&grid, "aria-label", &title);
    for name in ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"] {
        dom::set(&add(&grid, "span", name), "aria-hidden", "true");
    }
    let days = std::iter::successors(month_from(month, 0), |day| day.next());
    for day in days.take(month.days_in_month() as usize) {
        let attempt = dailies.attempt(day);
        let (class, state) = match attempt {
            None if day > today => ("", "still to come".to_owned()),
            None => ("", "not played".to_owned()),
            Some(entry) if !entry.facts.over => ("begun", "unfinished".to_owned()),
            Some(entry) if is_on_time(entry) => ("done", format!("finished with {}", entry.facts.score)),
            Some(entry) => ("late", format!("finished later with {}", entry.facts.score)),
        };
        let cell = html::button(&grid, &day.of_month().to_string(), &action(day, attempt));
        let label = format!("{} {}: {state}", day.of_month(), month_name(day));
        cell.set_class_name(class);
        dom::set(&cell, "aria-label", &label);
        dom::set(&cell, "title", &label);
        dom::set_or_remove(&cell, "aria-current", (day == today).then_some("date"));
        dom::set_or_remove(&cell, "disabled", (day > today).then_some(""));
        dom::set_style(&cell, "grid-column-start", (weekday(day) + 1) as f32);
    }
    let key = add(view, "p.key", "");
    dom::set(&key, "aria-hidden", "true");
    for (class, meaning) in [("done", "On the day"), ("late", "Later"), ("begun", "Unfinished")] {
        let item = add(&key, "span", "");
        add(&item, &format!("i.{class}"), "");
        add(&item, "span", meaning);
    }
}
