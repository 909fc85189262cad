//! Today's games and their streak, and a calendar of one game's past.

use maud::{Markup, html};
use tinygames_saves::{
    Day,
    daily::{Dailies, Standing},
};
use tinygames_text::{Message, today as text, together, your_games};

use super::parts;
use crate::{
    features::your_games::{Msg, Open, YourGames},
    kit::{Context, Controls, today, words},
};

pub fn draw(state: &YourGames, cx: &Context, controls: &Controls<Msg>) -> Markup {
    let (dailies, streak, today) =
        (state.games.dailies(&state.place.game), state.games.streak(), cx.device.now().day);
    let longest = streak.longest(today);
    html! {
        ul.dailies {
            @for slug in state.slugs() {
                li data-game=(slug) {
                    button type="button" data-do=(controls.on(Msg::Open(Open::Today(slug.clone())))) {
                        b { (words::title(&slug)) } " " small { (today::standing(&state.games, &slug, &*cx.device)) }
                    }
                }
            }
        }
        div.day { (today::summary(&state.games, cx, |shared| controls.button(text::share(), Msg::ShareDay(shared)))) }
        @if longest > streak.length(today) { p.quiet { (together::scored(your_games::longest(), longest, "")) } }
        (parts::choice_of_game(state, controls))
        (calendar(&dailies, state.place.month.unwrap_or(today), today, cx.site.first_weekday, controls))
        p { (text::finished(dailies.finished())) }
        p.quiet { (your_games::daily_rules().then(text::par_note())) }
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
