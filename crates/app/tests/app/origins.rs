//! Where a game came from decides how it starts over, what its link opens, what it is called and whether it counts.

use tinygames_app::{
    features,
    kit::{Help, NewGame, Route, playback},
};
use tinygames_core::{Codebreak, Twenty48, Yahtzee};
use tinygames_saves::{Setup, daily::Standing, statistics::Group};
use tinygames_text::{page, practice, together};

use crate::harness::{Browser, Doing, Shown, TODAY, TOMORROW, Tab, Tested, day};

for_every_game!(
    a_duels_link_opens_on_its_result_and_a_further_go_is_practice,
    a_further_go_at_a_seed_is_practice_everywhere,
    ones_own_link_opens_on_ones_game_and_on_who_has_answered,
    a_link_to_a_seed_that_is_finished_is_not_played_again,
    a_position_is_kept_from_the_start_and_restarts_as_itself,
    the_review_of_a_friends_game_stores_nothing,
    taking_over_a_friends_daily_leaves_the_attempt_free,
    a_friends_link_does_not_displace_the_game_under_way,
    a_daily_that_was_finished_early_counts_on_its_day,
    a_result_with_help_says_why_it_is_not_best,
    undo_and_then_redo_marks_nothing,
);

/// The link that Share would send now, under this name, from its query on.
fn sent_by<G: Tested>(tab: &mut Tab<G>, name: &str) -> String {
    tab.send(Route::Share(None));
    tab.send(features::share::Msg::Name(name.to_owned()));
    tab.press("Close");
    tab.app.shared().unwrap().url.split_once("index.html").unwrap().1.to_owned()
}

fn dare<G: Tested>(name: &str) -> String {
    sent_by(&mut Browser::new().finished::<G>(&G::short()), name)
}

/// Plays to the end in another way than the tests' usual one.
fn finish_otherwise<G: Tested>(tab: &mut Tab<G>) {
    tab.play(1);
    tab.make(*tab.history().game().legal_moves().last().unwrap());
    tab.finish();
}

fn results<G: Tested>(tab: &Tab<G>) -> Vec<u64> {
    let (stored, group) =
        (tab.browser.stored_games(), Group { options: tab.own_game().options, assisted: false });
    stored.statistics(G::SLUG, &group).finished.iter().map(|save| save.score).collect()
}

fn a_duels_link_opens_on_its_result_and_a_further_go_is_practice<G: Tested>() {
    let (browser, link) = (Browser::new(), dare::<G>("Sam"));
    let result = browser.finished::<G>(&link).own_game();
    let mut again = browser.open::<G>(&link);
    assert_eq!((again.doing(), again.own_game()), (Doing::Result, result.clone()));

    again.key("r");
    finish_otherwise(&mut again);
    assert!(again.says(together::mark("practice")) && !again.is_assisted());
    Browser::new().open::<G>(&sent_by(&mut again, "Zoë")).assert_says(together::mark("practice"));
    assert_eq!((results(&again), browser.open::<G>(&link).own_game()), (vec![result.score], result));
}

fn a_further_go_at_a_seed_is_practice_everywhere<G: Tested>() {
    let mut tab = Browser::new().finished::<G>(&G::short());
    let first = tab.own_game().score;
    tab.key("r");
    let mut other = tab.browser.open::<G>(&G::short());
    for tab in [&mut tab, &mut other] {
        finish_otherwise(tab);
        assert!(tab.says(page::practice_result()) && tab.says(format!("Best {first} ")), "{}", tab.text());
        assert!(tab.app.shared().unwrap().text.contains("Practice"));
        Browser::new().open::<G>(&sent_by(tab, "Sam")).assert_says("in practice");
    }
    assert_eq!(results(&tab), [first]);
}

#[test]
fn a_seed_is_known_under_any_options_that_deal_the_same() {
    let browser = Browser::new();
    browser.finished::<Codebreak>("?daily");
    browser.finished::<Yahtzee>("?seed=7");
    let codebreak =
        |options| browser.open::<Codebreak>(&format!("?seed={TODAY}&{options}")).own_game().details.practice;
    assert!(codebreak("codes=1") && codebreak("tries=12") && !codebreak("pegs=5"));
    assert!(browser.open::<Yahtzee>("?seed=7&rules=official").own_game().details.practice);
}

