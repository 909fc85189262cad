//! What holds after any input whatever.

use tinygames_core::History;
use tinygames_ui::{Change, Frame, Screen, Session, scene::Shape};

use crate::{
    picture::bounds,
    samples::{Luck, plain_frame, positions, resting, some_options, wander},
};

crate::for_every_screen!(
    play_with_no_gaps_ends_as_slow_play_does,
    every_animation_can_be_painted_and_comes_to_rest,
    a_half_made_move_survives_a_reload,
    a_damaged_draft_leaves_a_playable_game,
    every_move_and_refusal_is_put_into_words,
    the_board_and_its_controls_can_be_read_aloud,
);

fn play_with_no_gaps_ends_as_slow_play_does<S: Screen>() {
    let (frame, mut hurried) = (plain_frame::<S>(), None);
    wander::<S>(|step| {
        let slow = step.session;
        if step.first {
            hurried =
                Some(Session::<S>::new(History::new(slow.history().options(), slow.history().seed()), ""));
        }
        let fast = hurried.as_mut().unwrap();
        assert_eq!(step.input.apply(fast, 0.0), step.outcome, "{:?}", step.input);
        assert_eq!((fast.view(), fast.screen().draft()), (slow.view(), slow.screen().draft()));
        // The controls are not compared at rest, but in the very instant of the input.
        let offered = |session: &Session<S>, now| {
            let controls = session.scene(&frame, now).controls;
            controls.into_iter().map(|control| (control.id, control.action)).collect::<Vec<_>>()
        };
        assert_eq!(offered(fast, 0.0), offered(slow, step.now + 9000.0), "input waits for an animation");
    });
}

/// Fails on what makes a canvas throw or go blank.
fn assert_paintable(shapes: &[Shape]) {
    let mut depth = 0;
    for shape in shapes {
        let mut sizes =
            bounds(shape).map_or(Vec::new(), |rect| vec![rect.x.abs(), rect.y.abs(), rect.w, rect.h]);
        match shape {
            Shape::Fill { radius, .. } | Shape::Outline { radius, .. } => sizes.push(*radius),
            Shape::Begin { angle, opacity, .. } => {
                sizes.extend([angle.abs(), *opacity]);
                depth += 1;
            }
            Shape::End => depth -= 1,
            Shape::Path { .. } | Shape::Text(_) => {}
        }
        assert!(depth >= 0 && sizes.iter().all(|size| (0.0..1e5).contains(size)), "{shape:?}");
    }
    assert_eq!(depth, 0, "a group is left open");
}

fn every_animation_can_be_painted_and_comes_to_rest<S: Screen>() {
    const LONGEST: f64 = 4000.0;
    let (frame, mut luck, mut in_motion) = (plain_frame::<S>(), Luck::new(7), 0);
    wander::<S>(|step| {
        let rest = resting(step.session, &frame);
        assert!(!rest.moving);
        let span = luck.pick(&[1, 200, 600, 1500]);
        for delay in [luck.below(span) as f64, LONGEST] {
            let scene = step.session.scene(&frame, step.now + delay);
            assert_paintable(&scene.shapes);
            if scene.moving {
                assert!(delay < LONGEST, "still moving long after {:?}", step.input);
                in_motion += 1;
            } else {
                assert!(
                    scene.shapes == rest.shapes,
                    "frames stop {delay} ms after {:?}, short of rest",
                    step.input
                );
            }
        }
    });
    assert!(in_motion > 30, "only {in_motion} frames were in motion");
}

fn a_half_made_move_survives_a_reload<S: Screen>() {
    wander::<S>(|step| {
        let draft = step.session.screen().draft();
        assert!(draft.bytes().all(|byte| byte.is_ascii_alphanumeric()), "{draft:?}");
        if step.outcome.change == Change::Screen && draft.is_empty() {
            return;
        }
        let reloaded = Session::<S>::new(step.session.history().clone(), &draft);
        assert_eq!(reloaded.screen().draft(), draft, "after {:?}", step.input);
        assert_eq!(
            reloaded.accessible_board(),
            step.session.accessible_board(),
            "after {:?}, with {draft:?}",
            step.input
        );
    });
}

fn a_damaged_draft_leaves_a_playable_game<S: Screen>() {
    let (frame, mut luck) = (plain_frame::<S>(), Luck::new(8));
    let drafts = ["0", "9", "99999", "11111", "10", "1234567890123456789012", "zz", "é1", "-1", " ", "\0"];
    for session in positions::<S>(some_options()[0], &mut luck) {
        for draft in drafts {
            let mut loaded = Session::<S>::new(session.history().clone(), draft);
            assert_eq!(loaded.view(), session.view());
            assert_paintable(&resting(&loaded, &frame).shapes);
            if !loaded.is_over() {
                assert_eq!(loaded.play(luck.legal_move(session.history()), 0.0).change, Change::Move);
            }
        }
    }
}

fn every_move_and_refusal_is_put_into_words<S: Screen>() {
    let (mut moves, mut refusals) = (0, 0);
    wander::<S>(|step| {
        let (said, prompt) = (step.outcome.reaction.said.to_string(), step.session.prompt().to_string());
        assert!(step.session.is_over() || (1..=90).contains(&prompt.chars().count()), "{prompt:?}");
        if step.outcome.change != Change::Screen || step.outcome.refused {
            let longest = if step.session.is_over() { 200 } else { 140 };
            assert!((8..=longest).contains(&said.len()) && said.ends_with(['.', '!']), "{said:?}");
            assert!(!step.outcome.reaction.tones.is_empty(), "{said:?} has no sound");
            *if step.outcome.refused { &mut refusals } else { &mut moves } += 1;
        }
    });
    assert!(moves > 20 && refusals > 5, "only {moves} moves and {refusals} refusals");
}

fn the_board_and_its_controls_can_be_read_aloud<S: Screen>() {
    let frame = plain_frame::<S>();
    wander::<S>(|step| {
        let (table, scene) = (step.session.accessible_board(), resting(step.session, &frame));
        assert!(!table.caption.is_empty() && table.headings.iter().all(|heading| !heading.is_empty()));
        assert!(
            table.rows.iter().all(|row| row.len() == table.headings.len() && !row[0].is_empty()),
            "{table:?}"
        );
        assert_eq!(scene.controls.is_empty(), step.session.is_over() || S::SWIPES);
        for (place, control) in scene.controls.iter().enumerate() {
            let repeated = scene.controls[..place].iter().any(|other| other.label == control.label);
            assert!(!control.label.is_empty() && !repeated, "{control:?}");
        }
        if let Some(cursor) = scene.cursor.filter(|_| !step.session.is_over()) {
            assert!(scene.controls.iter().any(|control| control.id == cursor), "the cursor is on no control");
        }
        assert!(resting(step.session, &Frame { live: false, ..frame }).controls.is_empty());
    });
}
