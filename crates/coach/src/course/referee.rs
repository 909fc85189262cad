//! Says whether a move of a stage is right, and what chance then does.
//!
//! A move is right if the goal is still sure after it, whatever chance does. Chance then does its worst, so luck
//! neither wins a stage nor hides a mistake. In a stage with a [seed](Goal::seed), a move is right if it is not poor.

use std::cmp::Reverse;

use tinygames_core::{Chance, Game, History, Position, Seed};

use super::stage::Stage;
use crate::{
    BadView, Coach, Draws, Move, View,
    goal::{Goal, Played, Term},
};

/// A stage that states no limit is over within so many moves all the same.
const MOST_MOVES: usize = 12;

/// Where a move misses the goal in any case, worse trouble is looked for only so many moves ahead.
const SHOWN_AHEAD: usize = 2;

/// What a move comes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// It reaches the goal.
    Done,
    /// It is on the way there.
    Right,
    /// It does not do what every move must.
    Breach,
    /// A later move can be left with no way to do that.
    Forced,
    /// The game can be lost after it.
    Lost,
    /// The moves left are no longer sure to be enough.
    Short,
    /// The coach grades it as poor.
    Poor,
}

impl Verdict {
    /// Whether the move is to be taken back.
    pub fn is_wrong(self) -> bool {
        !matches!(self, Self::Done | Self::Right)
    }
}

/// A verdict, with what the player is shown.
#[derive(Debug, Clone)]
pub struct Ruling<G: Game> {
    /// What the move comes to.
    pub verdict: Verdict,
    /// The game after the move, and after any further moves that show what is wrong with it.
    pub history: History<G>,
}

/// What the best play makes of a position against the worst luck. The worst comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    /// The stage is lost within so many moves.
    Breaks(usize),
    /// The moves run out.
    Misses,
    /// The goal is reached within so many.
    Wins(Reverse<usize>),
}

/// Where a move and its chance have led.
enum Outcome<G: Game> {
    Reached,
    Broken(Verdict),
    Open(G),
}

type Given<C> = Option<<<C as Coach>::Game as Game>::Chance>;

/// The judge of one stage.
pub struct Referee<'a, C: Coach> {
    coach: &'a mut C,
    goal: &'a Goal,
    rung: usize,
    start: View<C>,
}

/// All that chance can do in a move, each with its probability.
fn chances<G: Game>(game: &G, mv: G::Move) -> Vec<(Option<G::Chance>, f64)> {
    if !G::Chance::follows(game, mv) {
        return vec![(None, 1.0)];
    }
    G::Chance::odds(game, mv).into_iter().map(|(chance, odds)| (Some(chance), odds)).collect()
}

impl<'a, C: Coach> Referee<'a, C> {
    /// For this stage.
    pub fn new(coach: &'a mut C, stage: &'a Stage<C::Game>) -> Self {
        Self { coach, goal: &stage.goal, rung: stage.rung, start: stage.position.to_view() }
    }

    /// Judges a move, in a game that holds the stage's right moves so far.
    pub fn rule(&mut self, history: &History<C::Game>, mv: Move<C>) -> Result<Ruling<C::Game>, BadView> {
        history.game().clone().play_quietly(mv).map_err(BadView::because)?;
        if self.goal.seed.is_some() { self.grade(history, mv) } else { self.prove(history, mv) }
    }

