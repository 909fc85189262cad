//! The ways to start a game.

use maud::{Markup, html};
use tinygames_core::{Game, Options};
use tinygames_saves::{Puzzles, Setup};
use tinygames_text::{Worded, entry, page, practice, shared, together};
use tinygames_ui::Screen;

use super::{Msg, NewGameForm, Way};
use crate::kit::{Context, Controls, Draw, LONGEST_FIELD, OwnGame, Parts, Route, Tab, widgets};

impl<S: Screen> Draw<OwnGame<S>> for NewGameForm<S> {
    fn draw(&self, _: &OwnGame<S>, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = controls.dialog("new", page::new_game(), body(self, controls));
    }
}

fn body<G: Worded, S: Screen<Game = G>>(form: &NewGameForm<S>, controls: &Controls<Msg>) -> Markup {
    html! {
        div.choices {
            @for preset in G::PRESETS {
                @let options = Options::<G>::preset(preset.options);
                @let button = controls.button(G::preset_name(preset), Msg::Start(Way::Preset(Setup::of(options).query())));
                (button.note(G::preset_note(preset)).state("aria-current", options == form.options))
            }
            (controls.link(shared::daily(), Route::YourGames(Tab::Daily)).note(page::daily_note()))
            (controls.button(together::title(), Msg::Start(Way::Together)).note(together::title_note(G::TAKES_TURNS)))
            @if tinygames_coach::has_coach(<G as Game>::SLUG) {
                (controls.link(practice::todays_puzzle(), Route::Puzzles(Puzzles::Daily, None)).note(practice::todays_puzzle_note()))
                (controls.link(practice::puzzles(), Route::Puzzles(Puzzles::Practice, None)).note(practice::puzzles_note()))
            }
            @if let Some(editor) = S::ENTRY {
                (controls.button(entry::set_up(), Msg::Start(Way::Position)).note(entry::set_up_note()))
                @if let Some(start) = editor.followed_from_the_start() { (controls.button(start.name, Msg::Start(Way::Followed)).note(start.note)) }
            }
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
        }
        p #new-error role="alert" { (form.fault) }
    }
}
