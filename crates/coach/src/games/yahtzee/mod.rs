//! Perfect Yahtzee, solved on the device. A value is the expected final score.

mod bonus;
mod endgame;
mod fault;
mod lattice;
mod method;
mod reason;
mod spread;
mod terms;
mod turn;
mod value_table;
mod winning;

use std::ops::Range;

use bonus::BonusChances;
use fault::Outcomes;
pub use fault::{Cause, Fault};
pub use reason::{Account, Margin, Purpose, Reason};
use spread::Spreads;
use tinygames_core::{
    Options, Yahtzee,
    yahtzee::{Hold, Move, Rules, View},
};
use turn::{Turn, expected};
use value_table::{State, ValueTable};
pub use winning::Need;

use crate::{
    Advice, Appraisal, BadView, Budget, Coach, Draws, Merit, Ranked, Scale,
    goal::{Played, Term},
    level::{Prior, Sample},
    method::Kept,
    review::Ledger,
};

/// The best move of a puzzle leads by at least this many points, which is plain once it is seen.
const PUZZLE_LEAD: f64 = 1.5;

/// A game's loss varies by about this many times the root of its mean.
const SPREAD: f64 = 2.2;
/// Luck is what perfect play would make of the dice. Over this range of loss a game, a player makes less and less of it.
const LUCK_FADES: Range<f64> = 60.0..400.0;

/// The coach of Yahtzee.
#[derive(Default)]
pub struct YahtzeeCoach {
    /// One for each rule set.
    tables: [Option<ValueTable>; Rules::ALL.len()],
    /// One for each rule set. Only the reasons for mistakes need them.
    bonus: [Option<BonusChances>; Rules::ALL.len()],
    /// One for each rule set. Only a game with several players needs them.
    spreads: [Spreads; Rules::ALL.len()],
    /// The turn last asked about, which the next question is most often about too.
    turn: Option<Turn>,
}

fn table_for<'a>(tables: &'a mut [Option<ValueTable>; Rules::ALL.len()], view: &View) -> &'a mut ValueTable {
    let rules = view.options.rules();
    tables[rules as usize].get_or_insert_with(|| ValueTable::new(rules))
}

impl YahtzeeCoach {
    /// The solved table, and the view's turn if dice are on the table.
    fn solve(&mut self, view: &View) -> Result<(&ValueTable, Option<&Turn>), BadView> {
        while self.prepare(view)? < 1.0 {}
        let (table, card) = (&*table_for(&mut self.tables, view), view.score_card());
        if view.over || view.dice.is_empty() {
            return Ok((table, None));
        }
        self.turn.take_if(|turn| turn.card != card);
        Ok((table, Some(self.turn.get_or_insert_with(|| Turn::new(table, card)))))
    }

    fn rank(&mut self, view: &View) -> Result<Vec<Ranked<Move>>, BadView> {
        let (table, turn) = self.solve(view)?;
        Ok(match turn.zip(view.rolled()) {
            Some((turn, dice)) => turn.rank(table, &dice, view.rolls_left),
            None if view.over => Vec::new(),
            None => vec![Ranked { mv: Move::Roll, value: expected(table, &view.score_card()) }],
        })
    }

    /// The value of every legal move, holds that keep the same faces included.
    fn all_values(&mut self, view: &View) -> Result<Vec<f64>, BadView> {
        let (table, turn) = self.solve(view)?;
        let Some((turn, dice)) = turn.zip(view.rolled()) else {
            return Ok(vec![expected(table, &view.score_card())]);
        };
        let holds = (0..31).map(Hold::from_bits).map(Move::Reroll);
        let moves = turn.card.open().map(Move::Score).chain(holds);
        Ok(moves.filter_map(|mv| turn.value(table, &dice, view.rolls_left, mv)).collect())
    }

    /// What a move earns or is played for.
    fn purpose(&mut self, view: &View, mv: Move) -> Option<Purpose> {
        let (table, turn) = self.solve(view).ok()?;
        let (turn, dice) = turn.zip(view.rolled())?;
        match mv {
            Move::Roll => None,
            Move::Score(category) => reason::bonus(&turn.card, &dice, category),
            Move::Reroll(hold) => {
                reason::aim(&turn.card, &dice, hold, &turn.endings(table, &dice, view.rolls_left, mv))
            }
        }
    }
}

impl Coach for YahtzeeCoach {
    type Game = Yahtzee;
    type Reason = Reason;
    type Fault = Fault;
    type Account = Account;

    const SCALE: Scale = Scale { lower_is_better: false, decimals: 1, tie: 2e-4, grades: [1.0, 3.0, 8.0] };
    const THEMES: &[&str] = fault::THEMES;
    const COURSE: &str = include_str!("../../../courses/yahtzee.json");
    const IDEAS: &[&str] = method::IDEAS;
    const RIVALS: [usize; 2] = [1, 4];

    fn prepare(&mut self, view: &View) -> Result<f32, BadView> {
        BadView::check::<Yahtzee>(view)?;
        Ok(table_for(&mut self.tables, view).advance(State::of(&view.score_card())))
    }

    fn advise(&mut self, view: &View, _: Budget) -> Result<Advice<Move>, BadView> {
        Ok(Advice { exact: true, moves: self.rank(view)? })
    }

    fn chances_of_winning(&mut self, seats: &[View]) -> Result<Vec<f64>, BadView> {
        self.chances(seats)
    }

