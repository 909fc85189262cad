//! Links, after mail, chat programs and other sites have had them.

use tinygames_core::{
    Chute, Excerpt, Game, OptionError, RecordError, Twenty48, each_game, record, table::Name,
};
use tinygames_saves::{
    Details, Save, Setup,
    link::{Address, Link, LinkError, Opponents, plain_digits},
};

use crate::{Browser, day, seeded};

const RUSH: &str = "?seed=7&rows=6&deal=wide";

fn escaped(text: &str) -> String {
    text.bytes()
        .map(
            |byte| {
                if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") }
            },
        )
        .collect()
}

/// What an address and a pasted link each make of a query. They must agree.
fn read(query: &str) -> Result<String, OptionError> {
    let address = Address::<Chute>::read(query);
    let read = address.faults.first().cloned().map_or(Ok(address.text()), Err);
    let pasted = Link::find(&format!("https://example.org/chute/{query}")).map(|link| link.rest);
    assert_eq!(pasted, read.clone().map_err(LinkError::Option), "{query}");
    read
}

#[test]
fn a_query_gives_the_clean_links_game() {
    for query in [
        RUSH,
        "?seed=7&amp;rows=6&amp;deal=wide",
        "?seed=7&amp;amp;rows=6&amp;amp;deal=wide",
        "?deal=wide&rows=6&seed=7.",
        "?deal=wide&rows=6&seed=7).%20",
        "?seed=7&deal=wide&rows=6 beat that",
        "?seed=7&deal=wide&rows=6%20beat%20that & tell me",
        "?se ed=7&rows=6&deal=wi\r\n> de",
        "?seed=%DB%B7&rows=６&deal=Wide",
        "?ref=x&seed=7&rows=6&deal=wide&igshid=a1&utm_source=b&fbclid=c&si=d&_ga=e&",
        "?seed=7&utm_campaign=spring+sale&rows=6&utm_term=two%20words&deal=wide",
        "?seed=7&rows=6&deal=wide&ref=x beat that & win",
        "?seed%3D7%26rows%3D6%26deal%3Dwide",
    ] {
        assert_eq!(read(query).as_deref(), Ok(RUSH), "{query}");
    }
    assert_eq!(read("?daily&utm_source=x").as_deref(), Ok("?daily"));
    assert_eq!(read("?daily, if you dare").as_deref(), Ok("?daily"));
    assert_eq!(read("?resume=1-2#review").as_deref(), Ok("?resume=1-2#review"));
    assert_eq!(plain_digits("٠۱२৩௪๕６x"), "0123456x");
}

#[test]
fn a_query_that_could_mean_two_games_or_none_names_its_fault() {
    for (query, cause) in [
        ("?seed=7 2", "seed must be a whole number from 0 to 999999999, not \"7 2\""),
        ("?seed=7+2", "not \"7 2\""),
        ("?seed=7.5", "not \"7.5\""),
        ("?seed=", "not \"\""),
        ("?rows=-1", "rows must be"),
        ("?rows=99 ok", "not \"99\""),
        ("?colums=4", "\"colums\" is not an option"),
    ] {
        let fault = read(query).unwrap_err().to_string();
        assert!(fault.contains(cause), "{query}: {fault}");
    }
    assert_eq!(
        Address::<Chute>::read("?rows=99&seed=7").setup,
        Some(seeded(7)),
        "the rest of an address holds"
    );
}

#[test]
fn every_games_links_are_found_in_what_was_pasted() {
    each_game!(G => {
        let browser = Browser::new();
        let tab = browser.played(Setup::<G>::daily(day(20_261_225)), 4);
        let save = Save::of(tab.autosave.id(), tab.autosave.details(), &tab.history);
        let replays = [false, true].map(|review| Link::replay(&save, review).unwrap());
        for link in replays.iter().cloned().chain([Link::challenge(&save, Default::default()).unwrap()]) {
            let address = link.address("https://example.org/my games/");
            let (start, end) = address.split_at(address.len() - link.rest.len() + 3);
            for pasted in [
                format!("My #1 game, ok? (<{address}>)."),
                format!("> Look:\n> {start}\r\n> {end}\n> Can you beat that?"),
                format!("{address} nice one"),
                format!("https://l.example.com/?url={}&h=AT0&data=05", escaped(&address)),
                format!("https://a.example/?u={}", escaped(&format!("https://b.example/?q={}", escaped(&address)))),
            ] {
                assert_eq!(Link::find(&pasted), Ok(link.clone()), "{pasted}");
            }
        }
        assert_eq!(Link::find(&format!("Try {} now!", save.record)), Ok(replays[0].clone()));
        let address = Address::<G>::read(&replays[0].rest.replace('=', "%3D"));
        assert_eq!(address.replay.unwrap().record, save.record);
    });
}

