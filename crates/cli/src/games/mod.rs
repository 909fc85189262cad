//! What each game provides in order to be played in a terminal.

mod chute;
mod codebreak;
mod twenty48;
mod yahtzee;

use tinygames_core::{Ending, History, MOVE_LIMIT};
use tinygames_text::{Explained, Message, Reason, Roster, Worded};
use unicode_width::UnicodeWidthStr;

use crate::{
    adviser::{Adviser, NoCoach},
    paint,
};

/// Why a line is not a move. With no cause it was nothing like one, and earns [`Playable::NUDGE`].
pub type Unread = Option<String>;

/// A game's board and words. Every line that it is given is trimmed and in lower case.
pub trait Playable: Worded {
    /// A few words for the list of games.
    const ABOUT: &str;
    /// A sentence on what to type.
    const NUDGE: &str;
    /// The rules in short, and every way to type a move, within 80 columns.
    const HELP: &str;
    /// Letters that stand for commands.
    const SHORTCUTS: &[(&str, &str)] = &[("u", "undo"), ("h", "help")];
    /// Where self-play stops a game unless told otherwise, since the coach may never lose.
    const SELFPLAY_MOVES: usize = 100_000;

    /// The board and the score, within 80 columns, with no line break at the end.
    fn draw(view: &Self::View) -> String;

    /// Reads a move in a game that is not over. The rules may still refuse it.
    fn read(view: &Self::View, line: &str) -> Result<Self::Move, Unread>;

    /// What a move did that the new board does not show, a line each.
    fn narrate(before: &Self::View, events: &[Self::Event]) -> Vec<String>;

    /// What to do next, in a game where that changes.
    fn cue(_view: &Self::View) -> Option<String> {
        None
    }

    /// The answer, if the line is a question that only this game has.
    fn answer(_view: &Self::View, _line: &str) -> Option<String> {
        None
    }

    /// A game that has a coach gives [`coaching::adviser`](crate::coaching::adviser).
    fn adviser() -> Box<dyn Adviser<Self>> {
        Box::new(NoCoach)
    }

    /// A move as hints and reviews name it. A game whose board here differs from its page's gives its own.
    fn move_label(view: &Self::View, mv: Self::Move) -> Message
    where
        Self: Explained,
    {
        Self::label(view, mv)
    }

    /// Why a move is best, with the move named as [`Playable::move_label`] names it.
    fn hint(view: &Self::View, reason: &Reason<Self>) -> Message
    where
        Self: Explained,
    {
        Self::reason(view, reason)
    }

    /// Why a legal move is probably a slip of the finger.
    fn warning(_view: &Self::View, _mv: Self::Move) -> Option<String> {
        None
    }
}

/// Which game this is: `Chute (Rush), seed 7`.
pub fn heading<G: Worded>(history: &History<G>) -> String {
    let (options, seed) = (G::options_name(history.options()), history.seed());
    let entered = if history.is_entered() { ", with a position or chance entered" } else { "" };
    paint::bold(format!("{} ({options}), seed {seed}{entered}", G::TITLE))
}

/// How a game ended, or how it stands.
pub fn result<G: Worded>(game: &G) -> String {
    let state = match game.ending() {
        Some(Ending::Finished) => "Game over".to_owned(),
        Some(Ending::MoveLimit) => format!("Game over at the limit of {MOVE_LIMIT} moves"),
        None => "In progress".to_owned(),
    };
    let points = tinygames_core::counted(game.score(), "point", "points");
    // The terminal is always in English, where the sentence has no capital but its first.
    let summary = <G as Worded>::summary(game.summary()).to_string().to_lowercase();
    paint::bold(format!("{state}: {points}, {summary}"))
}

/// A line for each seat, the highest score first, with `more` at its end.
pub fn standings(roster: &Roster, more: impl Fn(usize) -> String) -> String {
    let names: Vec<_> = roster.names.iter().map(ToString::to_string).collect();
    let widest = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let line = |place: usize| {
        let (name, seat) = (&names[place], &roster.standings.seats[place]);
        let (gap, help) = (" ".repeat(widest - name.width()), if seat.assisted { " (assisted)" } else { "" });
        format!("  {name}{gap}  {:>4}{help}{}", seat.score, more(place))
    };
    Vec::from_iter(roster.ranking().into_iter().map(line)).join("\n")
}
