//! The command line. A game's flags come from the options that its rules declare.

use std::{ffi::OsString, num::NonZeroUsize, thread};

use anyhow::{Result, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use tinygames_coach::{Budget, each_coached_game};
use tinygames_core::{MOVE_LIMIT, Options, Preset, Seed, each_game, options::Spec};
use tinygames_saves::link::plain_digits;

use crate::{
    adviser::ADVICE_MS,
    games::Playable,
    play,
    selfplay::{Effort, Plan},
    table,
};

/// The whole program.
pub fn command() -> Command {
    let selfplay = Command::new("selfplay")
        .about("Let the coach play many games, on all cores, and sum up how it did")
        .override_usage("tinygames selfplay <GAME> [--games N] [--ms M | --nodes N] [--json]")
        .after_help("For all the flags, run: tinygames selfplay <GAME> --help")
        .disable_help_subcommand(true)
        .subcommands(each_coached_game!(G => selfplay_command::<G>()));
    let program = Command::new("tinygames")
        .about("Small games with a coach, in a terminal")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommands(each_game!(G => play_command::<G>()))
        .subcommand(record_command(
            "replay",
            "Show how a recorded game stands",
            "Print the last view as JSON",
        ))
        .subcommand(record_command("review", "Tell luck from skill in a recorded game", "Print it as JSON"))
        .subcommand(advise_command())
        .subcommand(
            record_command(
                "level",
                "Say what mean result to expect of whoever played some games",
                "Print it as JSON",
            )
            .mut_arg("record", |arg| {
                arg.help("The records or replay links of finished games; - reads them from standard input")
            }),
        )
        .subcommand(
            needing_a_command(selfplay).subcommand_value_name("GAME").subcommand_help_heading("Games"),
        );
    needing_a_command(program)
}

fn needing_a_command(command: Command) -> Command {
    command.subcommand_required(true).arg_required_else_help(true)
}

/// A flag with a value. A negative number reaches the flag's own check, which says what is allowed.
fn flag(name: &'static str, value: &'static str, help: impl Into<String>) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help.into()).allow_negative_numbers(true)
}

fn json_flag(help: &'static str) -> Arg {
    Arg::new("json").long("json").action(ArgAction::SetTrue).help(help)
}

fn seed_flag(help: &str) -> Arg {
    flag("seed", "SEED", format!("{help}, from 0 to {}", Seed::MAX))
        .value_parser(|text: &str| plain_digits(text).parse::<Seed>())
}

fn option_flag<G: Playable>(spec: &'static Spec) -> Arg {
    let help = format!("{}: {} [default: {}]", G::option_label(spec), spec.allowed, spec.text(spec.default));
    flag(spec.name, "VALUE", help).value_parser(|text: &str| spec.parse(&plain_digits(text).to_lowercase()))
}

/// Whether `games.json` has the game as a draft, which can be played but is not listed.
fn is_draft(slug: &str) -> bool {
    let list = include_str!("../../../games.json").trim_start_matches('\u{feff}');
    let games: Vec<serde_json::Value> = serde_json::from_str(list).unwrap_or_default();
    games.iter().any(|game| game["slug"] == slug && game["draft"] == true)
}

/// A command named for a game, with the flags that choose its options.
fn game_command<G: Playable>() -> Command {
    let names = G::PRESETS.iter().map(|preset| preset.key).collect::<Vec<_>>().join(", ");
    let preset =
        flag("preset", "NAME", format!("Options to start from: {names}")).value_parser(move |text: &str| {
            let named = G::PRESETS.iter().find(|preset| preset.key.eq_ignore_ascii_case(text));
            named.ok_or_else(|| format!("the presets are {names}"))
        });
    Command::new(G::SLUG)
        .about(G::ABOUT)
        .hide(is_draft(G::SLUG))
        .args(G::OPTIONS.iter().map(option_flag::<G>))
        .arg(preset)
}

fn play_command<G: Playable>() -> Command {
    // A record and a view each have options of their own.
    let options = || G::OPTIONS.iter().map(|spec| spec.name).chain(["preset"]);
    let resume = flag("resume", "RECORD", "Play on from a record or a replay link");
    let players = flag(
        "players",
        "LIST",
        "A table: a number of people, or names and easy, medium or hard, between commas",
    )
    .value_parser(table::players)
    .conflicts_with_all(["resume", "view", "json"]);
    game_command::<G>()
        .args(G::TAKES_TURNS.then_some(players))
        .arg(seed_flag("The number that fixes the game's luck"))
        .arg(resume.conflicts_with_all(options().chain(["seed", "view"])))
        .arg(flag("view", "JSON", "Start from a position, given as a view").conflicts_with_all(options()))
        .arg(json_flag("Play by JSON lines, for a program: send {\"move\":\"…\"}"))
        .after_help(play::help::<G>())
}

