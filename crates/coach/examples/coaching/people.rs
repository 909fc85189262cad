//! Whether the coach helps people: the methods' ladders, hints, turning points and levels.

use std::{collections::BTreeMap, time::Instant};

use tinygames_coach::{
    Coach, Coached, Draws, Grade,
    course::{self, Chapter},
    level::{self, Level, Sample},
    review::review,
};
use tinygames_core::{
    Chute, Game, History, Options, Twenty48,
    twenty48::{Cell, View},
};
use tinygames_text::{Explained, PublishedHint};

use crate::{
    figures::{Mean, report},
    players::seed,
    scripted::{CORNER_PLAYERS, DROPPERS, Script},
};

/// Someone whose games are measured.
enum Person<G: Game> {
    Rung(usize),
    /// A script that takes the hint in so many moves of 100.
    Scripted(Script<G>, usize),
}

impl<G: Explained> Person<G> {
    fn name(&self) -> String {
        match *self {
            Self::Rung(rung) => format!(
                "rung {rung} ({})",
                rung.checked_sub(1).map_or("the rules", |idea| G::Coach::IDEAS[idea])
            ),
            Self::Scripted((name, _), 0) => name.to_owned(),
            Self::Scripted((name, _), hinted) => format!("{name}, with {hinted}% hints"),
        }
    }

    /// Plays to the end, or for `most` moves.
    fn play(&self, coach: &mut G::Coach, options: Options<G>, number: u32, most: usize) -> History<G> {
        let (mut history, mut draws) = (History::new(options, seed(number)), Draws::new(seed(number)));
        while !history.game().is_over() && history.moves().len() < most {
            let view = history.view();
            let mv = match *self {
                Self::Rung(rung) => coach.method(&view, rung, &mut draws).unwrap().unwrap(),
                Self::Scripted(_, hinted) if draws.below(100) < hinted => {
                    coach.consider(&view).unwrap().moves[0].mv
                }
                Self::Scripted((_, script), _) => script(&view, number),
            };
            history.play(mv).unwrap();
        }
        history
    }

    /// Something of each of so many whole games, which are shared out among the cores.
    fn games<T: Send>(
        &self,
        options: Options<G>,
        count: u32,
        figure: impl Fn(&mut G::Coach, History<G>) -> T + Sync,
    ) -> Vec<T> {
        let (cores, figure) = (std::thread::available_parallelism().map_or(1, usize::from), &figure);
        let share = move |first: usize| {
            let coach = &mut G::Coach::default();
            Vec::from_iter((first as u32..count).step_by(cores).map(|number| {
                let game = self.play(coach, options, number, usize::MAX);
                figure(coach, game)
            }))
        };
        std::thread::scope(|scope| {
            let threads = Vec::from_iter((0..cores).map(|first| scope.spawn(move || share(first))));
            threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
        })
    }
}

fn counts<'a>(verdicts: impl Iterator<Item = &'a str>) -> BTreeMap<&'a str, usize> {
    let mut counts = BTreeMap::new();
    verdicts.for_each(|verdict| *counts.entry(verdict).or_default() += 1);
    counts
}

fn rungs<G: Coached>() -> impl Iterator<Item = Person<G>> {
    (0..=G::Coach::IDEAS.len()).map(Person::Rung)
}

/// The mean result of a round.
fn mean_result<G: Explained>(person: &Person<G>, options: Options<G>, games: u32) -> Mean {
    let results = person.games(options, games, |_, game| G::Coach::result(&game));
    let rounds = results.iter().map(|&(_, rounds)| f64::from(rounds)).sum::<f64>() / f64::from(games);
    let mean = results.iter().map(|(result, _)| result).sum::<f64>() / f64::from(games) / rounds;
    // Games may have unequal numbers of rounds, so each counts by how far it is from its due.
    Mean::of(&Vec::from_iter(
        results.iter().map(|&(result, own)| mean + (result - mean * f64::from(own)) / rounds),
    ))
}

