//! What the coach says of one position, whether or not it is in a review.

use tinygames_coach::{Coach, Grade};
use tinygames_text::{Explained, Message, review, rules};

use super::slice::refused;
use crate::protocol::{MistakeTheme, Note};

pub(super) fn theme<G: Explained>(id: &str) -> MistakeTheme {
    MistakeTheme { id: id.to_owned(), name: G::theme(id) }
}

fn read<G: Explained>(mv: &str) -> Result<G::Move, Message> {
    mv.parse().map_err(|error| Message::from(&error))
}

/// A note that has only why `played` is worse than `best`.
fn fault<G: Explained>(
    coach: &mut G::Coach,
    view: &G::View,
    played: G::Move,
    best: G::Move,
) -> Result<Note, Message> {
    let fault = coach.fault(view, played, best).map_err(refused)?;
    Ok(Note {
        why: G::why(view, &fault),
        theme: Some(theme::<G>(G::Coach::theme(&fault))),
        ..Note::default()
    })
}

/// How good a move is. Only a good one is told which is best, and why.
pub(super) fn judge<G: Explained>(
    coach: &mut G::Coach,
    view: &G::View,
    mv: &str,
    mistake: Option<&str>,
) -> Result<Note, Message> {
    let mv = read::<G>(mv)?;
    let appraisal = coach.appraise(view, mv).map_err(refused)?;
    let (grade, label) = (appraisal.merit.grade, G::label(view, mv));
    let best = if grade == Grade::Best { mv } else { appraisal.best.mv };
    let graded = G::graded(grade, appraisal.merit.cost, appraisal.exact);
    let (said, rest) = if grade.is_poor() {
        (review::was_graded(label, graded), Note::default())
    } else {
        (
            verdict([label, G::label(view, best)], grade, graded),
            explain::<G>(coach, view, Some(best), mistake)?,
        )
    };
    Ok(Note { said, played: mv.to_string(), grade: Some(grade).filter(|_| !appraisal.forced), ..rest })
}

/// The best move, and why: against `mistake` if there was one, and else as a hint puts it. `best` picks among equals.
pub(super) fn explain<G: Explained>(
    coach: &mut G::Coach,
    view: &G::View,
    best: Option<G::Move>,
    mistake: Option<&str>,
) -> Result<Note, Message> {
    let mut advice = coach.consider(view).map_err(refused)?;
    let first = *advice.moves.first().ok_or_else(|| rules::already_over(false))?;
    let best = best.unwrap_or(first.mv);
    if best != first.mv {
        advice.moves.retain(|ranked| ranked.mv != best);
        advice.moves.insert(0, coach.appraise(view, best).map_err(refused)?.chosen);
    }
    let mut mistake = mistake.map(read::<G>).transpose()?;
    // A mistake that was stored may be no mistake to a later coach.
    if let Some(played) = mistake
        && !coach.appraise(view, played).map_err(refused)?.merit.grade.is_poor()
    {
        mistake = None;
    }
    let why = match mistake {
        Some(played) => fault::<G>(coach, view, played, best)?,
        None => {
            let reason = coach.reason(view, &advice).map(|reason| G::reason(view, &reason));
            Note { why: reason.unwrap_or_default(), ..Note::default() }
        }
    };
    Ok(Note { said: review::best_is(G::label(view, best)), best: best.to_string(), ..why })
}

/// A move's grade and cost, beside the best move.
pub(super) fn verdict([played, best]: [Message; 2], grade: Grade, graded: Message) -> Message {
    match grade {
        Grade::Best => review::was_best(played),
        _ => review::was_graded(played, graded).then(review::best_is(best)),
    }
}
