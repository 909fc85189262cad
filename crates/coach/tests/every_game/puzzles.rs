//! The stock of puzzles, and the choice of the next.

use std::collections::BTreeSet;

use tinygames_coach::{
    Coach, Coached, Draws, each_coached_game,
    puzzle::{Stock, Wish},
};
use tinygames_core::{Game, History};
use tinygames_text::Explained;

use crate::{players::seed, solver::settle};

/// A coach that has been trained again may no longer agree with the stock, which must then be made again.
fn are_sound<G: Explained>(every: usize) {
    let (coach, Stock(all)) = (&mut G::Coach::default(), Stock::of::<G>());
    assert!(all.is_sorted_by_key(|puzzle| puzzle.rating));
    assert_eq!(BTreeSet::from_iter(all.iter().map(|puzzle| puzzle.id())).len(), all.len());
    let themes = BTreeSet::from_iter(all.iter().map(|puzzle| puzzle.theme.as_str()));
    assert_eq!(themes, G::Coach::PUZZLES.themes.iter().copied().collect());
    for puzzle in all.iter().step_by(every) {
        let history = History::<G>::from_record(&puzzle.record::<G::Coach>()).unwrap();
        let view = history.view();
        let best = coach.consider(&view).unwrap().moves[0].mv;
        assert!(coach.is_puzzle(&view, best).unwrap(), "{puzzle}");
        let mut is_poor = |mv| coach.appraise(&view, mv).unwrap().merit.grade.is_poor();
        assert!(is_poor(puzzle.tempting.parse().ok().unwrap()), "{puzzle}");
        let good = Vec::from_iter(history.game().legal_moves().into_iter().filter(|&mv| !is_poor(mv)));
        // Moves that come to the same are one answer.
        let value = |mv| coach.appraise(&view, mv).unwrap().chosen.value;
        let values = Vec::from_iter(good.into_iter().map(value));
        assert!(values.iter().all(|value| (value - values[0]).abs() < 1e-3), "{puzzle}: {values:?}");
    }
}

#[test]
fn a_sample_of_the_puzzles_have_one_answer_and_a_poor_move_that_tempts() {
    each_coached_game!(G => are_sound::<G>(97));
}

#[test]
#[ignore = "a long sweep"]
fn so_have_they_all() {
    each_coached_game!(G => are_sound::<G>(1));
}

#[test]
fn a_theme_runs_out_before_any_puzzle_comes_twice_and_none_is_a_daily_one() {
    each_coached_game!(G => {
        let stock = Stock::of::<G>();
        let dailies = BTreeSet::from_iter((0..stock.0.len() as u32).map(|day| stock.daily(day).unwrap().id()));
        let in_a_round = BTreeSet::from_iter((0..dailies.len() as u32).map(|day| stock.daily(700 + day).unwrap().id()));
        assert_eq!(in_a_round, dailies);

        let theme = *<G as Coached>::Coach::PUZZLES.themes.last().unwrap();
        let mut wish = Wish { rating: 1000, theme: Some(theme.to_owned()), ..Wish::default() };
        for _ in stock.0.iter().filter(|puzzle| puzzle.theme == theme && !dailies.contains(&puzzle.id())) {
            let puzzle = stock.next(&wish).unwrap();
            assert!(puzzle.theme == theme && !dailies.contains(&puzzle.id()));
            wish.seen.insert(wish.seen.binary_search(&puzzle.id()).unwrap_err(), puzzle.id());
        }
        assert!(wish.seen.contains(&stock.next(&wish).unwrap().id()));
        assert_eq!(stock.next(&Wish { theme: Some("none".to_owned()), ..wish }), None);
    });
}

#[test]
fn the_two_lowest_rungs_settle_in_order_and_solve_about_seven_in_ten() {
    let games = each_coached_game!(G => (<G as Coached>::Coach::IDEAS.len() > 2).then(|| {
        let (coach, stock) = (&mut <G as Coached>::Coach::default(), Stock::of::<G>());
        let [low, high] = [1, 2].map(|rung| {
            settle(coach, &stock, 160, &mut Draws::new(seed(0)), |coach, view, draws| coach.method(view, rung, draws).unwrap().unwrap())
        });
        assert!(low[0] + 50.0 < high[0], "{}: {low:?} {high:?}", G::SLUG);
        assert!([low, high].iter().all(|[_, share]| (0.6..=0.8).contains(share)), "{}: {low:?} {high:?}", G::SLUG);
    }));
    assert!(games.iter().flatten().count() >= 4);
}
