//! The long sweeps of accuracy, hints, puzzles and opponents, over every game and preset. `cargo xtask bench coaching` runs it.

mod figures;
mod opponents;
#[path = "../../tests/every_game/players.rs"]
mod players;

use std::time::Instant;

use clap::{Parser, ValueEnum};
use figures::{Mean, report};
use players::{Player, seed};
use tinygames_coach::{Budget, Coach, Coached, Move, View, each_coached_game, puzzle, review::review};
use tinygames_core::{Game, Options, Preset};
use tinygames_text::Explained;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Accuracy from random to hinted play, and the grades of hinted moves
    Ladder,
    /// Fresh puzzles and kept mistakes, against a much deeper search
    Puzzles,
    /// The computer's score at each level
    Opponents,
    /// Only the record of each fresh puzzle, a line each
    Records,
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
    /// One part, instead of the ladder, the puzzles and the opponents
    #[arg(long)]
    only: Option<Part>,
    /// The games of each player
    #[arg(long, default_value_t = 20)]
    games: u32,
    /// The fresh puzzles of each game, and its kept mistakes
    #[arg(long, default_value_t = 100)]
    puzzles: u32,
    /// Where a game is cut off, instead of at the game's own figure
    #[arg(long)]
    moves: Option<usize>,
    /// A hint's budget in positions, instead of the game's own figure
    #[arg(long)]
    nodes: Option<u64>,
    /// The budget of the search that confirms a puzzle
    #[arg(long, default_value_t = 5_000_000)]
    deep: u64,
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
        for number in 0..self.given.games * if player.careful { 1 } else { 10 } {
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

    fn ladder(&mut self, preset: &Preset) {
        let (name, options) = (format!("{} {}", G::TITLE, preset.key), Options::preset(preset.options));
        let mut hints = [0; 2];
        let random = self.rung(Player { careful: false, ..self.player(0) }, options, &mut hints).accuracy;
        report(&format!("{name}, accuracy of random play"), random, "under 20", random.0 < 20.0);
        let rungs = [0, 40, 70, 90, 100].map(|hinted| {
            let rung = self.rung(self.player(hinted), options, &mut hints);
            println!("{name}, {hinted}% hints: accuracy {}, score {}", rung.accuracy, rung.score);
            rung
        });
        let [.., Rung { accuracy: hinted, .. }] = rungs;
        report(&format!("{name}, accuracy of the hints"), hinted, "97 or more", hinted.0 >= 97.0);
        let is_in_order = |pair: &&[Rung]| {
            pair[0].accuracy.0 < pair[1].accuracy.0
                && (pair[1].has_lasted || !pair[0].score.is_clearly_above(pair[1].score))
        };
        let (ordered, steps) = (rungs.windows(2).filter(is_in_order).count(), rungs.len() - 1);
        report(
            &format!("{name}, steps of the ladder in order"),
            format!("{ordered} of {steps}"),
            "all",
            ordered == steps,
        );
        let [all, poor] = hints;
        report(
            &format!("{name}, hinted moves graded worse than good"),
            format!("{poor} of {all}"),
            "0",
            poor == 0,
        );
    }

    /// Whether a much deeper search finds the same move best.
    fn is_confirmed(&mut self, view: &View<G::Coach>, best: Move<G::Coach>) -> bool {
        self.coach.second_opinion(view, self.given.deep).unwrap() == best
    }

    fn report_confirmed(&mut self, name: &str, views: &[View<G::Coach>]) {
        let confirmed = views.iter().filter(|view| {
            let best = self.coach.consider(view).unwrap().moves[0].mv;
            self.is_confirmed(view, best)
        });
        let (confirmed, count) = (confirmed.count(), views.len());
        let is_met = count > 0 && 100 * confirmed >= 98 * count;
        report(&format!("{}, {name} confirmed", G::TITLE), format!("{confirmed} of {count}"), "98%", is_met);
    }

    fn puzzles(&mut self) {
        let (mut views, mut times) = (Vec::new(), Vec::new());
        for number in 0..self.given.puzzles {
            let began = Instant::now();
            views.push(puzzle::make(&mut self.coach, seed(number)).unwrap().view());
            times.push(1000.0 * began.elapsed().as_secs_f64());
        }
        let slowest = times.iter().copied().fold(0.0, f64::max);
        println!("{}, native ms to make a puzzle: {}, at most {slowest:.0}", G::TITLE, Mean::of(&times));
        self.report_confirmed("fresh puzzles", &views);

        let (wanted, presets) = (self.given.puzzles, self.presets().collect::<Vec<_>>());
        views.clear();
        for (number, preset) in (0..10 * wanted).zip(presets.iter().cycle()) {
            if views.len() >= wanted as usize {
                break;
            }
            let (mut history, _) =
                self.player(50).play(&mut self.coach, Options::preset(preset.options), number, self.moves);
            for index in review(&mut self.coach, history.clone()).unwrap().puzzles {
                history.seek(index);
                views.push(history.view());
            }
        }
        views.truncate(wanted as usize);
        self.report_confirmed("kept mistakes", &views);
    }

    fn words(&mut self, preset: &Preset) {
        for (number, hinted) in (0..self.given.games).zip([90, 60, 0].into_iter().cycle()) {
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
                G::verdict(&review).then(G::account(&review.account))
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
        if only == Some(Part::Records) {
            let record = |number| puzzle::make(&mut self.coach, seed(number)).unwrap().record();
            (0..self.given.puzzles).map(record).for_each(|record| println!("{record}"));
        }
        if only == Some(Part::Words) {
            self.presets().for_each(|preset| self.words(preset));
        }
        if only.is_none_or(|part| part == Part::Ladder) {
            self.presets().for_each(|preset| self.ladder(preset));
        }
        if only.is_none_or(|part| part == Part::Puzzles) {
            self.puzzles();
        }
        if only.is_none_or(|part| part == Part::Opponents) {
            opponents::measure::<G>(&mut self.coach, self.given.games);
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
    ran.into_iter()
        .flatten()
        .next()
        .ok_or_else(|| "there is no such game, or it has no such preset".to_owned())
}
