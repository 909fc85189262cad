//! The list of one game's stored games.

use maud::{Markup, html};
use tinygames_saves::{Origin, Save};
use tinygames_text::{Message, Roster, shared, together, your_games};

use super::parts;
use crate::{
    features::your_games::{Msg, Open, YourGames},
    kit::{Controls, Route, icon, widgets::scores, words},
};

const PER_PAGE: usize = 10;

pub fn draw(state: &YourGames, controls: &Controls<Msg>) -> Markup {
    let saves = state.games.of_game(&state.place.game);
    let Some(last_page) = saves.len().checked_sub(1).map(|last| last / PER_PAGE) else {
        return parts::empty(
            icon::GAMES,
            [your_games::no_games(), your_games::no_games_note()],
            &state.place.game,
            controls,
        );
    };
    let page = state.place.page.min(last_page);
    let shown = saves.chunks(PER_PAGE).nth(page).unwrap_or_default();
    let ways = [
        (your_games::newer_games(), page.checked_sub(1).map(Msg::Page)),
        (your_games::older_games(), (page < last_page).then_some(Msg::Page(page + 1))),
    ];
    html! {
        ul.games { @for save in shown { li data-key=(save.id) { (story(state, save)) (ways_on(state, save, controls)) } } }
        @if last_page > 0 {
            (parts::stepper(your_games::shown(page * PER_PAGE + 1, page * PER_PAGE + shown.len(), saves.len()), ways, controls))
        }
    }
}

fn is_to_resume(save: &Save) -> bool {
    !save.over && save.details.origin != Origin::OwnCode
}

fn story(state: &YourGames, save: &Save) -> Markup {
    let (roster, is_at_table) = (save.standings().map(Roster::own), save.details.is_at_table());
    let is_own = save.details.origin.is_players_own();
    html! { div.story {
            h3 {
                @if let Some(roster) = roster.as_ref().filter(|_| is_at_table) {
                    b { (roster.verdict()) }
                } @else if !is_own {
                    b { (words::kind(save)) }
                } @else {
                    b aria-hidden="true" { (save.score) }
                    span.unseen { (your_games::points_and_state(save.score, save.over)) }
                }
                @if state.current.as_ref() == Some(&save.id) { span.badge.lit { (your_games::on_the_board()) } }
                @else if is_to_resume(save) { span.badge.lit aria-hidden="true" { (your_games::unfinished()) } }
                @if save.is_assisted() { span.badge { (your_games::assisted()) } }
            }
            @if let Some(roster) = &roster {
                @if !is_at_table { p { @if save.over { (roster.verdict()) } @else { (together::duel_with(roster.names[1].clone())) } } }
                @if is_at_table || save.over { (scores(roster)) }
            } @else {
                p { (words::summary(save)) }
            }
            @let time = your_games::time(save.details.updated);
            p.quiet { (if is_own { your_games::side_by_side(words::kind(save), time) } else { time }) }
        }
    }
}

fn ways_on(state: &YourGames, save: &Save, controls: &Controls<Msg>) -> Markup {
    let (id, is_current) = (|| save.id.clone(), state.current.as_ref() == Some(&save.id));
    if state.place.deleting == Some(id()) {
        let at_stake = state.games.day_resting_on(save);
        let warning = at_stake.map_or_else(Message::default, |day| your_games::takes_day(day.number()));
        return html! {
            div.ways-on data-key="deleting" {
                p { (your_games::delete_question().then(warning)) }
                (controls.button(your_games::delete(), Msg::Delete(id())).with("class", "danger").once(true))
                (controls.button(your_games::keep(), Msg::AskToDelete(None)).flag("autofocus", true))
            }
        };
    }
    let is_reviewed = !save.details.is_at_table() || save.over && save.details.pad.is_none();
    let label = if is_to_resume(save) { shared::resume() } else { your_games::open() };
    let resume = if is_current {
        controls.link(label, Route::Back)
    } else {
        controls.button(label, Msg::Open(Open::Resume(id())))
    };
    html! {
        div.ways-on {
            (if is_current || is_to_resume(save) { resume.primary() } else { resume })
            @if save.has_moves() && !save.details.is_at_table() { (controls.button(shared::replay(), Msg::Open(Open::Replay(id(), false)))) }
            @if is_reviewed && save.has_moves() && save.details.origin.is_players_own() && tinygames_coach::has_coach(&save.game) { (controls.button(shared::review(), Msg::Open(Open::Replay(id(), true)))) }
        }
        div.tools {
            (controls.button(shared::share(), Msg::Share(id())).icon(icon::SHARE))
            (controls.button(your_games::delete(), Msg::AskToDelete(Some(id()))).icon(icon::DELETE).flag("disabled", is_current))
        }
    }
}
