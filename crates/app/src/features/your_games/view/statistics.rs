//! One game's statistics, by set of options, with assisted games apart.

use maud::{Markup, html};
use tinygames_core::{FigureKind, Game, with_game};
use tinygames_saves::{
    Day, Details, Save, Wins,
    statistics::{Statistics, options_played},
};
use tinygames_text::{Decimal, Message, Worded, brief_chance, shared, together, your_games};

use super::{chart, level, milestones, parts, themes};
use crate::{
    features::your_games::{Msg, YourGames},
    kit::{Controls, Site, icon, levels::CHARTED, words},
};

/// How many games the ranking shows.
const RANKED: usize = 5;

pub fn draw(state: &YourGames, site: &Site, today: Day, controls: &Controls<Msg>) -> Markup {
    let slug = state.place.game.as_str();
    let wins = Wins::of(&state.games.of_game(slug));
    let Some((group, (kind, label))) =
        state.group().zip(with_game!(slug, G => (G::FIGURE, G::figure_label())))
    else {
        return if wins.is_empty() {
            parts::empty(
                icon::CHART,
                [your_games::nothing_to_count(), your_games::nothing_to_count_note()],
                slug,
                controls,
            )
        } else {
            tally(&wins)
        };
    };
    let statistics = state.games.statistics(slug, &group);
    let own = match statistics.figure(kind) {
        Some(rate) if kind == FigureKind::Rate => shared::percent(Decimal::new(rate, 0)),
        other => parts::number(other),
    };
    html! {
        div.filters {
            select aria-label=(your_games::options()) {
                @for options in options_played(&state.games.of_game(slug)) {
                    (controls.option(words::options_name(slug, options), options, options == group.options, Msg::Options(options.to_owned())))
                }
            }
            div.switch {
                @for (assisted, name) in [(false, your_games::unassisted()), (true, your_games::assisted())] {
                    (controls.button(name, Msg::Assisted(assisted)).state("aria-pressed", assisted == group.assisted))
                }
            }
        }
        (parts::figures(&[
            (your_games::played(), Message::number(statistics.finished.len())),
            (shared::best(), statistics.best.map_or_else(shared::no_figure, Message::number)),
            (your_games::mean(), parts::number(statistics.mean())),
            (label, own),
        ]))
        @if let Some((_, levels)) = &state.levels { (level::draw(levels, &statistics.finished)) }
        @if !group.assisted { (milestones::draw(state)) }
        @if kind == FigureKind::Tile && !statistics.finished.is_empty() { (tiles(&statistics)) }
        (themes::puzzles(state, today, controls))
        @if !statistics.finished.is_empty() { (charts(state, site, &statistics)) }
        @if !wins.is_empty() { (tally(&wins)) }
        p.quiet { (your_games::what_assisted_means()) }
        @if statistics.unfinished > 0 { p.quiet { (your_games::unfinished_count(statistics.unfinished)) } }
    }
}

fn tiles(statistics: &Statistics) -> Markup {
    let row = |(tile, share): (u64, f64)| vec![Message::number(tile), brief_chance(share / 100.0)];
    html! {
        h3 { (your_games::tiles_reached()) }
        (parts::table(&[your_games::tile(), your_games::share_of_games()], statistics.tiles_reached().into_iter().map(row)))
    }
}

fn tally(wins: &[Wins]) -> Markup {
    let row =
        |wins: &Wins| vec![words::winner(wins), Message::number(wins.won), Message::number(wins.played)];
    html! {
        h3 { (together::wins_heading()) }
        (parts::table(&[together::wins_player(), together::wins_won(), together::wins_played()], wins.iter().map(row)))
    }
}

/// The latest finished games that have a value, oldest first, each with its details.
fn recent<'a, T>(statistics: &Statistics<'a>, value: impl Fn(&Save) -> Option<T>) -> Vec<(&'a Details, T)> {
    let points = statistics.finished.iter().rev().filter_map(|save| Some((&save.details, value(save)?)));
    let mut points: Vec<_> = points.take(CHARTED).collect();
    points.reverse();
    points
}

fn charts(state: &YourGames, site: &Site, statistics: &Statistics) -> Markup {
    let reviewed = recent(statistics, |save| state.games.reviews().findings(save));
    let ranking = statistics.ranking().into_iter().take(RANKED).zip(1u32..);
    let rows = ranking.map(|(save, rank)| {
        vec![Message::number(rank), your_games::time(save.details.started), Message::number(save.score)]
    });
    html! {
        (themes::draw(&state.place.game, site, &Vec::from_iter(reviewed.iter().map(|point| point.1))))
        h3 { (your_games::recent_scores()) }
        (chart::bars(your_games::score(), &recent(statistics, |save| Some(save.score as f64))))

        h3 { (your_games::highest_scores()) }
        (parts::table(&[your_games::rank(), your_games::begun(), your_games::score()], rows))
    }
}
