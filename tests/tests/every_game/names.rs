//! A game's names must fit the places that they go: records, addresses and the terminal's flags.

use tinygames_core::{Game, each_game, options::Allowed};

/// What addresses and the terminal's own flags use.
const TAKEN: [&str; 18] = [
    "daily",
    "dice",
    "follow",
    "games",
    "help",
    "json",
    "max-moves",
    "ms",
    "nodes",
    "practice",
    "preset",
    "puzzle",
    "replay",
    "resume",
    "seed",
    "setup",
    "threads",
    "view",
];

fn is_one_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
}

#[test]
fn no_option_has_a_name_that_is_taken() {
    each_game!(G => for (place, spec) in G::OPTIONS.iter().enumerate() {
        let is_repeated = G::OPTIONS[..place].iter().any(|earlier| earlier.name == spec.name);
        assert!(is_one_word(spec.name) && !is_repeated && !TAKEN.contains(&spec.name), "{}", spec.name);
    });
}

/// A record parts its fields with dots and its options with hyphens, so a word with either would never load.
#[test]
fn the_words_of_an_option_are_small_letters_and_digits() {
    for spec in each_game!(G => G::OPTIONS).concat() {
        if let Allowed::Words(words) = spec.allowed {
            assert!(words.iter().all(|word| is_one_word(word)), "{words:?}");
        }
    }
}
