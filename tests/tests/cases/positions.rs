//! What a position may leave out, and what is impossible in one.

use tinygames_core::{Chute, Codebreak, Game, History, Impossibility, Twenty48, Yahtzee, json, record::seal};
use tinygames_text::Worded;

use crate::{
    support::{brief, set_up, view_of},
    test,
};

/// Each fault of a position, as its fields and a page's words.
fn faults<G: Worded>(position: &str) -> Vec<String> {
    let line = |fault: &G::Impossible| {
        let fields: Vec<_> =
            fault.fields().iter().map(|field| format!("{}{:?}", field.name, field.at)).collect();
        format!("{}: {}", fields.join(" "), G::impossible(fault))
    };
    G::faults(&view_of::<G>(position)).iter().map(line).collect()
}

/// Rows such as `1122:10 1344:01`, as a position's guesses.
fn guesses(rows: &str) -> String {
    let row = |row: &str| {
        let (code, clue) = row.split_once(':').unwrap();
        format!("{{'code':'{code}','black':{},'white':{}}}", &clue[..1], &clue[1..])
    };
    format!("'guesses':[{}]", rows.split_whitespace().map(row).collect::<Vec<_>>().join(","))
}

#[test]
fn the_least_position_is_completed() {
    assert_eq!(
        brief(&set_up::<Twenty48>("{'board':[[2,2,0],[0,16,0],[0,0,0]],'options':{'goal':8}}", 7).view()),
        "{game:2048,options:{size:3,goal:8},board:[[2,2,0],[0,16,0],[0,0,0]],score:0,moves:0,won:true,\
         over:false,ending:null}"
    );
    assert_eq!(
        brief(&set_up::<Chute>("{'well':[[8,2],[],[4]],'hand':2,'next':4}", 7).view()),
        "{game:chute,options:{columns:3,rows:8,deal:classic},well:[[8,2],[],[4]],hand:2,next:4,score:0,drops:0,\
         longestChain:0,over:false,ending:null}"
    );
    let view =
        set_up::<Yahtzee>("{'card':{'fours':16,'fives':20,'sixes':30},'dice':[1,1,2,2,2],'rollsLeft':1}", 7)
            .view();
    assert_eq!((view.score, view.upper_bonus, view.over), (101, 35, false));
    assert!(brief(&view.previews).contains("sixes:null,threeKind:8,fourKind:0,fullHouse:25"));
    assert_eq!(
        brief(&set_up::<Codebreak>(&format!("{{{}}}", guesses("112:20")), 7).view()),
        "{game:codebreak,options:{pegs:3,colours:6,tries:10,codes:0},guesses:[{code:112,black:2,white:0}],\
         possible:15,cracked:0,score:0,over:false,ending:null}"
    );
}

#[test]
fn a_position_with_no_way_on_is_over() {
    assert!(set_up::<Twenty48>("{'board':[[2,4,2],[4,2,4],[2,4,2]]}", 7).game().is_over());
    let cracked = set_up::<Codebreak>(&format!("{{{}}}", guesses("1111:10 1234:40")), 7).view();
    assert!(brief(&cracked).ends_with("cracked:1,score:9,over:true,ending:finished,secret:1234}"));
    let card = "'ones':0,'twos':0,'threes':0,'fours':0,'fives':0,'sixes':0,'threeKind':0,'fourKind':0,\
                'fullHouse':0,'smallStraight':0,'largeStraight':0,'yahtzee':0,'chance':5";
    let full = set_up::<Yahtzee>(&format!("{{'card':{{{card}}},'dice':[],'rollsLeft':3}}"), 7).view();
    assert_eq!((full.over, full.rolls_left, full.score), (true, 0, 5));
}

