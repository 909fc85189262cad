//! Luck and skill over a run.

use tinygames_coach::{
    Grade,
    games::codebreak::Account,
    review::{Review, review},
};
use tinygames_core::History;

use super::*;

#[test]
fn the_account_balances_with_any_tries() {
    let mut coach = CodebreakCoach::default();
    let (mut lost_after_a_crack, mut cracked_on_the_last_try) = (0, 0);
    for seed in 0..105 {
        let tries = [6, 7, 6, 9, 6, 10, 12][seed as usize % 7];
        let (end, review) = reviewed(&mut coach, options(4, 6, tries), seed, [30, 60][seed as usize % 2]);
        // A lost code scores nothing, as one that took a guess more than the tries would.
        let codes = f64::from((end.cracked + 1).min(3));
        let guesses = codes * (tries + 1) as f64 - end.score as f64;
        assert!(review.exact);
        assert_near(review.baseline, codes * OPTIMUM, 1e-9);
        assert_near(review.baseline + review.mistakes - review.luck, guesses, 1e-6);
        let Account { baseline, luck, cost, guesses: made, lost, .. } = review.account;
        assert_eq!((baseline + cost - luck, made + i64::from(lost)), (10 * guesses as i64, guesses as i64));
        assert_near(luck as f64 / 10.0, review.luck, 0.101);
        lost_after_a_crack += usize::from((1..3).contains(&end.cracked));
        cracked_on_the_last_try += usize::from(end.cracked == 3 && end.guesses.len() == tries);
    }
    assert!(lost_after_a_crack > 0 && cracked_on_the_last_try > 0);
}

#[test]
fn the_coach_makes_no_mistakes_and_luck_is_fair() {
    let mut coach = CodebreakCoach::default();
    let luck = |seed| {
        let (end, review) = reviewed(&mut coach, options(4, 6, 6 + seed as usize % 2 * 4), seed, 0);
        assert_eq!((end.cracked, review.mistakes, review.accuracy), (3, 0.0, Some(100.0)));
        assert!(coach.advise(&end, ANY).unwrap().moves.is_empty());
        review.luck
    };
    assert_mean_is_zero(&(0..300).map(luck).collect::<Vec<_>>());
}

/// Reviews these guesses, and then hints for as long as the run goes on if `then_hints`.
fn review_of(
    options: &[(&str, &str)],
    seed: u32,
    guesses: &str,
    then_hints: bool,
) -> (Review<Account>, String) {
    let (mut coach, mut game) = (
        CodebreakCoach::default(),
        History::<Codebreak>::new(Options::preset(options), Seed::new(seed).unwrap()),
    );
    guesses.split(' ').for_each(|guess| drop(game.play_text(guess).unwrap()));
    while then_hints && !game.game().is_over() {
        game.play(best(&mut coach, &game.view())).unwrap();
    }
    let review = review(&mut coach, game).unwrap();
    let said = Codebreak::account(&review.account).to_string();
    (review, said)
}

#[test]
fn a_lost_code_is_in_the_account_and_one_in_play_is_not() {
    let (review, said) = review_of(&[], 7, &format!("1123 1415 6152 3164{}", " 1111".repeat(10)), false);
    assert_eq!(
        said,
        "Perfect play averages 8.7 guesses for 2 codes. Luck saved you 0.3 and your choices cost 6.6, which makes 15: your 14 guesses, and 1 more for the code that you lost."
    );
    assert!(review.decisions[4..].iter().all(|decision| decision.grade.is_poor()));
    assert_near(review.decisions.iter().map(|decision| decision.loss).sum(), review.mistakes, 1e-9);

    let (review, said) = review_of(&[], 7, "1123 1415 6152 3164 1111 1111", false);
    assert!(
        review.mistakes == 0.0 && said.ends_with("your 4 guesses. The code in play is not counted yet."),
        "{said}"
    );
}

#[test]
fn a_hint_that_plays_for_the_best_chance_is_the_best_move() {
    let (review, said) = review_of(&[("tries", "6"), ("codes", "1")], 11, "1111 2222 3333", true);
    assert!(review.decisions[3..].iter().all(|decision| decision.grade == Grade::Best));
    assert_eq!(
        said,
        "Perfect play averages 4.3 guesses for a code. Luck saved you 0.1 and your choices cost 1.8, which makes your 6 guesses."
    );
}

#[test]
fn a_review_from_a_position_counts_its_rows_and_none_of_its_earlier_codes() {
    let mut coach = CodebreakCoach::default();
    let start = View { cracked: 1, score: 6, ..view(options(4, 6, 10), "1122:10 1344:01") };
    let mut history = History::<Codebreak>::from_view(&start, Seed::new(3).unwrap()).unwrap();
    while !history.game().is_over() {
        history.play(best(&mut coach, &history.view())).unwrap();
    }
    let guesses = 2 + history.moves().len();
    let reviewed = review(&mut coach, history).unwrap();
    assert_near(reviewed.baseline, coach.worth(&start).unwrap() + OPTIMUM, 1e-9);
    assert_near(reviewed.baseline - reviewed.luck, guesses as f64, 1e-9);
    assert_eq!((reviewed.account.codes, reviewed.account.guesses), (2, guesses as i64));
}

#[test]
fn a_lost_code_has_a_lesson_and_one_opening_is_not_three() {
    let mut game = History::<Codebreak>::new(Options::default(), Seed::new(7).unwrap());
    let coach = &mut CodebreakCoach::default();
    for _ in 0..3 {
        let cracked = game.view().cracked;
        game.play_text("1111").unwrap();
        while game.view().cracked == cracked {
            game.play(coach.consider(&game.view()).unwrap().moves[0].mv).unwrap();
        }
    }
    let last_code = game.moves().len();
    while !game.game().is_over() {
        game.play_text("6666").unwrap();
    }
    let review = review(coach, game).unwrap();
    assert!(matches!(review.lessons[..], [0, lost] if lost >= last_code), "{:?}", review.lessons);
}
