//! The dialog of stored games: its tabs, deleting, statistics, sharing, export, import and pasting.

use serde_json::{Value, json};
use tinygames_app::{
    library::{
        Command, Effect,
        protocol::{LibraryTask, Report, Tab},
    },
    page::{self, Play},
};
use tinygames_core::{Chute, Codebreak, Game, Twenty48};
use tinygames_saves::link::Link;
use tinygames_text::your_games as library;

use crate::harness::{Browser, Doing, LibraryShell, Shown, TODAY, Tested, elements};

for_every_game!(
    every_tab_shows_a_finished_game,
    a_listed_game_opens_its_replay_or_review_on_its_own_page,
    statistics_open_on_a_view_that_has_games_in_it,
    an_export_brings_a_game_to_another_device,
    the_shared_links_open_the_same_game,
);

fn hub(browser: &Browser, tab: Tab) -> LibraryShell {
    LibraryShell::on_hub(browser, LibraryTask::Show(tab))
}

fn exported(browser: &Browser) -> String {
    let mut dialog = hub(browser, Tab::Data);
    dialog.press("Export");
    dialog.file
}

fn import(browser: &Browser, file: &str) -> LibraryShell {
    let mut dialog = hub(browser, Tab::Data);
    dialog.file = file.to_owned();
    dialog.press("Import");
    dialog
}

/// A browser with so many games of one move.
fn with_games(count: usize) -> Browser {
    let mut tab = Browser::new().open::<Chute>("");
    for _ in 0..count {
        tab.play(1);
        tab.send(page::Command::Play(Play::Again));
    }
    tab.hear(page::News::Visible(false));
    tab.wait(5000);
    tab.browser.clone()
}

fn every_tab_shows_a_finished_game<G: Tested>() {
    let browser = Browser::new();
    let score = browser.finished::<G>("?daily").app.own_game().score;
    let mut dialog = hub(&browser, Tab::Games);
    dialog.assert_says(library::points_and_state(score, true));
    for (tab, words) in [
        ("Daily", library::today_scored(score, false)),
        ("Statistics", library::highest_scores()),
        ("Data", library::file_holds(1_usize)),
    ] {
        dialog.press(tab);
        dialog.assert_says(words);
    }
    dialog.press("Close");
    assert_eq!((dialog.text().as_str(), dialog.reports), ("", vec![Report::Opened, Report::Closed]));
}

fn a_listed_game_opens_its_replay_or_review_on_its_own_page<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    tab.send(page::Command::Play(Play::Again));
    for (label, doing) in [("Replay", Doing::Replaying), ("Review", Doing::Reviewing)] {
        tab.choose_from_menu("Your games");
        tab.press_in_library(label);
        assert_eq!((tab.doing(), tab.history().line().len(), tab.app.layers()), (doing, 3, 1));
        tab.press("Close");
    }
    assert_eq!((tab.moves(), tab.library.asked.len()), (0, 0));
}

fn statistics_open_on_a_view_that_has_games_in_it<G: Tested>() {
    let mut tab = Browser::new().played::<G>(2);
    tab.insist(Play::Undo);
    tab.finish();
    tab.browser.open::<G>("?seed=8").play(1);
    let mut dialog = hub(&tab.browser, Tab::Statistics);
    dialog.assert_says("Played 1 ");
    dialog.press("Unassisted");
    dialog.assert_says("Played 0 ");
}

fn an_export_brings_a_game_to_another_device<G: Tested>() {
    let file = exported(&Browser::new().played::<G>(3).browser);
    let other = Browser::new();
    let dialog = import(&other, &file);
    dialog.assert_says(format!("Added 1 game: 1 of {}.", G::TITLE));
    assert_eq!(dialog.reports.last(), Some(&Report::Changed));
    assert_eq!(other.open::<G>("").moves(), 3);
    import(&other, &file).assert_says("No game was added. 1 game was already here.");
}

fn the_shared_links_open_the_same_game<G: Tested>() {
    let mut tab = Browser::new().played::<G>(3);
    tab.choose_from_menu("Share");
    let fields = elements(&tab.library.panels()[0].html);
    let links = fields.iter().filter_map(|field| Link::find(field.get("value")?).ok());
    let opened: Vec<_> = links.map(|link| Browser::new().open::<G>(&link.rest)).collect();
    let [challenge, replay] = &opened[..] else { panic!("{} links", opened.len()) };
    assert_eq!((challenge.app.address(), challenge.moves()), (tab.app.address(), 0));
    assert_eq!(replay.history().line(), tab.history().line());
}

#[test]
fn an_empty_library_says_what_each_tab_will_hold() {
    let browser = Browser::new();
    hub(&browser, Tab::Games).assert_says(library::no_games());
    hub(&browser, Tab::Statistics).assert_says(library::nothing_to_count());
    assert!(hub(&browser, Tab::Daily).offers("Play today's daily"));
}

#[test]
fn a_long_list_comes_ten_games_at_a_time() {
    let mut dialog = hub(&with_games(12), Tab::Games);
    assert!(dialog.says("1 to 10 of 12") && !dialog.offers("Newer games"));
    dialog.press("Older games");
    assert!(dialog.says("11 to 12 of 12") && !dialog.offers("Older games"));
    dialog.press("Yahtzee");
    dialog.assert_says(library::no_games());
}

