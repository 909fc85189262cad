//! Yahtzee by example.

use tinygames_core::{
    Game, History, Tally, Yahtzee,
    yahtzee::{
        Boxes, Card, Category,
        Category::{
            Chance, Fives, FourKind, Fours, FullHouse, LargeStraight, Ones, Sixes, SmallStraight, ThreeKind,
            Threes, Twos,
        },
        Dice, Die, Rules,
    },
};
use tinygames_text::Worded;

use crate::{
    support::{GOLDEN, brief, games_in, played, refusal, start},
    test,
};

fn dice(digits: &str) -> Dice {
    std::array::from_fn(|place| Die::try_from(digits.as_bytes()[place] - b'0').unwrap())
}

fn card(rules: Rules, written: &[(Category, u8)]) -> Card {
    let mut card = Card::blank(rules);
    written.iter().for_each(|&(category, points)| card.boxes[category] = Some(points));
    card
}

/// Each box that may take the hand, with its pay.
fn offers(card: &Card, digits: &str) -> Vec<(Category, u8)> {
    let offer = |category| Some((category, card.offer(&dice(digits), category).ok()?));
    Category::ALL.into_iter().filter_map(offer).collect()
}

/// What a hand pays in each box of a blank card, from the top.
fn pays(rules: Rules, digits: &str) -> Vec<u8> {
    rules.boxes().iter().map(|category| category.pays(&dice(digits), rules, false)).collect()
}

#[test]
fn yatzy_pays_the_dice_that_make_a_pattern_and_has_no_joker() {
    for (hand, lower) in [
        ("33365", [6, 0, 9, 0, 0, 0, 0, 20, 0]),
        ("11662", [12, 14, 0, 0, 0, 0, 0, 16, 0]),
        ("25252", [10, 14, 6, 0, 0, 0, 16, 16, 0]),
        ("44144", [8, 0, 12, 16, 0, 0, 0, 17, 0]),
        ("12234", [4, 0, 0, 0, 0, 0, 0, 12, 0]),
        ("54321", [0, 0, 0, 0, 15, 0, 0, 15, 0]),
        ("65432", [0, 0, 0, 0, 0, 20, 0, 20, 0]),
        ("66666", [12, 0, 18, 24, 0, 0, 0, 30, 50]),
    ] {
        assert_eq!(pays(Rules::Yatzy, hand)[6..], lower, "{hand}");
    }
    let mut card = card(Rules::Yatzy, &[(Category::Yahtzee, 50), (Sixes, 30), (Fives, 25)]);
    assert_eq!((card.fill(&dice("44444"), FullHouse), card.total()), (Ok(0), 105));
    assert_eq!((card.fill(&dice("44123"), Fours), card.total()), (Ok(8), 163));
}

#[test]
fn only_yatzy_has_boxes_for_pairs_and_only_its_views_name_them() {
    for (rules, count) in [("house", 13), ("official", 13), ("yatzy", 15)] {
        let mut game = start::<Yahtzee>(&format!("seed=7 rules={rules}"));
        game.play_text("roll").unwrap();
        assert_eq!(serde_json::to_value(game.view().previews).unwrap().as_object().unwrap().len(), count);
        let refusal = game.play_text("score:twoPairs").err().map(|error| error.to_string());
        assert_eq!(refusal.is_some_and(|said| said.contains("only Yatzy has a Two pairs box")), count == 13);
    }
}

#[test]
fn a_kind_pays_all_five_dice_and_a_repeated_face_does_not_break_a_straight() {
    let hands = [
        ("33365", [0, 0, 9, 0, 5, 6, 20, 0, 0, 0, 0, 0, 20]),
        ("12234", [1, 4, 3, 4, 0, 0, 0, 0, 0, 30, 0, 0, 12]),
        ("65432", [0, 2, 3, 4, 5, 6, 0, 0, 0, 30, 40, 0, 20]),
        ("12456", [1, 2, 0, 4, 5, 6, 0, 0, 0, 0, 0, 0, 18]),
        ("25252", [0, 6, 0, 0, 10, 0, 16, 0, 25, 0, 0, 0, 16]),
        ("11661", [3, 0, 0, 0, 0, 12, 15, 0, 25, 0, 0, 0, 15]),
        ("11662", [2, 2, 0, 0, 0, 12, 0, 0, 0, 0, 0, 0, 16]),
        ("44144", [1, 0, 0, 16, 0, 0, 17, 17, 0, 0, 0, 0, 17]),
        ("66666", [0, 0, 0, 0, 0, 30, 30, 30, 25, 0, 0, 50, 30]),
    ];
    for (hand, pay) in hands {
        assert_eq!(pays(Rules::House, hand), pay, "{hand}");
    }
    assert_eq!(FullHouse.pays(&dice("66666"), Rules::Official, false), 0);
}

