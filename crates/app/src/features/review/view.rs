//! A review's graph and report.

use maud::{Markup, html};
use tinygames_coach::Grade;
use tinygames_saves::{Puzzles, link::learn_query};
use tinygames_text::{Message, grade, page, practice, review, shared};
use tinygames_ui::Screen;

use super::{Msg, Review};
use crate::{
    kit::{
        Context, Controls, Draw, Parts, Route, Talk,
        course::Outline,
        playback::{self, Playback},
        widgets,
    },
    protocol::Report,
};

impl<S: Screen, P> Draw<P> for Review<S> {
    fn draw(&self, _: &P, cx: &Context, controls: &Controls<Msg>, parts: &mut Parts) {
        let Self { playback, request, report, note, .. } = self;
        let steering = controls.nested(Msg::Playback);
        parts.layout = "review";
        parts.talk = Talk {
            controls: html! { div.reason { (widgets::reason(note)) } },
            progress: request.progress(),
            ..Talk::saying(if note.said.is_empty() && request.is_waiting() {
                page::coach_is_reviewing()
            } else {
                note.said.clone()
            })
        };
        let below = html! {
            div.actions { @if request.is_waiting() { (controls.button(page::cancel_review(), Msg::Cancel)) } }
            div #report {
                @if let Some(report) = report {
                    (summary(report, controls))
                    @if report.progress.is_none() {
                        (habits(report, &self.chapters, controls))
                        (lessons(&playback.game.lessons_done, report, controls))
                        (table(report, controls))
                        p.actions { (Playback::<S>::edit_button(&steering)) }
                    }
                }
            }
        };
        playback.view(report.as_ref().map(|report| graph(report, controls)), below, cx, &steering, parts);
    }
}

/// SVG that stretches to any size.
fn graph(report: &Report, controls: &Controls<Msg>) -> Markup {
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
                    data-do=(controls.on(Msg::Playback(playback::Msg::Seek(dot.index)))) {}
            }
        }
    }
}

/// All that a phone shows at first.
fn summary(report: &Report, controls: &Controls<Msg>) -> Markup {
    html! {
        div.overview {
            @let (first, second) = if report.headline.is_empty() { (&report.verdict, Message::default()) } else { (&report.headline, report.verdict.clone()) };
            @if !first.is_empty() { h3 { (first) } }
            p.account { (second.then(report.account.clone())) }
        }
        @match report.lessons.len() {
            _ if report.progress.is_some() => {}
            0 => p { (practice::no_lessons()) },
            count => (controls.button(practice::start(), Msg::Lesson(0)).note(practice::lesson_count(count)).with("id", "start").primary()),
        }
        ul.grades aria-label=(review::by_grade()) {
            @for (each, count) in Grade::ALL.into_iter().zip(&report.grades) {
                li class=(each.name()) { b { (count) } " " (grade(each)) }
            }
        }
    }
}

/// Each leads to its chapter, or in a game with no course to the guide.
fn habits(report: &Report, chapters: &[Outline], controls: &Controls<Msg>) -> Markup {
    html! {
        @if !report.habits.is_empty() {
            h3 { (review::habits()) }
            ul.habits {
                @for habit in &report.habits {
                    li.next[habit.is_next] {
                        @if habit.is_next { em { (review::habit_next()) } }
                        @if chapters.iter().any(|chapter| chapter.id == habit.id) {
                            (controls.anchor(&learn_query(&habit.id), Msg::Chapter(habit.id.clone()), "", html! { (habit.tip) }))
                        } @else {
                            a href={ "how-to-play.html#" (habit.id) } target="_blank" { (habit.tip) }
                        }
                        span { (review::habit_kept(habit.kept, habit.chances)) }
                        i data-style={ "--share:" (100 * habit.kept / habit.chances) "%" } {}
                    }
                }
            }
        }
    }
}

fn lessons(done: &[usize], report: &Report, controls: &Controls<Msg>) -> Markup {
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
                            @if done.contains(&place) { " " em { (practice::lesson_done()) } }
                        }
                        (controls.button(review::try_again(), Msg::Lesson(place)).with("aria-describedby", id))
                    }
                }
            }
        }
        @if !report.puzzles.is_empty() {
            p.kept {
                span { (practice::kept_as_puzzles(report.puzzles.len())) }
                (controls.link(shared::practise(), Route::Puzzles(Puzzles::Practice, None)))
            }
        }
    }
}

/// The graph's text equivalent.
fn table(report: &Report, controls: &Controls<Msg>) -> Markup {
    html! {
        details {
            summary { (review::as_table()) }
            table {
                caption { (report.caption) }
                tr { @for heading in [review::table_move(), review::table_grade(), report.heading.clone()] { th scope="col" { (heading) } } }
                @for row in &report.rows {
                    tr { th scope="row" { (controls.button(review::table_row(row.index + 1, row.label.clone()), Msg::Look(row.index))) } td { (grade(row.grade)) } td { (row.figure) } }
                }
            }
        }
    }
}