#[test]
fn every_fault_of_a_board_is_named_with_its_field() {
    for (position, expected) in [
        ("[[0,0,0],[0,0,0],[0,0,0]]", &["board[]: The board needs at least one tile."][..]),
        (
            "[[2,0,0],[0,0,0],[0,0,0]],'options':{'size':4}",
            &["board[]: This board is 3 by 3, but the size is 4."],
        ),
        (
            "[[2,2048,0],[0,0,0],[4096,0,0]],'moves':100000001",
            &[
                "board[0, 1]: A board of 3 by 3 has no room to make 2048.",
                "board[2, 0]: A board of 3 by 3 has no room to make 4096.",
                "moves[]: This may be at most 100000000.",
            ],
        ),
        (
            "[[1024,1024,0],[0,0,0],[0,0,0]]",
            &["board[]: The tiles add up to 2048, which a board of 3 by 3 cannot reach."],
        ),
        (
            "[[2,0,0],[0,0,0],[0,0,0]],'won':true,'over':true",
            &[
                "won[]: The game is not won: no tile has reached 2048.",
                "over[]: Tiles can still slide, so this game is not over.",
            ],
        ),
        (
            "[[2,4,2],[4,2,4],[2,4,2]],'over':false,'ending':'finished'",
            &[
                "ending[]: A game that goes on has no ending.",
                "over[]: Nothing can slide, so this game is over.",
            ],
        ),
    ] {
        assert_eq!(faults::<Twenty48>(&format!("{{'board':{position}}}")), expected);
    }
}

#[test]
fn every_fault_of_a_well_is_named_with_its_field() {
    assert_eq!(
        faults::<Chute>("{'well':[[]],'hand':2,'next':2}"),
        ["well[]: This well must have 5 columns, not 1."]
    );
    assert_eq!(
        faults::<Chute>("{'well':[[8,8],[2,8,4,2],[33554432]],'hand':2,'next':8,'options':{'rows':3}}"),
        [
            "well[0, 0] well[0, 1]: These two blocks of 8 touch, so they would have joined.",
            "well[0, 1] well[1, 1]: These two blocks of 8 touch, so they would have joined.",
            "well[1]: Column 2 has room for only 3 blocks.",
            "well[2, 0]: No well has room to make 33554432.",
            "next[]: This deal stops at 4, so it never gives 8.",
        ]
    );
    assert_eq!(
        faults::<Chute>("{'well':[[],[]],'hand':2,'next':2,'over':true}"),
        ["over[]: No column is full, so this run is not over."]
    );
}

#[test]
fn every_fault_of_a_card_is_named_with_its_field() {
    assert_eq!(
        faults::<Yahtzee>(
            "{'card':{'twos':3,'fullHouse':24},'dice':[1,2],'rollsLeft':3,'yahtzeeBonus':100,'upperBonus':35,'over':true}"
        ),
        [
            "card[1]: No dice score 3 in Twos.",
            "card[8]: No dice score 24 in Full house.",
            "yahtzeeBonus[]: Under these rules, this card cannot have a Yahtzee bonus of 100.",
            "upperBonus[]: With 3 in the upper boxes, the bonus cannot be 35.",
            "dice[]: Give all five dice, or none.",
            "over[]: A box is still open, so this game is not over.",
            "rollsLeft[]: The dice are rolled, so at most two rolls are left.",
        ]
    );
    assert_eq!(
        faults::<Yahtzee>("{'card':{},'dice':[],'rollsLeft':4}"),
        ["rollsLeft[]: A turn has only three rolls."]
    );
}

