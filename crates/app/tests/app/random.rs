//! Commands in any order, from a seed, with what must hold after each.

use std::collections::BTreeMap;

use tinygames_app::{
    features::{self, chapter, new_game::Way},
    kit::{
        BoardInput, Event, Help, NewGame, Route, Speed, exercise, exercise::Phase, playback, settings::Switch,
    },
    page::Command,
};
use tinygames_coach::{Coach, course};
use tinygames_saves::Puzzles;
use tinygames_ui::{Via, input::Side};

use crate::harness::{
    Browser, Dice,
    Doing::{self, *},
    Shown, Tab, Tested, elements,
};

for_every_game!(no_replay_review_lesson_or_puzzle_alters_the_players_game);

/// The runs go on past the least number until every rare case is reached.
const LEAST_RUNS: u64 = 8;
const MOST_RUNS: u64 = 40;
const STEPS: usize = 300;

/// The changes of mode that the runs must reach, which take in every mode.
const CHANGES: [(Doing, &[Doing]); 12] = [
    (Entering, &[Thinking, Entering]),
    (Plain, &[Offering, Thinking, Graded, Result, Watching, Replaying, Reviewing, Practising]),
    (Graded, &[Plain]),
    (Practising, &[Plain]),
    (Offering, &[Plain, Thinking]),
    (Thinking, &[Plain, Hinted]),
    (Hinted, &[Plain, Watching]),
    (Result, &[Plain, Reviewing]),
    (Watching, &[Plain]),
    (Replaying, &[Plain, Reviewing]),
    (Reviewing, &[Plain, Result, Replaying, Retrying]),
    (Retrying, &[Plain, Reviewing]),
];
const CASES: [&str; 8] = [
    "a try at a lesson was graded",
    "a replay was taken over",
    "a replay played by itself",
    "an answer came after its mode had gone",
    "the coach failed in a review",
    "a review was reloaded",
    "a command for the player's game came in a replay",
    "a try at a puzzle was graded",
];