#[test]
fn the_upper_bonus_comes_at_63_and_lower_boxes_do_not_count() {
    for (ones, bonus) in [(2, 0), (3, 35), (4, 35)] {
        let upper = [(Ones, ones), (Twos, 6), (Threes, 9), (Fours, 12), (Fives, 15), (Sixes, 18)];
        let card = card(Rules::House, &[&upper[..], &[(ThreeKind, 20)]].concat());
        assert_eq!((card.upper(), card.upper_bonus()), (60 + u32::from(ones), bonus));
        assert_eq!(card.total(), card.upper() + bonus + 20);
    }
}

#[test]
fn a_written_zero_fills_its_box() {
    let game = played::<Yahtzee>("seed=2026", "roll score:yahtzee roll");
    assert_eq!(
        (game.view().card[Category::Yahtzee], game.view().previews[Category::Yahtzee]),
        (Some(0), None)
    );
    assert_eq!(refusal(&game, "score:yahtzee"), "the Yahtzee box is already filled");
    assert_eq!(game.view().score_card().filled(), 1);
}

#[test]
fn held_dice_keep_their_places_and_the_others_meet_the_same_luck() {
    let after = |moves| played::<Yahtzee>("seed=2026", moves).view().rolled().unwrap();
    let (first, second) = (after("roll"), after("roll roll:00000"));
    assert_eq!(first, dice("63535"));
    assert_ne!([first[0], first[2]], [second[0], second[2]]);
    assert_eq!(after("roll roll:10100"), [first[0], second[1], first[2], second[3], second[4]]);
    assert_eq!(after("roll roll:11110 roll:00000"), after("roll roll:00001 roll:00000"));
}

#[test]
fn no_hold_outlives_its_turn() {
    let held = played::<Yahtzee>("seed=2026", "roll roll:11110 score:chance");
    assert_eq!((held.view().held.0, held.view().rolled(), held.view().rolls_left), ([false; 5], None, 3));
    let next_turn = |moves| played::<Yahtzee>("seed=2026", moves).view().dice;
    assert_eq!(next_turn("roll roll:11110 score:chance roll"), next_turn("roll score:ones roll"));
}

#[test]
fn a_turn_is_a_roll_then_at_most_two_more_then_a_box() {
    let refused = [
        ("", "score:chance", "roll the dice first", 1),
        ("", "roll:00000", "roll the dice first", 1),
        ("roll", "roll", "the dice are rolled: say which to keep, as in roll:10100", 31 + 13),
        ("roll", "roll:11111", "all five dice are held, so there is nothing to roll", 31 + 13),
        ("roll roll:00000 roll:00000", "roll:00000", "no roll is left: choose a box", 13),
        ("roll roll:00000 roll:00000", "roll", "no roll is left: choose a box", 13),
    ];
    for (moves, mv, cause, legal) in refused {
        let game = played::<Yahtzee>("seed=7", moves);
        assert_eq!((refusal(&game, mv).as_str(), game.game().legal_moves().len()), (cause, legal));
    }
}

#[test]
fn a_malformed_move_is_told_what_was_expected() {
    let game = start::<Yahtzee>("seed=7");
    for (mv, expected) in [
        ("roll:1010", "five digits"),
        ("roll:10200", "five digits"),
        ("score:Ones", "a box"),
        ("hold", "roll,"),
    ] {
        assert!(refusal(&game, mv).contains(&format!("is not a move: expected {expected}")), "{mv}");
    }
}

