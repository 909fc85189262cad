//! Every pair of codes on the usual board, and every secret.

use std::collections::{BTreeMap, BTreeSet};

use tinygames_core::{
    Codebreak, Options,
    codebreak::{Clue, Code, Guess, possible},
};
use tinygames_tests::{
    chance::Stream,
    codebreak::{all_codes, clue, naive_clue},
};

use crate::support::{data, start};

fn codes(pegs: usize, colours: usize) -> Vec<(Code, Vec<u8>)> {
    all_codes(pegs, colours).into_iter().map(|text| (text.parse().unwrap(), text.into_bytes())).collect()
}

#[test]
fn all_1679616_pairs_score_by_the_formula_and_not_naively() {
    let codes = codes(4, 6);
    let repeats = |text: &[u8]| (1..text.len()).any(|place| text[..place].contains(&text[place]));
    let (mut pairs, mut naive_differs, mut kinds) = (0, 0, [[false; 5]; 5]);
    for (secret, secret_text) in &codes {
        for (guess, guess_text) in &codes {
            let Clue { black, white } = secret.clue(guess);
            assert_eq!((black, white), clue(secret_text, guess_text), "{secret} {guess}");
            assert_eq!(guess.clue(secret), Clue { black, white }, "{secret} {guess} is not symmetric");
            if naive_clue(secret_text, guess_text) != (black, white) {
                naive_differs += 1;
                assert!(repeats(guess_text) || repeats(secret_text), "{secret} {guess}");
            }
            kinds[usize::from(black)][usize::from(white)] = true;
            pairs += 1;
        }
    }
    assert_eq!((pairs, naive_differs), (1_679_616, 514_740));
    assert_eq!(kinds.as_flattened().iter().filter(|&&seen| seen).count(), 14);
    assert!(!kinds[3][1], "three black and one white cannot be");
}

#[test]
fn the_largest_board_scores_by_the_formula() {
    let (codes, mut chance, mut kinds) = (codes(5, 8), Stream::new(1), BTreeSet::new());
    for (secret, secret_text) in &codes {
        // Its own pegs, drawn again, give the high clues that a stranger seldom does.
        let kin: Vec<u8> = (0..5).map(|_| chance.pick(secret_text)).collect();
        for text in [&kin, &codes[chance.below(codes.len())].1] {
            let Clue { black, white } = secret.clue(&str::from_utf8(text).unwrap().parse().unwrap());
            assert_eq!((black, white), clue(secret_text, text));
            kinds.insert((black, white));
        }
    }
    assert_eq!(kinds.len(), 20);
}

#[test]
fn a_code_fits_a_clue_if_and_only_if_it_would_have_given_it() {
    let codes = codes(4, 6);
    // Every pattern of repeats. Any other guess is one of these with its colours renamed.
    let patterns = "1111 1112 1121 1211 1222 1122 1212 1221 1123 1213 1231 1223 1232 1233 1234";
    for text in patterns.split(' ') {
        let mut givers = BTreeMap::<_, Vec<Code>>::new();
        codes
            .iter()
            .for_each(|(code, secret)| givers.entry(clue(secret, text.as_bytes())).or_default().push(*code));
        for (black, white) in (0..5).flat_map(|black| (0..5).map(move |white| (black, white))) {
            let row = [Guess { code: text.parse().unwrap(), black, white }];
            let fitting: Vec<Code> = possible(&Options::default(), &row).collect();
            assert_eq!(fitting, givers.remove(&(black, white)).unwrap_or_default(), "{row:?}");
        }
    }
}

#[test]
fn guessing_the_lowest_possible_code_narrows_to_each_secret_in_one_to_nine() {
    let options = Options::<Codebreak>::default();
    let all: Vec<Code> = options.all_codes().collect();
    let mut secrets_by_guesses = [0; 9];
    // Secrets that have given the same clues share a board, which is worked out once.
    let mut boards = BTreeMap::<Vec<Clue>, Vec<Code>>::new();
    for secret in &all {
        let (mut rows, mut left) = (Vec::<Guess>::new(), all.clone());
        while !rows.last().is_some_and(Guess::cracks) {
            rows.push(Guess::against(secret, left[0]));
            let clues = rows.iter().map(Guess::clue).collect();
            let narrowed = boards.entry(clues).or_insert_with(|| {
                let narrowed: Vec<Code> = possible(&options, &rows).collect();
                assert!(
                    narrowed.iter().all(|code| left.binary_search(code).is_ok()),
                    "narrowing added a code"
                );
                narrowed
            });
            assert!(narrowed.binary_search(secret).is_ok(), "narrowing dropped {secret}");
            left.clone_from(narrowed);
        }
        assert_eq!(left, [*secret]);
        secrets_by_guesses[rows.len() - 1] += 1;
    }
    assert_eq!(secrets_by_guesses, [1, 4, 25, 108, 305, 602, 196, 49, 6]);
}

#[test]
fn secrets_that_give_the_same_clues_look_the_same() {
    let (mut boards, mut secrets) = (BTreeMap::new(), BTreeSet::new());
    for seed in 0..300 {
        let mut game = start::<Codebreak>(&format!("seed={seed} pegs=3 colours=4"));
        let events = ["112", "111"].map(|guess| game.play_text(guess).unwrap());
        let view = game.view();
        if view.cracked == 0 {
            let clues: Vec<Clue> = view.guesses.iter().map(Guess::clue).collect();
            let shown = (data(&events), view);
            assert_eq!(*boards.entry(clues).or_insert(shown.clone()), shown);
            let mut chance = Stream::new(seed);
            secrets.insert([(); 3].map(|()| chance.below(4)));
        }
    }
    assert!(secrets.len() > 2 * boards.len());
}
