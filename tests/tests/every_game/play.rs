//! Moves, events, views and history.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, BTreeSet},
};

use proptest::{collection::vec, prelude::*, sample::Index};
use tinygames_core::{Ending, Game, History, Options, Seed, each_game};
use tinygames_tests::second;

use crate::{
    any_game, any_start, for_all,
    referee::Referee,
    support::{GOLDEN, data, games_in, moves_of, refusal, start_vector},
};

/// The referee also sees that a refused move changes nothing, and that the events lead from view to view.
fn agrees_with_its_second_implementation<G: Game>() {
    let seen = RefCell::new(BTreeSet::new());
    for_all(24, (any_start::<G>(), vec(any::<(Index, Index)>(), 0..70)), |(game, steps)| {
        let mut referee = Referee::new(game);
        for (probe, pick) in steps {
            let listed = referee.game.game().legal_moves();
            let probe = *probe.get(referee.second.probes);
            let is_listed = probe.parse().is_ok_and(|mv| listed.contains(&mv));
            assert_eq!(referee.attempt(probe), is_listed, "{probe}");
            if listed.is_empty() {
                break;
            } else if !is_listed {
                assert!(referee.attempt(&pick.get(&listed).to_string()));
            }
        }
        seen.borrow_mut().append(&mut referee.seen);
    });
    // Random play seldom earns a bonus or cracks a code. The golden games do.
    for vector in games_in(GOLDEN).iter().filter(|vector| vector["game"] == G::SLUG) {
        let mut referee = Referee::<G>::new(start_vector(vector));
        assert!(moves_of(vector).into_iter().all(|mv| referee.attempt(mv)));
        seen.borrow_mut().append(&mut referee.seen);
    }
    let expected = second(G::SLUG).events.iter().chain(&["over", "refused"]).map(ToString::to_string);
    assert_eq!(seen.into_inner(), expected.collect(), "what {} reached", G::SLUG);
}

#[test]
fn every_move_event_and_view_agrees_with_the_second_implementation() {
    each_game!(G => agrees_with_its_second_implementation::<G>());
}

#[test]
fn listed_moves_succeed_and_survive_as_text_and_as_numbers() {
    each_game!(G => for_all(16, any_game::<G>(12), |game| {
        let (options, listed) = (game.options(), game.game().legal_moves());
        assert_eq!(listed.is_empty(), game.game().is_over());
        let mut numbers = BTreeSet::new();
        for mv in listed {
            game.game().clone().apply_quietly(mv).unwrap();
            let number = G::pack(&options, mv);
            assert!(u32::from(number) < 1 << G::move_bits(&options) && numbers.insert(number));
            assert_eq!((mv.to_string().parse(), G::unpack(&options, number)), (Ok(mv), Some(mv)));
        }
    }));
}

/// The history's keeping of a few positions is held to a list of them all.
fn wanders_through_its_past<G: Game>() {
    let [undone, redone, replaced] = [(); 3].map(|()| Cell::new(0));
    for_all(16, (any_game::<G>(80), vec((0..4, any::<Index>()), 0..24)), |(mut game, steps)| {
        let mut positions = vec![G::new(game.options(), game.seed())];
        for &mv in game.moves() {
            positions.push(positions[positions.len() - 1].clone());
            positions.last_mut().unwrap().play(mv).unwrap();
        }
        let mut now = game.moves().len();
        for (step, pick) in steps {
            match step {
                0 => {
                    assert_eq!(game.undo(), now > 0);
                    undone.update(|count| count + now.min(1));
                    now = now.saturating_sub(1);
                }
                1 => {
                    let possible = now + 1 < positions.len();
                    assert_eq!(game.redo(), possible);
                    redone.update(|count| count + usize::from(possible));
                    now += usize::from(possible);
                }
                2 if !positions[now].is_over() => {
                    let mut next = positions[now].clone();
                    let mv = *pick.get(&next.legal_moves());
                    assert_eq!(game.play(mv), next.play(mv));
                    now += 1;
                    let dropped = positions.splice(now.., [next]).count();
                    replaced.update(|count| count + dropped);
                }
                _ => {
                    now = pick.index(positions.len());
                    game.seek(now);
                }
            }
            assert_eq!((game.game(), game.moves().len()), (&positions[now], now));
            let loaded = History::<G>::from_record(&game.record()).unwrap();
            assert_eq!((loaded.game(), loaded.moves()), (game.game(), game.moves()));
        }
    });
    assert!([undone, redone, replaced].iter().all(|count| count.get() > 0));
}

#[test]
fn undo_redo_and_records_round_trip() {
    each_game!(G => wanders_through_its_past::<G>());
}

/// The referee allows a view no field but the model's. This shows that those fields cannot give the future away.
fn hides_its_future<G: Game>() {
    let mut futures = BTreeMap::<String, BTreeSet<String>>::new();
    for seed in 987_654_000..987_654_100 {
        let mut game = History::<G>::new(Options::default(), Seed::new(seed).unwrap());
        let opening = data(&game.view()).to_string();
        let events = game.play(game.game().legal_moves()[0]).unwrap();
        let shown = format!("{opening} {} {} {:?}", data(&events), data(&game.view()), game.game().summary());
        assert!(!shown.contains("seed") && !shown.contains(&seed.to_string()), "{shown}");
        futures.entry(opening).or_default().insert(shown);
    }
    let surprised = futures.values().any(|after| after.len() > 1);
    assert_eq!(surprised, second(G::SLUG).surprises, "whether like openings of {} go on unalike", G::SLUG);
}

#[test]
fn a_view_holds_nothing_hidden() {
    each_game!(G => hides_its_future::<G>());
}

#[test]
fn the_move_limit_can_end_a_game_in_any_position() {
    each_game!(G => for_all(16, any_game::<G>(5), |mut history| {
        if history.game().is_over() {
            assert_eq!(refusal(&history, &history.moves()[0].to_string()), "the game is over");
            history.undo();
        }
        let mut game = history.game().clone();
        let events = data(&[game.end(Ending::MoveLimit)]);
        let view = data(&game.view());
        assert_eq!(second(G::SLUG).after(&data(&history.view()), &events), view);
        assert!(view["over"] == true && view["ending"] == "moveLimit" && game.legal_moves().is_empty());
        let cause = game.play(history.game().legal_moves()[0]).unwrap_err().to_string();
        assert!(cause.contains("limit of 1,000,000 moves"));
    }));
}