fn ones_own_link_opens_on_ones_game_and_on_who_has_answered<G: Tested>() {
    let mut sam = Browser::new().finished::<G>(&G::short());
    let link = sent_by(&mut sam, "Sam");
    let own = sam.browser.open::<G>(&link);
    assert!(own.says(together::own_link()) && own.app.table().is_none() && own.own_game() == sam.own_game());

    let mut zoe = Browser::new().open::<G>(&link);
    finish_otherwise(&mut zoe);
    let answer = sent_by(&mut zoe, "Zoë");
    for tab in [&sam, &zoe] {
        tab.browser.open::<G>(&answer);
    }
    let listed = format!("Zoë   {} ", zoe.own_game().score);
    sam.browser.open::<G>(&link).assert_says(&listed);
    assert!(!zoe.browser.open::<G>(&link).html().contains("id=\"friends\""));

    let mut moved = Browser::new().open::<G>("");
    moved.file = sam.browser.export();
    ["Menu", "Your games", "Data", "Import"].into_iter().for_each(|label| moved.press(label));
    moved.browser.open::<G>(&link).assert_says(&listed);
}

fn a_link_to_a_seed_that_is_finished_is_not_played_again<G: Tested>() {
    let mut own = Browser::new().open::<G>(&G::short());
    finish_otherwise(&mut own);
    let tab = own.browser.open::<G>(&dare::<G>("Sam"));
    assert!(tab.own_game() == own.own_game() && tab.says("Sam"));
}

/// A tab with a code that has been set under this name, and the link to it.
fn code(pegs: &str, name: &str) -> (Tab<Codebreak>, String) {
    let mut tab = Browser::new().open::<Codebreak>("");
    ["Friends", "Set a code"].into_iter().for_each(|label| tab.press(label));
    tab.tap_keys(pegs);
    ["Make a link", "Close"].into_iter().for_each(|label| tab.press(label));
    let link = sent_by(&mut tab, name);
    (tab, link)
}

#[test]
fn each_friends_code_resumes_by_its_link_and_its_row_says_whose_it_is() {
    let (browser, ann, bob) = (Browser::new(), code("1 2 3 4", "Ann").1, code("6 5 4 3", "Bob").1);
    browser.open::<Codebreak>(&ann).play(2);
    browser.open::<Codebreak>(&bob).play(1);
    let mut tab = browser.open::<Codebreak>(&ann);
    assert_eq!(tab.moves(), 2);
    tab.make("1234".parse().unwrap());
    assert_eq!(browser.open::<Codebreak>(&ann).doing(), Doing::Result);

    tab.key("r");
    tab.make("1234".parse().unwrap());
    assert!(tab.doing() == Doing::Result && sent_by(&mut tab, "Zoë").contains("&practice"));
    tab.choose_from_menu("Your games");
    assert!(tab.says(together::code_of("Ann")) && tab.says(together::code_of("Bob")));
}

#[test]
fn ones_own_code_is_not_played_and_lists_who_has_answered() {
    let (ann, link) = code("1 2 3 4", "Ann");
    let own = ann.browser.open::<Codebreak>(&link);
    assert!(own.says(together::own_code()) && own.says(together::no_answers()) && !own.is_live());
    assert!(ann.browser.open::<Codebreak>("").is_live(), "a visit opens into play");

    let mut zoe = Browser::new().open::<Codebreak>(&link);
    zoe.make("1234".parse().unwrap());
    ann.browser.open::<Codebreak>(&sent_by(&mut zoe, "Zoë")).assert_says("Zoë   10 ");
    ann.browser.open::<Codebreak>(&link).assert_says("Zoë   10 ");
}

fn a_position_is_kept_from_the_start_and_restarts_as_itself<G: Tested>() {
    for way in ["Play on", "Follow"] {
        let mut tab = Browser::new().played::<G>(3);
        tab.send(NewGame::Address("#replay".into()));
        tab.steer(playback::Msg::Step);
        ["Edit this position", way].into_iter().for_each(|label| tab.press(label));
        let start = tab.history().clone();
        tab.key("r");
        assert_eq!(tab.browser.places(), [0, 3]);
        assert!(tab.browser.export().contains(&start.record()));
        assert_eq!(tab.browser.open::<G>("").moves(), 3, "it displaces no game");

        tab.follow(start.game().legal_moves()[0], 0);
        tab.key("r");
        assert_eq!((tab.history(), tab.own_game().details.origin.is_followed()), (&start, way == "Follow"));
    }
}

