//! What each game provides so that its coach can be understood.

use tinygames_coach::{
    BadView, Coach, Coached, Grade,
    goal::Term,
    level::Level,
    review::{Decision, Review},
};
use tinygames_core::History;

use crate::{Decimal, Message, Worded, coach, level, review, shared};

/// Why a move is best, as a game's coach gives it.
pub type Reason<G> = <<G as Coached>::Coach as Coach>::Reason;
/// Why a move is poor, as a game's coach gives it.
pub type Fault<G> = <<G as Coached>::Coach as Coach>::Fault;
/// Luck and skill, as a game's coach gives them.
pub type Account<G> = <<G as Coached>::Coach as Coach>::Account;

/// What a chapter says before its stages.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ChapterWords {
    /// Its name.
    pub title: Message,
    /// What it teaches.
    pub idea: Message,
    /// What its example shows.
    pub example: Message,
}

/// The words for a coach's figures. They are in `coach.ftl` and the game's `-coach` file, and some of their nouns
/// are in the game's own file.
pub trait Explained: Coached + Worded {
    /// The most [errors a decision](Review::errors) that a verdict calls excellent, strong, sound and uneven.
    const PRAISE: [f64; 4] = [0.1, 0.4, 1.0, 2.5];

    /// A legal move in a few words, with a capital: `Keep 2-3-4-5`.
    fn label(view: &Self::View, mv: Self::Move) -> Message;

    /// One short sentence on why a move is best in this view.
    fn reason(view: &Self::View, reason: &Reason<Self>) -> Message;

    /// A sentence on what a poor move gives up, and what the best one does.
    fn why(view: &Self::View, fault: &Fault<Self>) -> Message;

    /// The name of one of [`Coach::THEMES`], with a capital. It is in the game's `-themes` file.
    fn theme(id: &str) -> Message;

    /// What to do about one of them, or to keep one of [`Coach::IDEAS`], as a command with no capital. It is in the same file.
    fn tip(id: &str) -> Message;

    /// The words of a chapter of its course. They are in the game's `-course` file.
    fn chapter(_id: &str) -> ChapterWords {
        ChapterWords::default()
    }

    /// What a term of a stage's goal asks for, as a sentence. It is in the same file.
    fn term(_term: &Term) -> Message {
        Message::default()
    }

    /// That a move does not keep a term, or else that after it a later one can be `forced` not to.
    fn breach(_view: &Self::View, _mv: Self::Move, _term: &Term, _forced: bool) -> Message {
        Message::default()
    }

    /// An idea that a game neglected throughout, if its account shows one. The game is then no better than uneven.
    fn neglected(_account: &Account<Self>) -> Option<&'static str> {
        None
    }

    /// Whether a game is no better than sound, however few of its moves were poor, as when it was lost early.
    fn bars_praise(_review: &Review<Account<Self>>) -> bool {
        false
    }

    /// The sentence that opens a review, if anything went wrong, and the move whose board goes with it.
    fn headline(review: &Review<Account<Self>>) -> (Message, Option<usize>) {
        look_again::<Self>(review)
    }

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
            size if Self::Coach::SHOWN.grade(size) < Grade::Mistake => review::fortune_even(),
            size => review::fortune(review.luck > 0.0, Self::cost(size, true)),
        }
    }

    /// How well a game was played, from its grades. One blunder bars the highest praise, but one slip makes no game rough.
    fn verdict(review: &Review<Account<Self>>) -> Message {
        let worst = review.decisions.iter().map(|decision| decision.grade).max();
        let least = match &review.account {
            account if Self::neglected(account).is_some() => 3,
            _ if Self::bars_praise(review) => 2,
            _ => (worst == Some(Grade::Blunder)).into(),
        };
        let slips = review.decisions.iter().filter(|decision| decision.grade.is_poor()).count();
        let missed = Self::PRAISE.iter().filter(|&&most| review.errors() > most).count();
        let missed = missed.clamp(least, if slips > 1 { 4 } else { 3 });
        review::verdict(match worst {
            None => "none",
            // While no move can do much harm, even random ones are good.
            Some(Grade::Best | Grade::Good) if !review.exact && review.at_stake < 1.0 && least == 0 => "calm",
            Some(Grade::Best) if missed == 0 => "flawless",
            Some(_) => ["excellent", "strong", "sound", "uneven", "rough"][missed],
        })
    }

    /// The idea to work on next, if any.
    fn next_habit(review: &Review<Account<Self>>) -> Option<&'static str> {
        Self::neglected(&review.account).or(review.weakest_habit())
    }

    /// A level, to as many figures as its margin warrants.
    fn level(level: &Level) -> Message {
        let power =
            (level.margin().max(0.01).log10() - 0.5).floor().max(if level.value < 20.0 { -2.0 } else { 0.0 });
        let rounded = |figure: f64| {
            Decimal::new((figure / 10_f64.powf(power)).round().max(1.0) * 10_f64.powf(power), -power as u8)
        };
        let digits =
            format!("{:.0}", (level.value / 10_f64.powf(power)).round() * 10_f64.powf(power) - 0.499);
        let has_vowel =
            digits.starts_with('8') || digits.len() % 3 == 2 && ["11", "18"].contains(&&digits[..2]);
        let [value, margin, low, high] = [level.value, level.margin(), level.low, level.high].map(rounded);
        level::said(
            Self::Coach::LEVEL_UNIT,
            value,
            margin,
            has_vowel,
            level.high > 2.0 * level.value,
            low,
            high,
        )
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

/// The usual [`Explained::headline`].
pub(crate) fn look_again<G: Explained>(review: &Review<Account<G>>) -> (Message, Option<usize>) {
    let said =
        |made: &Decision| Some((review::look_again(made.index + 1, G::tip(made.theme?)), Some(made.index)));
    review.key_decision().and_then(said).unwrap_or_default()
}
