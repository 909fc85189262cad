//! Seats, their turns, and a table's text.

use tinygames_core::{
    Chute, Game, History, Options, RecordError, Seed, Yahtzee,
    pad::{Cell, Pad},
    record::{Alteration, seal},
    table::{Level, Name, Player, Seat, Table},
    yahtzee::{Category, Move, Rules},
};

use crate::test;

fn person(name: &str) -> Player {
    Player::person(Name::new(name).unwrap())
}

/// Ann, a computer and 李, after so many moves, each of which is the last that is allowed.
fn table(first: usize, moves: usize) -> Table<Yahtzee> {
    let players = vec![person("Ann"), Player::computer(Level::Hard), person("李")];
    let mut table = Table::<Yahtzee>::in_turns(Options::default(), Seed::new(7).unwrap(), players, first);
    for _ in 0..moves {
        let history = &mut table.seat_mut(table.turn()).history;
        history.play(*history.game().legal_moves().last().unwrap()).unwrap();
    }
    table
}

#[test]
fn the_turn_goes_round_from_the_first_seat_and_the_last_ends_the_game() {
    assert_eq!(Vec::from_iter((0..8).map(|moves| table(2, moves).turn())), [2, 2, 0, 0, 1, 1, 2, 2]);
    assert!(!table(2, 77).is_over() && table(2, 77).standings().winners.is_empty());
    let end = table(2, 78);
    let scores: Vec<_> = end.standings().seats.iter().map(|seat| seat.score).collect();
    assert!(end.is_over() && end.turn() == 1);
    assert_eq!(
        end.standings().winners.iter().map(|&place| scores[place]).max(),
        scores.iter().copied().max()
    );
    assert_eq!(end.rematch(Seed::ZERO).unwrap().turn(), 0);
}

#[test]
fn going_back_passes_over_computers_and_needs_a_person_who_has_moved() {
    for (first, moves, expected) in [
        (0, 1, Some(0)),
        (0, 2, Some(0)),
        (0, 3, Some(0)),
        (0, 4, Some(0)),
        (0, 5, Some(2)),
        (0, 6, Some(2)),
        (1, 2, None),
    ] {
        let mut back = table(first, moves);
        assert_eq!(back.back_to_a_person(), expected, "{first}, {moves}");
        let kept = if expected == Some(0) { moves.min(2) } else { moves };
        assert_eq!(back.to_text(), table(first, kept).to_text());
    }
}

#[test]
fn the_frozen_tables_are_read_and_written_as_they_were() {
    let mut lines = include_str!("../../samples/tables-1.txt").lines();
    let (turns, duel) = (lines.next().unwrap(), lines.next().unwrap());
    assert_eq!((Table::parse(turns), table(2, 9).to_text()), (Ok(table(2, 9)), turns.to_owned()));
    let read = Table::<Chute>::parse(duel).unwrap();
    let Seat { player, assisted, history, .. } = &read.seats()[1];
    assert_eq!(
        (player.name.as_str(), *assisted, history.moves().len(), read.to_text()),
        ("Sam", true, 2, duel.to_owned())
    );
}

/// A pad with points, a joker if its rules have one, a turn of dice, a turn whose dice are awaited, and a player who has left.
fn pad(rules: Rules) -> Pad {
    let mut pad =
        Pad::new(rules, Seed::new(7).unwrap(), ["Ann", "李", "Bo"].map(|name| Name::new(name).unwrap()));
    let mut write = |place, category, is_joker| {
        Cell::choices(rules, category, is_joker).pop().into_iter().for_each(|cell| pad.write(place, cell))
    };
    write(0, Category::Yahtzee, false);
    write(0, Category::Sixes, true);
    write(2, Category::Chance, false);
    pad.set_left(2, true);
    pad.set_rolling(Some(1));
    let mut board = pad.board();
    [Move::Roll, Move::Score(Category::Chance)].into_iter().for_each(|mv| drop(board.play(mv).unwrap()));
    pad.take_turn(&board);
    pad.set_rolling(Some(0));
    pad
}

#[test]
fn the_frozen_pads_are_read_and_written_as_they_were() {
    let lines = Vec::from_iter(include_str!("../../samples/pads-1.txt").lines());
    let pads = [Rules::Official, Rules::Yatzy].map(pad);
    assert_eq!(lines, pads.each_ref().map(Pad::to_text));
    assert_eq!(Vec::from_iter(lines.into_iter().map(Pad::parse)), pads.map(Ok));
}

#[test]
fn no_cut_or_changed_text_is_taken_for_a_table() {
    let text = table(0, 9).to_text();
    for place in 0..text.len() {
        assert_eq!(Table::<Yahtzee>::parse(&text[..place]), Err(RecordError::Cut), "{place}");
        for other in ["7", "/", "é"].into_iter().filter(|other| *other != &text[place..=place]) {
            assert!(
                Table::<Yahtzee>::parse(&format!("{}{other}{}", &text[..place], &text[place + 1..])).is_err(),
                "{place}"
            );
        }
    }
}

#[test]
fn seats_that_play_could_not_have_led_to_are_refused() {
    let refused = Some(RecordError::Altered(Alteration::NotATable));
    for (moves, place) in [(0, 1), (2, 0), (3, 2)] {
        let mut table = table(0, moves);
        table.seat_mut(place).history.play_text("roll").unwrap();
        assert_eq!(Table::<Yahtzee>::parse(&table.to_text()).err(), refused, "{moves}, {place}");
    }
    let record = |seed| History::<Chute>::new(Options::default(), Seed::new(seed).unwrap()).record();
    for (heading, own, seed) in [
        ("table1.2.0", "person", 7),
        ("duel1.2.1", "person", 8),
        ("duel1.2.1", "easy", 7),
        ("duel1.2.0", "person", 7),
    ] {
        let text = seal(&format!("{heading}/0.{own}./{}/0.person./{}/", record(7), record(seed)));
        assert_eq!(Table::<Chute>::parse(&text).err(), refused, "{text}");
    }
}

#[test]
fn a_name_is_tidied_and_has_at_most_24_characters() {
    assert_eq!(Name::new(" Ann\t\u{1b}[2J \u{202e}Lee\n").unwrap().as_str(), "Ann [2J Lee");
    assert!(Name::new(&"😀".repeat(24)).is_some() && Name::new(&"a".repeat(25)).is_none());
    assert_eq!(Name::shortened(&format!("{} b", "a".repeat(23))).as_str(), "a".repeat(23));
}
