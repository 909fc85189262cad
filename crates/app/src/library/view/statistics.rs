//! One game's statistics, by set of options, with assisted games apart.

use maud::{Markup, html};
use tinygames_core::{FigureKind, Game, with_game};
use tinygames_saves::{
    Day, Details, Save, Wins,
    statistics::{Statistics, options_played},
};
use tinygames_text::{Decimal, Message, Worded, name_of, shared, together, your_games as library};

use super::{chart, parts, themes};
use crate::{
    library::{command::Command, state::LibraryDialog, words},
    panel::{Controls, icon},
};

/// How many games a chart shows, and how many the ranking.
const RECENT: usize = 30;
const RANKED: usize = 5;

pub fn draw(state: &LibraryDialog, today: Day, controls: &Controls<Command>) -> Markup {
    let slug = state.place.game.as_str();
    let wins = Wins::of(&state.library.of_game(slug));
    let Some((group, (kind, label))) =
        state.group().zip(with_game!(slug, G => (G::FIGURE, G::figure_label())))
    else {
        return if wins.is_empty() {
            parts::empty(
                icon::CHART,
                [library::nothing_to_count(), library::nothing_to_count_note()],
                slug,
                controls,
            )
        } else {
            tally(&wins)
        };
    };
    let statistics = state.library.statistics(slug, &group);
    let own = match statistics.figure(kind) {
        Some(rate) if kind == FigureKind::Rate => shared::percent(Decimal::new(rate, 0)),
        other => parts::number(other),
    };
    html! {
        div.filters {
            select aria-label=(library::options()) {
                @for options in options_played(&state.library.of_game(slug)) {
                    (controls.option(words::options_name(slug, options), options, options == group.options, Command::Options(options.to_owned())))
                }
            }
            div.switch {
                @for (assisted, name) in [(false, library::unassisted()), (true, library::assisted())] {
                    (controls.button(name, Command::Assisted(assisted)).state("aria-pressed", assisted == group.assisted))
                }
            }
        }
        (parts::figures(&[
            (library::played(), Message::number(statistics.finished.len())),
            (shared::best(), statistics.best.map_or_else(shared::no_figure, Message::number)),
            (library::mean(), parts::number(statistics.mean())),
            (label, own),
        ]))
        (themes::puzzles(state, today, controls))
        @if !statistics.finished.is_empty() { (charts(state, &statistics)) }
        @if !wins.is_empty() { (tally(&wins)) }
        p.quiet { (library::what_assisted_means()) }
        @if statistics.unfinished > 0 { p.quiet { (library::unfinished_count(statistics.unfinished)) } }
    }
}

fn tally(wins: &[Wins]) -> Markup {
    let row =
        |wins: &Wins| vec![name_of(&wins.player), Message::number(wins.won), Message::number(wins.played)];
    html! {
        h3 { (together::wins_heading()) }
        (parts::table(&[together::wins_player(), together::wins_won(), together::wins_played()], wins.iter().map(row)))
    }
}

/// The latest finished games that have a value, oldest first, each with its details.
fn recent<'a, T>(statistics: &Statistics<'a>, value: impl Fn(&Save) -> Option<T>) -> Vec<(&'a Details, T)> {
    let points = statistics.finished.iter().rev().filter_map(|save| Some((&save.details, value(save)?)));
    let mut points: Vec<_> = points.take(RECENT).collect();
    points.reverse();
    points
}

fn charts(state: &LibraryDialog, statistics: &Statistics) -> Markup {
    let reviewed = recent(statistics, |save| state.reviews.findings(save));
    let accuracies: Vec<_> = reviewed.iter().map(|(game, findings)| (*game, findings.accuracy)).collect();
    let outdated = state.outdated().len();
    let ranking = statistics.ranking().into_iter().take(RANKED).zip(1u32..);
    let rows = ranking.map(|(save, rank)| {
        vec![Message::number(rank), library::time(save.details.started), Message::number(save.score)]
    });
    html! {
        (themes::draw(state, &Vec::from_iter(reviewed.iter().map(|point| point.1))))
        h3 { (library::recent_scores()) }
        (chart::bars(library::score(), &recent(statistics, |save| Some(save.score as f64))))
        h3 { (library::accuracy_over_time()) }
        @if outdated > 0 { p.quiet { (library::accuracy_outdated(outdated, state.rework.has_failed)) } }
        @if !accuracies.is_empty() { (chart::percentages(shared::accuracy(), &accuracies)) }
        @else if outdated == 0 { p.quiet { (library::no_accuracy()) } }
        h3 { (library::highest_scores()) }
        (parts::table(&[library::rank(), library::begun(), library::score()], rows))
    }
}
