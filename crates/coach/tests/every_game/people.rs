//! Methods, hints, habits and levels. The `coaching` benchmark measures them on far more games.

use tinygames_coach::{
    Coach, Coached, Draws, Grade, each_coached_game,
    level::{self, Level, Sample, Trend},
    review::review,
};
use tinygames_core::{Chute, Codebreak, History, Options, Twenty48, Yahtzee};
use tinygames_text::{Explained, PublishedHint};

use crate::players::seed;

/// A rung's game with the daily's options, of at most so many moves.
fn played<G: Coached>(coach: &mut G::Coach, rung: usize, number: u32, most: usize) -> History<G> {
    let (mut history, mut draws) =
        (History::new(Options::preset(G::DAILY), seed(number)), Draws::new(seed(number)));
    while let Some(mv) =
        coach.method(&history.view(), rung, &mut draws).unwrap().filter(|_| history.moves().len() < most)
    {
        history.play(mv).unwrap();
    }
    history
}

#[test]
fn the_rules_then_half_the_ideas_then_all_of_them_come_out_in_order() {
    each_coached_game!(G => {
        type C = <G as Coached>::Coach;
        let (coach, top) = (&mut C::default(), C::IDEAS.len());
        let mut rungs = vec![0, top / 2, top];
        rungs.dedup();
        let means = rungs.iter().map(|&rung| {
            let results = (0..12).map(|number| C::result(&played::<G>(coach, rung, number, 1000)));
            C::SCALE.gain(0.0, results.map(|(result, rounds)| result / f64::from(rounds)).sum())
        });
        let means = Vec::from_iter(means);
        assert!(means.is_sorted_by(|a, b| a < b), "{means:?}");
    });
}

