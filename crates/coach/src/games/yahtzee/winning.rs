//! Chances of winning at a table, and the moves that make the most of them.

use tinygames_core::yahtzee::{Card, Category, Move, Rules, UPPER_TARGET, View};

use super::{
    YahtzeeCoach,
    endgame::{self, Endgame},
    spread::{Spread, wins_against},
    table_for,
};
use crate::{Advice, BadView, Coach, Ranked};

/// Chances that differ by less than this share are the same, but for rounding.
const ROUNDING: f32 = 1e-5;

fn is_in_endgame(view: &View) -> bool {
    !view.over && endgame::covers(&view.score_card())
}

impl YahtzeeCoach {
    fn spreads_of(&mut self, seats: &[View]) -> Result<Vec<Spread>, BadView> {
        let spread = |view: &View| {
            while self.prepare(view)? < 1.0 {}
            Ok(self.spreads[view.options.rules() as usize]
                .of(table_for(&mut self.tables, view), &view.score_card()))
        };
        seats.iter().map(spread).collect()
    }

    pub(super) fn chances(&mut self, seats: &[View]) -> Result<Vec<f64>, BadView> {
        let spreads = self.spreads_of(seats)?;
        let wins = |place: usize| {
            wins_against(&Vec::from_iter(spreads[..place].iter().chain(&spreads[place + 1..])))
        };
        let chance = |place: usize| {
            let wins = wins(place);
            spreads[place]
                .iter()
                .enumerate()
                .map(|(score, chance)| chance * wins[score.min(wins.len() - 1)])
                .sum()
        };
        let mut chances: Vec<f64> = (0..seats.len()).map(chance).collect();
        // The one seat that has yet to finish knows its target, and plays for that.
        let playing: Vec<_> = (0..seats.len()).filter(|&place| !seats[place].over).collect();
        if let [last] = playing[..]
            && is_in_endgame(&seats[last])
        {
            let own = f64::from(Endgame::new(wins(last)).chance(&seats[last].score_card()));
            let best = seats.iter().filter(|seat| seat.over).map(|seat| seat.score).max();
            let leads = |seat: &View| seat.over && Some(seat.score) == best;
            let share = (1.0 - own) / seats.iter().filter(|seat| leads(seat)).count() as f64;
            chances = seats.iter().map(|seat| if leads(seat) { share } else { 0.0 }).collect();
            chances[last] = own;
        }
        let all: f64 = chances.iter().sum();
        Ok(chances.iter().map(|chance| chance / all).collect())
    }

    pub(super) fn rank_to_win(
        &mut self,
        view: &View,
        rivals: &[View],
    ) -> Result<Option<Advice<Move>>, BadView> {
        let by_mean: Vec<_> = self.rank(view)?.iter().map(|ranked| ranked.mv).collect();
        let is_known = |rival: &View| rival.over || is_in_endgame(rival);
        let is_solved = is_in_endgame(view) && !rivals.is_empty() && rivals.iter().all(is_known);
        let Some(dice) = view.rolled().filter(|_| is_solved) else { return Ok(None) };
        let mut endgame = Endgame::new(wins_against(&Vec::from_iter(&self.spreads_of(rivals)?)));
        let chances = endgame.chances(&view.score_card(), &dice, view.rolls_left, &by_mean);
        // Of moves that win as often as the best, as all do in a game that is decided, the best mean comes first.
        let best = chances.iter().copied().fold(0.0, f32::max);
        let level =
            |chance: f32| f64::from(if chance >= best * (1.0 - ROUNDING) { best.min(1.0) } else { chance });
        let mut moves: Vec<_> = by_mean
            .into_iter()
            .zip(chances)
            .map(|(mv, chance)| Ranked { mv, value: level(chance) })
            .collect();
        moves.sort_by(|a, b| b.value.total_cmp(&a.value));
        Ok(Some(Advice { exact: true, moves }))
    }
}

/// What it takes to beat rivals who have all finished.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Need {
    /// The points.
    pub points: u32,
    /// A box that asks for a pattern, without which they cannot be made.
    pub only: Option<Category>,
}

impl Need {
    /// `None` if some rival plays on, or if the card is ahead already.
    pub fn of(view: &View, rivals: &[View]) -> Option<Self> {
        let target =
            rivals.iter().map(|rival| rival.over.then_some(rival.score)).collect::<Option<Vec<_>>>()?;
        let (points, card) = (1 + target.into_iter().max()?.checked_sub(view.score)?, view.score_card());
        let patterns =
            [Category::Yahtzee, Category::LargeStraight, Category::SmallStraight, Category::FullHouse];
        // A joker can fill any of them with other dice.
        let has_jokers =
            card.rules == Rules::Official && card.boxes[Category::Yahtzee].is_some_and(|points| points > 0);
        let is_needed = |&category: &Category| {
            !has_jokers && card.is_open(category) && most_without(&card, category) < points - 1
        };
        Some(Self { points, only: patterns.into_iter().find(is_needed) })
    }
}

/// No fewer points than the open boxes can add with a zero in this one.
fn most_without(card: &Card, left_out: Category) -> u32 {
    let most = |category: Category| category.values(card.rules).last().map(|&points| u32::from(points));
    let open = || card.open().filter(|&category| category != left_out);
    let upper = card.upper_within_reach();
    let bonus = if (1..=upper).contains(&UPPER_TARGET.saturating_sub(card.upper())) {
        card.rules.upper_bonus()
    } else {
        0
    };
    let may_earn_more = card.rules == Rules::Official && open().any(|category| category == Category::Yahtzee);
    if may_earn_more { u32::MAX } else { open().filter_map(most).sum::<u32>() + bonus }
}
