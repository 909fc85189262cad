//! Reviews of whole runs.

use tinygames_coach::{
    Grade,
    games::chute::{Account, forecast},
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
        assert!(found[0] < found[1] && found[1] < found[2], "{options:?}: {found:?}");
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
    assert_eq!(review.prospects.last(), Some(&(last as f64)));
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
fn a_run_of_passable_drops_is_told_why_its_accuracy_is_low() {
    let reviews = (0..12).map(|number| reviewed(play(Options::default(), number, 25, random)));
    let is_passable = |review: &Review<_>| review.decisions.iter().all(|decision| !decision.grade.is_poor());
    let drifting: Vec<_> =
        reviews.filter(|review| is_passable(review) && review.accuracy.unwrap() < 40.0).collect();
    assert!(!drifting.is_empty());
    for review in drifting {
        assert_eq!(Chute::verdict(&review).to_string(), "Few real mistakes, but small losses added up.");
    }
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
        let (mut decline, mut blame, mut early_lessons) = (0.0, 0, 0);
        for number in 0..5 {
            let game = play(options, number, usize::MAX, random);
            let last_ten = game.moves().len() - 10;
            let review = reviewed(game);
            decline += (review.outlooks[0] - review.outlooks[last_ten]) / 5.0;
            blame += review.account.lasting.fall.unwrap().by_choice / 5;
            early_lessons += usize::from(review.lessons[0] < last_ten);
            assert!(review.decisions.iter().all(|decision| decision.cost <= review.outlooks[decision.index]));
        }
        assert!(
            decline > 40.0 && blame > 50 && early_lessons == 5,
            "{options:?}: {decline}, {blame}, {early_lessons}"
        );
    }
}

#[test]
fn a_forecast_is_near_what_the_coach_makes_or_is_not_shown() {
    for options in [options(2, 6, "wide"), options(4, 4, "wide"), options(3, 4, "classic")] {
        let drops = (0..20).map(|number| play(options, number, usize::MAX, coached(QUICK)).view().drops);
        let ratio = f64::from(drops.sum::<u32>()) / 20.0 / f64::from(forecast(&(&options).into()).unwrap());
        assert!((1.0 / 1.5..1.5).contains(&ratio), "{options:?}: {ratio}");
    }
    let told = |options| Chute::account(&reviewed(play(options, 0, 5, greedy)).account).to_string();
    assert!(told(rush()).contains("expects") && !told(options(2, 12, "wide")).contains("expects"));
}