#[test]
fn a_duels_name_outlasts_whatever_its_link_goes_through() {
    let game = Browser::new().played(seeded::<Chute>(7), crate::WHOLE).history;
    let save = Save::of("1", &Details::new(Browser::new().device.now.get()), &game);
    for name in ["Sam", "J.R. & co. #1", "100%41 + 李?", ""] {
        let link = Link::result(&save, Name::new(name).unwrap()).unwrap();
        let Some(Opponents::Duel(read)) = Address::<Chute>::read(&link.rest).opponents else {
            panic!("{link:?}")
        };
        assert_eq!((read[0].name.as_str(), &read[0].record), (name, &save.record));
        let address = link.address("https://example.org/");
        for pasted in [
            format!("Beat this (<{address}>). Please!"),
            address.replace('&', "&amp;"),
            format!("https://l.example.com/?url={}&h=AT0", escaped(&address)),
        ] {
            assert_eq!(Link::find(&pasted), Ok(link.clone()), "{pasted}");
        }
    }
}

#[test]
fn what_is_no_link_is_refused_with_its_cause() {
    let record = Browser::new().played(seeded::<Chute>(7), 9).history.record();
    let cases = [
        (" ", LinkError::Empty),
        ("hello", LinkError::Record(RecordError::NotARecord(Excerpt::of("hello")))),
        (&record[..record.len() - 9], LinkError::Record(RecordError::Cut)),
        ("chute/index.html#replay=", LinkError::Record(RecordError::Cut)),
        (&record.replace("tg1", "tg3"), LinkError::Record(RecordError::Newer(3))),
        (&record::seal("tg1.chess.7..0."), LinkError::UnknownGame(Excerpt::of("chess"))),
    ];
    for (text, cause) in cases {
        assert_eq!(Link::find(text), Err(cause), "{text}");
    }
    assert!(matches!(
        Link::find(&record.replacen(".7.", ".8.", 1)),
        Err(LinkError::Record(RecordError::Altered(_)))
    ));
    assert!(Link::find("https://example.org/parachute/?seed=7").is_err());
}

#[test]
fn a_record_is_found_after_megabytes_of_false_starts() {
    let record = Browser::new().played(seeded::<Chute>(7), 9).history.record();
    assert_eq!(Link::find(&("tg".repeat(2_000_000) + &record)), Ok(Link::find(&record).unwrap()));
}

#[test]
fn no_text_makes_the_reader_panic() {
    let pieces = [
        "?",
        "&",
        "=",
        "#",
        "%",
        "%C3",
        "é",
        "tg",
        "tg1.",
        ".",
        " ",
        "replay",
        "review=",
        "chute/",
        "seed",
        "7",
        "٧",
        ">",
        "+",
        "#duel=",
        "#table=",
        "table1.2.0/",
        "/",
        "&name=",
    ];
    let (chance, mut found) = (tinygames_core::Seed::new(5).unwrap(), 0);
    for case in 0..30_000 {
        let mut text: String =
            (0..case % 9).map(|at| pieces[usize::from(chance.draw(9 * case + at, 24))]).collect();
        // It must not panic.
        Address::<Chute>::read(&text);
        text.insert_str(0, ["", "chute/?seed="][case as usize % 2]);
        found += usize::from(Link::find(&text).is_ok());
    }
    assert!(found > 100, "{found}");
}

/// What Telegram, Discord and the like do to a message: paired marks are markup, and a link does not end in one.
fn through_a_chat(text: &str) -> String {
    let unmarked = ["__", "**", "~~"].into_iter().fold(text.to_owned(), |text, mark| {
        let pairs = text.matches(mark).count() / 2;
        text.replacen(mark, "", 2 * pairs)
    });
    unmarked.replace("--", "\u{2014}").trim_end_matches(['_', '-']).to_owned()
}

#[test]
fn a_link_survives_a_chats_markup_and_an_old_one_still_opens() {
    let (browser, mut at_risk) = (Browser::new(), 0);
    for seed in 0..30 {
        let mut tab = browser.played(seeded::<Twenty48>(seed), 0);
        // The last two slides in the rules' order make the digits that are marks.
        while !tab.history.game().is_over() {
            let legal = tab.history.game().legal_moves().len();
            tab.choose(legal - 1 + usize::from(tab.history.moves().len() % 9 > 6));
        }
        let save = browser.stored().get(&tab.id()).cloned().unwrap();
        let name = Name::new("__**Zo_ë**__ -").unwrap();
        for link in [Link::replay(&save, false), Link::result(&save, name)].map(Option::unwrap) {
            let (url, old) = (link.address("https://x.example/"), link.rest.replacen("%5F", "_", 999));
            assert_eq!(Link::find(&through_a_chat(&url)).as_ref(), Ok(&link));
            assert_eq!(Address::<Twenty48>::read(&old).text(), link.rest);
            at_risk += usize::from(through_a_chat(&save.record) != save.record);
        }
    }
    assert!(at_risk > 0);
}

#[test]
fn text_that_is_too_much_or_holds_several_games_is_refused_by_name() {
    let records = [7, 8].map(|seed| Browser::new().played(seeded::<Twenty48>(seed), 3).history.record());
    let query = format!("https://x.example/2048/?{}", "a=1&".repeat(32_000));
    for (text, cause) in [
        ("t".repeat(record::LONGEST_TEXT + 1), LinkError::Record(RecordError::TextTooLong)),
        (include_str!("../../../../tests/samples/export-1.json").to_owned(), LinkError::Export),
        (records.join("\n"), LinkError::Several),
        (query, LinkError::TooManyParts),
    ] {
        assert_eq!(Link::find(&text), Err(cause));
    }
    assert!(Link::find(&format!("{0} {0}", records[0])).is_ok());
}
