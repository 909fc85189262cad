//! Every player's card side by side, under whole names.

use maud::{Markup, html};
use tinygames_core::table::Table;
use tinygames_text::{Message, Roster, together};
use tinygames_ui::Screen;
use unicode_width::UnicodeWidthStr;

/// The widths, in the letters of its names, that the style sheet tells apart. Where a sheet has less room than its
/// names need side by side, they stand upright.
const WIDTHS: [usize; 5] = [26, 34, 46, 58, 90];

/// A sheet with these rows. Whoever has the turn is picked out, and in the end whoever has won.
pub fn frame(roster: &Roster, rows: Markup) -> Markup {
    let names =
        Vec::from_iter((0..roster.names.len()).map(|place| unbroken(&roster.short_name(place).to_string())));
    let widest = names.iter().flat_map(|name| name.split(' ')).map(str::width).max().unwrap_or(0);
    let need = WIDTHS.iter().position(|&width| names.len() * (widest + 1) <= width);
    html! {
        div.sheet {
            table.score-sheet data-need=[need] aria-label=(together::score_sheet()) {
                thead { tr { td {} @for (place, name) in names.iter().enumerate() { th class=(class(roster, place)) scope="col" { bdi { (name) } } } } }
                (rows)
            }
        }
    }
}

/// The class of the cells in a player's column.
pub fn class(roster: &Roster, place: usize) -> &'static str {
    match &roster.standings {
        standings if standings.winners.contains(&place) => "current winner",
        standings if standings.turn == Some(place) => "current",
        standings if standings.seats[place].has_left => "gone",
        _ => "",
    }
}

/// A row of figures that cannot be changed.
pub fn row(label: &Message, figures: impl Iterator<Item = Option<u32>>, roster: &Roster) -> Markup {
    html! {
        tr.sum {
            th scope="row" { (label) }
            @for (place, figure) in figures.enumerate() { td class=(class(roster, place)) { @if let Some(figure) = figure { (figure) } } }
        }
    }
}

/// That of a table, with each seat's chance of winning if those are known.
pub fn of_table<S: Screen>(table: &Table<S::Game>, roster: &Roster, chances: &[Message]) -> Markup {
    let columns: Vec<_> = table.seats().iter().map(|seat| S::score_sheet(&seat.history.view())).collect();
    frame(
        roster,
        html! {
            tbody { @for (place, (label, _)) in columns[0].iter().enumerate() { (row(label, columns.iter().map(|column| column[place].1), roster)) } }
            @if !chances.is_empty() {
                tfoot { tr { th scope="row" { (together::chance_to_win()) } @for chance in chances { td { (chance) } } } }
            }
        },
    )
}

/// A name that breaks only between whole words, so that a number or an initial stays with the word before it.
fn unbroken(name: &str) -> String {
    let join = |words: String, word: String| words + if word.width() < 3 { "\u{a0}" } else { " " } + &word;
    name.split(' ').map(str::to_owned).reduce(join).unwrap_or_default()
}