    /// A right move, and among those that the coach or the chapter's method would make, one that is soonest sure of the goal.
    pub fn hint(&mut self, history: &History<C::Game>) -> Result<Move<C>, BadView> {
        let (game, view, left) = (history.game(), history.view(), self.left(history));
        let advice = self.coach.consider(&view)?;
        let mut liked = Vec::from_iter(advice.moves.iter().map(|ranked| ranked.mv));
        if self.goal.seed.is_some() {
            return liked.first().copied().ok_or(BadView::Over);
        }
        // An estimate is no better a teacher than the method that the chapter is about.
        let taught = self.coach.method(&view, self.rung.max(1), &mut Draws::new(Seed::ZERO))?;
        liked.insert(if advice.exact { liked.len() } else { 0 }, taught.ok_or(BadView::Over)?);
        let reach = self.goal.reach.as_ref();
        let soonest = (if reach.is_some() { 1 } else { left }..=left)
            .flat_map(|moves| liked.iter().map(move |&mv| (mv, moves)));
        let mut tried = soonest.chain(game.legal_moves().into_iter().map(|mv| (mv, left)));
        let right = tried.find(|&(mv, moves)| self.is_sure_with(game, mv, reach, moves));
        right.map(|found| found.0).ok_or_else(|| BadView::because("no move leads to the goal"))
    }

    /// Whether right moves always reach the goal from here.
    pub fn is_fair(&mut self, history: &History<C::Game>) -> Result<bool, BadView> {
        let (game, left) = (history.game(), self.left(history));
        if self.goal.seed.is_none() {
            return Ok(self.is_sure(game, self.goal.reach.as_ref(), left));
        }
        for mv in game.legal_moves() {
            if self.coach.appraise(&game.view(), mv)?.merit.grade.is_poor() {
                continue;
            }
            let is_fair = match self.outcome(game, mv, &None, self.goal.reach.as_ref()) {
                Outcome::Reached => true,
                Outcome::Open(_) if left > 1 => self.is_fair(&played(history, mv, None)?)?,
                _ => false,
            };
            if !is_fair {
                return Ok(false);
            }
        }
        Ok(!game.is_over())
    }

    fn left(&self, history: &History<C::Game>) -> usize {
        self.goal.moves.unwrap_or(MOST_MOVES).saturating_sub(history.moves().len())
    }

    /// A poor move is shown with middling luck, since the seed's might reward it.
    fn grade(&mut self, history: &History<C::Game>, mv: Move<C>) -> Result<Ruling<C::Game>, BadView> {
        if !self.coach.appraise(&history.view(), mv)?.merit.grade.is_poor() {
            let outcome = self.outcome(history.game(), mv, &None, self.goal.reach.as_ref());
            let verdict = if matches!(outcome, Outcome::Reached) { Verdict::Done } else { Verdict::Right };
            return Ok(Ruling { verdict, history: played(history, mv, None)? });
        }
        let mut ways = Vec::new();
        for (chance, odds) in chances(history.game(), mv) {
            let after = played(history, mv, chance)?;
            ways.push((C::SCALE.gain(0.0, self.coach.worth(&after.view())?), odds, after));
        }
        ways.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut share = 0.0;
        let middle = ways.into_iter().find(|(_, odds, _)| {
            share += odds;
            share >= 0.5
        });
        Ok(Ruling { verdict: Verdict::Poor, history: middle.expect("the odds add up to 1").2 })
    }

    fn prove(&mut self, history: &History<C::Game>, mv: Move<C>) -> Result<Ruling<C::Game>, BadView> {
        let (mut history, mut mv) = (history.clone(), mv);
        let position = history.moves().len();
        loop {
            let (prospect, chance) = self.worst(&history, mv);
            let outcome = self.outcome(history.game(), mv, &chance, self.goal.reach.as_ref());
            let is_first = history.moves().len() == position;
            history = played(&history, mv, chance)?;
            let verdict = match (prospect, outcome) {
                (Prospect::Wins(Reverse(0)), _) => Verdict::Done,
                (Prospect::Wins(_), _) => Verdict::Right,
                (Prospect::Misses, _) => Verdict::Short,
                (_, Outcome::Broken(Verdict::Breach)) if !is_first => Verdict::Forced,
                (_, Outcome::Broken(verdict)) => verdict,
                _ => {
                    let moves = history.game().legal_moves().into_iter();
                    mv = moves.max_by_key(|&next| self.worst(&history, next).0).ok_or(BadView::Over)?;
                    continue;
                }
            };
            return Ok(Ruling { verdict, history });
        }
    }

