//! The one play loop: a command a line, for every game.

use anyhow::Result;
use tinygames_core::{History, OptionError, Options, Seed};
use tinygames_saves::link::plain_digits;

use crate::{
    adviser::Adviser,
    console::Console,
    games::{self, Playable},
    paint::{self, sentence},
};

const COMMANDS: &str = "\
Commands:
  hint        the coach's best moves
  undo, redo  take a move back, or make it again
  board       show the game again
  record      the game so far, as one line to keep or share
  review      luck, skill and lessons from the moves so far
  again       a new game with the same options
  n           a new game, asking for its options and seed
  help        this text
  q           quit";

/// The rules, and all that can be typed during play.
pub fn help<G: Playable>() -> String {
    format!("{}\n\n{COMMANDS}", G::HELP)
}

/// Plays until the player quits or the input ends.
pub fn run<G: Playable>(history: History<G>, console: &mut Console) -> Result<()> {
    console.catch_interrupts()?;
    let mut play_loop = PlayLoop { history, adviser: G::adviser(), console, warned_of: None };
    let outcome = play_loop.read_commands();
    // Also after an error, which must not cost the player the game.
    let said = play_loop.say_how_to_resume();
    outcome.and(said)
}

/// The move that a line stands for, or what to tell the player. `others` are the commands to suggest.
pub fn read_move<G: Playable>(view: &G::View, line: &str, others: &str) -> Result<G::Move, String> {
    let nudge = || format!("{} Or type {others}.", G::NUDGE);
    G::read(view, line).map_err(|cause| cause.map_or_else(nudge, |cause| paint::wrap(&sentence(cause))))
}

struct PlayLoop<'a, G: Playable> {
    history: History<G>,
    adviser: Box<dyn Adviser<G>>,
    console: &'a mut Console,
    /// The move that the last line was warned of, and that a repeat confirms.
    warned_of: Option<G::Move>,
}

impl<G: Playable> PlayLoop<'_, G> {
    fn read_commands(&mut self) -> Result<()> {
        self.open()?;
        while let Some(line) = self.console.read()? {
            if matches!(line.as_str(), "q" | "quit" | "exit") {
                break;
            }
            self.on_command(&line)?;
        }
        Ok(())
    }

    fn on_command(&mut self, line: &str) -> Result<()> {
        let warned_of = self.warned_of.take();
        match G::SHORTCUTS.iter().find(|(short, _)| *short == line).map_or(line, |(_, command)| command) {
            "help" | "?" => self.console.paragraph(help::<G>()),
            "board" => self.show(Vec::new()),
            "record" => self.console.say(self.history.record()),
            "undo" if self.history.undo() => self.show(vec!["Took back a move.".to_owned()]),
            "undo" => self.console.say("There is no move to undo."),
            "redo" => self.redo(),
            "hint" => self.console.say(self.adviser.hint(&self.history.view())?),
            "review" => self.console.paragraph(self.adviser.review(&self.history)?),
            "again" => self.start(self.history.options(), Seed::random()),
            "n" | "new" => match self.ask_for_game()? {
                Some((options, seed)) => self.start(options, seed),
                None => self.console.say("Cancelled: this game goes on."),
            },
            _ => self.make_move(line, warned_of),
        }
    }

    fn open(&mut self) -> Result<()> {
        self.console.say(games::heading(&self.history))?;
        self.console.say(format_args!("{} Type help for more, q to quit.", G::NUDGE))?;
        self.show(Vec::new())
    }

    fn start(&mut self, options: Options<G>, seed: Seed) -> Result<()> {
        self.say_how_to_resume()?;
        self.history = History::new(options, seed);
        self.console.say("")?;
        self.open()
    }

    /// A finished game has shown its record already.
    fn say_how_to_resume(&mut self) -> Result<()> {
        if self.history.moves().is_empty() || self.history.game().is_over() {
            return Ok(());
        }
        let command = format!("tinygames {} --resume {}", G::SLUG, self.history.record());
        self.console.say(format_args!("To come back to this game, run:\n  {command}"))
    }

    /// Draws the game, with the remarks beneath it, where the eye is.
    fn show(&mut self, remarks: Vec<String>) -> Result<()> {
        let view = self.history.view();
        self.console.paragraph(G::draw(&view))?;
        remarks.iter().try_for_each(|line| self.console.say(line))?;
        if self.history.game().is_over() {
            self.console.say(games::result(self.history.game()))?;
            self.console.say(format_args!("Record: {}", self.history.record()))?;
            return self.console.say(paint::dim("Type review, undo, again, n or q."));
        }
        G::cue(&view).map_or(Ok(()), |cue| self.console.say(cue))
    }

    fn make_move(&mut self, line: &str, warned_of: Option<G::Move>) -> Result<()> {
        let (view, over) = (self.history.view(), self.history.game().is_over());
        if let Some(answer) = G::answer(&view, line) {
            return self.console.say(answer);
        }
        if over {
            return self.console.say("This game has ended. Type review, undo, again, n or q.");
        }
        let mv = match read_move::<G>(&view, line, "help, n or q") {
            Ok(mv) => mv,
            Err(cause) => return self.console.say(cause),
        };
        // A script means what it says, and cannot see a warning.
        if let Some(warning) = G::warning(&view, mv)
            && self.console.is_attended()
            && warned_of != Some(mv)
        {
            self.warned_of = Some(mv);
            return self.console.say(paint::danger(format_args!("{warning} Type it again if you mean it.")));
        }
        match self.history.play(mv) {
            Ok(events) => self.show(G::narrate(&view, &events)),
            Err(refusal) => self.console.say(sentence(refusal)),
        }
    }

    fn redo(&mut self) -> Result<()> {
        let before = self.history.view();
        match self.history.redo_with_events() {
            Some((_, events)) => self.show(G::narrate(&before, &events)),
            None => self.console.say("There is no move to redo."),
        }
    }

    /// Asks for each option and then the seed. `None` if the player cancels.
    fn ask_for_game(&mut self) -> Result<Option<(Options<G>, Seed)>> {
        self.console.say("New game. An empty answer cancels.")?;
        let mut options = self.history.options();
        for (spec, value) in options.entries() {
            let question = format!("{} ({}; now {})?", G::option_label(spec), spec.allowed, spec.text(value));
            if self.ask(&question, |answer| options.set(spec.name, answer))?.is_none() {
                return Ok(None);
            }
        }
        let question = format!("Seed (a whole number from 0 to {}, or random)?", Seed::MAX);
        let read = |answer: &str| if answer == "random" { Ok(Seed::random()) } else { answer.parse() };
        Ok(self.ask(&question, read)?.map(|seed| (options, seed)))
    }

    /// Asks until `read` accepts the answer. `None` for an empty one.
    fn ask<T>(
        &mut self,
        question: &str,
        mut read: impl FnMut(&str) -> Result<T, OptionError>,
    ) -> Result<Option<T>> {
        loop {
            self.console.say(question)?;
            let Some(answer) = self.console.read()?.filter(|answer| !answer.is_empty()) else {
                return Ok(None);
            };
            match read(&plain_digits(&answer)) {
                Ok(value) => return Ok(Some(value)),
                Err(error) => self.console.say(sentence(error))?,
            }
        }
    }
}
