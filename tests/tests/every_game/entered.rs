//! A game that starts from a position, or has its chance given, has a history like any other.

use std::cell::Cell;

use proptest::{collection::vec, prelude::*, sample::Index};
use tinygames_core::{Chance, ChanceError, Game, History, Seed, each_entered_game, json, record::is_entered};
use tinygames_tests::second;

use crate::{any_game, for_all, support::data};

#[test]
fn every_view_of_a_game_is_a_position_that_shows_that_view() {
    each_entered_game!(G => for_all(24, (any_game::<G>(60), 0..=Seed::MAX), |(game, seed)| {
        let view = game.view();
        assert_eq!(G::faults(&view), []);
        assert_eq!(json::view::<G>(&data(&view).to_string()), Ok(view.clone()));
        let entered = History::<G>::from_view(&view, Seed::new(seed).unwrap()).unwrap();
        assert_eq!((entered.view(), entered.game().summary()), (view, game.game().summary()));
        assert_eq!(entered.game().legal_moves(), game.game().legal_moves());
        assert!(entered.is_entered() && !game.is_entered());
        assert_eq!(History::from_record(&entered.record()), Ok(entered));
    }));
}

/// Some chance that can follow the move, if any can.
fn any_chance<G: Game>(game: &G, mv: G::Move, pick: Index) -> Option<G::Chance> {
    G::Chance::follows(game, mv).then(|| pick.get(&G::Chance::odds(game, mv)).0.clone())
}

/// The history is held to a list of every position, and of every chance that was given.
fn wanders_through_its_past<G: Game>() {
    let [redone, replaced, seeded_again] = [(); 3].map(|()| Cell::new(0));
    let steps = vec((0..9, any::<(Index, Index)>()), 0..100);
    for_all(10, (any_game::<G>(3), any::<bool>(), steps), |(mut game, is_set_up, steps)| {
        game = if is_set_up {
            History::from_view(&game.view(), game.seed()).unwrap()
        } else {
            History::new(game.options(), game.seed())
        };
        let mut line = vec![(game.game().clone(), None)];
        for (step, (pick, way)) in steps {
            let now = game.moves().len();
            match step {
                0 => drop(game.undo()),
                1 if game.redo() => redone.update(|count| count + usize::from(line[now + 1].1.is_some())),
                2 => game.seek(pick.index(line.len())),
                3.. if !game.game().is_over() => {
                    let mut next = line[now].0.clone();
                    let mv = *pick.get(&next.legal_moves());
                    let chance = any_chance(&next, mv, way).filter(|_| step > 5);
                    let events = match &chance {
                        Some(chance) => next.play_given(mv, chance),
                        None => next.play(mv).map_err(ChanceError::Refused),
                    };
                    assert_eq!(game.play_given(mv, chance.clone()), events);
                    let dropped =
                        line.splice(now + 1.., [(next, chance)]).filter(|step| step.1.is_some()).count();
                    replaced.update(|count| count + dropped);
                }
                _ => {}
            }
            let now = game.moves().len();
            let is_given =
                |steps: &[(G, Option<G::Chance>)]| is_set_up || steps.iter().any(|step| step.1.is_some());
            assert_eq!((game.game(), game.is_entered()), (&line[now].0, is_given(&line)));
            assert!((1..line.len()).all(|place| game.given(place - 1) == line[place].1));
            assert_eq!(is_entered(&game.record()), is_given(&line[..=now]), "only such games need format 2");
            assert_eq!(History::from_record(&game.record()), Ok(game.standing()));
        }
        let was_entered = game.is_entered();
        game.seek(0);
        if game.game().legal_moves().first().is_some_and(|&mv| game.play(mv).is_ok()) {
            assert_eq!(game.is_entered(), is_set_up, "the chance that was given has been replaced");
            seeded_again.update(|count| count + usize::from(was_entered && !is_set_up));
        }
    });
    let has_reached_all = [redone, replaced, seeded_again].iter().all(|count| count.get() > 0);
    assert!(has_reached_all || !second(G::SLUG).surprises, "what {} reached", G::SLUG);
}

#[test]
fn undo_redo_and_records_keep_the_position_and_the_chance() {
    each_entered_game!(G => wanders_through_its_past::<G>());
}

/// Tries a spread of all the chances that records can number.
fn takes_only_possible_chance<G: Game>() {
    let [taken, refused] = [(); 2].map(|()| Cell::new(0));
    for_all(8, (any_game::<G>(6), any::<(Index, Index)>()), |(game, (pick, first))| {
        let moves = game.game().legal_moves();
        let (stride, count) = (G::Chance::COUNT.div_ceil(100).into(), G::Chance::COUNT);
        for number in (first.index(stride) as u16..count).step_by(stride).filter(|_| !moves.is_empty()) {
            let (chance, mut after) = (G::Chance::unpack(number).unwrap(), game.clone());
            assert_eq!(chance.pack(), number);
            if after.play_given(*pick.get(&moves), Some(chance.clone())).is_ok() {
                assert_eq!(G::check(&after.view()), Ok(()));
                taken.update(|count| count + 1);
            } else {
                assert!(after == game, "{chance:?} was refused, but changed the game");
                refused.update(|count| count + 1);
            }
        }
    });
    assert!(taken.get() > 0 && refused.get() > 0 || !second(G::SLUG).surprises, "what {} reached", G::SLUG);
}

#[test]
fn a_given_chance_leads_to_a_possible_position_or_changes_nothing() {
    each_entered_game!(G => if <<G as Game>::Chance as Chance<G>>::COUNT > 1 {
        takes_only_possible_chance::<G>();
    });
}
