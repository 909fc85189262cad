//! What stands beside the board in play: the prompt, the coach's hint, and the result.

use maud::{Markup, html};
use tinygames_coach::Grade;
use tinygames_text::{Message, entry, page, practice, rules};
use tinygames_ui::{Screen, first_use::on_first_use};

use super::{exercise, form, seats};
use crate::{
    page::{
        app::App,
        command::{Command, DialogKind, Play, Speed},
        exercise::{Exercise, Phase},
        mode::Mode,
        playing::Playing,
    },
    panel::{Button, Controls},
    protocol::{Hint, Note},
};

/// What the page has to say when the last input left nothing in its place.
fn prompt<S: Screen>(app: &App<S>) -> Message {
    match &app.mode {
        Mode::Playing(Playing::Plain) => app.game.prompt(),
        Mode::Playing(Playing::Offering(offer)) => offer.said.clone(),
        _ => on_first_use(|| prompt_beyond_play(app)),
    }
}

fn prompt_beyond_play<S: Screen>(app: &App<S>) -> Message {
    match &app.mode {
        Mode::Playing(Playing::Thinking(..)) => page::coach_is_thinking(),
        Mode::Playing(Playing::Hinted(hint)) => hint.reason.clone(),
        Mode::Playing(Playing::Entering(_)) => Message::default(),
        Mode::Playing(Playing::Waiting(wait)) if !wait.said.is_empty() => wait.said.clone(),
        Mode::Playing(_) => app.game.prompt(),
        Mode::Watching(_) => page::coach_is_playing(),
        Mode::Replaying(replay) if replay.length() == 0 => entry::shared_position(),
        Mode::Replaying(replay) => {
            replay.session.verdict().map_or_else(page::replay_prompt, rules::verdict_sentence)
        }
        Mode::Reviewing(_, review) if review.note.said.is_empty() && review.is_working() => {
            page::coach_is_reviewing()
        }
        Mode::Reviewing(_, review) => review.note.said.clone(),
        Mode::Retrying(..) | Mode::Practising(_) => {
            app.mode.exercise().map_or_else(practice::setting, Exercise::prompt)
        }
    }
}

/// How many percent of its work the coach has done, while it has a long task.
fn progress<S: Screen>(mode: &Mode<S>) -> Option<u8> {
    match (mode, mode.exercise().map(Exercise::phase)) {
        (_, Some(Phase::Waiting(.., percent))) | (Mode::Playing(Playing::Thinking(_, percent)), _) => {
            *percent
        }
        (Mode::Watching(watching), _) => watching.progress,
        (Mode::Practising(practice), _) => practice.progress,
        _ => mode.review().filter(|review| review.is_working()).map(|review| review.request.progress),
    }
}

pub fn talk<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    let status = app.context.status.as_ref();
    html! {
        div #talk .offering[matches!(app.mode, Mode::Playing(Playing::Offering(_)))] hidden[matches!(app.mode, Mode::Playing(Playing::Result(_)))] {
            @if let (Mode::Playing(Playing::Graded(note)), None) = (&app.mode, status) { (on_first_use(|| grade(note))) }
            p #prompt .warning[status.is_some_and(|status| status.is_warning)] {
                (status.map_or_else(|| prompt(app), |status| status.said.clone()))
            }
            @if let Mode::Playing(Playing::Offering(offer)) = &app.mode {
                (controls.button(offer.label.clone(), offer.command.clone()).with("id", "offer"))
            }
            @if app.extras.is_some() { (on_first_use(|| tip(app))) }
            @if !app.is_plain() { (on_first_use(|| coach_at_work(app, controls))) }
        }
    }
}

/// The words of the tip on the board, for a screen reader.
fn tip<S: Screen>(app: &App<S>) -> Markup {
    html! { @if let Some(tip) = app.tip() { p #tip .unseen { (tip.said) } } }
}

fn grade(note: &Note) -> Markup {
    html! { p #grade class=[note.grade.map(Grade::name)] { (note.said) } }
}

fn coach_at_work<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    html! {
        @if let Mode::Playing(Playing::Hinted(hint)) = &app.mode {
            div #advice {
                ol #ranks aria-label=(page::ranked_moves()) { (ranked_moves(hint, controls)) }
                (watch(controls).with("id", "watch"))
                (controls.button(page::more(), Command::Show(DialogKind::Ranking)).with("id", "more").named(page::more_in_full()))
            }
        }
        @if let Mode::Playing(Playing::Entering(entry)) = &app.mode { (form::chance(entry, controls)) }
        (seats::skip(app, controls))
        @if let Mode::Reviewing(_, review) = &app.mode { div.reason { (exercise::reason(&review.note)) } }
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

/// The items of a list, each of which makes its move.
pub fn ranked_moves(hint: &Hint, controls: &Controls<Command>) -> Markup {
    html! {
        @for (place, ranked) in hint.moves.iter().enumerate() {
            @let button = controls.button(ranked.label.clone(), Command::Play(Play::Ranked(place)));
            li { (button.note(ranked.margin.clone()).with("title", &ranked.value).with("value", &ranked.mv).once(true)) }
        }
    }
}

pub fn watch(controls: &Controls<Command>) -> Button {
    controls.button(page::watch(), Command::Play(Play::Watch)).named(page::watch_in_full())
}
