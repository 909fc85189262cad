//! The long sweeps of methods, hints, reviews, levels, puzzles and opponents. `cargo xtask bench coaching` runs it.

mod figures;
mod learning;
mod opponents;
mod people;
#[path = "../../tests/every_game/players.rs"]
mod players;
mod scripted;
#[path = "../../tests/every_game/solver.rs"]
mod solver;

use clap::{Parser, ValueEnum};
use figures::{Mean, report};
use players::{Player, seed};
use scripted::{CORNER_PLAYERS, DROPPERS};
use tinygames_coach::{Budget, Coached, each_coached_game, review::review};
use tinygames_core::{Chute, Codebreak, Game, Options, Preset, Twenty48, Yahtzee};
use tinygames_text::Explained;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// The result of each rung of the methods, and its verdicts
    Methods,
    /// What hints gain for scripted players, and how long they take
    Hints,
    /// Where those players' games turn
    Turns,
    /// The error and the range of levels, and false trends
    Levels,
    /// Accuracy from random play to the strongest, and the grades of the strongest moves
    Accuracy,
    /// The rating at which each rung and each script settles, and the share of puzzles that it then solves
    Puzzles,
    /// How long a ruling on a move of a stage takes
    Stages,
    /// The computer's score at each level
    Opponents,
    /// Only the words of reviews, to read
    Words,
}

/// Measures reviews and puzzles
#[derive(Parser)]
struct Arguments {
    /// One game's slug, instead of all
    #[arg(long)]
    game: Option<String>,
    /// One preset's key, instead of all
    #[arg(long)]
    preset: Option<String>,
    /// One part, instead of all that measure
    #[arg(long)]
    only: Option<Part>,
    /// The games of each player, instead of the part's own number
    #[arg(long)]
    games: Option<u32>,
    /// Where a game is cut off, instead of at the game's own figure
    #[arg(long)]
    moves: Option<usize>,
    /// A hint's budget in positions, instead of the game's own figure
    #[arg(long)]
    nodes: Option<u64>,
}

impl Arguments {
    /// Those of the preset that is asked for, or else the daily's.
    fn options<G: Game>(&self) -> Options<G> {
        let preset = G::PRESETS.iter().find(|preset| self.preset.as_deref() == Some(preset.key));
        Options::preset(preset.map_or(G::DAILY, |preset| preset.options))
    }
}

/// One game's sweeps.
struct Sweep<'a, G: Coached> {
    given: &'a Arguments,
    coach: G::Coach,
    moves: usize,
    budget: Budget,
}

/// How one player did.
struct Rung {
    score: Mean,
    accuracy: Mean,
    /// Whether every game lasted until it was cut off, so that the score says nothing of strength.
    has_lasted: bool,
}

impl<'a, G: Explained> Sweep<'a, G> {
    fn new(given: &'a Arguments) -> Self {
        // A guess at a large code takes far more positions than a slide or a drop, and a run far fewer moves.
        let (moves, nodes) = if G::SLUG == "codebreak" { (40, 10_000_000) } else { (1500, 50_000) };
        let budget = Budget::Nodes(given.nodes.unwrap_or(nodes));
        Self { given, coach: G::Coach::default(), moves: given.moves.unwrap_or(moves), budget }
    }

    fn player(&self, hinted: usize) -> Player {
        Player { hinted, careful: true, budget: self.budget }
    }

    fn presets(&self) -> impl Iterator<Item = &'static Preset> + use<'a, G> {
        let wanted = self.given.preset.as_deref();
        G::PRESETS.iter().filter(move |preset| wanted.is_none_or(|key| key == preset.key))
    }

    /// Adds the hinted decisions, and those of them that were graded poor, to `hints`.
    fn rung(&mut self, player: Player, options: Options<G>, hints: &mut [usize; 2]) -> Rung {
        let (mut scores, mut accuracies) = (Vec::new(), Vec::new());
        let mut has_lasted = true;
        // Random games are short, and their accuracy varies widely.
        for number in 0..self.given.games.unwrap_or(20) * if player.careful { 1 } else { 10 } {
            let (history, hinted) = player.play(&mut self.coach, options, number, self.moves);
            has_lasted &= !history.game().is_over();
            scores.push(history.game().score() as f64);
            let review = review(&mut self.coach, history).unwrap();
            accuracies.extend(review.accuracy);
            for decision in hinted.into_iter().filter_map(|index| review.decision(index)) {
                *hints = [hints[0] + 1, hints[1] + usize::from(decision.grade.is_poor())];
            }
        }
        Rung { score: Mean::of(&scores), accuracy: Mean::of(&accuracies), has_lasted }
    }