#[test]
fn the_rows_that_contradict_each_other_are_named_and_no_others() {
    let contradiction =
        |rows: &str| format!("The clues in rows {rows} contradict each other: no code fits them all.");
    for (rows, fields, cause) in [
        ("1111:00 3456:11 1122:30", "guesses[0] guesses[2]", contradiction("1 and 3")),
        ("1111:20 5555:00 2222:20 3333:10", "guesses[0] guesses[2] guesses[3]", contradiction("1, 3 and 4")),
        (
            "5555:00 1234:31",
            "guesses[1]",
            "No code gives 3 black and 1 white to the guess in row 2.".to_owned(),
        ),
        (
            "1234:40 1111:10",
            "guesses[0]",
            "Row 1 cracks the code, so play at that code ends there.".to_owned(),
        ),
    ] {
        assert_eq!(faults::<Codebreak>(&format!("{{{}}}", guesses(rows))), [format!("{fields}: {cause}")]);
    }
    let all = faults::<Codebreak>(&format!("{{{}}}", guesses("1111:00 1237:00 1234:31 1112:20")));
    let fields: Vec<_> = all.iter().map(|fault| fault.split(':').next().unwrap()).collect();
    assert_eq!(fields, ["guesses[1]", "guesses[2]", "guesses[0] guesses[3]"]);
}

#[test]
fn a_run_cannot_have_more_guesses_or_codes_than_it_allows_nor_a_secret_that_does_not_fit() {
    for (position, expected) in [
        (guesses(&"1111:00 ".repeat(11)), "guesses[]: A code has only 10 tries."),
        (
            guesses("") + ",'cracked':3,'options':{'codes':3}",
            "cracked[]: This run ends when 3 codes are cracked.",
        ),
        (
            guesses("1111:00") + ",'secret':'1234'",
            "secret[]: The secret must be a code of this board that fits every clue.",
        ),
        (
            guesses("") + ",'secret':'123'",
            "secret[]: The secret must be a code of this board that fits every clue.",
        ),
    ] {
        assert_eq!(faults::<Codebreak>(&format!("{{{position}}}")), [expected]);
    }
}

#[test]
fn a_code_can_be_set_and_stays_hidden() {
    let set = set_up::<Codebreak>("{'guesses':[],'secret':'6615'}", 7);
    assert!(!brief(&set.view()).contains("6615") && !set.record().contains("6615"));
    let mut game = History::<Codebreak>::from_record(&set.record()).unwrap();
    assert!(brief(&game.play_text("6615").unwrap()).contains("cracked"));
}

#[test]
fn malformed_json_is_refused_with_its_place() {
    for (text, cause) in [
        ("[[2,0,0]]", "the view must be a JSON object"),
        ("{}", "the view is malformed: missing field `board`"),
        ("{'board':", "the view is malformed: EOF while parsing a value at line 1 column 9"),
        (
            "{'board':[[2,0,0],[0,0,0],[0,0,3]]}",
            "the view is malformed at board: 3 is not a power of two from 2 to 2^30",
        ),
        ("{'game':'chute'}", "the view is malformed at game: expected \"2048\", not \"chute\""),
        (
            "{'board':[[2,0,0],[0,0,0],[0,0,0]]} x",
            "the view is malformed: trailing characters at line 1 column 37",
        ),
    ] {
        assert_eq!(json::view::<Twenty48>(&text.replace('\'', "\"")).unwrap_err().to_string(), cause);
    }
}

#[test]
fn a_good_checksum_does_not_excuse_an_impossible_record() {
    for (fields, cause) in [
        ("0..AAAABBAA", ""),
        ("0..AAAABBBBAA", "the record starts from an impossible position: the well's two 2s"),
        ("0..AAAABBA", "the record starts from an impossible position: the well has 1 column"),
        ("0..AAAA", "it holds something that is not a position"),
        ("0..AAAABBAAg", "it holds something that is not a position"),
        ("0..AAAABB______________AAA", "it holds something that is not a position"),
        ("1.D.", "move 1 of the record is not allowed: the chance is impossible: next is 8"),
        ("1.H.", "it holds something that is not a move"),
        ("1.R.", "move 1 of the record is not allowed: there is no column 3"),
    ] {
        let outcome = History::<Chute>::from_record(&seal(&format!("tg2.chute.7.2-3-classic.{fields}")));
        let found = outcome.err().map(|error| error.to_string()).unwrap_or_default();
        assert!(found.contains(cause) && found.is_empty() == cause.is_empty(), "{fields}: {found}");
    }
}
