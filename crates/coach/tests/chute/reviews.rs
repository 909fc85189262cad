//! Reviews of whole runs.

use tinygames_coach::{
    Grade,
    review::{Review, Totals, review},
};

use super::*;

fn reviewed(game: History<Chute>) -> Review<Totals> {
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

#[test]
fn a_needless_overflow_is_the_costliest_decision() {
    let mut coach = coached(QUICK);
    let game = play(rush(), 3, usize::MAX, |game| {
        let full = game.view().well.iter().position(|blocks| blocks.len() == 6);
        full.map_or_else(|| coach(game), column)
    });
    let last = game.moves().len() - 1;
    let review = reviewed(game);
    assert_eq!((review.costliest()[0].index, review.costliest()[0].grade), (last, Grade::Blunder));
    assert_eq!(review.prospects.last(), Some(&(last as f64)));
    assert!(!review.exact && Chute::account(&review.account).to_string().contains("estimate"));
}

#[test]
fn luck_is_zero_on_average_even_for_a_poor_player() {
    for options in [rush(), Options::default()] {
        let lucks: Vec<_> = (0..30).map(|number| reviewed(play(options, number, 100, random)).luck).collect();
        let error = lucks.iter().map(|luck| luck * luck).sum::<f64>().sqrt();
        assert!(error > 0.0 && lucks.iter().sum::<f64>().abs() < 3.0 * error, "{lucks:?}");
    }
}
