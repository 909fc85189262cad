//! A finished review as text, so that it need not be worked out twice.
//!
//! The first line is [`METHOD`] and the opening's figures, and each later line is one move's. It is only a cache:
//! text that does not fit is passed over, and the review is made again.

use tinygames_core::History;

use super::{Reviewer, Step};
use crate::{Coach, Grade, METHOD, Merit, Move, method::Kept};

/// Stands for the theme of a move that has none.
const NO_THEME: &str = "-";

fn write(step: &Step) -> String {
    let Step { best, loss, luck, worth, kept: Kept { at_stake, kept }, landmark, outlook, round, .. } = step;
    let Merit { grade, cost, missed, stake, clear } = step.merit;
    let [forced, exact, clear] = [step.forced, step.exact, clear].map(u8::from);
    let (grade, theme) = (grade as u8, step.theme.unwrap_or(NO_THEME));
    format!(
        "{best} {loss} {luck} {worth} {at_stake} {kept} {landmark} {outlook} {round} {theme} {grade} {cost} {missed} {stake} {clear} {forced} {exact}"
    )
}

fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn read<C: Coach>(played: Move<C>, line: &str) -> Option<Step> {
    let amount = |text| number(text).filter(|&amount| amount >= 0.0);
    let flag = |text: &str| ["0", "1"].contains(&text).then(|| text == "1");
    let [
        best,
        loss,
        luck,
        worth,
        at_stake,
        kept,
        landmark,
        outlook,
        round,
        theme,
        grade,
        cost,
        missed,
        stake,
        clear,
        forced,
        exact,
    ] = line.split(' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    Some(Step {
        played: played.to_string(),
        best: best.parse::<Move<C>>().ok()?.to_string(),
        loss: amount(loss)?,
        luck: number(luck)?,
        worth: number(worth)?,
        forced: flag(forced)?,
        exact: flag(exact)?,
        merit: Merit {
            grade: *Grade::ALL.get(grade.parse::<usize>().ok()?)?,
            cost: amount(cost)?,
            missed: amount(missed)?,
            stake: amount(stake)?,
            clear: flag(clear)?,
        },
        kept: Kept { at_stake: at_stake.parse().ok()?, kept: kept.parse().ok()? },
        landmark: landmark.parse().ok()?,
        outlook: number(outlook)?,
        round: round.parse().ok()?,
        theme: if theme == NO_THEME { None } else { Some(*C::THEMES.iter().find(|known| **known == theme)?) },
    })
}

impl<C: Coach> Reviewer<C> {
    /// The moves judged so far, as text for [`Reviewer::recall`].
    pub fn remember(&self) -> String {
        let (worth, outlook) = self.start.unwrap_or_default();
        self.steps.iter().fold(format!("{METHOD} {worth} {outlook}"), |text, step| text + "\n" + &write(step))
    }

    /// The finished review of this history that `text` holds, if it holds one.
    pub fn recall(mut history: History<C::Game>, text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let (worth, outlook) = lines.next()?.strip_prefix(METHOD)?.strip_prefix(' ')?.split_once(' ')?;
        let start = Some((number(worth)?, number(outlook)?));
        let steps = history.line().iter().map(|&played| read::<C>(played, lines.next()?));
        let steps: Vec<_> = steps.collect::<Option<_>>()?;
        history.seek(steps.len());
        lines.next().is_none().then(|| Self { view: history.view(), history, start, steps })
    }
}