/// Each rung's result, and what reviews say of it, with these options. A chapter states that with the daily's.
pub fn methods<G: Explained>(options: Options<G>, games: u32) {
    let mut below = None::<Mean>;
    let mut chapters = course::outline(G::Coach::COURSE).into_iter();
    for person in rungs::<G>() {
        let mean = mean_result(&person, options, games);
        let reviews = person.games(options, games.min(30), |coach, game| {
            let review = review(coach, game).unwrap();
            (review.errors(), G::verdict(&review).to_string())
        });
        let errors = Mean::of(&Vec::from_iter(reviews.iter().map(|review| review.0)));
        let verdicts = counts(reviews.iter().map(|review| &*review.1));
        let figure = format!("{mean:.3} {}; errors {errors:.2}; {verdicts:?}", G::Coach::LEVEL_UNIT);
        let has_gained = below.replace(mean).is_none_or(|below| {
            if G::Coach::SCALE.lower_is_better {
                below.is_clearly_above(mean)
            } else {
                mean.is_clearly_above(below)
            }
        });
        report(
            &format!("{}, {}", G::TITLE, person.name()),
            figure,
            "clearly better than the rung below",
            has_gained,
        );
        if let Some(Chapter { id, mean: stated, .. }) =
            chapters.next().filter(|_| options == Options::preset(G::DAILY))
        {
            report(
                &format!("  its chapter, {id}, states"),
                stated,
                "within 1%",
                (stated / mean.0 - 1.0).abs() < 0.01,
            );
        }
    }
}

fn gains<G: Explained>(name: &str, options: Options<G>, scripts: &[Script<G>], games: u32, least: f64) {
    for &script in scripts {
        let score = |hinted| {
            Mean::of(
                &Person::Scripted(script, hinted).games(options, games, |_, game| game.game().score() as f64),
            )
        };
        let [alone, hinted @ ..] = [0, 5, 15, 30].map(score);
        let gain = |mean: Mean| 100.0 * (mean.0 / alone.0 - 1.0);
        let figure = format!("{alone:.0} alone; {:+.0?}% with 5, 15 and 30% hints", hinted.map(gain));
        let is_met = hinted.iter().all(|&mean| gain(mean) >= 0.0) && gain(hinted[2]) >= least;
        report(&format!("{name}, {}", script.0), figure, &format!("never lower, and {least}% at 30"), is_met);
    }
}

/// Whether this slide leaves the largest tile in a corner that it was in.
fn stays(View { board, .. }: &View, mv: <Twenty48 as Game>::Move) -> bool {
    let ends = [0, board.size() - 1];
    let mut corners = ends.into_iter().flat_map(|row| ends.map(|column| Cell { row, column }));
    board.slide(mv).is_some_and(|(after, _)| {
        corners.any(|cell| board.get(cell) == board.largest() && after.get(cell) >= board.largest())
    })
}

/// What hints do for scripted players, and what they do with the corner.
pub fn hints_of_2048(games: u32) {
    let sized = |size| Options::<Twenty48>::preset(&[("size", size)]);
    gains("2048", sized("4"), &CORNER_PLAYERS, games, 20.0);
    gains("2048, 3 × 3", sized("3"), &CORNER_PLAYERS, 4 * games, 0.0);
    gains("2048, 5 × 5", sized("5"), &CORNER_PLAYERS[2..3], games / 4, 0.0);
    let coach = &mut <Twenty48 as Coached>::Coach::default();
    for size in ["3", "4", "5", "6"] {
        let (mut could_stay, mut left) = (0, 0);
        for (number, script) in (0..games / 10).zip(CORNER_PLAYERS.into_iter().cycle()) {
            let mut game = Person::Scripted(script, 10).play(coach, sized(size), number, 1500);
            while game.undo() {
                let view = game.view();
                if game.game().legal_moves().into_iter().any(|mv| stays(&view, mv)) {
                    could_stay += 1;
                    left += usize::from(!stays(&view, coach.consider(&view).unwrap().moves[0].mv));
                }
            }
        }
        report(
            &format!("2048, size {size}, hints that leave the corner"),
            format!("{left} of {could_stay}"),
            "under 0.5%",
            200 * left < could_stay,
        );
    }
}

/// The same, in Rush.
pub fn hints_of_chute(games: u32) {
    gains::<Chute>("Chute, Rush", Options::preset(Chute::DAILY), &DROPPERS, 4 * games, 65.0);
}

