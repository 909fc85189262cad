//! What a key does, and where the focus goes.

use tinygames_app::{
    features,
    kit::{BoardInput, Focus, Help, NewGame, Route, playback, settings::Switch},
    page::{Command, Focused, KeyUse},
};
use tinygames_core::{Chute, Codebreak, Twenty48, Yahtzee};
use tinygames_ui::{Key, Via};

use crate::harness::{Browser, Doing, Shown, Tested};

for_every_game!(
    after_a_button_the_focus_is_back_in_the_game,
    a_key_opens_new_and_another_closes_it,
    a_chosen_control_takes_enter_and_space_once,
    a_field_takes_every_key_but_escape,
    holding_undo_does_not_accept_the_warning_that_it_brought,
    a_replays_keys_steer_it_and_its_buttons_keep_the_focus,
    letters_and_digits_can_be_turned_off,
);

fn after_a_button_the_focus_is_back_in_the_game<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    for label in ["Undo", "Undo anyway", "Redo", "Hint"] {
        tab.effects.clear();
        tab.press(label);
        assert_eq!(tab.take_focus(), Some(Focus::Board), "{label}");
    }
    tab.press("Play");
    assert_eq!(tab.take_focus(), None);
    tab.press(&G::preset_name(&G::PRESETS[0]).to_string());
    assert_eq!(tab.take_focus(), Some(Focus::Board));
}

fn a_key_opens_new_and_another_closes_it<G: Tested>() {
    let mut tab = Browser::new().played::<G>(1);
    tab.key("n");
    assert_eq!(tab.dialog().as_deref(), Some("new"));
    for key in ["r", "z", "p", "1", "ArrowLeft", " "] {
        assert_eq!(tab.read_key(key, false, Focused::Game), KeyUse::Pass, "{key}");
    }
    tab.key("Escape");
    tab.key("p");
    assert_eq!(tab.dialog().as_deref(), Some("menu"));
    assert_eq!(tab.read_key("p", true, Focused::Game), KeyUse::Swallow);
    tab.key("p");
    assert_eq!((tab.app.layers(), tab.moves()), (0, 1));
}

fn a_chosen_control_takes_enter_and_space_once<G: Tested>() {
    let tab = Browser::new().open::<G>("");
    for key in ["Enter", " "] {
        let uses = [false, true].map(|is_repeat| tab.read_key(key, is_repeat, Focused::Control));
        assert_eq!(uses, [KeyUse::Pass, KeyUse::Swallow]);
    }
    assert!(matches!(tab.read_key("ArrowLeft", false, Focused::Control), KeyUse::Do(Command::Board(_))));
    assert_eq!(tab.read_key("Tab", false, Focused::Game), KeyUse::Pass);
}

fn a_field_takes_every_key_but_escape<G: Tested>() {
    let mut tab = Browser::new().open::<G>("");
    for key in ["1", "r", "ArrowLeft", "Backspace"] {
        assert_eq!(tab.read_key(key, false, Focused::Field), KeyUse::Pass, "{key}");
    }
    tab.key("n");
    assert_eq!(tab.read_key("Escape", false, Focused::Field), KeyUse::Do(Route::Back.into()));
}

fn holding_undo_does_not_accept_the_warning_that_it_brought<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    tab.key("z");
    assert_eq!((tab.doing(), tab.read_key("z", true, Focused::Game)), (Doing::Offering, KeyUse::Swallow));
    tab.key("z");
    assert_eq!(
        tab.read_key("z", true, Focused::Game),
        KeyUse::Do(features::play::Msg::Ask(Help::Undo).into())
    );
    assert_eq!((tab.moves(), tab.read_key("r", true, Focused::Game)), (2, KeyUse::Swallow));
}

fn a_replays_keys_steer_it_and_its_buttons_keep_the_focus<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    tab.send(NewGame::Address("#replay".to_owned()));
    tab.effects.clear();
    let places = ["ArrowRight", "y", "ArrowRight", "ArrowLeft", "z", "r"].map(|key| {
        tab.key(key);
        tab.moves()
    });
    assert_eq!((places, tab.take_focus()), ([1, 2, 3, 2, 1, 0], None));
    assert_eq!(tab.read_key(" ", false, Focused::Game), KeyUse::Do(tab.steering(playback::Msg::Toggle)));
    assert_eq!(tab.read_key("?", false, Focused::Game), KeyUse::Do(features::replay::Msg::Review.into()));
    tab.key("Escape");
    assert_eq!((tab.doing(), tab.moves(), tab.take_focus()), (Doing::Plain, 3, Some(Focus::Board)));
}

fn letters_and_digits_can_be_turned_off<G: Tested>() {
    let mut tab = Browser::new().open::<G>("");
    tab.toggle(Switch::Characters);
    for key in ["r", "n", "w", "1", "?"] {
        assert_eq!(tab.read_key(key, false, Focused::Game), KeyUse::Pass, "{key}");
    }
    for key in ["ArrowLeft", "Escape"] {
        assert!(matches!(tab.read_key(key, false, Focused::Game), KeyUse::Do(_)), "{key}");
    }
}

#[test]
fn a_game_key_takes_the_focus_from_the_roll_button_so_that_space_rolls() {
    let mut tab = Browser::new().open::<Yahtzee>("?seed=7");
    tab.press_on_board("Roll", Via::Keyboard);
    assert_eq!(tab.take_focus(), Some(Focus::Cursor));
    tab.key("ArrowDown");
    assert_eq!(tab.take_focus(), Some(Focus::Game));
    tab.key(" ");
    assert_eq!((tab.moves(), tab.history().view().rolls_left), (2, 1));
}

#[test]
fn once_the_row_is_full_the_focus_is_where_enter_checks_it() {
    let mut tab = Browser::new().open::<Codebreak>("?seed=7");
    let peg = tab.board().into_iter().find(|(_, label)| label.ends_with(" peg")).unwrap().1;
    (0..4).for_each(|_| tab.press_on_board(&peg, Via::Keyboard));
    assert_eq!(tab.take_focus(), Some(Focus::Cursor));
    let cursor = tab.app.scene(0.0).cursor.unwrap();
    tab.send(BoardInput::Press(cursor, Via::Keyboard));
    assert_eq!(tab.moves(), 1);
}

#[test]
fn a_tap_on_the_board_leaves_the_focus_alone() {
    let mut tab = Browser::new().open::<Chute>("");
    tab.press_on_board("Drop", Via::Touch);
    assert_eq!((tab.moves(), tab.take_focus()), (1, None));
}

#[test]
fn a_held_key_slides_again_but_never_drops_again() {
    let slide = Browser::new().open::<Twenty48>("").read_key("w", true, Focused::Game);
    assert_eq!(slide, KeyUse::Do(BoardInput::Key(Key::Position('W')).into()));
    assert_eq!(Browser::new().open::<Chute>("").read_key("1", true, Focused::Game), KeyUse::Swallow);
}
