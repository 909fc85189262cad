//! A page's conversation with its coach, on a board of Codebreak that is small enough to solve at once.

use tinygames_app::{
    protocol::{Answer, Note, Question, Report},
    worker::CoachWorker,
};

use tinygames_core::{Codebreak, Game, History, Options, Seed, Yahtzee, codebreak::View};
use tinygames_text::Explained;

use crate::harness::{Browser, Tested, asked, hurried};

type Worker = CoachWorker<Codebreak>;

fn fresh<G: Tested>() -> CoachWorker<G> {
    CoachWorker::new(G::Coach::default(), hurried)
}

fn ask<G: Tested>(worker: &mut CoachWorker<G>, question: Question<G::View>) -> Answer {
    worker.answer(&asked(question))
}

/// A game whose second and third guesses repeat the first, and so learn nothing.
fn wasteful() -> History<Codebreak> {
    let options = Options::<Codebreak>::preset(&[("pegs", "3"), ("colours", "4")]);
    let mut game = History::new(options, Seed::new(7).unwrap());
    (0..3).for_each(|_| drop(game.play_text("111").unwrap()));
    assert_eq!(game.game().score(), 0, "the guess was meant to be wrong");
    game
}

/// Asks for as long as there is work left. Gives the whole report, and each percentage on the way.
fn review(worker: &mut Worker, stored: Option<&str>) -> (Report, Vec<u8>) {
    let question = Question::Review { record: wasteful().record(), stored: stored.map(str::to_owned) };
    let mut progress = Vec::new();
    loop {
        progress.push(match ask(worker, question.clone()) {
            Answer::Working(percent) => percent,
            Answer::Review(report) if report.progress.is_none() => return (*report, progress),
            Answer::Review(report) => {
                assert!(report.stored.is_empty() && report.lessons.is_empty());
                report.progress.unwrap()
            }
            other => panic!("{other:?}"),
        });
    }
}

/// Asks how good a move is after so many of [`wasteful`].
fn judge(position: usize, mv: &str) -> Question<View> {
    let mut game = wasteful();
    game.seek(position);
    Question::Judge { view: game.view(), mv: mv.to_owned(), mistake: Some("111".to_owned()) }
}

fn note(answer: Answer) -> Note {
    let Answer::Note(note) = answer else { panic!("{answer:?}") };
    note
}

#[test]
fn a_hint_is_explained_and_ranked_and_a_move_is_only_named() {
    let (mut worker, view) = (fresh::<Codebreak>(), wasteful().view());
    let Answer::Hint(hint) = ask(&mut worker, Question::Hint { view: view.clone() }) else { panic!() };
    let best = &hint.moves[0];
    wasteful().play_text(&best.mv).unwrap();
    assert!(!hint.reason.is_empty() && (2..=6).contains(&hint.moves.len()));
    assert_eq!(best.margin.to_string(), "best");
    assert!(hint.moves[1..].iter().all(|other| other.margin != best.margin));
    assert_eq!(ask(&mut worker, Question::Move { view, millis: 1 }), Answer::Move(best.mv.clone()));
}

#[test]
fn a_long_solve_reports_its_progress_slice_by_slice() {
    let view = History::<Yahtzee>::new(Options::default(), Seed::new(7).unwrap()).view();
    let mut worker = fresh::<Yahtzee>();
    let mut reached = 0;
    while reached < 2 {
        let answer = ask(&mut worker, Question::Hint { view: view.clone() });
        let Answer::Working(percent) = answer else { panic!("{answer:?}") };
        assert!((reached..50).contains(&percent));
        reached = percent;
    }
}

#[test]
fn a_review_comes_in_slices_and_a_stored_one_at_once() {
    let (made, progress) = review(&mut fresh(), None);
    assert!(progress.ends_with(&[33, 66]), "{progress:?}");
    assert!(made.accuracy.unwrap() < 50.0 && made.lessons.len() == 1);
    assert_eq!((made.grades.iter().sum::<usize>(), made.rows.len(), made.line.len()), (3, 3, 4));

    assert_eq!(review(&mut fresh(), Some(&made.stored)), (made.clone(), Vec::new()));
    assert_eq!(review(&mut fresh(), Some("damaged")).0, made);
}

