//! Where players settle among the rated puzzles, and how long a stage keeps them waiting.

use std::time::Instant;

use tinygames_coach::{
    Coach, Draws,
    course::{self, Referee, Verdict},
    puzzle::Stock,
};
use tinygames_text::Explained;

use crate::{
    figures::{Mean, report},
    players::seed,
    scripted::Script,
    solver::settle,
};

/// The puzzles in one run, of which the second half are measured.
const PUZZLES: usize = 200;

/// Reports the share that a player solves over so many runs, and gives their rating.
fn measure<G: Explained>(
    name: &str,
    coach: &mut G::Coach,
    runs: u32,
    choose: impl Fn(&mut G::Coach, &G::View, &mut Draws) -> G::Move,
) -> Mean {
    let stock = Stock::of::<G>();
    let all = Vec::from_iter(
        (0..runs).map(|run| settle(coach, &stock, PUZZLES, &mut Draws::new(seed(run)), &choose)),
    );
    let [rating, share] = [(0, 1.0), (1, 100.0)]
        .map(|(part, scale)| Mean::of(&Vec::from_iter(all.iter().map(|run| scale * run[part]))));
    let figure = format!("rating {rating:.0}, {share:.0}% solved");
    report(&format!("{}, {name}", G::TITLE), figure, "60 to 80%", (60.0..=80.0).contains(&share.0));
    rating
}

/// Each rung as it is, and as one who plays like the rung below in one puzzle of five.
pub fn ratings<G: Explained>(coach: &mut G::Coach, runs: u32) {
    for slips in [0, 20] {
        let ratings = Vec::from_iter((1..=G::Coach::IDEAS.len()).map(|rung| {
            measure::<G>(&format!("rung {rung}, {slips}% slips"), coach, runs, |coach, view, draws| {
                let rung = rung - usize::from(draws.below(100) < slips);
                coach.method(view, rung, draws).unwrap().unwrap()
            })
        }));
        let (ordered, steps) =
            (ratings.windows(2).filter(|pair| pair[1].is_clearly_above(pair[0])).count(), ratings.len() - 1);
        report(
            &format!("{}, {slips}% slips, rungs clearly in order", G::TITLE),
            format!("{ordered} of {steps}"),
            "all",
            ordered == steps,
        );
    }
}

/// These had no part in rating the puzzles. `style` gives the number of a game in which they could have met a position.
pub fn scripts<G: Explained>(scripts: &[Script<G>], style: fn(&G::View) -> u32, runs: u32) {
    for (name, script) in scripts {
        measure::<G>(name, &mut G::Coach::default(), runs, |_, view, _| script(view, style(view)));
    }
}

/// Up to forty moves at each position of each stage's solution. A wrong one is timed with the hint that its reason needs.
pub fn time_stages<G: Explained>(coach: &mut G::Coach) {
    let mut times = Vec::new();
    for chapter in course::chapters::<G::Coach>() {
        for (stage, number) in chapter.stages.iter().zip(1..) {
            let mut history = stage.history().unwrap();
            coach.consider(&history.view()).unwrap();
            let mut referee = Referee::new(coach, stage);
            loop {
                let moves = history.game().legal_moves();
                for &mv in moves.iter().step_by(moves.len().div_ceil(40)) {
                    let began = Instant::now();
                    if referee.rule(&history, mv).unwrap().verdict.is_wrong() {
                        referee.hint(&history).unwrap();
                    }
                    times.push((1000.0 * began.elapsed().as_secs_f64(), format!("{} {number}", chapter.id)));
                }
                let right = referee.hint(&history).unwrap();
                let ruling = referee.rule(&history, right).unwrap();
                if ruling.verdict == Verdict::Done {
                    break;
                }
                history = ruling.history;
            }
        }
    }
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mean = Mean::of(&Vec::from_iter(times.iter().map(|time| time.0)));
    println!(
        "{}, native ms for a ruling: {mean}; the slowest are {:.0?}",
        G::TITLE,
        &times[..times.len().min(5)]
    );
}
