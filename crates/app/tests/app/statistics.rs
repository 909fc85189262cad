//! What Your games makes of reviews: themes, puzzles, and the accuracies of the first release.

use serde_json::Value;
use tinygames_app::kit;
use tinygames_coach::Coach;
use tinygames_core::Codebreak;
use tinygames_text::your_games;

use crate::harness::{Browser, Doing, Hub, Shown, Tested};

for_every_game!(statistics_name_the_costliest_themes_and_lead_to_the_puzzles);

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
    let has_trend = |text: String| ["Improving", "Steady", "Slipping"].iter().any(|word| text.contains(word));
    let first = reviewed(7);
    assert!(G::Coach::THEMES.iter().any(|theme| first.says(G::theme(theme))));
    assert!(first.says(your_games::themes_trend(false)) && !has_trend(first.text()));

    browser.reviewing_a_clear_mistake::<G>();
    let [.., mut last] = [8, 9, 10].map(reviewed);
    last.assert_says(your_games::themes_games(4));
    assert!(has_trend(last.text()));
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
    assert!(hub.says(your_games::no_accuracy()) && !hub.says("77"));

    browser.open::<Codebreak>(&format!("?resume={}#review", browser.games()[0].id));
    Hub::your_games(&browser, kit::Tab::Statistics).assert_says(your_games::costliest_themes());
    let file: Value = serde_json::from_str(&browser.export()).unwrap();
    let game = &file["games"][0];
    assert!(game["accuracy"] == 77.5 && game["review"]["accuracy"].as_f64().unwrap() < 50.0, "{game}");
}