fn advise_command() -> Command {
    let position = Arg::new("position")
        .value_name("RECORD OR VIEW")
        .help("A record, a replay link, or a view as JSON; - reads it from standard input")
        .required(true)
        .num_args(1..);
    Command::new("advise")
        .about("Rank the moves at the end of a record, or in a position")
        .arg(position)
        .args(budget_flags(
            format!("Milliseconds of thought [default: {ADVICE_MS}]"),
            "the advice then repeats",
        ))
        .arg(json_flag("Print the ranked moves as JSON"))
}

/// `--ms` and `--nodes`.
fn budget_flags(time: impl Into<String>, repeats: &str) -> [Arg; 2] {
    let millis = |text: &str| {
        let ms = text.parse::<f64>().ok().filter(|ms| ms.is_finite() && *ms > 0.0);
        ms.ok_or("it must be a number of milliseconds above 0")
    };
    [
        flag("ms", "M", time).value_parser(millis),
        flag("nodes", "N", format!("Positions to search for a move, in place of --ms: {repeats} exactly"))
            .conflicts_with("ms")
            .value_parser(value_parser!(u64).range(1..)),
    ]
}

fn record_command(name: &'static str, about: &'static str, json: &'static str) -> Command {
    let record = Arg::new("record")
        .value_name("RECORD")
        .help("A record or a replay link, whole or in pieces; - reads it from standard input")
        .required(true)
        .num_args(1..)
        // A record that a chat program has broken up may have a dash at the start of a piece.
        .allow_hyphen_values(true)
        .value_parser(value_parser!(OsString));
    Command::new(name).about(about).arg(record).arg(json_flag(json))
}

fn selfplay_command<G: Playable>() -> Command {
    let up_to = |most: usize| value_parser!(u64).range(1..=most as u64);
    let [ms, nodes] = budget_flags("Milliseconds of thought for a move", "a run then repeats");
    let cap = format!("Stop a game after this many moves [default: {}]", G::SELFPLAY_MOVES);
    game_command::<G>().args([
        flag("games", "N", "How many games to play").default_value("10").value_parser(up_to(10_000_000)),
        ms.default_value("1"),
        nodes,
        seed_flag("The first of a run of seeds").default_value("1"),
        flag("max-moves", "N", cap).value_parser(up_to(MOVE_LIMIT)),
        flag("threads", "N", "Games to play at once [default: one for each core]").value_parser(up_to(1024)),
        json_flag("Print the figures, and every game's record, as JSON"),
    ])
}

/// The preset, with the option flags laid over it.
pub fn options<G: Playable>(matches: &ArgMatches) -> Result<Options<G>> {
    let preset = matches.get_one::<&Preset>("preset").map_or(&[][..], |preset| preset.options);
    let mut options = Options::preset(preset);
    for spec in G::OPTIONS {
        if let Some(&value) = matches.get_one::<u32>(spec.name) {
            options.set(spec.name, &spec.text(value))?;
        }
    }
    Ok(options)
}

/// The seed, if one was given.
pub fn seed(matches: &ArgMatches) -> Option<Seed> {
    matches.get_one("seed").copied()
}

/// The pieces of a record as one text, and whether JSON is wanted.
pub fn record(matches: &ArgMatches) -> (String, bool) {
    // Pieces may start with a dash, so a flag that follows one arrives among them.
    let (flags, pieces): (Vec<_>, Vec<_>) = matches
        .get_many::<OsString>("record")
        .unwrap_or_default()
        .map(|piece| piece.to_string_lossy())
        .partition(|piece| piece == "--json");
    (pieces.join(" "), matches.get_flag("json") || !flags.is_empty())
}

/// What `advise` is asked about, as one text, and its budget.
pub fn question(matches: &ArgMatches) -> (String, Budget) {
    let pieces: Vec<_> = matches.get_many::<String>("position").unwrap_or_default().cloned().collect();
    let timed = Budget::millis(matches.get_one("ms").copied().unwrap_or(ADVICE_MS));
    (pieces.join(" "), matches.get_one("nodes").map_or(timed, |&nodes| Budget::Nodes(nodes)))
}

/// The games that `selfplay` is asked for.
pub fn plan<G: Playable>(matches: &ArgMatches) -> Result<Plan<G>> {
    let count = |name| matches.get_one::<u64>(name).map(|&count| count as usize);
    let (games, first_seed) = (count("games").unwrap_or(1), seed(matches).map_or(0, Seed::get));
    ensure!(
        first_seed as usize + games - 1 <= Seed::MAX as usize,
        "{games} games from seed {first_seed} would pass the last seed, {}",
        Seed::MAX
    );
    let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    Ok(Plan {
        game: G::SLUG,
        options: options(matches)?,
        games,
        first_seed,
        budget: match matches.get_one("nodes") {
            Some(&nodes) => Effort::Nodes(nodes),
            None => Effort::Ms(matches.get_one("ms").copied().unwrap_or(1.0)),
        },
        max_moves: count("max-moves").unwrap_or(G::SELFPLAY_MOVES),
        threads: count("threads").unwrap_or(cores).min(games),
    })
}
