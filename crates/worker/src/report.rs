//! A review as markup.

use tinygames_coach::{
    Coach, Grade,
    review::{Decision, Review, labels},
};
use tinygames_core::History;

use crate::html::{capitalised, escape};

/// The rows of the graph's table. A longer game shows evenly spaced ones, and the costliest.
const MOST_ROWS: usize = 100;

/// Accuracy, the account and the count of each grade.
pub fn overview(review: &Review, done: bool) -> String {
    let accuracy = review.accuracy.map_or("–".to_owned(), |accuracy| format!("{accuracy:.0}%"));
    let kind = if review.exact { "accuracy" } else { "estimated accuracy" };
    let account =
        if done { escape(&review.summary) } else { "So far. The review is still at work.".to_owned() };
    let grades: String = Grade::ALL
        .iter()
        .map(|&grade| format!("<li class=\"{0}\"><b>{1}</b> {0}</li>", grade.name(), review.count(grade)))
        .collect();
    format!(
        "<div class=\"overview\"><p><b>{accuracy}</b> {kind}</p><p>{account}</p></div>\
         <ul class=\"grades\" aria-label=\"Decisions by grade\">{grades}</ul>"
    )
}

/// The costliest decisions. They do not name the best move, so that trying again is a real test.
pub fn costliest<C: Coach>(review: &Review, history: &mut History<C::Game>) -> String {
    let item = |decision: &&Decision| {
        let [played, _] = labels::<C>(history, decision);
        format!(
            "<li class=\"{grade}\"><span id=\"costly-{index}\"><b>Move {number}: {played}</b> {word}, {cost}</span>\
             <button data-do=\"try:{index}\" aria-describedby=\"costly-{index}\">Try again</button></li>",
            grade = decision.grade.name(),
            word = capitalised(decision.grade.name()),
            index = decision.index,
            number = decision.index + 1,
            played = escape(played),
            cost = C::SCALE.cost(decision.loss, review.exact),
        )
    };
    match review.costliest().iter().map(item).collect::<String>() {
        items if items.is_empty() => "<p>No decision cost anything.</p>".to_owned(),
        items => format!("<h3>Costliest decisions</h3><ol class=\"costliest\">{items}</ol>"),
    }
}

/// The graph's text equivalent.
pub fn table<C: Coach>(review: &Review, history: &mut History<C::Game>) -> String {
    let every = review.decisions.len().div_ceil(MOST_ROWS).max(1);
    let costliest = review.costliest();
    let shown = review
        .decisions
        .iter()
        .enumerate()
        .filter(|(n, decision)| n % every == 0 || costliest.contains(decision));
    let rows: String = shown
        .map(|(_, decision)| {
            let [played, _] = labels::<C>(history, decision);
            format!(
                "<tr><th scope=\"row\">{}. {}</th><td>{}</td><td>{}</td></tr>",
                decision.index + 1,
                escape(played),
                decision.grade.name(),
                C::SCALE.number(review.prospects[decision.index + 1]),
            )
        })
        .collect();
    let sampled = if every > 1 { format!(" One decision in {every} is listed.") } else { String::new() };
    format!(
        "<details><summary>The graph as a table</summary><table><caption>{measure} at the start: {}.{sampled}</caption>\
         <tr><th scope=\"col\">Move</th><th scope=\"col\">Grade</th><th scope=\"col\">{measure} after</th></tr>\
         {rows}</table></details>",
        C::SCALE.number(review.prospects[0]),
        measure = escape(C::SCALE.measure),
    )
}
