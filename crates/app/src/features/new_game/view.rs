//! The ways to start a game.

use maud::{Markup, html};
use tinygames_core::{Options, table::Level};
use tinygames_saves::Setup;
use tinygames_text::{Worded, entry, page, shared, today, together, your_games};
use tinygames_ui::Screen;

use super::{Msg, NewGameForm, Way, duel_options};
use crate::kit::{Context, Controls, Draw, LONGEST_FIELD, OwnGame, Parts, Route, Tab, widgets};

impl<S: Screen> Draw<OwnGame<S>> for NewGameForm<S> {
    fn draw(&self, _: &OwnGame<S>, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = controls.dialog("new", shared::play(), body(self, controls));
    }
}

fn body<G: Worded, S: Screen<Game = G>>(form: &NewGameForm<S>, controls: &Controls<Msg>) -> Markup {
    html! {
        h3 { (page::new_game()) }
        div.choices {
            @for preset in G::PRESETS {
                @let options = Options::<G>::preset(preset.options);
                @let button = controls.button(G::preset_name(preset), Msg::Start(Way::Preset(Setup::of(options).query())));
                (button.note(G::preset_note(preset)).state("aria-current", options == form.options))
            }
            (controls.link(today::title(), Route::YourGames(Tab::Daily)).note(today::title_note()))
        }
        @if tinygames_coach::has_coach(G::SLUG) {
            h3 { (together::duel_the_computer()) }
            div.choices.levels {
                @for level in Level::ALL { (controls.button(together::level(level.name()), Msg::Start(Way::Duel(level))).note(together::level_note(level.name()))) }
            }
            p.quiet { (your_games::side_by_side(G::options_name(duel_options(form.options)), together::duel_note())) }
        }
        details #own-options {
            summary { (page::more()) " " small { (page::choose_your_own()) } }
            form data-do=(controls.on(Msg::Start(Way::Alone))) {
                fieldset aria-label=(page::choose_your_own()) {
                    (widgets::options(form.options, |_| true, controls, Msg::Options))
                    label {
                        (page::seed())
                        input #seed inputmode="numeric" maxlength=(LONGEST_FIELD) autocomplete="off" placeholder=(page::random()) aria-describedby="new-error"
                            value=(form.seed) data-do=(controls.on_text(Msg::Seed));
                    }
                }
                p #caution role="status" { (G::caution(form.options)) }
                button.primary { (page::start()) }
            }
            @if let Some(editor) = S::ENTRY {
                div.choices {
                    (controls.button(entry::set_up(), Msg::Start(Way::Position)).note(entry::set_up_note()))
                    @if let Some(start) = editor.followed_from_the_start() { (controls.button(start.name, Msg::Start(Way::Followed)).note(start.note)) }
                }
            }
        }
        p #new-error role="alert" { (form.fault) }
    }
}
