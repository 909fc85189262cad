//! What Share sends: links that a chat takes and leaves whole, and a file for a game that is too long for one.

use tinygames_app::kit::Effect;
use tinygames_core::{History, Options, Seed, Twenty48};
use tinygames_saves::link::LONGEST_IN_CHAT;

use crate::harness::{Browser, Doing, Shown, Tested};

for_every_game!(share_sends_at_once_what_it_gives_to_scripts);

fn share_sends_at_once_what_it_gives_to_scripts<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    for part in ["?seed=7", "#duel="] {
        let shared = tab.app.shared().unwrap();
        assert!(shared.url.contains(part) && shared.text.contains(G::TITLE) && !shared.text.contains("http"));
        tab.choose_from_menu("Share");
        assert_eq!(tab.sent(), shared);
        assert!(tab.says(&shared.text) && !tab.says("index.html"), "no address is on show");
        tab.press("Close");
        tab.finish();
    }
}

#[test]
fn a_game_too_long_for_a_chat_is_sent_as_a_file_which_import_opens() {
    let mut long = History::<Twenty48>::new(Options::preset(&[("size", "6")]), Seed::new(7).unwrap());
    while long.record().len() <= LONGEST_IN_CHAT {
        for way in ["left", "down", "right", "down"].repeat(50) {
            let has_played =
                [way, "left", "right", "down", "up"].into_iter().any(|way| long.play_text(way).is_ok());
            assert!(has_played, "{}", long.moves().len());
        }
    }
    let browser = Browser::new();
    browser.store(&long, true);
    let mut tab = browser.open::<Twenty48>("");
    tab.choose_from_menu("Share");
    assert!(tab.sent().url.ends_with("?seed=7&size=6") && !tab.html().contains("share-replay"));

    tab.press("Save the game as a file");
    assert!(
        tab.effects
            .iter()
            .any(|effect| matches!(effect, Effect::Download(name, _) if name.ends_with(".txt")))
    );
    let mut friend = Browser::new().open::<Twenty48>("");
    friend.file = tab.file.clone();
    ["Menu", "Your games", "Data", "Import"].into_iter().for_each(|label| friend.press(label));
    assert_eq!((friend.doing(), friend.history().line()), (Doing::Replaying, long.line()));
    assert!(friend.browser.games().is_empty());
}
