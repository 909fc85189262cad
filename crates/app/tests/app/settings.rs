//! The settings: their stored text, and what they change.

use tinygames_app::kit::{Effect, Event, settings::Settings, settings::Switch};
use tinygames_core::{Chute, Game, Twenty48};
use tinygames_saves::{Device, settings::KEY as SETTINGS_KEY};
use tinygames_ui::Via;

use crate::harness::{Browser, Shown, Tab, elements};

fn storing(text: &str) -> Tab<Chute> {
    let browser = Browser::new();
    browser.device.set(SETTINGS_KEY, text).unwrap();
    browser.open("")
}

fn read(settings: &Settings) -> (&str, [bool; 6]) {
    (settings.theme(), Switch::ALL.map(|switch| settings.is_on(switch)))
}

const DEFAULTS: (&str, [bool; 6]) = ("system", [true, true, false, true, false, false]);

#[test]
fn the_first_releases_text_is_read_and_written() {
    const RELEASED: &str = "v=1&theme=dark&sound=off&haptics=off&motion=reduced&characters=off";
    assert_eq!(read(storing(RELEASED).app.settings()), ("dark", [false, false, true, false, false, false]));

    let mut tab = Browser::new().open::<Chute>("");
    assert_eq!(read(tab.app.settings()), DEFAULTS);
    tab.choose_from_menu("Dark");
    Switch::ALL.into_iter().for_each(|switch| tab.toggle(switch));
    assert_eq!(tab.browser.device.get(SETTINGS_KEY).unwrap(), format!("{RELEASED}&arrows=on&grading=on"));
    Switch::ALL.into_iter().for_each(|switch| tab.toggle(switch));
    assert_eq!(read(tab.app.settings()), ("dark", DEFAULTS.1));
}

#[test]
fn an_import_brings_each_setting_that_was_not_chosen_here() {
    let mut tab = storing("v=1&sound=off");
    [Switch::Haptics; 2].into_iter().for_each(|switch| tab.toggle(switch));
    tab.file = storing("v=1&theme=dark&sound=on&haptics=off&self=person.iB").browser.export();
    ["Menu", "Your games", "Data", "Import"].into_iter().for_each(|label| tab.press(label));
    tab.assert_says("2 settings were taken");
    assert_eq!(read(tab.app.settings()), ("dark", [false, true, false, true, false, false]));
    assert_eq!(tab.app.settings().own_name().as_str(), "A");
}

#[test]
fn text_that_makes_no_sense_gives_the_defaults() {
    for text in ["", "{\"sound\":false}", "theme=purple&sound&motion=off&&=", "soundtrack=off&themes=dark"] {
        assert_eq!(read(storing(text).app.settings()), DEFAULTS, "{text}");
    }
}

#[test]
fn a_setting_from_a_later_release_is_kept() {
    let mut tab = storing("v=1&language=fa");
    tab.choose_from_menu("Light");
    assert_eq!(tab.browser.device.get(SETTINGS_KEY).unwrap(), "v=1&language=fa&theme=light");
}

#[test]
fn another_tabs_change_is_taken_up() {
    let mut first = storing("v=1");
    first.browser.open::<Chute>("").choose_from_menu("Dark");
    first.on_event(Event::StorageChanged);
    assert_eq!(first.app.settings().theme(), "dark");
}

#[test]
fn where_storage_is_blocked_a_change_holds_for_the_page() {
    let browser = Browser::new();
    browser.fill_local_storage();
    let mut tab = browser.open::<Chute>("");
    tab.choose_from_menu("Dark");
    tab.on_event(Event::StorageChanged);
    assert_eq!(tab.app.settings().theme(), "dark");
}

#[test]
fn where_storage_is_full_a_change_outlasts_news_of_other_things() {
    let mut tab = storing("v=1&theme=light");
    tab.browser.fill_local_storage();
    tab.choose_from_menu("Dark");
    tab.on_event(Event::StorageChanged);
    assert_eq!(tab.app.settings().theme(), "dark");
}

#[test]
fn a_move_is_heard_and_a_tap_is_felt_unless_that_is_turned_off() {
    let sensed = |text, via| {
        let mut tab = storing(text);
        tab.press_on_board("Drop", via);
        let is_heard = tab.effects.iter().any(|effect| matches!(effect, Effect::Sound(_)));
        (is_heard, tab.effects.iter().any(|effect| matches!(effect, Effect::Vibrate(_))))
    };
    assert_eq!(sensed("v=1", Via::Touch), (true, true));
    assert_eq!(sensed("v=1", Via::Mouse), (true, false));
    assert_eq!(sensed("v=1&sound=off", Via::Touch), (false, true));
    assert_eq!(sensed("v=1&haptics=off", Via::Touch), (true, false));
}

#[test]
fn arrow_buttons_are_a_setting_of_games_that_are_swiped() {
    let is_in_sight = |tab: &Tab<Twenty48>| {
        elements(&tab.html())
            .iter()
            .any(|each| each.get("id") == Some("swipes") && each.get("class") != Some("spare"))
    };
    let mut tab = Browser::new().open::<Twenty48>("?seed=7");
    assert!(!is_in_sight(&tab));
    let way = tab.history().game().legal_moves()[0];
    tab.press(&format!("Slide {way}"));
    tab.toggle(Switch::Arrows);
    tab.reload();
    assert!(is_in_sight(&tab) && tab.moves() == 1);
    let mut chute = tab.browser.open::<Chute>("");
    chute.press("Menu");
    assert!(!chute.says("Arrow buttons") && !chute.html().contains("swipes"));
}
