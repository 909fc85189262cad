//! The Codebreak screen, played through a session.

use tinygames_core::{History, Options, Seed, codebreak::Code};
use tinygames_text::Message;
use tinygames_ui::{
    Change, ColourScheme, Frame, Key, Marks, Outcome, Rect, Scene, Screen, Session, Via,
    input::Side,
    motion::{Millis, SETTLED},
    scene::Shape,
    screens::codebreak::{Action, CodebreakScreen},
    stage,
};

const PHONE: Rect = Rect::new(0.0, 0.0, 390.0, 648.0);

/// Plays seed 2026, whose first code is 6353 on the default board.
struct Breaker(Session<CodebreakScreen>);

impl Breaker {
    fn with(options: &[(&str, &str)], keys: &str) -> Self {
        let history = History::new(Options::preset(options), Seed::new(2026).unwrap());
        let mut breaker = Self(Session::new(history, ""));
        breaker.keys(keys);
        breaker
    }

    fn after(keys: &str) -> Self {
        Self::with(&[], keys)
    }

    /// A full stop is Enter, a hyphen is Backspace, and `<>^v` are the arrows.
    fn keys(&mut self, keys: &str) -> Outcome {
        keys.chars().fold(Outcome::default(), |_, key| {
            let key = match key {
                '.' => Key::Enter,
                '-' => Key::Backspace,
                '<' => Key::Arrow(Side::Left),
                '>' => Key::Arrow(Side::Right),
                '^' => Key::Arrow(Side::Up),
                'v' => Key::Arrow(Side::Down),
                '0'..='9' => Key::Digit(key as u8 - b'0'),
                _ => Key::Position(key),
            };
            let action = self.0.screen().key(key, self.0.view()).expect("a key of the game");
            self.0.act(action, Via::Keyboard, 0.0)
        })
    }

    fn scene(&self, stage: Rect, marks: Marks<Code>, now: Millis) -> Scene<Action> {
        self.0.scene(&Frame { stage, scheme: ColourScheme::default(), marks, live: true }, now)
    }

    fn tap(&mut self, label: &str) -> Outcome {
        let mut controls = self.scene(PHONE, Marks::NONE, SETTLED).controls.into_iter();
        self.0.act(
            controls.find(|control| control.label.to_string().starts_with(label)).expect(label).action,
            Via::Touch,
            0.0,
        )
    }

    /// The initials in the table's last row, with `e` for an empty hole.
    fn row(&self) -> String {
        let cells = self.0.accessible_board().rows.pop().unwrap();
        cells[1..cells.len() - 1].iter().map(|cell| cell.to_string().remove(0)).collect()
    }

    fn reloaded(&self) -> Self {
        Self(Session::new(self.0.history().clone(), &self.0.screen().draft()))
    }

    /// All the text of a frame, run together in the order drawn.
    fn text(&self, marks: Marks<Code>, now: Millis) -> String {
        let shapes = self.scene(PHONE, marks, now).shapes.into_iter();
        shapes
            .filter_map(|shape| if let Shape::Text(text) = shape { Some(text.text) } else { None })
            .collect()
    }
}

#[test]
fn a_colour_goes_to_the_next_free_hole_or_to_one_tapped_first() {
    let mut breaker = Breaker::after("");
    for label in ["Hole 3", "Blue", "Red", "Yellow", "Green"] {
        breaker.tap(label);
    }
    assert_eq!(breaker.row(), "RYBG");
    assert_eq!(breaker.tap("Hole 2").reaction.said.to_string(), "Yellow taken out of hole 2.");
    assert_eq!(breaker.tap("Orange").reaction.said.to_string(), "Hole 2: Orange, row full.");
}

#[test]
fn undo_takes_back_the_peg_placed_last_and_then_the_guess_even_after_a_reload() {
    let mut breaker = Breaker::after("1122.>>41").reloaded();
    for row in ["eeBe", "eeee"] {
        assert_eq!(breaker.0.undo().change, Change::Screen);
        assert_eq!(breaker.row(), row);
    }
    assert_eq!(breaker.0.undo().change, Change::Undo);
    assert!(!breaker.0.can_undo());
}

#[test]
fn arrows_alone_build_a_row_and_backspace_prefers_the_picked_peg() {
    assert_eq!(Breaker::after("^>^^>v>vv").row(), "RYOP");
    assert_eq!(Breaker::after("1234<-").row(), "RYeB");
    assert_eq!(Breaker::after("1234-").row(), "RYGe");
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    for (keys, key, reason) in [
        ("123", ".", "The row is not full: place 1 more peg."),
        ("1234", "5", "The row is full: check it, or take a peg out."),
        ("1", "7", "The colours are 1 to 6."),
        ("6353.", "0", "The colours are 1 to 6."),
        ("", "-", "There is no peg to take back."),
    ] {
        let mut breaker = Breaker::after(keys);
        let (before, outcome) = (breaker.0.accessible_board(), breaker.keys(key));
        assert!(outcome.refused);
        assert_eq!(outcome.reaction.said.to_string(), reason);
        assert_eq!(breaker.0.accessible_board(), before);
    }
}

