//! A replay's timeline, and a review's graph and report.

use maud::{Markup, html};
use tinygames_coach::Grade;
use tinygames_saves::Puzzles;
use tinygames_text::{Decimal, entry, grade, page, practice, review, shared};
use tinygames_ui::{Screen, first_use::on_first_use};

use super::{exercise, seats};
use crate::{
    page::{
        app::App,
        command::{Command, DialogKind, Viewer},
        replay::{Replay, Review},
    },
    panel::Controls,
    protocol::Report,
};

pub fn viewer<S: Screen>(app: &App<S>, controls: &Controls<Command>) -> Markup {
    match app.mode.replay() {
        _ if app.mode.is_solving() => on_first_use(|| exercise::explanation(&app.mode)),
        Some(replay) => on_first_use(|| timeline_and_report(replay, app.mode.review(), controls)),
        None if app.game.autosave().details().is_at_table() => {
            on_first_use(|| html! { section #viewer .at-table { (seats::own_score_sheet(app)) } })
        }
        None => html! { section #viewer hidden {} },
    }
}

fn timeline_and_report<S: Screen>(
    replay: &Replay<S>,
    review: Option<&Review>,
    controls: &Controls<Command>,
) -> Markup {
    let (position, length) = (replay.position(), replay.length());
    let report = review.and_then(|review| review.report.as_deref());
    let edit = || controls.button(entry::set_up_from_here(), Command::Show(DialogKind::Editor));
    html! {
        section #viewer aria-label=(shared::replay()) {
            h2.unseen { (shared::replay()) }
            div #timeline .graphed[report.is_some()] data-style={ "--at:calc(" (position) "/" (length.max(1)) ")" } {
                input #scrub type="range" max=(length) value=(position) aria-label=(page::position())
                    aria-valuetext=(page::after_move(position, length)) data-do=(controls.on(Command::Viewer(Viewer::Seek(0))));
                div #graph { @if let Some(report) = report { (graph(report, controls)) } }
            }
            div.actions {
                @match review {
                    None if length == 0 => (controls.button(entry::play_on(), Command::Viewer(Viewer::TakeOver)).primary()),
                    None => (controls.button(shared::review(), Command::Review).primary()),
                    Some(review) if review.is_working() => (controls.button(page::cancel_review(), Command::Viewer(Viewer::CancelReview))),
                    Some(_) => {}
                }
                @if review.is_none() { (edit()) }
            }
            div #report {
                @if let Some((review, report)) = review.zip(report) {
                    (summary(report, controls))
                    @if report.progress.is_none() { (lessons(review, report, controls)) (table(report)) p.actions { (edit()) } }
                }
            }
        }
    }
}

/// SVG that stretches to any size.
fn graph(report: &Report, controls: &Controls<Command>) -> Markup {
    let line = html! { @for (x, y) in &report.line { (x) "," (y) " " } };
    let percent = |thousandths: u32| format!("{}.{}%", thousandths / 10, thousandths % 10);
    html! {
        svg aria-hidden="true" {
            svg viewBox="0 0 1000 1000" preserveAspectRatio="none" {
                polygon points={ "0,1000 " (line) (report.line.last().map_or(0, |last| last.0)) ",1000" } {}
                polyline points=(line) {}
            }
            text x="2" y="11" { (report.scale) }
            @for ((x, y), dot) in &report.dots {
                circle class=(dot.grade.name()) cx=(percent(*x)) cy=(percent(*y)) r=(dot.grade as u32 + 1)
                    data-do=(controls.on(Command::Viewer(Viewer::Seek(dot.index)))) {}
            }
        }
    }
}

/// All that a phone shows at first.
fn summary(report: &Report, controls: &Controls<Command>) -> Markup {
    let accuracy =
        report.accuracy.map_or_else(shared::no_figure, |accuracy| shared::percent(Decimal::new(accuracy, 0)));
    html! {
        div.overview {
            p { b { (accuracy) } " " (review::accuracy(report.exact)) }
            @if !report.verdict.is_empty() { h3 { (report.verdict) } }
            p.account { (report.account) }
        }
        @match report.lessons.len() {
            _ if report.progress.is_some() => {}
            0 => p { (practice::no_lessons()) },
            count => (controls.button(practice::start(), Command::Viewer(Viewer::Lesson(0))).note(practice::lesson_count(count)).with("id", "start").primary()),
        }
        ul.grades aria-label=(review::by_grade()) {
            @for (each, count) in Grade::ALL.into_iter().zip(&report.grades) {
                li class=(each.name()) { b { (count) } " " (grade(each)) }
            }
        }
    }
}

fn lessons(review: &Review, report: &Report, controls: &Controls<Command>) -> Markup {
    html! {
        @if !report.lessons.is_empty() {
            h3 { (practice::lessons()) }
            ol.lessons {
                @for (place, decision) in report.lessons.iter().enumerate() {
                    @let id = format!("lesson-{place}");
                    li class=(decision.grade.name()) {
                        span id=(id) {
                            b { (review::numbered_move(decision.index + 1, decision.label.clone())) } " "
                            (decision.figure)
                            @if review.lessons_done.contains(&place) { " " em { (practice::lesson_done()) } }
                        }
                        (controls.button(review::try_again(), Command::Viewer(Viewer::Lesson(place))).with("aria-describedby", id))
                    }
                }
            }
        }
        @if !report.puzzles.is_empty() {
            p.kept {
                span { (practice::kept_as_puzzles(report.puzzles.len())) }
                (controls.button(shared::practise(), Command::Practise(Puzzles::Practice)))
            }
        }
    }
}

/// The graph's text equivalent.
fn table(report: &Report) -> Markup {
    html! {
        details {
            summary { (review::as_table()) }
            table {
                caption { (report.caption) }
                tr { @for heading in [review::table_move(), review::table_grade(), report.heading.clone()] { th scope="col" { (heading) } } }
                @for row in &report.rows {
                    tr { th scope="row" { (review::table_row(row.index + 1, row.label.clone())) } td { (grade(row.grade)) } td { (row.figure) } }
                }
            }
        }
    }
}
