//! A damaged record is refused with a cause, and never played as another game.

use proptest::{collection::vec, prelude::*, sample::Index};
use tinygames_core::{
    Game, History, Record, RecordError, each_game,
    record::{LINK_MARK, slug_of},
};

use crate::{
    any_game, for_all,
    support::{GOLDEN, GOLDEN_ENTERED, games_in},
};

fn golden_records() -> Vec<String> {
    let record = |game: &serde_json::Value| game["record"].as_str().unwrap().to_owned();
    // The long records of format 2 would add only time.
    let entered =
        games_in(GOLDEN_ENTERED).iter().map(record).filter(|record| record.len() < 100).collect::<Vec<_>>();
    games_in(GOLDEN).iter().map(record).chain(entered).collect()
}

/// Every game's reader begins with the check that `slug_of` makes, so what that refuses, all refuse.
fn assert_caught(text: &str) {
    use RecordError::{Altered, Cut, Newer, NotARecord, TooLong};
    let outcome = slug_of(text);
    assert!(
        matches!(outcome, Err(Altered(_) | Cut | Newer(_) | NotARecord(_) | TooLong)),
        "{text:?}: {outcome:?}"
    );
}

#[test]
fn every_cut_is_caught() {
    for record in golden_records() {
        for at in 1..record.len() {
            let (head, tail) = record.split_at(at);
            each_game!(G => assert_eq!(Record::<G>::parse(head), Err(RecordError::Cut)));
            assert_eq!(slug_of(&format!("index.html{LINK_MARK}{head}…")), Err(RecordError::Cut));
            assert_caught(tail);
            (1..=tail.len()).for_each(|gap| assert_caught(&format!("{head}{}", &tail[gap..])));
        }
    }
}

#[test]
fn every_change_of_one_character_is_caught() {
    let characters: Vec<char> = (' '..='~').chain(['\n', 'é', '—', '\u{200b}', '🎲']).collect();
    for record in golden_records() {
        for (at, old) in record.char_indices() {
            let (head, tail) = (&record[..at], &record[at + 1..]);
            for &new in characters.iter().filter(|&&new| new != old) {
                assert_caught(&format!("{head}{new}{tail}"));
            }
            assert_caught(&format!("{head}{old}{old}{tail}"));
            if let Some(next) = tail.chars().next().filter(|&next| next != old) {
                assert_caught(&format!("{head}{next}{old}{}", &tail[1..]));
            }
        }
    }
}

#[test]
fn a_link_survives_any_spaces_line_breaks_and_closing_punctuation() {
    let gaps = || vec((any::<Index>(), "[ \t\r\n\u{a0}\u{200b}]{1,2}"), 1..8);
    each_game!(G => for_all(24, (any_game::<G>(20), gaps(), "[.,;:!?)>'\"*_ ]{0,4}"), |(game, gaps, end)| {
        let record = game.record();
        assert!(record.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte)));
        let link = format!("https://example.org/{}/{LINK_MARK}{record}", G::SLUG);
        let mut pieces: Vec<String> = link.chars().map(String::from).collect();
        gaps.iter().for_each(|(at, gap)| at.get_mut(&mut pieces).push_str(gap));
        assert_eq!(History::from_record(&(pieces.concat() + &end)), Ok(game));
    }));
}