fn the_review_of_a_friends_game_stores_nothing<G: Tested>() {
    let own = Browser::new().reviewing_a_clear_mistake::<G>();
    own.assert_says(practice::kept_as_puzzles(own.browser.stored_games().puzzles().count()));

    let mut tab = Browser::new().open::<G>(&format!("#replay={}", own.browser.games()[0].record));
    tab.press("Review");
    tab.wait(5000);
    assert!(tab.offers("Start") && !tab.says("our choices") && !tab.offers("Practise"), "{}", tab.text());
    assert!(tab.browser.database.rows.borrow().is_empty());
}

fn taking_over_a_friends_daily_leaves_the_attempt_free<G: Tested>() {
    let mut friend = Browser::new().open::<G>("?daily");
    friend.play(3);
    for moves in [0, 2] {
        let mut tab = Browser::new().open::<G>(&format!("#replay={}", friend.history().record()));
        tab.steer(playback::Msg::Seek(moves));
        tab.press("Take over");
        tab.reload();
        tab.finish();
        tab.assert_says(page::practice());
        tab.key("r");
        assert_eq!(tab.history().moves(), &friend.history().moves()[..moves]);

        assert_eq!(tab.browser.stored_games().dailies(G::SLUG).standing(day(TODAY)), Standing::Unplayed);
        let daily = tab.browser.open::<G>("?daily").own_game();
        assert!(daily.place == 0 && !daily.details.practice);
    }
}

fn a_friends_link_does_not_displace_the_game_under_way<G: Tested>() {
    let mut own = Browser::new().open::<G>(&format!("?{}", G::SHORT));
    own.play(1);
    for link in [format!("?seed=8{}", G::SHORT), dare::<G>("Sam")] {
        own.browser.finished::<G>(&link).wait(5000);
        assert!(own.browser.on_hub(&format!("play-{}", G::SLUG)).starts_with("Continue"), "{link}");
        assert_eq!(own.browser.open::<G>("").own_game(), own.own_game());
    }
}

fn a_daily_that_was_finished_early_counts_on_its_day<G: Tested>() {
    let browser = Browser::new();
    let score = browser.finished::<G>(&Setup::<G>::daily(day(TOMORROW)).query()).own_game().score;
    for (is_scored, streak) in
        [(false, "start a streak"), (true, "1-day streak"), (false, "keep your 1-day streak")]
    {
        let standing = browser.on_hub(&format!("daily-{}", G::SLUG)).replace(',', "");
        assert_eq!(standing, if is_scored { score.to_string() } else { "Not yet played".to_owned() });
        assert!(browser.on_hub("day").contains(streak));
        browser.pass_midnight();
    }
}

fn a_result_with_help_says_why_it_is_not_best<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    let before = tab.history().game().score();
    tab.insist(Help::Hint);
    tab.finish();
    assert!(tab.says(page::assisted_result(before)) && !tab.says(page::first_result()), "{}", tab.text());
}

fn undo_and_then_redo_marks_nothing<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    tab.insist(Help::Undo);
    tab.reload();
    assert!(tab.is_assisted() && tab.says(page::score(true)));
    tab.press("Redo");
    tab.finish();
    let result = tab.own_game();
    assert!(result.counts() && !result.is_assisted() && result.details.unaided == result.score);

    ["Undo", "Redo"].into_iter().for_each(|label| tab.press(label));
    assert_eq!((tab.own_game(), tab.browser.games()), (result.clone(), vec![result]));
}

#[test]
fn two_tabs_that_begin_one_seed_at_once_make_one_result() {
    let browser = Browser::new();
    let [mut first, mut second] = [(); 2].map(|()| browser.open::<Twenty48>(&Twenty48::short()));
    first.finish();
    finish_otherwise(&mut second);
    assert_eq!(results(&second), [first.own_game().score]);
    second.reload();
    second.assert_says(page::practice_result());
}
