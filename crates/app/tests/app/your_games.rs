//! The dialog of stored games: its tabs, deleting, statistics, sharing, export, import and pasting.

use serde_json::{Value, json};
use tinygames_app::{
    features,
    kit::{Event, Help, NewGame, Route, Tab},
};
use tinygames_core::{Chute, Codebreak, Twenty48};
use tinygames_saves::link::Link;
use tinygames_text::your_games;

use crate::harness::{Browser, Doing, Hub, Shown, TODAY, Tested, elements};

for_every_game!(
    every_tab_shows_a_finished_game,
    a_listed_game_opens_its_replay_or_review_on_its_own_page,
    statistics_open_on_a_view_that_has_games_in_it,
    an_export_brings_a_game_to_another_device,
    the_shared_links_open_the_same_game,
);

fn exported(browser: &Browser) -> String {
    let mut dialog = Hub::your_games(browser, Tab::Data);
    dialog.press("Export");
    dialog.file.clone()
}

fn import(browser: &Browser, file: &str) -> Hub {
    let mut dialog = Hub::your_games(browser, Tab::Data);
    dialog.file = file.to_owned();
    dialog.press("Import");
    dialog
}

/// A browser with so many games of one move.
fn with_games(count: usize) -> Browser {
    let mut tab = Browser::new().open::<Chute>("");
    for _ in 0..count {
        tab.play(1);
        tab.send(NewGame::Again);
    }
    tab.on_event(Event::Visible(false));
    tab.wait(5000);
    tab.browser.clone()
}

fn every_tab_shows_a_finished_game<G: Tested>() {
    let browser = Browser::new();
    let score = browser.finished::<G>("?daily").own_game().score;
    let mut dialog = Hub::your_games(&browser, Tab::Games);
    dialog.assert_says(your_games::points_and_state(score, true));
    for (tab, words) in [
        ("Today", your_games::hub_streak(1_u64)),
        ("Statistics", your_games::highest_scores()),
        ("Data", your_games::file_holds(1_usize)),
    ] {
        dialog.press(tab);
        dialog.assert_says(words);
    }
    dialog.press("Close");
    assert_eq!(dialog.text(), "");
}

fn a_listed_game_opens_its_replay_or_review_on_its_own_page<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    tab.send(NewGame::Again);
    for (label, doing) in [("Replay", Doing::Replaying), ("Review", Doing::Reviewing)] {
        tab.choose_from_menu("Your games");
        tab.press(label);
        assert_eq!((tab.doing(), tab.history().line().len(), tab.app.layers()), (doing, 3, 1));
        tab.press("Close");
    }
    assert_eq!((tab.moves(), tab.left_for().len()), (0, 0));
}

fn statistics_open_on_a_view_that_has_games_in_it<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    tab.insist(Help::Undo);
    tab.finish();
    tab.browser.open::<G>("?seed=8").play(1);
    let mut dialog = Hub::your_games(&tab.browser, Tab::Statistics);
    dialog.assert_says("Played 1 ");
    dialog.press("Unassisted");
    dialog.assert_says("Played 0 ");
}

fn an_export_brings_a_game_to_another_device<G: Tested>() {
    let file = exported(&Browser::new().played::<G>(3).browser);
    let other = Browser::new();
    let dialog = import(&other, &file);
    dialog.assert_says(format!("Added 1 game: 1 of {}.", G::TITLE));
    assert!(
        dialog.view().slots.iter().any(|slot| slot.id == format!("play-{}", G::SLUG)),
        "the hub shows it at once"
    );
    assert_eq!(other.open::<G>("").moves(), 3);
    import(&other, &file).assert_says("No game was added. 1 game was already here.");
}

