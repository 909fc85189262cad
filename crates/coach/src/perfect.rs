//! What perfect play makes of the chance that a player had.

use tinygames_core::{Game, History};

use crate::{BadView, Budget, Coach};

/// The coach's game from a player's seed. The coach sees only views, so with bad luck it can score less than the player.
pub struct PerfectGame<G: Game> {
    game: G,
    /// The rounds that the player faced. In a game that perfect play never loses, it stops there.
    rounds: usize,
    is_exact: bool,
}

impl<G: Game> PerfectGame<G> {
    /// `None` for a game that its seed does not repeat, or that has no rounds.
    pub fn beside(history: &History<G>) -> Option<Self> {
        let mut played = history.clone();
        played.seek(history.line().len().checked_sub(1)?);
        let rounds = 1 + played.game().round().filter(|_| !history.is_entered())?;
        Some(Self { game: G::new(history.options(), history.seed()), rounds, is_exact: true })
    }

    /// What the coach is to play from next.
    pub fn view(&self) -> G::View {
        self.game.view()
    }

    /// Makes one move. False if there is no more to do.
    pub fn advance(&mut self, coach: &mut impl Coach<Game = G>) -> Result<bool, BadView> {
        if !self.is_exact || self.game.is_over() || self.game.round() >= Some(self.rounds) {
            return Ok(false);
        }
        let advice = coach.advise(&self.view(), Budget::Nodes(1))?;
        self.is_exact = advice.exact;
        self.game
            .play_quietly(advice.moves[0].mv)
            .map_err(|refusal| BadView::Impossible(refusal.to_string()))?;
        Ok(true)
    }

    /// The points so far, unless some move was only an estimate.
    pub fn score(&self) -> Option<u64> {
        self.is_exact.then(|| self.game.score())
    }
}
