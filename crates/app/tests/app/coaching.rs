//! Hints, watching the coach play, and a coach that is slow or fails.

use tinygames_app::{
    features,
    kit::{Event, Help, Speed},
    protocol::{Answer, Hint},
};
use tinygames_core::{Chute, Codebreak, Twenty48, Yahtzee};
use tinygames_text::{Message, page};
use tinygames_ui::Via;

use crate::harness::{Browser, Doing, Shown, Tab, Tested};

for_every_game!(
    a_hint_gives_its_reason_and_its_best_move_can_be_pressed,
    a_hint_for_a_position_that_has_gone_is_dropped,
    a_failure_of_a_question_that_has_gone_is_dropped,
    a_long_solve_is_asked_for_again_until_it_is_done,
    the_coach_plays_at_the_chosen_speed_until_it_is_stopped,
    a_dialog_pauses_the_coach,
    a_move_of_the_players_own_ends_the_watching,
    a_coach_that_fails_leaves_a_notice_and_can_be_asked_again,
);

fn hint<G: Tested>(tab: &Tab<G>) -> Hint {
    let Some(features::hint::Hint::Given(hint)) = tab.app.feature() else {
        panic!("no hint: {}", tab.text())
    };
    Hint::clone(hint)
}

fn last_move<G: Tested>(tab: &Tab<G>) -> String {
    tab.history().moves().last().unwrap().to_string()
}

fn thinking<G: Tested>() -> Tab<G> {
    let mut tab = Browser::new().played::<G>(1);
    tab.is_coach_slow = true;
    tab.insist(Help::Hint);
    assert_eq!(tab.doing(), Doing::Thinking);
    tab
}

fn a_hint_gives_its_reason_and_its_best_move_can_be_pressed<G: Tested>() {
    let mut tab = thinking::<G>();
    tab.assert_says(page::coach_is_thinking());
    tab.answer();
    let Hint { reason, moves, .. } = hint(&tab);
    assert!(tab.says(&reason) && tab.has_announced(&reason));
    tab.press(&moves[0].label.to_string());
    assert_eq!((tab.doing(), tab.moves(), last_move(&tab)), (Doing::Plain, 2, moves[0].mv.clone()));
}

fn a_hint_for_a_position_that_has_gone_is_dropped<G: Tested>() {
    let mut tab = thinking::<G>();
    tab.play(1);
    tab.press("Hint");
    tab.answer();
    assert_eq!((tab.doing(), tab.is_assisted()), (Doing::Thinking, false));
    tab.answer();
    assert_eq!(tab.doing(), Doing::Hinted);
}

fn a_failure_of_a_question_that_has_gone_is_dropped<G: Tested>() {
    let mut tab = thinking::<G>();
    let (stale, _) = tab.questions.pop_front().unwrap();
    tab.play(1);
    tab.press("Hint");
    tab.on_event(Event::Answer(stale, Answer::Failed(Message::verbatim("Too late."))));
    assert_eq!((tab.doing(), tab.says("Too late.")), (Doing::Thinking, false));
}