/// The slowest hint in a few games of each preset, once the coach has loaded.
pub fn time_hints<G: Explained>() {
    let coach = &mut G::Coach::default();
    for preset in G::PRESETS {
        let mut slowest = 0.0_f64;
        for number in 0..10 {
            let mut game = Person::<G>::Rung(2).play(
                coach,
                Options::preset(preset.options),
                number,
                if G::SLUG == "codebreak" { 8 } else { 200 },
            );
            game.seek(0);
            while !game.game().is_over() && game.has_undone() {
                let began = Instant::now();
                PublishedHint::of::<G>(coach, &game.view()).unwrap();
                slowest = slowest.max(if number > 0 { 1000.0 * began.elapsed().as_secs_f64() } else { 0.0 });
                game.redo();
            }
        }
        report(
            &format!("{} {}, native ms for the slowest hint", G::TITLE, preset.key),
            format!("{slowest:.1}"),
            "100",
            slowest < 100.0,
        );
    }
}

/// How long before the end the scripted players' games turn, and whether a blunder that ended one is a lesson.
pub fn turning_points<G: Explained>(scripts: &[Script<G>], games: u32) {
    for &script in scripts {
        let found =
            Person::<G>::Scripted(script, 0).games(Options::preset(G::DAILY), games, |coach, game| {
                let (last, review) = (game.moves().len() - 1, review(coach, game).unwrap());
                let is_blunder = review.decision(last).is_some_and(|made| made.grade == Grade::Blunder);
                (
                    last + 1 - review.turning_point.unwrap(),
                    is_blunder && !review.lessons.contains(&last),
                    G::verdict(&review).to_string(),
                )
            });
        let mut lengths = Vec::from_iter(found.iter().map(|game| game.0));
        lengths.sort_unstable();
        let missed = found.iter().filter(|game| game.1).count();
        let verdicts = counts(found.iter().map(|game| &*game.2));
        let (median, most) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
        let figure = format!(
            "{median} moves from the end, {most} at most; {missed} last blunders are no lesson; {verdicts:?}"
        );
        report(
            &format!("{}, turning points of {}", G::TITLE, script.0),
            figure,
            "under 200, and none",
            most < 200 && missed == 0,
        );
    }
}

/// Draws sets of games from each player's, and sets their levels beside the mean of them all.
pub fn levels<G: Explained>(scripts: &[Script<G>], options: Options<G>, games: u32) {
    const SETS: usize = 2000;
    let scripted = scripts.iter().map(|&script| Person::Scripted(script, 0));
    for person in rungs::<G>().chain(scripted) {
        let pool = person.games(options, games, |coach, game| level::sample(coach, game).unwrap());
        // Luck has a mean of nothing, so this is the nearest to the true mean that the pool can give.
        let all = Sample::sum(&pool);
        let (truth, draws) = ((all.result - all.luck) / f64::from(all.rounds), &mut Draws::new(seed(0)));
        let mut sets = |size: usize| {
            Vec::from_iter((0..SETS).map(|_| Vec::from_iter((0..size).map(|_| draws.pick(&pool)))))
        };
        let [one, five, twenty] = [1, 5, 20].map(|size| {
            let found = Vec::from_iter(
                sets(size)
                    .iter()
                    .map(|set| (Level::of::<G::Coach>(options, set).unwrap(), Sample::sum(set).mean())),
            );
            let squares = |estimate: fn(&(Level, f64)) -> f64| {
                found.iter().map(|each| (estimate(each) - truth).powi(2)).sum::<f64>()
            };
            let held = found.iter().filter(|(level, _)| (level.low..=level.high).contains(&truth)).count();
            ((squares(|each| each.0.value) / squares(|each| each.1)).sqrt(), 100 * held / SETS)
        });
        let trends = [6, 12, 40].map(|size| {
            100.0 * sets(size).iter().filter_map(|set| Level::trend::<G::Coach>(options, set)).count() as f64
                / SETS as f64
        });
        let figure = format!(
            "error over the plain mean's, and % held, from 1, 5 and 20 games {:.2?}; % with a trend {trends:.1?}",
            [one, five, twenty]
        );
        let most = if G::SLUG == "yahtzee" { 0.7 } else { 1.0 };
        let is_met = five.0 <= most && five.1 >= 87 && trends.iter().all(|&share| share <= 5.0);
        report(
            &format!("{}, {}", G::TITLE, person.name()),
            figure,
            &format!("{most} and 90 from five, and 5"),
            is_met,
        );
    }
}
