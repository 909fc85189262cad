//! The dialogs of a game's page.

use maud::{Markup, html};
use tinygames_core::Options;
use tinygames_saves::Puzzles;
use tinygames_text::{Message, Worded, entry, page, practice, shared, together as words};
use tinygames_ui::{Screen, entry::Entered, first_use::on_first_use};

use super::{form, seats, talk, together};
use crate::{
    library::protocol::{LibraryTask, Tab},
    page::{
        app::App,
        command::{Command, DialogKind, Form, Play},
        dialog::{Dialog, NewGameForm},
        mode::Mode,
        playing::Playing,
    },
    panel::Controls,
    settings::{Switch, THEMES},
};

pub fn dialogs<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    html! { div #dialogs { @if let Some(open) = &app.dialog { (on_first_use(|| dialog(open, app, controls))) } } }
}

fn dialog<S: Screen>(open: &Dialog<S::Game>, app: &App<S>, controls: &Controls<Command>) -> Markup {
    let (id, title, body) = match open {
        Dialog::Menu => ("menu", page::paused(), menu(app, controls)),
        Dialog::NewGame(form) => ("new", page::new_game(), new_game(form, app.game.setup.options, controls)),
        Dialog::Help => ("help", page::how_to_play(), help::<S>()),
        Dialog::Ranking => ("ranking", page::ranked_moves(), ranking(&app.mode, controls)),
        Dialog::Editor => {
            let body = app.editor.as_ref().map(|editor| form::editor(editor, controls));
            ("editor", entry::set_up(), body.unwrap_or_default())
        }
        Dialog::Secret => {
            let body = app.secret.as_ref().map(|editor| form::editor(editor, controls));
            ("editor", words::set_a_code(), body.unwrap_or_default())
        }
        Dialog::Together(form) => ("together", words::title(), together::choices(form, controls)),
        Dialog::ScoreSheet => ("score-sheet", words::score_sheet(), seats::own_score_sheet(app)),
        Dialog::Comparison => {
            let Some(comparison) = &app.comparison else { return html! {} };
            ("comparison", comparison.roster.verdict(), together::comparison::<S>(comparison, controls))
        }
        Dialog::Sheet(sheet) => {
            let items =
                html! { p { (sheet.note) } ul #sheet-items { @for item in &sheet.items { li { (item) } } } };
            ("sheet", sheet.title.clone(), items)
        }
        Dialog::StoredGames => return html! {},
    };
    html! { dialog id=(id) aria-labelledby="dialog-title" { (controls.header("dialog-title", title, Command::CloseLayer)) (body) } }
}

fn menu<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    let settings = app.settings();
    html! {
        div.choices {
            (controls.button(shared::resume(), Command::CloseLayer).primary().flag("autofocus", true))
            (controls.button(page::restart(), Command::Play(Play::Restart)))
            (controls.button(page::how_to_play(), Command::Show(DialogKind::Help)))
            (controls.button(page::watch_the_coach(), Command::Play(Play::Watch)).flag("disabled", app.game.session().is_over()))
            (controls.button(page::review_so_far(), Command::Review))
            (controls.button(shared::your_games(), Command::StoredGames(LibraryTask::Show(Tab::Games))))
            (controls.button(shared::share(), Command::StoredGames(LibraryTask::Share)))
        }
        fieldset #settings {
            legend { (page::settings()) }
            (language(app, controls))
            label {
                (page::theme())
                select #theme {
                    @for theme in THEMES {
                        (controls.option(page::theme_name(theme), theme, theme == settings.theme(), Command::Form(Form::Theme(theme))))
                    }
                }
            }
            @for switch in Switch::ALL {
                label {
                    span { (page::switch_name(switch.name())) @if switch == Switch::Grading { " " small { (page::grading_note()) } } }
                    input id=(switch.name()) type="checkbox" checked[settings.is_on(switch)] data-do=(controls.on(Command::Form(Form::Toggle(switch))));
                }
            }
        }
    }
}

