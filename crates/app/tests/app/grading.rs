//! The setting that grades each move as it is made.

use tinygames_app::kit::{Event, settings::Switch};
use tinygames_core::{Codebreak, Yahtzee};

use crate::harness::{Browser, Doing, Shown, Tab, Tested};

for_every_game!(each_choice_is_graded_and_makes_the_game_assisted, a_grade_that_is_not_shown_is_no_help);

fn grading<G: Tested>(moves: usize) -> Tab<G> {
    let mut tab = Browser::new().played::<G>(moves);
    assert!(tab.questions.is_empty() && !tab.is_assisted());
    tab.toggle(Switch::Grading);
    tab
}

fn each_choice_is_graded_and_makes_the_game_assisted<G: Tested>() {
    let mut tab = grading::<G>(1);
    tab.make(tab.best_and_worst()[0]);
    assert_eq!((tab.doing(), tab.says("Assisted")), (Doing::Graded, true));
    assert!(tab.says("the best move") && tab.has_announced("the best move"));
    tab.finish();
    assert_eq!(tab.doing(), Doing::Result);
}

fn a_grade_that_is_not_shown_is_no_help<G: Tested>() {
    let mut tab = grading::<G>(1);
    tab.is_coach_slow = true;
    tab.play(2);
    tab.answer();
    assert_eq!((tab.doing(), tab.is_assisted()), (Doing::Plain, false));
    tab.on_event(Event::CoachFailed);
    assert_eq!((tab.doing(), tab.is_assisted()), (Doing::Plain, false));
}

#[test]
fn a_move_that_was_no_choice_has_no_grade() {
    let mut tab = grading::<Yahtzee>(0);
    tab.play(1);
    assert_eq!((tab.doing(), tab.is_assisted()), (Doing::Plain, false));
}

#[test]
fn a_poor_move_is_told_its_cost_after_what_it_did() {
    let mut tab = grading::<Codebreak>(1);
    tab.effects.clear();
    tab.play(1);
    tab.assert_says(", cost ");
    assert!(tab.has_announced(" possible codes. Guess 111: "));
}
