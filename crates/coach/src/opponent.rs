//! The computer as a rival. It errs as people do: now and then it takes one of the next best moves.

use tinygames_core::{Game, History, Seed, table::Level};

use crate::{BadView, Budget, Coach, Draws, Grade, Move, View};

/// Beyond the draws of every game, and those that give a table its seeds.
const FIRST_DRAW: u64 = 1 << 42;

/// How one level errs.
#[derive(Debug, Clone, Copy)]
pub struct Habit {
    /// In how many decisions of 100 it passes over the best move, if another will do.
    pub slips: usize,
    /// How many of the next best moves it then chooses from. It takes none that is a blunder.
    pub among: usize,
}

impl Habit {
    /// That of a level which always takes the best move.
    pub const FLAWLESS: Self = Self { slips: 0, among: 0 };

    /// A move in a game that is not over.
    pub fn choose<C: Coach>(
        self,
        coach: &mut C,
        view: &View<C>,
        draws: &mut Draws,
    ) -> Result<Move<C>, BadView> {
        let ranked = coach.advise(view, Budget::Nodes(1))?.moves;
        let (best, others) = ranked.split_first().ok_or_else(|| BadView("the game is over".to_owned()))?;
        let count = if draws.below(100) < self.slips { self.among } else { 0 };
        let mut tempting: Vec<_> = others.iter().take(count).map(|ranked| ranked.mv).collect();
        while !tempting.is_empty() {
            let mv = tempting.swap_remove(draws.below(tempting.len()));
            if coach.appraise(view, mv)?.merit.grade < Grade::Blunder {
                return Ok(mv);
            }
        }
        Ok(best.mv)
    }
}

/// What settles the computer's whims at the next move of a game, so that it plays alike on every device.
pub fn whim<G: Game>(history: &History<G>) -> u32 {
    history.seed().draw_among(FIRST_DRAW + history.moves().len() as u64, Seed::MAX)
}

/// The computer's move. It is given a view and a [`whim`], and so knows nothing that is hidden.
pub fn choose<C: Coach>(coach: &mut C, view: &View<C>, level: Level, whim: u32) -> Result<Move<C>, BadView> {
    coach.opponent_move(view, level, &mut Draws::new(Seed::new(whim).unwrap_or(Seed::ZERO)))
}

/// Has the computer make one move of a game that is not over.
pub fn play<C: Coach>(coach: &mut C, history: &mut History<C::Game>, level: Level) -> Result<(), BadView> {
    let mv = choose(coach, &history.view(), level, whim(history))?;
    history.play(mv).map(drop).map_err(|refusal| BadView(refusal.to_string()))
}