fn the_shared_links_open_the_same_game<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    tab.choose_from_menu("Share");
    let fields = elements(&tab.html());
    let links = Link::find(&tab.sent().url)
        .into_iter()
        .chain(fields.iter().filter_map(|field| Link::find(field.get("value")?).ok()));
    let opened: Vec<_> = links.map(|link| Browser::new().open::<G>(&link.rest)).collect();
    let [challenge, replay] = &opened[..] else { panic!("{} links", opened.len()) };
    assert_eq!((challenge.address(), challenge.moves()), (tab.address(), 0));
    assert_eq!(replay.history().line(), tab.history().line());
}

#[test]
fn an_empty_list_says_what_each_tab_will_hold() {
    let browser = Browser::new();
    Hub::your_games(&browser, Tab::Games).assert_says(your_games::no_games());
    Hub::your_games(&browser, Tab::Statistics).assert_says(your_games::nothing_to_count());
    assert!(Hub::your_games(&browser, Tab::Daily).says("Not yet played"));
}

#[test]
fn a_long_list_comes_ten_games_at_a_time() {
    let mut dialog = Hub::your_games(&with_games(12), Tab::Games);
    assert!(dialog.says("1 to 10 of 12") && !dialog.offers("Newer games"));
    dialog.press("Older games");
    assert!(dialog.says("11 to 12 of 12") && !dialog.offers("Older games"));
    dialog.press("Yahtzee");
    dialog.assert_says(your_games::no_games());
}

#[test]
fn from_the_hub_a_game_or_a_daily_leads_to_its_page() {
    let browser = with_games(1);
    let mut dialog = Hub::your_games(&browser, Tab::Games);
    dialog.press("Resume");
    assert_eq!(dialog.left_for(), [Link::resume(&browser.games()[0]).address("")]);

    let mut dialog = Hub::your_games(&browser, Tab::Daily);
    assert!(!dialog.offers("26") && !dialog.offers("Month after"));
    dialog.press("Month before");
    dialog.press("26");
    assert_eq!(dialog.left_for(), ["chute/index.html?seed=20261126&rows=6&deal=wide"]);
}

#[test]
fn deleting_waits_for_a_yes() {
    let browser = with_games(1);
    let mut dialog = Hub::your_games(&browser, Tab::Games);
    dialog.press("Delete");
    assert!(dialog.says(your_games::delete_question()) && !dialog.says("streak"));
    dialog.press("Keep");
    dialog.press("Delete");
    assert_eq!(browser.places(), [1]);
    dialog.press("Delete");
    assert!(
        dialog.says(your_games::deleted())
            && dialog.says(your_games::no_games())
            && browser.games().is_empty()
    );
}

#[test]
fn deleting_warns_of_the_day_that_it_takes_from_a_streak() {
    let browser = Browser::new();
    browser.finished::<Chute>("?daily");
    let mut dialog = Hub::your_games(&browser, Tab::Games);
    dialog.press("Delete");
    dialog.assert_says(your_games::takes_day(TODAY));
    dialog.press("Delete");
    dialog.press("Today");
    dialog.assert_says("start a streak");
}

#[test]
fn a_game_on_the_board_or_played_on_since_is_not_deleted() {
    let mut tab = Browser::new().played::<Chute>(1);
    let mut dialog = Hub::your_games(&tab.browser, Tab::Games);
    tab.play(1);
    dialog.press("Delete");
    dialog.press("Delete");
    dialog.assert_says(your_games::played_on_since());
    assert_eq!(tab.browser.places(), [2]);

    tab.choose_from_menu("Your games");
    assert!(tab.says(your_games::on_the_board()) && !tab.offers("Delete"));
}

#[test]
fn an_export_says_when_games_are_missing_from_it() {
    let browser = with_games(30);
    let mut dialog = Hub::your_games(&browser, Tab::Data);
    dialog.press("Export");
    dialog.assert_says("Exported 30 games.");

    browser.database.is_blocked.set(true);
    dialog.press("Export");
    let count = serde_json::from_str::<Value>(&dialog.file).unwrap()["games"].as_array().unwrap().len();
    assert!(count < 30);
    dialog.assert_says(your_games::exported_in_part(count));
    dialog.press("Games");
    dialog.assert_says(your_games::games_missing());
}

