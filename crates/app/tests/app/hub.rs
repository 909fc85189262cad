//! What the player's games add to the hub.

use tinygames_core::{Chute, Yahtzee};
use tinygames_text::rules;

use crate::harness::{Browser, Tested};

for_every_game!(a_card_continues_the_game_that_its_page_opens, the_hub_counts_the_puzzles_that_are_due);

fn a_card_continues_the_game_that_its_page_opens<G: Tested>() {
    let (browser, slot) = (Browser::new(), |name| format!("{name}-{}", G::SLUG));
    browser.open::<G>("");
    browser.open::<G>("?daily").play(1);
    assert_eq!([slot("play"), slot("art")].map(|slot| browser.hub_slot(&slot)), [None, None]);
    let mut tab = browser.played::<G>(3);
    assert_eq!(browser.on_hub(&slot("play")), format!("Continue {}", rules::points(tab.own_game().score)));
    assert_eq!(browser.open::<G>("").own_game().id, tab.own_game().id);
    assert!(
        browser.hub_slot(&slot("art")).unwrap().starts_with("<svg") && browser.hub_slot("in-play").is_none()
    );
    tab.finish();
    assert_eq!(browser.hub_slot(&slot("play")), None);
}

#[test]
fn the_other_games_in_play_are_listed_each_with_its_own_link() {
    let browser = Browser::new();
    browser.open::<Chute>("?seed=1").play(1);
    let mut classic = browser.open::<Chute>("?seed=2");
    classic.play(2);
    browser.played::<Chute>(3);
    browser.open::<Yahtzee>("?players=3").play(2);
    let listed = browser.hub_slot("in-play").unwrap();
    assert_eq!(listed.matches("<li").count(), 1);
    assert!(
        listed.contains(&format!("href=\"chute/index.html?resume={}", classic.own_game().id)),
        "{listed}"
    );
    assert!(browser.on_hub("play-yahtzee").contains("Player 2's turn"));
}

fn the_hub_counts_the_puzzles_that_are_due<G: Tested>() {
    let (browser, slot) = (Browser::new(), format!("due-{}", G::SLUG));
    let mut tab = browser.open::<G>("?puzzle");
    tab.make(tab.best_and_worst()[1]);
    assert_eq!(browser.hub_slot(&slot), None);
    browser.pass_midnight();
    assert_eq!(browser.on_hub(&slot), "1 due");
}
