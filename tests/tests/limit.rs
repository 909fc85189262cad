//! The move limit, met by a player of Codebreak who knows every code.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use support::{brief, refusal};
use tinygames_core::{
    Codebreak, Ending, Game, History, Options, RecordError, Refusal, Seed, codebreak::Code, record,
};
use tinygames_tests::chance::Stream;

const LIMIT: usize = 1_000_000;

/// One game serves for all of this, because a million moves take a while unoptimised.
#[test]
fn a_game_ends_at_a_million_moves_and_says_why() {
    let options = Options::<Codebreak>::preset(&[("pegs", "3"), ("colours", "4")]);
    let (seed, mut chance) = (Seed::new(7).unwrap(), Stream::new(7));
    let secret = |_| Code::new(&[(); 3].map(|()| chance.pick(&[1, 2, 3, 4]))).unwrap();
    let codes: Vec<Code> = (0..=LIMIT).map(secret).collect();
    let cause = "the game is over: it reached the limit of 1,000,000 moves";

    let mut game =
        History::<Codebreak>::from_record(&record::write(&options, seed, &codes[..LIMIT])).unwrap();
    let last = game.view();
    assert_eq!((last.over, last.ending, last.score), (true, Some(Ending::MoveLimit), 10 * LIMIT as u64));
    assert_eq!(refusal(&game, "111"), cause);
    assert!(game.game().legal_moves().is_empty());

    // The last move is undone, redone, sought and replaced.
    assert!(game.undo());
    assert_eq!((game.view().over, game.view().ending, game.view().secret), (false, None, None));
    let (_, events) = game.redo_with_events().unwrap();
    assert!(brief(&events).ends_with(&format!("{{type:over,ending:moveLimit,secret:{}}}]", codes[LIMIT])));
    assert!(game.view() == last && !game.redo());
    game.seek(LIMIT - 100);
    assert!(!game.view().over);
    game.seek(LIMIT);
    assert_eq!(game.view(), last);
    game.undo();
    assert_eq!(game.play(codes[LIMIT - 1]), Ok(events));

    // A game that its own rules end on that very move ends once, and by those rules.
    game.seek(LIMIT - 10);
    let wrong = if codes[LIMIT - 10].to_string() == "111" { "222" } else { "111" };
    let told: String = (0..10).map(|_| brief(&game.play_text(wrong).unwrap())).collect();
    assert_eq!((told.matches("type:over").count(), game.view().ending), (1, Some(Ending::Finished)));

    let too_long = record::write(&options, seed, &codes);
    assert_eq!(History::<Codebreak>::from_record(&too_long).err(), Some(RecordError::TooLong));
    let refused = RecordError::Refused { number: LIMIT + 1, cause: Refusal::Over(Ending::MoveLimit) };
    assert!(refused.to_string().ends_with(cause));
    assert_eq!(History::replay(options, seed, &codes).err(), Some(refused));
}
