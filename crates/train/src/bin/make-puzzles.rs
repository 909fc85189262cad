//! Finds a game's puzzles in the games of its methods, rates them, and writes them over the stock that ships.
//!
//! `cargo run --release --bin make-puzzles -- <slug>`
//!
//! docs/learn.md explains how. The seeds are fixed.

use std::{
    collections::{BTreeMap, BTreeSet},
    error::Error,
};

use clap::Parser;
use tinygames_coach::{BadView, Coach, Coached, Draws, Move, View, puzzle::RatedPuzzle, with_coached_game};
use tinygames_core::{Game, History, Options, Seed};
use tinygames_train::Output;

/// The rating of the easiest puzzle, and what each step of the ladder adds.
const LOWEST: usize = 600;
const STEP: usize = 200;
/// A rung may choose by chance, and solves a puzzle only if it does so this many times running.
const TRIES: usize = 8;
/// Positions that are fewer moves apart than this are too much alike.
const APART: usize = 6;

/// Makes a game's stock of puzzles.
#[derive(Parser)]
#[command(name = "make-puzzles")]
struct Arguments {
    /// The game's slug
    game: String,
    /// The positions to look at
    #[arg(long, default_value_t = 400_000)]
    positions: usize,
    /// The most puzzles of one theme at one step of the ladder
    #[arg(long, default_value_t = 150)]
    each: usize,
    #[command(flatten)]
    output: Output,
}

/// A puzzle that has yet to be rated.
struct Found {
    /// The lowest rung that solves it, or one above the ladder.
    rung: usize,
    /// What its tempting move gives up.
    cost: f64,
    puzzle: RatedPuzzle,
}

/// The rung's poor move here, with its cost, if it ever makes one.
fn slip<C: Coach>(coach: &mut C, view: &View<C>, rung: usize) -> Result<Option<(Move<C>, f64)>, BadView> {
    let draws = &mut Draws::new(Seed::ZERO);
    for _ in 0..TRIES {
        let mv = coach.method(view, rung, draws)?.ok_or(BadView::Over)?;
        let merit = coach.appraise(view, mv)?.merit;
        if merit.grade.is_poor() {
            return Ok(Some((mv, merit.cost)));
        }
    }
    Ok(None)
}

/// The puzzle at a position, if it is one. It must part the ladder in two: every rung below some step misses it.
fn examine<C: Coach>(coach: &mut C, history: &History<C::Game>) -> Result<Option<Found>, Box<dyn Error>> {
    let view = history.view();
    let best = coach.consider(&view)?.moves[0].mv;
    if !coach.is_puzzle(&view, best)? {
        return Ok(None);
    }
    let slips: Vec<_> =
        (0..=C::IDEAS.len()).map(|rung| slip(coach, &view, rung)).collect::<Result<_, _>>()?;
    let (missed, solved) = slips.split_at(slips.iter().take_while(|slip| slip.is_some()).count());
    let Some(&Some((tempting, cost))) = missed.last().filter(|_| solved.iter().all(Option::is_none)) else {
        return Ok(None);
    };
    // An idea that is no kind of mistake is the theme of the puzzles that first call for it.
    let theme = match C::IDEAS.get(missed.len() - 1) {
        Some(idea) if !C::THEMES.contains(idea) => idea,
        _ => C::theme(&coach.fault(&view, tempting, best)?),
    };
    let position = History::<C::Game>::from_view(&view, Seed::ZERO)?.part(0..0).position;
    let puzzle = RatedPuzzle { rating: 0, theme: theme.to_owned(), tempting: tempting.to_string(), position };
    Ok(C::PUZZLES.themes.contains(&theme).then_some(Found { rung: missed.len(), cost, puzzle }))
}

/// The rungs above the first play by turns. The puzzles are given by the lowest rung that solves them.
fn search<C: Coach>(given: &Arguments) -> Result<BTreeMap<usize, Vec<Found>>, Box<dyn Error>> {
    let (coach, mut steps, mut known) =
        (&mut C::default(), BTreeMap::<_, Vec<Found>>::new(), BTreeSet::new());
    let (mut positions, mut games) = (0, 0);
    while positions < given.positions {
        games += 1;
        let (seed, rung) = (Seed::new(games)?, 1 + games as usize % C::IDEAS.len());
        let (mut history, mut draws) =
            (History::<C::Game>::new(Options::preset(C::PUZZLES.options), seed), Draws::new(seed));
        let mut earliest = 0;
        while let Some(mv) =
            coach.method(&history.view(), rung, &mut draws)?.filter(|_| !history.game().is_over())
        {
            positions += 1;
            if history.moves().len() >= earliest
                && let Some(found) = examine(coach, &history)?
            {
                let step = steps.entry(found.rung).or_default();
                let alike = step.iter().filter(|other| other.puzzle.theme == found.puzzle.theme).count();
                if alike < given.each && known.insert(found.puzzle.id()) {
                    step.push(found);
                    earliest = history.moves().len() + APART;
                }
            }
            history.play(mv)?;
        }
    }
    Ok(steps)
}

fn make<C: Coach>(given: &Arguments) -> Result<(), Box<dyn Error>> {
    let mut file = String::new();
    for (step, (rung, mut all)) in search::<C>(given)?.into_iter().enumerate() {
        let mut themes = BTreeMap::<_, usize>::new();
        all.iter().for_each(|found| *themes.entry(&found.puzzle.theme).or_default() += 1);
        println!("First solved by rung {rung}: {themes:?}");
        // The more that the tempting move costs, the plainer it is that it is wrong.
        all.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        for (place, Found { puzzle, .. }) in all.iter().enumerate() {
            let rating = (LOWEST + step * STEP + place * STEP / all.len()) as u32;
            file += &format!("{}\n", RatedPuzzle { rating, ..puzzle.clone() });
        }
    }
    Ok(given.output.write(&format!("puzzles/{}.txt", C::Game::SLUG), file.as_bytes())?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let given = Arguments::parse();
    with_coached_game!(given.game.as_str(), G => make::<<G as Coached>::Coach>(&given))
        .ok_or("no such game has a coach")?
}
