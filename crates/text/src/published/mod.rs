//! A review as programs are given it.

mod shapes;

pub use shapes::Review as PublishedReview;
use shapes::{Decision, Grade};
use tinygames_coach::{BadView, review::Review};
use tinygames_core::History;

use crate::{Account, Explained};

const GRADES: [Grade; 5] = [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

impl PublishedReview {
    /// Puts words to a review of this game.
    pub fn of<G: Explained>(
        coach: &mut G::Coach,
        mut history: History<G>,
        review: Review<Account<G>>,
    ) -> Result<Self, BadView> {
        let Review {
            exact, baseline, luck, mistakes, accuracy, account, prospects, decisions, lessons, ..
        } = review;
        let decisions = decisions.into_iter().map(|decision| {
            Ok(Decision {
                why: G::why_poor(coach, &mut history, &decision)?.map(String::from),
                theme: decision.theme.map(str::to_owned),
                index: decision.index,
                played: decision.played,
                best: decision.best,
                loss: decision.loss,
                grade: GRADES[decision.grade as usize].clone(),
            })
        });
        let decisions = decisions.collect::<Result<_, _>>()?;
        let (unit, summary) = (G::unit().into(), G::account(&account).into());
        Ok(Self { exact, unit, baseline, luck, mistakes, accuracy, summary, prospects, decisions, lessons })
    }
}
