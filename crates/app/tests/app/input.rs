//! Double taps, gestures and the browser's Back.

use tinygames_app::input::{BackStack, Gesture, Gestures, Pointer, Tap, TapGuard, Traversal, Under};
use tinygames_ui::{Point, Via, input::Side};

/// A finger's tap, which the browser has not counted as a second.
fn touch(time: f64, target: &str) -> Tap {
    let (at, target) = (Point { x: 100.0, y: 100.0 }, target.to_owned());
    Tap { time, at, count: 1, is_touch: true, target, is_on_board: false, once: false }
}

fn click(time: f64, target: &str, count: i32) -> Tap {
    Tap { count, is_touch: false, ..touch(time, target) }
}

fn once(tap: Tap) -> Tap {
    Tap { once: true, ..tap }
}

fn admitted<const N: usize>(taps: [Tap; N]) -> [bool; N] {
    let mut guard = TapGuard::default();
    taps.map(|tap| guard.admits(tap))
}

#[test]
fn the_second_tap_of_a_pair_does_not_confirm_and_a_third_does() {
    assert_eq!(
        admitted([0.0, 150.0, 300.0].map(|time| once(touch(time, "full column")))),
        [true, false, true]
    );
    assert_eq!(admitted([0.0, 400.0].map(|time| once(touch(time, "full column")))), [true, true]);
}

#[test]
fn the_second_tap_of_a_pair_does_not_hit_what_has_just_appeared() {
    assert_eq!(admitted([touch(0.0, "new"), touch(150.0, "preset")]), [true, false]);
    assert_eq!(admitted([touch(0.0, "new"), touch(400.0, "preset")]), [true, true]);
    let elsewhere = Tap { at: Point { x: 100.0, y: 140.0 }, ..touch(150.0, "preset") };
    assert_eq!(admitted([touch(0.0, "new"), elsewhere]), [true, true]);
    let board = Tap { is_on_board: true, ..touch(150.0, "column") };
    assert_eq!(admitted([touch(0.0, "close"), board]), [true, false]);
}

#[test]
fn quick_play_is_never_held_up() {
    assert_eq!(admitted([0.0, 80.0, 160.0].map(|time| touch(time, "undo"))), [true; 3]);
    let dice =
        [(0.0, "die 1"), (80.0, "die 2")].map(|(time, die)| Tap { is_on_board: true, ..touch(time, die) });
    assert_eq!(admitted(dice), [true; 2]);
}

#[test]
fn a_double_click_is_as_slow_as_the_browser_says() {
    assert_eq!(admitted([once(click(0.0, "roll", 1)), once(click(800.0, "roll", 2))]), [true, false]);
    assert_eq!(admitted([once(click(0.0, "roll", 1)), once(click(200.0, "roll", 1))]), [true, true]);
    assert_eq!(admitted([click(0.0, "delete", 1), click(800.0, "confirm", 2)]), [true, false]);
    assert_eq!(admitted([click(0.0, "new", 2)]), [false], "its first click was on the page before");
}

#[test]
fn a_key_or_a_screen_reader_is_never_taken_for_a_double_tap() {
    assert_eq!(
        admitted([touch(0.0, "new"), once(click(1.0, "start", 0)), once(click(2.0, "start", 0))]),
        [true; 3]
    );
}

const BOARD: Under = Under { control: None, swipes: true, scrubs: false };

fn finger(id: i32, x: f32, y: f32) -> Pointer {
    Pointer { id, via: Via::Touch, at: Point { x, y } }
}

fn control(id: u16) -> Under {
    Under { control: Some(id), ..Under::default() }
}

fn pressed(under: Under) -> Gestures {
    let mut gestures = Gestures::default();
    gestures.press(finger(1, 0.0, 0.0), under, true);
    gestures
}

#[test]
fn two_thumbs_that_overlap_each_tap_their_own_control() {
    let mut gestures = pressed(control(3));
    gestures.press(finger(2, 90.0, 0.0), control(4), false);
    assert_eq!(gestures.drag(finger(1, 2.0, 2.0), false), None);
    assert_eq!(gestures.drag(finger(1, 2.0, 2.0), true), Some(Gesture::Tap(3)));
    assert_eq!(gestures.drag(finger(2, 90.0, 0.0), true), Some(Gesture::Tap(4)));
    assert!(gestures.is_spent());
}

#[test]
fn a_lone_tap_is_left_to_the_browsers_click() {
    let mut gestures = pressed(Under { control: Some(3), ..BOARD });
    assert_eq!(gestures.drag(finger(1, 3.0, 3.0), true), None);
    assert_eq!((gestures.is_spent(), gestures.via()), (false, Via::Touch));
}

