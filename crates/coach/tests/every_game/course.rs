//! Every chapter of every course: its shape, its words, its picture and its stages.

use std::collections::BTreeSet;

use serde_json::Value;
use tinygames_coach::{
    Coach, Coached, Draws,
    course::{self, Referee, Stage, Verdict},
    each_coached_game,
};
use tinygames_core::{Chance, Game, History, Yahtzee};
use tinygames_text::Explained;

use crate::players::seed;

/// Runs a check on each game that has a course.
macro_rules! each_course {
    ($check:ident) => {
        let checked = each_coached_game!(G => (!course::chapters::<<G as Coached>::Coach>().is_empty()).then($check::<G>));
        assert!(checked.iter().flatten().count() >= 4);
    };
}

fn has_its_shape<G: Explained>() {
    let chapters = course::chapters::<G::Coach>();
    assert!(chapters.len() >= 5);
    assert_eq!(Vec::from_iter(chapters[1..].iter().map(|chapter| &chapter.id)), G::Coach::IDEAS);
    assert!(chapters.is_sorted_by(|a, b| G::Coach::SCALE.gain(a.mean, b.mean) > 0.0));
    let taught =
        Vec::from_iter(chapters.iter().flat_map(|chapter| chapter.covers.iter().chain([&chapter.id])));
    assert!(G::Coach::THEMES.iter().all(|theme| taught.iter().any(|own| own == theme)));
    let mut said = BTreeSet::new();
    for chapter in &chapters {
        assert!(chapter.stages.len() >= 4, "{}", chapter.id);
        assert!(chapter.puzzles.iter().all(|theme| G::Coach::PUZZLES.themes.contains(&theme.as_str())));
        let words = G::chapter(&chapter.id);
        let sentences = words.idea.clone().then(words.example.clone()).to_string().split(". ").count();
        assert!((2..=3).contains(&sentences), "{}", chapter.id);
        // A chapter that a message lacks would have the words of its default.
        assert!(
            [words.title, words.idea, words.example].into_iter().all(|words| said.insert(words.to_string()))
        );
    }
}

#[test]
fn a_course_has_a_chapter_for_each_rung_with_words_of_its_own() {
    each_course!(has_its_shape);
}

/// A position's rows, as a guide draws them. A game that this does not know has no picture to check.
fn picture(view: &Value, height: usize) -> Option<Vec<String>> {
    let list = |value: &Value| value.as_array().unwrap().clone();
    let piece = |value: &Value| {
        value.as_u64().filter(|&number| number > 0).map_or(".".to_owned(), |number| number.to_string())
    };
    let row = |pieces: Vec<Value>| Vec::from_iter(pieces.iter().map(piece)).join(" ");
    let guess = |guess: &Value| {
        let colours = ["Red", "Yellow", "Green", "Blue", "Purple", "Orange"];
        let pegs = guess["code"].as_str().unwrap().bytes().map(|digit| colours[usize::from(digit - b'1')]);
        let dots = |count: &str, name| vec![name; guess[count].as_u64().unwrap() as usize];
        [pegs.collect(), dots("black", "filled"), dots("white", "hollow")].concat().join(" ")
    };
    Some(match view["game"].as_str()? {
        "2048" => list(&view["board"]).iter().map(list).map(row).collect(),
        "chute" => (0..height)
            .rev()
            .map(|level| row(list(&view["well"]).iter().map(|column| column[level].clone()).collect()))
            .collect(),
        "yahtzee" => vec![row(list(&view["dice"]))],
        "codebreak" => list(&view["guesses"]).iter().map(guess).collect(),
        _ => return None,
    })
}

fn shows_its_examples<G: Explained>() {
    for (place, chapter) in course::chapters::<G::Coach>().into_iter().enumerate() {
        let mut history = chapter.example.history().unwrap();
        assert!(!history.moves().is_empty() && chapter.diagram.is_empty() == (place == 0));
        let mut views = (0..=history.moves().len()).map(|played| {
            history.seek(played);
            serde_json::to_value(history.view()).unwrap()
        });
        for board in &chapter.diagram {
            let rows = Vec::from_iter(board.iter().map(|row| row.replace('*', "")));
            assert!(
                views.any(|view| picture(&view, rows.len()).is_none_or(|own| own == rows)),
                "{}: {rows:?}",
                chapter.id
            );
        }
    }
}

