//! The record format, and what may befall a record on its way.

use tinygames_core::{
    Chute, Codebreak, Game, History, Options, RecordError, Twenty48, Yahtzee,
    record::{LINK_MARK, REVIEW_MARK, seal, slug_of, unpack_steps},
};

use crate::{
    support::{played, start},
    test,
};

fn sample() -> History<Chute> {
    played("seed=7 rows=6 deal=wide", "3 1 5")
}

fn cause<G: Game>(text: &str) -> String {
    History::<G>::from_record(text).expect_err(text).to_string()
}

#[test]
fn a_record_is_its_fields_and_their_crc_32() {
    // Columns 3, 1 and 5 are 010 000 100, and three zeros fill the second digit.
    assert_eq!(sample().record(), seal("tg1.chute.7.5-6-wide.3.Qg"));
    assert_eq!(u32::from_str_radix(&seal("123456789")[10..], 32), Ok(0xcbf4_3926));
    assert_eq!(slug_of(&sample().record()).as_deref(), Ok("chute"));
}

#[test]
fn what_chat_programs_add_is_tolerated() {
    let record = sample().record();
    let (head, tail) = record.split_at(24);
    let link = format!("https://example.org/my%20games/chute/index.html?seed=1{LINK_MARK}{record}");
    let mut texts = vec![
        format!("\u{feff}  {record}\r\n"),
        format!("Beat this, my #1 game: {link}"),
        format!("[my game]({link})"),
        format!("<{link}>."),
        format!("“{record}”"),
        format!("**`{record}`**"),
        format!("file:///C:/games/chute/index.html{LINK_MARK}{record}"),
        format!("chute/index.html{REVIEW_MARK}{record}"),
        link.replace('#', "%23").replace('=', "%3D").replace('.', "%2e"),
    ];
    let ends = [
        ".",
        ",",
        "!!",
        "?",
        ").",
        "]",
        ";",
        ":",
        "'",
        "\"",
        "…",
        "。",
        "-",
        "_",
        "#",
        "%",
        "%29",
        "%E2%80%A6",
        " 🎉",
    ];
    texts.extend(ends.map(|end| format!("{link}{end}")));
    let breaks = [
        " ", "\n", "\r\n\t", "\u{a0}", "\u{ad}", "\u{200b}", "\u{202c}", "\u{2060}", "\\", "%20", "%0D%0A",
        "%C2%A0",
    ];
    texts.extend(breaks.map(|gap| format!("{head}{gap}{tail}")));
    texts.push(link.chars().flat_map(|c| [c, '\n']).collect());
    for text in texts {
        assert_eq!(History::from_record(&text), Ok(sample()), "{text:?}");
    }
}

#[test]
fn a_record_that_lacks_its_end_is_called_cut() {
    let record = sample().record();
    for length in 1..record.len() {
        assert_eq!(cause::<Chute>(&record[..length]), "the record is cut short: its end is missing");
    }
}

#[test]
fn each_kind_of_damage_is_named() {
    let record = sample().record();
    let damaged = [
        (String::new(), "\"\" is not a game record, which starts with \"tg1.\""),
        (record[1..].to_owned(), "is not a game record"),
        (record.replace("tg1", "tg0"), "is not a game record"),
        (record.replace("tg1", "tg3"), "the record is in format 3, which needs a newer release"),
        (record.replace(".7.", ".8."), "altered or cut: its checksum does not match"),
        (record.to_lowercase(), "its checksum does not match"),
        (record.replace("Qg", "Q%zzg"), "its checksum does not match"),
        (record.replace("Qg", "Q%g"), "its checksum does not match"),
        (format!("{record} nice"), "other text follows its end"),
        (record.replace(".3.", ".x."), "its move count is not a number"),
        (record.replace(".3.", ".."), "its move count is not a number"),
    ];
    for (text, expected) in damaged {
        assert!(cause::<Chute>(&text).contains(expected), "{text}: {}", cause::<Chute>(&text));
    }
    assert_eq!(cause::<Yahtzee>(&record), "the record is of the game \"chute\", not \"yahtzee\"");
}

#[test]
fn a_good_checksum_does_not_excuse_bad_contents() {
    let forged = [
        ("1000000000.5-6-wide.0.", "bad option: seed must be"),
        ("7.5-13-wide.0.", "bad option: rows must be"),
        ("7.5-6-wide-1.0.", "it has too many options"),
        ("7.5-6-wide.3.Q", "its moves do not match their count"),
        ("7.5-6-wide.2.Qg", "its moves do not match their count"),
        ("7.5-6-wide.3.Qh", "not a move"),
        ("7.5-6-wide.3.Qo", "move 3 of the record is not allowed: there is no column 6"),
        ("7.5-6-wide.3.Q!", "not a move"),
        ("7.2-3-wide.12.AAAAAA", "of the record is not allowed: the game is over"),
        ("7.5-6-wide.1000000.A", "its moves do not match their count"),
        ("7.5-6-wide.1000001.A", "more moves than the limit of 1,000,000"),
        ("7.5-6-wide.4294967298.A", "more moves than the limit of 1,000,000"),
    ];
    for (fields, expected) in forged {
        let found = cause::<Chute>(&seal(&format!("tg1.chute.{fields}")));
        assert!(found.contains(expected), "{fields}: {found}");
    }
    assert!(cause::<Yahtzee>(&seal("tg1.yahtzee.7.house.1.w")).contains("not a move"));
    assert!(cause::<Codebreak>(&seal("tg1.codebreak.7.4-6-10-0.1.__")).contains("there is no colour 8"));
    assert_eq!(unpack_steps::<Chute>(&Options::default(), 1_000_001, "", false), Err(RecordError::TooLong));
    assert_eq!(slug_of(&seal("tg1.chute.7.5.1000001.A")), Err(RecordError::TooLong));
}

#[test]
fn an_option_that_a_record_lacks_keeps_its_default() {
    assert_eq!(History::from_record(&seal("tg1.chute.7.4.0.")), Ok(start::<Chute>("seed=7 columns=4")));
}

#[test]
fn a_thousand_moves_of_2048_make_a_link_of_under_500_characters() {
    let mut game = start::<Twenty48>("seed=999999999 size=6 goal=65536");
    for side in ["left", "down", "right", "up"].repeat(250) {
        game.play_text(side).unwrap();
    }
    let address = format!("https://example.org/{}/2048/index.html", "x".repeat(64));
    assert_eq!((address.len(), game.record().len()), (100, 374));
    assert!(format!("{address}{LINK_MARK}{}", game.record()).len() <= 500);
}
