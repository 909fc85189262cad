//! The list of games, dailies, statistics, links, export and import.

use tinygames_archive::{
    Collection, Entry, Merged,
    daily::{Dailies, month_from, weekday},
    file::{self, Contents, ImportError, LIMIT},
    links::{self, Link},
    recent::{Recent, STAYING},
    statistics::{Statistics, modes},
};
use tinygames_core::{
    Chute, FigureKind, Game, History, Options, Seed, Twenty48, each_game,
    record::{LINK_MARK, REVIEW_MARK},
};
use tinygames_keep::{
    About, Day, Now, Opening, Setup, Store,
    store::{Kind, Memory},
};

const EXPORT: &str = include_str!("../../../tests/samples/export-1.json");
const WHOLE: usize = usize::MAX;

fn day(number: u32) -> Day {
    Day::new(number).unwrap()
}

fn at(time: u64) -> Now {
    Now { time, day: day(20_261_225) }
}

fn played<G: Game>(setup: Setup<G>, moves: usize) -> History<G> {
    let mut history = setup.begin();
    while history.moves().len() < moves && !history.game().is_over() {
        let legal = history.game().legal_moves();
        history.play(legal[history.moves().len() % legal.len()]).unwrap();
    }
    history
}

fn seeded<G: Game>(seed: u32) -> Setup<G> {
    Setup { options: Options::default(), seed: Seed::new(seed).ok() }
}

fn entry(id: &str, time: u64, history: &History<impl Game>) -> Entry {
    Entry::of(&About { id: id.to_owned(), ..About::new(at(time)) }, history)
}

fn import(bytes: &[u8]) -> Result<Vec<Entry>, ImportError> {
    file::check(Contents::read(bytes)?.games).collect()
}

#[test]
fn every_game_comes_back_from_the_archive_an_export_and_a_save() {
    each_game!(G => {
        let mut history = played::<G>(seeded(7), 5);
        history.undo();
        let (entry, store) = (entry("a", 5, &history), Memory::default());
        assert_eq!(entry.played(), Some(history.record()));
        assert_eq!(Entry::from_archive(&entry.to_archive()).as_ref(), Some(&entry));
        assert_eq!(Entry::from_save(G::SLUG, &entry.to_save().unwrap(), &store).as_ref(), Some(&entry));
        entry.restore(&store, at(9)).unwrap();
        assert_eq!(Opening::<G>::find(&store, "a", None).resumed.unwrap().1, history);
        let text = Contents { games: vec![entry.kept.clone()], ..Contents::default() }.write();
        assert_eq!(import(text.as_bytes()), Ok(vec![entry]));
    });
}

#[test]
fn the_frozen_export_and_archive_entry_are_read() {
    let entries = import(EXPORT.as_bytes()).unwrap();
    let scores: Vec<_> = entries.iter().map(|entry| (entry.facts.game.as_str(), entry.facts.score)).collect();
    assert_eq!(scores, [("2048", 80), ("2048", 8676), ("chute", 0), ("yahtzee", 0), ("codebreak", 8)]);

    let archived = include_str!("../../../tests/samples/archive-entry-1.json");
    let entry = Entry::from_archive(archived).unwrap();
    assert_eq!(entry.kept.clone().check(), Ok(entry));
    assert_eq!(Entry::from_archive(&archived.replace("\"version\":1", "\"version\":2")), None);
    assert_eq!(Entry::from_archive(&archived.replacen(".7.", ".8.", 1)), None);
}