/// A change loads the page again, so it is not on offer while that would lose moves.
fn language<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    let option = |name, code: &str| {
        controls.option(
            name,
            code,
            code == app.languages.chosen,
            Command::Form(Form::Language(code.to_owned())),
        )
    };
    html! {
        label {
            (page::language())
            select #language disabled[app.game.autosave().is_losing()] {
                (option(page::automatic(), ""))
                @for (name, code) in &app.languages.named { (option(Message::verbatim(name), code)) }
            }
        }
    }
}

fn new_game<G: Entered>(form: &NewGameForm<G>, current: Options<G>, controls: &Controls<Command>) -> Markup {
    html! {
        div.choices {
            @for (place, preset) in G::PRESETS.iter().enumerate() {
                @let button = controls.button(G::preset_name(preset), Command::Play(Play::Preset(place)));
                (button.note(G::preset_note(preset)).state("aria-current", Options::preset(preset.options) == current))
            }
            (controls.button(shared::daily(), Command::StoredGames(LibraryTask::Show(Tab::Daily))).note(page::daily_note()))
            (controls.button(words::title(), Command::Show(DialogKind::Together)).note(words::title_note(G::TAKES_TURNS)))
            (controls.button(practice::todays_puzzle(), Command::Practise(Puzzles::Daily)).note(practice::todays_puzzle_note()))
            (controls.button(practice::puzzles(), Command::Practise(Puzzles::Practice)).note(practice::puzzles_note()))
            (controls.button(entry::set_up(), Command::Show(DialogKind::Editor)).note(entry::set_up_note()))
            @if let Some(start) = G::followed_from_the_start() { (controls.button(start.name, Command::Follow).note(start.note)) }
        }
        details #own-options { summary { (page::more()) " " small { (page::choose_your_own()) } } (own_options(form, controls)) }
    }
}

fn own_options<G: Worded>(form: &NewGameForm<G>, controls: &Controls<Command>) -> Markup {
    html! {
        form data-do=(controls.on(Command::Form(Form::Start))) {
            fieldset aria-label=(page::choose_your_own()) {
                (options(form.options, |_| true, |place, value| Command::Form(Form::Option(place, value)), controls))
                label {
                    (page::seed())
                    input #seed inputmode="numeric" autocomplete="off" placeholder=(page::random()) aria-describedby="new-error"
                        value=(form.seed) data-do=(controls.on(Command::Form(Form::Seed(String::new()))));
                }
            }
            p #caution role="status" { (G::caution(form.options)) }
            p #new-error role="alert" { (form.fault) }
            button.primary { (page::start()) }
        }
    }
}

/// A choice for each of the options whose names are wanted.
pub fn options<G: Worded>(
    options: Options<G>,
    is_wanted: fn(&str) -> bool,
    command: fn(usize, u32) -> Command,
    controls: &Controls<Command>,
) -> Markup {
    html! {
        @for (place, (spec, chosen)) in options.entries().enumerate().filter(|(_, (spec, _))| is_wanted(spec.name)) {
            label {
                (G::option_label(spec))
                select id={ "option-" (spec.name) } {
                    @for value in spec.values() {
                        (controls.option(G::option_choice(spec, value), &spec.text(value), value == chosen, command(place, value)))
                    }
                }
            }
        }
    }
}

fn ranking<S: Screen>(mode: &Mode<S>, controls: &Controls<Command>) -> Markup {
    html! {
        @if let Mode::Playing(Playing::Hinted(hint)) = mode { ol { (talk::ranked_moves(hint, controls)) } }
        (talk::watch(controls))
    }
}

fn help<S: Screen>() -> Markup {
    html! {
        ul #help-rules { @for rule in S::rules() { li { (rule) } } }
        h3 { (page::keys()) }
        dl #help-keys .keys { (keys::<S>()) }
        p { a href="how-to-play.html" { (page::worked_example()) } }
    }
}

/// The game's keys, and then those of every game.
pub fn keys<S: Screen>() -> Markup {
    let mut keys = S::keys();
    keys.extend([
        (page::undo_keys(), page::undo()),
        (page::redo_keys(), page::redo()),
        (Message::verbatim("?"), page::hint()),
        (Message::verbatim("N"), page::new_game()),
        (Message::verbatim("R"), page::start_over()),
        (page::pause_keys(), page::pause()),
    ]);
    html! { @for (key, meaning) in &keys { dt { kbd { (key) } } dd { (meaning) } } }
}
