//! The coach plays many games, and the results are summed up.

use std::{
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use serde::Serialize;
use tinygames_coach::{Budget, Coach, Coached};
use tinygames_core::{FigureKind, Options, Seed, Tally, counted, record};

use crate::{
    console::{Console, progress_bar},
    games::Playable,
    paint,
};

/// How much the coach may search for a move.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Effort {
    /// Milliseconds.
    Ms(f64),
    /// Positions.
    Nodes(u64),
}

/// The games to play. Their seeds count up from `first_seed`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", bound = "")]
pub struct Plan<G: Playable> {
    pub game: &'static str,
    pub options: Options<G>,
    pub games: usize,
    pub first_seed: u32,
    pub budget: Effort,
    pub max_moves: usize,
    pub threads: usize,
}

/// One game that the coach played.
#[derive(Serialize)]
struct PlayedGame {
    seed: u32,
    score: u64,
    moves: usize,
    /// False if the move cap stopped it.
    over: bool,
    record: String,
    #[serde(skip)]
    tally: Tally,
    #[serde(skip)]
    thought: Duration,
}

/// Where a set of figures lies.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Spread {
    mean: f64,
    /// Of the mean. One figure alone has none.
    standard_error: Option<f64>,
    median: f64,
    min: f64,
    max: f64,
}

impl Spread {
    /// There must be at least one value.
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        let (count, last) = (values.len() as f64, values.len() - 1);
        let mean = values.iter().sum::<f64>() / count;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Self {
            mean,
            standard_error: (last > 0).then(|| (squares / (count - 1.0) / count).sqrt()),
            median: f64::midpoint(values[last / 2], values[last.div_ceil(2)]),
            min: values[0],
            max: values[last],
        }
    }

    fn row(&self, name: &str) -> String {
        let Self { mean, median, min, max, .. } = self;
        let error = self.standard_error.map_or("-".to_owned(), |error| format!("{error:.2}"));
        format!("{name:5}{mean:>14.2}{error:>16}{median:>12}{min:>12}{max:>12}")
    }
}

/// The game's own statistic.
#[derive(Serialize)]
struct Figure {
    label: String,
    /// A rate is from 0 to 1. There is no value if nothing was counted.
    value: Option<f64>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase", bound = "")]
struct Results<'a, G: Playable> {
    #[serde(flatten)]
    plan: &'a Plan<G>,
    score: Spread,
    moves: Spread,
    figure: Figure,
    /// The games that the move cap stopped.
    stopped: usize,
    ms_per_move: f64,
    seconds: f64,
    results: Vec<PlayedGame>,
}

/// Plays the games and prints the report.
pub fn run<G: Playable + Coached>(plan: &Plan<G>, json: bool, console: &mut Console) -> Result<()> {
    let started = Instant::now();
    let results = play_all(plan)?;
    let report = Results::new(plan, results, started.elapsed());
    if json { console.json(&report) } else { console.say(report.text()) }
}

/// What the threads share.
struct Progress {
    bar: ProgressBar,
    games_begun: AtomicUsize,
    moves: AtomicU64,
}

