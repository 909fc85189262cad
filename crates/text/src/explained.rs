//! What each game provides so that its coach can be understood.

use tinygames_coach::{Coach, Coached, Grade, review::Decision};
use tinygames_core::History;

use crate::{Decimal, Message, Worded, coach};

/// Why a move is best, as a game's coach gives it.
pub type Reason<G> = <<G as Coached>::Coach as Coach>::Reason;
/// Luck and skill, as a game's coach gives them.
pub type Account<G> = <<G as Coached>::Coach as Coach>::Account;

/// The words for a coach's figures. They are in `coach.ftl` and the game's `-coach` file, and some of their nouns
/// are in the game's own file.
pub trait Explained: Coached + Worded {
    /// A legal move in a few words, with a capital: `Keep 2-3-4-5`.
    fn label(view: &Self::View, mv: Self::Move) -> Message;

    /// One short sentence on why a move is best in this view.
    fn reason(view: &Self::View, reason: &Reason<Self>) -> Message;

    /// Luck and skill in a sentence or two that anyone understands. Estimates are worded as such.
    fn account(account: &Account<Self>) -> Message;

    /// What a value is, for a heading: `Expected score`.
    fn measure() -> Message;

    /// The unit of values, in the plural: `points`.
    fn unit() -> Message;

    /// A loss with its unit. `hedge` is `exact`, `about` or `under`. Call [`Explained::cost`].
    fn amount(hedge: &str, amount: Decimal) -> Message;

    /// A value, to the places that are worth showing.
    fn number(value: f64) -> Message {
        Message::decimal(Decimal::new(value, Self::Coach::SCALE.decimals))
    }

    /// What a loss comes to, as a noun: `about 3 points`. One too small for the decimals is not shown as nothing.
    fn cost(loss: f64, exact: bool) -> Message {
        let scale = Self::Coach::SCALE;
        let hedge = match (loss < scale.least_shown(), exact) {
            (true, _) => "under",
            (false, true) => "exact",
            (false, false) => "about",
        };
        Self::amount(hedge, Decimal::new(loss.max(scale.least_shown()), scale.decimals))
    }

    /// The labels of a decision's move and best move. It leaves `history` where the decision was made.
    fn labels(history: &mut History<Self>, decision: &Decision) -> [Message; 2] {
        history.seek(decision.index);
        let view = history.view();
        [&decision.played, &decision.best]
            .map(|text| text.parse().map_or_else(|_| Message::verbatim(text), |mv| Self::label(&view, mv)))
    }
}

/// A grade's name within a line: `blunder`.
pub fn grade(grade: Grade) -> Message {
    coach::grade(grade.name())
}

/// A grade's name where it stands alone or first: `Blunder`.
pub fn grade_heading(grade: Grade) -> Message {
    coach::grade_heading(grade.name())
}