#[test]
fn an_earlier_guess_is_copied_by_tap_or_key() {
    let mut breaker = Breaker::after("1122.3345.6");
    breaker.tap("Copy guess 1");
    assert_eq!(breaker.row(), "RRYY");
    for row in ["GGBP", "RRYY", "GGBP"] {
        breaker.keys("C");
        assert_eq!(breaker.row(), row);
    }
}

#[test]
fn a_cracked_board_stays_until_the_player_goes_on() {
    let mut breaker = Breaker::after("1122.6353");
    assert_eq!(breaker.keys(".").reaction.said.to_string(), "Cracked in 2 guesses, for 9 points.");
    assert_eq!(breaker.0.accessible_board().caption.to_string(), "Code 1, 2 of 10 tries used, cracked");
    assert_eq!(breaker.reloaded().0.accessible_board(), breaker.0.accessible_board());
    for (key, row) in [(".", "eeee"), ("4", "Beee")] {
        let mut next = breaker.reloaded();
        next.keys(key);
        assert_eq!((next.0.accessible_board().rows.len(), next.row().as_str()), (1, row));
    }
    breaker.tap("Next code");
    assert_eq!(
        breaker.0.accessible_board().caption.to_string(),
        "Code 2, 0 of 10 tries used, 1296 possible codes"
    );
}

#[test]
fn a_draft_that_does_not_fit_is_ignored() {
    for (keys, drafts) in [
        ("6353..", &["a", "a7", "e1", "a1é", "x", "x123", "x11227777", "x112233", "xéé"][..]),
        ("", &["x6353"]),
        ("6353.1111.", &["x6353"]),
    ] {
        let breaker = Breaker::after(keys);
        for draft in drafts {
            let restored = Session::<CodebreakScreen>::new(breaker.0.history().clone(), draft);
            assert_eq!(restored.accessible_board(), breaker.0.accessible_board(), "{draft}");
        }
    }
}

#[test]
fn the_code_is_shown_on_a_loss_once_the_last_clue_is_out() {
    let mut breaker = Breaker::with(&[("tries", "6")], &"1111.".repeat(5));
    assert!(breaker.text(Marks::NONE, SETTLED).contains("????"));
    assert!(
        breaker.keys("3333.").reaction.said.to_string().contains("the code was Orange Green Purple Green")
    );
    assert!(breaker.text(Marks::NONE, 100.0).contains("????"));
    assert!(breaker.text(Marks::NONE, SETTLED).contains("6353Answer"));
    assert!(!breaker.scene(PHONE, Marks::NONE, 5000.0).moving);
}

#[test]
fn the_possible_codes_are_listed_and_a_long_list_says_that_it_is_cut() {
    let all = Breaker::after("").tap("1296 possible codes").sheet.unwrap();
    assert_eq!(all.items.len(), 300);
    assert!(all.note.to_string().contains("first 300"));
    let few = Breaker::after("1122.3345.6533.").keys("L").sheet.unwrap();
    assert_eq!((few.title.to_string().as_str(), few.items.len()), ("3 possible codes", 3));
    assert!(few.items.contains(&Message::verbatim("6353")) && !few.note.to_string().contains("first"));
}

#[test]
fn the_test_of_a_guess_names_the_first_clue_that_it_contradicts() {
    for (keys, answer) in [
        ("1234", "There is no clue yet, so every code fits."),
        ("1122.", "Fill the row to test it against the first clue."),
        ("1122.3345.", "Guess 2 fits every earlier clue."),
        ("1122.3345.6353", "Your row fits every earlier clue."),
        (
            "1122.3345.6666",
            "Your row contradicts clue 2: it would give 0 black, 0 white, not 1 black, 2 white.",
        ),
        ("1122.1314.6", "Guess 2 contradicts clue 1: it would give 1 black, 1 white, not 0 black, 0 white."),
    ] {
        assert_eq!(Breaker::after(keys).tap("Test my guess").reaction.said.to_string(), answer);
    }
}

