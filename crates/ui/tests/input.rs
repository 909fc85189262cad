//! How keys and swipes are read.

use tinygames_ui::{
    Key, Point,
    input::{Press, Shortcut, Side, swipe},
};

fn press<'a>(code: &'a str, key: &'a str) -> Press<'a> {
    Press { code, key, ..Press::default() }
}

fn drag(x: f32, y: f32, lifted: bool) -> Option<Side> {
    swipe(Point { x: 100.0, y: 100.0 }, Point { x: 100.0 + x, y: 100.0 + y }, lifted)
}

#[test]
fn letters_go_by_position_on_any_layout_and_with_caps_lock() {
    for key in ["w", "W", "z", "ц", "Dead"] {
        assert_eq!(press("KeyW", key).game_key(), Some(Key::Position('W')), "{key}");
    }
}

#[test]
fn digits_come_from_the_top_row_of_any_layout_and_from_the_keypad() {
    for (code, key) in [("Digit1", "1"), ("Digit1", "&"), ("Digit1", "!"), ("Numpad1", "1"), ("", "1")] {
        assert_eq!(press(code, key).game_key(), Some(Key::Digit(1)), "{code} {key}");
    }
}

#[test]
fn a_keypad_with_num_lock_off_gives_arrows() {
    assert_eq!(press("Numpad4", "ArrowLeft").game_key(), Some(Key::Arrow(Side::Left)));
    assert_eq!(press("Numpad1", "End").game_key(), None);
}

#[test]
fn named_keys_go_by_their_meaning() {
    assert_eq!(press("NumpadEnter", "Enter").game_key(), Some(Key::Enter));
    assert_eq!(press("Space", " ").game_key(), Some(Key::Space));
    assert_eq!(press("Delete", "Delete").game_key(), Some(Key::Backspace));
    assert_eq!(press("CapsLock", "Escape").shortcut(), Some(Shortcut::Pause));
}

#[test]
fn other_keys_do_nothing() {
    for (code, key) in
        [("Tab", "Tab"), ("F5", "F5"), ("ShiftLeft", "Shift"), ("", ""), ("Key", "Unidentified")]
    {
        assert_eq!((press(code, key).game_key(), press(code, key).shortcut()), (None, None), "{code}");
    }
}

#[test]
fn chords_stay_the_browsers() {
    for (code, key) in
        [("KeyR", "r"), ("KeyP", "p"), ("KeyW", "w"), ("Digit1", "1"), ("ArrowLeft", "ArrowLeft")]
    {
        for chord in [Press { command: true, ..press(code, key) }, Press { alt: true, ..press(code, key) }] {
            assert_eq!((chord.game_key(), chord.shortcut()), (None, None), "{chord:?}");
        }
    }
    assert_eq!(Press { alt: true, ..press("KeyZ", "z") }.shortcut(), None);
}

#[test]
fn undo_and_redo_work_with_or_without_the_command_key() {
    for command in [false, true] {
        let shortcut = |code, key, shift| Press { command, shift, ..press(code, key) }.shortcut();
        assert_eq!(shortcut("KeyZ", "z", false), Some(Shortcut::Undo));
        assert_eq!(shortcut("KeyZ", "Z", false), Some(Shortcut::Undo), "Caps Lock is not Shift");
        assert_eq!(shortcut("KeyZ", "Z", true), Some(Shortcut::Redo));
        assert_eq!(shortcut("KeyY", "y", false), Some(Shortcut::Redo));
    }
}

#[test]
fn a_shortcut_goes_by_its_letter_or_else_by_its_position() {
    assert_eq!(press("KeyY", "z").shortcut(), Some(Shortcut::Undo));
    assert_eq!(press("KeyZ", "я").shortcut(), Some(Shortcut::Undo));
    assert_eq!(press("KeyR", "к").shortcut(), Some(Shortcut::Restart));
    assert_eq!(press("KeyR", "p").shortcut(), Some(Shortcut::Pause));
}

#[test]
fn n_asks_for_a_new_game_and_its_chords_are_the_browsers() {
    for key in ["n", "N", "т"] {
        assert_eq!(press("KeyN", key).shortcut(), Some(Shortcut::New), "{key}");
    }
    assert_eq!(Press { command: true, ..press("KeyN", "n") }.shortcut(), None);
    assert_eq!(Press { alt: true, ..press("KeyN", "n") }.shortcut(), None);
}

#[test]
fn a_question_mark_asks_for_a_hint_wherever_the_layout_puts_it() {
    for code in ["Slash", "KeyM", "Digit7"] {
        let asked = Press { shift: true, ..press(code, "?") };
        assert_eq!((asked.game_key(), asked.shortcut()), (None, Some(Shortcut::Hint)), "{code}");
    }
}

#[test]
fn a_swipe_fires_as_soon_as_its_direction_is_clear() {
    assert_eq!(drag(15.0, 3.0, false), Some(Side::Right));
    assert_eq!(drag(-15.0, 3.0, false), Some(Side::Left));
    assert_eq!(drag(3.0, 15.0, false), Some(Side::Down));
    assert_eq!(drag(3.0, -15.0, false), Some(Side::Up));
}

#[test]
fn an_unsteady_tap_is_no_swipe() {
    assert_eq!((drag(9.0, -9.0, true), drag(13.0, 0.0, true)), (None, None));
}

#[test]
fn a_diagonal_drag_waits_for_more_travel_or_for_the_lift() {
    assert_eq!(drag(20.0, 16.0, false), None);
    assert_eq!(drag(20.0, 16.0, true), Some(Side::Right));
    assert_eq!(drag(40.0, 50.0, false), Some(Side::Down));
}