#[test]
fn a_joker_goes_in_its_own_upper_box_if_that_is_open() {
    let card = card(Rules::Official, &[(Category::Yahtzee, 50)]);
    assert_eq!(offers(&card, "44444"), [(Fours, 20)]);
    let cause = card.offer(&dice("44444"), Chance).unwrap_err().to_string();
    assert_eq!(cause, "this joker must go in Fours, which is still open");
}

#[test]
fn a_joker_goes_next_in_any_lower_box_and_pays_in_full() {
    let card = card(Rules::Official, &[(Category::Yahtzee, 0), (Fours, 8)]);
    let lower = [
        (ThreeKind, 20),
        (FourKind, 20),
        (FullHouse, 25),
        (SmallStraight, 30),
        (LargeStraight, 40),
        (Chance, 20),
    ];
    assert_eq!(offers(&card, "44444"), lower);
    let cause = card.offer(&dice("44444"), Sixes).unwrap_err().to_string();
    assert_eq!(cause, "this joker must go in a lower box while one is open");
}

#[test]
fn a_joker_with_nowhere_else_is_a_zero_in_an_upper_box() {
    let written: Vec<_> = Rules::House.boxes()[2..].iter().map(|&category| (category, 0)).collect();
    assert_eq!(offers(&card(Rules::Official, &written), "44444"), [(Ones, 0), (Twos, 0)]);
}

#[test]
fn only_five_alike_after_a_fifty_under_official_rules_earns_100() {
    let cases = [
        (Rules::Official, &[(Category::Yahtzee, 50)][..], "44444", 100, 1),
        (Rules::Official, &[(Category::Yahtzee, 0)], "44444", 0, 1),
        (Rules::Official, &[], "44444", 0, 13),
        (Rules::Official, &[(Category::Yahtzee, 50)], "44441", 0, 12),
        (Rules::House, &[(Category::Yahtzee, 50)], "44444", 0, 12),
    ];
    for (rules, written, hand, bonus, choices) in cases {
        let mut card = card(rules, written);
        assert_eq!(offers(&card, hand).len(), choices);
        let before = card.total();
        let points = card.fill(&dice(hand), Fours).unwrap();
        assert_eq!((card.yahtzee_bonus, card.total()), (bonus, before + u32::from(points) + bonus));
    }
}

#[test]
fn each_bonus_is_announced_as_it_is_earned_and_sums_up_the_game() {
    let mut bonuses = [0, 0];
    for vector in games_in(GOLDEN).iter().filter(|vector| vector["game"] == "yahtzee") {
        let mut game = History::<Yahtzee>::from_record(vector["record"].as_str().unwrap()).unwrap();
        game.seek(0);
        let redone = std::iter::from_fn(|| game.redo_with_events()).take(100);
        let told: String = redone.map(|(_, events)| brief(&events)).collect();
        let view = game.view();
        let [upper, extra] =
            ["upperBonus,points:35", "yahtzeeBonus,points:100"].map(|event| told.matches(event).count());
        assert_eq!([upper * 35, extra * 100], [view.upper_bonus as usize, view.yahtzee_bonus as usize]);
        assert_eq!(game.game().summary().tally, Tally { amount: upper as u64, out_of: 1 });
        let summary = format!(
            "{} in the upper boxes, {}.",
            view.score_card().upper(),
            ["no bonus", "bonus made"][upper]
        );
        assert_eq!(<Yahtzee as Worded>::summary(game.game().summary()).to_string(), summary);
        bonuses = [bonuses[0] + upper, bonuses[1] + extra];
    }
    assert!(!bonuses.contains(&0));
}

#[test]
fn a_card_from_outside_has_no_box_but_the_thirteen_and_a_die_has_six_faces() {
    let boxes = card(Rules::House, &[(Twos, 4)]).boxes;
    let json = serde_json::to_string(&boxes).unwrap();
    let read = |json: &str| serde_json::from_str::<Boxes>(json).map_err(|error| error.to_string());
    assert_eq!(read(&json), Ok(boxes));
    assert_eq!(read("{\"twos\":4}"), Ok(boxes), "a box that is left out is open");
    assert!(read(&json.replace('{', "{\"pairs\":1,")).unwrap_err().contains("\"pairs\" is not a box"));
    assert_eq!([0, 7].map(|pips| Die::try_from(pips).is_err()), [true; 2]);
}
