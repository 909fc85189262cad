//! What `advise` promises.

use tinygames_core::Ending;

use super::*;

#[test]
fn advice_lists_every_column_best_first_and_the_full_ones_last() {
    let (mut coach, mut mixed, mut doomed) = (ChuteCoach::default(), 0, 0);
    for options in every_option() {
        play(options, 1, 100, |game| {
            let (view, open) = (game.view(), open_columns(&game.view()));
            let advice = coach.advise(&view, Budget::Nodes(300)).unwrap();
            let mut listed: Vec<_> = advice.moves.iter().map(|ranked| ranked.mv).collect();
            assert!(listed[..open.len()].iter().all(|mv| open.contains(mv)), "{view:?}");
            listed.sort();
            assert_eq!(listed, game.game().legal_moves());
            assert!(!advice.exact && advice.moves.iter().all(|ranked| ranked.value.is_finite()));
            assert!(advice.moves.is_sorted_by(|a, b| a.value >= b.value));
            assert!(Chute::reason(&view, &coach.reason(&view, &advice).unwrap()).to_string().ends_with('.'));
            mixed += u32::from((1..options.columns()).contains(&open.len()));
            doomed += u32::from(open.is_empty());
            random(game)
        });
    }
    assert!(mixed > 0 && doomed > 0);
}

#[test]
fn the_preview_changes_the_advice() {
    let (mut coach, mut changed) = (ChuteCoach::default(), 0);
    play(rush(), 0, 200, |game| {
        let mut best = |next| coach.advise(&View { next, ..game.view() }, QUICK).unwrap().moves[0].mv;
        changed += u32::from(best(Tile::TWO) != best(Tile::from_rank(6).unwrap()));
        best(game.view().next)
    });
    assert!(changed > 10, "{changed}");
}

#[test]
fn a_budget_in_nodes_repeats_whatever_was_asked_before() {
    let mut used = ChuteCoach::default();
    for number in 0..5 {
        let view = play(rush(), number, 40, greedy).view();
        used.worth(&view).unwrap();
        let budget = Budget::Nodes(20_000);
        assert_eq!(used.advise(&view, budget), ChuteCoach::default().advise(&view, budget));
    }
}

#[test]
fn a_run_that_is_over_has_no_moves_and_is_worth_its_length() {
    let (mut coach, view) = (ChuteCoach::default(), play(rush(), 0, usize::MAX, |_| column(0)).view());
    assert_eq!(coach.advise(&view, QUICK).unwrap().moves, []);
    assert_eq!(coach.worth(&view), Ok(view.drops.into()));
}

#[test]
fn an_impossible_view_is_refused_with_its_cause() {
    let small = options(2, 3, "classic");
    let fine = set_up(small, &[&[8], &[]], 2, 4);
    for (view, cause) in [
        (set_up(small, &[&[2]], 2, 2), "has 1 column, and the options say 2"),
        (set_up(small, &[&[], &[16, 8, 4, 2]], 2, 2), "column 2 holds 4 blocks"),
        (set_up(small, &[&[4, 4], &[]], 2, 2), "4s at column 1, row 1 and column 1, row 2"),
        (set_up(small, &[&[4], &[4]], 2, 2), "would have joined"),
        (set_up(small, &[&[1 << 30], &[]], 2, 2), "no well can make"),
        (set_up(small, &[&[], &[]], 8, 2), "hand is 8"),
        (set_up(rush(), &[&[][..]; 5], 2, 128), "next is 128"),
        (View { over: true, ..fine.clone() }, "no column is full"),
        (View { ending: Some(Ending::Finished), ..fine.clone() }, "over is false"),
    ] {
        let mut coach = ChuteCoach::default();
        let error = coach.advise(&view, QUICK).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(coach.worth(&view), Err(error.clone()));
        assert_eq!(coach.appraise(&view, column(0)), Err(error));
    }
    assert!(ChuteCoach::default().appraise(&fine, column(2)).is_err());
}

#[test]
fn a_well_set_up_by_hand_gets_the_saving_move_and_its_reason() {
    let mut coach = ChuteCoach::default();
    // The second block is far above its cap.
    for corner in [2, 1 << 24] {
        let view = set_up(options(3, 3, "classic"), &[&[corner, 16, 2], &[8, 4], &[2, 8, 2]], 4, 2);
        let advice = coach.advise(&view, Budget::Nodes(5000)).unwrap();
        assert_eq!(
            Chute::reason(&view, &coach.reason(&view, &advice).unwrap()).to_string(),
            "Column 2: no other column has room."
        );
        assert!(coach.appraise(&view, column(1)).unwrap().forced);
        assert!(!coach.appraise(&view, column(0)).unwrap().forced);
    }
}