    fn advise_to_win(&mut self, view: &View, rivals: &[View]) -> Result<Option<Advice<Move>>, BadView> {
        self.rank_to_win(view, rivals)
    }

    fn reason(&mut self, view: &View, advice: &Advice<Move>) -> Option<Reason> {
        let best = advice.moves.first()?;
        let margin = match advice.moves.get(1).map(|next| (next.mv, best.value - next.value)) {
            Some((next, lead)) if lead <= Self::SCALE.tie => Margin::Level(next),
            Some((next, lead)) if lead < Self::SHOWN.least_shown() => Margin::Ahead(next, lead),
            // As a hint's list has it, which is the difference of the two rounded values.
            Some((next, lead)) => {
                Margin::Ahead(next, Self::SHOWN.rounded(best.value) - Self::SHOWN.rounded(best.value - lead))
            }
            None if best.mv == Move::Roll => Margin::Opening(best.value),
            None => Margin::OnlyMove,
        };
        Some(Reason { best: best.mv, purpose: self.purpose(view, best.mv), margin })
    }

    /// The box that the move is played for, by its number.
    fn spots(_: &View, reason: &Reason) -> Vec<[u8; 2]> {
        match reason.purpose {
            Some(Purpose::Goal { category, .. } | Purpose::Mean { category, .. }) => {
                vec![[category as u8, 0]]
            }
            _ => Vec::new(),
        }
    }

    fn consider(&mut self, view: &View) -> Result<Advice<Move>, BadView> {
        Ok(Advice { exact: true, moves: self.rank(view)? })
    }

    fn appraise(&mut self, view: &View, mv: Move) -> Result<Appraisal<Move>, BadView> {
        let moves = self.rank(view)?;
        let (table, turn) = self.solve(view)?;
        let value = match turn.zip(view.rolled()) {
            Some((turn, dice)) => turn.value(table, &dice, view.rolls_left, mv),
            None => moves.first().filter(|only| only.mv == mv).map(|only| only.value),
        };
        let value = value.ok_or_else(|| BadView::Impossible(format!("{mv} is not allowed in it")))?;
        let (loss, all) = (|value| Self::SCALE.loss(moves[0].value, value), self.all_values(view)?);
        let random_loss = all.iter().copied().map(loss).sum::<f64>() / all.len() as f64;
        let lead = moves.get(1).map_or(0.0, |next| loss(next.value));
        let merit = Merit::new(&Self::SCALE, loss(value), random_loss, lead);
        Ok(Appraisal {
            exact: true,
            best: moves[0],
            chosen: Ranked { mv, value },
            forced: moves.len() == 1,
            merit,
        })
    }

    fn fault(&mut self, view: &View, played: Move, best: Move) -> Result<Fault, BadView> {
        for mv in [played, best] {
            self.appraise(view, mv)?;
        }
        let (rules, card) = (view.options.rules(), view.score_card());
        let (turn, dice) = self
            .turn
            .as_ref()
            .zip(view.rolled())
            .ok_or_else(|| BadView::Impossible("it offers no choice".to_owned()))?;
        let table = table_for(&mut self.tables, view);
        let bonus = self.bonus[rules as usize].get_or_insert_with(|| BonusChances::new(rules));
        let both =
            [played, best].map(|mv| Outcomes::new(&card, turn.endings(table, &dice, view.rolls_left, mv)));
        Ok(Fault { played, best, cause: fault::cause(table, bonus, &card, both.each_ref()) })
    }

    fn theme(fault: &Fault) -> &'static str {
        fault.theme()
    }

    /// Most games lie within 100 and 350. The axis grows by fifties for one that does not.
    fn graph_range(outlooks: &[f64], _: &View) -> [f64; 2] {
        outlooks.iter().map(|score| score / 50.0).fold([100.0, 350.0], |[least, most], fifties| {
            [f64::min(least, 50.0 * fifties.floor()), f64::max(most, 50.0 * fifties.ceil())]
        })
    }

    fn round(view: &View) -> u32 {
        view.score_card().filled() as u32
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        Ok(self.rank(view)?.first().map_or_else(|| view.score_card().total().into(), |best| best.value))
    }

    fn account(ledger: &Ledger, end: &View) -> Account {
        Account::of(&ledger.totals, end.over)
    }

    fn method(&mut self, view: &View, rung: usize, _: &mut Draws) -> Result<Option<Move>, BadView> {
        BadView::check::<Yahtzee>(view)?;
        let mv = view.rolled().map_or(Some(Move::Roll), |dice| {
            method::choose(&view.score_card(), &dice, view.rolls_left, rung)
        });
        Ok(mv.filter(|_| !view.over))
    }

    fn kept(&mut self, view: &View, appraisal: &Appraisal<Move>) -> Kept {
        view.rolled().map(|dice| method::ideas_kept(&view.score_card(), &dice, appraisal)).unwrap_or_default()
    }

    fn prior(_: Options<Yahtzee>, all: &Sample) -> Prior {
        let loss = all.loss.own / f64::from(all.rounds);
        Prior::fading(SPREAD * (loss + 1.0).sqrt(), loss, LUCK_FADES)
    }

    fn is_puzzle(&mut self, view: &View, _: Move) -> Result<bool, BadView> {
        Ok(matches!(self.consider(view)?.values()[..], [best, next, ..] if best - next >= PUZZLE_LEAD))
    }

    fn holds(term: &Term, played: &Played<Yahtzee>) -> bool {
        terms::holds(term, played)
    }
}
