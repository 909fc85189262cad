//! A newcomer's tips, and the latest moves beside the board.

use tinygames_app::kit::{Display, Help, NewGame};
use tinygames_core::{Chute, Yahtzee};
use tinygames_text::{chute, page};
use tinygames_ui::{Rect, Via, scene::Shape};

use crate::harness::{Browser, Shown, Tab, Tested, elements};

for_every_game!(the_latest_moves_follow_play_undo_and_a_reload);

fn on<G: Tested>(mut tab: Tab<G>, area: Rect, is_touched: bool) -> Tab<G> {
    tab.app.set_display(Display { area, is_touched, is_still: true, ..Display::default() });
    tab
}

fn on_a_phone<G: Tested>(browser: &Browser, address: &str) -> Tab<G> {
    on(browser.open(address), Rect::new(0.0, 0.0, 390.0, 648.0), true)
}

fn tip<G: Tested>(tab: &Tab<G>) -> Option<String> {
    tab.app.board()?.tip.map(|tip| tip.said.to_string())
}

#[test]
fn a_game_teaches_itself_on_the_board_and_only_once() {
    let browser = Browser::new();
    let first = chute::tip_drop(true, 5).to_string();
    // Looking is no game, so it uses nothing up.
    assert_eq!(tip(&on_a_phone::<Chute>(&browser, "")).unwrap(), first);
    let mut tab = on_a_phone::<Chute>(&browser, "?seed=7");
    let is_drawn =
        |shape: &Shape| matches!(shape, Shape::Text(text) if text.text.starts_with("Tap a column"));
    assert!(tab.app.scene(0.0).shapes.iter().any(is_drawn) && tab.says(first));
    let mut told = 0;
    for column in (1..=5).cycle().take(12) {
        told += usize::from(tip(&tab).is_some());
        tab.press_on_board(&format!("Drop {} in column {column}", tab.history().view().hand), Via::Touch);
    }
    assert_eq!((told, tab.moves()), (6, 12));
    tab.send(NewGame::Again);
    assert_eq!((tip(&tab), tip(&on_a_phone::<Chute>(&browser, "?seed=8"))), (None, None));
    assert!(tip(&on_a_phone::<Yahtzee>(&browser, "")).is_some());
}

#[test]
fn tips_speak_of_keys_once_a_key_is_used_and_keep_off_a_table() {
    let mut tab = on_a_phone::<Yahtzee>(&Browser::new(), "");
    assert!(tip(&tab).unwrap().starts_with("Tap"));
    tab.play(1);
    assert!(tip(&tab).unwrap().starts_with("Keys"));
    assert_eq!(tip(&on_a_phone::<Yahtzee>(&Browser::new(), "?players=2")), None);
}

fn the_latest_moves_follow_play_undo_and_a_reload<G: Tested>() {
    let laptop = Rect::new(0.0, 0.0, 975.0, 650.0);
    let listed = |tab: &Tab<G>| {
        let aside = tab.panels().into_iter().find(|panel| panel.id == "aside").unwrap();
        Vec::from_iter(
            elements(&aside.html).into_iter().filter(|element| element.tag == "li").map(|item| item.text),
        )
    };
    let mut tab = on(Browser::new().open::<G>("?seed=7"), laptop, false);
    tab.assert_says(page::no_moves_yet());
    tab.play(3);
    let three = listed(&tab);
    let gain = |item: &String| item.split_once('+').map_or(0, |(_, points)| points.trim().parse().unwrap());
    assert!(three.len() == 3 && three[0].starts_with("3 "), "{three:?}");
    assert_eq!(three.iter().map(gain).sum::<u64>(), tab.own_game().score);
    tab.play(1);
    tab.insist(Help::Undo);
    assert_eq!(listed(&tab), three);
    tab.reload();
    assert_eq!(listed(&on(tab, laptop, false)), three);
    assert!(!on_a_phone::<G>(&Browser::new(), "").says(page::latest_moves()));
}
