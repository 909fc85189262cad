//! The panel with a game's result.

use maud::{Markup, html};
use tinygames_core::Game;
use tinygames_saves::{Placing, Setup};
use tinygames_text::{Message, Worded, entry, page, shared, today, together};
use tinygames_ui::Screen;

use super::{Figures, GameResult, NoMoveLeft, is_alone, ranking::Ranking};
use crate::kit::{Context, Controls, Draw, NewGame, OwnGame, Parts, Route, Seating, Tab, widgets, words};

const CONFETTI: usize = 18;

impl<S: Screen> Draw<OwnGame<S>> for GameResult {
    fn draw(&self, game: &OwnGame<S>, cx: &Context, controls: &Controls<NoMoveLeft>, parts: &mut Parts) {
        let Some(figures) = &self.figures else { return };
        parts.layout = "result";
        parts.result = Some(match &game.seating {
            Some(seating) if !is_alone(game) && game.other_rivals().count() == 0 => {
                of_seats(seating, game, html! { (parts.friends) (parts.retry) }, controls)
            }
            _ => alone(figures, self.is_again, game, &parts.friends, cx, controls),
        });
    }
}

fn alone<S: Screen>(
    figures: &Figures,
    is_again: bool,
    own: &OwnGame<S>,
    friends: &Markup,
    cx: &Context,
    controls: &Controls<NoMoveLeft>,
) -> Markup {
    let (session, game) = (own.session(), own.history().game());
    let caveat =
        S::ENTRY.filter(|_| own.is_followed()).map(|entry| entry.caveat(session.view())).unwrap_or_default();
    let placing = figures.ranking.as_ref().map(|ranking| ranking.placing);
    let is_own = own.origin().is_players_own();
    let summary =
        Some(game.summary()).filter(|_| is_own).map(<S::Game as Worded>::summary).unwrap_or_default();
    let is_best = placing.is_some_and(|placing| placing.is_best);
    html! {
        section #result tabindex="-1" aria-labelledby="verdict" {
            h2 #verdict { @if is_best { (page::new_best()) } @else { (session.verdict().unwrap_or_default()) } }
            dl #figures hidden[!is_own] { (list(figures, game.score(), own.par)) }
            p #summary {
                @if is_own { span.unseen { (page::final_score(game.score())) " " } }
                @if figures.has_asked_coach { b { (page::no_move_to_coach()) } }
                @else { (summary.then(caveat).then(standing(own, placing))) }
            }
            @if let Some(levels) = &figures.levels { p #level aria-busy=[levels.progress().map(|_| "true")] { (levels.said()) } }
            (friends)
            div.actions {
                (onward(own, figures.ranking.as_ref(), cx, controls))
                (looking_back(own, controls))
                (controls.link(shared::share(), Route::Share(None)))
            }
            @if is_best && !is_again {
                div.confetti aria-hidden="true" { @for piece in 0..CONFETTI { i data-style={ "--piece:" (piece) } {} } }
            }
        }
    }
}

fn of_seats<S: Screen>(
    seating: &Seating<S::Game>,
    game: &OwnGame<S>,
    friends: Markup,
    controls: &Controls<NoMoveLeft>,
) -> Markup {
    let roster = seating.roster();
    let is_with_a_friend = roster.standings.is_with_a_friend();
    let is_to_send = is_with_a_friend || game.details().turn_here.is_some();
    let share = controls.link(shared::share(), Route::Share(None));
    let again = controls.link(
        if is_with_a_friend { page::new_game() } else { together::rematch() },
        Route::Play(NewGame::Again),
    );
    let [first, last] = if is_to_send { [share, again] } else { [again, share] };
    // A card ends only by being full.
    let ended = seating
        .table
        .seats()
        .iter()
        .zip(&roster.names)
        .filter(|(seat, _)| !S::Game::TAKES_TURNS && seat.history.game().is_over());
    html! {
        section #result tabindex="-1" aria-labelledby="verdict" {
            h2 #verdict { (roster.verdict()) }
            div #summary {
                (widgets::scores(&roster))
                ul #endings { @for (seat, name) in ended { li { (together::did(name.clone(), S::verdict(&seat.history.view()))) } } }
            }
            (friends)
            div.actions {
                (first.primary())
                (looking_back(game, controls))
                (last)
            }
        }
    }
}

fn looking_back<S: Screen>(game: &OwnGame<S>, controls: &Controls<NoMoveLeft>) -> Markup {
    let has_review = game.origin().is_players_own() && tinygames_coach::has_coach(S::Game::SLUG);
    html! {
        @if has_review { (controls.link(shared::review(), Route::OwnReview)) }
        @if game.is_followed() { (controls.link(entry::mend(), Route::Entries).named(entry::change_an_entry())) }
    }
}

fn list(figures: &Figures, score: u64, par: Option<u64>) -> Markup {
    let streak = figures.ranking.as_ref().map(|ranking| ranking.streak).filter(|&days| days > 0);
    let figures = [
        ("score", page::score(false), Some(Message::number(score))),
        ("par", today::par(), par.map(Message::number)),
        ("perfect", page::perfect_play(), figures.perfect.filter(|_| par.is_none()).map(Message::number)),
        ("streak", page::streak(), streak.map(Message::number)),
    ];
    html! {
        @for (id, name, figure) in figures {
            @if let Some(figure) = figure { div id={ "final-" (id) } { dt { (name) } dd { (figure) } } }
        }
    }
}

/// Why the score does not count, or else the kindest true thing to say of it.
fn standing<S: Screen>(game: &OwnGame<S>, placing: Option<Placing>) -> Message {
    let Some(Placing { best, is_best, rivals, beaten, mean }) = placing else { return Message::default() };
    match rivals {
        _ if !game.counts() => page::practice_result(),
        _ if game.is_assisted() => page::assisted_result(game.details().unaided),
        _ if is_best => page::old_best(best),
        0 if game.history().game().score() < best => page::best_stands(best),
        0 => page::first_result(),
        _ if 2 * beaten >= rivals => page::beats_own_games(beaten, rivals),
        _ => page::own_mean(rivals, mean),
    }
}

/// A daily leads to the next that is open, and any other game to another like it.
fn onward<S: Screen>(
    game: &OwnGame<S>,
    ranking: Option<&Ranking>,
    cx: &Context,
    controls: &Controls<NoMoveLeft>,
) -> Markup {
    let next = ranking.and_then(|ranking| ranking.next_daily.as_ref()).filter(|_| !cx.site.is_embedded);
    let button = |label, new_game| controls.link(label, Route::Play(new_game)).primary();
    html! {
        @match (Setup::repeating(game.history()).day(), next) {
            (Some(day), _) if day != cx.device.now().day => (button(page::todays_daily(), NewGame::Address("?daily".to_owned()))),
            (_, Some(slug)) => a.button.primary href={ "../" (slug) "/index.html?daily" } { (page::next_daily(&words::title(slug).to_string())) },
            (Some(_), None) if ranking.is_some_and(|ranking| ranking.streak > 0) && !cx.site.is_embedded => (controls.link(today::title(), Route::YourGames(Tab::Daily)).primary()),
            _ => (button(page::play_again(), NewGame::Again)),
        }
    }
}