#[test]
fn from_the_hub_a_game_or_a_daily_leads_to_its_page() {
    let browser = with_games(1);
    let mut dialog = hub(&browser, Tab::Games);
    dialog.press("Resume");
    assert_eq!(dialog.asked, [Effect::Go(Link::resume(&browser.games()[0]))]);

    let mut dialog = hub(&browser, Tab::Daily);
    assert!(!dialog.offers("26") && !dialog.offers("Month after"));
    dialog.press("Month before");
    dialog.press("26");
    let rest = "?seed=20261126&rows=6&deal=wide".to_owned();
    assert_eq!(dialog.asked, [Effect::Go(Link { game: Chute::SLUG.to_owned(), rest })]);
}

#[test]
fn deleting_waits_for_a_yes() {
    let browser = with_games(1);
    let mut dialog = hub(&browser, Tab::Games);
    dialog.press("Delete");
    assert!(dialog.says(library::delete_question()) && !dialog.says("streak"));
    dialog.press("Keep");
    dialog.press("Delete");
    assert_eq!(browser.places(), [1]);
    dialog.press("Delete");
    assert!(
        dialog.says(library::deleted()) && dialog.says(library::no_games()) && browser.games().is_empty()
    );
}

#[test]
fn deleting_warns_of_the_day_that_it_takes_from_a_streak() {
    let browser = Browser::new();
    browser.finished::<Chute>("?daily");
    let mut dialog = hub(&browser, Tab::Games);
    dialog.press("Delete");
    dialog.assert_says(library::takes_day(TODAY));
    dialog.press("Delete");
    dialog.press("Daily");
    dialog.assert_says("Streak 0 ");
}

#[test]
fn a_game_on_the_board_or_played_on_since_is_not_deleted() {
    let mut tab = Browser::new().played::<Chute>(1);
    let mut dialog = hub(&tab.browser, Tab::Games);
    tab.play(1);
    dialog.press("Delete");
    dialog.press("Delete");
    dialog.assert_says(library::played_on_since());
    assert_eq!(tab.browser.places(), [2]);

    tab.choose_from_menu("Your games");
    assert!(tab.library.says(library::on_the_board()) && !tab.library.offers("Delete"));
}

#[test]
fn an_export_says_when_games_are_missing_from_it() {
    let browser = with_games(30);
    let mut dialog = hub(&browser, Tab::Data);
    dialog.press("Export");
    dialog.assert_says("Exported 30 games.");

    browser.database.is_blocked.set(true);
    dialog.press("Export");
    let count = serde_json::from_str::<Value>(&dialog.file).unwrap()["games"].as_array().unwrap().len();
    assert!(count < 30);
    dialog.assert_says(library::exported_in_part(count));
    dialog.press("Games");
    dialog.assert_says(library::games_missing());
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
        ("", library::file_empty()),
        (&file[..file.len() / 2], library::file_cut()),
        ("{\"format\": \"other\"}", library::file_foreign()),
        (&file.replacen("tg1.chute.", "tg1.chute.1", 1), library::game_unusable(1_usize)),
    ] {
        import(&browser, text).assert_says(library::nothing_imported().then(cause));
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
    dialog.press("Daily");
    assert!(dialog.says(library::today_scored(tab.app.own_game().score, false)) && dialog.says("Streak 1 "));
}

#[test]
fn a_pasted_link_opens_in_place_or_leads_to_its_own_games_page() {
    let paste = |text: &str| page::Command::StoredGames(LibraryTask::Paste(text.to_owned()));
    let mut tab = Browser::new().played::<Twenty48>(2);
    tab.send(paste("Beat this: https://elsewhere.example/2048/index.html?seed=9&size=5 now"));
    assert_eq!((tab.app.address().as_str(), tab.app.layers()), ("?seed=9&size=5", 0));

    let record = Browser::new().played::<Codebreak>(1).history().record();
    tab.send(paste(&format!("> {record}")));
    let link = Link { game: Codebreak::SLUG.to_owned(), rest: format!("#replay={record}") };
    assert_eq!(tab.library.asked, [Effect::Go(link)]);
}

#[test]
fn pasted_text_that_opens_nothing_is_shown_as_text_with_the_cause() {
    const PASTED: &str = "a\"><u>b";
    let mut dialog = LibraryShell::on_hub(&Browser::new(), LibraryTask::Paste(PASTED.to_owned()));
    assert!(dialog.says(library::not_opened()) && dialog.says("is not a game record"));
    let all = elements(&dialog.panels()[0].html);
    assert!(all.iter().all(|element| element.tag != "u"));
    assert!(all.iter().any(|element| element.get("value") == Some(PASTED)));

    dialog.send(Command::Typed(String::new()).with_text(" ".to_owned()));
    dialog.send(Command::Follow);
    dialog.assert_says(library::link_empty());
}

#[test]
fn safari_is_told_of_its_seven_days_unless_the_site_is_installed() {
    let mut dialog = hub(&Browser::new(), Tab::Data);
    let mut warns = |agent: &str, is_installed| {
        (dialog.state.site.agent, dialog.state.site.is_installed) = (agent.to_owned(), is_installed);
        dialog.says(library::safari_deletes())
    };
    assert!(warns("AppleWebKit/605.1.15 CriOS/120.0 Mobile/15E148 Safari/604.1", false));
    assert!(!warns("AppleWebKit/605.1.15 Version/17.5 Safari/605.1.15", true));
    assert!(!warns("AppleWebKit/537.36 Chrome/120.0 Safari/537.36", false));
}
