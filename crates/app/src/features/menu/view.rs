//! The menu's choices and settings.

use maud::{Markup, html};
use tinygames_core::Game;
use tinygames_text::{Message, entry, page, shared};
use tinygames_ui::Screen;

use super::{Menu, Msg};
use crate::kit::{
    Context, Controls, Draw, Help, NewGame, OwnGame, Parts, Route, Site, Tab,
    settings::{Switch, THEMES},
};

impl<S: Screen> Draw<OwnGame<S>> for Menu {
    fn draw(&self, game: &OwnGame<S>, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = controls.dialog("menu", page::menu(), body(game, cx, controls));
    }
}

fn body<S: Screen>(game: &OwnGame<S>, cx: &Context, controls: &Controls<Msg>) -> Markup {
    let has_coach = tinygames_coach::has_coach(S::Game::SLUG);
    let (is_own, has_moves) = (game.origin().is_players_own(), game.to_save().has_moves());
    let is_offered = |switch: &Switch| match switch {
        Switch::Grading => has_coach,
        Switch::Arrows => S::SWIPES,
        _ => true,
    };
    html! {
        div.choices {
            @if !game.is_over() { (controls.link(shared::resume(), Route::Back).primary().flag("autofocus", true)) }
            @if has_moves && is_own { (controls.link(page::restart(), Route::Play(NewGame::Restart))) }
            (controls.link(page::how_to_play(), Route::HowToPlay))
            @if game.is_followed() && has_moves && game.pad().is_none() { (controls.link(entry::change_an_entry(), Route::Entries)) }
            @if has_coach && is_own && !game.is_over() && game.pad().is_none() {
                @if game.has_choice() { (controls.link(page::watch_the_coach(), Route::Ask(Help::Watch))) }
                @if has_moves && !game.details().is_at_table() { (controls.link(page::review_so_far(), Route::OwnReview)) }
            }
            (controls.link(shared::your_games(), Route::YourGames(Tab::Games)))
            (controls.link(shared::share(), Route::Share(None)))
        }
        fieldset #settings {
            legend { (page::settings()) }
            (language(&cx.site, game.autosave().is_losing(), controls))
            label {
                (page::theme())
                select #theme {
                    @for theme in THEMES { (controls.option(page::theme_name(theme), theme, theme == cx.settings.theme(), Msg::Theme(theme))) }
                }
            }
            @for switch in Switch::ALL.into_iter().filter(is_offered) {
                label {
                    span { (page::switch_name(switch.name())) @if switch == Switch::Grading { " " small { (page::grading_note()) } } }
                    input id=(switch.name()) type="checkbox" checked[cx.settings.is_on(switch)] data-do=(controls.on(Msg::Toggle(switch)));
                }
            }
        }
    }
}

/// A change loads the page again, so it is not on offer while that would lose moves.
fn language(site: &Site, is_losing: bool, controls: &Controls<Msg>) -> Markup {
    let option = |name, code: &str| {
        controls.option(name, code, code == site.chosen_language, Msg::Language(code.to_owned()))
    };
    html! {
        label {
            (page::language())
            select #language disabled[is_losing] {
                (option(page::automatic(), ""))
                @for (name, code) in &site.languages { (option(Message::verbatim(name), code)) }
            }
        }
    }
}
