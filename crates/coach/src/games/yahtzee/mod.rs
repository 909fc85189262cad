//! Perfect Yahtzee, solved on the device. A value is the expected final score.

mod check;
mod lattice;
mod reason;
mod table;
mod turn;

pub use reason::{Account, Margin, Purpose, Reason};
use table::{State, Table};
use tinygames_core::{
    Yahtzee,
    yahtzee::{Move, View},
};
use turn::{Turn, expected};

use crate::{Advice, Appraisal, BadView, Budget, Coach, Coached, Ranked, Scale, review::Totals};

/// The coach of Yahtzee.
#[derive(Default)]
pub struct YahtzeeCoach {
    /// One for each rule set.
    tables: [Option<Table>; 2],
    /// The turn last asked about, which the next question is most often about too.
    turn: Option<Turn>,
}

impl Coached for Yahtzee {
    type Coach = YahtzeeCoach;
}

fn table_for<'a>(tables: &'a mut [Option<Table>; 2], view: &View) -> &'a mut Table {
    let rules = view.options.rules();
    tables[rules as usize].get_or_insert_with(|| Table::new(rules))
}

impl YahtzeeCoach {
    /// The solved table, and the view's turn if dice are on the table.
    fn solve(&mut self, view: &View) -> Result<(&Table, Option<&Turn>), BadView> {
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

    /// What a move earns or is played for.
    fn purpose(&mut self, view: &View, mv: Move) -> Option<Purpose> {
        let (table, turn) = self.solve(view).ok()?;
        let (turn, dice) = turn.zip(view.rolled())?;
        match mv {
            Move::Roll => None,
            Move::Score(category) => reason::bonus(&turn.card, &dice, category),
            Move::Reroll(hold) => {
                reason::aim(&turn.card, &dice, hold, &turn.endings(table, &dice, view.rolls_left, hold))
            }
        }
    }
}

impl Coach for YahtzeeCoach {
    type Game = Yahtzee;
    type Reason = Reason;
    type Account = Account;

    const SCALE: Scale = Scale { lower_is_better: false, decimals: 1, tie: 2e-4, grades: [1.0, 3.0, 8.0] };

    fn prepare(&mut self, view: &View) -> Result<f32, BadView> {
        let card = check::card(view)?;
        Ok(table_for(&mut self.tables, view).advance(State::of(&card)))
    }

    fn advise(&mut self, view: &View, _: Budget) -> Result<Advice<Move>, BadView> {
        Ok(Advice { exact: true, moves: self.rank(view)? })
    }

    fn reason(&mut self, view: &View, advice: &Advice<Move>) -> Option<Reason> {
        let best = advice.moves.first()?;
        let margin = match advice.moves.get(1).map(|next| (next.mv, best.value - next.value)) {
            Some((next, lead)) if lead <= Self::SCALE.tie => Margin::Level(next),
            Some((next, lead)) => Margin::Ahead(next, lead),
            None if best.mv == Move::Roll => Margin::Opening(best.value),
            None => Margin::OnlyMove,
        };
        Some(Reason { best: best.mv, purpose: self.purpose(view, best.mv), margin })
    }

    fn appraise(&mut self, view: &View, mv: Move) -> Result<Appraisal<Move>, BadView> {
        let moves = self.rank(view)?;
        let (table, turn) = self.solve(view)?;
        let value = match turn.zip(view.rolled()) {
            Some((turn, dice)) => turn.value(table, &dice, view.rolls_left, mv),
            None => moves.first().filter(|only| only.mv == mv).map(|only| only.value),
        };
        let value = value.ok_or_else(|| BadView(format!("{mv} is not allowed in it")))?;
        Ok(Appraisal { exact: true, best: moves[0], chosen: Ranked { mv, value }, forced: moves.len() == 1 })
    }

    fn worth(&mut self, view: &View) -> Result<f64, BadView> {
        Ok(self.rank(view)?.first().map_or_else(|| view.score_card().total().into(), |best| best.value))
    }

    fn account(totals: &Totals, _exact: bool, end: &View) -> Account {
        Account::of(totals, end.over)
    }
}
