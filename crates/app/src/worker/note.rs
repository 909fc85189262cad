//! What the coach says of one position, whether or not it is in a review.

use tinygames_coach::{Coach, Grade, Ranked};
use tinygames_text::{Explained, Message, review, rules};

use super::slice::refused;
use crate::protocol::{Answer, MistakeTheme, Note};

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
        let why = explain::<G>(coach, view, Some(mv), mistake)?;
        (verdict([label, G::label(view, best)], grade, graded), Note { best: best.to_string(), ..why })
    };
    Ok(Note { said, played: mv.to_string(), grade: Some(grade).filter(|_| !appraisal.forced), ..rest })
}

/// Why a good move is good: against `mistake` if there was one, and else as a hint puts it. With no move `tried`, it is the best.
pub(super) fn explain<G: Explained>(
    coach: &mut G::Coach,
    view: &G::View,
    tried: Option<G::Move>,
    mistake: Option<&str>,
) -> Result<Note, Message> {
    let mut advice = coach.consider(view).map_err(refused)?;
    let best = advice.moves.first().ok_or_else(|| rules::already_over(false))?.mv;
    // A mistake that was stored may be no mistake to a later coach.
    if let Some(played) = mistake.map(read::<G>).transpose()?
        && coach.appraise(view, played).map_err(refused)?.merit.grade.is_poor()
    {
        let why = fault::<G>(coach, view, played, tried.unwrap_or(best))?;
        return Ok(Note { said: review::best_is(G::label(view, best)), best: best.to_string(), ..why });
    }
    // Moves that come to the same, such as keeping either of two 2s, have the same label.
    let is_tried =
        |ranked: &Ranked<G::Move>| tried.is_some_and(|mv| G::label(view, mv) == G::label(view, ranked.mv));
    if let Some(place) = advice.moves.iter().position(is_tried).filter(|&place| place > 0) {
        let is_as_good = G::Coach::SHOWN.loss(advice.moves[0].value, advice.moves[place].value) == 0.0;
        advice.moves =
            if is_as_good { [place, 0] } else { [0, place] }.map(|place| advice.moves[place]).into();
    }
    let why = coach.reason(view, &advice).map(|reason| G::reason(view, &reason)).unwrap_or_default();
    Ok(Note { said: review::here_is_best(), best: best.to_string(), why, ..Note::default() })
}

/// A move's grade and cost, beside the best move.
pub(super) fn verdict([played, best]: [Message; 2], grade: Grade, graded: Message) -> Message {
    match grade {
        Grade::Best => review::was_best(played),
        _ => review::was_graded(played, graded).then(review::best_is(best)),
    }
}

/// Two moves in one position.
pub(super) fn compare<G: Explained>(
    coach: &mut G::Coach,
    view: &G::View,
    moves: &[String; 2],
) -> Result<Answer, Message> {
    let mut appraise = |text: &String| {
        let mv = text.parse().map_err(|_| Message::verbatim(text))?;
        Ok::<_, Message>((G::label(view, mv), coach.appraise(view, mv).map_err(refused)?.merit.grade))
    };
    let ((first, its), (second, others)) = (appraise(&moves[0])?, appraise(&moves[1])?);
    let better = (its != others && its.max(others).is_poor()).then_some(usize::from(others < its));
    Ok(Answer::Compared([first, second], better))
}
