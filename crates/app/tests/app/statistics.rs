//! What Your games makes of reviews: levels, themes, puzzles, and the accuracies of the first release.

use serde_json::Value;
use tinygames_app::{kit, protocol::Question};
use tinygames_coach::{
    Coach,
    level::{self, Level},
};
use tinygames_core::{Codebreak, Game, History, Options, Seed, Twenty48};
use tinygames_text::{level as words, your_games};

use crate::harness::{Browser, Doing, Hub, Shown, Tab, Tested};

for_every_game!(
    statistics_name_the_costliest_themes_and_lead_to_the_puzzles,
    a_result_and_the_statistics_give_one_level_which_is_kept,
);

fn samples_asked<G: Tested>(tab: &Tab<G>) -> usize {
    tab.times_asked(|question| matches!(question, Question::Sample { .. }))
}

fn a_result_and_the_statistics_give_one_level_which_is_kept<G: Tested>() {
    let browser = Browser::new();
    let [first, last] = [7, 8].map(|seed| browser.finished::<G>(&format!("?seed={seed}{}", G::SHORT)));
    let coach = &mut G::Coach::default();
    let samples = [&first, &last].map(|tab| level::sample(coach, tab.history().clone()).unwrap());
    let said = G::level(&Level::of::<G::Coach>(last.history().options(), &samples).unwrap());
    last.assert_says(&said);

    // A second go is practice, and has no level.
    assert!(!browser.finished::<G>(&format!("?seed=7{}", G::SHORT)).says("You play like"));
    let mut tab = browser.open::<G>("");
    tab.choose_from_menu("Your games");
    tab.press("Statistics");
    assert!(
        tab.says(&said)
            && tab.says(words::basis(2))
            && tab.says(words::trend("none"))
            && samples_asked(&tab) == 0
    );
    tab.press("Assisted");
    assert!(!tab.says(&said));
}

#[test]
fn of_many_stored_games_only_the_latest_are_measured_with_the_progress_shown() {
    let browser = Browser::new();
    for seed in 0..80 {
        let mut game = History::<Twenty48>::new(Options::preset(&[("size", "3")]), Seed::new(seed).unwrap());
        while let Some(&mv) = game.game().legal_moves().first() {
            game.play(mv).unwrap();
        }
        browser.store(&game, false);
    }
    let mut tab = browser.open::<Twenty48>("");
    tab.choose_from_menu("Your games");
    tab.is_coach_slow = true;
    tab.press("Statistics");
    assert!(tab.says(words::working()) && tab.html().contains(r#"<progress max="49" value="0""#));
    tab.on_event(kit::Event::CoachFailed);
    tab.assert_says(words::failed());
    tab.questions.clear();
    ["Games", "Statistics"].into_iter().for_each(|label| tab.press(label));
    tab.answer_all();
    assert!(tab.says(words::basis(20)) && tab.says(your_games::tiles_reached()) && tab.says("100%"));
}

fn statistics_name_the_costliest_themes_and_lead_to_the_puzzles<G: Tested>() {
    let browser = Browser::new();
    let reviewed = |seed: u32| {
        let mut tab = browser.finished::<G>(&format!("?seed={seed}{}", G::SHORT));
        tab.press("Review");
        tab.press("Close");
        tab.choose_from_menu("Your games");
        tab.press("Statistics");
        tab
    };

    let first = reviewed(7);
    assert!(G::Coach::THEMES.iter().any(|theme| first.says(G::theme(theme))));

    browser.reviewing_a_clear_mistake::<G>();
    let [.., mut last] = [8, 9, 10].map(reviewed);
    last.assert_says(your_games::themes_games(4));

    last.press("Practise");
    assert_eq!((last.doing(), last.app.layers()), (Doing::Practising, 1));
}

#[test]
fn an_accuracy_of_the_first_release_is_kept_unseen_until_its_game_is_reviewed_again() {
    let old = Browser::new().finished::<Codebreak>(&Codebreak::short()).browser;
    let mut file: Value = serde_json::from_str(&old.export()).unwrap();
    file["games"][0]["accuracy"] = 77.5.into();
    file["games"][0].as_object_mut().unwrap().remove("review");
    let browser = Browser::new();
    let mut hub = Hub::your_games(&browser, kit::Tab::Data);
    hub.file = file.to_string();
    ["Import", "Statistics", "Codebreak"].into_iter().for_each(|label| hub.press(label));
    assert!(!hub.says(your_games::costliest_themes()) && !hub.says("77"));

    browser.open::<Codebreak>(&format!("?resume={}#review", browser.games()[0].id));
    Hub::your_games(&browser, kit::Tab::Statistics).assert_says(your_games::costliest_themes());
    let file: Value = serde_json::from_str(&browser.export()).unwrap();
    let game = &file["games"][0];
    assert!(game["accuracy"] == 77.5 && game["review"]["accuracy"].as_f64().unwrap() < 50.0, "{game}");
}
