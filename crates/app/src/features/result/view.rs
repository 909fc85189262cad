//! The panel with a game's result.

use maud::{Markup, html};
use tinygames_core::Game;
use tinygames_saves::{Placing, Setup};
use tinygames_text::{Decimal, Message, Worded, page, shared, together};
use tinygames_ui::Screen;

use super::{Figures, GameResult, NoMoveLeft, ranking::Ranking};
use crate::kit::{
    Context, Controls, Draw, NewGame, OwnGame, Parts, Route, Seating, review_request::ReviewRequest, widgets,
    words,
};

const CONFETTI: usize = 18;

impl<S: Screen> Draw<OwnGame<S>> for GameResult {
    fn draw(&self, game: &OwnGame<S>, cx: &Context, controls: &Controls<NoMoveLeft>, parts: &mut Parts) {
        let Some(figures) = &self.0 else { return };
        parts.layout = "result";
        parts.result = Some(match &game.seating {
            Some(seating) => of_seats(seating, controls),
            None => alone(figures, game, cx, controls),
        });
    }
}

fn alone<S: Screen>(
    figures: &Figures,
    own: &OwnGame<S>,
    cx: &Context,
    controls: &Controls<NoMoveLeft>,
) -> Markup {
    let (session, game) = (own.session(), own.history().game());
    let caveat =
        S::ENTRY.filter(|_| own.is_followed()).map(|entry| entry.caveat(session.view())).unwrap_or_default();
    let placing = figures.ranking.as_ref().map(|ranking| ranking.placing);
    let is_best = placing.is_some_and(|placing| placing.is_best);
    html! {
        section #result tabindex="-1" aria-labelledby="verdict" {
            h2 #verdict { @if is_best { (page::new_best()) } @else { (session.verdict().unwrap_or_default()) } }
            dl #figures { (list(figures, game.score())) }
            p #summary {
                span.unseen { (page::final_score(game.score())) " " }
                @if figures.has_asked_coach { b { (page::no_move_to_coach()) } }
                @else { (<S::Game as Worded>::summary(game.summary()).then(caveat).then(placing.map(standing).unwrap_or_default())) }
            }
            div.actions {
                (onward(own, figures.ranking.as_ref(), cx, controls))
                (review::<S::Game>(controls))
                (controls.link(shared::share(), Route::Share(None, false)))
            }
            @if is_best { div.confetti aria-hidden="true" { @for piece in 0..CONFETTI { i data-style={ "--piece:" (piece) } {} } } }
        }
    }
}

fn of_seats<G: Game>(seating: &Seating<G>, controls: &Controls<NoMoveLeft>) -> Markup {
    let roster = seating.roster();
    let is_with_a_friend = roster.standings.is_with_a_friend();
    let share = |label| controls.link(label, Route::Share(None, false));
    let again = |label| controls.link(label, Route::Play(NewGame::Again));
    html! {
        section #result tabindex="-1" aria-labelledby="verdict" {
            h2 #verdict { (roster.verdict()) }
            div #summary { (widgets::scores(&roster)) }
            div.actions {
                (if is_with_a_friend { share(together::send_back()) } else { again(together::rematch()) }.primary())
                (review::<G>(controls))
                (if is_with_a_friend { again(page::new_game()) } else { share(shared::share()) })
            }
        }
    }
}

fn review<G: Game>(controls: &Controls<NoMoveLeft>) -> Markup {
    html! { @if tinygames_coach::has_coach(G::SLUG) { (controls.link(shared::review(), Route::OwnReview)) } }
}

fn list(figures: &Figures, score: u64) -> Markup {
    let accuracy = figures.accuracy.map(|accuracy| shared::percent(Decimal::new(accuracy, 0)));
    let is_reviewing = figures.review.as_ref().is_some_and(ReviewRequest::is_waiting);
    let streak = figures.ranking.as_ref().map(|ranking| ranking.streak).filter(|&days| days > 0);
    let figures = [
        ("score", page::score(false), Some(Message::number(score))),
        ("perfect", page::perfect_play(), figures.perfect.map(Message::number)),
        ("accuracy", shared::accuracy(), accuracy.or(is_reviewing.then(page::figure_to_come))),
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
            _ => (button(page::play_again(), NewGame::Again)),
        }
    }
}
