//! Input that ends or is not text, and output that nobody reads.

use std::{io::Write, process::Stdio};

use tinygames_core::{Game, each_game};

use crate::{assert_has, program, record_after, run};

#[test]
fn the_end_of_input_quits_cleanly_wherever_it_comes_and_a_pipe_gets_no_colour() {
    for slug in each_game!(G => G::SLUG) {
        for input in ["", "help", "n", "n\n5\n"] {
            assert!(!run(slug, input).contains('\x1b'));
        }
    }
    assert_has(&run("2048 --seed 2026", "w"), "moves 1,");
}

#[test]
fn lines_of_rubbish_make_no_move_and_are_never_echoed_raw() {
    let rubbish = [
        &b"\xff\xfe\n\0\nkeep \x1b[2J\ncheck \xc3\xa9\n\xc3\xa91\nn\n\x1b[2J\n\nw"[..],
        &[b' '; 100_000],
        b"w\n",
    ];
    for slug in each_game!(G => G::SLUG) {
        let game = format!("{slug} --seed 7");
        let out = run(&game, [&rubbish.concat()[..], b"record\n"].concat());
        assert!(!out.contains(['\x1b', '\0']));
        assert_eq!(out.lines().last().unwrap(), record_after(&game, "help"));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let record = record_after("chute", "1");
    for (args, input) in [("2048", "help\n".repeat(1000)), ("replay - --json", record)] {
        let mut child = program(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(child.stdout.take());
        // It may have gone already.
        drop(child.stdin.take().unwrap().write_all(input.as_bytes()));
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args}");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_utf8_is_refused_without_a_panic() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    for (args, code) in [("replay", 1), ("2048 --seed", 2), ("", 2)] {
        let output = program(args).arg(OsStr::from_bytes(b"a\xffb")).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{args}");
        assert!(output.stderr.starts_with(b"error: "));
    }
}
