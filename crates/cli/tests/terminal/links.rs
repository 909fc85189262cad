//! Links and seeds, after mail, chat programs, other sites and other keyboards have had them.

use crate::{assert_has, feed, program, record_after, refusal, run};

const PAGE: &str = "https://example.org/chute/";

/// As a redirector holds a link.
fn redirected(link: &str) -> String {
    let escaped: String = link
        .chars()
        .map(|c| if c.is_ascii_alphanumeric() { c.to_string() } else { format!("%{:02X}", c as u8) })
        .collect();
    format!("https://l.example.com/?url={escaped}&h=AT0")
}

#[test]
fn a_challenge_link_is_answered_with_the_command_that_plays_it() {
    for link in [
        format!("{PAGE}?seed=7&rows=6&deal=wide"),
        "Beat me? file:///games/2048/www/chute/index.html?rows=6&utm_source=x&se ed=7&deal=wide).".to_owned(),
        format!("{PAGE}?seed=7&amp;rows=6&amp;deal=wide"),
        format!("{PAGE}?seed=7&deal=wide&rows=6 beat that"),
        format!("{PAGE}?rows=6&deal=wide&seed=7."),
        format!("{PAGE}?seed=7&ref=a+friend&rows=6&deal=wide&igshid=a1"),
        format!("{PAGE}?seed=۷&rows=６&deal=wide"),
        redirected(&format!("{PAGE}?seed=7&rows=6&deal=wide")),
    ] {
        assert_eq!(
            refusal(&format!("replay {link}"), 1),
            "error: this is a challenge link, which holds no moves. To play it, run:\n  \
             tinygames chute --seed 7 --rows 6 --deal wide\n",
            "{link}"
        );
    }
    assert_has(&refusal(&format!("replay {PAGE}?rows=6"), 1), "\n  tinygames chute --rows 6\n");
}

#[test]
fn a_link_that_gives_no_game_here_is_refused_with_its_cause() {
    for (query, cause) in [
        ("?seed=7 2", "seed must be a whole number from 0 to 999999999, not \"7 2\""),
        ("?seed=7&rows=99", "rows must be a whole number from 3 to 12"),
        ("?seed=7&colums=4", "\"colums\" is not an option of Chute"),
        ("?seed=%1B[2J", "seed must be"),
        ("?daily", "the daily game"),
        ("?resume=1-2#replay", "one browser has stored"),
    ] {
        let complaint = refusal(&format!("replay {PAGE}{query}"), 1);
        assert_has(&complaint, cause);
        assert!(!complaint.contains(['\x1b']) && !complaint.contains("tinygames chute"), "{complaint}");
    }
}

#[test]
fn a_replay_link_gives_the_game_of_its_record() {
    let record = record_after("chute --seed 7", "1\n2\n3");
    let expected = run(&format!("replay {record}"), "");
    let (link, (start, end)) = (format!("{PAGE}#replay={record}"), record.split_at(20));
    for pasted in [
        format!("{PAGE}#replay%3D{record}"),
        format!("{PAGE}#review={record}"),
        format!("> Look:\n> {PAGE}#replay={start}\n> {end}\n"),
        format!("{link} can you beat that?"),
        format!("{PAGE}?ref=x&igshid=a1#replay={record}&ref=y"),
        format!("Try {record} now"),
        redirected(&link),
    ] {
        assert_eq!(run(&format!("replay {pasted}"), ""), expected, "{pasted}");
        assert_eq!(run("replay -", &pasted), expected, "{pasted}");
        let mut resume = program("chute --resume");
        resume.arg(&pasted);
        assert_eq!(
            feed(resume, "record\n").out.lines().rfind(|line| line.starts_with("tg1.")),
            Some(&*record)
        );
    }
}

#[test]
fn a_seed_or_an_option_may_be_typed_in_the_digits_of_another_script() {
    let expected = record_after("chute --seed 72 --rows 6", "1");
    for (seed, rows) in [("۷۲", "۶"), ("７２", "６")] {
        assert_eq!(record_after(&format!("chute --seed {seed} --rows {rows}"), "1"), expected);
        assert_eq!(record_after("chute", &format!("n\n5\n{rows}\nclassic\n{seed}\n1")), expected);
    }
}
