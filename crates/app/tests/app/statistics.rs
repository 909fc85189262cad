//! What the library makes of reviews: themes, puzzles, and the accuracies of the first release.

use serde_json::Value;
use tinygames_app::library::{
    Command, Done, Effect,
    protocol::{LibraryTask, Tab},
};
use tinygames_coach::Coach;
use tinygames_core::Codebreak;
use tinygames_text::your_games as library;

use crate::harness::{Browser, Doing, LibraryShell, Shown, Tested, Worker};

for_every_game!(statistics_name_the_costliest_themes_and_lead_to_the_puzzles);

fn statistics_name_the_costliest_themes_and_lead_to_the_puzzles<G: Tested>() {
    let browser = Browser::new();
    let reviewed = |seed: u32| {
        let mut tab = browser.finished::<G>(&format!("?seed={seed}{}", G::SHORT));
        tab.press("Review");
        tab.press("Close");
        tab.choose_from_menu("Your games");
        tab.press_in_library("Statistics");
        tab
    };
    let has_trend = |text: String| ["Improving", "Steady", "Slipping"].iter().any(|word| text.contains(word));
    let first = reviewed(7);
    assert!(G::Coach::THEMES.iter().any(|theme| first.library.says(G::theme(theme))));
    assert!(first.library.says(library::themes_trend(false)) && !has_trend(first.library.text()));

    browser.reviewing_a_clear_mistake::<G>();
    let [.., mut last] = [8, 9, 10].map(reviewed);
    last.library.assert_says(library::themes_games(4));
    assert!(has_trend(last.library.text()));
    last.press_in_library("Practise");
    assert_eq!((last.doing(), last.app.layers()), (Doing::Practising, 1));
}

/// A hub whose two games the first release has reviewed, with its statistics open.
fn with_old_accuracies() -> (Browser, LibraryShell) {
    let old = Browser::new();
    (7..9).for_each(|seed| drop(old.finished::<Codebreak>(&format!("?seed={seed}{}", Codebreak::SHORT))));
    let mut file: Value = serde_json::from_str(&old.library().export(&*old.device)).unwrap();
    file["games"].as_array_mut().unwrap().iter_mut().for_each(|game| {
        game["accuracy"] = 77.5.into();
        game.as_object_mut().unwrap().remove("review");
    });
    let browser = Browser::new();
    let mut dialog = LibraryShell::on_hub(&browser, LibraryTask::Show(Tab::Data));
    dialog.file = file.to_string();
    dialog.press("Import");
    assert!(dialog.asked.is_empty());
    dialog.press("Statistics");
    dialog.press("Codebreak");
    (browser, dialog)
}

fn answer(dialog: &mut LibraryShell, worker: &mut Worker<Codebreak>) -> bool {
    let Some(Effect::Ask(_, ticket, question)) = dialog.asked.pop() else { return false };
    let question = serde_json::from_value(serde_json::to_value(question).unwrap()).unwrap();
    dialog.send(Command::Done(Done::Answered(ticket, worker.answer(question))));
    true
}

#[test]
fn an_accuracy_of_the_first_release_is_kept_unseen_and_worked_out_again() {
    let ((browser, mut dialog), mut worker) = (with_old_accuracies(), Worker::new());
    assert!(dialog.says(library::accuracy_outdated(2, false)) && !dialog.says("77"));
    while answer(&mut dialog, &mut worker) {}
    assert!(dialog.says(library::costliest_themes()) && !dialog.says("new scale"));

    let file: Value = serde_json::from_str(&browser.library().export(&*browser.device)).unwrap();
    for game in file["games"].as_array().unwrap() {
        assert!(game["accuracy"] == 77.5 && game["review"]["accuracy"].as_f64().unwrap() < 50.0, "{game}");
    }
    assert!(LibraryShell::on_hub(&browser, LibraryTask::Show(Tab::Statistics)).asked.is_empty());
}

#[test]
fn that_work_stops_when_the_dialog_closes_or_the_coach_fails() {
    let (_, mut dialog) = with_old_accuracies();
    dialog.press("Close");
    assert!(answer(&mut dialog, &mut Worker::new()) && dialog.asked.is_empty());

    let (_, mut dialog) = with_old_accuracies();
    dialog.asked.clear();
    dialog.send(Command::Done(Done::CoachFailed));
    assert!(dialog.says(library::accuracy_outdated(2, true)) && dialog.asked.is_empty());
}