#[derive(Debug)]
enum Step {
    Send(Command),
    Event(Event),
    Key(&'static str),
    Toggle(Switch),
    Move,
    Finish,
    Answer(usize),
    Wait(u64),
    Back,
    Reload,
    Refresh,
}

/// Any command at all, whether or not the page offers it now.
fn stray<G: Tested>(tab: &Tab<G>, dice: &Dice) -> Option<Step> {
    let place = dice.below(tab.history().line().len() + 2);
    let mv = dice.pick(tab.history().game().legal_moves()).map(|mv| mv.to_string()).unwrap_or_default();
    let speed = dice.pick(Speed::ALL)?;
    let steering =
        [playback::Msg::Seek(place), playback::Msg::Toggle, playback::Msg::Stop, playback::Msg::Speed(speed)];
    let routes = [Help::Undo, Help::Hint, Help::Watch].map(Route::Ask).into_iter().chain([
        Route::Play(NewGame::Address("#replay".into())),
        Route::Lesson(dice.below(4)),
        Route::Back,
        Route::OwnReview,
    ]);
    let others = [
        features::play::Msg::Redo.into(),
        features::hint::PlayMove(mv).into(),
        features::review::Msg::Cancel.into(),
        dice.pick([features::watch::Msg::Stop, features::watch::Msg::Speed(speed)])?.into(),
        dice.pick([exercise::Msg::Answer, exercise::Msg::Before, exercise::Msg::After, exercise::Msg::Next])?
            .into(),
        dice.pick([chapter::Msg::Hint, chapter::Msg::TakeBack, chapter::Msg::Again, chapter::Msg::Next])?
            .into(),
        BoardInput::Swipe(dice.pick([Side::Left, Side::Down])?, Via::Touch).into(),
    ];
    let commands = routes.map(Command::from).chain(steering.map(|msg| tab.steering(msg))).chain(others);
    let events = [Event::CoachFailed, Event::StorageChanged, Event::Settled];
    dice.pick(commands.map(Step::Send).chain(events.map(Step::Event)))
}

/// A step toward a rare case, which chance alone would seldom take.
fn nudge<G: Tested>(tab: &Tab<G>, dice: &Dice) -> Option<Step> {
    let route = match tab.doing() {
        _ if tab.is_running() => return Some(Step::Wait(1500)),
        _ if !tab.questions.is_empty() => return Some(Step::Answer(100)),
        Retrying if dice.below(4) == 0 => return Some(Step::Event(Event::Navigated(String::new()))),
        Entering if dice.below(3) == 0 => Route::Play(NewGame::Restart),
        Retrying | Practising | Learning | Graded if tab.is_live() => return Some(Step::Move),
        Plain | Result if dice.below(4) == 0 => return Some(Step::Toggle(Switch::Grading)),
        Plain | Result => dice.pick([
            Route::OwnReview,
            Route::Play(NewGame::Address("#replay".into())),
            Route::Puzzles(dice.pick([Puzzles::Practice, Puzzles::Daily(None)])?, None),
            Route::Chapter("rules".to_owned(), dice.pick([None, Some(0)])?),
        ])?,
        Hinted => Route::Ask(Help::Watch),
        Replaying => {
            return Some(Step::Send(tab.steering(dice.pick([playback::Msg::Toggle, playback::Msg::Edit])?)));
        }
        Reviewing if dice.below(5) == 0 => return Some(Step::Event(Event::CoachFailed)),
        Reviewing => Route::Lesson(0),
        _ => return None,
    };
    Some(Step::Send(route.into()))
}

fn choose<G: Tested>(tab: &mut Tab<G>, dice: &Dice) -> Option<Step> {
    if tab.dialog().is_none() && dice.below(5) == 0 {
        return nudge(tab, dice);
    }
    if tab.dialog().as_deref() == Some("editor") && dice.below(3) == 0 {
        return Some(Step::Send(features::editor::Msg::Follow.into()));
    }
    let can_move = tab.is_live() && tab.dialog().is_none() && !tab.session().is_over();
    let (pressed, via) = (dice.pick(tab.board()), dice.pick([Via::Touch, Via::Mouse, Via::Keyboard])?);
    Some(match dice.below(100) {
        0..30 if !tab.questions.is_empty() => Step::Answer(dice.pick([1, 100])?),
        0..40 if tab.dialog().is_some() => Step::Back,
        0..2 if can_move && tab.doing() == Plain && !tab.own_game().details.origin.is_followed() => {
            Step::Finish
        }
        0..12 if can_move => Step::Move,
        0..55 => {
            // Other options would make games that take long to review, and seats have a test of their own.
            let is_short = |command: &Command| match command {
                Command::Go(Route::Play(NewGame::Address(address))) => address.contains("resume"),
                Command::Go(Route::YourGames(_))
                | Command::NewGame(features::new_game::Msg::Start(Way::Preset(_) | Way::Duel(_))) => false,
                command => !matches!(command, Command::NewGame(features::new_game::Msg::Options(_))),
            };
            Step::Send(dice.pick(tab.controls().into_iter().map(|(_, command)| command).filter(is_short))?)
        }
        55..78 => stray(tab, dice)?,
        78..84 => {
            Step::Key(dice.pick(["z", "y", "r", "?", " ", "Enter", "Escape", "ArrowRight", "2", "l"])?)
        }
        84..90 => {
            Step::Send(Command::Board(dice.pick([BoardInput::Press, BoardInput::Point])?(pressed?.0, via)))
        }
        90..95 => Step::Wait(dice.pick([20, 700, 3500])?),
        95..98 => Step::Back,
        98 => Step::Refresh,
        _ => Step::Reload,
    })
}

fn take<G: Tested>(tab: &mut Tab<G>, step: &Step) {
    match *step {
        Step::Event(ref event) => tab.on_event(event.clone()),
        Step::Send(ref command) => tab.send(command.clone()),
        Step::Key(key) => tab.key(key),
        Step::Toggle(switch) => tab.toggle(switch),
        Step::Move => tab.play(1),
        Step::Finish => tab.finish(),
        Step::Answer(most) => {
            for _ in 0..most {
                if !tab.questions.is_empty() {
                    tab.answer();
                }
            }
        }
        Step::Wait(millis) => tab.wait(millis),
        Step::Back => drop(tab.back()),
        Step::Reload => tab.reload(),
        Step::Refresh => tab.refresh(),
    }
}

fn takes_over(command: &Command) -> bool {
    use playback::Msg::TakeOver;
    matches!(
        command,
        Command::Replay(features::replay::Msg::Playback(TakeOver))
            | Command::Review(features::review::Msg::Playback(TakeOver))
    )
}

/// Whether the player has asked in so many words for another game.
fn starts_a_game(step: &Step) -> bool {
    use features::editor::Msg::{Ask, Follow, PlayOn};
    let Step::Send(command) = step else { return false };
    takes_over(command)
        || matches!(
            command,
            Command::NewGame(features::new_game::Msg::Start(Way::Alone | Way::Followed))
                | Command::Go(Route::Play(NewGame::Restart))
                | Command::Editor(Ask | PlayOn | Follow)
        )
}

fn check_page<G: Tested>(tab: &mut Tab<G>) {
    let view = tab.view();
    let mut places: Vec<usize> = Vec::new();
    for panel in &view.panels {
        let all = elements(&panel.html);
        assert_eq!(all[0].get("id"), Some(panel.id.as_str()));
        places.extend(all.iter().filter_map(|element| element.get("data-do")?.parse::<usize>().ok()));
    }
    places.sort_unstable();
    assert!(places.is_sorted_by(|one, next| one < next), "each control has a handler of its own");
    assert!(places.iter().all(|place| view.command(&place.to_string(), String::new()).is_some()));
    assert_ne!(view.layout, "");
    assert!(!tab.app.scene(0.0).shapes.is_empty());
    let is_over = tab.own_game().over;
    match tab.doing() {
        Result => assert!(is_over),
        Plain | Offering | Thinking | Hinted | Entering | Waiting | Graded | Watching => {
            assert!(!is_over)
        }
        Replaying | Reviewing | Retrying | Practising | Learning => {}
    }
}

fn case(before: Doing, step: &Step, after: Doing, has_moved: bool, was_judged: bool) -> Option<&'static str> {
    Some(
        CASES[match (before, step, after) {
            (Retrying, Step::Answer(_), Retrying) if was_judged => 0,
            (Practising, Step::Answer(_), Practising) if was_judged => 7,
            (Replaying | Reviewing, Step::Send(command), Plain) if takes_over(command) => 1,
            (Replaying | Reviewing, Step::Wait(_), _) if has_moved => 2,
            (Plain | Replaying, Step::Answer(_), _) => 3,
            (Reviewing | Retrying, Step::Event(Event::CoachFailed), _) => 4,
            (Reviewing, Step::Reload, Reviewing) => 5,
            (
                Replaying | Reviewing | Retrying,
                Step::Send(Command::Go(Route::Ask(Help::Undo)) | Command::Play(_)),
                _,
            ) => 6,
            _ => return None,
        }],
    )
}

