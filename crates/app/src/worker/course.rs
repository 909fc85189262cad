//! The stages of the course: setting them, and ruling on their moves.

use tinygames_coach::{
    BadView, Clock, Coach,
    course::{self, Chapter, Example, Referee, Stage, Verdict},
};
use tinygames_core::History;
use tinygames_text::{Explained, Message, learn, review};

use super::slice::{self, refused};
use crate::protocol::{Answer, Ruling, Task};

fn chapter<G: Explained>(id: &str) -> Result<Chapter<Example<G>, Stage<G>>, Message> {
    let found = course::chapters::<G::Coach>().into_iter().find(|chapter| chapter.id == id);
    found.ok_or_else(|| learn::no_such_chapter(id))
}

fn stage<G: Explained>(id: &str, place: usize) -> Result<Stage<G>, Message> {
    chapter::<G>(id)?.stages.into_iter().nth(place).ok_or_else(|| learn::no_such_chapter(id))
}

/// The coach gets ready now, so that the first move is not kept waiting.
pub(super) fn set<G: Explained>(
    coach: &mut G::Coach,
    id: &str,
    place: Option<usize>,
    clock: Clock,
) -> Result<Answer, Message> {
    let Some(place) = place else {
        let example = chapter::<G>(id)?.example;
        let record = example.history().map_err(refused)?.record();
        return Ok(Answer::Stage(Task { record, rest: example.rest, ..Task::default() }));
    };
    let stage = stage::<G>(id, place)?;
    let (history, goal) = (stage.history().map_err(refused)?, stage.goal);
    if let Some(percent) = slice::prepare(coach, &history.view(), clock).map_err(refused)? {
        return Ok(Answer::Working(percent));
    }
    let terms =
        goal.reach.iter().chain(&goal.keep).map(G::term).chain(goal.seed.map(|_| learn::no_poor_move()));
    Ok(Answer::Stage(Task {
        record: history.record(),
        goal: terms.fold(Message::default(), Message::then),
        moves: goal.moves,
        rest: None,
    }))
}

pub(super) fn rule<G: Explained>(
    coach: &mut G::Coach,
    (id, place): (&str, usize),
    record: &str,
    mv: Option<&str>,
) -> Result<Ruling, Message> {
    let stage = stage::<G>(id, place)?;
    let history = History::<G>::from_record(record).map_err(|error| Message::from(&error))?;
    let mv = mv.map(str::parse).transpose().map_err(|error| Message::from(&error))?;
    ruling(coach, &stage, &history, mv).map_err(refused)
}

fn ruling<G: Explained>(
    coach: &mut G::Coach,
    stage: &Stage<G>,
    history: &History<G>,
    mv: Option<G::Move>,
) -> Result<Ruling, BadView> {
    let (view, mut referee) = (history.view(), Referee::new(coach, stage));
    let Some(mv) = mv else {
        let right = referee.hint(history)?;
        return Ok(Ruling::Hint(right.to_string(), learn::try_this(G::label(&view, right))));
    };
    let course::Ruling { verdict, history: after } = referee.rule(history, mv)?;
    let (label, record) = (G::label(&view, mv), after.record());
    let breach =
        |forced| stage.goal.keep.as_ref().map(|term| G::breach(&view, mv, term, forced)).unwrap_or_default();
    let said = match verdict {
        Verdict::Done | Verdict::Right => return Ok(Ruling::Right(record, verdict == Verdict::Done)),
        Verdict::Breach => return Ok(Ruling::Wrong(record, breach(false))),
        Verdict::Forced => breach(true),
        Verdict::Lost => learn::lost(label.clone()),
        Verdict::Short if stage.goal.moves == Some(history.moves().len() + 1) => {
            learn::last_short(label.clone())
        }
        Verdict::Short => learn::short(label.clone()),
        Verdict::Poor => Message::default(),
    };
    let right = referee.hint(history)?;
    let appraisal = coach.appraise(&view, mv)?;
    let grade = appraisal.merit.grade;
    // An exact coach explains by what a move costs, which need not be what parts it from one that reaches this goal.
    let has_why = !appraisal.exact || grade.is_poor() && !coach.appraise(&view, right)?.merit.grade.is_poor();
    let why = if has_why { G::why(&view, &coach.fault(&view, mv, right)?) } else { Message::default() };
    let graded = || review::was_graded(label, G::graded(grade, appraisal.merit.cost, appraisal.exact));
    Ok(Ruling::Wrong(record, if verdict == Verdict::Poor { graded() } else { said }.then(why)))
}
