//! One game's statistics, by set of options, with assisted games apart.

use tinygames_archive::{
    Entry,
    statistics::{Statistics, modes},
};
use tinygames_core::{FigureKind, Game, counted, with_game};
use tinygames_web::dom;
use web_sys::HtmlElement;

use super::chart;
use crate::{
    html::{self, add, number},
    state::Desk,
};

/// How many games a chart shows, and how many the ranking.
const RECENT: usize = 30;
const RANKED: usize = 5;

pub fn draw(desk: &Desk, entries: &[&Entry], view: &HtmlElement) {
    let modes = modes(entries);
    let chosen = modes.iter().find(|(options, _)| desk.place.options.as_deref() == Some(options));
    let figure = with_game!(desk.place.game.as_str(), G => G::FIGURE);
    let (Some(&(options, _)), Some(figure)) = (chosen.or(modes.first()), figure) else {
        return super::empty(
            view,
            "Nothing to count yet",
            "Finish a game, and your scores are charted here.",
        );
    };

    let filters = add(view, "div.filters", "");
    let select = add(&filters, "select", "");
    dom::set(&select, "aria-label", "Options");
    dom::set(&select, "data-desk", "options");
    for (query, name) in modes {
        let option = add(&select, "option", name);
        dom::set(&option, "value", query);
        dom::set_or_remove(&option, "selected", (query == options).then_some(""));
    }
    let ranks = add(&filters, "div.switch", "");
    for (assisted, name) in [(false, "Unassisted"), (true, "Assisted")] {
        let button = html::button(&ranks, name, &format!("assisted:{assisted}"));
        dom::set_flag(&button, "aria-pressed", assisted == desk.place.assisted);
    }

    let statistics = Statistics::of(entries, options, desk.place.assisted);
    let own = match statistics.figure(figure.kind) {
        Some(rate) if figure.kind == FigureKind::Rate => format!("{rate:.0}%"),
        other => number(other),
    };
    html::figures(
        view,
        &[
            ("Played", statistics.finished.len().to_string()),
            ("Best", number(statistics.best.map(|best| best as f64))),
            ("Mean", number(statistics.mean())),
            (figure.label, own),
        ],
    );
    if !statistics.finished.is_empty() {
        charts(&statistics, view);
    }
    let mut note = "An undo or a hint makes a game assisted.".to_owned();
    if statistics.unfinished > 0 {
        let unfinished =
            counted(statistics.unfinished as u64, "unfinished game counts", "unfinished games count");
        note += &format!(" {unfinished} only towards Best.");
    }
    add(view, "p.quiet", &note);
}

fn charts(statistics: &Statistics, view: &HtmlElement) {
    let recent = |value: fn(&Entry) -> Option<f64>| {
        let points: Vec<_> = statistics
            .finished
            .iter()
            .filter_map(|entry| Some((entry.kept.started, value(entry)?)))
            .collect();
        points[points.len().saturating_sub(RECENT)..].to_vec()
    };
    add(view, "h3", "Recent scores");
    chart::bars(view, "Score", &recent(|entry| Some(entry.facts.score as f64)));

    add(view, "h3", "Accuracy over time");
    match recent(|entry| entry.kept.accuracy).as_slice() {
        [] => drop(add(view, "p.quiet", "Review a finished game, and its accuracy is charted here.")),
        points => chart::percentages(view, "Accuracy", points),
    }

    add(view, "h3", "Highest scores");
    let rows = statistics.ranking().into_iter().take(RANKED).zip(1..).map(|(entry, rank): (_, u32)| {
        [rank.to_string(), html::when(entry.kept.started), entry.facts.score.to_string()]
    });
    html::table(view, ["Rank", "Begun", "Score"], rows);
}
