//! What each game provides so that its coach can be understood.

use tinygames_coach::{
    BadView, Coach, Coached, Grade,
    review::{Decision, Review},
};
use tinygames_core::History;

use crate::{Decimal, Message, Worded, coach, review, shared};

/// Why a move is best, as a game's coach gives it.
pub type Reason<G> = <<G as Coached>::Coach as Coach>::Reason;
/// Why a move is poor, as a game's coach gives it.
pub type Fault<G> = <<G as Coached>::Coach as Coach>::Fault;
/// Luck and skill, as a game's coach gives them.
pub type Account<G> = <<G as Coached>::Coach as Coach>::Account;

/// The words for a coach's figures. They are in `coach.ftl` and the game's `-coach` file, and some of their nouns
/// are in the game's own file.
pub trait Explained: Coached + Worded {
    /// The least accuracy that a verdict calls excellent, strong, sound and uneven. A game in which a random move is
    /// so bad that anyone is far above it asks for more.
    const PRAISE: [f64; 4] = [97.0, 90.0, 70.0, 40.0];

    /// A legal move in a few words, with a capital: `Keep 2-3-4-5`.
    fn label(view: &Self::View, mv: Self::Move) -> Message;

    /// One short sentence on why a move is best in this view.
    fn reason(view: &Self::View, reason: &Reason<Self>) -> Message;

    /// A sentence on what a poor move gives up, and what the best one does.
    fn why(view: &Self::View, fault: &Fault<Self>) -> Message;

    /// The name of one of [`Coach::THEMES`], with a capital. It is in the game's `-themes` file.
    fn theme(id: &str) -> Message;

    /// What it takes to beat these rivals, as a sentence, if that is plain.
    fn need(_view: &Self::View, _rivals: &[Self::View]) -> Message {
        Message::default()
    }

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

    /// A move's grade with its cost: `Mistake, cost about 3 points`.
    fn graded(grade: Grade, loss: f64, exact: bool) -> Message {
        review::graded(grade_heading(grade), Self::cost(loss, exact))
    }

    /// What luck did in a game, of nobody in particular. There is nothing to say unless it is known exactly.
    fn fortune(review: &Review<Account<Self>>) -> Message {
        match review.luck.abs() {
            _ if !review.exact => Message::default(),
            size if size < Self::Coach::SHOWN.least_shown() => review::fortune_even(),
            size => review::fortune(review.luck > 0.0, Self::cost(size, true)),
        }
    }

    /// How well a game was played, and its costliest theme. One blunder bars the highest praise.
    fn verdict(review: &Review<Account<Self>>) -> Message {
        let worst = review.decisions.iter().map(|decision| decision.grade).max();
        let poor = review.decisions.iter().filter(|decision| decision.grade.is_poor()).count();
        let level = match review.accuracy.zip(worst) {
            None => "none",
            Some((_, Grade::Best)) => "flawless",
            // Beside a list of good moves, a low accuracy needs its reason.
            Some((accuracy, _)) if accuracy < Self::PRAISE[2] && 50 * poor < review.decisions.len() => {
                "drifting"
            }
            Some((accuracy, worst)) => {
                let missed = Self::PRAISE.iter().filter(|&&least| accuracy < least).count();
                ["excellent", "strong", "sound", "uneven", "rough"]
                    [missed.max((worst == Grade::Blunder).into())]
            }
        };
        let theme = review.themes.first().map(|tally| review::costliest_theme(Self::theme(tally.theme)));
        review::verdict(level).then(theme.unwrap_or_default())
    }

    /// [`Explained::why`] for a decision of this game, if it was poor. It may move `history` to the decision.
    fn why_poor(
        coach: &mut Self::Coach,
        history: &mut History<Self>,
        decision: &Decision,
    ) -> Result<Option<Message>, BadView> {
        let (Some(_), Ok(played), Ok(best)) =
            (decision.theme, decision.played.parse(), decision.best.parse())
        else {
            return Ok(None);
        };
        history.seek(decision.index);
        let view = history.view();
        Ok(Some(Self::why(&view, &coach.fault(&view, played, best)?)))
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

/// A chance from 0 to 1, as a whole percentage that makes nothing look certain which is not: `31%`, `under 1%`.
pub fn chance(chance: f64) -> Message {
    let (hedge, percent) = match 100.0 * chance {
        percent if percent > 0.0 && percent < 1.0 => ("under", 1.0),
        percent if percent > 99.0 && percent < 100.0 => ("over", 99.0),
        percent => ("exact", percent),
    };
    coach::chance(hedge, Decimal::new(percent, 0))
}

/// The same, as a figure that stands alone. What is not certain is never under 1% or over 99%.
pub fn brief_chance(chance: f64) -> Message {
    let percent =
        if chance > 0.0 && chance < 1.0 - 1e-6 { 100.0 * chance.clamp(0.01, 0.99) } else { 100.0 * chance };
    shared::percent(Decimal::new(percent, 0))
}
