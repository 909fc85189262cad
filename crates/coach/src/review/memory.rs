//! A finished review as text, so that it need not be worked out twice.
//!
//! The first line is a version and the opening worth. Each later line is one move's best move, loss, luck,
//! worth and flags. It is only a cache: text that does not fit is passed over, and the review is made again.

use tinygames_core::History;

use super::{Reviewer, Step};
use crate::{Coach, Move};

/// Raise it when the layout changes, or when any coach's figures do.
const VERSION: &str = "review2";

impl<C: Coach> Reviewer<C> {
    /// The moves judged so far, as text for [`Reviewer::recall`].
    pub fn remember(&self) -> String {
        let mut text = format!("{VERSION} {}", self.start.unwrap_or_default());
        for Step { best, loss, luck, worth, forced, exact, .. } in &self.steps {
            text += &format!("\n{best} {loss} {luck} {worth} {} {}", u8::from(*forced), u8::from(*exact));
        }
        text
    }

    /// The finished review of this history that `text` holds, if it holds one.
    pub fn recall(mut history: History<C::Game>, text: &str) -> Option<Self> {
        let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
        let flag = |text: &str| ["0", "1"].contains(&text).then(|| text == "1");
        let mut lines = text.lines();
        let start = number(lines.next()?.strip_prefix(VERSION)?.strip_prefix(' ')?)?;
        let steps = history.line().iter().map(|played| {
            let [best, loss, luck, worth, forced, exact] = lines.next()?.split(' ').collect::<Vec<_>>()[..]
            else {
                return None;
            };
            Some(Step {
                played: played.to_string(),
                best: best.parse::<Move<C>>().ok()?.to_string(),
                loss: number(loss).filter(|&loss| loss >= 0.0)?,
                luck: number(luck)?,
                worth: number(worth)?,
                forced: flag(forced)?,
                exact: flag(exact)?,
            })
        });
        let steps: Vec<_> = steps.collect::<Option<_>>()?;
        history.seek(steps.len());
        lines.next().is_none().then(|| Self { view: history.view(), history, start: Some(start), steps })
    }
}
