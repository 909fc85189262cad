//! The daily game on a page: attempts, practice, streaks and midnight.

use serde_json::Value;
use tinygames_app::kit::{self, Event, NewGame};
use tinygames_coach::opponent;
use tinygames_core::{Codebreak, History, Yahtzee, table::Level};
use tinygames_saves::{Setup, daily::Standing, link::LONGEST_IN_CHAT};
use tinygames_text::{shared, today};

use crate::harness::{Browser, Doing, Hub, Shown, TODAY, TOMORROW, Tested, day};

for_every_game!(
    a_daily_is_resumed_and_then_opens_on_its_result,
    a_restarted_daily_says_that_it_is_practice_and_still_joins_the_streak,
    restarting_a_daily_that_has_no_move_is_not_practice,
    looking_at_tomorrows_daily_does_not_break_the_streak,
    undo_after_a_daily_keeps_its_result_and_the_streak,
    a_finished_daily_offers_the_new_one_after_midnight,
    a_reload_after_midnight_leaves_a_finished_daily_and_keeps_an_unfinished_one,
    par_is_what_the_medium_computer_makes_of_the_same_seed,
    midnight_turns_an_untouched_daily_and_leaves_one_under_way_on_the_hub,
);

fn standing<G: Tested>(browser: &Browser, date: u32) -> Standing {
    browser.stored_games().dailies(G::SLUG).standing(day(date))
}

/// What the hub says of today's daily, short of its par, and the length of the streak.
fn hub<G: Tested>(browser: &Browser) -> (String, u64) {
    let (standing, day) = (browser.on_hub(&format!("daily-{}", G::SLUG)), browser.on_hub("day"));
    let streak = day.split_whitespace().find_map(|word| word.strip_suffix("-day")?.parse().ok());
    (standing.split(" Par ").next().unwrap().replace(',', ""), streak.unwrap_or(0))
}

fn a_daily_is_resumed_and_then_opens_on_its_result<G: Tested>() {
    let browser = Browser::new();
    browser.open::<G>("?daily").play(2);
    assert_eq!(hub::<G>(&browser), ("Under way".to_owned(), 0));
    let mut tab = browser.open::<G>("?daily");
    tab.assert_says(shared::daily_name(false, TODAY));
    assert_eq!(tab.moves(), 2);
    tab.finish();
    assert_eq!(hub::<G>(&browser), (tab.own_game().score.to_string(), 1));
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
    assert_eq!(hub::<G>(&tab.browser), ("Done".to_owned(), 1));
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
    assert_eq!(hub::<G>(&browser), (early.own_game().score.to_string(), 2));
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
    assert_eq!((tab.moves(), hub::<G>(&tab.browser).1), (0, 1));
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

fn par_is_what_the_medium_computer_makes_of_the_same_seed<G: Tested>() {
    let (Setup { options, seed }, mut coach) = (Setup::<G>::daily(day(TODAY)), G::Coach::default());
    let mut medium = History::<G>::new(options, seed.unwrap());
    while !medium.game().is_over() {
        opponent::play(&mut coach, &mut medium, Level::Medium).unwrap();
    }
    let mut tab = Browser::new().open::<G>("?daily");
    tab.play(1);
    let par = today::par_of(medium.game().score());
    tab.assert_says(par.clone());
    tab.finish();
    assert!(tab.says("Par (Medium)") && !tab.is_assisted());
    assert!(tab.browser.on_hub(&format!("daily-{}", G::SLUG)).ends_with(&par.to_string()));
}

fn midnight_turns_an_untouched_daily_and_leaves_one_under_way_on_the_hub<G: Tested>() {
    let [mut untouched, mut begun] = [(); 2].map(|()| Browser::new().open::<G>("?daily"));
    begun.play(1);
    for tab in [&mut untouched, &mut begun] {
        tab.browser.pass_midnight();
        tab.on_event(Event::Visible(true));
        tab.wait(60_000);
    }
    assert_eq!([&untouched, &begun].map(|tab| tab.history().seed().get()), [TOMORROW, TODAY]);
    let games: Vec<Value> = serde_json::from_str(include_str!("../../../../games.json")).unwrap();
    let is_published = games.iter().any(|game| game["slug"] == G::SLUG && game["draft"] != true);
    let in_play = begun.browser.hub_slot("in-play").unwrap_or_default();
    assert_eq!(in_play.contains(&begun.own_game().id), is_published);
}

#[test]
fn one_share_covers_the_day_and_gives_a_friend_each_ranking() {
    let browser = Browser::new();
    assert!(browser.on_hub("day").starts_with("Finish any one to start a streak. New games in "));
    let dice = browser.finished::<Yahtzee>("?daily").own_game().score;
    browser.pass_midnight();
    assert!(browser.on_hub("day").starts_with("Finish any one to keep your 1-day streak."));
    let result = browser.finished::<Codebreak>("?daily");
    result.assert_says("Day streak 2");
    let score = browser.finished::<Yahtzee>("?daily").own_game().score;
    assert_ne!(score, dice);

    let mut hub = Hub::your_games(&browser, kit::Tab::Daily);
    hub.press("Share the day");
    let sent = hub.sent();
    let lines = Vec::from_iter(sent.text.lines());
    assert!(lines.len() == 4 && lines[3] == "2-day streak" && sent.url.len() < LONGEST_IN_CHAT, "{lines:?}");
    assert!(lines[1].starts_with(&format!("Yahtzee: {score}")) && lines[1].contains("Par"), "{lines:?}");
    let mut friend = Hub::open_hub(&Browser::new());
    friend.on_event(Event::Navigated(sent.url[sent.url.find('#').unwrap()..].to_owned()));
    friend.assert_says("2 results were found");
}