fn a_long_solve_is_asked_for_again_until_it_is_done<G: Tested>() {
    let mut tab = thinking::<G>();
    let (ticket, _) = tab.questions.pop_front().unwrap();
    tab.on_event(Event::Answer(ticket, Answer::Working(40)));
    assert!(tab.doing() == Doing::Thinking && tab.html().contains(r#"max="100" value="40""#));
    tab.answer();
    assert_eq!(tab.doing(), Doing::Hinted);
}

fn the_coach_plays_at_the_chosen_speed_until_it_is_stopped<G: Tested>() {
    let mut tab = Browser::new().open::<G>("?seed=7");
    tab.choose_from_menu("Watch the coach");
    assert_eq!((tab.doing(), tab.moves(), tab.is_assisted()), (Doing::Offering, 0, false));
    tab.press("Watch anyway");
    assert_eq!((tab.doing(), tab.moves(), tab.is_assisted()), (Doing::Watching, 1, true));
    tab.press("Slow");
    for (pause, moves) in [(Speed::default().pause(), 1), (Speed::Slow.pause(), 2)] {
        tab.wait(u64::from(pause) - 1);
        assert_eq!(tab.moves(), moves);
        tab.wait(1);
        assert_eq!(tab.moves(), moves + 1);
    }
    tab.press("Stop");
    tab.wait(10_000);
    assert_eq!((tab.doing(), tab.browser.places()), (Doing::Plain, vec![3]));
}

fn a_dialog_pauses_the_coach<G: Tested>() {
    let mut tab = Browser::new().open::<G>(&G::short());
    tab.is_coach_slow = true;
    tab.insist(Help::Watch);
    tab.press("Menu");
    tab.is_coach_slow = false;
    tab.answer();
    tab.wait(10_000);
    assert_eq!(tab.moves(), 0);
    tab.press("Resume");
    tab.wait(Speed::default().pause().into());
    assert_eq!((tab.doing(), tab.moves()), (Doing::Watching, 1));
}

fn a_move_of_the_players_own_ends_the_watching<G: Tested>() {
    let mut tab = Browser::new().open::<G>(&G::short());
    tab.is_coach_slow = true;
    tab.insist(Help::Watch);
    tab.play(1);
    tab.answer();
    assert_eq!((tab.doing(), tab.moves(), tab.is_assisted()), (Doing::Plain, 1, false));
}

fn a_coach_that_fails_leaves_a_notice_and_can_be_asked_again<G: Tested>() {
    let mut tab = thinking::<G>();
    let (ticket, _) = tab.questions.pop_front().unwrap();
    tab.on_event(Event::Answer(ticket, Answer::Failed(Message::verbatim("No view."))));
    tab.assert_says(page::coach_could_not_answer().then(Message::verbatim("No view.")));
    assert_eq!(tab.doing(), Doing::Plain);
    tab.press("Dismiss");
    assert!(!tab.says(page::coach_could_not_answer()));

    tab.insist(Help::Watch);
    tab.on_event(Event::CoachFailed);
    tab.assert_says(page::coach_not_loaded());
    assert_eq!((tab.doing(), tab.is_assisted()), (Doing::Plain, false));

    tab.is_coach_slow = false;
    tab.press("Hint");
    assert_eq!((tab.doing(), tab.moves()), (Doing::Hinted, 1));
}

#[test]
fn watching_from_a_hint_goes_on_to_the_result() {
    let mut tab = Browser::new().open::<Codebreak>(&Codebreak::short());
    tab.insist(Help::Hint);
    tab.press("Watch");
    tab.press("Flat out");
    tab.wait(2000);
    assert_eq!(tab.doing(), Doing::Result);
    assert!(tab.browser.games()[0].over && tab.browser.games()[0].score > 0);
}

#[test]
fn moves_that_come_fast_are_not_spoken() {
    let mut tab = Browser::new().open::<Twenty48>("?seed=7");
    tab.is_coach_slow = true;
    tab.insist(Help::Watch);
    tab.press("Fast");
    tab.is_coach_slow = false;
    tab.answer();
    tab.effects.clear();
    tab.wait(3 * u64::from(Speed::Fast.pause()));
    assert_eq!((tab.moves(), tab.has_announced("")), (4, false));
}

#[test]
fn a_move_from_the_hints_list_meets_the_boards_warning() {
    let mut tab = Browser::new().open::<Chute>("?seed=7&rows=6&deal=wide");
    while !tab.board()[0].1.contains("full") {
        tab.play(1);
    }
    tab.insist(Help::Hint);
    tab.press("Column 1");
    tab.assert_says("Column 1 is full.");
    assert_eq!(tab.doing(), Doing::Hinted);
    tab.press("Column 1");
    assert_eq!(tab.doing(), Doing::Result);
}

#[test]
fn after_a_hint_the_roll_button_makes_the_best_roll() {
    let mut tab = Browser::new().open::<Yahtzee>("?seed=7");
    tab.press_on_board("Roll", Via::Touch);
    tab.insist(Help::Hint);
    let best = hint(&tab).moves[0].mv.clone();
    let mut unhinted = Browser::new().open::<Yahtzee>("?seed=7");
    (0..2).for_each(|_| unhinted.press_on_board("Roll", Via::Touch));
    assert_ne!(last_move(&unhinted), best, "the best roll was meant to keep some dice");

    tab.press_on_board("Roll", Via::Touch);
    assert_eq!(last_move(&tab), best);
}

#[test]
fn more_lists_every_move_of_a_hint_and_each_can_be_made_from_there() {
    let mut tab = Browser::new().played::<Yahtzee>(1);
    tab.insist(Help::Hint);
    tab.press("More");
    let moves: Vec<_> =
        tab.controls().into_iter().filter(|(element, _)| element.get("value").is_some()).collect();
    assert!(moves.len() == 6 && tab.offers("Watch"));
    tab.send(moves[5].1.clone());
    let made = tab.history().moves()[1].to_string();
    assert_eq!((Some(made.as_str()), tab.app.layers()), (moves[5].0.get("value"), 0));
}
