//! One game's dailies: today's, the streak, and a calendar of the past.

use maud::{Markup, html};
use tinygames_core::with_game;
use tinygames_saves::{
    Day, Setup,
    daily::{Dailies, Standing},
};
use tinygames_text::{Message, Worded, shared, your_games};

use super::parts;
use crate::{
    features::your_games::{Msg, Open, YourGames},
    kit::Controls,
};

pub fn draw(state: &YourGames, today: Day, first_weekday: u32, controls: &Controls<Msg>) -> Markup {
    let dailies = state.games.dailies(&state.place.game);
    let attempt = dailies.attempt(today);
    let is_assisted = attempt.is_some_and(|save| save.is_assisted());
    let options =
        with_game!(state.place.game.as_str(), G => G::options_name(Setup::<G>::daily(today).options));
    let standing = match dailies.standing(today) {
        Standing::Unplayed => your_games::today_unplayed(options.unwrap_or_default()),
        Standing::UnderWay => your_games::today_under_way(attempt.map_or(0, |save| save.score), is_assisted),
        Standing::Done => your_games::today_done(),
        Standing::Scored(score) => your_games::today_scored(score, is_assisted),
    };
    let (label, verb) = match attempt {
        None => (shared::play(), "play"),
        Some(save) if save.over => (your_games::open(), "open"),
        Some(_) => (shared::resume(), "resume"),
    };
    html! {
        div.today {
            div { h3 { (your_games::today(today.number())) } p { (standing) } }
            (controls.button(label, Msg::Open(Open::Daily(today))).primary().named(your_games::todays_daily(verb)))
        }
        (parts::figures(&[
            (your_games::streak(), Message::number(dailies.streak(today))),
            (your_games::longest(), Message::number(dailies.longest_streak(today))),
            (your_games::finished(), Message::number(dailies.finished())),
        ]))
        (calendar(&dailies, state.place.month.unwrap_or(today), today, first_weekday, controls))
        p.quiet { (your_games::daily_rules()) }
    }
}

fn calendar(
    dailies: &Dailies,
    month: Day,
    today: Day,
    first_weekday: u32,
    controls: &Controls<Msg>,
) -> Markup {
    let step = |months| month.month_from(months).filter(|first| *first <= today).map(Msg::Month);
    let days = || std::iter::successors(month.month_from(0), |day| day.next());
    let column = |day: &Day| (day.weekday() + 7 - first_weekday) % 7;
    let title = your_games::month(month.number());
    html! {
        (parts::stepper(title.clone(), [(your_games::month_before(), step(-1)), (your_games::month_after(), step(1))], controls))
        div.calendar role="group" aria-label=(title) {
            @for day in days().skip_while(|day| column(day) > 0).take(7) {
                span aria-hidden="true" { (your_games::weekday(day.number())) }
            }
            @for day in days().take(month.days_in_month() as usize) {
                @let (class, label) = cell(dailies, day, today);
                @let button = controls.button(Message::number(day.of_month()), Msg::Open(Open::Daily(day))).with("class", class);
                @let button = if day == today { button.with("aria-current", "date") } else { button };
                (button.with("title", &label).named(label).flag("disabled", day > today)
                    .with("data-style", format!("grid-column-start:{}", column(&day) + 1)))
            }
        }
        p.key aria-hidden="true" {
            @for (class, meaning) in [("done", your_games::on_the_day()), ("late", your_games::on_another_day()), ("begun", your_games::unfinished())] {
                span { i class=(class) {} span { (meaning) } }
            }
        }
    }
}

/// A date's class in the style sheet, and its name.
fn cell(dailies: &Dailies, day: Day, today: Day) -> (&'static str, Message) {
    let (date, counts) = (day.number(), dailies.is_in_streak(day));
    let done = if counts { "done" } else { "late" };
    match dailies.standing(day) {
        Standing::Unplayed => ("", your_games::day_unplayed(date, day > today)),
        Standing::UnderWay => ("begun", your_games::day_unfinished(date)),
        Standing::Done => (done, your_games::day_done(date)),
        Standing::Scored(score) => (done, your_games::day_scored(date, counts, score)),
    }
}