#[test]
fn games_of_an_unknown_kind_are_kept_and_told_of() {
    let mut file: Value = serde_json::from_str(&exported(&with_games(2))).unwrap();
    file["games"].as_array_mut().unwrap().push(json!({"id": "z", "kind": "table", "seats": [1, 2]}));
    let mut dialog = import(&Browser::new(), &file.to_string());
    dialog.assert_says("Added 2 games: 2 of Chute. 1 game needs a newer release.");
    dialog.press("Export");
    dialog.assert_says("Exported 3 games.");
}

#[test]
fn a_bad_file_imports_nothing_and_names_its_cause() {
    let (file, browser) = (exported(&with_games(2)), Browser::new());
    for (text, cause) in [
        ("", your_games::file_empty()),
        (&file[..file.len() / 2], your_games::file_cut()),
        ("{\"format\": \"other\"}", your_games::file_foreign()),
        (&file.replacen("tg1.chute.", "tg1.chute.1", 1), your_games::game_unusable(1_usize)),
    ] {
        import(&browser, text).assert_says(your_games::nothing_imported().then(cause));
    }
    assert!(browser.games().is_empty());
}

#[test]
fn importing_an_earlier_move_of_a_finished_daily_keeps_its_result() {
    let mut tab = Browser::new().open::<Chute>("?daily");
    tab.play(1);
    let file = exported(&tab.browser);
    tab.finish();
    let mut dialog = import(&tab.browser, &file);
    dialog.press("Today");
    assert!(
        dialog.says(tinygames_text::Message::number(tab.own_game().score)) && dialog.says("1-day streak")
    );
}

#[test]
fn a_pasted_link_opens_in_place_or_leads_to_its_own_games_page() {
    let paste = |text: &str| Route::Paste(text.to_owned());
    let mut tab = Browser::new().played::<Twenty48>(2);
    tab.send(paste("Beat this: https://elsewhere.example/2048/index.html?seed=9&size=5 now"));
    assert_eq!((tab.address().as_str(), tab.app.layers()), ("?seed=9&size=5", 0));

    let record = Browser::new().played::<Codebreak>(1).history().record();
    tab.send(paste(&format!("> {record}")));
    assert_eq!(tab.left_for(), [format!("codebreak/index.html#replay={record}")]);
}

#[test]
fn pasted_text_that_opens_nothing_is_shown_as_text_with_the_cause() {
    const PASTED: &str = "a\"><u>b";
    let mut dialog = Browser::new().open::<Chute>("");
    dialog.send(Route::Paste(PASTED.to_owned()));
    assert!(dialog.says(your_games::not_opened()) && dialog.says("is not a game record"));
    let all = elements(&dialog.html());
    assert!(all.iter().all(|element| element.tag != "u"));
    assert!(all.iter().any(|element| element.get("value") == Some(PASTED)));

    dialog.type_in(&your_games::link_or_record().to_string(), " ");
    dialog.send(features::your_games::Msg::Open(features::your_games::Open::Typed));
    dialog.assert_says(your_games::link_empty());
}

#[test]
fn safari_is_told_of_its_seven_days_unless_the_site_is_installed() {
    let mut dialog = Hub::your_games(&Browser::new(), Tab::Data);
    let mut warns = |agent: &str, is_installed| {
        let site = dialog.app.site_mut();
        (site.agent, site.is_installed) = (agent.to_owned(), is_installed);
        dialog.says(your_games::safari_deletes())
    };
    assert!(warns("AppleWebKit/605.1.15 CriOS/120.0 Mobile/15E148 Safari/604.1", false));
    assert!(!warns("AppleWebKit/605.1.15 Version/17.5 Safari/605.1.15", true));
    assert!(!warns("AppleWebKit/537.36 Chrome/120.0 Safari/537.36", false));
}
