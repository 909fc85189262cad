//! Everything can be read in both colour schemes, and nothing is told by colour alone.

use tinygames_ui::{Frame, Marks, Screen};

use crate::{
    picture::{Faults, colour_at, contrast, differ_in_grey, inked, texts},
    samples::{Luck, plain_frame, positions, resting, some_options, stage_in, themes, wander},
};

crate::for_every_screen!(
    text_stands_out_from_what_is_under_it,
    whatever_changes_shows_in_greyscale,
    marks_show_in_greyscale
);

fn text_stands_out_from_what_is_under_it<S: Screen>() {
    let (mut faults, mut luck, mut read) = (Faults::default(), Luck::new(5), 0);
    for options in some_options::<S::Game>().repeat(2) {
        for session in positions::<S>(options, &mut luck) {
            for scheme in themes::<S::Game>() {
                for marks in [Marks::NONE, luck.marks(&session)] {
                    let stage = stage_in::<S>(luck.pick(&[(320, 480), (390, 844), (1366, 650)]));
                    let frame = Frame { stage, scheme, marks, live: luck.below(4) > 0 };
                    let shapes = resting(&session, &frame).shapes;
                    for (place, text) in texts(&shapes) {
                        let ratios = [0.15, 0.5, 0.85].map(|across| {
                            let seen = |lit| colour_at(&shapes, scheme.bg, inked(text).at(across, 0.5), lit);
                            contrast(seen(Some(place)), seen(None))
                        });
                        // Text that another shape partly hides has a contrast of 1.
                        let least = ratios.into_iter().fold(f32::MAX, f32::min);
                        if least < 4.5 {
                            let place =
                                || format!("{}x{}, dark {}, {marks:?}", stage.w, stage.h, scheme.dark);
                            faults.add(format!("{:?} has a contrast of {least:.2}", text.text), &place);
                        }
                        read += 1;
                    }
                }
            }
        }
    }
    faults.assert_none();
    assert!(read > 500, "only {read} texts were read");
}

/// What a screen reader is told stands for what a player needs to know.
fn whatever_changes_shows_in_greyscale<S: Screen>() {
    let (frame, mut last, mut changes) = (plain_frame::<S>(), None::<(_, Vec<_>)>, 0);
    wander::<S>(|step| {
        let scene = resting(step.session, &frame);
        let on = scene.controls.iter().filter(|control| control.pressed == Some(true));
        let on: Vec<_> = on.map(|control| control.id).collect();
        let facts = (step.session.accessible_board(), step.session.screen().draft(), on);
        if let Some((known, shapes)) = last.take().filter(|_| !step.first)
            && known != facts
        {
            assert!(differ_in_grey(&shapes, &scene.shapes), "{:?} changed only colours", step.input);
            changes += 1;
        }
        last = Some((facts, scene.shapes));
    });
    assert!(changes > 100, "only {changes} inputs changed anything");
}

fn marks_show_in_greyscale<S: Screen>() {
    let (mut luck, plain, mut pairs) = (Luck::new(6), plain_frame::<S>(), 0);
    for options in some_options::<S::Game>().repeat(3) {
        for session in positions::<S>(options, &mut luck).iter().filter(|session| !session.is_over()) {
            let Marks { best: one, played: other } = luck.marks(session);
            let picture = |best, played, live| {
                resting(session, &Frame { marks: Marks { best, played }, live, ..plain }).shapes
            };
            for live in [true, false] {
                assert!(
                    differ_in_grey(&picture(one, None, live), &picture(None, None, live)),
                    "{one:?} is not shown"
                );
            }
            if one != other {
                let review = picture(one, other, false);
                assert!(
                    differ_in_grey(&review, &picture(one, None, false)),
                    "the played {other:?} is not shown"
                );
                assert!(differ_in_grey(&review, &picture(other, one, false)), "best and played look alike");
                pairs += 1;
            }
        }
    }
    assert!(pairs > 3, "only {pairs} pairs of moves were marked");
}
