//! One game's statistics, by set of options, with assisted games apart.

use maud::{Markup, html};
use tinygames_core::{FigureKind, Game, with_game};
use tinygames_saves::{
    Library, Save,
    statistics::{Statistics, options_played},
};
use tinygames_text::{Decimal, Message, Worded, library, shared};

use super::{chart, parts};
use crate::{
    library::{command::Command, state::LibraryDialog, words},
    panel::Controls,
};

/// How many games a chart shows, and how many the ranking.
const RECENT: usize = 30;
const RANKED: usize = 5;

pub fn draw(state: &LibraryDialog, controls: &Controls<Command>) -> Markup {
    let slug = state.place.game.as_str();
    let Some((group, (kind, label))) =
        state.group().zip(with_game!(slug, G => (G::FIGURE, G::figure_label())))
    else {
        return parts::empty(library::nothing_to_count(), library::nothing_to_count_note());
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
        @if !statistics.finished.is_empty() { (charts(&state.library, &statistics)) }
        p.quiet { (library::what_assisted_means()) }
        @if statistics.unfinished > 0 { p.quiet { (library::unfinished_count(statistics.unfinished)) } }
    }
}

fn charts(games: &Library, statistics: &Statistics) -> Markup {
    let recent = |value: &dyn Fn(&Save) -> Option<f64>| {
        let points =
            statistics.finished.iter().rev().filter_map(|save| Some((save.details.started, value(save)?)));
        let mut points: Vec<_> = points.take(RECENT).collect();
        points.reverse();
        points
    };
    let ranking = statistics.ranking().into_iter().take(RANKED).zip(1u32..);
    let rows = ranking.map(|(save, rank)| {
        vec![Message::number(rank), library::time(save.details.started), Message::number(save.score)]
    });
    html! {
        h3 { (library::recent_scores()) }
        (chart::bars(library::score(), &recent(&|save| Some(save.score as f64))))
        h3 { (library::accuracy_over_time()) }
        @match recent(&|save| games.accuracy(save)).as_slice() {
            [] => p.quiet { (library::no_accuracy()) },
            points => (chart::percentages(library::accuracy(), points)),
        }
        h3 { (library::highest_scores()) }
        (parts::table(&[library::rank(), library::begun(), library::score()], rows))
    }
}
