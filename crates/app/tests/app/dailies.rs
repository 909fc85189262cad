//! The daily game on a page: attempts, practice, streaks and midnight.

use tinygames_app::kit::NewGame;
use tinygames_saves::{Setup, daily::Standing};
use tinygames_text::shared;

use crate::harness::{Browser, Doing, Shown, TODAY, TOMORROW, Tested, day};

for_every_game!(
    a_daily_is_resumed_and_then_opens_on_its_result,
    a_restarted_daily_says_that_it_is_practice_and_still_joins_the_streak,
    restarting_a_daily_that_has_no_move_is_not_practice,
    looking_at_tomorrows_daily_does_not_break_the_streak,
    undo_after_a_daily_keeps_its_result_and_the_streak,
    a_finished_daily_offers_the_new_one_after_midnight,
    a_reload_after_midnight_leaves_a_finished_daily_and_keeps_an_unfinished_one,
);

fn standing<G: Tested>(browser: &Browser, date: u32) -> Standing {
    browser.stored_games().dailies(G::SLUG).standing(day(date))
}

/// What the hub says of today.
fn hub<G: Tested>(browser: &Browser) -> String {
    browser.on_hub(&format!("daily-{}", G::SLUG))
}

fn a_daily_is_resumed_and_then_opens_on_its_result<G: Tested>() {
    let browser = Browser::new();
    browser.open::<G>("?daily").play(2);
    assert_eq!(hub::<G>(&browser), "Under way");
    let mut tab = browser.open::<G>("?daily");
    tab.assert_says(shared::daily_name(false, TODAY));
    assert_eq!(tab.moves(), 2);
    tab.finish();
    assert_eq!(hub::<G>(&browser), format!("Scored {} 1-day streak", tab.own_game().score));
    assert_eq!(browser.open::<G>("?daily").doing(), Doing::Result);
}

fn a_restarted_daily_says_that_it_is_practice_and_still_joins_the_streak<G: Tested>() {
    let mut tab = Browser::new().open::<G>("?daily");
    tab.play(3);
    tab.choose_from_menu("Restart");
    tab.assert_says(shared::daily_name(true, TODAY));
    tab.reload();
    tab.assert_says(shared::daily_name(true, TODAY));
    tab.finish();
    assert_eq!(hub::<G>(&tab.browser), "Done 1-day streak");
    tab.press("Share");
    tab.assert_says("(practice)");
}

fn restarting_a_daily_that_has_no_move_is_not_practice<G: Tested>() {
    let mut tab = Browser::new().open::<G>("?daily");
    tab.send(NewGame::Restart);
    tab.assert_says(shared::daily_name(false, TODAY));
}

fn looking_at_tomorrows_daily_does_not_break_the_streak<G: Tested>() {
    let browser = Browser::new();
    browser.finished::<G>("?daily");
    let mut early = browser.open::<G>(&Setup::<G>::daily(day(TOMORROW)).query());
    early.wait(5000);
    browser.pass_midnight();
    early.finish();
    assert_eq!(hub::<G>(&browser), format!("Scored {} 2-day streak", early.own_game().score));
}

fn undo_after_a_daily_keeps_its_result_and_the_streak<G: Tested>() {
    let mut tab = Browser::new().finished::<G>("?daily");
    let (result, line) = (tab.own_game(), hub::<G>(&tab.browser));
    tab.press("Undo");
    tab.wait(5000);
    tab.assert_says(shared::daily_name(true, TODAY));
    assert_eq!(standing::<G>(&tab.browser, TODAY), Standing::Scored(result.score));
    assert_eq!(hub::<G>(&tab.browser), line);
    assert_eq!(tab.browser.open::<G>("?daily").own_game(), result);
}

fn a_finished_daily_offers_the_new_one_after_midnight<G: Tested>() {
    let mut tab = Browser::new().finished::<G>("?daily");
    assert!(tab.says("Next: ") && !tab.offers("Today's daily"));
    tab.wait(600_000);
    tab.browser.pass_midnight();
    // The shell draws the panels only after a command, so the page must have a timer to bring one.
    tab.effects.clear();
    tab.wait(60_000);
    assert!(!tab.effects.is_empty());
    tab.press("Today's daily");
    tab.assert_says(shared::daily_name(false, TOMORROW));
    assert_eq!((tab.moves(), hub::<G>(&tab.browser).as_str()), (0, "1-day streak"));
}

fn a_reload_after_midnight_leaves_a_finished_daily_and_keeps_an_unfinished_one<G: Tested>() {
    let mut tab = Browser::new().open::<G>("?daily");
    tab.play(2);
    tab.browser.pass_midnight();
    tab.reload();
    assert_eq!((tab.moves(), tab.history().seed().get()), (2, TODAY));
    tab.finish();
    tab.reload();
    assert_eq!((tab.moves(), tab.history().seed().get()), (0, TOMORROW));
}
