//! What the coach says to a seat that should play to win.

use tinygames_coach::{
    Coach, Grade,
    winning::{self, Gamble},
};
use tinygames_text::{Explained, Message, brief_chance, review};

use super::slice::refused;
use crate::protocol::{Answer, Hint, Note, Question, RankedMove, Rounds};

/// The rivals of one round.
pub(super) fn in_round<V>(rivals: &Rounds<V>, round: u32) -> &[V] {
    rivals.iter().find(|(known, _)| *known == round as usize).map_or(&[], |(_, views)| views)
}

/// The answer to a question, if playing to win makes it another than usual.
pub(super) fn answer<G: Explained>(
    coach: &mut G::Coach,
    question: &Question<G::View>,
    rivals: &Rounds<G::View>,
) -> Result<Option<Answer>, Message> {
    let of = |view| in_round(rivals, G::Coach::round(view));
    Ok(match question {
        Question::Hint { view, .. } => winning::gamble(coach, view, of(view))
            .map_err(refused)?
            .map(|gamble| Answer::Hint(hint::<G>(view, of(view), &gamble))),
        Question::Move { view, .. } => {
            let gamble = winning::gamble(coach, view, of(view)).map_err(refused)?;
            gamble.map(|gamble| Answer::Move(gamble.advice.moves[0].mv.to_string()))
        }
        Question::Judge { view, mv: text, .. } => {
            let Ok(mv) = text.parse() else { return Ok(None) };
            winning::is_gamble(coach, view, of(view), mv).map_err(refused)?.then(|| {
                let (said, best, played) = (review::was_best(G::label(view, mv)), text.clone(), text.clone());
                Answer::Note(Note { said, best, played, grade: Some(Grade::Best), ..Note::default() })
            })
        }
        _ => None,
    })
}

fn hint<G: Explained>(
    view: &G::View,
    rivals: &[G::View],
    Gamble { advice, usual }: &Gamble<G::Move>,
) -> Hint {
    let best = advice.moves[0];
    let moves = advice.moves.iter().take(Hint::MOST_MOVES).map(|ranked| RankedMove {
        mv: ranked.mv.to_string(),
        label: G::label(view, ranked.mv),
        margin: brief_chance(ranked.value),
        value: review::chance_to_win(brief_chance(ranked.value)),
    });
    let [own, other] = [best.value, usual.value].map(brief_chance);
    let is_slight = best.value - usual.value < 0.015;
    let said = if is_slight {
        review::slight_gamble(G::label(view, best.mv), own)
    } else {
        review::gamble(G::label(view, best.mv), own, other)
    };
    Hint { reason: G::need(view, rivals).then(said), moves: moves.collect(), spots: Vec::new() }
}
