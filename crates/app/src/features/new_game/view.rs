//! The ways to start a game.

use maud::{Markup, html};
use tinygames_core::{Game, Options};
use tinygames_saves::{Puzzles, Setup};
use tinygames_text::{Worded, entry, page, practice, shared, together};
use tinygames_ui::Screen;

use super::{Msg, NewGameForm};
use crate::kit::{Context, Controls, Draw, NewGame, OwnGame, Parts, Route, Tab, widgets};

impl<S: Screen> Draw<OwnGame<S>> for NewGameForm<S> {
    fn draw(&self, game: &OwnGame<S>, _: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        parts.dialog = controls.dialog("new", page::new_game(), body(self, game.setup.options, controls));
    }
}

fn body<G: Worded, S: Screen<Game = G>>(
    form: &NewGameForm<S>,
    current: Options<G>,
    controls: &Controls<Msg>,
) -> Markup {
    html! {
        div.choices {
            @for preset in G::PRESETS {
                @let options = Options::<G>::preset(preset.options);
                @let button = controls.link(G::preset_name(preset), Route::Play(NewGame::With(Setup::of(options).query())));
                (button.note(G::preset_note(preset)).state("aria-current", options == current))
            }
            (controls.link(shared::daily(), Route::YourGames(Tab::Daily)).note(page::daily_note()))
            (controls.link(together::title(), Route::Together).note(together::title_note(G::TAKES_TURNS)))
            @if tinygames_coach::has_coach(<G as Game>::SLUG) {
                (controls.link(practice::todays_puzzle(), Route::Puzzles(Puzzles::Daily, None)).note(practice::todays_puzzle_note()))
                (controls.link(practice::puzzles(), Route::Puzzles(Puzzles::Practice, None)).note(practice::puzzles_note()))
            }
            @if let Some(editor) = S::ENTRY {
                (controls.link(entry::set_up(), Route::Editor(None)).note(entry::set_up_note()))
                @if let Some(start) = editor.followed_from_the_start() { (controls.link(start.name, Route::Play(NewGame::Follow)).note(start.note)) }
            }
        }
        details #own-options {
            summary { (page::more()) " " small { (page::choose_your_own()) } }
            form data-do=(controls.on(Msg::Start)) {
                fieldset aria-label=(page::choose_your_own()) {
                    (widgets::options(form.options, |_| true, controls, Msg::Options))
                    label {
                        (page::seed())
                        input #seed inputmode="numeric" autocomplete="off" placeholder=(page::random()) aria-describedby="new-error"
                            value=(form.seed) data-do=(controls.on_text(Msg::Seed));
                    }
                }
                p #caution role="status" { (G::caution(form.options)) }
                p #new-error role="alert" { (form.fault) }
                button.primary { (page::start()) }
            }
        }
    }
}
