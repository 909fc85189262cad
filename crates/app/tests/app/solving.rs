//! A review's summary and lessons.

use tinygames_app::{
    features,
    kit::{BoardInput, Route, exercise, exercise::Phase},
    page::{Focused, KeyUse},
};
use tinygames_coach::{Coach, review::review};
use tinygames_core::{Codebreak, Game, Twenty48, Yahtzee};

use tinygames_text::{page, practice};
use tinygames_ui::{Via, input::Side};

use crate::harness::{Browser, Doing, Shown, Tab, Tested};

for_every_game!(
    a_review_opens_on_one_thing_to_work_on_with_its_board,
    a_lesson_goes_on_until_a_good_move_is_found_and_then_says_why,
    the_answer_is_marked_and_then_played,
    start_leads_through_every_lesson_and_back_to_the_summary,
);

const PAUSE: u64 = 1500;

fn reviewed<G: Tested>() -> Tab<G> {
    let mut tab = Browser::new().finished::<G>(&G::short());
    tab.press("Review");
    tab
}

fn in_lesson<G: Tested>() -> Tab<G> {
    let mut tab = reviewed::<G>();
    tab.press("Start");
    tab
}

fn phase<G: Tested>(tab: &Tab<G>) -> &Phase {
    tab.exercise().unwrap().phase()
}

fn a_review_opens_on_one_thing_to_work_on_with_its_board<G: Tested>() {
    let mut tab = reviewed::<G>();
    let mut game = tab.session().history().clone();
    game.seek(game.line().len());
    let review = review(&mut G::Coach::default(), game).unwrap();
    let (headline, index) = G::headline(&review);
    tab.assert_says(headline);
    assert_eq!(Some(tab.moves()), index);
    assert!(tab.offers("Start"));

    let last = review.decisions.iter().rfind(|made| made.grade.is_poor()).unwrap();
    tab.send(features::review::Msg::Look(last.index));
    assert!(tab.moves() == last.index && tab.says("Best: "));
}

fn a_lesson_goes_on_until_a_good_move_is_found_and_then_says_why<G: Tested>() {
    let mut tab = in_lesson::<G>();
    let (own, stored, position) = (tab.own_game(), tab.browser.games(), tab.moves());
    let [best, worst] = tab.best_and_worst();
    let answer = G::label(&tab.history().view(), best).to_string();
    tab.assert_says("Find a better move.");

    tab.make(worst);
    assert_eq!((tab.moves(), tab.is_live()), (position + 1, false));
    tab.wait(PAUSE);
    assert!(tab.moves() == position && matches!(phase(&tab), Phase::Trying));
    assert!(tab.says(practice::try_another()) && !tab.says(&answer) && !tab.says("In the guide"));

    tab.make(best);
    tab.wait(PAUSE);
    assert!(tab.history().moves().last() == Some(&best) && matches!(phase(&tab), Phase::Solved));
    assert!(tab.has_announced(practice::well_found()) && tab.says(&answer));
    let html: String = tab.html();
    assert!(html.contains("id=\"why\""));
    assert!(G::Coach::THEMES.iter().any(|theme| html.contains(&format!("\"how-to-play.html#{theme}\""))));

    tab.key("ArrowLeft");
    assert_eq!((tab.moves(), tab.offers("After"), tab.offers("Before")), (position, true, false));
    tab.key("ArrowRight");
    assert_eq!(tab.history().moves().last(), Some(&best));
    tab.wait(5000);
    assert_eq!((tab.own_game(), tab.browser.games()), (own, stored));
}

fn the_answer_is_marked_and_then_played<G: Tested>() {
    let mut tab = in_lesson::<G>();
    let (position, [best, _]) = (tab.moves(), tab.best_and_worst());
    let unmarked = tab.app.scene(0.0).shapes.clone();
    tab.key("?");
    assert!(tab.moves() == position && tab.app.scene(0.0).shapes != unmarked);
    assert!(tab.says("In the guide") && !tab.says(practice::well_found()) && !tab.offers("Answer"));
    tab.wait(PAUSE);
    assert_eq!((tab.moves(), tab.history().moves().last()), (position + 1, Some(&best)));
}

fn start_leads_through_every_lesson_and_back_to_the_summary<G: Tested>() {
    let (mut tab, mut positions) = (in_lesson::<G>(), Vec::new());
    while tab.doing() == Doing::Retrying {
        let text = tab.text();
        positions.push(
            text.split("At move ").nth(1).unwrap().split(' ').next().unwrap().parse::<usize>().unwrap(),
        );
        tab.assert_says(format!("Lesson {} of ", positions.len()));
        assert!(tab.offers("Skip"));
        tab.press("Answer");
        tab.key("Enter");
    }
    assert!((1..=3).contains(&positions.len()) && positions.is_sorted_by(|a, b| a < b), "{positions:?}");
    assert!(tab.moves() == reviewed::<G>().moves() && tab.has_announced(page::back_to_review()));
    assert_eq!(tab.text().matches("Done").count(), positions.len());
}

#[test]
fn a_lesson_does_not_give_away_the_code_of_a_game_in_play() {
    let mut cracks = 0;
    for seed in 0..8 {
        let mut tab = Browser::new().open::<Codebreak>(&format!("?seed={seed}{}", Codebreak::SHORT));
        tab.play(3);
        let game = tab.history().clone();
        let wins = |mv: &_| game.clone().play(*mv).is_ok_and(|events| events.len() > 1);
        let secret = game.game().legal_moves().into_iter().find(wins).unwrap();
        tab.choose_from_menu("Review so far");
        tab.press("Start");
        tab.make(secret);
        cracks += usize::from(tab.session().is_over());
    }
    assert!(cracks < 4, "the game's own code cracked {cracks} of 8 lessons");
}

#[test]
fn a_lesson_takes_a_swipe_as_play_does() {
    let mut tab = in_lesson::<Twenty48>();
    tab.is_coach_slow = true;
    for side in [Side::Down, Side::Up, Side::Left] {
        tab.send(BoardInput::Swipe(side, Via::Touch));
    }
    assert_eq!(tab.questions.len(), 1);
}

#[test]
fn a_grade_that_comes_after_its_lesson_has_gone_is_dropped() {
    let mut tab = in_lesson::<Yahtzee>();
    tab.is_coach_slow = true;
    tab.make(tab.best_and_worst()[0]);
    tab.press("Skip");
    tab.answer_all();
    assert!(tab.says("Lesson 2 of") && matches!(phase(&tab), Phase::Trying));
}

#[test]
fn a_held_enter_does_not_skip_the_reason() {
    let mut tab = in_lesson::<Codebreak>();
    tab.make(tab.best_and_worst()[0]);
    assert_eq!(tab.read_key("Enter", true, Focused::Game), KeyUse::Swallow);
    assert_eq!(tab.read_key("Enter", false, Focused::Game), KeyUse::Do(exercise::Msg::Next.into()));
}

#[test]
fn a_lesson_has_the_real_code_once_the_game_is_over_and_until_then_says_that_it_has_not() {
    let mut tab = Browser::new().open::<Codebreak>("?seed=7&codes=1");
    (0..3).for_each(|_| tab.make("1111".parse().unwrap()));
    tab.send(Route::OwnReview);
    tab.press("Start");
    tab.assert_says(practice::other_secret());

    let mut tab = in_lesson::<Codebreak>();
    assert!(!tab.says(practice::other_secret()));
    let seed = tab.history().seed();
    tab.back();
    assert_eq!(seed, tab.history().seed());
}
