//! Lines in, text out, and progress bars.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Stdout, Write},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
};

use anstream::AutoStream;
use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

/// No command is this long, so the rest of such a line is skipped unread.
pub const LONGEST_LINE: u64 = 4096;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A line of input, or its end.
type Line = io::Result<Option<Vec<u8>>>;

/// Whether Ctrl-C has been pressed during a game.
pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Ends long work if it has.
pub fn check_for_interrupt() -> Result<()> {
    ensure!(!is_interrupted(), "interrupted");
    Ok(())
}

/// The player's side of the program.
pub struct Console {
    /// Drops all colour unless it writes to a terminal that wants it, so other code may always paint.
    out: AutoStream<Stdout>,
    attended: bool,
    /// The lines of a game that Ctrl-C can end.
    lines: Option<Receiver<Line>>,
}

impl Console {
    /// Standard input and output.
    pub fn new() -> Self {
        let attended = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self { out: AutoStream::auto(io::stdout()), attended, lines: None }
    }

    /// Has Ctrl-C end the input, as Ctrl-D does, so that the game can say how to come back to it.
    pub fn catch_interrupts(&mut self) -> Result<()> {
        // A signal cannot wake a thread that waits for input, so another does the waiting.
        let (sender, lines) = mpsc::sync_channel(1);
        let waker = sender.clone();
        ctrlc::set_handler(move || {
            IS_INTERRUPTED.store(true, Ordering::Relaxed);
            let _ = waker.try_send(Ok(None));
        })?;
        thread::spawn(move || while sender.send(next_line(&mut io::stdin().lock())).is_ok() {});
        self.lines = Some(lines);
        Ok(())
    }

    /// Whether a person is typing and watching, as opposed to a script.
    pub fn is_attended(&self) -> bool {
        self.attended
    }

    /// Prints a line.
    pub fn say(&mut self, text: impl Display) -> Result<()> {
        Ok(self.out.write_all(format!("{text}\n").as_bytes())?)
    }

    /// Prints a blank line, and then the text.
    pub fn paragraph(&mut self, text: impl Display) -> Result<()> {
        self.say(format_args!("\n{text}"))
    }

    /// Prints a value as one line of JSON.
    pub fn json(&mut self, value: &impl Serialize) -> Result<()> {
        self.say(serde_json::to_string(value)?)
    }

    /// The next line, trimmed and in lower case, or `None` at the end of input.
    ///
    /// A script gets no prompt, which would run into the first line of the answer.
    pub fn read(&mut self) -> Result<Option<String>> {
        if self.attended {
            self.out.write_all(b"> ")?;
        }
        let Some(line) = self.read_verbatim()? else {
            // Ctrl-D leaves the cursor after the prompt.
            return if self.attended { self.say("").map(|()| None) } else { Ok(None) };
        };
        Ok(Some(line.to_lowercase()))
    }

    /// The next line, only trimmed, and with no prompt.
    pub fn read_verbatim(&mut self) -> Result<Option<String>> {
        self.out.flush()?;
        let line = match &self.lines {
            _ if is_interrupted() => Ok(None),
            Some(lines) => lines.recv()?,
            None => next_line(&mut io::stdin().lock()),
        };
        let line = line.context("the input could not be read")?;
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        Ok(line.map(|line| String::from_utf8_lossy(&line).trim_matches(is_blank).to_owned()))
    }
}

fn next_line(input: &mut impl BufRead) -> Line {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // The mark keeps the start of the line from passing for a command.
        line.extend("…".bytes());
    }
    Ok((length > 0).then_some(line))
}

/// A bar on standard error, drawn only if that is a terminal, and wiped when it is dropped.
pub fn progress_bar(task: &'static str, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {bar:24} {percent:>3}% {elapsed} {msg}");
    ProgressBar::new(length as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(task)
        .with_finish(ProgressFinish::AndClear)
}
