//! Judges games of 2048 on 3 × 3, and their reviews, by the exact solution. `cargo xtask bench coach-2048` runs it.
//!
//! Each line of its input is `hints` or `review`, a space, and a record. The output is JSON: the mean score of perfect
//! play; the points that each game of hints gave up against it; and for each grade, what each move of that grade gave up.

use std::{collections::BTreeMap, error::Error, io};

use tinygames_coach::{
    games::twenty48::{Twenty48Coach, fast_board},
    review::review,
};
use tinygames_core::{History, Twenty48};
use tinygames_train::Solved;

/// The points that each move of a game gave up, on average.
fn losses(solved: &Solved, mut history: History<Twenty48>) -> Vec<f32> {
    let moves = history.line().len();
    let loss = |place: usize| {
        history.seek(place);
        let points = solved.points(fast_board::of(&history.view().board));
        points.into_iter().flatten().fold(0.0, f32::max)
            - points[history.line()[place] as usize].unwrap_or(0.0)
    };
    Vec::from_iter((0..moves).map(loss))
}

fn main() -> Result<(), Box<dyn Error>> {
    let (solved, mut coach) = (Solved::solve(), Twenty48Coach::default());
    let (mut games, mut graded) = (Vec::<f32>::new(), BTreeMap::<_, Vec<f32>>::new());
    for line in io::stdin().lines() {
        let line = line?;
        let (task, record) = line.split_once(' ').ok_or("a line is a task and a record")?;
        let history = History::<Twenty48>::from_record(record)?;
        if history.options().size() != 3 || history.is_entered() {
            return Err(format!("{record} is no game of 3 × 3 from a seed").into());
        }
        let losses = losses(&solved, history.clone());
        if task == "hints" {
            games.push(losses.iter().sum());
        } else {
            for decision in review(&mut coach, history)?.decisions {
                graded.entry(decision.grade.name()).or_default().push(losses[decision.index]);
            }
        }
    }
    println!(r#"{{"perfect":{},"games":{games:?},"graded":{graded:?}}}"#, solved.mean_score());
    Ok(())
}
