//! The result of a game.

use maud::{Markup, html};
use tinygames_core::Game;
use tinygames_saves::{Placing, Setup};
use tinygames_text::{Decimal, Message, Worded, page, shared};
use tinygames_ui::{Screen, entry::Entered, first_use::on_first_use};

use super::seats;
use crate::{
    library::protocol::{Assessment, LibraryTask},
    page::{
        app::App,
        command::{Command, Play},
        finish::Finish,
        mode::Mode,
        playing::Playing,
    },
    panel::Controls,
};

const CONFETTI: usize = 18;

pub fn result<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    match (&app.mode, &app.game.seating) {
        (Mode::Playing(Playing::Result(_)), Some(seating)) => {
            on_first_use(|| seats::result(seating, controls))
        }
        (Mode::Playing(Playing::Result(finish)), _) => on_first_use(|| alone(app, finish, controls)),
        _ => html! { section #result hidden {} },
    }
}

fn alone<S: Screen>(app: &App<S>, finish: &Finish, controls: &Controls<Command>) -> Markup {
    let session = app.game.session();
    let game = session.history().game();
    let caveat = if app.game.is_followed() { S::Game::caveat(session.view()) } else { Message::default() };
    let placing = finish.assessment.as_ref().map(|assessment| assessment.placing);
    let is_best = placing.is_some_and(|placing| placing.is_best);
    html! {
        section #result tabindex="-1" aria-labelledby="verdict" {
            h2 #verdict { @if is_best { (page::new_best()) } @else { (session.verdict().unwrap_or_default()) } }
            dl #figures { (figures(finish, game.score())) }
            p #summary {
                span.unseen { (page::final_score(game.score())) " " }
                @if finish.asked_coach { b { (page::no_move_to_coach()) } }
                @else { (<S::Game as Worded>::summary(game.summary()).then(caveat).then(placing.map(standing).unwrap_or_default())) }
            }
            div.actions {
                (onward(app, finish.assessment.as_ref(), controls))
                (controls.button(shared::review(), Command::Review))
                (controls.button(shared::share(), Command::StoredGames(LibraryTask::Share)))
            }
            @if is_best { div.confetti aria-hidden="true" { @for piece in 0..CONFETTI { i data-style={ "--piece:" (piece) } {} } } }
        }
    }
}

fn figures(finish: &Finish, score: u64) -> Markup {
    let accuracy = finish.accuracy.map(|accuracy| shared::percent(Decimal::new(accuracy, 0)));
    let streak = finish.assessment.as_ref().map(|assessment| assessment.streak).filter(|&days| days > 0);
    let figures = [
        ("score", page::score(false), Some(Message::number(score))),
        ("perfect", page::perfect_play(), finish.perfect.map(Message::number)),
        ("accuracy", shared::accuracy(), accuracy.or(finish.is_reviewing().then(page::figure_to_come))),
        ("streak", page::streak(), streak.map(Message::number)),
    ];
    html! {
        @for (id, name, figure) in figures {
            @if let Some(figure) = figure { div id={ "final-" (id) } { dt { (name) } dd { (figure) } } }
        }
    }
}

/// The kindest true thing to say.
fn standing(Placing { best, is_best, rivals, beaten, mean }: Placing) -> Message {
    match rivals {
        _ if is_best => page::old_best(best),
        0 => page::first_result(),
        _ if 2 * beaten >= rivals => page::beats_own_games(beaten, rivals),
        _ => page::own_mean(rivals, mean),
    }
}

/// A daily leads to the next that is open, and any other game to another like it.
fn onward<S: Screen>(app: &App<S>, assessment: Option<&Assessment>, controls: &Controls<Command>) -> Markup {
    let next = assessment.and_then(|assessment| assessment.next_daily.as_ref()).filter(|_| !app.is_embedded);
    let button = |label, play| controls.button(label, Command::Play(play)).primary();
    html! {
        @match (Setup::repeating(app.game.history()).day(), next) {
            (Some(day), _) if day != app.context.device.now().day => (button(page::todays_daily(), Play::Open("?daily".to_owned()))),
            (_, Some((slug, title))) => a.button.primary href={ "../" (slug) "/index.html?daily" } { (page::next_daily(title)) },
            _ => (button(page::play_again(), Play::Again)),
        }
    }
}
