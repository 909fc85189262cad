//! The menu, the choice of a new game, the help, a screen's own list, and the library on a game's page.

use tinygames_app::page::{BoardInput, Command, Dialog, Focus, Form, News, Viewer};
use tinygames_core::{Codebreak, Options, Twenty48};
use tinygames_saves::Setup;
use tinygames_text::page;
use tinygames_ui::Screen;

use crate::harness::{Browser, Doing, Element, Shown, Tested};

for_every_game!(
    a_dialog_keeps_moves_from_the_board_until_it_is_closed,
    the_help_takes_the_menus_place_and_gives_the_rules,
    each_preset_starts_its_game_and_the_last_one_is_kept,
    the_form_starts_the_game_that_its_fields_describe,
    a_bad_seed_keeps_the_form_open_and_says_why,
    the_library_is_one_layer_which_back_closes,
    a_library_that_cannot_be_loaded_leaves_a_notice,
);

fn a_dialog_keeps_moves_from_the_board_until_it_is_closed<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    let game = tab.app.own_game();
    for opener in ["Menu", "New"] {
        tab.press(opener);
        G::keys(tab.history()).into_iter().for_each(|key| tab.send(Command::Board(BoardInput::Key(key))));
        assert_eq!((tab.app.layers(), &tab.app.own_game()), (1, &game));
        tab.effects.clear();
        tab.press("Close");
        assert_eq!((tab.app.layers(), tab.take_focus()), (0, Some(Focus::Board)));
    }
}

fn the_help_takes_the_menus_place_and_gives_the_rules<G: Tested>() {
    let mut tab = Browser::new().open::<G>("");
    tab.choose_from_menu("How to play");
    G::Screen::rules().iter().for_each(|rule| tab.assert_says(rule));
    assert!(tab.back() && tab.app.dialog().is_none());
}

fn each_preset_starts_its_game_and_the_last_one_is_kept<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    for preset in G::PRESETS {
        tab.press("New");
        tab.press(&G::preset_name(preset).to_string());
        let options = Options::<G>::preset(preset.options);
        assert_eq!((tab.moves(), tab.history().options(), tab.app.layers()), (0, options, 0));
        assert_eq!(tab.app.address(), Setup::of(options).query());
    }
    assert_eq!(tab.browser.places(), [2]);
}

fn the_form_starts_the_game_that_its_fields_describe<G: Tested>() {
    let mut tab = Browser::new().open::<G>("");
    let (spec, value) = (&G::OPTIONS[0], *G::OPTIONS[0].values().last().unwrap());
    tab.press("New");
    let is_chosen = |(element, _): &(Element, Command)| {
        element.tag == "option" && element.is_called(&G::option_choice(spec, value).to_string())
    };
    tab.send(tab.controls().into_iter().find(is_chosen).unwrap().1);
    tab.send(Command::Form(Form::Seed(String::new())).with_text(" ۴２ ".to_owned()));
    tab.send(Command::Form(Form::Start));
    assert_eq!(tab.app.address(), format!("?seed=42&{}={}", spec.name, spec.text(value)));
    assert_eq!((tab.history().seed().get(), tab.app.layers()), (42, 0));
}

fn a_bad_seed_keeps_the_form_open_and_says_why<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    tab.press("New");
    tab.send(Command::Form(Form::Seed("-1".to_owned())));
    tab.send(Command::Form(Form::Start));
    tab.assert_says("The seed must be a whole number");
    assert_eq!((tab.moves(), tab.app.layers()), (1, 1));
}

fn the_library_is_one_layer_which_back_closes<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    for opener in ["Your games", "Share"] {
        tab.choose_from_menu(opener);
        assert_eq!((tab.app.dialog(), tab.app.layers()), (Some(&Dialog::StoredGames), 1));
        assert!(tab.library.state.is_open() && tab.back());
        assert!(!tab.library.state.is_open() && tab.app.dialog().is_none());

        tab.choose_from_menu(opener);
        tab.effects.clear();
        tab.press_in_library("Close");
        assert_eq!((tab.app.layers(), tab.take_focus()), (0, Some(Focus::Board)));
    }
}

fn a_library_that_cannot_be_loaded_leaves_a_notice<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    tab.is_offline = true;
    tab.choose_from_menu("Your games");
    tab.assert_says(page::library_not_loaded());
    assert_eq!((tab.doing(), tab.app.layers()), (Doing::Plain, 0));
}

#[test]
fn a_screens_own_list_is_a_dialog_like_any_other() {
    let mut tab = Browser::new().played::<Codebreak>(1);
    tab.key("l");
    let Some(Dialog::Sheet(sheet)) = tab.app.dialog() else { panic!("no list: {}", tab.text()) };
    tab.assert_says(&sheet.items[0]);
    tab.key("Escape");
    assert_eq!(tab.app.layers(), 0);
}

#[test]
fn a_result_that_comes_under_a_dialog_leaves_it_the_focus() {
    let mut tab = Browser::new().finished::<Twenty48>(&Twenty48::short());
    tab.press("Review");
    tab.key("n");
    tab.effects.clear();
    tab.send(Command::Viewer(Viewer::Close));
    assert_eq!((tab.doing(), tab.take_focus()), (Doing::Result, None));
}

#[test]
fn a_replay_that_the_address_brings_closes_the_library() {
    let mut tab = Browser::new().played::<Twenty48>(2);
    tab.choose_from_menu("Your games");
    tab.hear(News::Navigated("#replay".to_owned()));
    assert_eq!((tab.doing(), tab.app.layers(), tab.library.state.is_open()), (Doing::Replaying, 1, false));
}
