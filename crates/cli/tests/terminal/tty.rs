//! What only a person at a terminal gets: colour, a prompt, warnings and progress bars.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Write},
    process::{Command, Stdio},
};

use rustix::{
    fs::{Mode, OFlags, open},
    process::{Pid, Signal, kill_process},
    pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt},
};

use crate::{assert_has, program};

/// All that appears on a new pseudo-terminal in which the program runs and these lines are typed.
fn on_a_terminal(mut command: Command, typed: &str) -> String {
    let near = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&near).unwrap();
    unlockpt(&near).unwrap();
    let name = ptsname(&near, Vec::new()).unwrap();
    let far = open(name, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty()).unwrap();
    let mut near = File::from(near);
    near.write_all(typed.as_bytes()).unwrap();
    command.stdin(far.try_clone().unwrap()).stdout(far.try_clone().unwrap()).stderr(far);
    let mut child = command.spawn().unwrap();
    // The command holds the far end open, and reading stops only once that is closed.
    drop(command);
    let mut screen = Vec::new();
    // Linux reports the closing as an error.
    drop(near.read_to_end(&mut screen));
    assert!(child.wait().unwrap().success());
    String::from_utf8(screen).unwrap()
}

#[test]
fn a_terminal_gets_a_prompt_and_colour_unless_no_color_is_set() {
    let coloured = on_a_terminal(program("2048 --seed 2026"), "w\nq\n");
    let mut command = program("2048 --seed 2026");
    command.env("NO_COLOR", "1");
    let plain = on_a_terminal(command, "w\nq\n");
    assert_has(&coloured, "\x1b[48;5;");
    assert_has(&plain, "largest tile 2.\r\n> ");
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn a_drop_into_a_full_column_must_be_typed_twice_while_another_has_room() {
    let play = |then| {
        on_a_terminal(
            program("chute --seed 7 --columns 2 --rows 3 --deal wide"),
            &format!("1\n2\n1\n1\n{then}q\n"),
        )
    };
    let warned = play("1\nboard\n1\n");
    assert_eq!(warned.matches("Column 1 is full").count(), 2);
    assert!(!warned.contains("Game over"));
    assert_has(&play("1\n1\n"), "Game over");
}

#[test]
fn selfplay_shows_its_progress() {
    assert_has(
        &on_a_terminal(program("selfplay chute --games 2 --nodes 100 --max-moves 200"), ""),
        "Playing ",
    );
}

#[test]
fn ctrl_c_says_how_to_resume() {
    for (args, typed) in [("chute --seed 7", "1\nrecord\n"), ("yahtzee --players 2", "roll\nrecord\n")] {
        let mut child = program(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_ref().unwrap().write_all(typed.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let record = lines.find(|line| line.contains("tg1.")).unwrap();
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_has(&lines.last().unwrap(), &format!("--resume {record}"));
        assert_eq!(child.wait().unwrap().code(), Some(130));
    }
}
