//! How strong the computer is as a rival, and how badly it ever errs.

use tinygames_coach::{Coach, Coached, Grade, opponent};
use tinygames_core::{History, Options, table::Level};

use crate::{figures::Mean, players::seed};

/// Plays so many games at each level, with the daily's options.
pub fn measure<G: Coached>(coach: &mut G::Coach, games: u32) {
    for level in Level::ALL {
        let (mut scores, mut lengths, mut grades) = (Vec::new(), Vec::new(), [0_usize; 5]);
        for number in 0..games {
            let mut history = History::<G>::new(Options::preset(G::DAILY), seed(number));
            while !history.game().is_over() {
                let view = history.view();
                opponent::play(coach, &mut history, level).unwrap();
                // Grading takes as long as playing, and a few games give thousands of grades.
                if let Some(&mv) = history.moves().last().filter(|_| number < games.div_ceil(5)) {
                    grades[coach.appraise(&view, mv).unwrap().merit.grade as usize] += 1;
                }
            }
            scores.push(history.game().score() as f64);
            lengths.push(history.moves().len() as f64);
        }
        let graded =
            Grade::ALL.map(|grade| format!("{} {}", grades[grade as usize], grade.name())).join(", ");
        println!(
            "{}, {}: score {}, moves {}; {graded}",
            G::TITLE,
            level.name(),
            Mean::of(&scores),
            Mean::of(&lengths)
        );
    }
}