#[test]
fn a_guides_picture_is_of_its_chapters_example() {
    each_course!(shows_its_examples);
}

#[test]
fn an_example_of_yahtzee_makes_no_poor_move() {
    let mut coach = <Yahtzee as Coached>::Coach::default();
    for chapter in course::chapters::<<Yahtzee as Coached>::Coach>() {
        let mut history = chapter.example.history().unwrap();
        while let Some(&mv) = history.moves().last() {
            history.undo();
            assert!(
                !coach.appraise(&history.view(), mv).unwrap().merit.grade.is_poor(),
                "{}: {mv}",
                chapter.id
            );
        }
    }
}

/// Follows the hints to the goal. `lucky` has a random chance follow each move, in place of the referee's.
fn solve<C: Coach>(
    coach: &mut C,
    stage: &Stage<C::Game>,
    mut lucky: Option<&mut Draws>,
) -> Vec<History<C::Game>> {
    let mut line = vec![stage.history().unwrap()];
    let mut referee = Referee::new(coach, stage);
    loop {
        let history = line.last().unwrap();
        let mv = referee.hint(history).unwrap();
        let mut ruling = referee.rule(history, mv).unwrap();
        assert!(!ruling.verdict.is_wrong() && stage.goal.moves.is_none_or(|most| line.len() <= most));
        if ruling.verdict == Verdict::Done {
            return line;
        }
        if let Some(draws) = &mut lucky {
            let odds = <C::Game as Game>::Chance::odds(history.game(), mv);
            ruling.history = history.clone();
            ruling.history.play_given(mv, Some(odds[draws.below(odds.len())].0.clone())).unwrap();
            // Luck may crack a code early.
            if ruling.history.game().round() > history.game().round() {
                return line;
            }
        }
        line.push(ruling.history);
    }
}

fn can_be_solved<G: Explained>() {
    let (coach, draws) = (&mut G::Coach::default(), &mut Draws::new(seed(0)));
    let mut verdicts = Vec::new();
    for chapter in course::chapters::<G::Coach>() {
        for (stage, number) in chapter.stages.iter().zip(1..) {
            let name = format!("{} {} {number}", G::SLUG, chapter.id);
            let start = stage.history().unwrap();
            assert!(Referee::new(coach, stage).is_fair(&start).unwrap(), "{name}");
            let line = solve(coach, stage, None);
            assert!(line.len() >= 2, "{name} takes one move");
            if stage.goal.seed.is_none() {
                solve(coach, stage, Some(draws));
            }
            let mut referee = Referee::new(coach, stage);
            let tried = line.iter().flat_map(|history| {
                history.game().legal_moves().into_iter().take(6).map(move |mv| (history, mv))
            });
            let before = verdicts.len();
            for (history, mv) in tried {
                let ruling = referee.rule(history, mv).unwrap();
                let shown = &ruling.history.moves()[history.moves().len()..];
                assert!(shown[0] == mv && (shown.len() > 1) >= (ruling.verdict == Verdict::Forced), "{name}");
                verdicts.extend(Some(ruling.verdict).filter(|verdict| verdict.is_wrong()));
            }
            assert!(verdicts.len() > before || chapter.id == "rules", "{name} has no wrong move");
        }
    }
    let wanted = match G::SLUG {
        "2048" | "chute" => &[Verdict::Breach, Verdict::Forced, Verdict::Short][..],
        "codebreak" => &[Verdict::Breach, Verdict::Short],
        "yahtzee" => &[Verdict::Poor],
        _ => &[],
    };
    assert!(wanted.iter().all(|verdict| verdicts.contains(verdict)), "{}", G::SLUG);
}

#[test]
fn every_stage_takes_several_moves_and_is_solved_whatever_chance_does() {
    each_course!(can_be_solved);
}