fn run<G: Tested>(seed: u64, reached: &mut BTreeMap<String, usize>) {
    let dice = Dice::new(seed);
    let mut tab = Browser::new().played::<G>(3);
    // A few random moves seldom hold a mistake, so some runs begin at a lesson from a whole game.
    if seed.is_multiple_of(2) {
        let record = Browser::new().finished::<G>(&G::short()).history().record();
        tab.send(NewGame::Address(format!("#review={record}")));
        tab.press("Start");
    }
    tab.is_coach_slow = true;
    for number in 0..STEPS {
        let Some(step) = choose(&mut tab, &dice) else { continue };
        let (before, moves) = (tab.doing(), tab.moves());
        let was_judged = matches!(tab.exercise().map(|exercise| exercise.phase()), Some(Phase::Judging(_)));
        let only_looks = !tab.shows_own_game() && !starts_a_game(&step)
            || matches!(
                step,
                Step::Send(Command::Go(Route::OwnReview | Route::Puzzles(..) | Route::Chapter(..)))
            );
        // A game with no move is not stored, so a reload gives it another id.
        let state = |tab: &Tab<G>| {
            let own = tab.own_game();
            (own.record, own.place, own.details.assisted, own.details.draft, tab.browser.games())
        };
        let kept = only_looks.then(|| state(&tab));
        // The test runner shows this only on a failure.
        println!("seed {seed}, step {number}: {step:?} in {before:?}");
        take(&mut tab, &step);
        check_page(&mut tab);
        if let Some(kept) = kept {
            assert_eq!(state(&tab), kept);
        }
        let after = tab.doing();
        let case = case(before, &step, after, tab.moves() != moves, was_judged).map(str::to_owned);
        for name in case.into_iter().chain([format!("{before:?} to {after:?}")]) {
            *reached.entry(name).or_default() += 1;
        }
    }
}

fn no_replay_review_lesson_or_puzzle_alters_the_players_game<G: Tested>() {
    let changes =
        CHANGES.iter().flat_map(|(from, all)| all.iter().map(move |to| format!("{from:?} to {to:?}")));
    let mut missed: Vec<_> = changes.chain(CASES.map(str::to_owned)).collect();
    missed.extend(course::outline(G::Coach::COURSE).first().map(|_| "Learning to Plain".to_owned()));
    let mut reached = BTreeMap::new();
    for seed in 1..=MOST_RUNS {
        run::<G>(seed, &mut reached);
        missed.retain(|name| !reached.contains_key(name));
        if seed >= LEAST_RUNS && missed.is_empty() {
            return;
        }
    }
    panic!("missed {missed:?}, and reached {reached:?}");
}