#[test]
fn a_file_imports_after_an_editor_has_saved_it() {
    let marked = format!("\u{feff}{}", EXPORT.replace('\n', "\r\n").replace("  ", "\t"));
    let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect::<Vec<_>>();
    let squeezed = serde_json::from_str::<serde_json::Value>(EXPORT).unwrap().to_string();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), marked.clone().into(), squeezed.into()] {
        assert_eq!(import(&bytes).unwrap(), import(EXPORT.as_bytes()).unwrap());
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let edited = |from: &str, to: &str| EXPORT.replacen(from, to, 1).into_bytes();
    let cases = [
        (vec![b' '; LIMIT + 1], "limit of 50 MB"),
        (b"\n".to_vec(), "is empty"),
        (vec![0x89, b'P', b'N', b'G'], "not text"),
        (EXPORT.as_bytes()[..EXPORT.len() / 2].to_vec(), "cut short"),
        (edited(",", ";"), "not valid JSON: expected `,` or `}` at line 2"),
        (b"{\"name\": 1}".to_vec(), "not an export of TinyGames"),
        (edited("\"version\": 1", "\"version\": 2"), "format 2, which needs a newer release"),
        (edited("\"version\": 1", "\"version\": \"1\""), "its version is not"),
        (edited("\"place\"", "\"plaice\""), "missing field `place` at line"),
        (edited("\"place\": ", "\"place\": 999"), "game 1 of the file cannot be used: its place"),
        (edited("\"day\": 2026", "\"day\": 1926"), "not a date"),
        (edited("\"id\": \"", "\"id\": \"<b>"), "not letters, digits and hyphens"),
        (edited("\"accuracy\": ", "\"accuracy\": -"), "not from 0 to 100"),
        (edited("tg1.chute.", "tg1.chute.1"), "checksum does not match"),
    ];
    for (bytes, cause) in cases {
        let error = import(&bytes).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn merging_keeps_the_longer_game_or_both_and_a_second_time_adds_nothing() {
    let line = |moves| played::<Twenty48>(seeded(7), moves);
    let mut other_way = line(9);
    other_way.play(other_way.game().legal_moves()[0]).unwrap();
    assert_ne!(other_way, line(10));

    let mut games = Collection::default();
    let steps = [
        (entry("a", 5, &line(8)), Merged::Added),
        (entry("a", 9, &line(3)), Merged::Known),
        (entry("a", 1, &line(12)), Merged::Advanced),
        (entry("a", 7, &other_way), Merged::Added),
        (entry("b", 7, &line(12)), Merged::Added),
    ];
    steps.iter().for_each(|(entry, merged)| assert_eq!(games.merge(entry.clone()).0, *merged));
    let once = games.clone();
    steps.iter().for_each(|(entry, _)| assert_eq!(games.merge(entry.clone()).0, Merged::Known));
    assert_eq!(games, once);
    assert_eq!(games.iter().map(|entry| entry.kept.place).collect::<Vec<_>>(), [12, 10, 12]);
    assert!(games.iter().all(|entry| entry.kept.clone().check().is_ok()));
}

#[test]
fn the_latest_saves_and_todays_daily_stay_and_a_save_that_moved_on_is_not_removed() {
    let store = Memory::default();
    entry("daily", 1, &played::<Twenty48>(at(0).day.game(), 2)).restore(&store, at(1)).unwrap();
    let game = |number, moves| {
        entry(&format!("g{number}"), number + moves, &played::<Twenty48>(seeded(7), moves as usize))
    };
    (2..STAYING as u64 + 4).for_each(|number| game(number, 1).restore(&store, at(number + 1)).unwrap());
    store.set(&Kind::Save.key("chute", "x"), "nonsense").unwrap();

    let recent = Recent::read(&store, at(0).day);
    let old: Vec<_> = recent.saves.iter().filter(|save| save.is_old).collect();
    assert_eq!(old.iter().map(|save| save.entry.kept.id.as_str()).collect::<Vec<_>>(), ["g3", "g2"]);
    assert_eq!(
        (recent.unreadable_count, recent.unreadable["tinygames:save:chute:x"].as_str()),
        (1, "nonsense")
    );

    game(3, 2).restore(&store, at(99)).unwrap();
    old.iter().for_each(|save| save.remove(&store));
    let ids = Kind::Save.names(&store, "2048");
    assert!(ids.contains(&"g3".to_owned()) && !ids.contains(&"g2".to_owned()));
}

#[test]
fn a_streak_is_of_first_attempts_begun_on_their_day_and_finished() {
    let attempts = [
        (20_240_227, 20_240_227, WHOLE),
        (20_240_228, 20_240_228, WHOLE),
        (20_240_229, 20_240_229, WHOLE),
        (20_240_301, 20_240_302, WHOLE),
        (20_240_302, 20_240_302, 3),
        (20_240_302, 20_240_302, WHOLE),
        (20_240_303, 20_240_303, WHOLE),
        (20_240_304, 20_240_304, WHOLE),
    ];
    let entries = attempts.into_iter().zip(1..).map(|((date, begun, moves), time)| {
        Entry::of(&About::new(Now { time, day: day(begun) }), &played::<Chute>(day(date).game(), moves))
    });
    let entries: Vec<_> = entries.collect();
    let dailies = Dailies::of(&entries.iter().rev().collect::<Vec<_>>());
    assert_eq!(dailies.attempt(day(20_240_302)), Some(&entries[4]));
    assert_eq!((dailies.longest_streak(), dailies.finished()), (3, 6));
    assert_eq!([20_240_304, 20_240_305, 20_240_306].map(|today| dailies.streak(day(today))), [2, 2, 0]);
    let note = dailies.note(day(20_240_305)).unwrap();
    assert_eq!((note.day, note.over, note.before), (day(20_240_304), true, 1));
}

#[test]
fn the_calendar_knows_its_weekdays_and_months() {
    assert_eq!(weekday(day(20_261_225)), 4);
    let days: Vec<_> = std::iter::successors(Some(Day::FIRST), |day| day.next()).collect();
    assert!(days.windows(2).all(|pair| (weekday(pair[0]) + 1) % 7 == weekday(pair[1])));
    assert_eq!(month_from(day(20_261_225), 1), Some(day(20_270_101)));
    assert_eq!(month_from(Day::FIRST, -1), None);
}

#[test]
fn statistics_keep_options_and_assisted_games_apart() {
    let game = |time, score, tally, assisted, over| {
        let mut entry = entry("a", time, &played::<Twenty48>(seeded(7), 1));
        (entry.facts.score, entry.facts.tally, entry.kept.assisted, entry.facts.over) =
            (score, tally, assisted, over);
        entry
    };
    let small = entry("b", 9, &played(Setup::of(Options::<Twenty48>::preset(&[("size", "3")])), WHOLE));
    let games = [
        game(2, 30, (9, 2), false, true),
        game(1, 10, (3, 1), false, true),
        game(3, 50, (1, 1), false, false),
        game(4, 99, (1, 1), true, true),
        small,
    ];
    let games: Vec<_> = games.iter().collect();
    assert_eq!(modes(&games), [("", "Classic"), ("?size=3", "size 3")]);

    let unaided = Statistics::of(&games, "", false);
    assert_eq!((&unaided.finished, unaided.unfinished), (&vec![games[1], games[0]], 1));
    assert_eq!((unaided.best, unaided.mean(), unaided.ranking()[0]), (Some(50), Some(20.0), games[0]));
    let kinds = [FigureKind::Largest, FigureKind::Mean, FigureKind::Rate];
    assert_eq!(kinds.map(|kind| unaided.figure(kind).unwrap()), [9.0, 4.0, 400.0]);
    assert_eq!(Statistics::of(&games, "", true).mean(), Some(99.0));
    assert_eq!(Statistics::of(&games, "?size=3", true).mean(), None);
}

#[test]
fn a_link_is_read_after_a_chat_program_has_had_it() {
    each_game!(G => {
        let entry = entry("a", 1, &played::<G>(at(0).day.game(), 4));
        let links = [Link::challenge(&entry), Link::replay(&entry, LINK_MARK).unwrap(), Link::replay(&entry, REVIEW_MARK).unwrap()];
        for link in links {
            let address = link.address("file:///My games/");
            let (start, end) = address.split_at(address.len() - 5);
            let pasted = format!("{}\n(<{start}\r\n {end}>).", links::result(&entry));
            assert_eq!(Link::read(&pasted, Day::FIRST), Ok(link));
        }
        let from_record = Link::read(&format!(" {}!", entry.kept.record), Day::FIRST);
        assert_eq!(from_record.ok(), Link::replay(&entry, LINK_MARK));
        let daily = Link::read(&format!("https://example.org/{}/?daily&utm_source=x", G::SLUG), at(0).day);
        assert_eq!(daily, Ok(Link::challenge(&entry)));
    });
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let record = played::<Chute>(seeded(7), 9).record();
    let cases = [
        (" ", "no link or record"),
        ("hello", "not a game record"),
        (&record[..record.len() - 9], "cut short"),
        (&record.replacen(".7.", ".8.", 1), "checksum"),
        ("x/chute/index.html?rows=99", "rows must be"),
    ];
    for (text, cause) in cases {
        assert!(Link::read(text, Day::FIRST).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn a_result_names_the_day_and_any_help() {
    let mut entry = entry("a", 1, &played::<Twenty48>(at(0).day.game(), 1));
    entry.kept.assisted = true;
    let (score, summary) = (entry.facts.score, &entry.facts.summary);
    assert_eq!(
        links::result(&entry),
        format!("2048 daily, 25 Dec 2026\nScore {score} so far (assisted): {summary}")
    );
}
