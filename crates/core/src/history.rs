//! A game with its past: undo, redo and records, written once for every game.

use crate::{Ending, Game, MOVE_LIMIT, MoveError, Options, Record, RecordError, Refusal, Seed};

/// Moves between kept positions. An undo replays fewer than this, however long the game.
const CHECKPOINT_EVERY: usize = 32;

/// Options, a seed and a line of moves, with a place in that line.
#[derive(Debug, Clone, PartialEq)]
pub struct History<G: Game> {
    options: Options<G>,
    seed: Seed,
    /// The moves played, then those undone.
    line: Vec<G::Move>,
    played: usize,
    /// Entry `n` is the position after `n * CHECKPOINT_EVERY` moves of `line`.
    checkpoints: Vec<G>,
    game: G,
}

impl<G: Game> History<G> {
    /// A new game.
    pub fn new(options: Options<G>, seed: Seed) -> Self {
        let game = G::new(options, seed);
        Self { options, seed, line: Vec::new(), played: 0, checkpoints: vec![game.clone()], game }
    }

    /// Plays `moves` from the start. Fails at the first that the rules refuse.
    pub fn replay(options: Options<G>, seed: Seed, moves: &[G::Move]) -> Result<Self, RecordError> {
        let mut history = Self::new(options, seed);
        for &mv in moves {
            let made = match history.game.ending() {
                Some(ending) => Err(Refusal::Over(ending)),
                None => history.game.apply_quietly(mv).map_err(Refusal::Illegal),
            };
            if let Err(refusal) = made {
                return Err(RecordError::Refused { number: history.played + 1, cause: refusal.into_any() });
            }
            history.append(mv);
        }
        Ok(history)
    }

    /// The game that a record holds. See [`Record::parse`] for what the text may look like.
    pub fn from_record(text: &str) -> Result<Self, RecordError> {
        let Record { options, seed, moves } = Record::parse(text)?;
        Self::replay(options, seed, &moves)
    }

    /// The moves played so far, as one line of URL-safe text.
    pub fn record(&self) -> String {
        crate::record::write(&self.options, self.seed, self.moves())
    }

    /// Makes a move, which replaces any that were undone. A refused move changes nothing.
    pub fn play(&mut self, mv: G::Move) -> Result<Vec<G::Event>, Refusal<G::Illegal>> {
        let mut events = self.game.play(mv)?;
        events.extend(self.append(mv));
        Ok(events)
    }

    /// As [`History::play`], for a move given as text.
    pub fn play_text(&mut self, text: &str) -> Result<Vec<G::Event>, MoveError<G::Illegal>> {
        self.play(text.parse().map_err(MoveError::Malformed)?).map_err(MoveError::Refused)
    }

    /// Takes back a move. False if there is none.
    pub fn undo(&mut self) -> bool {
        let possible = self.played > 0;
        if possible {
            self.seek(self.played - 1);
        }
        possible
    }

    /// Makes the move last undone. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.redo_with_events().is_some()
    }

    /// As [`History::redo`], giving the move and its events.
    pub fn redo_with_events(&mut self) -> Option<(G::Move, Vec<G::Event>)> {
        let mv = *self.line.get(self.played)?;
        let mut events = self.game.play(mv).ok()?;
        events.extend(self.count_move());
        Some((mv, events))
    }

    /// Undoes or redoes until `played` moves stand, or the whole line if it is shorter.
    pub fn seek(&mut self, played: usize) {
        let target = played.min(self.line.len());
        let checkpoint = target / CHECKPOINT_EVERY;
        self.game = self.checkpoints[checkpoint].clone();
        self.played = checkpoint * CHECKPOINT_EVERY;
        for place in self.played..target {
            let made = self.game.apply_quietly(self.line[place]);
            assert!(made.is_ok(), "the rules refused a move that they had allowed");
            self.count_move();
        }
    }

    /// The position now, hidden parts included.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What the player sees now.
    pub fn view(&self) -> G::View {
        self.game.view()
    }

    /// The game's options.
    pub fn options(&self) -> Options<G> {
        self.options
    }

    /// The game's seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The moves that stand.
    pub fn moves(&self) -> &[G::Move] {
        &self.line[..self.played]
    }

    /// The moves that stand, then those that redo would make.
    pub fn line(&self) -> &[G::Move] {
        &self.line
    }

    /// The game as far as it stands, without the moves that were undone.
    #[must_use]
    pub fn standing(&self) -> Self {
        let mut history = self.clone();
        history.forget_undone();
        history
    }

    fn forget_undone(&mut self) {
        self.line.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_EVERY + 1);
    }

    /// Writes down a move that the game has just made.
    fn append(&mut self, mv: G::Move) -> Option<G::Event> {
        self.forget_undone();
        self.line.push(mv);
        let last_event = self.count_move();
        if self.played.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.game.clone());
        }
        last_event
    }

    /// Counts a move, and ends the game if that was the last allowed.
    fn count_move(&mut self) -> Option<G::Event> {
        self.played += 1;
        (self.played == MOVE_LIMIT && !self.game.is_over()).then(|| self.game.end(Ending::MoveLimit))
    }
}