fn a_hint_repeats_and_is_graded_best_and_keeps_every_habit<G: Explained>() {
    let (coach, other) = (&mut G::Coach::default(), &mut G::Coach::default());
    let mut history = History::<G>::new(Options::preset(G::DAILY), seed(0));
    while !history.game().is_over() && history.moves().len() < 300 {
        let hint = PublishedHint::of::<G>(coach, &history.view()).unwrap();
        assert!(
            hint.why.ends_with('.')
                && (!history.moves().len().is_multiple_of(7)
                    || hint == PublishedHint::of::<G>(other, &history.view()).unwrap())
        );
        history.play_text(&hint.r#move).unwrap();
    }
    let hinted = review(coach, history).unwrap();
    assert!(
        hinted.decisions.iter().all(|made| made.grade == Grade::Best && made.loss == 0.0),
        "{}",
        G::TITLE
    );
    // The largest tile can be forced from its corner.
    assert!(
        hinted.habits.iter().all(|habit| habit.kept == habit.chances || habit.idea == "corner")
            && hinted.habits.iter().any(|habit| habit.chances > 0)
    );
    assert!(G::next_habit(&hinted).is_none() && G::headline(&hinted).0.is_empty());

    let game = played::<G>(coach, 0, 0, 300);
    let careless = review(coach, game).unwrap();
    assert!(
        careless.habits.iter().any(|habit| habit.kept < habit.chances) && G::next_habit(&careless).is_some(),
        "{}",
        G::TITLE
    );
    assert!(G::headline(&careless).1.is_some() && careless.errors() > G::PRAISE[2], "{}", G::TITLE);
}

#[test]
fn hints_are_sound() {
    each_coached_game!(G => a_hint_repeats_and_is_graded_best_and_keeps_every_habit::<G>());
}

#[test]
fn a_habit_is_broken_at_least_as_often_as_moves_are_blamed_on_it() {
    each_coached_game!(G => {
        type C = <G as Coached>::Coach;
        let (coach, mut all_blamed) = (&mut C::default(), 0);
        for (rung, number) in (0..C::IDEAS.len()).zip(0..) {
            let game = played::<G>(coach, rung, number, 150);
            let review = review(coach, game).unwrap();
            for habit in &review.habits {
                let blamed = review.decisions.iter().filter(|made| made.theme == Some(habit.idea)).count();
                assert!(habit.chances - habit.kept >= blamed, "{habit:?} at rung {rung}");
                all_blamed += blamed;
            }
        }
        assert!(all_blamed > 0);
    });
}

/// Sets of five are drawn from one rung's games. Gives the level's error over the plain mean's.
fn levels_are_honest<G: Explained>(rung: usize) -> f64 {
    let (coach, options, draws) =
        (&mut G::Coach::default(), Options::preset(G::DAILY), &mut Draws::new(seed(0)));
    let pool = Vec::from_iter((0..40).map(|number| {
        let game = played::<G>(coach, rung, number, usize::MAX);
        level::sample(coach, game).unwrap()
    }));
    assert_eq!(Sample::parse(&pool[0].to_text()), Some(pool[0]));
    let all = Sample::sum(&pool);
    let truth = (all.result - all.luck) / f64::from(all.rounds);
    let (mut held, mut trends, mut squares) = (0, 0, [0.0; 2]);
    for _ in 0..1000 {
        let set = [(); 12].map(|()| draws.pick(&pool));
        let level = Level::of::<G::Coach>(options, &set[..5]).unwrap();
        held += u32::from((level.low..=level.high).contains(&truth));
        trends += u32::from(Level::trend::<G::Coach>(options, &set).is_some());
        squares = [
            squares[0] + (level.value - truth).powi(2),
            squares[1] + (Sample::sum(&set[..5]).mean() - truth).powi(2),
        ];
    }
    assert!(held >= 850 && trends <= 50, "{}: {held} held, {trends} trends", G::TITLE);
    (squares[0] / squares[1]).sqrt()
}

#[test]
fn a_level_is_nearer_than_the_plain_mean_and_seldom_sees_a_trend_that_is_not_there() {
    let errors = [
        levels_are_honest::<Twenty48>(2),
        levels_are_honest::<Chute>(1),
        levels_are_honest::<Codebreak>(2),
        levels_are_honest::<Yahtzee>(2),
    ];
    assert!(errors.iter().all(|&error| error <= 1.0) && errors[3] <= 0.7, "{errors:?}");
}

#[test]
fn a_real_change_is_a_trend_and_fewer_guesses_are_better() {
    let coach = &mut <Codebreak as Coached>::Coach::default();
    let mut samples = Vec::from_iter((0..12).map(|number| {
        let game = played::<Codebreak>(coach, if number < 6 { 1 } else { 4 }, number, usize::MAX);
        level::sample(coach, game).unwrap()
    }));
    let trend =
        |samples: &[Sample]| Level::trend::<<Codebreak as Coached>::Coach>(Options::default(), samples);
    assert_eq!((trend(&samples), trend(&samples[4..8])), (Some(Trend::Better), None));
    samples.reverse();
    assert_eq!(trend(&samples), Some(Trend::Worse));
}

#[test]
fn a_level_is_said_to_as_many_figures_as_are_known() {
    let level =
        |value: f64, margin: f64| Level { value, low: value - margin, high: value + margin, games: 5 };
    assert_eq!(
        Yahtzee::level(&level(204.6, 10.2)).to_string(),
        "You play like a 205 player, give or take 10."
    );
    assert_eq!(
        Twenty48::level(&level(11_234.0, 2345.0)).to_string(),
        "You play like an 11200 player, give or take 2300."
    );
    assert_eq!(
        Chute::level(&level(79.7, 0.2)).to_string(),
        "You play like an 80-drop player, give or take 1."
    );
    assert_eq!(
        Codebreak::level(&level(4.666, 0.42)).to_string(),
        "You play like a 4.7-guess player, give or take 0.4."
    );
    assert_eq!(
        Twenty48::level(&Level { value: 2412.0, low: 849.0, high: 6853.0, games: 1 }).to_string(),
        "You play like a 2400 player so far, but it could be 800 to 6900."
    );
}
