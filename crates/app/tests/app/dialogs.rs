//! The menu, the choice of a new game, the help, a screen's own list, and Your games on a game's page.

use tinygames_app::{
    features,
    kit::{BoardInput, Event, Focus},
    page::Command,
};
use tinygames_core::{Codebreak, Options, Twenty48};
use tinygames_saves::Setup;
use tinygames_ui::Screen;

use crate::harness::{Browser, Doing, Element, Shown, Tested};

for_every_game!(
    a_dialog_keeps_moves_from_the_board_until_it_is_closed,
    the_help_takes_the_menus_place_and_gives_the_rules,
    each_preset_starts_its_game_and_the_last_one_is_kept,
    the_form_starts_the_game_that_its_fields_describe,
    a_bad_seed_keeps_the_form_open_and_says_why,
    your_games_and_share_are_each_one_layer_which_back_closes,
);

fn a_dialog_keeps_moves_from_the_board_until_it_is_closed<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    let game = tab.own_game();
    for opener in ["Menu", "Play", "Friends"] {
        tab.press(opener);
        G::keys(tab.history()).into_iter().for_each(|key| tab.send(BoardInput::Key(key)));
        assert_eq!((tab.app.layers(), &tab.own_game()), (1, &game));
        tab.effects.clear();
        tab.press("Close");
        assert_eq!((tab.app.layers(), tab.take_focus()), (0, Some(Focus::Board)));
    }
}

fn the_help_takes_the_menus_place_and_gives_the_rules<G: Tested>() {
    let mut tab = Browser::new().open::<G>("");
    tab.choose_from_menu("How to play");
    G::Screen::rules().iter().for_each(|rule| tab.assert_says(rule));
    assert!(tab.back() && tab.dialog().is_none());
}

fn each_preset_starts_its_game_and_the_last_one_is_kept<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    for preset in G::PRESETS {
        tab.press("Play");
        tab.press(&G::preset_name(preset).to_string());
        let options = Options::<G>::preset(preset.options);
        assert_eq!((tab.moves(), tab.history().options(), tab.app.layers()), (0, options, 0));
        assert_eq!(tab.address(), Setup::of(options).query());
    }
    assert_eq!(tab.browser.places(), [2]);
}

fn the_form_starts_the_game_that_its_fields_describe<G: Tested>() {
    let mut tab = Browser::new().open::<G>("");
    let (spec, value) = (&G::OPTIONS[0], *G::OPTIONS[0].values().last().unwrap());
    tab.press("Play");
    let is_chosen = |(element, _): &(Element, Command)| {
        element.tag == "option" && element.is_called(&G::option_choice(spec, value).to_string())
    };
    tab.send(tab.controls().into_iter().find(is_chosen).unwrap().1);
    tab.send(features::new_game::Msg::Seed(" ۴２ ".to_owned()));
    tab.send(features::new_game::Msg::Start(features::new_game::Way::Alone));
    assert_eq!(tab.address(), format!("?seed=42&{}={}", spec.name, spec.text(value)));
    assert_eq!((tab.history().seed().get(), tab.app.layers()), (42, 0));
}

fn a_bad_seed_keeps_the_form_open_and_says_why<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    tab.press("Play");
    tab.send(features::new_game::Msg::Seed("-1".to_owned()));
    tab.send(features::new_game::Msg::Start(features::new_game::Way::Alone));
    tab.assert_says("The seed must be a whole number");
    assert_eq!((tab.moves(), tab.app.layers()), (1, 1));
}

fn your_games_and_share_are_each_one_layer_which_back_closes<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    for opener in ["Your games", "Share"] {
        tab.choose_from_menu(opener);
        assert!(tab.dialog().is_some() && tab.app.layers() == 1 && tab.back());
        assert_eq!(tab.dialog(), None);

        tab.choose_from_menu(opener);
        tab.effects.clear();
        tab.press("Close");
        assert_eq!((tab.app.layers(), tab.take_focus()), (0, Some(Focus::Board)));
    }
}

#[test]
fn a_screens_own_list_is_a_dialog_like_any_other() {
    let mut tab = Browser::new().played::<Codebreak>(1);
    tab.key("l");
    let Some(sheet) = tab.app.feature::<tinygames_ui::Sheet>() else { panic!("no list: {}", tab.text()) };
    tab.assert_says(&sheet.items[0]);
    tab.key("Escape");
    assert_eq!(tab.app.layers(), 0);
}

#[test]
fn a_result_that_comes_under_a_dialog_leaves_it_the_focus() {
    let mut other = Browser::new().played::<Twenty48>(1);
    let mut tab = other.browser.open::<Twenty48>("");
    tab.key("n");
    tab.effects.clear();
    other.finish();
    tab.on_event(Event::StorageChanged);
    assert_eq!((tab.doing(), tab.take_focus()), (Doing::Result, None));
}

#[test]
fn a_replay_that_the_address_brings_closes_your_games() {
    let mut tab = Browser::new().played::<Twenty48>(2);
    tab.choose_from_menu("Your games");
    tab.on_event(Event::Navigated("#replay".to_owned()));
    assert_eq!((tab.doing(), tab.app.layers(), tab.dialog().is_some()), (Doing::Replaying, 1, false));
}
