//! Nothing overflows or overlaps, and everything can be read and pressed, in any window.

use tinygames_text::Worded;

use tinygames_ui::{Control, Frame, Marks, Move, Rect, Screen, Session, stage};

use crate::{
    picture::{Faults, bounds, font_size, inked, overlap, texts, within},
    samples::{
        Luck, every_options, in_every_language, plain_frame, positions, presets, resting, some_options,
        stage_in, wander,
    },
};

crate::for_every_screen!(
    every_option_fits_every_common_window,
    the_presets_fit_windows_of_any_shape,
    targets_are_44_pixels_where_the_board_allows,
    half_made_moves_fit_the_smallest_windows,
    every_language_fits,
);

/// Each is tried both ways up.
const WINDOWS: [(u16, u16); 8] =
    [(320, 480), (320, 568), (360, 640), (390, 844), (600, 700), (768, 1024), (650, 1366), (1440, 2560)];
const TIGHTEST: [(u16, u16); 2] = [(320, 480), (480, 320)];

/// The least font size. It is low because widths are those of the widest font.
const LEGIBLE: f32 = 8.5;

fn check<S: Screen>(faults: &mut Faults, session: &Session<S>, frame: &Frame<Move<S>>) {
    check_down_to(LEGIBLE, faults, session, frame);
}

fn check_down_to<S: Screen>(legible: f32, faults: &mut Faults, session: &Session<S>, frame: &Frame<Move<S>>) {
    let (scene, stage) = (resting(session, frame), frame.stage);
    let mut fault = |what: String| {
        faults.add(what, &|| {
            let (game, draft) = (session.history(), session.screen().draft());
            let (name, moves) = (S::Game::options_name(game.options()), game.moves().len());
            let marks: Vec<_> =
                frame.marks.each().map(|(mark, mv)| format!("{} {mv}", mark.word())).collect();
            format!("{name}, move {moves} {draft:?}, {}x{}, live {}, {marks:?}", stage.w, stage.h, frame.live)
        });
    };
    let full_size = stage != stage::SMALLEST;
    if scene.shapes.iter().filter_map(bounds).any(|rect| !within(rect, stage)) {
        fault("a shape leaves the stage".to_owned());
    }
    let texts: Vec<_> = texts(&scene.shapes).map(|(_, text)| (text, inked(text))).collect();
    for (place, &(text, ink)) in texts.iter().enumerate() {
        if full_size && font_size(text) < legible {
            fault(format!("{:?} is {:.1} pixels", text.text, font_size(text)));
        }
        if let Some((other, _)) = texts[..place].iter().find(|(_, other)| overlap(ink, *other)) {
            fault(format!("{:?} overlaps {:?}", text.text, other.text));
        }
    }
    for (place, control) in scene.controls.iter().enumerate() {
        let Control { id, rect, label, .. } = control;
        if !within(*rect, stage) {
            fault(format!("control {id} leaves the stage"));
        }
        if scene.hit(rect.centre()).map(|hit| hit.id) != Some(*id) {
            fault(format!("the centre of control {id} misses it"));
        }
        let earlier = &scene.controls[..place];
        if let Some(other) = earlier.iter().find(|other| other.id == *id || overlap(other.rect, *rect)) {
            fault(format!("control {id} clashes with control {}", other.id));
        }
        if full_size && rect.shorter() < 23.9 {
            fault(format!("control {id} is under 24 pixels, at {:.1}x{:.1}, {label:?}", rect.w, rect.h));
        }
    }
}

/// Checks a position in one of its four guises, by turns: plain, with a hint, in a review, and in a replay.
fn check_in_turn<S: Screen>(
    faults: &mut Faults,
    session: &Session<S>,
    frame: Frame<Move<S>>,
    luck: &mut Luck,
) {
    let (marks, live) = match luck.below(4) {
        0 => (Marks::NONE, true),
        1 => (Marks { played: None, ..frame.marks }, true),
        2 => (frame.marks, false),
        _ => (Marks::NONE, false),
    };
    check(faults, session, &Frame { marks, live, ..frame });
}

fn every_option_fits_every_common_window<S: Screen>() {
    let (mut faults, mut luck, plain) = (Faults::default(), Luck::new(1), plain_frame::<S>());
    let options = every_options::<S::Game>();
    // A game with few options plays more games with each.
    for &options in options.iter().cycle().take(options.len().max(24)) {
        let sessions = positions::<S>(options, &mut luck);
        let marks: Vec<_> = sessions.iter().map(|session| luck.marks(session)).collect();
        for (session, &marks) in sessions.iter().zip(&marks) {
            for stage in TIGHTEST.map(stage_in::<S>).into_iter().chain([stage::SMALLEST]) {
                check_in_turn(&mut faults, session, Frame { stage, marks, ..plain }, &mut luck);
            }
        }
        for (short, long) in WINDOWS {
            for stage in [(short, long), (long, short)].map(stage_in::<S>) {
                // The last position has no controls to check.
                let which = luck.below(sessions.len() - 1);
                let marks = Marks { played: None, ..marks[which] };
                check(&mut faults, &sessions[which], &Frame { stage, marks, ..plain });
            }
        }
    }
    faults.assert_none();
}

