//! What each game provides so that its coach can be understood.

use tinygames_coach::{
    Coach, Coached, Grade,
    review::{Decision, Review},
};
use tinygames_core::History;

use crate::{Decimal, Message, Worded, coach, review};

/// Why a move is best, as a game's coach gives it.
pub type Reason<G> = <<G as Coached>::Coach as Coach>::Reason;
/// Why a move is poor, as a game's coach gives it.
pub type Fault<G> = <<G as Coached>::Coach as Coach>::Fault;
/// Luck and skill, as a game's coach gives them.
pub type Account<G> = <<G as Coached>::Coach as Coach>::Account;

/// The words for a coach's figures. They are in `coach.ftl` and the game's `-coach` file, and some of their nouns
/// are in the game's own file.
pub trait Explained: Coached + Worded {
    /// A legal move in a few words, with a capital: `Keep 2-3-4-5`.
    fn label(view: &Self::View, mv: Self::Move) -> Message;

    /// One short sentence on why a move is best in this view.
    fn reason(view: &Self::View, reason: &Reason<Self>) -> Message;

    /// A sentence on what a poor move gives up, and what the best one does.
    fn why(view: &Self::View, fault: &Fault<Self>) -> Message;

    /// The name of one of [`Coach::THEMES`], with a capital. It is in the game's `-themes` file, which the library
    /// has too.
    fn theme(id: &str) -> Message;

    /// Luck and skill in a sentence or two that anyone understands. Estimates are worded as such.
    fn account(account: &Account<Self>) -> Message;

    /// What the graph and a hint show, for a heading: `Expected score`.
    fn measure() -> Message;

    /// The unit of the values that programs are given, in the plural: `points`.
    fn unit() -> Message;

    /// A cost with its unit. `hedge` is `exact`, `about` or `under`. Call [`Explained::cost`].
    fn amount(hedge: &str, amount: Decimal) -> Message;

    /// A figure on [`Coach::SHOWN`], to the places that are worth showing.
    fn number(value: f64) -> Message {
        Message::decimal(Decimal::new(value, Self::Coach::SHOWN.decimals))
    }

    /// What a hint says that a move is worth. A game that has no honest forecast for the view says nothing.
    fn hint_value(_view: &Self::View, figure: f64, exact: bool) -> Message {
        review::value(Self::measure(), exact, Self::number(figure))
    }

    /// What a loss comes to, as a noun: `about 3 points`. One too small for the decimals is not shown as nothing.
    fn cost(loss: f64, exact: bool) -> Message {
        let scale = Self::Coach::SHOWN;
        let hedge = match (loss < scale.least_shown(), exact) {
            (true, _) => "under",
            (false, true) => "exact",
            (false, false) => "about",
        };
        Self::amount(hedge, Decimal::new(loss.max(scale.least_shown()), scale.decimals))
    }

    /// How well a game was played, and the theme with most to gain. One blunder bars the highest praise.
    fn verdict(review: &Review<Account<Self>>) -> Message {
        let worst = review.decisions.iter().map(|decision| decision.grade).max();
        let level = match review.accuracy.zip(worst) {
            None => "none",
            Some((_, Grade::Best)) => "flawless",
            Some((97.0.., worst)) if worst < Grade::Blunder => "excellent",
            Some((90.0.., _)) => "strong",
            Some((70.0.., _)) => "sound",
            Some((40.0.., _)) => "uneven",
            Some(_) => "rough",
        };
        let theme = review.themes.first().map(|tally| review::most_to_gain(Self::theme(tally.theme)));
        review::verdict(level).then(theme.unwrap_or_default())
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
