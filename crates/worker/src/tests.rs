//! A page's conversation with its tutor, on a board of Codebreak that is small enough to solve at once.

use std::cell::Cell;

use tinygames_coach::Coached;
use tinygames_core::{Codebreak, Game, History, Options, Seed};

use crate::{Ask, Reply, Request, Tutor, html::escape, tutor::SLICE};

type View = <Codebreak as Game>::View;
type Teacher = Tutor<<Codebreak as Coached>::Coach>;

/// A slice of time passes at every look, so each request gets the least work that it can.
fn hurried() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + SLICE)
}

/// A game whose second and third guesses repeat the first, and so learn nothing.
fn wasteful() -> History<Codebreak> {
    let options = Options::<Codebreak>::preset(&[("pegs", "3"), ("colours", "4")]);
    let mut game = History::new(options, Seed::new(7).unwrap());
    (0..3).for_each(|_| drop(game.play_text("111").unwrap()));
    assert_eq!(game.game().score(), 0, "the guess was meant to be wrong");
    game
}

fn request(ask: Ask, number: u32, text: &str) -> Request<View> {
    Request { id: 41, ask, view: None, text: Some(text.to_owned()), number, remembered: None }
}

/// Asks, and then asks `again` for as long as there is work left. Gives the answer and each share of progress.
fn see_through(tutor: &mut Teacher, first: Request<View>, again: &Request<View>) -> (Reply, Vec<f32>) {
    let (mut reply, mut shares) = (tutor.answer(first), Vec::new());
    while let Some(share) = reply.progress {
        assert!((0.0..1.0).contains(&share) && reply.remember.is_none() && reply.accuracy.is_none());
        shares.push(share);
        reply = tutor.answer(again.clone());
    }
    assert_eq!((reply.id, &reply.error), (41, &None));
    (reply, shares)
}

fn review(tutor: &mut Teacher, remembered: Option<&str>) -> (Reply, Vec<f32>) {
    let first = request(Ask::Review, 0, &wasteful().record());
    see_through(
        tutor,
        Request { remembered: remembered.map(str::to_owned), ..first },
        &request(Ask::More, 0, ""),
    )
}

#[test]
fn a_hint_is_explained_and_ranked_and_a_move_is_only_named() {
    let mut tutor = Teacher::new(hurried);
    let [hint, bare] = [Ask::Hint, Ask::Move].map(|ask| {
        let asked = Request { view: Some(wasteful().view()), ..request(ask, 1, "") };
        see_through(&mut tutor, asked.clone(), &asked).0
    });
    let best = hint.best.unwrap();
    wasteful().play_text(&best).unwrap();
    assert!(hint.html.unwrap().starts_with(&format!("<li><button data-do=\"play:{best}\"")));
    assert!(hint.said.is_some());
    assert_eq!(bare, Reply { id: 41, best: Some(best), ..Reply::default() });
}

#[test]
fn a_review_comes_in_slices_and_a_remembered_one_at_once() {
    let (made, shares) = review(&mut Teacher::new(hurried), None);
    assert!(shares.ends_with(&[1.0 / 3.0, 2.0 / 3.0]), "{shares:?}");
    assert!(made.accuracy.unwrap() < 50.0 && made.html.as_ref().unwrap().contains("data-do=\"try:1\""));

    assert_eq!(review(&mut Teacher::new(hurried), made.remember.as_deref()), (made.clone(), Vec::new()));
    assert_eq!(review(&mut Teacher::new(hurried), Some("damaged")).0, made);
}

#[test]
fn a_note_names_the_best_move_and_a_second_try_of_it_is_best() {
    let mut tutor = Teacher::new(hurried);
    review(&mut tutor, None);
    let note = tutor.answer(request(Ask::Note, 1, ""));
    assert_eq!(note.played.as_deref(), Some("111"));
    assert!(note.said.unwrap().starts_with("Move 2. "));

    let said = |tutor: &mut Teacher, mv: &str| tutor.answer(request(Ask::Try, 1, mv)).said.unwrap();
    assert!(said(&mut tutor, &note.best.unwrap()).ends_with(": the best move."));
    assert!(said(&mut tutor, "111").contains(": Blunder, cost "));
    assert_eq!(tutor.answer(request(Ask::Note, 4, "")).said, None);
}

#[test]
fn a_bad_request_gets_its_cause_and_a_bad_record_leaves_no_old_review_to_answer_from() {
    let mut tutor = Teacher::new(hurried);
    review(&mut tutor, None);
    for (ask, text, cause) in [
        (Ask::Hint, "", "no view"),
        (Ask::Try, "up", "is not a move"),
        (Ask::Try, "1111", "pegs"),
        (Ask::Review, "tg1.codebreak", "cut short"),
        (Ask::Note, "", "no review has been started"),
    ] {
        let Reply { id, error, .. } = tutor.answer(request(ask, 0, text));
        assert!(id == 41 && error.as_ref().is_some_and(|error| error.contains(cause)), "{error:?}");
    }
}

#[test]
fn text_stays_text_in_an_element_and_an_attribute() {
    assert_eq!(escape("<b a=\"&lt;\">"), "&lt;b a=&quot;&amp;lt;&quot;&gt;");
}
