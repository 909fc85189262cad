//! The header, the prompt and the toolbar of the player's own game.

use maud::{Markup, html};
use tinygames_core::{Game, Options};
use tinygames_saves::Setup;
use tinygames_text::{Worded, learn, page, shared, today};
use tinygames_ui::Screen;

use super::{Msg, Play};
use crate::kit::{
    Context, Controls, Draw, Help, NewGame, Offer, OwnGame, Parts, Route, Tab, Talk, icon, widgets, words,
};

impl<S: Screen> Draw<OwnGame<S>> for Play {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.layout = "play";
        parts.header = header(game, controls);
        parts.talk =
            self.offer.as_ref().map_or_else(|| Talk::saying(game.prompt()), |said| offer(said, controls));
        if self.offer.is_none() && game.session().can_redo() && !game.is_followed() && game.is_persons_turn()
        {
            parts.talk.is_offer = true;
            parts.talk.controls = html! { (controls.button(page::redo(), Msg::Redo).with("id", "redo")) };
        }
        parts.toolbar = (page::game_actions(), tools(self, game, controls));
    }
}

fn offer(offer: &Offer, controls: &Controls<Msg>) -> Talk {
    let (prompt, label, route) = match offer {
        Offer::Help(help) => (
            page::help_warning(),
            page::help_anyway(["undo", "hint", "watch"][*help as usize]),
            Route::Ask(*help),
        ),
        Offer::GoBack(address) => {
            (page::started_over(), page::go_back(), Route::Play(NewGame::Address(address.clone())))
        }
        Offer::Chapter(id) => (learn::offer(), learn::take_offer(), Route::Chapter(id.clone(), None)),
        Offer::KeepSafe => (page::eviction_warning(), page::keep_safe(), Route::YourGames(Tab::Data)),
    };
    Talk {
        is_offer: true,
        controls: html! { (controls.link(label, route).with("id", "offer")) },
        ..Talk::saying(prompt)
    }
}

fn header<S: Screen>(game: &OwnGame<S>, controls: &Controls<Msg>) -> Markup {
    let (is_assisted, score) = (game.is_assisted(), game.history().game().score());
    html! {
        div #name { h1 #title { (S::Game::title()) } (which_game(game, controls)) }
        dl #scores hidden[!game.origin().is_players_own()] {
            (widgets::score("score", page::score(is_assisted), is_assisted.then(page::help_warning), is_assisted, score))
            (widgets::score("best", shared::best(), None, false, game.autosave().best()))
        }
    }
}

fn which_game<S: Screen>(game: &OwnGame<S>, controls: &Controls<Msg>) -> Markup {
    let (history, options) = (game.history(), game.history().options());
    let daily = Setup::repeating(history).day().filter(|_| game.origin().can_count());
    if S::PRESET_SWITCH && game.counts() && daily.is_none() {
        return preset_switch(options, controls);
    }
    let name =
        words::name::<S>(game.details(), S::Game::options_name(options), daily, history.is_from_a_position());
    html! { div #mode { (name) @if let Some(par) = game.par { " " span #par { (today::par_of(par)) } } } }
}

fn preset_switch<G: Worded>(current: Options<G>, controls: &Controls<Msg>) -> Markup {
    html! {
        div #mode .switch {
            @for preset in G::PRESETS {
                @let options = Options::<G>::preset(preset.options);
                // Each leads to the game in play with its options, so the lit one leads only back to the board.
                @let route = if options == current { Route::Back } else { Route::Play(NewGame::Address(Setup::of(options).query())) };
                (controls.link(G::preset_name(preset), route).state("aria-current", options == current))
            }
        }
    }
}

fn tools<S: Screen>(play: &Play, game: &OwnGame<S>, controls: &Controls<Msg>) -> Markup {
    let tool = |id: &str, label, path, msg: Msg, is_available: bool| {
        let is_awaited = matches!(msg, Msg::Ask(help) if play.warns_of(help));
        controls
            .button(label, msg)
            .glyph(path)
            .once(is_awaited)
            .with("id", id)
            .state("aria-disabled", !is_available)
    };
    let (session, has_coach) = (game.session(), tinygames_coach::has_coach(S::Game::SLUG));
    html! {
        (tool("undo", page::undo(), icon::UNDO, Msg::Ask(Help::Undo), session.can_undo() || game.details().table_moves > 0))
        @if has_coach && !game.is_over() { (tool("hint", page::hint(), icon::HINT, Msg::Ask(Help::Hint), game.has_choice())) }
        (widgets::doors(has_coach, controls))
        (widgets::menu(controls))
    }
}