/// The outcomes in order of seed, whichever thread played each.
fn play_all<G: Playable + Coached>(plan: &Plan<G>) -> Result<Vec<PlayedGame>> {
    let bar = progress_bar("Playing", plan.games);
    bar.enable_steady_tick(Duration::from_millis(200));
    let progress = Progress { bar, games_begun: AtomicUsize::new(0), moves: AtomicU64::new(0) };
    let play_share = || -> Result<Vec<PlayedGame>> {
        let mut coach = G::Coach::default();
        std::iter::repeat_with(|| progress.games_begun.fetch_add(1, Relaxed))
            .take_while(|&game| game < plan.games)
            .map(|game| play_one(plan, Seed::new(plan.first_seed + game as u32)?, &mut coach, &progress))
            .collect()
    };
    let mut results = Vec::new();
    thread::scope(|scope| -> Result<()> {
        let threads: Vec<_> = (0..plan.threads).map(|_| scope.spawn(play_share)).collect();
        for thread in threads {
            results.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok(())
    })?;
    progress.bar.finish_and_clear();
    results.sort_by_key(|outcome| outcome.seed);
    Ok(results)
}

fn play_one<G: Playable + Coached>(
    plan: &Plan<G>,
    seed: Seed,
    coach: &mut G::Coach,
    progress: &Progress,
) -> Result<PlayedGame> {
    let budget = match plan.budget {
        Effort::Ms(ms) => Budget::millis(ms),
        Effort::Nodes(nodes) => Budget::Nodes(nodes),
    };
    let mut game = G::new(plan.options, seed);
    // Ahead of the clock, so that a table solved once does not count as thought about a move.
    while coach.prepare(&game.view())? < 1.0 {}
    let (mut moves, mut thought) = (Vec::new(), Duration::ZERO);
    while !game.is_over() && moves.len() < plan.max_moves {
        let (view, asked) = (game.view(), Instant::now());
        let best = coach.advise(&view, budget)?.moves.first().context("the coach found no move")?.mv;
        thought += asked.elapsed();
        game.apply_quietly(best)?;
        moves.push(best);
        // One game can take minutes, so the count of moves is what shows that the run is alive.
        let all_moves = progress.moves.fetch_add(1, Relaxed) + 1;
        if all_moves.is_multiple_of(100) {
            progress.bar.set_message(format!(
                "{}/{} games, {all_moves} moves",
                progress.bar.position(),
                plan.games
            ));
        }
    }
    progress.bar.inc(1);
    Ok(PlayedGame {
        seed: seed.get(),
        score: game.score(),
        moves: moves.len(),
        over: game.is_over(),
        record: record::write(&plan.options, seed, &moves),
        tally: game.summary().tally,
        thought,
    })
}

impl<'a, G: Playable> Results<'a, G> {
    fn new(plan: &'a Plan<G>, results: Vec<PlayedGame>, took: Duration) -> Self {
        let sum = |part: fn(&PlayedGame) -> f64| results.iter().map(part).sum::<f64>();
        let value = match G::FIGURE {
            FigureKind::Largest | FigureKind::Tile => {
                results.iter().map(|game| game.tally.amount as f64).reduce(f64::max)
            }
            FigureKind::Mean | FigureKind::Rate => {
                let out_of = sum(|game| game.tally.out_of as f64);
                (out_of > 0.0).then(|| sum(|game| game.tally.amount as f64) / out_of)
            }
        };
        Self {
            plan,
            score: Spread::of(results.iter().map(|game| game.score as f64)),
            moves: Spread::of(results.iter().map(|game| game.moves as f64)),
            figure: Figure { label: G::figure_label().into(), value },
            stopped: results.iter().filter(|game| !game.over).count(),
            ms_per_move: sum(|game| 1000.0 * game.thought.as_secs_f64()) / sum(|game| game.moves as f64),
            seconds: took.as_secs_f64(),
            results,
        }
    }

    fn text(&self) -> String {
        let Plan { options, games, first_seed, budget, max_moves, threads, .. } = *self.plan;
        let budget = match budget {
            Effort::Ms(ms) => format!("{ms} ms"),
            Effort::Nodes(nodes) => counted(nodes, "node", "nodes"),
        };
        let games = counted(games as u64, "game", "games");
        let mut lines = vec![
            paint::bold(format!(
                "{} ({}): {games} from seed {first_seed}, {budget} a move",
                G::TITLE,
                G::options_name(options)
            )),
            paint::dim(format!(
                "{:>19}{:>16}{:>12}{:>12}{:>12}",
                "mean", "standard error", "median", "least", "most"
            )),
            self.score.row("Score"),
            self.moves.row("Moves"),
        ];
        lines.extend(self.figure.value.map(|value| match G::FIGURE {
            FigureKind::Largest | FigureKind::Tile => format!("{}: {value}.", self.figure.label),
            FigureKind::Mean => format!("{}: {value:.3}.", self.figure.label),
            FigureKind::Rate => format!("{}: {:.1}%.", self.figure.label, 100.0 * value),
        }));
        if self.stopped > 0 {
            let stopped = counted(self.stopped as u64, "game was", "games were");
            lines.push(format!(
                "{stopped} stopped unfinished at move {max_moves}. --max-moves sets that cap."
            ));
        }
        let threads = counted(threads as u64, "thread", "threads");
        lines.push(format!(
            "Took {:.1} s on {threads}, thinking {:.3} ms a move.",
            self.seconds, self.ms_per_move
        ));
        lines.join("\n")
    }
}