    /// The worst that chance can do after a move. Of those that are as bad, it is one of the likeliest.
    fn worst(&mut self, history: &History<C::Game>, mv: Move<C>) -> (Prospect, Given<C>) {
        let (game, left) = (history.game(), self.left(history).saturating_sub(1));
        let judged = chances(game, mv).into_iter().zip(0..).map(|((chance, odds), place)| {
            let prospect = match self.outcome(game, mv, &chance, self.goal.reach.as_ref()) {
                Outcome::Reached => Prospect::Wins(Reverse(0)),
                Outcome::Broken(_) => Prospect::Breaks(0),
                Outcome::Open(after) => self.prospect(&after, left),
            };
            let lot = Seed::ZERO.draw(100 * left as u64 + place, u8::MAX);
            ((prospect, Reverse(odds.to_bits()), lot), chance)
        });
        let ((prospect, ..), chance) = judged.min_by_key(|judged| judged.0).expect("something happens");
        (prospect, chance)
    }

    fn prospect(&mut self, game: &C::Game, left: usize) -> Prospect {
        let reach = self.goal.reach.as_ref();
        let mut counts = if reach.is_some() { 1..=left } else { left..=left };
        match counts.find(|&moves| self.is_sure(game, reach, moves)) {
            Some(moves) => Prospect::Wins(Reverse(moves)),
            None => {
                let depth = if reach.is_some() { left.min(SHOWN_AHEAD) } else { left };
                (1..=depth)
                    .find(|&moves| !self.is_sure(game, None, moves))
                    .map_or(Prospect::Misses, Prospect::Breaks)
            }
        }
    }

    /// Whether a term can be reached within so many moves; or with none, whether they can all be made.
    fn is_sure(&mut self, game: &C::Game, reach: Option<&Term>, left: usize) -> bool {
        if left == 0 {
            return reach.is_none();
        }
        self.coach.is_sure(&game.view(), reach, self.goal.keep.as_ref(), left).unwrap_or_else(|| {
            game.legal_moves().into_iter().any(|mv| self.is_sure_with(game, mv, reach, left))
        })
    }

    /// The same, with this as the first move.
    fn is_sure_with(&mut self, game: &C::Game, mv: Move<C>, reach: Option<&Term>, left: usize) -> bool {
        chances(game, mv).iter().all(|(chance, _)| match self.outcome(game, mv, chance, reach) {
            Outcome::Reached => true,
            Outcome::Broken(_) => false,
            Outcome::Open(after) => self.is_sure(&after, reach, left - 1),
        })
    }

    fn outcome(
        &self,
        game: &C::Game,
        mv: Move<C>,
        chance: &Given<C>,
        reach: Option<&Term>,
    ) -> Outcome<C::Game> {
        let mut after = game.clone();
        let events = match chance {
            Some(chance) => chance.apply(&mut after, mv).ok(),
            None => after.play(mv).ok(),
        };
        let events = &events.expect("the move is legal, and its chance possible");
        let played = Played { start: &self.start, before: &game.view(), mv, events, after: &after.view() };
        let holds = |term| C::holds(term, &played);
        match (self.goal.keep.as_ref().is_none_or(holds), reach.is_some_and(holds)) {
            (true, true) => Outcome::Reached,
            _ if after.is_over() => Outcome::Broken(Verdict::Lost),
            (false, _) => Outcome::Broken(Verdict::Breach),
            (true, false) => Outcome::Open(after),
        }
    }
}

fn played<G: Game>(
    history: &History<G>,
    mv: G::Move,
    chance: Option<G::Chance>,
) -> Result<History<G>, BadView> {
    let mut after = history.clone();
    after.play_given(mv, chance).map_err(BadView::because)?;
    Ok(after)
}
