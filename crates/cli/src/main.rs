//! `tinygames`: the games, their coach and their reviews in a terminal.

mod advise;
mod adviser;
mod args;
mod coaching;
mod console;
mod games;
mod json_lines;
mod level;
mod paint;
mod pasted;
mod play;
mod selfplay;
mod table;

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::ArgMatches;
use tinygames_coach::with_coached_game;
use tinygames_core::{
    History, ImpossibleView, Seed, json,
    table::{Player, Table},
    with_game,
};
use tinygames_text::{Explained, PublishedReview};

use crate::{console::Console, games::Playable, pasted::Pasted};

/// As a shell reports a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let matches = match args::command().try_get_matches() {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return fail(error, 2),
        Err(help) => help.exit(),
    };
    match run(&matches, &mut Console::new()) {
        _ if console::is_interrupted() => INTERRUPTED.into(),
        // A reader that has seen enough, as `head` has, is no failure.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe) =>
        {
            fail(format_args!("error: {error:#}\n"), 1)
        }
        _ => ExitCode::SUCCESS,
    }
}

/// An error may quote an argument, whose control characters a terminal must not act on.
fn fail(error: impl Display, code: u8) -> ExitCode {
    let text = error.to_string().replace(|c: char| c.is_control() && c != '\n', "\u{fffd}");
    let _ = io::stderr().write_all(text.as_bytes());
    code.into()
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<()> {
    let (name, matches) = matches.subcommand().context("no command was given")?;
    let (slug, outcome) = match name {
        "replay" | "review" => {
            let (text, json) = args::record(matches);
            let pasted = Pasted::read(&text)?;
            let outcome = match name {
                "replay" => {
                    with_game!(pasted.slug.as_str(), G => replay::<G>(&pasted.history()?, json, console))
                }
                _ => {
                    with_coached_game!(pasted.slug.as_str(), G => review::<G>(pasted.history()?, json, console))
                }
            };
            (pasted.slug, outcome)
        }
        "level" => {
            let (text, json) = args::record(matches);
            return level::run(&text, json, console);
        }
        "advise" => {
            let (text, budget) = args::question(matches);
            return advise::run(&text, budget, matches.get_flag("json"), console);
        }
        "selfplay" => {
            let (slug, matches) = matches.subcommand().context("no game was named")?;
            let json = matches.get_flag("json");
            let outcome =
                with_coached_game!(slug, G => selfplay::run(&args::plan::<G>(matches)?, json, console));
            (slug.to_owned(), outcome)
        }
        slug => (slug.to_owned(), with_game!(slug, G => play_game::<G>(matches, console))),
    };
    outcome.ok_or_else(|| pasted::not_offered(&slug))?
}

/// Plays the game or the table that the flags ask for.
fn play_game<G: Playable>(matches: &ArgMatches, console: &mut Console) -> Result<()> {
    let (seed, is_json) = (args::seed(matches).unwrap_or_else(Seed::random), matches.get_flag("json"));
    if let Ok(Some(players)) = matches.try_get_one::<Vec<Player>>("players") {
        return table::run(Table::<G>::in_turns(args::options(matches)?, seed, players.clone(), 0), console);
    }
    let history = match (matches.get_one::<String>("resume"), matches.get_one::<String>("view")) {
        (Some(text), _) => {
            let text = pasted::or_standard_input(text)?;
            match pasted::table::<G>(&text).filter(|_| !is_json) {
                Some(table) => return table::run(table?, console),
                None => Pasted::find(&text)?.history()?,
            }
        }
        (_, Some(view)) => History::from_view(&json::view::<G>(view)?, seed).map_err(ImpossibleView)?,
        _ => History::new(args::options(matches)?, seed),
    };
    if is_json { json_lines::run::<G>(history, console) } else { play::run(history, console) }
}

fn replay<G: Playable>(history: &History<G>, json: bool, console: &mut Console) -> Result<()> {
    if json {
        return console.json(&history.view());
    }
    console.say(games::heading(history))?;
    console.paragraph(G::draw(&history.view()))?;
    console.say(games::result(history.game()))
}

fn review<G: Playable + Explained>(history: History<G>, json: bool, console: &mut Console) -> Result<()> {
    if json {
        let coach = &mut G::Coach::default();
        let review = coaching::review(coach, &history)?;
        return console.json(&PublishedReview::of(coach, history, review)?);
    }
    console.say(games::heading(&history))?;
    console.say(games::result(history.game()))?;
    console.paragraph(G::adviser().review(&history)?)
}
