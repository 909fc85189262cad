//! Runs the real program, as a player or a script does.

mod advise;
mod coach;
mod dialogue;
mod json_lines;
mod links;
mod moves;
mod records;
mod streams;
mod table;
#[cfg(unix)]
mod tty;

use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
};

use serde_json::Value;

/// What a run printed, and how it ended.
struct Run {
    out: String,
    err: String,
    code: Option<i32>,
}

/// The program with these arguments, and no wish about colour from the machine that runs the tests.
fn program(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tinygames"));
    command.args(args.split_whitespace()).env("TERM", "xterm-256color");
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

fn feed(mut command: Command, input: impl AsRef<[u8]>) -> Run {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly stop before it has read everything.
    let typist = thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    typist.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { out: text(output.stdout), err: text(output.stderr), code: output.status.code() }
}

/// The output of a run that must succeed, with nothing on standard error.
fn run(args: &str, input: impl AsRef<[u8]>) -> String {
    let Run { out, err, code } = feed(program(args), input);
    assert_eq!((code, err.as_str()), (Some(0), ""), "tinygames {args}");
    out
}

/// The complaint of a run that must exit with this code, with nothing on standard output.
fn refusal(args: &str, expected_code: i32) -> String {
    let Run { out, err, code } = feed(program(args), "");
    assert_eq!((code, out.as_str()), (Some(expected_code), ""), "tinygames {args}: {err}");
    err
}

fn json(args: &str) -> Value {
    serde_json::from_str(&run(args, "")).unwrap()
}

/// The record after these lines are typed.
fn record_after(args: &str, lines: &str) -> String {
    let out = run(args, format!("{lines}\nrecord\n"));
    out.lines().rfind(|line| line.starts_with("tg1.")).unwrap().to_owned()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}
