//! The messages that are chosen for the figures of the rules and the coach.

use std::{collections::BTreeSet, fmt::Display};

use tinygames_coach::{Budget, Coach, Coached, Grade, each_coached_game, review::review};
use tinygames_core::{
    Chute, Codebreak, Game, History, Options, RecordError, Seed, Twenty48, Yahtzee, each_game,
    record::{Alteration, seal},
    yahtzee::{Category, Illegal, Rules},
};
use tinygames_text::{Explained, Message, PublishedReview, Worded, grade, grade_heading};

/// A key that its message does not list would get the default's words, and so repeat them.
#[track_caller]
fn assert_distinct(messages: impl Iterator<Item = Message>) {
    let words: Vec<_> = messages.map(String::from).collect();
    assert_eq!(BTreeSet::from_iter(&words).len(), words.len(), "{words:?}");
}

/// Fails unless a message says what an error tells a program, as a sentence.
#[track_caller]
fn assert_agree(message: Message, error: &dyn Display) {
    assert_eq!(message.to_string().to_lowercase(), format!("{error}.").to_lowercase());
}

#[test]
fn every_preset_option_and_grade_has_its_own_words() {
    each_game!(G => {
        assert_distinct(G::PRESETS.iter().map(G::preset_name));
        assert_distinct(G::PRESETS.iter().map(G::preset_note));
        assert_distinct(G::OPTIONS.iter().map(G::option_label));
        for preset in G::PRESETS {
            assert_eq!(G::preset_name(preset).to_string().to_lowercase().replace(' ', "-"), preset.key);
        }
        for (spec, value) in G::OPTIONS.iter().flat_map(|spec| spec.values().into_iter().map(move |value| (spec, value))) {
            let change = G::option_change(spec, G::option_value(spec, value));
            assert!(change.to_string().to_lowercase().contains(&spec.text(value)) && change.to_string().contains(' '), "{change}");
        }
    });
    assert_distinct(Grade::ALL.into_iter().flat_map(|given| [grade(given), grade_heading(given)]));
}

#[test]
fn every_theme_has_its_own_name_and_a_paragraph_in_the_guide() {
    each_coached_game!(G => {
        let themes = <G as Coached>::Coach::THEMES;
        assert_distinct(themes.iter().map(|id| G::theme(id)));
        let path = format!("{}/../../www/{}/how-to-play.md", env!("CARGO_MANIFEST_DIR"), G::SLUG);
        let guide = std::fs::read_to_string(path).unwrap();
        for id in themes {
            assert!(id.split('-').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())), "{id}");
            let heading = format!("### {} {{#{id}}}", G::theme(id));
            assert!(guide.lines().any(|line| line == heading), "the guide to {} lacks {heading}", G::TITLE);
        }
    });
}

#[test]
fn a_page_and_a_program_are_given_the_same_cause() {
    for illegal in Category::ALL
        .into_iter()
        .flat_map(|category| [Illegal::Filled(category, Rules::House), Illegal::JokerForced(category)])
    {
        assert_agree(Yahtzee::refusal(&illegal), &illegal);
    }
    let alterations = {
        use Alteration::*;
        [TooManyOptions, WrongLength, NotAMove, BadCount, TrailingText, BadChecksum]
    };
    let read = ["hello", "tg9.", "tg1.chute", &seal("tg1.2048.7..0.")]
        .map(|text| History::<Chute>::from_record(text).unwrap_err());
    for error in read.into_iter().chain(alterations.map(RecordError::Altered)).chain([RecordError::TooLong]) {
        assert_agree((&error).into(), &error);
    }
}

#[test]
fn a_bad_option_is_told_what_it_may_be() {
    let refusal = |name, text| {
        Message::from(&Options::<Chute>::default().set_or_seed(&mut None, name, text).unwrap_err())
            .to_string()
    };
    assert_eq!(refusal("rows", "99"), "The option rows must be a whole number from 3 to 12, not \"99\".");
    assert_eq!(refusal("deal", "x"), "The option deal must be classic or wide, not \"x\".");
    assert_eq!(refusal("seed", "-1"), "The seed must be a whole number from 0 to 999999999, not \"-1\".");
    assert_eq!(
        refusal("size", "4"),
        "\"size\" is not an option of Chute, which has columns, rows, deal and seed."
    );
    let goal = Options::<Twenty48>::parse([("goal", "9")]).unwrap_err();
    assert_eq!(
        Message::from(&goal).to_string(),
        "The option goal must be a power of two from 8 to 65536, not \"9\"."
    );
}

#[test]
fn a_refused_record_gives_the_rules_own_reason() {
    let error = History::<Chute>::replay(Options::default(), Seed::new(7).unwrap(), &["8".parse().unwrap()])
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "move 1 of the record is not allowed: there is no column 8: this well has 5"
    );
    assert_eq!(
        Message::from(&error).to_string(),
        "Move 1 of the record is not allowed. There is no column 8: this well has 5."
    );
}

#[test]
fn figures_are_worded_as_people_write_them() {
    assert_eq!(
        [Yahtzee::number(-0.04), Yahtzee::number(-0.4), Chute::number(-10.0)].map(String::from),
        ["0.0", "-0.4", "-10%"]
    );
    assert_eq!(Yahtzee::cost(0.02, true).to_string(), "under 0.1 points");
    assert_eq!(Yahtzee::cost(1.0, true).to_string(), "1.0 points");
    let graded = |grade| Chute::graded(grade, 13.0, false).to_string();
    assert_eq!(graded(Grade::Mistake), "Mistake, lowers the chance of lasting by about 13%");
    assert_eq!(graded(Grade::Blunder), "Blunder, risks ending the game at once");
}

#[test]
fn a_guess_is_named_by_the_digits_on_its_pegs() {
    let view = Codebreak::new(Options::default(), Seed::new(7).unwrap()).view();
    let mut coach = <Codebreak as Coached>::Coach::default();
    let advice = coach.advise(&view, Budget::Nodes(1)).unwrap();
    let reason = Codebreak::reason(&view, &coach.reason(&view, &advice).unwrap()).to_string();
    assert!(reason.starts_with("Guess 1123: leaves at most "), "{reason}");
}

#[test]
fn a_published_review_has_the_released_fields_in_their_order() {
    let history = History::<Codebreak>::new(Options::default(), Seed::new(7).unwrap());
    let coach = &mut <Codebreak as Coached>::Coach::default();
    let review = review(coach, history.clone()).unwrap();
    let json = serde_json::to_string(&PublishedReview::of(coach, history, review).unwrap()).unwrap();
    let start = r#"{"exact":false,"unit":"guesses","baseline":0.0,"luck":0.0,"mistakes":0.0,"accuracy":null,"summary":"No code was cracked, so there is nothing to add up yet.","prospects":["#;
    assert!(
        json.starts_with(start)
            && json.contains(r#"],"decisions":[],"lessons":[],"turningPoint":null,"habits":[{"#),
        "{json}"
    );
}
