//! What stands beside the board in play: the prompt, the coach's hint, and the result.

use maud::{Markup, html};
use tinygames_core::Game;
use tinygames_saves::Setup;
use tinygames_text::{Message, Worded, page, rules, shared};
use tinygames_ui::{Screen, first_use::on_first_use};

use crate::{
    library::protocol::LibraryTask,
    page::{
        app::App,
        command::{Command, Play, Speed},
        mode::Mode,
        playing::Playing,
    },
    panel::Controls,
};

/// What the page has to say when the last input left nothing in its place.
fn prompt<S: Screen>(app: &App<S>) -> Message {
    match &app.mode {
        Mode::Playing(Playing::Plain) => app.game.session().prompt(),
        Mode::Playing(Playing::Offering(offer)) => offer.said.clone(),
        _ => on_first_use(|| prompt_beyond_play(app)),
    }
}

fn prompt_beyond_play<S: Screen>(app: &App<S>) -> Message {
    match &app.mode {
        Mode::Playing(Playing::Thinking(..)) => page::coach_is_thinking(),
        Mode::Playing(Playing::Hinted(hint)) => hint.reason.clone(),
        Mode::Playing(_) => app.game.session().prompt(),
        Mode::Watching(_) => page::coach_is_playing(),
        Mode::Replaying(replay) => {
            replay.session.verdict().map_or_else(page::replay_prompt, rules::verdict_sentence)
        }
        Mode::Reviewing(_, review) if review.note.said.is_empty() && review.is_working() => {
            page::coach_is_reviewing()
        }
        Mode::Reviewing(_, review) => review.note.said.clone(),
        Mode::Retrying(replay, ..) => page::your_turn(replay.position() + 1),
    }
}

/// How many percent of its work the coach has done, while it has a long task.
fn progress<S: Screen>(mode: &Mode<S>) -> Option<u8> {
    match mode {
        Mode::Playing(Playing::Thinking(_, percent)) => *percent,
        Mode::Watching(watching) => watching.progress,
        _ => mode.review().filter(|review| review.is_working()).map(|review| review.progress),
    }
}

pub fn talk<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    let status = app.context.status.as_ref();
    html! {
        div #talk .offering[matches!(app.mode, Mode::Playing(Playing::Offering(_)))] hidden[matches!(app.mode, Mode::Playing(Playing::Result(_)))] {
            p #prompt .warning[status.is_some_and(|status| status.is_warning)] {
                (status.map_or_else(|| prompt(app), |status| status.said.clone()))
            }
            @if let Mode::Playing(Playing::Offering(offer)) = &app.mode {
                (controls.button(offer.label.clone(), offer.command.clone()).with("id", "offer"))
            }
            @if !app.is_plain() { (on_first_use(|| coach_at_work(app, controls))) }
        }
    }
}

fn coach_at_work<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    html! {
        @if let Mode::Playing(Playing::Hinted(hint)) = &app.mode {
            div #advice {
                ol #ranks aria-label=(page::ranked_moves()) {
                    @for (place, ranked) in hint.moves.iter().enumerate() {
                        @let button = controls.button(ranked.label.clone(), Command::Play(Play::Ranked(place)));
                        li { (button.note(ranked.margin.clone()).with("title", &ranked.value).with("value", &ranked.mv).once(true)) }
                    }
                }
                (controls.button(page::watch(), Command::Play(Play::Watch)).named(page::watch_in_full()))
            }
        }
        @if app.mode.is_running() {
            div #running .actions {
                select #speed aria-label=(page::speed()) {
                    @for speed in Speed::ALL {
                        (controls.option(page::speed_name(speed as u8), &speed.pause().to_string(), speed == app.context.speed, Command::Speed(speed)))
                    }
                }
                (controls.button(page::stop(), Command::Stop))
            }
        }
        @if let Some(percent) = progress(&app.mode) {
            progress #progress max="100" value=(percent) aria-label=(page::progress()) {}
        }
    }
}

pub fn result<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    match app.mode {
        Mode::Playing(Playing::Result(asked_coach)) => on_first_use(|| verdict(app, asked_coach, controls)),
        _ => html! { section #result hidden {} },
    }
}

fn verdict<S: Screen>(app: &App<S>, asked_coach: bool, controls: &Controls<Command>) -> Markup {
    let (session, today) = (app.game.session(), app.context.device.now().day);
    let game = session.history().game();
    let (label, again) = match Setup::repeating(session.history()).day() {
        Some(day) if day != today => (page::todays_daily(), Play::Open("?daily".to_owned())),
        _ => (page::play_again(), Play::Again),
    };
    html! {
        section #result tabindex="-1" aria-labelledby="verdict" {
            h2 #verdict { (session.verdict().unwrap_or_default()) }
            p #summary {
                (page::final_score(game.score())) "\n"
                @if asked_coach { b { (page::no_move_to_coach()) } } @else { (<S::Game as Worded>::summary(game.summary())) }
            }
            div.actions {
                (controls.button(label, Command::Play(again)).primary())
                (controls.button(shared::review(), Command::Review))
                (controls.button(shared::share(), Command::Library(LibraryTask::Share)))
            }
        }
    }
}