    fn accuracy(&mut self, preset: &Preset) {
        let (name, options) = (format!("{} {}", G::TITLE, preset.key), Options::preset(preset.options));
        let mut hints = [0; 2];
        let random = self.rung(Player { careful: false, ..self.player(0) }, options, &mut hints).accuracy;
        report(&format!("{name}, accuracy of random play"), random, "under 20", random.0 < 20.0);
        let rungs = [0, 40, 70, 90, 100].map(|hinted| {
            let rung = self.rung(self.player(hinted), options, &mut hints);
            println!("{name}, {hinted}% advised: accuracy {}, score {}", rung.accuracy, rung.score);
            rung
        });
        let [.., Rung { accuracy: hinted, .. }] = rungs;
        report(&format!("{name}, accuracy of the advice"), hinted, "97 or more", hinted.0 >= 97.0);
        let is_in_order = |pair: &&[Rung]| {
            pair[0].accuracy.0 < pair[1].accuracy.0
                && (pair[1].has_lasted || !pair[0].score.is_clearly_above(pair[1].score))
        };
        let (ordered, steps) = (rungs.windows(2).filter(is_in_order).count(), rungs.len() - 1);
        report(&format!("{name}, steps in order"), format!("{ordered} of {steps}"), "all", ordered == steps);
        let [all, poor] = hints;
        report(
            &format!("{name}, advised moves graded worse than good"),
            format!("{poor} of {all}"),
            "0",
            poor == 0,
        );
    }

    fn words(&mut self, preset: &Preset) {
        for (number, hinted) in (0..self.given.games.unwrap_or(20)).zip([90, 60, 0].into_iter().cycle()) {
            let (mut history, _) = self.player(hinted).play(
                &mut self.coach,
                Options::preset(preset.options),
                number,
                self.moves,
            );
            let review = review(&mut self.coach, history.clone()).unwrap();
            println!("\n{} {}, {hinted}% hints: {}", G::TITLE, preset.key, history.record());
            println!(
                "{:.0}%. {}",
                review.accuracy.unwrap_or_default(),
                G::headline(&review).0.then(G::verdict(&review)).then(G::account(&review.account))
            );
            for decision in review.lessons.iter().filter_map(|&index| review.decision(index)) {
                let why = G::why_poor(&mut self.coach, &mut history, decision).unwrap().unwrap_or_default();
                let (cost, theme) = (
                    G::graded(decision.grade, decision.cost, review.exact),
                    decision.theme.map(G::theme).unwrap_or_default(),
                );
                println!("  Move {}: {cost}. {theme}: {why}", decision.index + 1);
            }
        }
    }

    fn run(mut self) {
        let only = self.given.only;
        if only == Some(Part::Words) {
            self.presets().for_each(|preset| self.words(preset));
        }
        if only.is_none_or(|part| part == Part::Accuracy) {
            self.presets().for_each(|preset| self.accuracy(preset));
        }
        if only.is_none_or(|part| part == Part::Puzzles) {
            learning::ratings::<G>(&mut self.coach, self.given.games.unwrap_or(10));
        }
        if only.is_none_or(|part| part == Part::Stages) {
            learning::time_stages::<G>(&mut self.coach);
        }
        if only.is_none_or(|part| part == Part::Opponents) {
            opponents::measure::<G>(&mut self.coach, self.given.games.unwrap_or(20));
        }
        if only.is_none_or(|part| part == Part::Methods) {
            people::methods::<G>(
                self.given.options(),
                self.given.games.unwrap_or(if G::new(Options::default(), seed(0)).round().is_some() {
                    10_000
                } else {
                    400
                }),
            );
        }
        if only.is_none_or(|part| part == Part::Hints) {
            people::time_hints::<G>();
        }
    }
}

fn main() -> Result<(), String> {
    let given = Arguments::parse();
    let is_wanted = |slug: &str| given.game.as_deref().is_none_or(|game| game == slug);
    let ran = each_coached_game!(G => {
        let sweep = Sweep::<G>::new(&given);
        (is_wanted(G::SLUG) && sweep.presets().next().is_some()).then(|| sweep.run())
    });
    let does = |part: Part, slug: &str| given.only.is_none_or(|only| only == part) && is_wanted(slug);
    let games = |usual: u32| given.games.unwrap_or(usual);
    does(Part::Hints, "2048").then(|| people::hints_of_2048(games(400)));
    does(Part::Hints, "chute").then(|| people::hints_of_chute(games(400)));
    does(Part::Puzzles, "2048")
        .then(|| learning::scripts::<Twenty48>(&CORNER_PLAYERS, scripted::style_of, games(10)));
    does(Part::Puzzles, "chute").then(|| learning::scripts::<Chute>(&DROPPERS, |_| 0, games(10)));
    does(Part::Turns, "2048").then(|| people::turning_points::<Twenty48>(&CORNER_PLAYERS, games(40)));
    does(Part::Turns, "chute").then(|| people::turning_points::<Chute>(&DROPPERS, games(40)));
    does(Part::Levels, "2048")
        .then(|| people::levels::<Twenty48>(&CORNER_PLAYERS, given.options(), games(200)));
    does(Part::Levels, "chute").then(|| people::levels::<Chute>(&DROPPERS, given.options(), games(400)));
    does(Part::Levels, "yahtzee").then(|| people::levels::<Yahtzee>(&[], given.options(), games(400)));
    does(Part::Levels, "codebreak").then(|| people::levels::<Codebreak>(&[], given.options(), games(200)));
    ran.into_iter()
        .flatten()
        .next()
        .ok_or_else(|| "there is no such game, or it has no such preset".to_owned())
}