#[test]
fn only_a_lone_finger_on_the_board_may_swipe() {
    assert!(!pressed(control(3)).may_swipe());
    let mut gestures = pressed(BOARD);
    assert!(gestures.may_swipe());
    gestures.press(finger(2, 90.0, 0.0), BOARD, false);
    gestures.cancel(2);
    assert!(!gestures.may_swipe());
}

#[test]
fn a_pinch_is_neither_a_swipe_nor_a_tap() {
    let under = Under { control: Some(3), ..BOARD };
    let mut gestures = pressed(under);
    gestures.press(finger(2, 20.0, 0.0), under, false);
    assert_eq!(gestures.drag(finger(1, -80.0, 0.0), true), None);
    assert_eq!(gestures.drag(finger(2, 100.0, 0.0), true), None);
}

#[test]
fn a_swipe_thirty_degrees_off_its_axis_makes_one_move() {
    let mut gestures = pressed(BOARD);
    let drags =
        (1..=10).map(|step| gestures.drag(finger(1, 8.7 * step as f32, 5.0 * step as f32), step == 10));
    assert_eq!(drags.flatten().collect::<Vec<_>>(), [Gesture::Swipe(Side::Right)]);
    assert!(gestures.is_spent());
    assert_eq!(pressed(Under::default()).drag(finger(1, 87.0, 0.0), true), None);
}

#[test]
fn a_finger_whose_lifting_was_never_heard_of_does_not_spoil_the_next_swipe() {
    let mut gestures = pressed(BOARD);
    gestures.press(finger(2, 0.0, 0.0), BOARD, true);
    assert_eq!(gestures.drag(finger(2, 0.0, -60.0), false), Some(Gesture::Swipe(Side::Up)));
}

#[test]
fn the_timeline_follows_a_pointer_until_it_is_lifted_or_taken() {
    let (mut gestures, timeline) = (Gestures::default(), Under { scrubs: true, ..Under::default() });
    assert_eq!(gestures.press(finger(1, 0.0, 0.0), timeline, true), Some(Gesture::Scrub));
    let drags = [false, true, false].map(|lifted| gestures.drag(finger(1, 60.0, 0.0), lifted));
    assert_eq!(drags, [Some(Gesture::Scrub), None, None]);

    let mut gestures = pressed(timeline);
    gestures.cancel(1);
    assert_eq!(gestures.drag(finger(1, 60.0, 0.0), false), None);
}

fn entries_added(stack: &mut BackStack, layers: usize) -> usize {
    std::iter::repeat_with(|| stack.needs_entry(layers)).take_while(|is_needed| *is_needed).count()
}

#[test]
fn each_layer_gets_an_entry_and_back_closes_it() {
    let mut stack = BackStack::new(0, 0);
    assert_eq!((entries_added(&mut stack, 2), stack.depth()), (2, 2));
    assert_eq!(stack.traversed(Some(1), 2), Traversal::CloseLayer);
    assert_eq!(entries_added(&mut stack, 1), 0);
    assert_eq!(stack.traversed(Some(0), 1), Traversal::CloseLayer);
}

#[test]
fn entries_left_by_layers_closed_on_the_page_are_reused_and_cost_no_extra_back() {
    let mut stack = BackStack::new(0, 0);
    assert_eq!([2, 0, 1, 0].map(|layers| entries_added(&mut stack, layers)), [2, 0, 0, 0]);
    assert_eq!(stack.traversed(Some(1), 0), Traversal::Leave(2));
}

#[test]
fn a_reloaded_layer_keeps_its_entry_and_a_linked_one_has_none() {
    let mut reloaded = BackStack::new(1, 1);
    assert_eq!(entries_added(&mut reloaded, 1), 0);
    assert_eq!(reloaded.traversed(Some(0), 1), Traversal::CloseLayer);

    let mut linked = BackStack::new(0, 1);
    assert_eq!([1, 0, 1].map(|layers| entries_added(&mut linked, layers)), [0, 0, 1]);
}

#[test]
fn going_forward_or_to_a_new_fragment_is_an_arrival() {
    let mut stack = BackStack::new(0, 0);
    assert_eq!((stack.traversed(None, 0), stack.depth()), (Traversal::Arrived, 1));
    assert_eq!(entries_added(&mut stack, 1), 0);
    assert_eq!(stack.traversed(Some(2), 1), Traversal::Arrived);
}
