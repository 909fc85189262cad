//! Reviews of whole runs.

use tinygames_coach::{
    Grade,
    games::lasting::Account,
    review::{Review, review},
};

use super::*;

fn reviewed(game: History<Chute>) -> Review<Account> {
    review(&mut ChuteCoach::default(), game).unwrap()
}

#[test]
fn accuracy_ranks_random_below_greedy_below_coached() {
    for options in [rush(), Options::default(), options(6, 7, "wide")] {
        let accuracy = |player: &mut dyn FnMut(&History<Chute>) -> Column| {
            (0..5)
                .map(|number| reviewed(play(options, number, 300, &mut *player)).accuracy.unwrap())
                .sum::<f64>()
                / 5.0
        };
        let found = [accuracy(&mut random), accuracy(&mut greedy), accuracy(&mut coached(QUICK))];
        assert!(found[0] < found[1] && found[1] < found[2] && found[2] >= 97.0, "{options:?}: {found:?}");
    }
}

#[test]
fn following_the_advice_loses_nothing() {
    for options in [rush(), Options::default()] {
        let review = reviewed(play(options, 0, 300, coached(QUICK)));
        assert!(review.decisions.len() > 200 && review.decisions.iter().all(|made| made.loss == 0.0));
    }
}

/// The coach's run, up to the first full column, into which the block is then dropped.
fn overflowed(options: Options<Chute>) -> History<Chute> {
    let mut coach = coached(QUICK);
    play(options, 3, usize::MAX, |game| {
        let full = game.view().well.iter().position(|blocks| blocks.len() == options.rows());
        full.map_or_else(|| coach(game), column)
    })
}

#[test]
fn a_needless_overflow_is_the_costliest_decision() {
    let game = overflowed(rush());
    let last = game.moves().len() - 1;
    let review = reviewed(game);
    assert_eq!((review.costliest()[0].index, review.costliest()[0].grade), (last, Grade::Blunder));
    assert_eq!((review.prospects.last(), review.lessons.last()), (Some(&(last as f64)), Some(&last)));
    assert!(!review.exact && Chute::account(&review.account).to_string().contains("estimate"));
}

#[test]
fn one_overflow_does_not_undo_a_long_calm_run() {
    let game = overflowed(Options::default());
    assert!(game.moves().len() > 200);
    let accuracy = reviewed(game).accuracy.unwrap();
    assert!((70.0..95.0).contains(&accuracy), "{accuracy}");
}

#[test]
fn one_overflow_does_not_make_a_short_run_rough() {
    let review = reviewed(overflowed(options(4, 3, "wide")));
    let slips = review.decisions.iter().filter(|made| made.grade.is_poor()).count();
    assert!(slips == 1 && review.errors() > Chute::PRAISE[3], "{slips} in {}", review.decisions.len());
    assert_eq!(Chute::verdict(&review).to_string(), "Uneven play.");
}

#[test]
fn random_drops_into_a_roomy_well_earn_no_praise() {
    let verdicts = (0..6)
        .map(|number| Chute::verdict(&reviewed(play(Options::default(), number, 10, random))).to_string());
    assert_eq!(Vec::from_iter(verdicts), ["No mistake, but little was at stake."; 6]);
}

#[test]
fn luck_is_zero_on_average_even_for_a_poor_player() {
    for options in [rush(), Options::default()] {
        let lucks: Vec<_> = (0..30).map(|number| reviewed(play(options, number, 100, random)).luck).collect();
        let error = lucks.iter().map(|luck| luck * luck).sum::<f64>().sqrt();
        assert!(error > 0.0 && lucks.iter().sum::<f64>().abs() < 3.0 * error, "{lucks:?}");
    }
}

#[test]
fn no_first_drop_of_rush_is_a_mistake() {
    let mut coach = ChuteCoach::default();
    for number in 101..=106 {
        let view = Chute::new(rush(), Seed::new(number).unwrap()).view();
        for index in 0..5 {
            let grade = coach.appraise(&view, column(index)).unwrap().merit.grade;
            assert!(!grade.is_poor(), "seed {number}, column {index}");
        }
    }
}

#[test]
fn a_lost_run_declines_early_and_is_told_no_more_than_it_had() {
    for options in [rush(), Options::default()] {
        let (mut decline, mut early_lessons) = (0.0, 0);
        for number in 0..5 {
            let game = play(options, number, usize::MAX, random);
            let last_ten = game.moves().len() - 10;
            let review = reviewed(game);
            decline += (review.outlooks[0] - review.outlooks[last_ten]) / 5.0;
            assert!(review.outlooks[review.turning_point.unwrap() + 1..].iter().all(|&chance| chance < 65.0));
            assert!(!Chute::account(&review.account).to_string().contains('%'));
            early_lessons += usize::from(review.lessons[0] < last_ten);
            assert!(review.decisions.iter().all(|decision| decision.cost <= review.outlooks[decision.index]));
        }
        assert!(decline > 40.0 && early_lessons == 5, "{options:?}: {decline}, {early_lessons}");
    }
}
