//! Turns the coach's findings into the package's [answers](crate::answers).

use std::fmt::Display;

use tinygames_coach as coach;

use crate::answers::{Advice, Decision, Grade, RankedMove, Review};

pub fn advice<M: Display>(advice: coach::Advice<M>) -> Advice {
    let ranked = |ranked: coach::Ranked<M>| RankedMove { r#move: ranked.mv.to_string(), value: ranked.value };
    Advice { exact: advice.exact, moves: advice.moves.into_iter().map(ranked).collect() }
}

pub fn review(review: tinygames_text::PublishedReview) -> Review {
    Review {
        exact: review.exact,
        unit: review.unit,
        baseline: review.baseline,
        luck: review.luck,
        mistakes: review.mistakes,
        accuracy: review.accuracy,
        summary: review.summary,
        prospects: review.prospects,
        decisions: review.decisions.into_iter().map(decision).collect(),
    }
}

fn decision(decision: tinygames_text::PublishedDecision) -> Decision {
    let grade = match decision.grade {
        coach::Grade::Best => Grade::Best,
        coach::Grade::Good => Grade::Good,
        coach::Grade::Inaccuracy => Grade::Inaccuracy,
        coach::Grade::Mistake => Grade::Mistake,
        coach::Grade::Blunder => Grade::Blunder,
    };
    Decision {
        index: decision.index,
        played: decision.played,
        best: decision.best,
        loss: decision.loss,
        grade,
    }
}
