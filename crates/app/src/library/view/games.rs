//! The list of one game's stored games.

use maud::{Markup, html};
use tinygames_saves::Save;
use tinygames_text::{Decimal, Message, Roster, shared, together, your_games as library};

use super::parts;
use crate::{
    library::{command::Command, state::LibraryDialog, words},
    panel::{Controls, icon},
    seats::scores,
};

const PER_PAGE: usize = 10;

pub fn draw(state: &LibraryDialog, controls: &Controls<Command>) -> Markup {
    let saves = state.library.of_game(&state.place.game);
    let Some(last_page) = saves.len().checked_sub(1).map(|last| last / PER_PAGE) else {
        return parts::empty(
            icon::GAMES,
            [library::no_games(), library::no_games_note()],
            &state.place.game,
            controls,
        );
    };
    let page = state.place.page.min(last_page);
    let shown = saves.chunks(PER_PAGE).nth(page).unwrap_or_default();
    let ways = [
        (library::newer_games(), page.checked_sub(1).map(Command::Page)),
        (library::older_games(), (page < last_page).then_some(Command::Page(page + 1))),
    ];
    html! {
        ul.games { @for save in shown { li data-key=(save.id) { (story(state, save)) (ways_on(state, save, controls)) } } }
        @if last_page > 0 {
            (parts::stepper(library::shown(page * PER_PAGE + 1, page * PER_PAGE + shown.len(), saves.len()), ways, controls))
        }
    }
}

fn story(state: &LibraryDialog, save: &Save) -> Markup {
    let accuracy = state
        .reviews
        .findings(save)
        .map(|findings| library::accuracy_was(Decimal::new(findings.accuracy, 0)));
    let (roster, is_at_table) = (save.standings().map(Roster::own), save.details.is_at_table());
    html! {
        div.story {
            h3 {
                @if let Some(roster) = roster.as_ref().filter(|_| is_at_table) {
                    b { @if save.over { (roster.verdict()) } @else { (together::table_of(roster.names.len())) } }
                } @else {
                    b aria-hidden="true" { (save.score) }
                    span.unseen { (library::points_and_state(save.score, save.over)) }
                }
                @if state.is_current(save) { span.badge.lit { (library::on_the_board()) } }
                @else if !save.over { span.badge.lit aria-hidden="true" { (library::unfinished()) } }
                @if save.details.assisted { span.badge { (library::assisted()) } }
            }
            @if let Some(roster) = &roster {
                @if !is_at_table { p { @if save.over { (roster.verdict()) } @else { (together::duel_with(roster.names[1].clone())) } } }
                @if is_at_table || save.over { (scores(roster)) }
            } @else {
                p { (words::summary(save).then(accuracy.unwrap_or_default())) }
            }
            p.quiet { (library::side_by_side(words::kind(save), library::time(save.details.updated))) }
        }
    }
}

fn ways_on(state: &LibraryDialog, save: &Save, controls: &Controls<Command>) -> Markup {
    let (id, is_current) = (|| save.id.clone(), state.is_current(save));
    if state.place.deleting == Some(id()) {
        let at_stake = state.library.dailies(&save.game).day_resting_on(save);
        let warning = at_stake.map_or_else(Message::default, |day| library::takes_day(day.number()));
        return html! {
            div.ways-on data-key="deleting" {
                p { (library::delete_question().then(warning)) }
                (controls.button(library::delete(), Command::Delete(id())).with("class", "danger").once(true))
                (controls.button(library::keep(), Command::AskToDelete(None)).flag("autofocus", true))
            }
        };
    }
    let label = if save.over { library::open() } else { shared::resume() };
    let resume = controls.button(label, if is_current { Command::Close } else { Command::Resume(id()) });
    html! {
        div.ways-on {
            (if is_current || !save.over { resume.primary() } else { resume })
            @if !save.details.is_at_table() { (controls.button(shared::replay(), Command::Replay(id(), false))) }
            (controls.button(shared::review(), Command::Replay(id(), true)))
        }
        div.tools {
            (controls.button(shared::share(), Command::Share(id())).icon(icon::SHARE))
            (controls.button(library::delete(), Command::AskToDelete(Some(id()))).icon(icon::DELETE).flag("disabled", is_current))
        }
    }
}
