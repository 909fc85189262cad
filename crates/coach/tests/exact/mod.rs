//! What the tests of the two exact coaches share.

use tinygames_coach::{Budget, Coach, Draws, Move, View, review::Review};
use tinygames_core::{Game, History, Options, Seed};

/// An exact coach does not heed its budget.
pub const ANY: Budget = Budget::Nodes(1);

pub fn draws(seed: u32) -> Draws {
    Draws::new(Seed::new(seed).unwrap())
}

pub fn best<C: Coach>(coach: &mut C, view: &View<C>) -> Move<C> {
    coach.advise(view, ANY).unwrap().moves[0].mv
}

/// Plays a game to its end, at random for `random` moves in 100 and else as coached, and reviews it.
pub fn reviewed<C: Coach>(
    coach: &mut C,
    options: Options<C::Game>,
    seed: u32,
    random: usize,
) -> (View<C>, Review<C::Account>) {
    let (mut history, mut draws) = (History::new(options, Seed::new(seed).unwrap()), draws(seed));
    while !history.game().is_over() {
        let at_random = draws.below(100) < random;
        let mv =
            if at_random { draws.pick(&history.game().legal_moves()) } else { best(coach, &history.view()) };
        history.play(mv).unwrap();
    }
    (history.view(), tinygames_coach::review::review(coach, history).unwrap())
}

/// The fault of a move, which must be poor.
#[track_caller]
pub fn fault<C: Coach>(coach: &mut C, view: &View<C>, mv: &str) -> C::Fault {
    let appraisal = coach.appraise(view, mv.parse().unwrap()).unwrap();
    assert!(appraisal.merit.grade.is_poor(), "{appraisal:?}");
    coach.fault(view, appraisal.chosen.mv, appraisal.best.mv).unwrap()
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}

/// Asserts that the mean is zero within three standard errors, and that not all the samples are.
#[track_caller]
pub fn assert_mean_is_zero(samples: &[f64]) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    assert!(variance > 0.1);
    assert_near(mean, 0.0, 3.0 * (variance / count).sqrt());
}

/// Asserts that every question about the view is refused, with this in the cause.
#[track_caller]
pub fn assert_refused<C: Coach>(coach: &mut C, view: &View<C>, cause: &str) {
    let errors = [coach.advise(view, ANY).err(), coach.prepare(view).err(), coach.worth(view).err()];
    for error in errors.map(|error| error.expect(cause).to_string()) {
        assert!(error.contains(cause), "{error}");
    }
}
