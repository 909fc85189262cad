//! What a newcomer is told on the board.

use std::collections::BTreeSet;

use tinygames_core::{History, Seed};
use tinygames_ui::{Frame, Key, Scene, Screen, Session, Tip, Via};

use crate::{
    picture::{Faults, bounds, font_size, overlap, texts, within},
    samples::{Luck, in_every_language, plain_frame, presets, stage_in},
};

crate::for_every_screen!(
    every_tip_fits_and_hides_nothing_that_it_is_about,
    a_phone_is_told_of_touch_and_a_keyboard_of_keys
);

const WINDOWS: [(u16, u16); 6] = [(320, 480), (320, 568), (390, 844), (568, 320), (844, 390), (1366, 650)];

/// The first positions of some games, each also with a half-made move.
fn openings<S: Screen>() -> Vec<Session<S>> {
    let (mut luck, mut sessions) = (Luck::new(5), Vec::new());
    for (options, seed) in presets::<S::Game>().into_iter().cycle().zip(1..=12) {
        let mut history = History::new(options, Seed::new(seed).unwrap());
        while history.moves().len() <= Tip::MOVES && !Session::<S>::new(history.clone(), "").is_over() {
            let mut begun = Session::<S>::new(history.clone(), "");
            for _ in 0..5 {
                begun
                    .screen()
                    .key(Key::Digit(1), begun.view())
                    .map(|action| begun.act(action, Via::Keyboard, 0.0));
            }
            sessions.push(Session::new(history.clone(), ""));
            sessions.extend(Some(begun).filter(|begun| begun.history().moves() == history.moves()));
            history.play(luck.legal_move(&history)).unwrap();
        }
    }
    sessions
}

fn every_tip_fits_and_hides_nothing_that_it_is_about<S: Screen>() {
    let (sessions, mut faults) = (openings::<S>(), Faults::default());
    in_every_language(|language, shrinking| {
        for (session, window) in sessions.iter().flat_map(|session| WINDOWS.map(|window| (session, window))) {
            let frame = Frame { stage: stage_in::<S>(window), ..plain_frame::<S>() };
            for tip in [true, false]
                .iter()
                .filter_map(|&by_touch| session.screen().tip(session.view(), frame.stage, by_touch))
                .filter(|tip| tip.room.is_some())
            {
                let mut scene = Scene::<()>::new(0.0);
                Tip { about: None, ..tip.clone() }.draw(&mut scene, frame.stage, &frame.scheme);
                let bubble = bounds(&scene.shapes[0]).unwrap();
                let mut fault = |what: &str| {
                    faults.add(format!("{language}: {:?} {what}", tip.said), &|| format!("{window:?}"))
                };
                if !within(bubble, frame.stage) {
                    fault("leaves the stage");
                }
                if texts(&scene.shapes).any(|(_, text)| font_size(text) * shrinking < 10.0) {
                    fault("is too small");
                }
                if shrinking == 1.0 && tip.about.is_some_and(|about| overlap(about.inset(8.0), bubble)) {
                    fault("hides what it is about");
                }
            }
        }
    });
    faults.assert_none();
}

fn a_phone_is_told_of_touch_and_a_keyboard_of_keys<S: Screen>() {
    let (sessions, frame) = (openings::<S>(), plain_frame::<S>());
    let told = |by_touch| {
        let tips =
            sessions.iter().filter_map(|session| session.screen().tip(session.view(), frame.stage, by_touch));
        let prompts = sessions.iter().map(Session::prompt);
        BTreeSet::from_iter(
            tips.map(|tip| tip.said).chain(prompts).map(|said| said.to_string().to_lowercase()),
        )
    };
    let speaks_of = |said: &BTreeSet<String>, words: &[&str]| {
        said.iter().any(|said| words.iter().any(|word| said.contains(word)))
    };
    let (touch, keys) = (["tap ", "swipe"], ["key", "space", "enter", "arrow"]);
    assert!(!speaks_of(&told(true), &keys) && !speaks_of(&told(false), &touch));
    // A new game may have no tips yet.
    if sessions[0].screen().tip(sessions[0].view(), frame.stage, true).is_some() {
        assert!(speaks_of(&told(true), &touch) && speaks_of(&told(false), &keys));
    }
}