#[test]
fn marks_show_their_codes_on_the_first_try_the_last_and_a_new_board() {
    let marks = Marks { best: "4455".parse().ok(), played: "2233".parse().ok() };
    for keys in ["", &"1111.".repeat(9), "6353."] {
        let mut breaker = Breaker::after(keys);
        let text = breaker.text(marks, SETTLED);
        assert!(text.contains("2233Played") && text.contains("4455Best") && !text.contains("6353"), "{text}");
        let best = breaker.scene(PHONE, marks, SETTLED).controls.pop().unwrap();
        breaker.0.act(best.action, Via::Touch, 0.0);
        assert_eq!(breaker.row(), "BBPP");
    }
}

#[test]
fn on_the_last_try_every_target_is_in_reach_on_small_and_large_boards() {
    let sides =
        [320.0, 360.0, 390.0, 430.0, 480.0, 568.0, 640.0, 667.0, 740.0, 844.0, 1024.0, 1440.0, 2560.0];
    let windows =
        sides.iter().flat_map(|&w| sides.map(|h| (w, h))).filter(|&(w, h): &(f32, f32)| w.max(h) >= 480.0);
    let mut stages: Vec<_> =
        windows.map(|(w, h)| (stage::in_window(w, h, CodebreakScreen::ASPECT), 24.0)).collect();
    stages.push((stage::SMALLEST, 10.0));
    for (pegs, colours) in [(3, "4"), (3, "8"), (4, "6"), (5, "5"), (5, "7"), (5, "8")] {
        for tries in [6, 9, 10, 12] {
            let options = [("pegs", &*pegs.to_string()), ("colours", colours), ("tries", &tries.to_string())];
            let breaker = Breaker::with(&options, &("1".repeat(pegs) + ".").repeat(tries - 1));
            for &(stage, least) in &stages {
                let scene = breaker.scene(stage, Marks::NONE, SETTLED);
                for control in &scene.controls {
                    let (rect, place) = (control.rect, (&control.label, options, stage));
                    let roomy = control.label.to_string().starts_with("Hole") && stage.h >= 320.0 && pegs < 5;
                    let least = if roomy { 43.9 } else { least };
                    assert!(rect.shorter() >= least, "{rect:?} {place:?}");
                    assert!(
                        stage.contains(rect.at(0.0, 0.0)) && stage.contains(rect.at(1.0, 1.0)),
                        "{place:?}"
                    );
                    for (x, y) in [(0.5, 0.5), (0.01, 0.01), (0.99, 0.99)] {
                        assert_eq!(scene.hit(rect.at(x, y)), Some(control), "{place:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_cursor_is_on_the_button_that_enter_presses_once_it_can_be_pressed() {
    for (keys, label) in [
        ("123", None),
        ("1234", Some("Check")),
        ("1234-", None),
        ("1234.", None),
        ("6353.", Some("Next code")),
        ("6353..", None),
    ] {
        let breaker = Breaker::after(keys);
        let scene = breaker.scene(PHONE, Marks::NONE, SETTLED);
        let under = scene.controls.iter().find(|control| Some(control.id) == scene.cursor);
        assert_eq!(under.map(|control| control.label.to_string()).as_deref(), label, "{keys}");
        let enter = breaker.0.screen().key(Key::Enter, breaker.0.view());
        assert!(under.is_none_or(|control| Some(control.action) == enter), "{keys}");
    }
}

#[test]
fn a_hint_on_a_cracked_board_goes_on_to_the_new_code() {
    let mut breaker = Breaker::after("6353.");
    breaker.0.suggest("1123".parse().unwrap());
    assert_eq!(breaker.0.accessible_board(), Breaker::after("6353..").0.accessible_board());
}

#[test]
fn a_row_with_a_peg_in_it_is_a_draft() {
    assert_eq!(
        ["", "1", "1-", "1234."].map(|keys| Breaker::after(keys).0.has_draft()),
        [false, true, false, false]
    );
}

#[test]
fn a_colour_stays_crossed_out_until_its_code_is_cracked_and_can_still_be_placed() {
    let crossed = |breaker: &Breaker| {
        let controls = breaker.scene(PHONE, Marks::NONE, SETTLED).controls;
        Vec::from_iter(
            controls
                .iter()
                .filter(|control| control.label.to_string().ends_with("crossed out"))
                .map(|control| control.id),
        )
    };
    let mut breaker = Breaker::after("1");
    breaker.tap("Cross out");
    assert_eq!(breaker.keys("242").reaction.said.to_string(), "Yellow brought back.");
    breaker.tap("Cross out");
    breaker.keys("444.");
    assert_eq!((breaker.0.history().moves()[0].to_string().as_str(), crossed(&breaker)), ("1444", vec![4]));
    breaker.0.undo();
    breaker = Breaker(Session::new(breaker.0.history().clone(), &breaker.0.screen().draft()));
    assert_eq!(crossed(&breaker), [4]);
    breaker.keys("6353..");
    assert!(crossed(&breaker).is_empty());
}
