//! Reviews of whole games.

use tinygames_coach::{Draws, Grade, games::twenty48::Corner, review::review};
use tinygames_core::twenty48::Cell;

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
#[ignore = "a long sweep: it reviews many long games"]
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
#[ignore = "a long sweep: it reviews many whole games"]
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
        assert!(review.outlooks[review.turning_point.unwrap() + 1..].iter().all(|&chance| chance < 65.0));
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

#[test]
fn a_blunder_that_ends_the_game_is_its_turning_point_and_a_lesson() {
    let position = view([[4, 2, 4, 2], [2, 2, 32, 64], [256, 64, 2, 4], [2048, 512, 4, 2]]);
    let lost = |seed| {
        let mut game =
            History::<Twenty48>::from_view(&View { won: true, ..position }, Seed::new(seed).unwrap())
                .unwrap();
        game.play(Direction::Down).unwrap();
        Some(game).filter(|game| game.game().is_over())
    };
    let review = review(&mut Twenty48Coach::default(), (0..9).find_map(lost).unwrap()).unwrap();
    assert_eq!(
        (review.turning_point, &review.lessons[..], review.decisions[0].grade),
        (Some(0), &[0][..], Grade::Blunder)
    );
}

#[test]
fn a_review_says_when_the_corner_was_lost_or_never_kept() {
    let coach = &mut Twenty48Coach::default();
    let is_cornered = |game: &History<Twenty48>| {
        let rows = game.view().board.rows();
        [rows[0][0], rows[0][3], rows[3][0], rows[3][3]].contains(rows.concat().iter().max().unwrap())
    };
    let mut losses = 0;
    for seed in 0..12 {
        let (mut game, draws) = (start(4, seed), &mut Draws::new(Seed::ZERO));
        play(&mut game, 2000, |view| coach.method(view, 3, draws).unwrap().unwrap());
        let review = review(coach, game.clone()).unwrap();
        if let Some(Corner::Lost { index, tile }) = review.account.corner {
            let said =
                format!("The {} left its corner on move {}, and never got back.", tile.value(), index + 1);
            assert_eq!(
                (Twenty48::headline(&review).0.to_string(), Twenty48::headline(&review).1),
                (said, Some(index))
            );
            game.seek(index);
            assert!(is_cornered(&game) && game.view().board.largest() == Some(tile));
            while game.redo() {
                assert!(!is_cornered(&game));
            }
            losses += 1;
        }
    }
    assert!(losses > 0);

    // This player is strong, but takes any slide that leaves the corners, if it is not poor.
    let mut game = start(4, 0);
    while game.moves().len() < 300 {
        let view = game.view();
        let leaves = |mv: &Direction| {
            let mut after = game.clone();
            after.play(*mv).is_ok()
                && !is_cornered(&after)
                && !coach.appraise(&view, *mv).unwrap().merit.grade.is_poor()
        };
        let leaving = Direction::ALL.into_iter().find(leaves);
        game.play(leaving.unwrap_or_else(|| coach.consider(&view).unwrap().moves[0].mv)).unwrap();
    }
    let review = review(coach, game).unwrap();
    assert_eq!(
        (Twenty48::verdict(&review).to_string(), Twenty48::next_habit(&review)),
        ("Uneven play.".to_owned(), Some("corner"))
    );
}

#[test]
fn a_game_that_keeps_its_corner_only_now_and_then_gets_no_praise() {
    let (coach, mut game) = (&mut Twenty48Coach::default(), start(4, 0));
    play(&mut game, 300, |view| coach.consider(view).unwrap().moves[0].mv);
    let mut review = review(coach, game).unwrap();
    assert_eq!(Twenty48::verdict(&review).to_string(), "Flawless play.");
    let corner = review.habits.iter_mut().find(|habit| habit.idea == "corner").unwrap();
    corner.kept = corner.chances * 3 / 5;
    assert_eq!(Twenty48::verdict(&review).to_string(), "Sound play, with room to improve.");
}

#[test]
fn hints_find_the_players_corner_whichever_it_is_and_keep_the_largest_tile_there() {
    let (coach, draws) = (&mut Twenty48Coach::default(), &mut Draws::new(Seed::ZERO));
    let (mut could_stay, mut left) = (0, 0);
    for size in 3..=6 {
        play(&mut start(size, 1), 250, |view| {
            let (board, last) = (turned(&view.board, view.moves as u8 % 8), size as u8 - 1);
            let corners =
                [(0, 0), (0, last), (last, 0), (last, last)].map(|(row, column)| Cell { row, column });
            let stays = |mv| {
                let keeps = |after: Board| {
                    corners
                        .iter()
                        .any(|&cell| board.get(cell) == board.largest() && after.get(cell) >= board.largest())
                };
                board.slide(mv).is_some_and(|(after, _)| keeps(after))
            };
            let (hints, own) =
                (coach.consider(&view_of(board)).unwrap().moves, coach.consider(view).unwrap().moves);
            assert!(size > 4 || view.moves < 30 || (hints[0].value - own[0].value).abs() < 10.0, "{board:?}");
            could_stay += u32::from(Direction::ALL.into_iter().any(stays));
            left += u32::from(Direction::ALL.into_iter().any(stays) && !stays(hints[0].mv));
            coach.method(view, 4, draws).unwrap().unwrap()
        });
    }
    assert!(could_stay > 500 && 200 * left < could_stay, "{left} of {could_stay}");
}
