//! Looks in the methods' games for positions that suit a stage of a course, and prints each as a line for its file.
//!
//! `cargo run --release --bin find-stages -- 2048 '{"reach": "tile 64", "keep": "still 128", "moves": 4}' --rung 1`

use std::error::Error;

use clap::Parser;
use serde_json::{Map, Value, json};
use tinygames_coach::{
    BadView, Coach, Coached, Draws,
    course::{Referee, Stage, Verdict},
    with_coached_game,
};
use tinygames_core::{Game, History, Options, Seed};

/// A rung may choose by chance, so it plays each stage this many times.
const TRIES: u32 = 4;

/// Finds stages that one rung solves, and the rung below it does not.
#[derive(Parser)]
#[command(name = "find-stages")]
struct Arguments {
    /// The game's slug
    game: String,
    /// The goal, as JSON. Any `seed` in it stands for one to be found
    goal: String,
    /// The rung whose idea the stage teaches
    #[arg(long)]
    rung: usize,
    /// The kind of mistake that the rung below must make first
    #[arg(long)]
    theme: Option<String>,
    /// The rung whose games are searched, if it is another
    #[arg(long)]
    from: Option<usize>,
    /// The options of those games, as JSON
    #[arg(long, default_value = "{}")]
    options: String,
    /// The fewest moves that the solution may have
    #[arg(long, default_value_t = 3)]
    least: usize,
    /// The moves of each game to pass over
    #[arg(long, default_value_t = 0)]
    after: usize,
    /// The moves after which a game is left
    #[arg(long, default_value_t = 1000)]
    before: usize,
    /// The stages to print, each from a game of its own
    #[arg(long, default_value_t = 3)]
    count: usize,
}

/// How a rung does at a stage.
enum Attempt {
    Solved(Vec<String>),
    /// Its first wrong move, and that move's kind of mistake.
    Failed(String, &'static str),
    /// It has come to a choice with no one answer.
    Unclear,
}

fn attempt<C: Coach>(
    coach: &mut C,
    stage: &Stage<C::Game>,
    rung: usize,
    draws: &mut Draws,
) -> Result<Attempt, BadView> {
    let mut history = stage.history()?;
    loop {
        let mv = coach.method(&history.view(), rung, draws)?.ok_or(BadView::Over)?;
        // With two good moves, the seed would deal each its own stage.
        if stage.goal.seed.is_some()
            && history.game().legal_moves().len() > 1
            && !coach.is_clear(&history.view(), mv)?
        {
            return Ok(Attempt::Unclear);
        }
        let mut referee = Referee::new(coach, stage);
        let ruling = referee.rule(&history, mv)?;
        match ruling.verdict {
            Verdict::Right => history = ruling.history,
            Verdict::Done => {
                return Ok(Attempt::Solved(ruling.history.moves().iter().map(ToString::to_string).collect()));
            }
            _ => {
                let (right, place) = (referee.hint(&history)?, history.moves().len() + 1);
                let theme = C::theme(&coach.fault(&history.view(), mv, right)?);
                return Ok(Attempt::Failed(format!("{mv} at move {place}"), theme));
            }
        }
    }
}

/// A line on how the two rungs do, if the stage suits.
fn examine<C: Coach>(
    coach: &mut C,
    stage: &Stage<C::Game>,
    given: &Arguments,
) -> Result<Option<String>, BadView> {
    let history = stage.history()?;
    let mut is_fair = |stage| Referee::new(coach, stage).is_fair(&history);
    let mut shorter = stage.clone();
    shorter.goal.moves = Some(given.least - 1);
    if !is_fair(stage)? || stage.goal.reach.is_some() && is_fair(&shorter)? {
        return Ok(None);
    }
    let (draws, mut said) = (&mut Draws::new(Seed::ZERO), None);
    for _ in 0..TRIES {
        let moves = match attempt(coach, stage, given.rung, draws)? {
            Attempt::Solved(moves) if moves.len() >= given.least => moves,
            _ => return Ok(None),
        };
        if let Attempt::Failed(slip, theme) = attempt(coach, stage, given.rung.saturating_sub(1), draws)?
            && given.theme.as_ref().is_none_or(|wanted| wanted == theme)
        {
            said = Some(format!("Solved by {}. The rung below plays {slip} ({theme}).", moves.join(", ")));
        }
    }
    Ok(said)
}

/// A view without the fields that a position can do without, but for its options.
fn position<G: Game>(view: &G::View) -> Result<Value, serde_json::Error> {
    let mut fields: Map<String, Value> = serde_json::from_value(serde_json::to_value(view)?)?;
    for name in fields.clone().keys().filter(|name| *name != "options") {
        let mut fewer = fields.clone();
        fewer.remove(name);
        if serde_json::from_value::<G::Position>(fewer.clone().into()).is_ok() {
            fields = fewer;
        }
    }
    Ok(fields.into())
}

fn find<C: Coach>(given: &Arguments) -> Result<(), Box<dyn Error>> {
    let (coach, options) = (&mut C::default(), serde_json::from_str::<Options<C::Game>>(&given.options)?);
    let mut line: Map<String, Value> = serde_json::from_str(&given.goal)?;
    let (mut found, mut games) = (0, 0);
    while found < given.count {
        games += 1;
        let (mut history, mut draws) =
            (History::new(options, Seed::new(games)?), Draws::new(Seed::new(games)?));
        while history.moves().len() < given.before
            && let Some(mv) = coach.method(&history.view(), given.from.unwrap_or(given.rung), &mut draws)?
        {
            if history.moves().len() >= given.after {
                line.insert("position".to_owned(), position::<C::Game>(&history.view())?);
                line.entry("seed").and_modify(|seed| *seed = json!(games));
                let stage = Stage { rung: given.rung, ..serde_json::from_value(line.clone().into())? };
                if let Some(said) = examine(coach, &stage, given)? {
                    println!("{}\n  {said}", Value::from(line.clone()));
                    found += 1;
                    break;
                }
            }
            history.play(mv)?;
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let given = Arguments::parse();
    with_coached_game!(given.game.as_str(), G => find::<<G as Coached>::Coach>(&given))
        .ok_or("no such game has a coach")?
}
