//! The Chute screen, through a session.

use tinygames_core::{Chute, History, Options, Seed, Tile};
use tinygames_ui::{
    Change, Colour, ColourScheme, Frame, Key, Marks, Outcome, Rect, Scene, Screen, Session, Via,
    input::Side,
    motion::{Millis, SETTLED},
    scene::Shape,
    screens::chute::{Action, ChuteScreen},
    stage,
};

type Run = Session<ChuteScreen>;

const LEFT: Key = Key::Arrow(Side::Left);
const RIGHT: Key = Key::Arrow(Side::Right);
const DOWN: Key = Key::Arrow(Side::Down);

fn start(options: &[(&str, &str)]) -> Run {
    Session::new(History::new(Options::<Chute>::preset(options), Seed::new(7).unwrap()), "")
}

fn press(run: &mut Run, key: Key) -> Outcome {
    run.act(run.screen().key(key, run.view()).unwrap(), Via::Keyboard, 0.0)
}

fn scene_in(run: &Run, (width, height): (f32, f32), now: Millis) -> Scene<Action> {
    let stage = stage::in_window(width, height, ChuteScreen::ASPECT);
    let scheme = ColourScheme { accent: Colour::WHITE, ..ColourScheme::default() };
    run.scene(&Frame { stage, scheme, marks: Marks::NONE, live: true }, now)
}

fn scene(run: &Run, now: Millis) -> Scene<Action> {
    scene_in(run, (390.0, 844.0), now)
}

fn words(scene: &Scene<Action>) -> Vec<(&str, Rect)> {
    let texts = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(text) => Some((text.text.as_str(), text.rect)),
        _ => None,
    });
    texts.collect()
}

fn fill(run: &mut Run, number: u8) {
    while run.view().well[usize::from(number) - 1].len() < run.view().options.rows() {
        assert_eq!(press(run, Key::Digit(number)).change, Change::Move);
    }
}

fn with_first_column_full() -> Run {
    let mut run = start(&[("rows", "6"), ("deal", "wide")]);
    fill(&mut run, 1);
    run
}

fn columns_played(run: &Run) -> String {
    run.history().moves().iter().map(ToString::to_string).collect()
}

#[test]
fn a_digit_drops_and_arrows_aim_for_down_space_and_enter() {
    let mut run = start(&[]);
    for key in [DOWN, LEFT, Key::Space, LEFT, LEFT, LEFT, Key::Enter, Key::Digit(5), RIGHT, DOWN, LEFT, DOWN]
    {
        press(&mut run, key);
    }
    assert_eq!(columns_played(&run), "321554");
    assert_eq!(scene(&run, 0.0).cursor, Some(3));
}

#[test]
fn a_digit_with_no_column_is_refused_with_the_range() {
    let mut run = start(&[]);
    for digit in [0, 6, 9] {
        let outcome = press(&mut run, Key::Digit(digit));
        assert!(outcome.refused);
        assert_eq!(outcome.reaction.said.to_string(), "The columns are 1 to 5.");
    }
    assert_eq!(columns_played(&run), "");
}

#[test]
fn a_drop_into_a_full_column_warns_and_needs_a_second_press() {
    let mut run = with_first_column_full();
    let warning = press(&mut run, Key::Digit(1));
    assert!(warning.refused && !run.is_over());
    assert_eq!(warning.reaction.said.to_string(), "Column 1 is full. Drop there again to end the run.");
    assert_eq!(run.prompt().to_string(), warning.reaction.said.to_string());
    // A mouse that stirs within the column does not take the warning back.
    run.act(Action::Point(0), Via::Mouse, 0.0);
    press(&mut run, DOWN);
    assert!(run.is_over());
}

#[test]
fn a_warning_lapses_when_the_player_does_something_else() {
    let others: [fn(&mut Run) -> Outcome; 4] = [
        |run| press(run, RIGHT),
        |run| press(run, Key::Digit(5)),
        |run| run.act(Action::Point(3), Via::Mouse, 0.0),
        |run| (run.undo(), run.redo(0.0)).1,
    ];
    for other in others {
        let mut run = with_first_column_full();
        press(&mut run, Key::Digit(1));
        other(&mut run);
        assert!(press(&mut run, Key::Digit(1)).refused && !run.is_over());
    }
}

#[test]
fn a_warning_for_one_full_column_does_not_serve_for_another() {
    let mut run = with_first_column_full();
    fill(&mut run, 5);
    assert!(press(&mut run, Key::Digit(1)).refused && press(&mut run, Key::Digit(5)).refused);
}

#[test]
fn a_full_well_ends_the_run_at_the_first_press() {
    let mut run = start(&[("columns", "2"), ("rows", "3"), ("deal", "wide")]);
    while let Some(open) = run.view().well.iter().position(|column| column.len() < 3) {
        press(&mut run, Key::Digit(open as u8 + 1));
    }
    assert_eq!(run.prompt().to_string(), "The well is full. Any drop ends the run.");
    press(&mut run, Key::Digit(2));
    assert!(run.is_over());
}

#[test]
fn a_held_key_aims_but_never_drops() {
    assert!([LEFT, RIGHT].into_iter().all(ChuteScreen::repeats));
    assert!(![DOWN, Key::Space, Key::Enter, Key::Digit(1)].into_iter().any(ChuteScreen::repeats));
}

#[test]
fn a_full_column_says_so_to_the_eye_and_to_a_screen_reader() {
    let scene = scene(&with_first_column_full(), SETTLED);
    assert!(scene.controls[0].label.to_string().ends_with("column 1: full, ends the run"));
    let (_, place) = words(&scene).into_iter().find(|(word, _)| *word == "Full").unwrap();
    assert_eq!(scene.hit(place.centre()).unwrap().action, Action::Drop(1));
}

