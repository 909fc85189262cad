//! Reviews of whole games.

use tinygames_coach::{Grade, review::review};

use super::*;

#[test]
fn accuracy_ranks_random_greedy_and_coached_play() {
    let accuracy = |player: &mut dyn FnMut(&View) -> Direction| {
        let reviews = (0..8).map(|seed| {
            let mut game = start(4, seed);
            play(&mut game, 400, &mut *player);
            review(&mut Twenty48Coach::default(), game).unwrap()
        });
        reviews.map(|review| review.accuracy.unwrap()).sum::<f64>() / 8.0
    };
    let (random, greedy, coached) = (accuracy(&mut random), accuracy(&mut greedy), accuracy(&mut coached()));
    assert!(random < greedy && greedy < coached && coached > 80.0, "{random}, {greedy}, {coached}");
}

#[test]
fn a_planted_blunder_is_among_the_three_costliest() {
    let (mut coach, mut found) = (Twenty48Coach::default(), 0);
    for seed in 0..10 {
        let mut game = start(4, seed);
        let mut player = coached();
        let blunder = loop {
            play(&mut game, 1, &mut player);
            let worst = coach.consider(&game.view()).unwrap().moves.pop().unwrap().mv;
            if coach.appraise(&game.view(), worst).unwrap().merit.grade == Grade::Blunder {
                break worst;
            }
        };
        let planted = game.moves().len();
        game.play(blunder).unwrap();
        play(&mut game, 100, coached());
        let review = review(&mut Twenty48Coach::default(), game).unwrap();
        found += review.costliest().iter().filter(|decision| decision.index == planted).count();
    }
    assert!(found >= 9, "{found} of 10");
}

#[test]
fn luck_averages_zero_and_a_lost_game_ends_with_no_safety() {
    let lucks = (0..30).map(|seed| {
        let mut game = start(3 + seed as usize % 2, seed);
        play(&mut game, 2000, greedy);
        assert!(game.game().is_over());
        let review = review(&mut Twenty48Coach::default(), game).unwrap();
        assert!(!review.exact && Twenty48::account(&review.account).to_string().contains("estimate"));
        assert_eq!(review.prospects.last(), Some(&0.0));
        review.luck
    });
    let (sum, squares) = lucks.fold((0.0, 0.0), |(sum, squares), luck| (sum + luck, squares + luck * luck));
    assert!(squares > 0.0 && sum.abs() < 3.0 * f64::sqrt(squares), "{sum} against {}", f64::sqrt(squares));
}

#[test]
fn a_lost_game_declines_early_and_its_lessons_are_not_all_at_the_end() {
    const GAMES: u32 = 10;
    let (mut decline, mut lessons, mut late) = (0.0, 0, 0);
    for seed in 0..GAMES {
        let mut game = start(4, seed);
        play(&mut game, 2000, greedy);
        let last_ten = game.moves().len() - 10;
        let review = review(&mut Twenty48Coach::default(), game).unwrap();
        decline += (review.outlooks[0] - review.outlooks[last_ten]) / f64::from(GAMES);
        lessons += review.lessons.len();
        late += review.lessons.iter().filter(|&&index| index >= last_ten).count();
        let fall = review.account.fall.unwrap();
        assert!(fall.from == review.outlooks[fall.index] && fall.by_choice <= 100, "{fall:?}");
        assert!(review.decisions.iter().all(|decision| decision.cost <= review.outlooks[decision.index]));
    }
    assert!(decline > 40.0 && 2 * late < lessons, "{decline}; {late} of {lessons}");
}

#[test]
fn a_hint_is_never_graded_poor_even_where_it_overrules_the_review() {
    let (mut coach, mut overruled) = (Twenty48Coach::default(), 0);
    let mut game = start(3, 7);
    play(&mut game, 100, |view| {
        let hint = coach.advise(view, Budget::Nodes(200_000)).unwrap().moves[0].mv;
        let grade = coach.appraise(view, hint).unwrap().merit.grade;
        assert!(!grade.is_poor(), "{hint} in {view:?}");
        overruled += u32::from(grade == Grade::Good);
        hint
    });
    assert!(overruled > 0);
}
