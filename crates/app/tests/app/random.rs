//! Commands in any order, from a seed, with what must hold after each.

use std::collections::BTreeMap;

use tinygames_app::{
    page::{
        BoardInput, Command, Dialog, DialogKind, Editing, Form, News, Phase, Play, Solving, Speed, Viewer,
        layout,
    },
    protocol::Question,
    settings::Switch,
};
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
const CHANGES: [(Doing, &[Doing]); 13] = [
    (Entering, &[Plain, Entering]),
    (Plain, &[Offering, Thinking, Grading, Result, Watching, Replaying, Reviewing, Practising]),
    (Grading, &[Plain, Graded]),
    (Graded, &[Grading]),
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
    Hear(News),
    Key(&'static str),
    Move,
    Finish,
    Answer(usize),
    Wait(u64),
    Back,
    Reload,
}

/// Any command at all, whether or not the page offers it now.
fn stray<G: Tested>(tab: &Tab<G>, dice: &Dice) -> Option<Step> {
    let place = dice.below(tab.history().line().len() + 2);
    let plays =
        [Play::Undo, Play::Redo, Play::Hint, Play::Watch, Play::Ranked(place), Play::Open("#replay".into())];
    let views = [
        Viewer::Seek(place),
        Viewer::Scrub(dice.below(1200)),
        Viewer::Lesson(dice.below(4)),
        Viewer::Toggle,
        Viewer::CancelReview,
        Viewer::Close,
    ];
    let others = [
        Command::Review,
        Command::Stop,
        Command::Solving(dice.pick([Solving::Answer, Solving::Before, Solving::After, Solving::Next])?),
        Command::Speed(dice.pick(Speed::ALL)?),
        Command::Board(BoardInput::Swipe(dice.pick([Side::Left, Side::Down])?, Via::Touch)),
    ];
    let commands = plays.map(Command::Play).into_iter().chain(views.map(Command::Viewer)).chain(others);
    let news = [News::CoachFailed, News::StorageChanged, News::Settled];
    dice.pick(commands.map(Step::Send).chain(news.map(Step::Hear)))
}

/// A step toward a rare case, which chance alone would seldom take.
fn nudge<G: Tested>(tab: &Tab<G>, dice: &Dice) -> Option<Step> {
    let command = match tab.doing() {
        _ if tab.app.mode().is_running() => return Some(Step::Wait(1500)),
        _ if !tab.questions.is_empty() => return Some(Step::Answer(100)),
        Retrying if dice.below(4) == 0 => Command::Viewer(Viewer::Close),
        Entering if dice.below(3) == 0 => Command::Play(Play::Restart),
        Retrying | Practising | Graded if tab.app.mode().is_live() => return Some(Step::Move),
        Plain | Result => dice.pick([
            Command::Review,
            Command::Play(Play::Open("#replay".into())),
            Command::Practise(dice.pick([Puzzles::Practice, Puzzles::Daily])?),
            Command::Form(Form::Toggle(Switch::Grading)),
        ])?,
        Hinted => Command::Play(Play::Watch),
        Replaying => dice.pick([Command::Viewer(Viewer::Toggle), Command::Show(DialogKind::Editor)])?,
        Reviewing if dice.below(5) == 0 => return Some(Step::Hear(News::CoachFailed)),
        Reviewing => Command::Viewer(Viewer::Lesson(0)),
        _ => return None,
    };
    Some(Step::Send(command))
}

fn choose<G: Tested>(tab: &mut Tab<G>, dice: &Dice) -> Option<Step> {
    if tab.app.dialog().is_none() && dice.below(5) == 0 {
        return nudge(tab, dice);
    }
    if tab.app.dialog() == Some(&Dialog::Editor) && dice.below(3) == 0 {
        return Some(Step::Send(Command::Editing(Editing::Follow)));
    }
    let can_move = tab.app.mode().is_live() && tab.app.dialog().is_none() && !tab.app.session().is_over();
    let (pressed, via) = (dice.pick(tab.board()), dice.pick([Via::Touch, Via::Mouse, Via::Keyboard])?);
    Some(match dice.below(100) {
        0..30 if !tab.questions.is_empty() => Step::Answer(dice.pick([1, 100])?),
        0..40 if tab.app.dialog().is_some() => Step::Back,
        0..2 if can_move && tab.doing() == Plain && !tab.app.own_game().details.followed => Step::Finish,
        0..12 if can_move => Step::Move,
        0..55 => {
            // Other options would make games that take long to review, and seats have a test of their own.
            let is_short = |command: &Command| {
                !matches!(
                    command,
                    Command::Form(Form::Option(..))
                        | Command::Play(Play::Preset(_))
                        | Command::Show(DialogKind::Together)
                ) && !matches!(command, Command::Play(Play::Open(address)) if !address.contains("resume"))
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
        _ => Step::Reload,
    })
}

fn take<G: Tested>(tab: &mut Tab<G>, step: &Step) {
    match *step {
        Step::Hear(ref news) => tab.hear(news.clone()),
        Step::Send(ref command) => tab.send(command.clone()),
        Step::Key(key) => tab.key(key),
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
    }
}

/// Whether the player has asked in so many words for another game.
fn starts_a_game(step: &Step) -> bool {
    matches!(
        step,
        Step::Send(
            Command::Viewer(Viewer::TakeOver)
                | Command::Form(Form::Start)
                | Command::Play(Play::Restart)
                | Command::Follow
                | Command::Editing(Editing::PlayOn | Editing::Follow)
        )
    )
}

fn check_page<G: Tested>(tab: &mut Tab<G>) {
    for panel in tab.panels() {
        let all = elements(&panel.html);
        assert_eq!(all[0].get("id"), Some(panel.id));
        let mut places: Vec<usize> =
            all.iter().filter_map(|element| element.get("data-do")?.parse().ok()).collect();
        places.sort_unstable();
        assert_eq!(places, Vec::from_iter(0..panel.commands.len()), "{}", panel.html);
    }
    assert_ne!(layout(&tab.app), "loading");
    assert!(!tab.app.scene(0.0, false).shapes.is_empty());
    let is_over = tab.app.own_game().over;
    match tab.doing() {
        Result => assert!(is_over),
        Plain | Offering | Thinking | Hinted | Entering | Waiting | Grading | Graded | Watching => {
            assert!(!is_over)
        }
        Replaying | Reviewing | Retrying | Practising => {}
    }
}

fn case(before: Doing, step: &Step, after: Doing, has_moved: bool, was_judged: bool) -> Option<&'static str> {
    Some(
        CASES[match (before, step, after) {
            (Retrying, Step::Answer(_), Retrying) if was_judged => 0,
            (Practising, Step::Answer(_), Practising) if was_judged => 7,
            (Replaying | Reviewing, Step::Send(Command::Viewer(Viewer::TakeOver)), Plain) => 1,
            (Replaying | Reviewing, Step::Wait(_), _) if has_moved => 2,
            (Plain | Replaying, Step::Answer(_), _) => 3,
            (Reviewing | Retrying, Step::Hear(News::CoachFailed), _) => 4,
            (Reviewing, Step::Reload, Reviewing) => 5,
            (Replaying | Reviewing | Retrying, Step::Send(Command::Play(Play::Undo | Play::Redo)), _) => 6,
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
        tab.send(Command::Play(Play::Open(format!("#review={record}"))));
        tab.press("Start");
    }
    tab.is_coach_slow = true;
    for number in 0..STEPS {
        let Some(step) = choose(&mut tab, &dice) else { continue };
        let (before, moves) = (tab.doing(), tab.moves());
        let was_judged = matches!(
            tab.app.mode().exercise().map(|exercise| exercise.phase()),
            Some(Phase::Waiting(_, Question::Judge { .. }, _))
        );
        let only_looks = !tab.app.mode().is_own_game() && !starts_a_game(&step)
            || matches!(step, Step::Send(Command::Review | Command::Practise(_)));
        // A game with no move is not stored, so a reload gives it another id.
        let state = |tab: &Tab<G>| {
            let own = tab.app.own_game();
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