#[test]
fn the_ghost_stands_where_the_block_lands() {
    let mut run = start(&[("deal", "wide")]);
    press(&mut run, DOWN);
    let hand = run.view().hand.to_string();
    let ghost = scene(&run, SETTLED).shapes.into_iter().find_map(|shape| match shape {
        Shape::Outline { rect, dashed: true, .. } => Some(rect),
        _ => None,
    });
    press(&mut run, DOWN);
    assert_eq!(run.view().well[2].len(), 2, "the block was to land without joining");
    let landed = scene(&run, SETTLED);
    assert!(
        words(&landed).iter().any(|(word, place)| *word == hand && ghost.unwrap().contains(place.centre()))
    );
}

#[test]
fn a_cascade_plays_link_by_link_and_counts_its_chain() {
    let mut run = start(&[]);
    let (mut before, mut said) = (0, String::new());
    while run.view().longest_chain < 3 {
        before = run.view().score;
        let column = run.view().drops % 2 + 1;
        said = press(&mut run, Key::Digit(column as u8)).reaction.said.to_string();
    }
    let links = run.view().longest_chain;
    assert!(said.contains(&format!("in a chain of {links}")), "{said}");
    let (mut counts, mut points) = (Vec::new(), Vec::new());
    for now in (0..3000).step_by(16) {
        for (word, place) in words(&scene(&run, now.into())) {
            counts.extend(word.strip_prefix("Chain ×").map(|count| count.parse::<u8>().unwrap()));
            let paid = word.strip_prefix('+').map(|paid| (paid.parse::<u64>().unwrap(), place.x));
            points.extend(paid.filter(|paid| !points.contains(paid)));
        }
    }
    counts.dedup();
    assert_eq!(counts, Vec::from_iter(2..=links));
    assert_eq!(points.iter().map(|(paid, _)| paid).sum::<u64>(), run.view().score - before);
}

#[test]
fn up_to_seven_columns_are_44_pixels_wide_on_the_smallest_phone() {
    for columns in 2..=7 {
        for rows in 3..=12 {
            let run = start(&[("columns", &columns.to_string()), ("rows", &rows.to_string())]);
            for window in [(320.0, 480.0), (480.0, 320.0), (320.0, 568.0)] {
                let target = scene_in(&run, window, SETTLED).controls[0].rect;
                assert!(target.shorter() >= 44.0, "{columns}x{rows} in {window:?}: {target:?}");
            }
        }
    }
}

#[test]
fn the_table_reads_from_the_top_down_and_names_the_blocks_to_come() {
    let mut run = start(&[("columns", "2"), ("rows", "3")]);
    let block = run.view().hand.to_string();
    press(&mut run, Key::Digit(2));
    let table = run.accessible_board();
    let row = |place: usize| table.rows[place].iter().map(String::from).collect::<Vec<_>>();
    assert_eq!(row(0), ["Row 3", "empty", "empty"]);
    assert_eq!(row(2), ["Row 1", "empty", &block]);
    assert!(table.caption.to_string().ends_with(&format!(
        "{} in hand, {} next.",
        run.view().hand,
        run.view().next
    )));
}

#[test]
fn only_a_full_column_ignores_the_second_tap_of_a_pair() {
    let controls = scene(&with_first_column_full(), SETTLED).controls;
    assert_eq!(
        Vec::from_iter(controls.iter().map(|control| control.once)),
        [true, false, false, false, false]
    );
}

#[test]
fn a_move_offered_from_outside_the_board_meets_the_same_warning() {
    let offer = |run: &mut Run| run.offer("1".parse().unwrap(), 0.0);
    let tap = |run: &mut Run| run.act(Action::Drop(1), Via::Touch, 0.0);
    let warning = tap(&mut with_first_column_full());
    let routes: [fn(&mut Run) -> Outcome; 2] = [offer, tap];
    for confirm in routes {
        let mut run = with_first_column_full();
        assert_eq!(offer(&mut run), warning);
        assert!(warning.refused && !run.is_over());
        assert_eq!(confirm(&mut run).change, Change::Move);
        assert!(run.is_over() && offer(&mut run).refused);
    }
}

#[test]
fn an_open_column_that_is_offered_and_any_move_of_the_coach_are_made_at_once() {
    let mut run = with_first_column_full();
    assert_eq!(run.offer("2".parse().unwrap(), 0.0).change, Change::Move);
    assert_eq!(run.play("1".parse().unwrap(), 0.0).change, Change::Move);
    assert!(run.is_over());
}

#[test]
fn a_run_names_its_next_target_and_an_exercise_never_does() {
    let blocks = [6, 5, 4, 3, 2, 1].map(|rank| Tile::from_rank(rank).unwrap());
    let mut view = start(&[]).view().clone();
    (view.well[0], view.hand, view.drops) = (blocks.to_vec(), blocks[5], 60);
    let history = History::from_view(&view, Seed::ZERO).unwrap();
    let mentions = |mut run: Run| {
        let shows = |run: &Run| words(&scene(run, SETTLED)).iter().any(|(word, _)| *word == "Target");
        let mut found = vec![shows(&run)];
        let said = press(&mut run, Key::Digit(1)).reaction.said;
        assert_eq!(run.view().well[0][0].value(), 128);
        found.extend([said, run.prompt()].map(|said| said.to_string().contains("target is 256")));
        found.push(shows(&run));
        run.undo();
        found.push(shows(&run));
        run.seek(0);
        found.push(shows(&run));
        found
    };
    assert_eq!(mentions(Session::new(history.clone(), "")), [true; 6]);
    assert_eq!(mentions(Session::for_exercise(history)), [false; 6]);
}
