//! `tinygames`: the games, their coach and their reviews in a terminal.

mod advise;
mod args;
mod coaching;
mod console;
mod games;
mod json_lines;
mod paint;
mod pasted;
mod play;
mod selfplay;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::ArgMatches;
use tinygames_core::{Excerpt, History, ImpossibleView, Seed, json, with_game};
use tinygames_text::PublishedReview;

use crate::{console::Console, games::Playable, pasted::Pasted};

fn main() -> ExitCode {
    let Err(error) = run(&args::command().get_matches(), &mut Console::new()) else {
        return ExitCode::SUCCESS;
    };
    // A reader that has seen enough, as `head` has, is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {error:#}");
    ExitCode::FAILURE
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<()> {
    let (name, matches) = matches.subcommand().context("no command was given")?;
    let (slug, outcome) = match name {
        "replay" | "review" => {
            let (text, json) = args::record(matches);
            let pasted = Pasted::read(&text)?;
            let outcome = with_game!(pasted.slug.as_str(), G => {
                let history = pasted.history::<G>()?;
                if name == "replay" { replay(&history, json, console) } else { review(history, json, console) }
            });
            (pasted.slug, outcome)
        }
        "advise" => {
            let (text, budget) = args::question(matches);
            return advise::run(&text, budget, matches.get_flag("json"), console);
        }
        "selfplay" => {
            let (slug, matches) = matches.subcommand().context("no game was named")?;
            let json = matches.get_flag("json");
            (slug.to_owned(), with_game!(slug, G => selfplay::run(&args::plan::<G>(matches)?, json, console)))
        }
        slug => {
            let outcome = with_game!(slug, G => {
                let run = if matches.get_flag("json") { json_lines::run } else { play::run };
                run(opening::<G>(matches)?, console)
            });
            (slug.to_owned(), outcome)
        }
    };
    outcome.ok_or_else(|| pasted::no_such_game(&Excerpt::of(&slug)))?
}

/// The game that the flags ask to play.
fn opening<G: Playable>(matches: &ArgMatches) -> Result<History<G>> {
    let seed = args::seed(matches).unwrap_or_else(Seed::random);
    Ok(match (matches.get_one::<String>("resume"), matches.get_one::<String>("view")) {
        (Some(record), _) => Pasted::read(record)?.history()?,
        (_, Some(view)) => History::from_view(&json::view::<G>(view)?, seed).map_err(ImpossibleView)?,
        _ => History::new(args::options(matches)?, seed),
    })
}

fn replay<G: Playable>(history: &History<G>, json: bool, console: &mut Console) -> Result<()> {
    if json {
        return console.json(&history.view());
    }
    console.say(games::heading(history))?;
    console.paragraph(G::draw(&history.view()))?;
    console.say(games::result(history.game()))
}

fn review<G: Playable>(history: History<G>, json: bool, console: &mut Console) -> Result<()> {
    let coach = &mut G::Coach::default();
    let review = coaching::review(coach, &history)?;
    if json {
        return console.json(&PublishedReview::of(coach, history, review)?);
    }
    console.say(games::heading(&history))?;
    console.say(games::result(history.game()))?;
    console.paragraph(coaching::report(coach, &review, history)?)
}