#[test]
fn a_note_names_the_best_move_and_a_second_try_of_it_is_best() {
    let mut worker = fresh();
    review(&mut worker, None);
    let Note { said, best, played, why, theme, .. } =
        note(ask(&mut worker, Question::Note { record: wasteful().record(), position: 1 }));
    assert!(played == "111" && said.to_string().starts_with("Move 2. "));
    assert!(!why.is_empty() && theme.is_some());

    let passed = note(ask(&mut worker, judge(1, &best)));
    assert!(passed.passes() && passed.said.to_string().ends_with(": the best move."));
    assert_eq!((passed.why, passed.theme), (why, theme));
    assert_eq!(
        note(ask(&mut worker, Question::Note { record: wasteful().record(), position: 4 })),
        Note::default()
    );
}

#[test]
fn a_bad_question_gets_its_cause_and_a_bad_record_leaves_no_old_review_to_answer_from() {
    let mut worker = fresh();
    review(&mut worker, None);
    let over = Browser::new().finished::<Codebreak>(&Codebreak::short()).history().view();
    for (question, cause) in [
        (Question::Hint { view: over.clone() }, "The game is over"),
        (judge(0, "up"), "is not a move"),
        (judge(0, "1111"), "cannot judge"),
        (Question::Solve { view: over.clone(), mistake: None }, "The game is over"),
        (Question::Stage { chapter: "rules".to_owned(), place: Some(99) }, "no chapter"),
        (Question::Review { record: "tg1.codebreak".to_owned(), stored: None }, "cut short"),
        (Question::Note { record: "tg1.codebreak".to_owned(), position: 0 }, "cut short"),
    ] {
        let answer = ask(&mut worker, question);
        assert!(matches!(&answer, Answer::Failed(said) if said.to_string().contains(cause)), "{answer:?}");
    }
}

#[test]
fn a_report_arrives_as_it_was_sent() {
    let answer = Answer::Review(Box::new(review(&mut fresh(), None).0));
    assert_eq!(postcard::from_bytes::<Answer>(&postcard::to_allocvec(&answer).unwrap()), Ok(answer));
}

#[test]
fn a_poor_try_is_not_told_the_answer_until_it_is_asked_for() {
    let (mut worker, view) = (fresh::<Codebreak>(), wasteful().view());
    let solved =
        note(ask(&mut worker, Question::Solve { view: view.clone(), mistake: Some("111".to_owned()) }));
    assert!(solved.said.to_string().contains(&solved.best) && solved.theme.is_some());
    let fresh = note(ask(&mut worker, Question::Solve { view, mistake: None }));
    assert!(fresh.best == solved.best && !fresh.why.is_empty() && fresh.theme.is_none());

    let failed = note(ask(&mut worker, judge(3, "111")));
    assert!(!failed.passes() && failed.said.to_string().contains(": Blunder, cost "));
    assert!(
        failed.best.is_empty() && failed.why.is_empty() && !failed.said.to_string().contains(&solved.best)
    );
}

#[test]
fn a_good_try_is_explained_by_itself_and_an_answer_is_named_once() {
    let (mut worker, mut good) = (fresh::<Codebreak>(), 0);
    for mv in ["123", "122", "234", "223", "124"] {
        let tried = note(ask(&mut worker, judge(1, mv)));
        if tried.passes() && tried.best != mv {
            good += 1;
            let why = tried.why.to_string();
            assert!(why.contains(mv) && !why.contains(&tried.best), "{why}");
        }
    }
    assert!(good > 0);
    let solved = note(ask(&mut worker, Question::Solve { view: wasteful().view(), mistake: None }));
    assert_eq!(solved.said.then(solved.why).to_string().matches(&solved.best).count(), 1);
}

#[test]
fn keeping_either_of_two_equal_dice_is_explained_alike() {
    let rolled = |seed| {
        let mut game = History::<Yahtzee>::new(Options::default(), Seed::new(seed).unwrap());
        game.play_text("roll").unwrap();
        game
    };
    let (mut worker, mut twins) = (fresh::<Yahtzee>(), 0);
    while let Answer::Working(_) = ask(&mut worker, Question::Solve { view: rolled(0).view(), mistake: None })
    {
    }
    for game in (0..20).map(rolled) {
        let view = game.view();
        let solved = note(ask(&mut worker, Question::Solve { view: view.clone(), mistake: None }));
        let best = solved.best.parse().unwrap();
        let is_twin = |&mv: &_| mv != best && Yahtzee::label(&view, mv) == Yahtzee::label(&view, best);
        for mv in game.game().legal_moves().into_iter().filter(is_twin) {
            twins += 1;
            let tried = Question::Judge { view: view.clone(), mv: mv.to_string(), mistake: None };
            assert_eq!(note(ask(&mut worker, tried)).why.to_string(), solved.why.to_string());
        }
    }
    assert!(twins > 0);
}