fn the_presets_fit_windows_of_any_shape<S: Screen>() {
    let (mut faults, mut luck, plain) = (Faults::default(), Luck::new(2), plain_frame::<S>());
    // Each size is a tenth more than the last, so small windows are tried most closely.
    let sizes = || {
        std::iter::successors(Some(320u16), |size| Some(size + size / 10)).take_while(|&size| size <= 2560)
    };
    for options in presets::<S::Game>() {
        let sessions = positions::<S>(options, &mut luck);
        let marks: Vec<_> = sessions.iter().map(|session| luck.marks(session)).collect();
        for window in sizes().flat_map(|w| sizes().map(move |h| (w, h))).filter(|&(w, h)| w.max(h) >= 480) {
            let which = luck.below(sessions.len());
            let frame = Frame { stage: stage_in::<S>(window), marks: marks[which], ..plain };
            check_in_turn(&mut faults, &sessions[which], frame, &mut luck);
        }
    }
    faults.assert_none();
}

fn every_language_fits<S: Screen>() {
    let (mut faults, mut luck, plain) = (Faults::default(), Luck::new(4), plain_frame::<S>());
    let games = presets::<S::Game>().into_iter().cycle().take(6);
    let sessions: Vec<_> = games.flat_map(|options| positions::<S>(options, &mut luck)).collect();
    let marks: Vec<_> = sessions.iter().map(|session| luck.marks(session)).collect();
    in_every_language(|_, shrinking| {
        for (session, &marks) in sessions.iter().zip(&marks) {
            for stage in
                [(320, 480), (480, 320), (320, 568), (390, 844), (844, 390), (1366, 650)].map(stage_in::<S>)
            {
                for (marks, live) in
                    [(Marks::NONE, true), (Marks { played: None, ..marks }, true), (marks, false)]
                {
                    check_down_to(
                        LEGIBLE / shrinking,
                        &mut faults,
                        session,
                        &Frame { stage, marks, live, ..plain },
                    );
                }
            }
        }
    });
    faults.assert_none();
}

fn half_made_moves_fit_the_smallest_windows<S: Screen>() {
    let (mut faults, mut luck, plain) = (Faults::default(), Luck::new(3), plain_frame::<S>());
    wander::<S>(|step| {
        check(&mut faults, step.session, &Frame { stage: stage_in::<S>(luck.pick(&TIGHTEST)), ..plain });
    });
    faults.assert_none();
}

/// Whether a control is 44 pixels each way, or else has so many in line with it that it cannot be.
fn as_large_as_the_board_allows<A>(control: &Control<A>, all: &[Control<A>], stage: Rect) -> bool {
    // A board needs room for more than its controls.
    const SHARE: f32 = 2.0 / 3.0;
    let (rect, centre) = (control.rect, control.rect.centre());
    let needed = |line: Rect| 44.0 * all.iter().filter(|other| overlap(other.rect, line)).count() as f32;
    (rect.w > 43.9 || needed(Rect::new(stage.x, centre.y - 1.0, stage.w, 2.0)) > SHARE * stage.w)
        && (rect.h > 43.9 || needed(Rect::new(centre.x - 1.0, stage.y, 2.0, stage.h)) > SHARE * stage.h)
}

fn targets_are_44_pixels_where_the_board_allows<S: Screen>() {
    let (mut faults, mut luck, plain) = (Faults::default(), Luck::new(9), plain_frame::<S>());
    for options in some_options::<S::Game>() {
        // Controls may be added as a game goes on, and the room for them is kept from the start.
        let sessions = positions::<S>(options, &mut luck);
        let fullest = sessions.iter().max_by_key(|session| resting(session, &plain).controls.len()).unwrap();
        for window in WINDOWS.into_iter().flat_map(|(short, long)| [(short, long), (long, short)]) {
            let stage = stage_in::<S>(window);
            let controls = resting(fullest, &Frame { stage, ..plain }).controls;
            for small in
                controls.iter().filter(|control| !as_large_as_the_board_allows(control, &controls, stage))
            {
                let Control { id, rect, label, .. } = small;
                let place = || format!("{label:?}, {}, {window:?}", S::Game::options_name(options));
                faults.add(format!("control {id} is {:.1}x{:.1}", rect.w, rect.h), &place);
            }
        }
    }
    faults.assert_none();
}
