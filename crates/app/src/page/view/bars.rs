//! What stands above and below the board: notices, the header and the toolbar.

use maud::{Markup, html};
use tinygames_core::{Game, Options};
use tinygames_saves::Setup;
use tinygames_text::{Message, Worded, entry, page, practice, shared, together};
use tinygames_ui::{Screen, entry::Entered, first_use::on_first_use};

use super::{exercise, seats};
use crate::{
    library::protocol::{LibraryTask, Tab},
    page::{
        app::App,
        command::{Command, DialogKind, Play, Viewer},
        mode::Mode,
        own_game::OwnGame,
        playing::Playing,
    },
    panel::{Controls, drawing, icon},
};

pub fn notices<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    // That moves are not being saved is no notice to dismiss: it stands for as long as it is true.
    let (notices, is_losing) = (&app.context.notices, app.game.autosave().is_losing());
    html! {
        div #notice hidden[notices.is_empty() && !is_losing] {
            div #notice-text role="alert" {
                @if is_losing {
                    p { (page::not_being_saved()) " " (controls.button(shared::export(), Command::StoredGames(LibraryTask::Show(Tab::Data)))) }
                }
                @for notice in notices { p { (notice) } }
            }
            @if !notices.is_empty() { (controls.button(page::dismiss(), Command::Dismiss).icon(icon::CLOSE)) }
        }
    }
}

pub fn header<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    let is_assisted = app.mode.is_own_game() && app.game.autosave().details().assisted;
    html! {
        header #top {
            @if !app.is_embedded { a.button.icon href="../index.html" aria-label=(page::all_games()) { (drawing(icon::LEFT)) } }
            @if let Some(seating) = app.game.seating.as_ref().filter(|_| app.mode.is_own_game()) {
                (on_first_use(|| seats::header(seating, controls)))
            } @else {
                div #name { h1 #title { (S::Game::title()) } (which_game(app, controls)) }
                dl #scores {
                    (score("score", page::score(is_assisted), is_assisted.then(page::help_warning), is_assisted, app.session().history().game().score()))
                    (score("best", shared::best(), None, false, app.game.autosave().best()))
                }
            }
        }
    }
}

pub fn score(id: &str, label: Message, title: Option<Message>, is_assisted: bool, score: u64) -> Markup {
    let digits = score.to_string();
    html! {
        div.assisted[is_assisted] title=[title] {
            dt { (label) }
            dd id=(id) data-style={ "--digits:" (digits.len()) } { (digits) }
        }
    }
}

fn which_game<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    let setup = Setup::repeating(app.game.history());
    let name = match setup.day() {
        _ if !app.mode.is_own_game() => on_first_use(|| name_of_layer(&app.mode)),
        _ if app.game.is_entered() => on_first_use(|| name_of_entered(&app.game)),
        Some(day) => shared::daily_name(app.game.autosave().details().practice, day.number()),
        _ if S::PRESET_SWITCH => return preset_switch(setup.options, controls),
        _ => S::Game::options_name(setup.options),
    };
    html! { div #mode { (name) } }
}

fn name_of_entered<S: Screen>(game: &OwnGame<S>) -> Message {
    match S::Game::followed_from_the_start() {
        _ if game.history().part(0..0).has_secret() => together::friends_code(),
        _ if !game.is_followed() => entry::from_a_position(),
        Some(start) if !game.history().is_from_a_position() => start.name,
        _ => entry::following(),
    }
}

fn name_of_layer<S: Screen>(mode: &Mode<S>) -> Message {
    match mode {
        Mode::Practising(practice) => practice.name.clone(),
        Mode::Retrying(_, review, lesson) => practice::lesson(lesson.place + 1, review.lessons()),
        _ => mode
            .replay()
            .map(|replay| page::after_move(replay.position(), replay.length()))
            .unwrap_or_default(),
    }
}

fn preset_switch<G: Worded>(current: Options<G>, controls: &Controls<Command>) -> Markup {
    html! {
        div #mode .switch {
            @for preset in G::PRESETS {
                @let options = Options::<G>::preset(preset.options);
                // Each leads to the game in play with its options, so the lit one leads only back to the board.
                @let command = if options == current { Command::CloseLayer } else { Command::Play(Play::Open(Setup::of(options).query())) };
                (controls.button(G::preset_name(preset), command).state("aria-current", options == current))
            }
        }
    }
}

pub fn toolbar<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    if !app.mode.is_own_game() {
        return on_first_use(|| toolbar_of_layer(&app.mode, controls));
    }
    let tool = |label, path, command: Command| {
        let once = app.awaits(&command);
        controls.button(label, command).glyph(path).once(once)
    };
    let play = |id: &str, label, path, command, is_available: bool| {
        tool(label, path, Command::Play(command)).with("id", id).state("aria-disabled", !is_available)
    };
    let session = app.game.session();
    html! {
        div #toolbar .toolbar role="group" aria-label=(page::game_actions()) {
            (play("undo", page::undo(), icon::UNDO, Play::Undo, session.can_undo() || app.game.autosave().details().table_moves > 0))
            (play("redo", page::redo(), icon::REDO, Play::Redo, session.can_redo()))
            (play("hint", page::hint(), icon::HINT, Play::Hint, !session.is_over() && !matches!(app.mode, Mode::Playing(Playing::Waiting(_)))))
            (tool(page::new(), icon::NEW, Command::Show(DialogKind::NewGame)).named(page::new_game()))
            (tool(page::menu(), icon::MENU, Command::Show(DialogKind::Menu)).named(page::menu_in_full()))
        }
    }
}

fn toolbar_of_layer<S: Screen>(mode: &Mode<S>, controls: &Controls<Command>) -> Markup {
    let (label, tools) = if mode.is_solving() {
        (practice::actions(), exercise::tools(mode, controls))
    } else {
        (page::replay_actions(), replay_tools(mode.is_running(), controls))
    };
    html! { div #toolbar .toolbar role="group" aria-label=(label) { (tools) } }
}

fn replay_tools(is_running: bool, controls: &Controls<Command>) -> Markup {
    let tool = |label, path, command| controls.button(label, Command::Viewer(command)).glyph(path);
    html! {
        (tool(page::step_back(), icon::STEP_BACK, Viewer::Back))
        (tool(page::play_replay(), if is_running { icon::PAUSE } else { icon::PLAY }, Viewer::Toggle).state("aria-pressed", is_running))
        (tool(page::step(), icon::STEP, Viewer::Step))
        (tool(page::take_over(), icon::FLAG, Viewer::TakeOver).named(page::take_over_in_full()))
        (tool(shared::close(), icon::CLOSE, Viewer::Close).named(page::close_replay()))
    }
}
